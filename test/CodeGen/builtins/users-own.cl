// A function that shares a builtin's name, but is defined or has another type, is the user's.
// RUN: %check-spirv %s -O0 -cl-no-stdinc | FileCheck %s

// CHECK-DAG: LinkageAttributes "_Z3sinf" Export
// CHECK-DAG: LinkageAttributes "_Z3cosi" Import
// CHECK-DAG: LinkageAttributes "_Z3minfff" Import
// CHECK-DAG: LinkageAttributes "_Z14convert_colourf" Import
// CHECK-DAG: LinkageAttributes "tan" Import

#define OVERLOAD __attribute__((overloadable))
OVERLOAD float sin(float x) { return x; }
OVERLOAD float cos(float);
OVERLOAD int cos(int);
OVERLOAD float min(float, float, float);
OVERLOAD float convert_colour(float);
float tan(float);

// CHECK: %f = OpFunction
// CHECK: OpFunctionCall %float %_Z3sinf
// CHECK: OpExtInst %float %{{[0-9]+}} cos
// CHECK: OpFunctionCall %uint %_Z3cosi
float f(float x) {
  return min(sin(x), cos(x), cos(1)) + convert_colour(x) + tan(x);
}

// With assertions, Clang itself stops at an annotation's argument in OpenCL.
// UNSUPPORTED: fork
// RUN: %check-spirv %s -O0 | FileCheck %s
// CHECK-DAG: OpDecorate %tagged UserSemantic "entry"
// CHECK-DAG: OpDecorate {{%[0-9]+}} UserSemantic "scratch: 3"

// Before SPIR-V 1.4 there is no such decoration.
// RUN: %check-spirv %s -O0 -target spirv64v1.2 | FileCheck %s --check-prefix=OLD --implicit-check-not=UserSemantic
// OLD: OpEntryPoint Kernel %tagged
__attribute__((annotate("entry"))) kernel void tagged(global int *out) {
  __attribute__((annotate("scratch", 3))) int x = *out;
  *out = x + 1;
}

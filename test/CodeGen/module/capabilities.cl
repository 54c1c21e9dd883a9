// A module asks for the capabilities of what it holds, and no others.
// DEFINE: %{check} = FileCheck %s --implicit-check-not=OpCapability --implicit-check-not=OpExtension
// RUN: %check-spirv %s -target spirv32v1.0 -DT=float | %{check}
// RUN: %check-spirv %s -target spirv32v1.0 -DT=double | %{check} --check-prefixes=CHECK,DOUBLE
// RUN: %check-spirv %s -target spirv32v1.0 -DT=short | %{check} --check-prefixes=CHECK,SHORT
// RUN: %check-spirv %s -target spirv32v1.0 -DT=int16 | %{check} --check-prefixes=CHECK,LONG-VECTOR
// RUN: %check-spirv %s -target spirv32v1.0 -DT=half | %{check} --check-prefixes=CHECK,HALF
// RUN: %check-spirv %s -target spirv32v1.0 -DHALF_IN_MEMORY | %{check} --check-prefixes=CHECK,BUFFER

// CHECK: OpCapability Addresses
// CHECK: OpCapability Linkage
// CHECK: OpCapability Kernel
// LONG-VECTOR: OpCapability Vector16
// BUFFER: OpCapability Float16Buffer
// HALF: OpCapability Float16{{$}}
// DOUBLE: OpCapability Float64
// SHORT: OpCapability Int16

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#ifdef HALF_IN_MEMORY
__attribute__((overloadable)) float load(global half *p) {
  return vload_half(1, p);
}
#else
T square(T x) { return x * x; }
#endif

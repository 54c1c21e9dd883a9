// OpenCL promises clGetKernelArgInfo only for source. Mesa gives it for SPIR-V too.
// RUN: clang -cl-kernel-arg-info -c %s -o %t.spv
// RUN: %python %utils/drivers.py rusticl %python %S/Inputs/argument_info.py %t.spv | FileCheck %s

// CHECK: GLOBAL float4* pixels
// CHECK: LOCAL uint* scratch
kernel void k(global const float4 *pixels, local uint *scratch) { *scratch = pixels->x; }

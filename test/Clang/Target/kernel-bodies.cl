// An optimised module holds the body of a kernel once: in the export, which drivers are to inline.
// RUN: %check-spirv %s -O2 | FileCheck %s --implicit-check-not=OpIMul
// RUN: %check-spirv %s -Os -cl-std=CLC++ | FileCheck %s --implicit-check-not=OpIMul

// CHECK: OpDecorate [[BODY:%[^ ]+]] LinkageAttributes "__clang_ocl_kern_imp_square" Export
// CHECK: %square = OpFunction
// CHECK: OpFunctionCall %void [[BODY]]
// CHECK: [[BODY]] = OpFunction %void Inline
// CHECK: OpIMul

// Vulkan has no exports, so the body is the entry point's.
// RUN: %check-spirv %s -O2 -target spirv64-unknown-vulkan1.3 | not grep __clang_ocl_kern_imp

kernel void square(global int *p) { *p *= *p; }

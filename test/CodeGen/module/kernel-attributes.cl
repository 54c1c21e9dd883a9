// RUN: %check-spirv %s -cl-kernel-arg-info | FileCheck %s

// CHECK: OpExecutionMode %k LocalSize 4 2 1
// CHECK: OpExecutionMode %k LocalSizeHint 8 1 1
// CHECK: OpExecutionMode %k SubgroupSize 8
// CHECK: OpExecutionMode %k VecTypeHint 262149
// CHECK: OpString "kernel_arg_type.k.float4*,uint,"
// CHECK: OpString "kernel_arg_type_qual.k.restrict const,,"
// CHECK: OpSource OpenCL_C 102000
// CHECK: OpName %pixels "pixels"
// CHECK: OpDecorate %pixels FuncParamAttr NoAlias

__attribute__((reqd_work_group_size(4, 2, 1), work_group_size_hint(8, 1, 1),
               intel_reqd_sub_group_size(8), vec_type_hint(float4))) kernel void
k(global const float4 *restrict pixels, uint count) {}

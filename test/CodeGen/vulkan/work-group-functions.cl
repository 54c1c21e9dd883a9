// The calls of one work-group function share its code.
// RUN: %check-spirv %s -target spirv64-unknown-vulkan1.3 -cl-std=CL2.0 | FileCheck %s

kernel void k(global int *p) {
  p[0] = work_group_reduce_add(p[0]);         // CHECK: OpFunctionCall %uint [[REDUCE:%[^ ]+]]
  p[1] = work_group_reduce_add(p[1]);         // CHECK: OpFunctionCall %uint [[REDUCE]] %
  p[2] = work_group_scan_inclusive_add(p[2]); // CHECK-NOT: [[REDUCE]] %
}                                             // CHECK: OpFunctionEnd

// What SPIRV-Cross would mistranslate is spelt in another way. utils/check_gpus.py runs the values.
// RUN: %check-spirv %s -target spirv64-unknown-vulkan1.3 -mcpu=gpu | FileCheck %s --check-prefixes=CHECK,ADDRESS
// RUN: %check-spirv %s -target spirv32-unknown-vulkan1.1 | FileCheck %s --check-prefixes=CHECK,BUFFER
// RUN: %check-spirv %s -target spirv64-unknown-vulkan1.3 -mattr=-chain-atomics,-sign-atomics \
// RUN:   | FileCheck %s --check-prefix=OFF

// CHECK-LABEL: %lowest = OpFunction
// ADDRESS: [[BARE:%[^ ]+]] = OpConvertUToPtr %_ptr_PhysicalStorageBuffer_int
// ADDRESS: [[PLACE:%[^ ]+]] = OpAccessChain %_ptr_PhysicalStorageBuffer_int [[BARE]]{{$}}
// BUFFER: [[PLACE:%[^ ]+]] = OpAccessChain %_ptr_StorageBuffer_int
// CHECK: OpAtomicSMin %int [[PLACE]]
// OFF: [[BARE:%[^ ]+]] = OpConvertUToPtr
// OFF: OpAtomicSMin %uint [[BARE]]
kernel void lowest(global int *p, int x) { atomic_min(p, x); }

// An array has one type, so here the signed atomic is a loop.
// CHECK-LABEL: %both_signs = OpFunction
// CHECK: OpAtomicCompareExchange %uint
// CHECK: OpAtomicUMax %uint
kernel void both_signs(local int *p, int x) {
  atomic_max(p, x);
  atomic_max((local uint *)p + 1, x);
}

// CHECK-LABEL: %differ = OpFunction
// CHECK: OpFOrdLessThan %bool [[X:%[^ ]+]] [[Y:%[^ ]+]]
// CHECK: OpFOrdLessThan %bool [[Y]] [[X]]
// CHECK: OpLogicalOr
kernel void differ(global int *p, float x, float y) { *p = islessgreater(x, y); }

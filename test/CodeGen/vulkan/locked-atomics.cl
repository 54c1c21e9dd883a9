// Without its features, a 64-bit atomic takes a lock, and releases it in the same iteration.
// RUN: %check-spirv %s -target spirv32-unknown-vulkan1.1 | FileCheck %s --implicit-check-not=OpCapability
// RUN: %check-spirv %s -target spirv32-unknown-vulkan1.1 -mattr=+atomics64 \
// RUN:   | FileCheck %s --implicit-check-not=OpCapability
// CHECK: OpCapability Shader
// CHECK: OpLoopMerge [[AFTER:%[^ ]+]]
// CHECK: OpAtomicExchange {{.*}} %uint_1{{$}}
// CHECK-COUNT-2: OpAtomicLoad
// CHECK-COUNT-2: OpAtomicExchange
// CHECK: OpAtomicAnd
// CHECK: [[AFTER]] = OpLabel
// CHECK: ProgramScopeVariablesStorageBuffer

// RUN: %check-spirv %s -target spirv32-unknown-vulkan1.1 -mattr=+int64,+atomics64 \
// RUN:   | FileCheck %s --check-prefix=NATIVE --implicit-check-not=ProgramScope
// NATIVE: OpAtomicIAdd %ulong

// Local memory needs nothing of the host.
// RUN: %check-spirv %s -target spirv32-unknown-vulkan1.1 -DLOCAL \
// RUN:   | FileCheck %s --check-prefix=LOCAL --implicit-check-not=ProgramScope
// LOCAL: OpAtomicStore
// LOCAL: OpControlBarrier
// LOCAL: OpLoopMerge

#ifdef LOCAL
kernel void count(local long *total, long x) { atom_add(total, x); }
#else
kernel void count(global long *total, long x) { atom_add(total, x); }
#endif

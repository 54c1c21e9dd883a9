; RUN: %python %utils/run_kernel.py %s
; LEVELS: 0
; LAUNCH: 2 2
; Each work-item writes its group, its place in it, and the size of all.
; EXPECT: 0x004 0x014 0x104 0x114

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i64 @llvm.spv.thread.id.i64(i32 0)
  %group = call i32 @llvm.spv.group.id.i32(i32 0)
  %local = call i32 @llvm.spv.thread.id.in.group.i32(i32 0)
  %size = call i32 @llvm.spv.global.size.i32(i32 0)
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %high = shl i32 %group, 8
  %middle = shl i32 %local, 4
  %upper = or i32 %high, %middle
  %all = or i32 %upper, %size
  %p = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %all, ptr addrspace(1) %p
  ret void
}

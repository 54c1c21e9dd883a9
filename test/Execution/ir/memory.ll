; Atomics on less than a word or on vectors, and addresses in initialisers.
; Vulkan has no relocation for a part of an address.
; DRIVERS: pocl intel

@target = internal addrspace(1) global i32 0
@table = internal addrspace(1) constant [1 x ptr addrspace(1)] [ptr addrspace(1) @target]
@low = internal addrspace(1) global i48 ptrtoint (ptr addrspace(1) @target to i48)
@wide = internal addrspace(1) global i128 ptrtoint (ptr addrspace(1) @target to i128)

; EXPECT: 0x33
define internal void @load_byte(ptr addrspace(1) %out, i32 %one) {
  store i32 u0x44332211, ptr addrspace(1) %out, align 4
  %at = getelementptr i16, ptr addrspace(1) %out, i32 %one
  %byte = load atomic i8, ptr addrspace(1) %at acquire, align 1
  %r = zext i8 %byte to i32
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 2.0f
define internal void @load_half(ptr addrspace(1) %out, i32 %one) {
  store i32 u0x40003c00, ptr addrspace(1) %out, align 4
  %at = getelementptr half, ptr addrspace(1) %out, i32 %one
  %half = load atomic half, ptr addrspace(1) %at seq_cst, align 2
  %r = fpext half %half to float
  store float %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 0x00030002
define internal void @vector(ptr addrspace(1) %out, i32 %one) {
  store atomic <2 x i16> <i16 1, i16 2>, ptr addrspace(1) %out release, align 4
  %v = load atomic <2 x i16>, ptr addrspace(1) %out acquire, align 4
  %r = add <2 x i16> %v, splat (i16 1)
  store <2 x i16> %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 1
define internal void @odd_address(ptr addrspace(1) %out, i32 %one) {
  %held = load volatile i48, ptr addrspace(1) @low
  %same = icmp eq i48 %held, ptrtoint (ptr addrspace(1) @target to i48)
  %r = zext i1 %same to i32
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 1
define internal void @wide_address(ptr addrspace(1) %out, i32 %one) {
  %held = load volatile i128, ptr addrspace(1) @wide
  %same = icmp eq i128 %held, ptrtoint (ptr addrspace(1) @target to i128)
  %r = zext i1 %same to i32
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; PoCL loses this from an initialiser.
; EXPECT: 7
define internal void @address_in_table(ptr addrspace(1) %out, i32 %one) {
  store i32 7, ptr addrspace(1) @target
  %at = load volatile ptr addrspace(1), ptr addrspace(1) @table
  %r = load i32, ptr addrspace(1) %at
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 42
define internal void @relative(ptr addrspace(1) %out, i32 %one) {
  %slots = alloca [3 x i32]
  store [3 x i32] [i32 0, i32 8, i32 42], ptr %slots
  %at = call ptr @llvm.load.relative(ptr %slots, i32 4)
  %r = load i32, ptr %at
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %one = load i32, ptr addrspace(1) %in
  call void @load_byte(ptr addrspace(1) %out, i32 %one)
  %at1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  call void @load_half(ptr addrspace(1) %at1, i32 %one)
  %at2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  call void @vector(ptr addrspace(1) %at2, i32 %one)
  %at3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  call void @odd_address(ptr addrspace(1) %at3, i32 %one)
  %at4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  call void @wide_address(ptr addrspace(1) %at4, i32 %one)
  %at5 = getelementptr i32, ptr addrspace(1) %out, i32 5
  call void @address_in_table(ptr addrspace(1) %at5, i32 %one)
  %at6 = getelementptr i32, ptr addrspace(1) %out, i32 6
  call void @relative(ptr addrspace(1) %at6, i32 %one)
  ret void
}

; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'f': SPIR-V cannot allocate in a loop memory that outlives the iteration

define void @f(ptr %head, i1 %again) {
  br label %loop
loop:
  %node = alloca ptr
  call void @push(ptr %head, ptr %node)
  br i1 %again, label %loop, label %done
done:
  ret void
}

define void @push(ptr %head, ptr %node) {
  %node.addr = alloca ptr
  store ptr %node, ptr %node.addr
  %address = load ptr, ptr %node.addr
  store ptr %address, ptr %head
  ret void
}

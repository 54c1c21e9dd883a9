; RUN: %refuse
; ERROR: llc: error: {{.*}}alloca-in-loop.ll:2:1: in function 'f': SPIR-V cannot allocate in a loop memory that outlives the iteration

define void @f(ptr %slot, i1 %again) {
  br label %loop
loop:
  %a = alloca i8
  store ptr %a, ptr %slot
  br i1 %again, label %loop, label %done
done:
  ret void
}

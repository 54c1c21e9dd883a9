; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'f': SPIR-V cannot allocate in a loop memory that outlives the iteration

define ptr @f(i1 %take, i1 %again) {
entry:
  br label %loop
loop:
  %kept = phi ptr [ null, %entry ], [ %chosen, %loop ]
  %a = alloca i8
  %chosen = select i1 %take, ptr %a, ptr %kept
  br i1 %again, label %loop, label %done
done:
  ret ptr %chosen
}

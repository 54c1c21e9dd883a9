; RUN: %refuse
; ERROR: llc: error: {{.*}}exceptions.ll:1:1: in function 'f': SPIR-V has no exceptions

declare void @g()
declare i32 @personality(...)

define void @f() personality ptr @personality {
  invoke void @g() to label %done unwind label %caught
caught:
  %e = landingpad ptr cleanup
  resume ptr %e
done:
  ret void
}

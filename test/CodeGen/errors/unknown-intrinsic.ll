; RUN: %refuse
; ERROR: llc: error: {{.*}}unknown-intrinsic.ll:1:1: in function 'f': SPIR-V has no equal of the intrinsic llvm.readcyclecounter; --spv-allow-unknown-intrinsics imports it

define void @f() {
  %t = call i64 @llvm.readcyclecounter()
  ret void
}

; RUN: %refuse
; ERROR: llc: error: {{.*}}invented-intrinsic.ll:1:1: in function 'f': SPIR-V has no equal of the intrinsic llvm.invented; --spv-allow-unknown-intrinsics imports it

declare void @llvm.invented()

define void @f() {
  call void @llvm.invented()
  ret void
}

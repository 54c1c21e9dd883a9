; RUN: %refuse
; ERROR: llc: error: {{.*}}foreign-intrinsic.ll:1:1: in function 'f': SPIR-V has no equal of the intrinsic llvm.x86.sse2.pause; --spv-allow-unknown-intrinsics imports it

define void @f() {
  call void @llvm.x86.sse2.pause()
  ret void
}

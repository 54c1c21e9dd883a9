; What speaks only to a CPU's ABI or runtime is ignored.
; RUN: %check-spirv %s -mtriple=spirv64 | FileCheck %s

; CHECK-COUNT-5: OpFunctionCall

declare dllimport void @imported()

define coldcc i32 @tail(i32 inreg returned %x) gc "unknown" {
  %r = musttail call coldcc i32 @tail(i32 inreg %x)
  ret i32 %r
}

define swiftcc void @throws(ptr swifterror %error) {
  store ptr null, ptr %error
  ret void
}

define void @catches() {
  %error = alloca swifterror ptr
  call swiftcc void @throws(ptr swifterror %error)
  ret void
}

define void @bundles() convergent {
  call void @imported()
  call void @imported() [ "deopt"(i32 1), "jl_roots"(ptr null) ]
  %token = call token @llvm.experimental.convergence.entry()
  call void @bundles() [ "convergencectrl"(token %token) ]
  ret void
}

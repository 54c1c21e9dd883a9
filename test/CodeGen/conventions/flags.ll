; The flags of the stock backend and of the translator.
; DEFINE: %{compile} = %check-spirv %s --spv-allow-unknown-intrinsics
; RUN: %{compile} --translator-compatibility-mode --avoid-spirv-capabilities=Shader --spirv-ext=+all \
; RUN:   | FileCheck %s --implicit-check-not=OpExtension
; RUN: %{compile}=llvm.other,llvm.vendor --spirv-max-version=1.1 | FileCheck %s --check-prefixes=CHECK,OLD
; RUN: %{compile} --spirv-emit-op-names | FileCheck %s --check-prefix=NAMES
; RUN: not llc --spv-allow-unknown-intrinsics=llvm.other %s -o - 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; RUN: not llc --spirv-max-version=2.0 %s 2>&1 | FileCheck %s --check-prefix=VERSION
; RUN: not llc --avoid-spirv-capabilities=Shadr %s 2>&1 | FileCheck %s --check-prefix=CAPABILITY

; OLD: Version: 1.1
; CHECK: LinkageAttributes "spirv.llvm_vendor_magic" Import
; NAMES: %start = OpLabel
; NAMES: %doubled = OpIAdd %uint %x %x
; UNKNOWN: llvm.vendor.magic; --spv-allow-unknown-intrinsics imports it
; VERSION: unknown SPIR-V version '2.0'; there are 1.0 to 1.6
; CAPABILITY: unknown capability 'Shadr'; did you mean 'Shader'?

declare i32 @llvm.vendor.magic(i32)

define i32 @f(i32 %x) {
start:
  %doubled = add i32 %x, %x
  %y = call i32 @llvm.vendor.magic(i32 %doubled)
  ret i32 %y
}

; opt optimises for our target, and has no other.
; RUN: opt -O2 -S %s 2>&1 | FileCheck %s --implicit-check-not=warning
; RUN: opt -O2 %s | %check-spirv -
; RUN: opt --version | FileCheck %s --check-prefix=VERSION --implicit-check-not=x86-64

; CHECK: target datalayout = "e-p:32:32
; CHECK: ret i32 %x
; VERSION: spirv64

target triple = "spirv32"

define spir_func i32 @identity(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  %value = load i32, ptr %slot
  ret i32 %value
}

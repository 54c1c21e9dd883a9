; The structuriser may keep a value in a variable. In a shader that cannot have an alignment.
; RUN: llc -start-after=spirv-prepare-cfg %s -o - | FileCheck %s --implicit-check-not=Alignment
; CHECK: OpVariable {{.*}} Function
target triple = "spirv1.6-unknown-vulkan1.3-library"

define i32 @keep(i32 %x) {
  %slot = alloca i32, align 8
  store i32 %x, ptr %slot
  %kept = load i32, ptr %slot
  ret i32 %kept
}

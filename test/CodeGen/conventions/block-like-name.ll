; Only Clang's own function for a block loses its address.
; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_function_pointers %s -o - | FileCheck %s
; CHECK: OpConstantFunctionPointerINTEL

define internal void @thread_block_invoke() {
  ret void
}

define ptr @address() {
  ret ptr @thread_block_invoke
}

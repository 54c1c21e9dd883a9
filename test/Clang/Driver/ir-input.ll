; RUN: clang -c %s -o %t.spv && spirv-val %t.spv && spirv-dis %t.spv | FileCheck %s
; RUN: llvm-as %s -o %t.bc && clang -c %t.bc -o - | cmp %t.spv

; With a byte order mark. Only opt gets as far as UTF-16, and LLVM's own tools read neither.
; RUN: %if !fork %{ sed '1s/^/\xEF\xBB\xBF/' %s > %t.utf8.ll && clang -c %t.utf8.ll -o - | cmp %t.spv %}
; RUN: iconv -f UTF-8 -t UTF-16 %s > %t.utf16.ll
; RUN: %if !fork %{ opt %t.utf8.ll -o %t.bc && clang -c %t.bc -o - | cmp %t.spv %}
; RUN: %if !fork %{ opt %t.utf16.ll -o %t.bc && clang -c %t.bc -o - | cmp %t.spv %}

; CHECK: OpEntryPoint Kernel {{%[^ ]+}} "k"

target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %out) {
  store i32 7, ptr addrspace(1) %out
  ret void
}

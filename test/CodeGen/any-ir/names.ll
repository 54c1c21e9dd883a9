; Whatever is reached from outside has a name of its own.
; RUN: %check-spirv %s -mtriple=spirv64 | FileCheck %s

; CHECK-DAG: OpEntryPoint Kernel {{.*}} "__unnamed_1"
; CHECK-DAG: OpEntryPoint Kernel {{.*}} "__unnamed_2"
define spir_kernel void @0() {
  ret void
}
define spir_kernel void @1() {
  ret void
}

; CHECK-DAG: LinkageAttributes "variable_alias" Export
@variable = internal addrspace(1) global i32 1
@variable_alias = alias i32, ptr addrspace(1) @variable

; CHECK-DAG: LinkageAttributes "function" Export
; CHECK-DAG: LinkageAttributes "function_alias" Export
define void @function() {
  ret void
}
@function_alias = alias void (), ptr @function

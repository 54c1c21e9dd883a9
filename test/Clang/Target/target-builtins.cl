// Clang's own builtins for SPIR-V keep their numbers: one from the first table, one from the last.
// RUN: clang -O0 -S -emit-llvm %s -o - | FileCheck %s

// CHECK: call i64 @llvm.spv.workgroup.size.i64(i32 0)
size_t first(void) { return __builtin_spirv_workgroup_size(0); }
// CHECK: call i64 @llvm.spv.global.size.i64(i32 1)
size_t last(void) { return __builtin_spirv_global_size(1); }

// A plain inline function needs no other definition, and one that is declared extern is exported.
// RUN: %check-spirv %s -O0 | FileCheck %s --implicit-check-not=Import --implicit-check-not='"own" Export'
// RUN: %check-spirv %s -O2 | FileCheck %s --implicit-check-not=Import
// RUN: %check-spirv %s -O0 -target spirv64-unknown-vulkan1.3 >/dev/null

__attribute__((noinline)) inline int own(int x) { return x + 1; }

// CHECK: LinkageAttributes "shared" Export
inline int shared(int x) { return x * 3; }
extern int shared(int x);

kernel void k(global int *p) { *p = own(shared(*p)); }

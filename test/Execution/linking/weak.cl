// A strong definition wins in any order, and otherwise the first weak one.

// DEFINE: %{run} = %python %utils/run_kernel.py %s --modules %t.spv
// DEFINE: %{flags} = -O0 -g
// DEFINE: %{compile} = clang -cl-std=CL2.0 %{flags} -c %s -o %t.weak.spv \
// DEFINE:   && clang -cl-std=CL2.0 %{flags} -DSTRONG -c %s -o %t.strong.spv
// RUN: %{compile} && clang %t.weak.spv %t.strong.spv -o %t.spv && %{run}
// REDEFINE: %{flags} = -mllvm --spirv-ext=+SPV_KHR_linkonce_odr
// RUN: %{compile} && clang %t.weak.spv %t.strong.spv -o %t.spv && %{run}
// REDEFINE: %{flags} = -O2
// RUN: %{compile} && clang %t.strong.spv %t.weak.spv -o %t.spv && %{run}

// What has won stays strong in a later link.
// RUN: clang -r %t.weak.spv %t.strong.spv -o %t.part.spv
// RUN: not clang %t.part.spv %t.strong.spv -o %t.bad.spv 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=symbol
// CHECK-DAG: symbol 'function' is defined in both
// CHECK-DAG: symbol 'table' is defined in both
// CHECK-DAG: symbol 'aliased' is defined in both
// CHECK-DAG: symbol 'called' is defined in both

#define WEAK __attribute__((weak))

WEAK int counter = 7;
WEAK int count(void) { return ++counter; }

#ifdef STRONG
int function(int x) { return x + count(); }
int table[4] = {1, 2, 3, 4};
int aliased(int x) { return 200; }
kernel void called(global uint *out) { *out = 300; }
#else
WEAK int function(int x) { return 0; }
WEAK int table[2] = {5, 6};
int fallback(int x) { return 0; }
WEAK int aliased(int x) __attribute__((alias("fallback")));
WEAK kernel void called(global uint *out) { *out = 0; }

kernel void test(global uint *out, global const uint *in) {
  out[0] = function(in[1]); // EXPECT: 10
  out[1] = count();         // EXPECT: 9
  out[2] = table[in[0]];    // EXPECT: 2
  out[3] = aliased(1);      // EXPECT: 200
  called(out + 4);          // EXPECT: 300
}
#endif

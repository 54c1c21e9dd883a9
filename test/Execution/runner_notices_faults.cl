// run_kernel.py fails on a wrong value, on wrong output and on a missing driver.

// DEFINE: %{run} = not %python %utils/run_kernel.py %s --from-source
// RUN: %{run} | FileCheck %s --check-prefix=VALUE
// VALUE: out[1]: expected 3 (0x3), got 2 (0x2)

// RUN: sed 's/= in\[1\]/= in[2]/' %s > %t.cl
// RUN: not %python %utils/run_kernel.py %t.cl --from-source | FileCheck %s --check-prefix=OUTPUT
// OUTPUT: expected output:
// OUTPUT-NEXT: goodbye
// OUTPUT-NEXT: got:
// OUTPUT-NEXT: hello

// RUN: env SPIRV_DEPS=%t.nothing %{run} 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: error: {{.*}}.icd is missing; run utils/setup/drivers.sh

// RUN: sed 's/: 3$/: three/' %s > %t.word.cl
// RUN: not %python %utils/run_kernel.py %t.word.cl 2>&1 | grep "'three' is not a number"

// DRIVERS: intel

kernel void test(global uint *out, global const uint *in) {
  out[0] = in[0];    // EXPECT: 1
  out[1] = in[1];    // EXPECT: 3
  printf("hello\n"); // PRINTS: goodbye
}

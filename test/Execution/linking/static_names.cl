// What is static has the same name as something in another module.

// RUN: clang -cl-std=CL2.0 -O0 -c %s -o %t.a.spv && clang -cl-std=CL2.0 -O0 -DOTHER -c %s -o %t.b.spv
// RUN: clang %t.a.spv %t.b.spv -o %t.spv && %python %utils/run_kernel.py %s --modules %t.spv

int other(void);

#ifdef OTHER
static int variable = 10;
static int helper(void) { return variable++; }
static int exported(void) { return 200; }
static int test(void) { return 3000; }
int other(void) { return helper() + exported() + test(); }
#else
static int variable = 1;
static int helper(void) { return variable++; }
int exported(void) { return 2; }

kernel void test(global uint *out, global const uint *in) {
  out[0] = helper();   // EXPECT: 1
  out[1] = exported(); // EXPECT: 2
  out[2] = other();    // EXPECT: 3210
}
#endif

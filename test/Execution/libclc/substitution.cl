// Rusticl really runs the libclc that it is given: here, one whose cosine is
// plainly wrong.

// RUN: mkdir -p %t
// RUN: clang -target spirv64v1.1 -cl-no-stdinc -DLIBRARY -c %s -o %t/spirv64-mesa3d-.spv
// RUN: spirv-val %t/spirv64-mesa3d-.spv
// RUN: %python %utils/run_kernel.py %s --libclc %t
// RUN: not %python %utils/run_kernel.py %s | FileCheck %s --check-prefix=PACKAGED
// PACKAGED: out[0]: expected {{.*}} (0x42280000), got {{.*}} (0x3f800000)

// DRIVERS: rusticl
// LEVELS: 2

#ifdef LIBRARY
__attribute__((overloadable)) float cos(float x) { return x + 42.0f; }
#else
kernel void test(global uint *out, global const uint *in) {
  out[0] = as_uint(cos((float)(in[0] - 1))); // EXPECT: 42.0f
}
#endif

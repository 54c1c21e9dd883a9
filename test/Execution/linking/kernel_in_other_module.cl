// A kernel is launched by the host, and called from another module.
// KERNELS: add test

// DEFINE: %{run} = %python %utils/run_kernel.py %s --modules
// RUN: clang -O2 -c %s -o %t.caller.spv && clang -O2 -c -DCALLEE %s -o %t.callee.spv
// RUN: %{run} %t.caller.spv %t.callee.spv
// RUN: spirv-link %t.caller.spv %t.callee.spv -o %t.spirv-link.spv && %{run} %t.spirv-link.spv
// RUN: clang %t.caller.spv %t.callee.spv -o %t.clang.spv && %{run} %t.clang.spv

kernel void add(global uint *out, global const uint *in);

#ifdef CALLEE
kernel void add(global uint *out, global const uint *in) { out[0] += in[4]; }
#else
kernel void test(global uint *out, global const uint *in) {
  add(out, in + 5); // EXPECT: 15
  add(out + 1, in); // EXPECT: 5
}
#endif

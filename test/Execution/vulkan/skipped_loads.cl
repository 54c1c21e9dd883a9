// A load through a kernel's argument does not happen if a branch, a break or a continue skips it.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: lavapipe
// KERNELS: branch early_return empty_loop after_break after_continue

#define FAR (1L << 40)

kernel void branch(global uint *out, global const uint *in) {
  out[0] = 1; // EXPECT: 1
  if (in[0] != 1)
    out[0] = in[FAR];
}

kernel void early_return(global uint *out, global const uint *in) {
  if (in[0]) {
    out[1] = 2; // EXPECT: 2
    return;
  }
  out[1] = in[FAR];
}

kernel void empty_loop(global uint *out, global const uint *in) {
  uint sum = 3;
  for (ulong i = 0; i < in[0] - 1; ++i)
    sum += in[FAR + i];
  out[2] = sum; // EXPECT: 3
}

kernel void after_break(global uint *out, global const uint *in) {
  out[3] = 4; // EXPECT: 4
  for (ulong i = 0; i < in[2]; ++i) {
    if (in[i])
      break;
    out[3] += in[FAR + i];
  }
}

kernel void after_continue(global uint *out, global const uint *in) {
  uint sum = 5;
  for (uint i = 0; i < in[2]; ++i) {
    if (in[i])
      continue;
    sum += in[FAR + i];
  }
  out[4] = sum; // EXPECT: 5
}

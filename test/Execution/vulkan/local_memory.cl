// Local arguments and variables share one array without overlapping, and neighbours may write the
// bytes of one word at once.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: lavapipe lavapipe-1.2 intel
// LAUNCH: 1 16
// ARGS: local local

kernel void test(global uint *out, global const uint *in, local uint *first, local uint *second) {
  local uint third[16];
  uint id = get_local_id(0);
  local uint *buffers[] = {first, second, third};
  for (uint i = 0; i != in[2]; ++i)
    buffers[i][id] = 100 * i + id;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (id < 4)
    ((local uchar *)second)[4 + id] = id + 1;
  atomic_add(&third[0], id);
  barrier(CLK_LOCAL_MEM_FENCE);

  if (id == 0) {
    *out++ = first[15];  // EXPECT: 15
    *out++ = second[0];  // EXPECT: 100
    *out++ = second[1];  // EXPECT: 0x04030201
    *out++ = second[15]; // EXPECT: 115
    *out++ = third[0];   // EXPECT: 320
    *out++ = third[15];  // EXPECT: 215
  }
}

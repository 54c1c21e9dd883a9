// vloadn and vstoren in each address space; three lanes are packed.
// RUN: %python %utils/run_kernel.py %s

constant ushort table[] = {10, 11, 12, 13, 14, 15, 16, 17};

kernel void test(global uint *out, global const uint *in) {
  local uint shared[8];
  uint own[4];
  vstore3(vload3(1, in), 0, out);                   // EXPECT: 4 5 6
  vstore3(convert_uint3(vload3(1, table)), 1, out); // EXPECT: 13 14 15
  vstore8(vload8(0, in + 1), 0, shared);
  vstore4(vload4(in[0], shared), 0, own);
  vstore2(vload2(1, own), 3, out); // EXPECT: 8 9
  vstore16(convert_uchar16(vload16(0, in)), 2, (global uchar *)out);
  // EXPECT: 0x04030201 0x08070605 0x0c0b0a09 0x100f0e0d
}

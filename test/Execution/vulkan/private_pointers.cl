// Pointers into private memory are chosen, passed, stored and reinterpreted.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: lavapipe intel

typedef struct {
  uint *target;
  uchar step;
} Cursor;

__attribute__((noinline)) void bump(Cursor *cursor) { *cursor->target += cursor->step; }

__attribute__((noinline)) uint *pick(uint which, uint *a, uint *b) { return which ? a : b; }

// Its frame is live while its caller's is, in the same array.
__attribute__((noinline)) uint nested(uint one, uint *outer) {
  uint inner[2] = {100, 200};
  *pick(one, inner, outer) += 1;
  return inner[0] + outer[0];
}

kernel void test(global uint *out, global const uint *in) {
  uint a[4] = {10, 20, 30, 40}, b[4] = {50, 60, 70, 80};
  Cursor cursor = {pick(in[0], a, b) + in[1], in[2]};
  bump(&cursor);
  *out++ = a[2];                    // EXPECT: 33
  *out++ = cursor.target - a;       // EXPECT: 2
  *out++ = pick(in[0], a, b) != b;  // EXPECT: 1
  *out++ = nested(in[0], a);        // EXPECT: 111

  ((uchar *)b)[in[4]] = 1;
  ((ushort *)b)[in[4]] = 2;
  *out++ = b[1];                               // EXPECT: 0x13c
  *out++ = b[2];                               // EXPECT: 0x20046
  *out++ = ((uchar *)b)[in[9]];                // EXPECT: 2
  *out++ = vload4(0, (uchar *)b + in[0]).w;    // EXPECT: 60
  *out++ = *(uint *)((ulong)b + 4 * in[2]);    // EXPECT: 80
}

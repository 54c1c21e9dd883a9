// Integer and bit intrinsics. No operand is a constant, so none is folded.
// RUN: %python %utils/run_kernel.py %s

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  int zero = in[0] - 1;
  unsigned a = 0x80ff7f01 + zero, b = 0x01028004 + zero;
  long long big = 3ll << 61 | zero;
  *out++ = __clz(zero);                   // EXPECT: 32
  *out++ = __clzll(zero + 1);             // EXPECT: 63
  *out++ = __ffs(zero);                   // EXPECT: 0
  *out++ = __ffsll(big);                  // EXPECT: 62
  *out++ = __popc(a) + __popcll(big);     // EXPECT: 19
  *out++ = __brev(b);                     // EXPECT: 0x20014080
  *out++ = __brevll(big);                 // EXPECT: 6
  *out++ = __byte_perm(a, b, 0x4703);     // EXPECT: 0x04010180
  *out++ = __funnelshift_l(a, b, 36);     // EXPECT: 0x10280048
  *out++ = __funnelshift_r(a, b, 8);      // EXPECT: 0x0480ff7f
  *out++ = __funnelshift_rc(a, b, 36);    // EXPECT: 0x01028004
  *out++ = __mul24(zero + 0xffffff, 3);   // EXPECT: -3
  *out++ = __umul24(a, 1);                // EXPECT: 0xff7f01
  *out++ = __mulhi(a, 4);                 // EXPECT: -2
  *out++ = __umulhi(a, 4);                // EXPECT: 2
  *out++ = __mul64hi(big, -8);            // EXPECT: -3
  *out++ = __umul64hi(big, 16);           // EXPECT: 6
  *out++ = __hadd(INT_MAX + zero, 3);     // EXPECT: 0x40000001
  *out++ = __urhadd(~zero, 2);            // EXPECT: 0x80000001
  *out++ = __sad(zero - 5, 4, 100);       // EXPECT: 109
  *out++ = __dp4a((int)a, (int)b, 0);     // EXPECT: -16382
  *out++ = __dp2a_hi(a, b, 1u);           // EXPECT: 98050
  *out++ = __vadd4(a, b);                 // EXPECT: 0x8101ff05
  *out++ = __vaddus4(a, b);               // EXPECT: 0x81ffff05
  *out++ = __vsubss4(a, b);               // EXPECT: 0x80fd7ffd
  *out++ = __vcmpgts2(a, b);              // EXPECT: 0x0000ffff
  *out++ = __vmaxu4(a, b);                // EXPECT: 0x80ff8004
  *out++ = __vsadu4(a, b);                // EXPECT: 384
  *out++ = __vsads4(a, b);                // EXPECT: 390
  *out++ = min(zero - 1, 2);              // EXPECT: -1
  *out++ = min(zero - 1, 2u);             // EXPECT: 2
  *out++ = max(big, 1ull) >> 32;          // EXPECT: 0x60000000
  *out++ = abs(-big) >> 32;               // EXPECT: 0x60000000
  *out++ = __double2hiint(zero + 1.0);    // EXPECT: 0x3ff00000
  *out++ = __hiloint2double(0x40140000, zero); // EXPECT: 5
  *out++ = __ldg(in + 2);                 // EXPECT: 3
}

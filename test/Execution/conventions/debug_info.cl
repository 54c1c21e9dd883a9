// Debug information changes no result, and the drivers accept it.
// RUN: %python %utils/run_kernel.py %s
// FLAGS: -g

typedef struct node {
  global struct node *next;
  union {
    uint word;
    uchar4 bytes;
  };
} node_t;
enum step { SMALL = 1, LARGE = 10 };
constant uint weights[2][2] = {{1, 2}, {3, 4}};

static uint weigh(const node_t *n, enum step by) {
  return n->bytes.x * by + weights[1][n->word & 1];
}

kernel void test(global uint *out, global const uint *in) {
  local float8 scratch;
  scratch = in[1];
  uint total = 0;
#pragma unroll 2
  for (uint i = 0; i < in[2]; ++i) {
    node_t n = {0, {in[i]}};
    total += weigh(&n, i ? LARGE : SMALL);
  }
  out[0] = total;      // EXPECT: 62
  out[1] = scratch.s7; // EXPECT: 2
}

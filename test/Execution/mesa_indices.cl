// Mesa takes an index at its word, so none may leave its array.
// RUN: %python %utils/run_kernel.py %s --driver rusticl --driver pocl

typedef struct {
  uint head[2];
  uint tail[4];
} Pair;

__attribute__((noinline)) static uint word_at(const uint *words, uint i) {
  return words[i];
}

kernel void test(global uint *out, global uint *in) {
  uint one = in[0], two = in[1], three = in[2];
  Pair pair = {{one, two}, {in[4], in[5], in[6], in[7]}};
  *out++ = *(pair.tail + in[3] - 1);    // EXPECT: 8
  *out++ = (pair.head + 2)[-(long)one]; // EXPECT: 2
  *out++ = ((uint *)&pair)[three];      // EXPECT: 6

  uint rows[2][2] = {{one, two}, {three, 77}};
  *out++ = ((uint *)rows)[three]; // EXPECT: 77

  uint passed[2][2] = {{one, two}, {three, 78}};
  *out++ = word_at((uint *)passed, three); // EXPECT: 78

  uint shifted[2][2] = {{one, two}, {three, 79}};
  *out++ = word_at((uint *)shifted + 1, two); // EXPECT: 79

  struct {
    uint rows[2][2], last;
  } table = {{{one, two}, {three, 80}}, 0};
  uint *second = &table.rows[0][one];
  *out++ = *second + second[2]; // EXPECT: 82

  local struct {
    uint4 low, high;
  } vectors;
  vectors.low = vload4(0, in);
  vectors.high = vload4(1, in);
  ((local uint *)&vectors)[in[6]] = 16;
  *out++ = vectors.high.w; // EXPECT: 16
}

// printf with scalars, strings and vectors.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl intel lavapipe lavapipe-1.2

kernel void test(global uint *out, global const uint *in) {
  printf("plain\n");                           // PRINTS: plain
  printf("%d %#x %c\n", -in[0], in[15], 'a');  // PRINTS: -1 0x10 a
  printf("%ld\n", (long)in[0] << 40);          // PRINTS: 1099511627776
  printf("%.2f\n", in[2] / 2.0f);              // PRINTS: 1.50
  printf("%v4hlu\n", vload4(0, in));           // PRINTS: 1,2,3,4
  printf("%.1v2hlf\n", (float2)(in[0], 0.5f)); // PRINTS: 1.0,0.5
  out[0] = printf("%s\n", "text") != -1;       // PRINTS: text
  // EXPECT: 1
}

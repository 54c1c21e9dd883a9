// Program-scope variables start at their initialisers and outlive a kernel.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl intel lavapipe lavapipe-1.2
// KERNELS: update test

struct Entry {
  char tag;
  long value;
};

global uint zeroed;
global uint counts[3] = {10, 20, 30};
global uint *global cursor = &counts[1];
global struct Entry entry = {'e', -5};

uint next_ticket(void) {
  static global uint ticket = 100;
  return ticket++;
}

kernel void update(global uint *out, global const uint *in) {
  zeroed += in[6];
  *cursor++ += next_ticket();
}

kernel void test(global uint *out, global const uint *in) {
  *out++ = zeroed;        // EXPECT: 7
  *out++ = counts[1];     // EXPECT: 120
  *out++ = *cursor;       // EXPECT: 30
  *out++ = next_ticket(); // EXPECT: 101
  *out++ = entry.tag;     // EXPECT: 101
  *out++ = entry.value;   // EXPECT: -5
}

// RUN: %refuse-source

kernel void k(void) {
  // ERROR: source-assembly.cl:[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}SPIR-V has no inline assembly
  __asm__ volatile("nop");
}

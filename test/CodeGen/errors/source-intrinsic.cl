// RUN: %refuse-source

kernel void k(global ulong *out) {
  // ERROR: source-intrinsic.cl:[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}SPIR-V has no equal of the intrinsic llvm.readcyclecounter
  *out = __builtin_readcyclecounter();
}

// RUN: %refuse-source

#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable

void apply(void (*action)(void)) {
  // ERROR: source-indirect-call.cl:[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}SPIR-V has no calls through a pointer
  action();
}

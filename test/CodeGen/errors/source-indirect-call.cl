// RUN: %refuse-source

#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable

void apply(void (*action)(void)) {
  // ERROR: source-indirect-call.cl:[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}a call through a pointer needs --spirv-ext=+SPV_INTEL_function_pointers
  action();
}

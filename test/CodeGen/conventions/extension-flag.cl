// An extension is used only if it is allowed, and is then declared.
// RUN: not clang -cl-std=CL3.0 -c %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: not clang -cl-std=CL3.0 -mllvm --spirv-ext=all,-SPV_KHR_shader_clock -c %s -o %t.spv 2>&1 \
// RUN:   | FileCheck %s --check-prefix=REFUSED
// RUN: %check-spirv %s -cl-std=CL3.0 -mllvm --spirv-ext=+SPV_KHR_shader_clock | FileCheck %s
// RUN: %check-spirv %s -cl-std=CL3.0 -mllvm --spirv-ext=khr | FileCheck %s
// RUN: not llc --spirv-ext=+KHR_shader_clock < /dev/null 2>&1 | FileCheck %s --check-prefix=TYPO

// REFUSED: error: {{.*}} needs an extension; allow it with --spirv-ext=+SPV_KHR_shader_clock
// TYPO: unknown extension 'KHR_shader_clock'; did you mean 'SPV_KHR_shader_clock'?
// CHECK: OpExtension "SPV_KHR_shader_clock"
// CHECK-NOT: OpExtension

ulong now(void) { return clock_read_device(); }

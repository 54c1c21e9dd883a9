// Vulkan changes the target, and none of the driver's defaults, which would be those of HLSL.
// RUN: clang -target spirv64-unknown-vulkan1.3 -c %s -### 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=-O3 --implicit-check-not=-Wconversion
// CHECK: "-triple" "spirv64-unknown-vulkan1.3"

// One module needs no linking, and two cannot have it.
// RUN: clang -target spirv64-unknown-vulkan1.3 -Werror -c %s -o %t.spv
// RUN: clang -target spirv-unknown-vulkan1.3 -Werror %s -o %t.linked.spv
// RUN: cmp %t.spv %t.linked.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: not clang -target spirv64-unknown-vulkan1.3 %t.spv %s -o %t.both.spv 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LINK
// LINK: error: {{.*}}.spv is a Vulkan module, which cannot be linked

kernel void k(global int *out) { *out = get_global_id(0); }

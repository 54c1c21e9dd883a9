// RUN: not clang -target spirv64v1.2 -cl-std=CL2.0 -g -c %s -o %t.spv 2>&1 | FileCheck %s
// RUN: %check-spirv %s -target spirv64v1.3 -cl-std=CL2.0 | FileCheck %s --check-prefix=NEW
// NEW: OpCapability GroupNonUniformShuffle

int f(int x) {
  // CHECK: version-too-old.cl:[[@LINE+1]]:10: error: OpGroupNonUniformShuffle needs SPIR-V 1.3; use a triple such as spirv64v1.3
  return sub_group_shuffle(x, 1);
}

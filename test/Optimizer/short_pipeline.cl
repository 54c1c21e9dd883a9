// OpenCL C has a pipeline of its own at -O1 and -O2, which still obeys a request to unroll.
// RUN: clang -c %s -o /dev/null -mllvm -print-pipeline-passes | not grep gvn
// RUN: clang -c %s -o /dev/null -mllvm -print-pipeline-passes -O3 | grep gvn
// RUN: %check-spirv %s -O2 | FileCheck %s

// CHECK-COUNT-4: OpStore
kernel void fill(global int *p, int n) {
#pragma unroll 4
  for (int i = 0; i < n; ++i)
    p[i * n] = i;
}

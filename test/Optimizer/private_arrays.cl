// A loop is unrolled further if that gets a private array out of memory.
// RUN: %check-spirv %s -O2 | FileCheck %s

#define MIX(x) (((x) * 77 ^ (x) >> 3) * ((x) + 5))

// CHECK-LABEL: %in_private = OpFunction
// CHECK-NOT: OpVariable
// CHECK-NOT: OpPhi
// CHECK: OpFunctionEnd
uint in_private(global uint *p) {
  uint a[48], sum = 0;
  for (int i = 0; i < 48; ++i)
    a[i] = MIX(p[i]);
  for (int i = 0; i < 48; ++i)
    sum = MIX(sum) + a[47 - i];
  return sum;
}

// CHECK-LABEL: %in_global = OpFunction
// CHECK: OpPhi
void in_global(global uint *a, global uint *p) {
  for (int i = 0; i < 48; ++i)
    a[i] = MIX(p[i]);
}

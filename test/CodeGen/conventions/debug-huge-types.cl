// A type that is too large to describe in full still gives a valid module.
// RUN: %python -c "print('enum Many {', *(f'v{n},' for n in range(40000)), '};')" > %t.h
// RUN: %check-spirv %s -g -include %t.h | FileCheck %s
// CHECK-DAG: DebugTypeEnum
// CHECK-DAG: DebugTypeArray

typedef struct {
  enum Many kind;
  uchar bytes[1L << 32];
} Big;

kernel void fill(global Big *big) { big->bytes[get_global_id(0)] = big->kind; }

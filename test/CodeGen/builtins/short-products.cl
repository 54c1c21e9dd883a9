// A driver must see the arithmetic of an index.
// RUN: %check-spirv %s | FileCheck %s --implicit-check-not=mad24

// CHECK: [[ROW:%[0-9]+]] = OpIMul %uint
// CHECK: OpIAdd %uint [[ROW]]
kernel void clear(global int *pixels, int x, int y, int width) { pixels[mad24(y, width, x)] = 0; }

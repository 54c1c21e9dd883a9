// RUN: %check-spirv %s -cl-std=CL2.0 | FileCheck %s

// CHECK-DAG: OpCapability ImageBasic
// CHECK-DAG: OpCapability ImageReadWrite
// CHECK-DAG: OpCapability LiteralSampler
// CHECK-NOT: ImageMipmap
// CHECK-DAG: OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly
// CHECK-DAG: OpTypeImage %void 3D 0 0 0 0 Unknown ReadWrite
// CHECK-DAG: OpConstantSampler %{{[0-9]+}} Repeat 1 Linear
// CHECK: OpImageSampleExplicitLod %v4uint {{.*}} Lod|ZeroExtend %float_0
// CHECK: OpImageWrite %{{[^ ]+ [^ ]+ [^ ]+$}}

constant sampler_t tiled = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;

void f(read_only image2d_t in, read_write image3d_t out, float2 at) {
  write_imagei(out, (int4)0, as_int4(read_imageui(in, tiled, at)));
}

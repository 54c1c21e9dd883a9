// The reflection says where everything goes. Stored modules and their hosts depend on this.
// RUN: %check-spirv %s -target spirv64-unknown-vulkan1.3 -cl-std=CL2.0 -cl-kernel-arg-info | FileCheck %s

// CHECK: OpExtInstImport "NonSemantic.ClspvReflection.6"
// CHECK: OpMemoryModel PhysicalStorageBuffer64 Vulkan
// CHECK-DAG: [[FORMAT:%[0-9]+]] = OpString "%d"
// CHECK-DAG: [[VARIABLES:%[0-9]+]] = OpString "07000000000000000000000000000000"
// CHECK-DAG: [[CONSTANTS:%[0-9]+]] = OpString "01000302"
// CHECK-DAG: [[NAME:%[0-9]+]] = OpString "scale"
// CHECK-DAG: [[TYPE:%[0-9]+]] = OpString "float4"
global int counter = 7;
global int *global address = &counter;
constant short table[] = {1, 0x203};
constant sampler_t literal = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;

// CHECK: PrintfBufferPointerPushConstant %uint_0 %uint_8 %uint_1048576
// CHECK: PrintfInfo %uint_0 [[FORMAT]] %uint_4
// CHECK: SpecConstantWorkgroupSize %uint_0 %uint_1 %uint_2
// CHECK: SpecConstantGlobalOffset %uint_3 %uint_4 %uint_5
// CHECK: ProgramScopeVariablePointerRelocation %uint_0 %uint_8 %uint_8
// CHECK: ProgramScopeVariablePointerPushConstant %uint_8 %uint_8 [[VARIABLES]]
// CHECK: ConstantDataPointerPushConstant %uint_16 %uint_8 [[CONSTANTS]]

// CHECK: [[SMALL:%[0-9]+]] = {{.*}} Kernel %small {{%[0-9]+}} %uint_4 %uint_1
// CHECK: PropertyRequiredWorkgroupSize [[SMALL]] %uint_8 %uint_4 %uint_1
// CHECK: ArgumentSampledImage [[SMALL]] %uint_3 %uint_1 %uint_0
// CHECK: LiteralSampler %uint_0 %uint_0 %uint_39
// CHECK: ImageArgumentInfoChannelOrderPushConstant [[SMALL]] %uint_3 %uint_24 %uint_4
// CHECK: ArgumentWorkgroup [[SMALL]] %uint_2 %uint_7 %uint_1
// CHECK: ArgumentPointerPushConstant [[SMALL]] %uint_0 %uint_32 %uint_8
// CHECK: [[INFO:%[0-9]+]] = {{.*}} ArgumentInfo [[NAME]] [[TYPE]] %uint_4510 %uint_4515 %uint_0
// CHECK: ArgumentPodPushConstant [[SMALL]] %uint_1 %uint_40 %uint_16 [[INFO]]
__attribute__((reqd_work_group_size(8, 4, 1))) kernel void
small(global float4 *out, float4 scale, local int *scratch, read_only image2d_t image) {
  *scratch = *address + table[get_global_id(0)];
  *out = read_imagef(image, literal, scale.xy);
  printf("%d", get_image_channel_order(image));
}

typedef struct {
  int values[40];
} Large;

// CHECK: [[LARGE:%[0-9]+]] = {{.*}} Kernel %large
// CHECK: ArgumentStorageImage [[LARGE]] %uint_2 %uint_1 %uint_0
// CHECK: ArgumentPodUniform [[LARGE]] %uint_0 %uint_1 %uint_1 %uint_0 %uint_160
// CHECK: ArgumentPointerUniform [[LARGE]] %uint_1 %uint_1 %uint_1 %uint_160 %uint_8
kernel void large(Large given, global int *out, write_only image2d_t image) {
  *out = given.values[*out];
}

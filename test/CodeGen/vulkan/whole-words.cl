// In the portable profile, bytes and halves that fill a word need no atomics and no library.
// RUN: %check-spirv %s -target spirv32-unknown-vulkan1.1 \
// RUN:   | FileCheck %s --implicit-check-not=OpAtomic --implicit-check-not=OpFunctionCall
// RUN: %check-spirv %s -target spirv32-unknown-vulkan1.1 -mattr=-pack-halves \
// RUN:   | FileCheck %s --check-prefix=EXACT --implicit-check-not=Half2x16
// EXACT: OpFunctionCall

// CHECK-LABEL: %channels = OpFunction
// CHECK: OpAccessChain %_ptr_StorageBuffer
// CHECK-NOT: OpAccessChain
// CHECK: OpFunctionEnd
kernel void channels(global uchar *out, uint4 color) {
  size_t i = 4 * get_global_id(0);
  out[i] = color.z, out[i + 1] = color.y, out[i + 2] = color.x, out[i + 3] = color.w;
}

// CHECK-LABEL: %halves = OpFunction
// CHECK-COUNT-2: UnpackHalf2x16
// CHECK-NOT: RoundEven
// CHECK-COUNT-2: {{ }}PackHalf2x16
kernel void halves(global half *data) {
  vstore_half4(2 * vload_half4(get_global_id(0), data), get_global_id(0), data);
}

// CHECK-LABEL: %saturate = OpFunction
// CHECK-NOT: OpSelect
// CHECK: NMax
// CHECK-NEXT: NMin
kernel void saturate(global uchar *out, global const float4 *in) {
  vstore4(convert_uchar4_sat(in[get_global_id(0)]), get_global_id(0), out);
}

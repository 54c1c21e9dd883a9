// RUN: %dxc -T lib_6_3 %s -Fo %t.spv && spirv-val %t.spv && spirv-dis %t.spv | FileCheck %s
// The second is a type that the module has anyway.
// CHECK-DAG: %int = OpTypeInt 32 1
// CHECK-DAG: OpTypeArray %float %uint_4
// CHECK-DAG: %uint = OpTypeInt 32 0
template <uint N> using Literal = vk::Literal<vk::integral_constant<uint, N>>;
typedef vk::SpirvType</*OpTypeInt*/ 21, 4, 32, Literal<32>, Literal<1>> Signed;
typedef vk::SpirvType<21, 4, 32, Literal<32>, Literal<0>> Unsigned;
typedef vk::SpirvOpaqueType</*OpTypeArray*/ 28, float, vk::integral_constant<uint, 4>> Four;

export Signed same(Signed Given, Unsigned, Four, uint) { return Given; }

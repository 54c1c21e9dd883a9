; A vector whose lanes are all given is one instruction.
; RUN: %check-spirv %s | FileCheck %s --implicit-check-not=OpUndef

; CHECK-LABEL: %lanes = OpFunction
; CHECK: OpCompositeConstruct %v3float %x %y %z
define <3 x float> @lanes(float %x, float %y, float %z) {
  %first = insertelement <3 x float> poison, float %y, i64 1
  %second = insertelement <3 x float> %first, float %x, i64 0
  %all = insertelement <3 x float> %second, float %z, i64 2
  ret <3 x float> %all
}

; CHECK-LABEL: %splat = OpFunction
; CHECK: OpCompositeConstruct %v4uint %n %n %n %n
define <4 x i32> @splat(i32 %n) {
  %first = insertelement <2 x i32> poison, i32 %n, i64 0
  %all = shufflevector <2 x i32> %first, <2 x i32> poison, <4 x i32> zeroinitializer
  ret <4 x i32> %all
}

; CHECK-LABEL: %one_lane_twice = OpFunction
; CHECK: OpCompositeInsert %v2uint %b %{{[0-9]+}} 1
define <2 x i32> @one_lane_twice(<2 x i32> %v, i32 %a, i32 %b) {
  %first = insertelement <2 x i32> %v, i32 %a, i64 1
  %second = insertelement <2 x i32> %first, i32 %b, i64 1
  ret <2 x i32> %second
}

; The intrinsics and instructions that need OpenCL.std or the Kernel capability elsewhere, in shapes
; that OpenCL C does not have.
; RUN: %python %utils/run_kernel.py %s
; DRIVERS: lavapipe
; LEVELS: 0

declare <8 x i32> @__spirv_ConvertFToS_Rint8_sat_rtp(<8 x float>)
declare i8 @__spirv_SatConvertSToU(i32)
declare i64 @__spirv_BitFieldSExtract(i64, i32, i32)
declare <8 x i32> @__spirv_BitFieldInsert(<8 x i32>, <8 x i32>, i32, i32)
declare i32 @__spirv_BitCount(i64)
declare float @__spirv_FMod(float, float)
declare float @__spirv_Dot(<8 x float>, <8 x float>)
declare <8 x float> @__spirv_glsl_FSign(<8 x float>)
declare i32 @_Z12amd_bitalignjjj(i32, i32, i32)

; A name of the library is the user's to take.
define internal float @divide_exactly(float %x) noinline {
  ret float %x
}

define internal void @put(ptr addrspace(1) %out, i32 %index, float %value) {
  %slot = getelementptr float, ptr addrspace(1) %out, i32 %index
  store float %value, ptr addrspace(1) %slot
  ret void
}

define internal void @put_int(ptr addrspace(1) %out, i32 %index, i32 %value) {
  %bits = bitcast i32 %value to float
  call void @put(ptr addrspace(1) %out, i32 %index, float %bits)
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %counts = load <8 x i32>, ptr addrspace(1) %in, align 4
  %floats = uitofp <8 x i32> %counts to <8 x float>
  %one = extractelement <8 x i32> %counts, i32 0
  %five = extractelement <8 x float> %floats, i32 4
  %x = call float @divide_exactly(float %five)
  %minus = fmul float %x, -0.5

  ; EXPECT: -0.5f
  %rest = frem float %minus, 2.0
  call void @put(ptr addrspace(1) %out, i32 0, float %rest)

  ; EXPECT: 1.5f
  %modulo = call float @__spirv_FMod(float %minus, float 2.0)
  call void @put(ptr addrspace(1) %out, i32 1, float %modulo)

  ; EXPECT: 125.0f
  %odd = shufflevector <8 x float> %floats, <8 x float> poison, <5 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4>
  %cubes = call <5 x float> @llvm.powi(<5 x float> %odd, i16 3)
  %cube = extractelement <5 x float> %cubes, i32 4
  call void @put(ptr addrspace(1) %out, i32 2, float %cube)

  ; EXPECT: 0x7f800000
  %wide = zext i32 %one to i64
  %far = shl i64 %wide, 40
  %huge = call float @llvm.ldexp(float %x, i64 %far)
  call void @put(ptr addrspace(1) %out, i32 3, float %huge)

  ; EXPECT: 0.625f 3
  %half = fptrunc float %x to half
  %parts = call { half, i16 } @llvm.frexp.f16.i16(half %half)
  %fraction = extractvalue { half, i16 } %parts, 0
  %fraction.wide = fpext half %fraction to float
  call void @put(ptr addrspace(1) %out, i32 4, float %fraction.wide)
  %exponent = extractvalue { half, i16 } %parts, 1
  %exponent.wide = sext i16 %exponent to i32
  call void @put_int(ptr addrspace(1) %out, i32 5, i32 %exponent.wide)

  ; EXPECT: 32.0f
  %brain = fptrunc float %x to bfloat
  %power = call bfloat @llvm.exp2(bfloat %brain)
  %power.wide = fpext bfloat %power to float
  call void @put(ptr addrspace(1) %out, i32 6, float %power.wide)

  ; EXPECT: -3
  %rounded = call i32 @llvm.lround.i32.f32(float %minus)
  call void @put_int(ptr addrspace(1) %out, i32 7, i32 %rounded)

  ; EXPECT: -1.0f
  %both = call { float, float } @llvm.sincospi(float %x)
  %cosine = extractvalue { float, float } %both, 1
  call void @put(ptr addrspace(1) %out, i32 8, float %cosine)

  ; EXPECT: -2.0f
  %split = call { float, float } @llvm.modf(float %minus)
  %whole = extractvalue { float, float } %split, 1
  call void @put(ptr addrspace(1) %out, i32 9, float %whole)

  ; EXPECT: 100000.0f
  %strict = call float @llvm.experimental.constrained.pow.f32(float 10.0, float %x, metadata !"round.tonearest", metadata !"fpexcept.strict")
  call void @put(ptr addrspace(1) %out, i32 10, float %strict)

  ; EXPECT: 4
  %halves = fmul <8 x float> %floats, splat (float 0.5)
  %ceilings = call <8 x i32> @__spirv_ConvertFToS_Rint8_sat_rtp(<8 x float> %halves)
  %ceiling = extractelement <8 x i32> %ceilings, i32 6
  call void @put_int(ptr addrspace(1) %out, i32 11, i32 %ceiling)

  ; EXPECT: 255
  %large = shl i32 %one, 9
  %byte = call i8 @__spirv_SatConvertSToU(i32 %large)
  %byte.wide = zext i8 %byte to i32
  call void @put_int(ptr addrspace(1) %out, i32 12, i32 %byte.wide)

  ; EXPECT: -4
  %field = call i64 @__spirv_BitFieldSExtract(i64 %far, i32 38, i32 3)
  %field.narrow = trunc i64 %field to i32
  call void @put_int(ptr addrspace(1) %out, i32 13, i32 %field.narrow)

  ; EXPECT: 0x77
  %merged = call <8 x i32> @__spirv_BitFieldInsert(<8 x i32> %counts, <8 x i32> %counts, i32 4, i32 4)
  %merged.lane = extractelement <8 x i32> %merged, i32 6
  call void @put_int(ptr addrspace(1) %out, i32 14, i32 %merged.lane)

  ; EXPECT: 40
  %ones = sub i64 %far, 1
  %count = call i32 @__spirv_BitCount(i64 %ones)
  call void @put_int(ptr addrspace(1) %out, i32 15, i32 %count)

  ; EXPECT: 36.0f
  %signs = call <8 x float> @__spirv_glsl_FSign(<8 x float> %floats)
  %sum = call float @__spirv_Dot(<8 x float> %floats, <8 x float> %signs)
  call void @put(ptr addrspace(1) %out, i32 16, float %sum)

  ; EXPECT: 0x01000002
  %aligned = call i32 @_Z12amd_bitalignjjj(i32 %one, i32 %large, i32 40)
  call void @put_int(ptr addrspace(1) %out, i32 17, i32 %aligned)
  ret void
}

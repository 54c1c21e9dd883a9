// DEFINE: %{macros} = clang -cl-std=CL3.0 -dM -E %s
// DEFINE: %{check} = FileCheck %s --implicit-check-not=cl_amd_media_ops2 --implicit-check-not=cl_intel_device
// RUN: %{macros} -target spirv64 | %{check} -DWIDTH=64
// RUN: %{macros} -target spirv32 | %{check} -DWIDTH=32

// CHECK-DAG: #define __SPIRV__ 1
// CHECK-DAG: #define __SPIRV[[WIDTH]]__ 1
// CHECK-DAG: #define __SIZE_WIDTH__ [[WIDTH]]
// CHECK-DAG: #define __IMAGE_SUPPORT__ 1
// CHECK-DAG: #define __opencl_c_generic_address_space 1
// CHECK-DAG: #define cl_khr_fp16 1
// CHECK-DAG: #define cl_khr_fp64 1
// CHECK-DAG: #define cl_khr_subgroups 1

// RUN: %{macros} -Xclang -cl-ext=-cl_khr_fp16,+cl_amd_media_ops2 \
// RUN:   | FileCheck %s --check-prefix=CHOSEN --implicit-check-not=cl_khr_fp16
// CHOSEN: #define cl_amd_media_ops2 1

// SPIR keeps Clang's own description, with every extension.
// RUN: %{macros} -target spir64 | FileCheck %s --check-prefix=SPIR --implicit-check-not=__SPIRV__
// SPIR-DAG: #define __SPIR64__ 1
// SPIR-DAG: #define cl_amd_media_ops 1

// Portable code must not be led to what Vulkan lacks.
// RUN: %{macros} -target spirv64-unknown-vulkan1.3 | %{check} -DWIDTH=64 \
// RUN:   --implicit-check-not=__opencl_c_pipes --implicit-check-not=__opencl_c_device_enqueue

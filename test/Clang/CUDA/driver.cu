// The spellings that ask for SPIR-V give the same module.
// RUN: rm -rf %t && mkdir %t && cd %t && cp %s k.hip && cp %s k.cpp
// RUN: clang --target=spirv64 -x cuda -c k.cpp -o a.spv && spirv-val a.spv
// RUN: clang -Werror -x cuda --offload=spirv64 --cuda-device-only -nogpulib -c k.cpp -o b.spv
// RUN: cmp a.spv b.spv
// RUN: clang -Werror -x hip --offload=spirv64 --cuda-device-only -c k.cpp -o c.spv
// RUN: clang -Werror --target=x86_64-linux-gnu --offload=spirv64 -c k.hip -o d.spv
// RUN: cmp c.spv d.spv && spirv-val c.spv

// So do a name after "--", and a file that was preprocessed, as by a compiler cache.
// RUN: clang -x cuda -c -o e.spv -- k.cpp && cmp a.spv e.spv
// RUN: clang -x cuda -E k.cpp -o k.cui && clang -Werror -c k.cui -o f.spv && cmp a.spv f.spv

// RUN: not clang -c --offload=spirv32,spirv64 %s 2>&1 | grep 'only one offload target'

// RUN: clang -E -dM %s | FileCheck %s --check-prefix=CUDA --implicit-check-not='#define __HIP'
// CUDA-DAG: #define __CUDACC__
// CUDA-DAG: #define __CUDA_ARCH__ 600
// CUDA-DAG: #define CUDART_VERSION 12000
// RUN: clang -E -dM --offload-arch=sm_75 %s | grep '__CUDA_ARCH__ 750'
// RUN: clang -E -dM k.hip | FileCheck %s --check-prefix=HIP --implicit-check-not='#define __CUDACC'
// HIP-DAG: #define __HIPCC__
// HIP-DAG: #define __HIP_DEVICE_COMPILE__

// RUN: not clang -c -nogpuinc %s 2>&1 | FileCheck %s --check-prefix=BARE
// BARE: error: unknown type name '__device__'
// RUN: not clang -c --cuda-host-only %s 2>&1 | FileCheck %s --check-prefix=HOST
// HOST: error: unsupported option '--{{.*}}host-only' for target 'spirv64'

// Files link as OpenCL's do, but not through a function that needs something of its kernel.
// RUN: echo '__device__ int twice(int x) { return 2 * x; }' > plain.hip
// RUN: clang k.hip plain.hip -o linked.spv && spirv-val linked.spv
// RUN: echo '__device__ int twice(int x) { return __shfl(x, 0); }' > warp.hip
// RUN: not clang k.hip warp.hip -o linked.spv 2>&1 | FileCheck %s --check-prefix=LINK
// LINK: error: undefined symbol

__device__ int twice(int);
__global__ void kernel(int *p) { *p = twice(*p); }

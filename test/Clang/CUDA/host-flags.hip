// Flags for the host stay out of the device's compilation, and those for the device get there.
// RUN: %check-spirv %s -Werror -fopenmp -Xarch_host -DFOR_HOST -Xarch_device -DFOR_DEVICE \
// RUN:   -march=x86-64-v3 -mfma | grep OpEntryPoint
// RUN: echo 'kernel void k(void) {}' | clang -fopenmp -x cl -c - -o %t && spirv-val %t

#if defined(FOR_HOST) || !defined(FOR_DEVICE) || defined(_OPENMP)
#error the flags went to the wrong half
#endif
#ifndef __AVX2__
#error the host's code must parse as it does for the host
#endif

__global__ void kernel(HIP_vector_type<float, 2> *p) { p->x = __bitextract_u32(p->y, 1, 2); }
void launch() { kernel<<<1, 1, 0, hipStreamDefault>>>(nullptr); }

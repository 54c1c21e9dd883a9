// What SPIR-V lacks gets an error that names it and its line, if it is used.
// DEFINE: %{check} = 2>&1 | FileCheck %s --check-prefix
// RUN: %check-spirv %s
// RUN: not clang -c %s -o %t -DASM %{check}=ASM
// RUN: not clang -c -x hip %s -o %t -DASM -O0 %{check}=ASM
// RUN: not clang -c %s -o %t -DOBJECT %{check}=OBJECT
// RUN: not clang -c %s -o %t -DREFERENCE -O0 %{check}=REFERENCE
// RUN: not clang -c %s -o %t -DHEAP %{check}=HEAP
// RUN: not clang -c %s -o %t -DLAUNCH %{check}=LAUNCH
// RUN: not clang -c -x hip %s -o %t -DLAUNCH %{check}=LAUNCH
// RUN: not clang -c -fgpu-rdc %s -o %t -DLAUNCH %{check}=LAUNCH

texture<float, 1> reference;

inline __device__ unsigned lane() {
  unsigned result;
  // ASM: errors.cu:[[@LINE+1]]:{{.*}} error: {{.*}}SPIR-V has no inline assembly
  asm("mov.u32 %0, %%laneid;" : "=r"(result));
  return result;
}

__global__ void child() {}

__global__ void parent(float *out, unsigned long long object) {
#if defined(ASM)
  *out = lane();
#elif defined(OBJECT)
  // OBJECT: errors.cu:[[@LINE+1]]:{{.*}} error: {{.*}}textures and surfaces are not supported
  *out = tex2D<float4>(object, 0.5f, 0.5f).x;
#elif defined(REFERENCE)
  // REFERENCE: errors.cu:[[@LINE+1]]:{{.*}} error: {{.*}}textures and surfaces are not supported
  *out = tex1Dfetch(reference, 1);
#elif defined(HEAP)
  // HEAP: errors.cu:[[@LINE+1]]:{{.*}} error: {{.*}}SPIR-V has no heap
  *(void **)out = malloc(4);
#elif defined(LAUNCH)
  // LAUNCH: errors.cu:[[@LINE+1]]:{{.*}} error: {{.*(launch|cudaLaunchDevice)}}
  child<<<1, 1>>>();
#endif
}

// Version 1 of the kernel ABI in docs/cuda.md. Hosts rely on every line of this.
// RUN: %check-spirv %s -O0 -fno-discard-value-names -x cuda > %t
// RUN: FileCheck %s < %t
// RUN: FileCheck %s --check-prefix=TYPES < %t
// RUN: grep -c OpEntryPoint %t | grep -x 6
// RUN: grep -c SubgroupSize %t | grep -x 1
// RUN: %check-spirv %s -O2 -x hip | FileCheck %s

struct Pair {
  char first;
  double second;
};

__device__ int counter;
namespace space {
__constant__ float weights[3];
}
static __device__ int unnamed_by_host;
static __device__ int named_by_host;

__device__ float *shared_memory() {
  extern __shared__ float memory[];
  return memory;
}

// CHECK-DAG: OpEntryPoint Kernel %{{.*}} "plain"
// TYPES-DAG: %[[PAIR:.*]] = OpTypeStruct %uchar %double
// TYPES-DAG: %[[BY_VALUE:.*]] = OpTypePointer Function %[[PAIR]]
// TYPES-DAG: OpDecorate %pair FuncParamAttr ByVal
// TYPES-DAG: OpTypeFunction %void %_ptr_CrossWorkgroup_{{[a-z]+}} %uchar %ushort %double %[[BY_VALUE]]{{$}}
extern "C" __global__ void plain(int *out, bool flag, short number, double real, Pair pair) {
  *out = flag + number + real + pair.second + unnamed_by_host++ + named_by_host;
}

// CHECK-DAG: OpEntryPoint Kernel %{{.*}} "_ZL10has_sharedj"
// TYPES-DAG: OpTypeFunction %void %uint %_ptr_Workgroup_v4uint{{$}}
static __global__ void has_shared(unsigned index) { shared_memory()[index] = 1; }

// CHECK-DAG: OpEntryPoint Kernel %[[VOTES:[^ ]*]] "_Z5votesIiEvPT_"
// CHECK-DAG: OpExecutionMode %[[VOTES]] SubgroupSize 32
template <class T> __global__ void votes(T *out) { *out = __any_sync(~0u, *out); }

// CHECK-DAG: OpEntryPoint Kernel %{{.*}} "__variable_counter"
// CHECK-DAG: OpEntryPoint Kernel %{{.*}} "__variable__ZN5space7weightsE"
// CHECK-DAG: OpEntryPoint Kernel %{{.*}} "__variable__ZL13named_by_host"
// TYPES-DAG: OpTypeFunction %void %_ptr_CrossWorkgroup_uchar %ulong %uint{{$}}
int *host(int *out) {
  has_shared<<<1, 1, 4>>>(0);
  votes<<<1, 32>>>(out);
  return &named_by_host;
}

// Kernels of one name are merged only if C++ says that they are the same.

// RUN: clang -c %s -o %t.a.spv && cp %t.a.spv %t.b.spv
// RUN: not clang %t.a.spv %t.b.spv -o %t.spv 2>&1 | FileCheck %s --implicit-check-not=symbol

template <class T> struct Box {};
template <class T> __global__ void apply(T) {}

// CHECK-DAG: symbol 'plain(Box<int>)' is defined in both {{.*}}b.spv{{$}}
__global__ void plain(Box<int>) {}
// CHECK-DAG: symbol 'own()' is defined in both {{.*}}; each file has its own, but a host finds it by its name, so rename one
static __global__ void own() {}
// CHECK-DAG: symbol 'void space::own<int>(int)' {{.*}} rename one
namespace space {
template <class T> static __global__ void own(T) {}
}
// CHECK-DAG: symbol 'void apply<(anonymous namespace)::Hidden>{{.*}} rename one
namespace {
struct Hidden {};
}

enum L2Norm { Euclid };
template <L2Norm> __global__ void norm() {}

static void launch() {
  own<<<1, 1>>>();
  space::own<<<1, 1>>>(1);
  apply<<<1, 1>>>(Hidden());
  // CHECK-DAG: symbol 'void apply<launch()::{{.*}} rename one
  apply<<<1, 1>>>([] __device__ {});
  apply<<<1, 1>>>(Box<int>());
  norm<Euclid><<<1, 1>>>();
}
void host() { launch(); }

// Structs of each shape reach a kernel by value, as its own copy.
// RUN: clang -O0 -c %s -o %t.O0.spv
// RUN: clang -O2 -c %s -o %t.O2.spv
// RUN: spirv-val %t.O0.spv && spirv-val %t.O2.spv
// RUN: %python %utils/drivers.py pocl %python %S/Inputs/arguments.py %t.O0.spv %t.O2.spv
// RUN: %python %utils/drivers.py intel %python %S/Inputs/arguments.py %t.O0.spv %t.O2.spv

struct Empty {};
struct Scaler {
  __device__ Scaler(const Scaler &other) : factor(other.factor) {}
  __device__ int operator()(int x) { return x * factor++; }
  short factor;
};
struct View {
  const int *items;
  char index;
};

__device__ int table[3] = {5, 6, 7};

extern "C" __global__ void by_value(int *out, Empty, Scaler scale, float4 lanes, char3 bytes,
                                    View view) {
  out += 4 * threadIdx.x;
  out[0] = scale(10) + scale(100);
  out[1] = lanes.w;
  out[2] = bytes.z;
  out[3] = view.items[view.index];
}

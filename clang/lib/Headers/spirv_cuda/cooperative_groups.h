//===- cooperative_groups.h - Blocks and tiles as objects -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// There is no barrier for a whole grid: OpenCL need not run its work-groups at
// the same time.
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_COOPERATIVE_GROUPS_H
#define __SPIRV_CUDA_COOPERATIVE_GROUPS_H

#include "detail/device.h"

namespace cooperative_groups {

struct thread_block {
  static __SPIRV_DEVICE void sync() { __syncthreads(); }
  static __SPIRV_DEVICE dim3 group_index() { return blockIdx; }
  static __SPIRV_DEVICE dim3 thread_index() { return threadIdx; }
  static __SPIRV_DEVICE dim3 group_dim() { return blockDim; }
  static __SPIRV_DEVICE dim3 dim_threads() { return blockDim; }
  static __SPIRV_DEVICE unsigned size() {
    return __spirv_cuda::__threads_in_block();
  }
  static __SPIRV_DEVICE unsigned num_threads() { return size(); }
  static __SPIRV_DEVICE unsigned thread_rank() {
    return __spirv_cuda::__rank_in_block();
  }
};

struct grid_group {
  static __SPIRV_REFUSED("OpenCL has no barrier for a whole grid") void sync();
  static __SPIRV_DEVICE unsigned long long num_blocks() {
    return 1ull * gridDim.x * gridDim.y * gridDim.z;
  }
  static __SPIRV_DEVICE unsigned long long block_rank() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x +
           blockIdx.x;
  }
  static __SPIRV_DEVICE unsigned long long size() {
    return num_blocks() * thread_block::size();
  }
  static __SPIRV_DEVICE unsigned long long num_threads() { return size(); }
  static __SPIRV_DEVICE unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
};

template <unsigned __Size, class __Parent = void> class thread_block_tile {
  static_assert(__Size && 32 % __Size == 0, "a tile must divide a warp");
  unsigned __parent_size, __parent_rank;

public:
  template <class __Group>
  __SPIRV_DEVICE explicit thread_block_tile(const __Group &__parent)
      : __parent_size(__parent.size()), __parent_rank(__parent.thread_rank()) {}
  template <class __Other>
  __SPIRV_DEVICE
  thread_block_tile(const thread_block_tile<__Size, __Other> &__same)
      : __parent_size(__same.meta_group_size() * __Size),
        __parent_rank(__same.meta_group_rank() * __Size) {}

  static __SPIRV_DEVICE void sync() { __syncwarp(); }
  static __SPIRV_DEVICE constexpr unsigned size() { return __Size; }
  static __SPIRV_DEVICE constexpr unsigned num_threads() { return __Size; }
  static __SPIRV_DEVICE unsigned thread_rank() {
    return thread_block::thread_rank() % __Size;
  }
  __SPIRV_DEVICE unsigned meta_group_rank() const {
    return __parent_rank / __Size;
  }
  __SPIRV_DEVICE unsigned meta_group_size() const {
    return (__parent_size + __Size - 1) / __Size;
  }

#define __SPIRV_TILE_SHUFFLE(__kind)                                           \
  template <class __T>                                                         \
  static __SPIRV_DEVICE __T shfl##__kind(__T __v, unsigned __n) {              \
    using namespace __spirv_cuda;                                              \
    return __from_lane(__v, __source##__kind(__n, __Size));                    \
  }
  __SPIRV_TILE_SHUFFLE()
  __SPIRV_TILE_SHUFFLE(_up)
  __SPIRV_TILE_SHUFFLE(_down)
  __SPIRV_TILE_SHUFFLE(_xor)

  static __SPIRV_DEVICE unsigned ballot(int __predicate) {
    return __ballot(__predicate) >> __spirv_cuda::__source(0, __Size) &
           ~0u >> (32 - __Size);
  }
  static __SPIRV_DEVICE int any(int __predicate) {
    return ballot(__predicate) != 0;
  }
  static __SPIRV_DEVICE int all(int __predicate) { return !any(!__predicate); }
};

__SPIRV_DEVICE thread_block this_thread_block() { return {}; }
__SPIRV_DEVICE grid_group this_grid() { return {}; }

template <unsigned __Size, class __Parent>
__SPIRV_DEVICE thread_block_tile<__Size, __Parent>
tiled_partition(const __Parent &__parent) {
  return thread_block_tile<__Size, __Parent>(__parent);
}

template <class __Group> __SPIRV_DEVICE void sync(const __Group &__group) {
  __group.sync();
}

} // namespace cooperative_groups

#endif // __SPIRV_CUDA_COOPERATIVE_GROUPS_H

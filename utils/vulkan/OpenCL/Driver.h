//===- Driver.h -----------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Just enough of an OpenCL driver over the Vulkan host for piglit and pyopencl
// to run our tests. Programs come from clCreateProgramWithIL, and each command
// has finished when its call returns. It is not a conformant implementation.
//
//===----------------------------------------------------------------------===//

#ifndef VULKAN_HOST_OPENCL_DRIVER_H
#define VULKAN_HOST_OPENCL_DRIVER_H

#define CL_TARGET_OPENCL_VERSION 300
#include "../Program.h"
#include <CL/cl_icd.h>
#include <cstring>
#include <memory>

namespace host {

/// Each file of the driver adds its functions to the table.
extern cl_icd_dispatch Functions;
void addMemoryFunctions();
void addKernelFunctions();

/// The loader expects every handle to start with the table.
struct Object {
  const cl_icd_dispatch *Table = &Functions;
  unsigned References = 1;
};

template <typename T> cl_int retain(T *Handle) {
  ++Handle->References;
  return CL_SUCCESS;
}

template <typename T> cl_int release(T *Handle) {
  if (--Handle->References == 0)
    delete Handle;
  return CL_SUCCESS;
}

/// The platform, device, context, queue and events have no state, so one
/// object stands for them all.
template <typename HandleType> HandleType stateless() {
  static Object Only;
  return reinterpret_cast<HandleType>(&Only);
}

/// Opened at its first use.
const Device &device();

/// The end of a clCreate function.
template <typename HandleType>
HandleType created(HandleType Handle, cl_int *Error,
                   cl_int Status = CL_SUCCESS) {
  if (Error)
    *Error = Status;
  return Handle;
}

/// The end of a clEnqueue function.
inline cl_int completed(cl_event *Event) {
  if (Event)
    *Event = stateless<cl_event>();
  return CL_SUCCESS;
}

/// The last three parameters of a clGetInfo function.
struct Answer {
  size_t Capacity;
  void *Value;
  size_t *Size;

  cl_int bytes(const void *Data, size_t Length) const {
    if (Value && Capacity < Length)
      return CL_INVALID_VALUE;
    if (Value)
      std::memcpy(Value, Data, Length);
    if (Size)
      *Size = Length;
    return CL_SUCCESS;
  }
  cl_int text(const std::string &Text) const {
    return bytes(Text.c_str(), Text.size() + 1);
  }
  template <typename T> cl_int value(T Data) const {
    return bytes(static_cast<const void *>(&Data), sizeof(T));
  }
};

} // namespace host

/// A buffer, an image, or an image that is a view of a buffer.
struct _cl_mem : host::Object {
  cl_mem_object_type Type;
  std::shared_ptr<host::Buffer> Memory;
  std::unique_ptr<host::Image> Picture;
};

struct _cl_sampler : host::Object {
  host::Sampler Filter;
};

#endif

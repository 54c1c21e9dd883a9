//===- Memory.cpp ---------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL's buffers, images and samplers.
//
//===----------------------------------------------------------------------===//

#include "Driver.h"

using namespace host;

static cl_mem createBuffer(cl_context, cl_mem_flags Flags, size_t Size,
                           void *Contents, cl_int *Error) {
  if (Flags & CL_MEM_USE_HOST_PTR)
    return created<cl_mem>(nullptr, Error, CL_INVALID_VALUE);
  auto Memory = std::make_shared<Buffer>(device(), Size);
  if (Flags & CL_MEM_COPY_HOST_PTR)
    std::memcpy(Memory->Data.data(), Contents, Size);
  return created(new _cl_mem{{}, CL_MEM_OBJECT_BUFFER, Memory}, Error);
}

static bool holds(cl_mem Handle, size_t Offset, size_t Size) {
  return Handle->Memory && Offset + Size <= Handle->Memory->Data.size();
}

static cl_int readBuffer(cl_command_queue, cl_mem Handle, cl_bool,
                         size_t Offset, size_t Size, void *To, cl_uint,
                         const cl_event *, cl_event *Event) {
  if (!holds(Handle, Offset, Size))
    return CL_INVALID_VALUE;
  std::memcpy(To, Handle->Memory->Data.data() + Offset, Size);
  return completed(Event);
}

static cl_int writeBuffer(cl_command_queue, cl_mem Handle, cl_bool,
                          size_t Offset, size_t Size, const void *From, cl_uint,
                          const cl_event *, cl_event *Event) {
  if (!holds(Handle, Offset, Size))
    return CL_INVALID_VALUE;
  std::memcpy(Handle->Memory->Data.data() + Offset, From, Size);
  return completed(Event);
}

static const ImageFormat *findFormat(cl_image_format Wanted) {
  static const ImageFormat Formats[] = {
      {VK_FORMAT_R32_SFLOAT, 4, CL_R, CL_FLOAT},
      {VK_FORMAT_R32_SINT, 4, CL_R, CL_SIGNED_INT32},
      {VK_FORMAT_R32_UINT, 4, CL_R, CL_UNSIGNED_INT32},
      {VK_FORMAT_R8G8B8A8_UNORM, 4, CL_RGBA, CL_UNORM_INT8},
      {VK_FORMAT_R8G8B8A8_SINT, 4, CL_RGBA, CL_SIGNED_INT8},
      {VK_FORMAT_R8G8B8A8_UINT, 4, CL_RGBA, CL_UNSIGNED_INT8},
      {VK_FORMAT_R32G32B32A32_SFLOAT, 16, CL_RGBA, CL_FLOAT},
      {VK_FORMAT_R32G32B32A32_SINT, 16, CL_RGBA, CL_SIGNED_INT32},
      {VK_FORMAT_R32G32B32A32_UINT, 16, CL_RGBA, CL_UNSIGNED_INT32}};
  for (const ImageFormat &Format : Formats)
    if (Format.ChannelOrder == Wanted.image_channel_order &&
        Format.ChannelType == Wanted.image_channel_data_type)
      return &Format;
  return nullptr;
}

static std::unique_ptr<Image> makeImage(const ImageFormat &Format,
                                        const cl_image_desc &Shape) {
  uint32_t Width = Shape.image_width, Height = Shape.image_height,
           Depth = Shape.image_depth, Layers = Shape.image_array_size;
  auto Make = [&](VkImageViewType Type, VkExtent3D Extent, uint32_t Count) {
    return std::make_unique<Image>(device(), Format, Type, Extent, Count);
  };
  switch (Shape.image_type) {
  case CL_MEM_OBJECT_IMAGE1D_BUFFER:
    return std::make_unique<Image>(device(), Format, *Shape.buffer->Memory,
                                   Width);
  case CL_MEM_OBJECT_IMAGE1D:
    return Make(VK_IMAGE_VIEW_TYPE_1D, {Width, 1, 1}, 1);
  case CL_MEM_OBJECT_IMAGE1D_ARRAY:
    return Make(VK_IMAGE_VIEW_TYPE_1D_ARRAY, {Width, 1, 1}, Layers);
  case CL_MEM_OBJECT_IMAGE2D:
    return Make(VK_IMAGE_VIEW_TYPE_2D, {Width, Height, 1}, 1);
  case CL_MEM_OBJECT_IMAGE2D_ARRAY:
    return Make(VK_IMAGE_VIEW_TYPE_2D_ARRAY, {Width, Height, 1}, Layers);
  default:
    return Make(VK_IMAGE_VIEW_TYPE_3D, {Width, Height, Depth}, 1);
  }
}

static cl_mem createImage(cl_context, cl_mem_flags Flags,
                          const cl_image_format *Wanted,
                          const cl_image_desc *Shape, void *Texels,
                          cl_int *Error) {
  const ImageFormat *Format = findFormat(*Wanted);
  if (!Format)
    return created<cl_mem>(nullptr, Error, CL_IMAGE_FORMAT_NOT_SUPPORTED);
  if (Flags & CL_MEM_USE_HOST_PTR || Shape->image_row_pitch ||
      Shape->image_slice_pitch)
    return created<cl_mem>(nullptr, Error, CL_INVALID_VALUE);
  auto *Handle = new _cl_mem{{},
                             Shape->image_type,
                             Shape->buffer ? Shape->buffer->Memory : nullptr,
                             makeImage(*Format, *Shape)};
  if (Flags & CL_MEM_COPY_HOST_PTR)
    Handle->Picture->write(Texels);
  return created(Handle, Error);
}

/// Only whole images without padding can be copied. A region that is as large
/// as the image is all of it.
static bool isWholeImage(cl_mem Handle, const size_t *Region, size_t RowPitch,
                         size_t SlicePitch) {
  if (Handle->Memory || RowPitch || SlicePitch)
    return false;
  auto [Width, Height, Depth] = Handle->Picture->Extent;
  return Region[0] * Region[1] * Region[2] ==
         size_t(Width) * Height * Depth * Handle->Picture->Layers;
}

static cl_int readImage(cl_command_queue, cl_mem Handle, cl_bool,
                        const size_t *, const size_t *Region, size_t RowPitch,
                        size_t SlicePitch, void *To, cl_uint, const cl_event *,
                        cl_event *Event) {
  if (!isWholeImage(Handle, Region, RowPitch, SlicePitch))
    return CL_INVALID_VALUE;
  Handle->Picture->read(To);
  return completed(Event);
}

static cl_int writeImage(cl_command_queue, cl_mem Handle, cl_bool,
                         const size_t *, const size_t *Region, size_t RowPitch,
                         size_t SlicePitch, const void *From, cl_uint,
                         const cl_event *, cl_event *Event) {
  if (!isWholeImage(Handle, Region, RowPitch, SlicePitch))
    return CL_INVALID_VALUE;
  Handle->Picture->write(From);
  return completed(Event);
}

static cl_int getMemoryInfo(cl_mem Handle, cl_mem_info Name, size_t Capacity,
                            void *Value, size_t *Size) {
  Answer Reply{Capacity, Value, Size};
  if (Name == CL_MEM_TYPE)
    return Reply.value(Handle->Type);
  if (Name == CL_MEM_SIZE && Handle->Memory)
    return Reply.value(Handle->Memory->Data.size());
  return CL_INVALID_VALUE;
}

static cl_int getImageInfo(cl_mem Handle, cl_image_info Name, size_t Capacity,
                           void *Value, size_t *Size) {
  Answer Reply{Capacity, Value, Size};
  const Image &Picture = *Handle->Picture;
  switch (Name) {
  case CL_IMAGE_WIDTH:
    return Reply.value<size_t>(Picture.Extent.width);
  case CL_IMAGE_HEIGHT:
    return Reply.value<size_t>(Picture.Extent.height);
  case CL_IMAGE_DEPTH:
    return Reply.value<size_t>(Picture.Extent.depth);
  case CL_IMAGE_ARRAY_SIZE:
    return Reply.value<size_t>(Picture.Layers);
  }
  return CL_INVALID_VALUE;
}

static cl_sampler createSampler(cl_context, cl_bool IsNormalized,
                                cl_addressing_mode Addressing,
                                cl_filter_mode Filter, cl_int *Error) {
  // The API and the language list the addressing modes in the same order.
  uint32_t Mask = (Addressing - CL_ADDRESS_NONE) * Sampler::AddressClampToEdge;
  Mask |= Filter == CL_FILTER_LINEAR ? Sampler::FilterLinear
                                     : Sampler::FilterNearest;
  Mask |= IsNormalized ? Sampler::NormalizedCoordinates : 0;
  return created(new _cl_sampler{{}, Sampler(device(), Mask)}, Error);
}

void host::addMemoryFunctions() {
  Functions.clCreateBuffer = createBuffer;
  Functions.clEnqueueReadBuffer = readBuffer;
  Functions.clEnqueueWriteBuffer = writeBuffer;
  Functions.clCreateImage = createImage;
  Functions.clEnqueueReadImage = readImage;
  Functions.clEnqueueWriteImage = writeImage;
  Functions.clGetMemObjectInfo = getMemoryInfo;
  Functions.clGetImageInfo = getImageInfo;
  Functions.clRetainMemObject = retain;
  Functions.clReleaseMemObject = release;
  Functions.clCreateSampler = createSampler;
  Functions.clRetainSampler = retain;
  Functions.clReleaseSampler = release;
}

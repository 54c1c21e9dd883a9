//===- Resources.h --------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What a kernel works on: buffers, images and samplers.
//
//===----------------------------------------------------------------------===//

#ifndef VULKAN_HOST_RESOURCES_H
#define VULKAN_HOST_RESOURCES_H

#include "Device.h"
#include <span>

namespace host {

/// Memory that the host has mapped, and that a kernel reaches by its address or
/// through a descriptor.
class Buffer {
public:
  /// The contents start as zeros.
  Buffer(const Device &Dev, size_t Size);
  Buffer(const Device &Dev, std::span<const uint8_t> Contents);

  VkBuffer Handle;
  VkDeviceAddress Address = 0;
  std::span<uint8_t> Data;

private:
  Owner Objects;
};

struct ImageFormat {
  VkFormat Format;
  uint32_t TexelSize;
  /// What get_image_channel_order and get_image_channel_data_type return.
  uint32_t ChannelOrder, ChannelType;
};

class Image {
public:
  Image(const Device &Dev, const ImageFormat &Format, VkImageViewType Type,
        VkExtent3D Extent, uint32_t Layers, VkImageUsageFlags OtherUses = 0);
  /// An image1d_buffer_t: a view of the first texels of a buffer.
  Image(const Device &Dev, const ImageFormat &Format, const Buffer &Texels,
        uint32_t Width);

  /// Copy all texels, tightly packed. These are not for a view of a buffer.
  void write(const void *Texels);
  void read(void *Texels) const;

  const ImageFormat Format;
  const VkExtent3D Extent;
  const uint32_t Layers = 1;
  /// An image has one of these. Its layout is always VK_IMAGE_LAYOUT_GENERAL.
  VkImageView View = VK_NULL_HANDLE;
  VkBufferView BufferView = VK_NULL_HANDLE;

private:
  size_t sizeInBytes() const;
  VkBufferImageCopy wholeImage() const;

  const Device &Dev;
  VkImage Handle = VK_NULL_HANDLE;
  Owner Objects;
};

class Sampler {
public:
  /// The bits of a sampler_t in OpenCL C, and of LiteralSampler's mask.
  enum : uint32_t {
    NormalizedCoordinates = 0x1,
    AddressNone = 0x0,
    AddressClampToEdge = 0x2,
    AddressClamp = 0x4,
    AddressRepeat = 0x6,
    AddressMirroredRepeat = 0x8,
    AddressBits = 0xe,
    FilterNearest = 0x10,
    FilterLinear = 0x20,
  };

  Sampler(const Device &Dev, uint32_t Mask);

  const uint32_t Mask;
  VkSampler Handle;
  /// The same with normalised coordinates, which 3D images and arrays demand.
  VkSampler Normalized;

private:
  Owner Objects;
};

} // namespace host

#endif

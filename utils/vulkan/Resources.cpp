//===- Resources.cpp ------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Makes buffers, images and samplers.
//
//===----------------------------------------------------------------------===//

#include "Resources.h"
#include <algorithm>
#include <cstring>

using namespace host;

Buffer::Buffer(const Device &Dev, size_t Size) : Objects(Dev) {
  VkBufferUsageFlags Addressed =
      Dev.hasAddresses() ? VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT : 0;
  // A kernel may reach a byte through its word.
  Handle =
      Objects.create(vkCreateBuffer, vkDestroyBuffer,
                     {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                      .size = (std::max<size_t>(Size, 1) + 3) / 4 * 4,
                      .usage = Addressed | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                               VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                               VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
                               VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT |
                               VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT |
                               VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                               VK_BUFFER_USAGE_TRANSFER_DST_BIT});
  VkMemoryRequirements Needs;
  vkGetBufferMemoryRequirements(Dev, Handle, &Needs);
  VkDeviceMemory Memory = Objects.adopt(
      Dev.allocate(Needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT |
                              VK_MEMORY_PROPERTY_HOST_COHERENT_BIT),
      vkFreeMemory);
  check(vkBindBufferMemory(Dev, Handle, Memory, 0), "vkBindBufferMemory");

  void *Mapped;
  check(vkMapMemory(Dev, Memory, 0, VK_WHOLE_SIZE, 0, &Mapped), "vkMapMemory");
  Data = {static_cast<uint8_t *>(Mapped), Size};
  std::ranges::fill(Data, 0);
  VkBufferDeviceAddressInfo Info = {
      .sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, .buffer = Handle};
  if (Addressed)
    Address = vkGetBufferDeviceAddress(Dev, &Info);
}

Buffer::Buffer(const Device &Dev, std::span<const uint8_t> Contents)
    : Buffer(Dev, Contents.size()) {
  std::ranges::copy(Contents, Data.begin());
}

static VkImageType imageTypeOf(VkImageViewType Type) {
  if (Type == VK_IMAGE_VIEW_TYPE_1D || Type == VK_IMAGE_VIEW_TYPE_1D_ARRAY)
    return VK_IMAGE_TYPE_1D;
  return Type == VK_IMAGE_VIEW_TYPE_3D ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D;
}

Image::Image(const Device &Dev, const ImageFormat &Format, VkImageViewType Type,
             VkExtent3D Extent, uint32_t Layers, VkImageUsageFlags OtherUses)
    : Format(Format), Extent(Extent), Layers(Layers), Dev(Dev), Objects(Dev) {
  Handle = Objects.create(vkCreateImage, vkDestroyImage,
                          {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                           .imageType = imageTypeOf(Type),
                           .format = Format.Format,
                           .extent = Extent,
                           .mipLevels = 1,
                           .arrayLayers = Layers,
                           .samples = VK_SAMPLE_COUNT_1_BIT,
                           .usage = OtherUses | VK_IMAGE_USAGE_SAMPLED_BIT |
                                    VK_IMAGE_USAGE_STORAGE_BIT |
                                    VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                    VK_IMAGE_USAGE_TRANSFER_DST_BIT});
  VkMemoryRequirements Needs;
  vkGetImageMemoryRequirements(Dev, Handle, &Needs);
  VkDeviceMemory Memory = Objects.adopt(Dev.allocate(Needs, 0), vkFreeMemory);
  check(vkBindImageMemory(Dev, Handle, Memory, 0), "vkBindImageMemory");

  VkImageSubresourceRange Whole = {.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT,
                                   .levelCount = 1,
                                   .layerCount = Layers};
  View = Objects.create(vkCreateImageView, vkDestroyImageView,
                        {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                         .image = Handle,
                         .viewType = Type,
                         .format = Format.Format,
                         .subresourceRange = Whole});
  VkImageMemoryBarrier Transition = {.sType =
                                         VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                     .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                     .image = Handle,
                                     .subresourceRange = Whole};
  Dev.execute([&](VkCommandBuffer Commands) {
    vkCmdPipelineBarrier(Commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, nullptr, 0,
                         nullptr, 1, &Transition);
  });
}

Image::Image(const Device &Dev, const ImageFormat &Format, const Buffer &Texels,
             uint32_t Width)
    : Format(Format), Extent{Width, 1, 1}, Dev(Dev), Objects(Dev) {
  BufferView =
      Objects.create(vkCreateBufferView, vkDestroyBufferView,
                     {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                      .buffer = Texels.Handle,
                      .format = Format.Format,
                      .range = sizeInBytes()});
}

size_t Image::sizeInBytes() const {
  return size_t(Format.TexelSize) * Extent.width * Extent.height *
         Extent.depth * Layers;
}

VkBufferImageCopy Image::wholeImage() const {
  return {.imageSubresource = {.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT,
                               .layerCount = Layers},
          .imageExtent = Extent};
}

void Image::write(const void *Texels) {
  Buffer Staging(Dev, {static_cast<const uint8_t *>(Texels), sizeInBytes()});
  VkBufferImageCopy Region = wholeImage();
  Dev.execute([&](VkCommandBuffer Commands) {
    vkCmdCopyBufferToImage(Commands, Staging.Handle, Handle,
                           VK_IMAGE_LAYOUT_GENERAL, 1, &Region);
  });
}

void Image::read(void *Texels) const {
  Buffer Staging(Dev, sizeInBytes());
  VkBufferImageCopy Region = wholeImage();
  Dev.execute([&](VkCommandBuffer Commands) {
    vkCmdCopyImageToBuffer(Commands, Handle, VK_IMAGE_LAYOUT_GENERAL,
                           Staging.Handle, 1, &Region);
  });
  std::memcpy(Texels, Staging.Data.data(), Staging.Data.size());
}

static VkSamplerAddressMode addressModeOf(uint32_t Mask) {
  switch (Mask & Sampler::AddressBits) {
  case Sampler::AddressClamp:
    return VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER;
  case Sampler::AddressRepeat:
    return VK_SAMPLER_ADDRESS_MODE_REPEAT;
  case Sampler::AddressMirroredRepeat:
    return VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
  default:
    return VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
  }
}

static VkSampler createSampler(Owner &Objects, uint32_t Mask) {
  VkFilter Filter =
      Mask & Sampler::FilterLinear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
  VkSamplerAddressMode Mode = addressModeOf(Mask);
  return Objects.create(
      vkCreateSampler, vkDestroySampler,
      {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
       .magFilter = Filter,
       .minFilter = Filter,
       .addressModeU = Mode,
       .addressModeV = Mode,
       .addressModeW = Mode,
       .borderColor = VK_BORDER_COLOR_FLOAT_TRANSPARENT_BLACK,
       .unnormalizedCoordinates = !(Mask & Sampler::NormalizedCoordinates)});
}

Sampler::Sampler(const Device &Dev, uint32_t Mask) : Mask(Mask), Objects(Dev) {
  Handle = createSampler(Objects, Mask);
  Normalized = createSampler(Objects, Mask | NormalizedCoordinates);
}

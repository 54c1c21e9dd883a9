//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Makes the descriptor sets and the layout of a pipeline.
//
//===----------------------------------------------------------------------===//

#include "Bindings.h"
#include "../vulkan/Failure.h"
#include <fstream>
#include <iomanip>
#include <iterator>

using namespace host;

std::vector<uint8_t> host::readFile(const std::string &Path) {
  std::ifstream File(Path, std::ios::binary);
  if (!File)
    fail("cannot read " + Path);
  return {std::istreambuf_iterator<char>(File), {}};
}

void host::writeFile(const std::string &Path, std::span<const uint8_t> Bytes) {
  std::ofstream File(Path, std::ios::binary);
  if (!File.write(reinterpret_cast<const char *>(Bytes.data()),
                  std::streamsize(Bytes.size())))
    fail("cannot write " + Path);
}

void Bindings::addBuffer(std::istream &Line) {
  uint32_t Index, Binding, Type, Format;
  std::string Path;
  Line >> Index >> Binding >> Type >> Format >> std::quoted(Path);
  const Buffer &Contents = Buffers.emplace_back(Dev, readFile(Path));
  VkBufferView View = VK_NULL_HANDLE;
  if (Format != VK_FORMAT_UNDEFINED)
    View = Objects.create(vkCreateBufferView, vkDestroyBufferView,
                          {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                           .buffer = Contents.Handle,
                           .format = VkFormat(Format),
                           .range = Contents.Data.size()});
  Sets.resize(std::max<size_t>(Sets.size(), Index + 1));
  Sets[Index][Binding].push_back(
      {VkDescriptorType(Type), Path, &Contents, View});
}

void Bindings::addPushed(std::istream &Line) {
  std::string Path;
  Line >> std::quoted(Path);
  Pushed = readFile(Path);
}

void Bindings::addConstant(std::istream &Line) {
  uint32_t Id;
  std::string Path;
  Line >> Id >> std::quoted(Path);
  std::vector<uint8_t> Value = readFile(Path);
  Entries.push_back({Id, uint32_t(Constants.size()), Value.size()});
  Constants.insert(Constants.end(), Value.begin(), Value.end());
  Specialization = {uint32_t(Entries.size()), Entries.data(), Constants.size(),
                    Constants.data()};
}

VkPipelineShaderStageCreateInfo
Bindings::makeStage(const std::string &Path, VkShaderStageFlagBits Stage) {
  std::vector<uint8_t> Code = readFile(Path);
  VkShaderModule Module = Objects.create(
      vkCreateShaderModule, vkDestroyShaderModule,
      {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
       .codeSize = Code.size(),
       .pCode = reinterpret_cast<const uint32_t *>(Code.data())});
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
          .stage = Stage,
          .module = Module,
          .pName = Stage == VK_SHADER_STAGE_VERTEX_BIT ? "vertex" : "main",
          .pSpecializationInfo = &Specialization};
}

/// Adds the set to Handles, from a pool of its own.
VkDescriptorSetLayout Bindings::makeSet(const Set &Given) {
  std::vector<VkDescriptorSetLayoutBinding> Places;
  std::vector<VkDescriptorPoolSize> Sizes;
  for (const auto &[Binding, Array] : Given) {
    Places.push_back(
        {Binding, Array[0].Type, uint32_t(Array.size()), VK_SHADER_STAGE_ALL});
    Sizes.push_back({Array[0].Type, uint32_t(Array.size())});
  }
  VkDescriptorSetLayout Made = Objects.create(
      vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
      {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
       .bindingCount = uint32_t(Places.size()),
       .pBindings = Places.data()});
  VkDescriptorSetAllocateInfo Info = {
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
      .descriptorPool = Objects.create(
          vkCreateDescriptorPool, vkDestroyDescriptorPool,
          {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
           .maxSets = 1,
           .poolSizeCount = uint32_t(Sizes.size()),
           .pPoolSizes = Sizes.data()}),
      .descriptorSetCount = 1,
      .pSetLayouts = &Made};
  check(vkAllocateDescriptorSets(Dev, &Info, &Handles.emplace_back()),
        "vkAllocateDescriptorSets");

  for (const auto &[Binding, Array] : Given) {
    for (uint32_t Element = 0; Element != Array.size(); ++Element) {
      const Descriptor &Each = Array[Element];
      VkDescriptorBufferInfo Range = {Each.Contents->Handle, 0,
                                      Each.Contents->Data.size()};
      VkWriteDescriptorSet Write = {.sType =
                                        VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                    .dstSet = Handles.back(),
                                    .dstBinding = Binding,
                                    .dstArrayElement = Element,
                                    .descriptorCount = 1,
                                    .descriptorType = Each.Type,
                                    .pBufferInfo = &Range,
                                    .pTexelBufferView = &Each.View};
      vkUpdateDescriptorSets(Dev, 1, &Write, 0, nullptr);
    }
  }
  return Made;
}

VkPipelineLayout Bindings::makeLayout() {
  std::vector<VkDescriptorSetLayout> Layouts;
  Layouts.reserve(Sets.size());
  for (const Set &Each : Sets)
    Layouts.push_back(makeSet(Each));
  VkPushConstantRange Range = {VK_SHADER_STAGE_ALL, 0, uint32_t(Pushed.size())};
  return Layout = Objects.create(
             vkCreatePipelineLayout, vkDestroyPipelineLayout,
             {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
              .setLayoutCount = uint32_t(Layouts.size()),
              .pSetLayouts = Layouts.data(),
              .pushConstantRangeCount = !Pushed.empty(),
              .pPushConstantRanges = &Range});
}

void Bindings::bind(VkCommandBuffer Commands, VkPipelineBindPoint Point) const {
  if (!Handles.empty())
    vkCmdBindDescriptorSets(Commands, Point, Layout, 0, Handles.size(),
                            Handles.data(), 0, nullptr);
  if (!Pushed.empty())
    vkCmdPushConstants(Commands, Layout, VK_SHADER_STAGE_ALL, 0, Pushed.size(),
                       Pushed.data());
}

void Bindings::save() const {
  for (const Set &Each : Sets)
    for (const auto &[Binding, Array] : Each)
      for (const Descriptor &Element : Array)
        writeFile(Element.Path, Element.Contents->Data);
}

//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What a shader is given: descriptors, push constants and specialisation
// constants.
//
//===----------------------------------------------------------------------===//

#ifndef SHADER_HOST_BINDINGS_H
#define SHADER_HOST_BINDINGS_H

#include "../vulkan/Resources.h"
#include <iosfwd>
#include <list>
#include <map>
#include <string>

namespace host {

std::vector<uint8_t> readFile(const std::string &Path);
void writeFile(const std::string &Path, std::span<const uint8_t> Bytes);

class Bindings {
public:
  explicit Bindings(const Device &Dev) : Dev(Dev), Objects(Dev) {}

  /// Each reads the rest of one line of the script.
  void addBuffer(std::istream &Line);
  void addPushed(std::istream &Line);
  void addConstant(std::istream &Line);

  VkPipelineShaderStageCreateInfo makeStage(const std::string &Path,
                                            VkShaderStageFlagBits Stage);
  VkPipelineLayout makeLayout();
  void bind(VkCommandBuffer Commands, VkPipelineBindPoint Point) const;
  /// Writes each buffer back to its file.
  void save() const;

private:
  struct Descriptor {
    VkDescriptorType Type;
    std::string Path;
    const Buffer *Contents;
    VkBufferView View;
  };
  /// The elements of each binding's array.
  using Set = std::map<uint32_t, std::vector<Descriptor>>;

  VkDescriptorSetLayout makeSet(const Set &Given);

  const Device &Dev;
  std::list<Buffer> Buffers;
  Owner Objects;
  std::vector<Set> Sets;
  std::vector<uint8_t> Pushed, Constants;
  std::vector<VkSpecializationMapEntry> Entries;
  VkSpecializationInfo Specialization = {};
  std::vector<VkDescriptorSet> Handles;
  VkPipelineLayout Layout = VK_NULL_HANDLE;
};

} // namespace host

#endif // SHADER_HOST_BINDINGS_H

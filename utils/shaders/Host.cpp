//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs shaders for run_shader.py. Its argument is a script with these lines:
//
//   buffer SET BINDING DESCRIPTOR-TYPE FORMAT FILE
//   push FILE
//   constant ID FILE
//   dispatch MODULE GROUPS
//   draw VERTEX-MODULE PIXEL-MODULE SIZE VERTICES PIXELS
//
// A triangle's attributes and the pixels of its square are four floats each.
//
//===----------------------------------------------------------------------===//

#include "../vulkan/Failure.h"
#include "Bindings.h"
#include <fstream>
#include <iomanip>

using namespace host;

static constexpr ImageFormat Float4 = {VK_FORMAT_R32G32B32A32_SFLOAT, 16};

static void dispatch(const Device &Dev, Bindings &Given, std::istream &Line) {
  std::string Module;
  uint32_t Groups;
  Line >> std::quoted(Module) >> Groups;
  VkComputePipelineCreateInfo Info = {
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = Given.makeStage(Module, VK_SHADER_STAGE_COMPUTE_BIT),
      .layout = Given.makeLayout()};
  VkPipeline Pipeline;
  check(vkCreateComputePipelines(Dev, VK_NULL_HANDLE, 1, &Info, nullptr,
                                 &Pipeline),
        "vkCreateComputePipelines");
  Dev.execute([&](VkCommandBuffer Commands) {
    vkCmdBindPipeline(Commands, VK_PIPELINE_BIND_POINT_COMPUTE, Pipeline);
    Given.bind(Commands, VK_PIPELINE_BIND_POINT_COMPUTE);
    vkCmdDispatch(Commands, Groups, 1, 1);
  });
  vkDestroyPipeline(Dev, Pipeline, nullptr);
}

static VkPipeline
makeDrawing(const Device &Dev,
            std::span<const VkPipelineShaderStageCreateInfo> Stages,
            VkPipelineLayout Layout, VkRect2D Area, uint32_t Stride) {
  VkVertexInputBindingDescription Source = {.stride = Stride};
  std::vector<VkVertexInputAttributeDescription> Attributes(Stride /
                                                            Float4.TexelSize);
  for (uint32_t Location = 0; Location != Attributes.size(); ++Location)
    Attributes[Location] = {Location, 0, Float4.Format,
                            Location * Float4.TexelSize};
  VkPipelineVertexInputStateCreateInfo Input = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
      .vertexBindingDescriptionCount = 1,
      .pVertexBindingDescriptions = &Source,
      .vertexAttributeDescriptionCount = uint32_t(Attributes.size()),
      .pVertexAttributeDescriptions = Attributes.data()};
  VkPipelineInputAssemblyStateCreateInfo Assembly = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
      .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
  VkViewport Viewport = {
      0, 0, float(Area.extent.width), float(Area.extent.height), 0, 1};
  VkPipelineViewportStateCreateInfo View = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
      .viewportCount = 1,
      .pViewports = &Viewport,
      .scissorCount = 1,
      .pScissors = &Area};
  VkPipelineRasterizationStateCreateInfo Raster = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
      .lineWidth = 1};
  VkPipelineMultisampleStateCreateInfo Samples = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
      .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
  VkPipelineColorBlendAttachmentState AllLanes = {.colorWriteMask = 0xf};
  VkPipelineColorBlendStateCreateInfo Blend = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
      .attachmentCount = 1,
      .pAttachments = &AllLanes};
  VkPipelineRenderingCreateInfo Target = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
      .colorAttachmentCount = 1,
      .pColorAttachmentFormats = &Float4.Format};
  VkGraphicsPipelineCreateInfo Info = {
      .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
      .pNext = &Target,
      .stageCount = uint32_t(Stages.size()),
      .pStages = Stages.data(),
      .pVertexInputState = &Input,
      .pInputAssemblyState = &Assembly,
      .pViewportState = &View,
      .pRasterizationState = &Raster,
      .pMultisampleState = &Samples,
      .pColorBlendState = &Blend,
      .layout = Layout};
  VkPipeline Pipeline;
  check(vkCreateGraphicsPipelines(Dev, VK_NULL_HANDLE, 1, &Info, nullptr,
                                  &Pipeline),
        "vkCreateGraphicsPipelines");
  return Pipeline;
}

static void draw(const Device &Dev, Bindings &Given, std::istream &Line) {
  std::string Vertex, Pixel, VerticesPath, PixelsPath;
  uint32_t Size;
  Line >> std::quoted(Vertex) >> std::quoted(Pixel) >> Size >>
      std::quoted(VerticesPath) >> std::quoted(PixelsPath);
  Buffer Vertices(Dev, readFile(VerticesPath));
  Image Picture(Dev, Float4, VK_IMAGE_VIEW_TYPE_2D, {Size, Size, 1}, 1,
                VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
  VkRect2D Area = {.extent = {Size, Size}};
  VkPipelineShaderStageCreateInfo Stages[] = {
      Given.makeStage(Vertex, VK_SHADER_STAGE_VERTEX_BIT),
      Given.makeStage(Pixel, VK_SHADER_STAGE_FRAGMENT_BIT)};
  VkPipeline Pipeline = makeDrawing(Dev, Stages, Given.makeLayout(), Area,
                                    Vertices.Data.size() / 3);
  VkRenderingAttachmentInfo Attachment = {
      .sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
      .imageView = Picture.View,
      .imageLayout = VK_IMAGE_LAYOUT_GENERAL,
      .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR};
  VkRenderingInfo Rendering = {.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                               .renderArea = Area,
                               .layerCount = 1,
                               .colorAttachmentCount = 1,
                               .pColorAttachments = &Attachment};
  Dev.execute([&](VkCommandBuffer Commands) {
    VkDeviceSize Offset = 0;
    vkCmdBeginRendering(Commands, &Rendering);
    vkCmdBindPipeline(Commands, VK_PIPELINE_BIND_POINT_GRAPHICS, Pipeline);
    Given.bind(Commands, VK_PIPELINE_BIND_POINT_GRAPHICS);
    vkCmdBindVertexBuffers(Commands, 0, 1, &Vertices.Handle, &Offset);
    vkCmdDraw(Commands, 3, 1, 0, 0);
    vkCmdEndRendering(Commands);
  });
  vkDestroyPipeline(Dev, Pipeline, nullptr);
  std::vector<uint8_t> Pixels(size_t(Size) * Size * Float4.TexelSize);
  Picture.read(Pixels.data());
  writeFile(PixelsPath, Pixels);
}

int main(int Argc, char **Argv) {
  if (Argc != 2)
    fail("usage: shader-host SCRIPT");
  Device Dev(VK_API_VERSION_1_3, nullptr);
  Bindings Given(Dev);
  std::ifstream Script(Argv[1]);
  for (std::string Command; Script >> Command;) {
    if (Command == "buffer")
      Given.addBuffer(Script);
    else if (Command == "push")
      Given.addPushed(Script);
    else if (Command == "constant")
      Given.addConstant(Script);
    else if (Command == "dispatch")
      dispatch(Dev, Given, Script);
    else if (Command == "draw")
      draw(Dev, Given, Script);
    else
      fail("unknown command " + Command);
  }
  Given.save();
}

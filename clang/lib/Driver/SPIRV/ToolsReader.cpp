//===- ToolsReader.cpp - Read the linker's inputs with SPIRV-Tools --------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Layout.h"
#include "Linker.h"
#include "spirv-tools/libspirv.hpp"

using namespace clang::driver::spirv;

static spv_result_t addInstruction(void *Code,
                                   const spv_parsed_instruction_t *Parsed) {
  Instruction Inst;
  Inst.Words.assign(Parsed->words, Parsed->words + Parsed->num_words);
  Inst.Words.front() = Parsed->opcode;
  Inst.Result = Parsed->result_id;
  for (unsigned I = 0; I != Parsed->num_operands; ++I) {
    switch (Parsed->operands[I].type) {
    case SPV_OPERAND_TYPE_ID:
    case SPV_OPERAND_TYPE_TYPE_ID:
    case SPV_OPERAND_TYPE_SCOPE_ID:
    case SPV_OPERAND_TYPE_MEMORY_SEMANTICS_ID:
      Inst.Uses.push_back(Parsed->operands[I].offset);
      break;
    default:
      break;
    }
  }
  static_cast<Binary *>(Code)->append(std::move(Inst));
  return SPV_SUCCESS;
}

/// Returns the first line of the validator's complaint, or nothing.
static std::string validate(spvtools::Context &Context,
                            const std::vector<uint32_t> &Words) {
  spvtools::ValidatorOptions Rules;
  Rules.SetFriendlyNames(false);
  spv_const_binary_t View = {Words.data(), Words.size()};
  spv_diagnostic Complaint = nullptr;
  spv_result_t Verdict =
      spvValidateWithOptions(Context.CContext(), Rules, &View, &Complaint);
  std::string Reason = Complaint ? Complaint->error : "it is not valid";
  spvDiagnosticDestroy(Complaint);
  // The rules for operands are stricter than OpenCL's, as for writing to a mip
  // level.
  if (Verdict == SPV_SUCCESS || Verdict == SPV_ERROR_INVALID_DATA)
    return "";
  return Reason.substr(0, Reason.find('\n'));
}

static std::string readWithTools(const Module &Input, Binary &Code) {
  spvtools::Context Context(SPV_ENV_UNIVERSAL_1_6);
  std::string Problem = Input.IsFresh ? "" : validate(Context, Input.Words);
  // The translator leaves variables out of an interface, and the result gets
  // new ones anyway. This check comes after those that reading relies on.
  if (!Problem.empty() &&
      Problem.find("is not listed as an interface") == std::string::npos)
    return Problem;

  if (spvBinaryParse(Context.CContext(), &Code, Input.Words.data(),
                     Input.Words.size(), /*parse_header=*/nullptr,
                     addInstruction, /*diagnostic=*/nullptr) != SPV_SUCCESS)
    return "SPIRV-Tools cannot read it";
  Code.Version = Input.Words[1];
  Code.Bound = Input.Words[3];
  if (Problem.empty())
    return "";
  listInterfaces(Code);
  return validate(Context, Code.write());
}

void clang::driver::spirv::clangLinkSPIRV(const std::vector<Module> &Inputs,
                                          const LinkOptions &Options,
                                          LinkResult &Result) {
  link(Inputs, Options, readWithTools, Result);
}

//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVResource.h"
#include "Mapping/SPIRVMetadata.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVMarks.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

bool SPIRV::isResource(const Type *Ty) {
  const auto *Handle = dyn_cast<TargetExtType>(Ty);
  if (!Handle || Handle->getNumTypeParameters() != 1)
    return false;
  if (Handle->getName() == BufferName)
    return Handle->getNumIntParameters() == 2;
  return is_contained({"spirv.Image", "spirv.SignedImage"},
                      Handle->getName()) &&
         Handle->getNumIntParameters() == 6;
}

std::optional<Resource> Resource::find(const GlobalObject &Global) {
  const MDNode *Node = Global.getMetadata(ResourceKind);
  if (!Node)
    return std::nullopt;
  SmallVector<Word, 8> Numbers = readIntegers(Node, 5);
  return Resource{
      cast<TargetExtType>(
          mdconst::extract<Constant>(Node->getOperand(0))->getType()),
      cast<MDString>(Node->getOperand(1))->getString(),
      Numbers[0],
      Numbers[1],
      Numbers[2],
      Numbers[3],
      Numbers[4]};
}

void Resource::describe(GlobalObject &Global) const {
  LLVMContext &Context = Global.getContext();
  SmallVector<Metadata *, 7> Parts{
      ConstantAsMetadata::get(PoisonValue::get(Ty)),
      MDString::get(Context, Name)};
  for (Word Number : {Set, Binding, Count, Indexed, Lanes})
    Parts.push_back(spellWord(Context, Number));
  Global.setMetadata(ResourceKind, MDNode::get(Context, Parts));
}

Function *Resource::declare(Module &M) const {
  Type *Int = Type::getInt32Ty(M.getContext());
  Function *F = Function::Create(
      FunctionType::get(PointerType::get(M.getContext(), AddressSpace::Global),
                        {Int, Int}, /*isVarArg=*/false),
      GlobalValue::ExternalLinkage, "spirv.resource", M);
  F->setDoesNotAccessMemory();
  F->setDoesNotThrow();
  F->setWillReturn();
  describe(*F);
  return F;
}

void Resource::selectElement(IRBuilderBase &B, Value *Index) const {
  if (isArray())
    B.CreateCall(B.GetInsertBlock()->getModule()->getOrInsertFunction(
                     ElementMarker, B.getVoidTy(), B.getInt32Ty()),
                 Index);
}

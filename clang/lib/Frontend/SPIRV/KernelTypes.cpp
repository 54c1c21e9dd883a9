//===- KernelTypes.cpp - The type of a CUDA kernel ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "KernelTypes.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclGroup.h"
#include "clang/Basic/ParsedAttrInfo.h"
#include "clang/Frontend/MultiplexConsumer.h"

using namespace clang;

static void setConvention(FunctionDecl &Function, CallingConv Convention) {
  const auto *Old = Function.getType()->castAs<FunctionType>();
  const FunctionType *New = Function.getASTContext().adjustFunctionType(
      Old, Old->getExtInfo().withCallingConv(Convention));
  Function.setType(QualType(New, 0));
}

static void setConvention(ArrayRef<FunctionDecl *> Kernels,
                          CallingConv Convention) {
  for (FunctionDecl *Kernel : Kernels)
    for (FunctionDecl *Declaration : Kernel->redecls())
      setConvention(*Declaration, Convention);
}

namespace {

struct PlainTypeAttribute final : ParsedAttrInfo {
  PlainTypeAttribute() {
    static constexpr Spelling Name = {AttributeCommonInfo::AS_GNU,
                                      "spirv_plain_type"};
    Spellings = Name;
  }

  AttrHandling handleDeclAttribute(Sema &, Decl *D,
                                   const ParsedAttr &) const override {
    if (auto *Function = dyn_cast<FunctionDecl>(D))
      setConvention(*Function, CC_SpirFunction);
    return AttributeApplied;
  }
};

/// Code is generated for a kernel when it is defined, or else at the end.
class KernelConsumer final : public MultiplexConsumer {
public:
  using MultiplexConsumer::MultiplexConsumer;

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    size_t Known = Kernels.size();
    for (Decl *D : Group)
      findKernels(D);
    SmallVector<FunctionDecl *> New(llvm::drop_begin(Kernels, Known));
    setConvention(New, CC_DeviceKernel);
    bool Continues = MultiplexConsumer::HandleTopLevelDecl(Group);
    setConvention(New, CC_SpirFunction);
    return Continues;
  }

  void HandleInlineFunctionDefinition(FunctionDecl *D) override {
    findKernels(D);
    MultiplexConsumer::HandleInlineFunctionDefinition(D);
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    setConvention(Kernels, CC_DeviceKernel);
    MultiplexConsumer::HandleTranslationUnit(Context);
  }

private:
  void findKernels(Decl *D) {
    if (isa<NamespaceDecl, LinkageSpecDecl>(D))
      for (Decl *Member : cast<DeclContext>(D)->decls())
        findKernels(Member);
    else if (isa<FunctionDecl>(D) && D->hasAttr<CUDAGlobalAttr>())
      Kernels.push_back(cast<FunctionDecl>(D));
  }

  SmallVector<FunctionDecl *> Kernels;
};

} // namespace

static ParsedAttrInfoRegistry::Add<PlainTypeAttribute>
    Registration("spirv_plain_type", "Gives a kernel an ordinary type");

std::unique_ptr<ASTConsumer>
clang::withKernelConventions(std::unique_ptr<ASTConsumer> Inner) {
  return std::make_unique<KernelConsumer>(std::move(Inner));
}

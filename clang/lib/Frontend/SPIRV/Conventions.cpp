//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Conventions.h"
#include "KernelTypes.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/MultiplexConsumer.h"

using namespace clang;

namespace {

/// In C, a plain inline function may be called in another file instead. Kernels
/// are written as if it could not, so each file keeps its own copy.
struct InlineConsumer final : MultiplexConsumer {
  using MultiplexConsumer::MultiplexConsumer;

  void HandleTranslationUnit(ASTContext &Context) override {
    for (Decl *D : Context.getTranslationUnitDecl()->decls()) {
      auto *Function = dyn_cast<FunctionDecl>(D);
      if (!Function || !Function->doesThisDeclarationHaveABody() ||
          Context.GetGVALinkageForFunction(Function) != GVA_AvailableExternally)
        continue;
      for (FunctionDecl *Declaration : Function->redecls()) {
        Declaration->addAttr(InternalLinkageAttr::CreateImplicit(Context));
        Declaration->invalidateCachedLinkage();
      }
    }
    MultiplexConsumer::HandleTranslationUnit(Context);
  }
};

struct InlineAction final : WrapperFrontendAction {
  using WrapperFrontendAction::WrapperFrontendAction;

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override {
    auto Inner = WrapperFrontendAction::CreateASTConsumer(Compiler, File);
    return Inner ? std::make_unique<InlineConsumer>(std::move(Inner)) : nullptr;
  }
};

} // namespace

std::unique_ptr<FrontendAction>
clang::withSPIRVConventions(CompilerInstance &Compiler,
                            std::unique_ptr<FrontendAction> Action) {
  llvm::Triple Target(Compiler.getTargetOpts().Triple);
  if (!Action || !Target.isSPIRV())
    return Action;

  // Vulkan refuses much that is valid OpenCL, and the backend should say where.
  CodeGenOptions &Generation = Compiler.getCodeGenOpts();
  if (Target.isVulkanOS() &&
      Generation.getDebugInfo() == llvm::codegenoptions::NoDebugInfo)
    Generation.setDebugInfo(llvm::codegenoptions::LocTrackingOnly);

  const LangOptions &Language = Compiler.getLangOpts();
  if (Language.CUDAIsDevice)
    return withKernelConventions(std::move(Action));
  if (Language.OpenCL && !Language.CPlusPlus)
    return std::make_unique<InlineAction>(std::move(Action));
  return Action;
}

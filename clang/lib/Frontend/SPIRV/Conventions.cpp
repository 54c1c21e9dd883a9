//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Conventions.h"
#include "../../Basic/Targets/SPIRV.h"
#include "FeatureHints.h"
#include "HandleBits.h"
#include "HeaderCache.h"
#include "KernelBodies.h"
#include "KernelTypes.h"
#include "NullHandles.h"
#include "Optimizer.h"
#include "PrecompiledHeaders.h"
#include "WeakSymbols.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/Passes/PassBuilder.h"

using namespace clang;

namespace {

/// In C, a plain inline function may be called in another file instead. Kernels
/// are written as if it could not, so each file keeps its own copy.
struct InlineConsumer final : MultiplexConsumer {
  using MultiplexConsumer::MultiplexConsumer;

  void HandleTranslationUnit(ASTContext &Context) override {
    for (Decl *D : Context.getTranslationUnitDecl()->noload_decls()) {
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

using ConsumerPtr = std::unique_ptr<ASTConsumer>;

/// Puts a consumer of its own in front of another action's.
class InterceptAction final : public WrapperFrontendAction {
public:
  InterceptAction(std::unique_ptr<FrontendAction> Action,
                  ConsumerPtr (*Wrap)(ConsumerPtr))
      : WrapperFrontendAction(std::move(Action)), Wrap(Wrap) {}

  ConsumerPtr CreateASTConsumer(CompilerInstance &Compiler,
                                StringRef File) override {
    auto Inner = WrapperFrontendAction::CreateASTConsumer(Compiler, File);
    return Inner ? Wrap(std::move(Inner)) : nullptr;
  }

private:
  ConsumerPtr (*Wrap)(ConsumerPtr);
};

/// Makes a pass of a function that changes the module.
template <auto Run> struct FirstPass : llvm::PassInfoMixin<FirstPass<Run>> {
  static llvm::PreservedAnalyses run(llvm::Module &M,
                                     llvm::ModuleAnalysisManager &) {
    Run(M);
    return llvm::PreservedAnalyses::none();
  }
};

} // namespace

template <auto Run> static void runBeforeOptimizer(CodeGenOptions &Generation) {
  Generation.PassBuilderCallbacks.emplace_back([](llvm::PassBuilder &Builder) {
    Builder.registerPipelineStartEPCallback(
        [](llvm::ModulePassManager &Passes, llvm::OptimizationLevel) {
          Passes.addPass(FirstPass<Run>());
        });
  });
}

static ConsumerPtr withOwnInlineFunctions(ConsumerPtr Inner) {
  return std::make_unique<InlineConsumer>(std::move(Inner));
}

std::unique_ptr<FrontendAction>
clang::withSPIRVConventions(CompilerInstance &Compiler,
                            std::unique_ptr<FrontendAction> Action,
                            HeaderCache *Headers) {
  llvm::Triple Target(Compiler.getTargetOpts().Triple);
  // Vulkan refuses much that is valid source, and the backend should say where.
  CodeGenOptions &Generation = Compiler.getCodeGenOpts();
  if (Target.isVulkanOS() &&
      (!Target.isShaderStageEnvironment() ||
       Compiler.getFrontendOpts().ProgramAction == frontend::EmitObj) &&
      Generation.getDebugInfo() == llvm::codegenoptions::NoDebugInfo)
    Generation.setDebugInfo(llvm::codegenoptions::LocTrackingOnly);
  if (!Action || !targets::SPIRVComputeTargetInfo::describes(Target))
    return Action;

  const LangOptions &Language = Compiler.getLangOpts();
  if (Headers ? usePrecompiledHeaders(Compiler, *Headers)
              : Language.CUDAIsDevice &&
                    usePrecompiledHeaders(Compiler, *openHeaderCacheOnDisk()))
    Action = std::make_unique<InterceptAction>(std::move(Action),
                                               withPrecompiledHeaders);

  // A module for Vulkan has no exports.
  if (!Target.isVulkanOS()) {
    runBeforeOptimizer<markWeakSymbols>(Generation);
    if (Language.OpenCL)
      runBeforeOptimizer<shareKernelBodies>(Generation);
  }

  if (Language.OpenCL && Target.isVulkanOS() && Target.isArch32Bit())
    addFeatureHints(Compiler);
  if (Language.OpenCL) {
    runBeforeOptimizer<passHandleBitsThroughMemory>(Generation);
    Action =
        std::make_unique<InterceptAction>(std::move(Action), withNullHandles);
  }
  if (Language.CUDAIsDevice)
    return std::make_unique<InterceptAction>(std::move(Action),
                                             withKernelConventions);
  if (Language.OpenCL && !Language.CPlusPlus) {
    // The layers of a C++ library need all of LLVM's pipeline.
    useShortPipeline(Compiler);
    return std::make_unique<InterceptAction>(std::move(Action),
                                             withOwnInlineFunctions);
  }
  return Action;
}

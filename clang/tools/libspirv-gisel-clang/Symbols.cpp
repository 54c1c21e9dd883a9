//===- Symbols.cpp - From a name in the source to its symbol --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Symbols.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/Expr.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/GlobalValue.h"

using namespace clang;

static std::string getUserName(size_t Index) {
  return "__spirv_gisel_symbol_" + llvm::utostr(Index);
}

std::string llvm::libspirv::writeSymbolUses(ArrayRef<StringRef> Names) {
  std::string Text;
  for (size_t I = 0; I != Names.size(); ++I)
    Text += "\n\ninline void " + getUserName(I) +
            "() { (void)&(\n#line 1 \"--symbol\"\n" +
            Names[I].ltrim(" &").str() + "\n); }\n";
  return Text;
}

static const Decl *lookUp(ASTContext &Context, StringRef Name) {
  auto Found =
      Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(Name));
  return Found.isSingleResult() ? Found.front() : nullptr;
}

/// What a function of writeSymbolUses takes the address of.
static const Decl *getUsed(const Decl *User) {
  const Stmt *Inner = User ? User->getBody() : nullptr;
  while (isa_and_nonnull<CompoundStmt, CastExpr, ParenExpr, UnaryOperator>(
             Inner) &&
         !Inner->children().empty())
    Inner = *Inner->child_begin();
  const auto *Reference = dyn_cast_or_null<DeclRefExpr>(Inner);
  return Reference ? Reference->getDecl() : nullptr;
}

/// Returns nothing unless \p Named is something that a host can ask for.
static GlobalDecl getDefinition(const Decl *Named) {
  if (const auto *Function = dyn_cast_or_null<FunctionDecl>(Named))
    if (Function->isDefined() && (Function->hasAttr<CUDAGlobalAttr>() ||
                                  Function->hasAttr<DeviceKernelAttr>()))
      return {Function, KernelReferenceKind::Kernel};
  if (const auto *Variable = dyn_cast_or_null<VarDecl>(Named))
    if (Variable->getDefinition() && !Variable->hasAttr<CUDASharedAttr>() &&
        (Variable->hasAttr<CUDADeviceAttr>() ||
         Variable->hasAttr<CUDAConstantAttr>()))
      return Variable;
  return {};
}

namespace {

struct SymbolFinder final : ASTConsumer {
  SymbolFinder(ArrayRef<StringRef> Names, CodeGenerator &Generator,
               llvm::StringMap<std::string> &Symbols)
      : Names(Names), Generator(Generator), Symbols(Symbols) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    DiagnosticsEngine &Diags = Context.getDiagnostics();
    if (Diags.hasErrorOccurred())
      return;
    for (auto [Index, Name] : llvm::enumerate(Names)) {
      // The kernels of OpenCL have plain names, and no address.
      GlobalDecl Found =
          getDefinition(Context.getLangOpts().CUDA
                            ? getUsed(lookUp(Context, getUserName(Index)))
                            : lookUp(Context, Name));
      if (Found.getDecl())
        Symbols[Name] = llvm::GlobalValue::dropLLVMManglingEscape(
            Generator.GetMangledName(Found));
      else
        Diags.Report(Diags.getCustomDiagID(
            DiagnosticsEngine::Error,
            "the source defines no kernel or device variable '%0'"))
            << Name;
    }
  }

  ArrayRef<StringRef> Names;
  CodeGenerator &Generator;
  llvm::StringMap<std::string> &Symbols;
};

} // namespace

std::unique_ptr<ASTConsumer>
llvm::libspirv::createSymbolFinder(ArrayRef<StringRef> Names,
                                   CodeGenerator &Generator,
                                   StringMap<std::string> &Symbols) {
  return std::make_unique<SymbolFinder>(Names, Generator, Symbols);
}

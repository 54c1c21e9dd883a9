//===- NullHandles.cpp - The null queue and the null event ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NullHandles.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Frontend/MultiplexConsumer.h"

using namespace clang;

/// CLK_NULL_QUEUE in a comparison, or CLK_NULL_EVENT.
static bool isNullHandle(const Expr &E, const ASTContext &Context) {
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(&E))
    return Cast->getCastKind() == CK_NullToPointer && E.getType()->isQueueT();
  const auto *Bits = dyn_cast<AsTypeExpr>(&E);
  if (!Bits || !E.getType()->isClkEventT() || E.isValueDependent())
    return false;
  auto Value = Bits->getSrcExpr()->getIntegerConstantExpr(Context);
  return Value && Value->isAllOnes();
}

/// Sema gives up on "event_t e[2] = {0, 0}", but reports nothing.
static void refuse(const RecoveryExpr &E, DiagnosticsEngine &Diags) {
  if (!Diags.hasErrorOccurred())
    Diags.Report(E.getBeginLoc(),
                 Diags.getCustomDiagID(DiagnosticsEngine::Error,
                                       "Clang cannot compile this initialiser; "
                                       "to clear events, write '= {}'"));
}

static void rewriteBody(Stmt *Body, ASTContext &Context) {
  for (SmallVector<Stmt *> Pending = {Body}; !Pending.empty();) {
    Stmt *Parent = Pending.pop_back_val();
    if (auto *Block = dyn_cast<BlockExpr>(Parent))
      Pending.push_back(Block->getBody());
    else if (auto *Failed = dyn_cast<RecoveryExpr>(Parent))
      refuse(*Failed, Context.getDiagnostics());
    for (Stmt *&Child : Parent->children()) {
      if (auto *E = dyn_cast_or_null<Expr>(Child);
          E && isNullHandle(*E, Context))
        Child = new (Context) ImplicitValueInitExpr(E->getType());
      else if (Child)
        Pending.push_back(Child);
    }
  }
}

// A template is left alone. Each instance comes by as a declaration of its own.
static void rewrite(Decl *D) {
  if (D->isTemplated())
    return;
  if (auto *Function = dyn_cast<FunctionDecl>(D)) {
    if (Function->doesThisDeclarationHaveABody() && Function->getBody())
      rewriteBody(Function->getBody(), D->getASTContext());
  } else if (auto *Scope = dyn_cast<DeclContext>(D)) {
    for (Decl *Member : Scope->decls())
      rewrite(Member);
  }
}

namespace {

struct NullHandleConsumer final : MultiplexConsumer {
  using MultiplexConsumer::MultiplexConsumer;

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *D : Group)
      rewrite(D);
    return MultiplexConsumer::HandleTopLevelDecl(Group);
  }
};

} // namespace

std::unique_ptr<ASTConsumer>
clang::withNullHandles(std::unique_ptr<ASTConsumer> Inner) {
  return std::make_unique<NullHandleConsumer>(std::move(Inner));
}

//===- HostCalls.cpp - Host functions in device code ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// nvcc lets a __host__ __device__ function name a host function, as long as the
// device never gets to the call, and Thrust relies on that. Clang notes an
// error for later, which this takes back. A call that does remain is an
// undefined symbol when the device code is linked. Our clang has this built in,
// as the plugin spirv-host-calls.
//
//===----------------------------------------------------------------------===//

#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"

using namespace clang;

namespace {
struct Forgiver final : SemaConsumer {
  Sema *Checker = nullptr;

  void InitializeSema(Sema &Given) override { Checker = &Given; }
  void HandleInlineFunctionDefinition(FunctionDecl *) override { forgive(); }
  /// These come from a precompiled header, some before there is a Sema.
  void HandleInterestingDecl(DeclGroupRef) override {}
  /// This sees each instance of a template too.
  bool HandleTopLevelDecl(DeclGroupRef) override {
    forgive();
    return true;
  }

  void forgive() {
    for (auto &[Caller, Pending] : Checker->DeviceDeferredDiags) {
      // The notes of an error follow it.
      bool IsForgiven = false;
      llvm::erase_if(Pending, [&](const PartialDiagnosticAt &Entry) {
        unsigned ID = Entry.second.getDiagID();
        return IsForgiven = ID == diag::err_ref_bad_target ||
                            (IsForgiven && ID == diag::note_previous_decl);
      });
    }
    // An empty entry would be looked at again after every declaration.
    for (auto Entry = Checker->DeviceDeferredDiags.begin();
         Entry != Checker->DeviceDeferredDiags.end(); ++Entry)
      if (Entry->second.empty())
        Checker->DeviceDeferredDiags.erase(Entry);
  }
};

struct HostCallsAction final : PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<Forgiver>();
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
};
} // namespace

static FrontendPluginRegistry::Add<HostCallsAction>
    Registration("spirv-host-calls", "Allows host calls that never happen");

//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Removes from the input whatever a later pass would take for one of
/// SPIRVMarks.h. Linear in the number of symbols.
///
//===----------------------------------------------------------------------===//

#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVMarks.h"
#include "Target/SPIRVPasses.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

void SPIRV::clearMarks(Module &M, const Environment &Env) {
  for (StringRef Name : ModuleMarks)
    if (NamedMDNode *Node = M.getNamedMetadata(Name))
      M.eraseNamedMetadata(Node);
  for (GlobalObject &Global : M.global_objects())
    if (Global.hasMetadata())
      for (StringRef Kind : GlobalMarks)
        Global.setMetadata(Kind, nullptr);
  for (Function &F : M)
    for (StringRef Kind : {ConvergentAttribute, LinkedAttribute})
      F.removeFnAttr(Kind);

  for (GlobalValue &Global : M.global_values()) {
    if (!Global.getName().starts_with(OwnPrefix))
      continue;
    // In a kernel's module the backend looks only for the marker, and imports
    // such as spirv.llvm_a_b keep their names.
    if (Global.hasLocalLinkage())
      Global.setName("_" + Global.getName());
    else if (Env.IsShader || Global.getName() == SwitchMarker)
      reportError(Global, "the name '" + Global.getName() +
                              "' is reserved for the backend");
  }
}

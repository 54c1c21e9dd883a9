//===- WeakSymbols.cpp - Tell the linker what is weak ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "WeakSymbols.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;

void clang::markWeakSymbols(Module &M) {
  constexpr unsigned UniformConstant = 2;
  Type *Byte = Type::getInt8Ty(M.getContext());
  for (GlobalValue *Global : to_vector(make_pointer_range(M.global_values()))) {
    StringRef Name = GlobalValue::dropLLVMManglingEscape(Global->getName());
    std::string Marker = (Name + ".weak").str();
    if (Global->hasWeakAnyLinkage() && !Name.ends_with(".weak") &&
        !M.getNamedValue(Marker))
      new GlobalVariable(M, Byte, /*isConstant=*/true,
                         GlobalValue::WeakAnyLinkage,
                         Constant::getNullValue(Byte), Marker, nullptr,
                         GlobalValue::NotThreadLocal, UniformConstant);
  }
}

//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVFunctionInfo.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/CodeGen/MIRParser/MIParser.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;
using RegisterType = yaml::SPIRVFunctionInfo::RegisterType;

LLVM_YAML_IS_SEQUENCE_VECTOR(RegisterType)

template <> struct yaml::MappingTraits<RegisterType> {
  static void mapping(IO &YamlIO, RegisterType &Entry) {
    YamlIO.mapRequired("id", Entry.ID);
    YamlIO.mapRequired("type", Entry.Name);
  }
  static const bool flow = true; // NOLINT(readability-identifier-naming)
};

/// IR syntax, in which a typed pointer is "float addrspace(1)*".
static void printType(raw_ostream &OS, Type *Ty) {
  auto *Pointer = dyn_cast<TypedPointerType>(Ty);
  if (!Pointer)
    return Ty->print(OS, /*IsForDebug=*/false, /*NoDetails=*/true);
  printType(OS, Pointer->getElementType());
  OS << " addrspace(" << Pointer->getAddressSpace() << ")*";
}

static Type *readType(StringRef Text, PerFunctionMIParsingState &State,
                      SMDiagnostic &Error) {
  // LLVM's parser refuses this, which is what a call without a result has.
  if (Text == "void")
    return Type::getVoidTy(State.MF.getFunction().getContext());
  auto [Pointee, Space] = Text.rsplit(" addrspace(");
  unsigned AddrSpace;
  if (!Space.consume_back(")*") || Space.getAsInteger(10, AddrSpace))
    return parseType(Text.str(), Error, *State.MF.getFunction().getParent(),
                     &State.IRSlots);
  Type *Ty = readType(Pointee, State, Error);
  return Ty ? SPIRV::getPointerTo(Ty, AddrSpace) : nullptr;
}

yaml::SPIRVFunctionInfo::SPIRVFunctionInfo(const llvm::MachineFunction &MF) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  for (unsigned Index : seq(MRI.getNumVirtRegs())) {
    Register Reg = Register::index2VirtReg(Index);
    Type *Ty = MF.getInfo<llvm::SPIRVFunctionInfo>()->getType(Reg);
    if (!Ty || MRI.def_empty(Reg))
      continue;
    raw_string_ostream OS(
        Types.emplace_back(RegisterType{Index, {}}).Name.Value);
    printType(OS, Ty);
  }
}

void yaml::SPIRVFunctionInfo::mappingImpl(IO &YamlIO) {
  YamlIO.mapOptional("types", Types);
}

bool yaml::SPIRVFunctionInfo::apply(PerFunctionMIParsingState &State,
                                    SMDiagnostic &Error, SMRange &Where) const {
  for (const RegisterType &Entry : Types) {
    Where = Entry.Name.SourceRange;
    Type *Ty = readType(Entry.Name.Value, State, Error);
    if (!Ty)
      return true;
    State.MF.getInfo<llvm::SPIRVFunctionInfo>()->setType(
        State.getVRegInfo(Entry.ID.Value).VReg, Ty);
  }
  return false;
}

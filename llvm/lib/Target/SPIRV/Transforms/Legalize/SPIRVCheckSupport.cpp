//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Refuses what SPIR-V cannot express, while the IR still tells what and where
/// it is. The passes that follow assume that none of it is left. One scan.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVMetadata.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Utils/SPIRVByValue.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::SPIRV;

// Multiplying wide integers and shuffling long vectors take quadratic time.
static constexpr unsigned MaxIntegerBits = 4096;
static constexpr unsigned MaxLanes = 4096;
static constexpr unsigned MaxVectorBits = MaxLanes * 64;
// Mapping a type to SPIR-V can add levels.
static constexpr unsigned MaxNesting = Limit::Nesting - 5;

static std::string needs(Extension Wanted, const Environment &Env) {
  if (Env.IsShader)
    return "is not available on Vulkan";
  return ("needs --spirv-ext=+" + getExtensionNames()[to_underlying(Wanted)])
      .str();
}

namespace {

/// Each check returns false, and leaves the cause, if it refuses.
class Checker {
public:
  explicit Checker(const Environment &Env) : Env(Env) {}

  bool check(const Instruction &I);
  bool check(const Function &F);
  bool check(const GlobalVariable &Variable);

  std::string Cause;

private:
  bool refuse(const Twine &Why) {
    Cause = Why.str();
    return false;
  }
  bool check(const Argument &Parameter);
  bool check(Type *Ty, unsigned Depth = 0);
  bool check(const Constant *Value, unsigned Depth = 0);
  bool checkAggregate(Type *Ty, unsigned Depth);
  bool checkWrite(const Value *Address);
  bool checkAtomic(const Instruction &I, Align Alignment);
  bool checkCall(const CallInst &Call);
  bool checkOperation(const Instruction &I);

  const Environment &Env;
  /// The levels of nesting in each aggregate type that has passed.
  SmallDenseMap<Type *, unsigned> Heights;
  /// The handle types and the constants that have passed.
  SmallPtrSet<const void *, 16> Passed;
};

} // namespace

bool Checker::checkAggregate(Type *Ty, unsigned Depth) {
  unsigned Height = Heights.lookup(Ty);
  if (Depth + std::max(Height, 1U) > MaxNesting)
    return refuse("a type is nested deeper than the limit of " +
                  Twine(MaxNesting));
  if (Height)
    return true;
  for (Type *Part : Ty->subtypes()) {
    if (!check(Part, Depth + 1))
      return false;
    Height = std::max(Height, Heights.lookup(Part));
  }
  Heights[Ty] = Height + 1;
  return true;
}

bool Checker::check(Type *Ty, unsigned Depth) {
  switch (Ty->getTypeID()) {
  case Type::VoidTyID:
  case Type::HalfTyID:
  case Type::BFloatTyID:
  case Type::FloatTyID:
  case Type::DoubleTyID:
    return true;
  case Type::IntegerTyID:
    return Ty->getIntegerBitWidth() <= MaxIntegerBits ||
           refuse(formatv("the type {0} is wider than the limit of {1} bits",
                          *Ty, MaxIntegerBits));
  case Type::PointerTyID:
    if ((Ty->getPointerAddressSpace() == AddressSpace::Code && !Env.IsShader) ||
        (Ty->getPointerAddressSpace() == AddressSpace::Output && Env.IsHLSL))
      return true;
    return Ty->getPointerAddressSpace() <= AddressSpace::Last ||
           refuse("SPIR-V has no address space " +
                  Twine(Ty->getPointerAddressSpace()));
  case Type::FixedVectorTyID:
    if (getNumParts(Ty) > MaxLanes)
      return refuse(formatv(
          "the type {0} is longer than the limit of {1} lanes", *Ty, MaxLanes));
    if (getNumParts(Ty) * Ty->getScalarSizeInBits() > MaxVectorBits)
      return refuse(formatv("the type {0} is larger than the limit of {1} bits",
                            *Ty, MaxVectorBits));
    return check(getPart(Ty, 0));
  case Type::ArrayTyID:
  case Type::StructTyID:
    return checkAggregate(Ty, Depth);
  case Type::TargetExtTyID:
    if (!Passed.insert(Ty).second ||
        getHandleDeclaration(*cast<TargetExtType>(Ty)))
      return true;
    [[fallthrough]];
  default:
    return refuse(formatv("SPIR-V has no type {0}", *Ty));
  }
}

bool Checker::check(const Constant *Value, unsigned Depth) {
  if (!check(Value->getType()))
    return false;
  if (isa<ConstantData, GlobalValue>(Value) || !Passed.insert(Value).second)
    return true;
  if (!isa<ConstantAggregate, ConstantExpr>(Value))
    return refuse(formatv("SPIR-V cannot express the constant {0}", *Value));
  if (Depth == 2 * MaxNesting)
    return refuse("a constant is nested deeper than the limit of " +
                  Twine(Depth));
  return all_of(Value->operand_values(), [&](const llvm::Value *Operand) {
    return check(cast<Constant>(Operand), Depth + 1);
  });
}

bool Checker::checkWrite(const Value *Address) {
  unsigned AddrSpace = Address->getType()->getPointerAddressSpace();
  return (AddrSpace != AddressSpace::Constant &&
          AddrSpace != AddressSpace::Input &&
          AddrSpace != AddressSpace::Code) ||
         refuse("constant memory cannot be written or accessed atomically");
}

bool Checker::checkAtomic(const Instruction &I, Align Alignment) {
  uint64_t Size = I.getDataLayout().getTypeStoreSize(I.getAccessType());
  if (Size > 8)
    return refuse("SPIR-V has no atomics wider than 64 bits");
  return Alignment >= Size ||
         refuse("an atomic access is not aligned to its size");
}

bool Checker::checkCall(const CallInst &Call) {
  if (Call.isInlineAsm())
    return Env.allows(Extension::SPV_INTEL_inline_assembly) ||
           refuse("SPIR-V has no inline assembly; Intel's " +
                  needs(Extension::SPV_INTEL_inline_assembly, Env));
  const auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  // A call that does not match its callee's type can go through its address.
  if (Callee && !Call.getCalledFunction() && !Callee->isVarArg() &&
      Env.allows(Extension::SPV_INTEL_function_pointers))
    Callee = nullptr;
  if (!Callee && Call.getFunctionType()->isVarArg())
    return refuse("SPIR-V has no variadic functions");
  if (!Callee && Call.hasByValArgument())
    return refuse("a call through a pointer cannot have a byval argument");
  if (!Callee)
    return Env.allows(Extension::SPV_INTEL_function_pointers) ||
           refuse("a call through a pointer " +
                  needs(Extension::SPV_INTEL_function_pointers, Env));
  if (Callee->getFunctionType() != Call.getFunctionType())
    return refuse("the call of '" + Callee->getName() +
                  "' does not match its type");
  if (Callee->isVarArg() && !Callee->isIntrinsic())
    return refuse("SPIR-V has no variadic functions, such as '" +
                  Callee->getName() + "'");
  if (const auto *Fill = dyn_cast<MemIntrinsic>(&Call))
    return checkWrite(Fill->getRawDest());
  return true;
}

bool Checker::checkOperation(const Instruction &I) {
  switch (I.getOpcode()) {
  case Instruction::Call:
    return checkCall(cast<CallInst>(I));
  case Instruction::Alloca: {
    const auto &Alloca = cast<AllocaInst>(I);
    if (!isa<ConstantInt>(Alloca.getArraySize()))
      return refuse("a variable-length array " +
                    needs(Extension::SPV_INTEL_variable_length_array, Env));
    if (Alloca.getAddressSpace() != AddressSpace::Private &&
        Alloca.getAddressSpace() != AddressSpace::Generic)
      return refuse("an alloca must be in address space 0 or 4");
    return check(Alloca.getAllocatedType());
  }
  case Instruction::GetElementPtr:
    return !cast<GetElementPtrInst>(I).getSourceElementType()->isScalableTy() ||
           refuse("SPIR-V has no scalable vectors");
  case Instruction::Load:
    return !I.isAtomic() || (checkWrite(I.getOperand(0)) &&
                             checkAtomic(I, getLoadStoreAlignment(&I)));
  case Instruction::Store:
    return checkWrite(I.getOperand(1)) &&
           (!I.isAtomic() || checkAtomic(I, getLoadStoreAlignment(&I)));
  case Instruction::AtomicRMW:
    return checkWrite(I.getOperand(0)) &&
           checkAtomic(I, cast<AtomicRMWInst>(I).getAlign());
  case Instruction::AtomicCmpXchg:
    return checkWrite(I.getOperand(0)) &&
           checkAtomic(I, cast<AtomicCmpXchgInst>(I).getAlign());
  case Instruction::VAArg:
    return refuse("SPIR-V has no variadic functions");
  case Instruction::CallBr:
    return refuse("SPIR-V has no inline assembly");
  default:
    return !(isa<InvokeInst, ResumeInst>(I) || I.isEHPad()) ||
           refuse("SPIR-V has no exceptions");
  }
}

bool Checker::check(const Instruction &I) {
  return checkOperation(I) &&
         (isa<ConvergenceControlInst>(I) || check(I.getType())) &&
         all_of(I.operand_values(), [&](const Value *Operand) {
           const auto *Value = dyn_cast<Constant>(Operand);
           return !Value || check(Value);
         });
}

bool Checker::check(const Argument &Parameter) {
  Type *Pointee = Parameter.getPointeeInMemoryValueType();
  if (Env.IsShader && Parameter.hasByValAttr() &&
      !isKernel(*Parameter.getParent()) && !canPointToCopy(Parameter))
    return refuse("on Vulkan, a byval parameter must point to private memory");
  return !Pointee || check(Pointee);
}

bool Checker::check(const Function &F) {
  if (F.isVarArg())
    return F.isDeclaration() || refuse("SPIR-V has no variadic functions");
  if (F.arg_size() > Limit::Parameters)
    return refuse("the function has more than SPIR-V's limit of " +
                  Twine(Limit::Parameters) + " parameters");
  if (isKernel(F) && !F.getReturnType()->isVoidTy())
    return refuse("a kernel must return void");
  if (is_contained(readIntegers(F.getMetadata("reqd_work_group_size"), 3), 0U))
    return refuse("a required work-group size cannot be 0");
  for (const Argument &Parameter : F.args())
    if (!check(Parameter))
      return false;
  return all_of(F.getFunctionType()->subtypes(),
                [&](Type *Ty) { return check(Ty); });
}

bool Checker::check(const GlobalVariable &Variable) {
  if (Variable.isThreadLocal())
    return refuse("SPIR-V has no thread-local variables");
  if (Variable.getAddressSpace() == AddressSpace::Input &&
      !getBuiltIn(Variable) && !Env.IsHLSL)
    return refuse("address space 7 holds only built-in variables");
  if (Variable.getAddressSpace() == AddressSpace::Code)
    return refuse("address space 9 holds only functions");
  if (!check(Variable.getType()) || !check(Variable.getValueType()))
    return false;
  if (!Variable.hasInitializer())
    return true;
  const Constant *Initial = Variable.getInitializer();
  if (Variable.getAddressSpace() == AddressSpace::Local &&
      !isa<UndefValue>(Initial) && !Initial->isNullValue())
    return refuse("local memory cannot be initialised");
  return check(Initial);
}

/// A function may be called, and a kernel may be given to an instruction.
static void checkAddressNotTaken(Function &F, const Environment &Env) {
  F.removeDeadConstantUsers();
  for (const Use &U : F.uses()) {
    const auto *Call = dyn_cast<CallBase>(U.getUser());
    const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    if (Call &&
        (Call->isCallee(&U) || (Callee && InstructionCall::match(*Callee))))
      continue;
    if (const auto *User = dyn_cast<Function>(U.getUser()))
      if (User->hasPersonalityFn() && User->getPersonalityFn() == &F)
        continue;
    std::string Cause = ("taking the address of '" + F.getName() + "' " +
                         needs(Extension::SPV_INTEL_function_pointers, Env))
                            .str();
    if (const auto *I = dyn_cast<Instruction>(U.getUser()))
      return reportError(*I, Cause);
    return reportError(F, Cause);
  }
}

void SPIRV::checkModule(Module &M, const Environment &Env) {

  if (!M.getModuleInlineAsm().empty())
    return reportError(M, "SPIR-V has no inline assembly");
  if (!M.ifunc_empty())
    return reportError(*M.ifunc_begin(), "SPIR-V has no indirect functions");

  Checker Support(Env);
  for (const GlobalVariable &Variable : M.globals())
    if (!Support.check(Variable))
      return reportError(Variable, Support.Cause);
  for (Function &F : M) {
    if (F.isIntrinsic() || (F.isDeclaration() && F.use_empty()))
      continue;
    if (!Support.check(F))
      return reportError(F, Support.Cause);
    if (!Env.allows(Extension::SPV_INTEL_function_pointers))
      checkAddressNotTaken(F, Env);
  }
}

void SPIRV::checkFunction(Function &F, const Environment &Env) {
  Checker Support(Env);
  for (const Instruction &I : instructions(F))
    if (!Support.check(I))
      return reportError(I, Support.Cause);
}

//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Before version 17, Clang wrote images, samplers, events and pipes as
/// pointers. This gives them their target("spirv.*") types. Mangled names and
/// the metadata of kernels tell the first values, and the type spreads from
/// there through phis, calls and variables. Linear in the number of functions,
/// and in the uses of such pointers.
///
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVSourceTypes.h"
#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Utils/SPIRVCallers.h"
#include "Transforms/Utils/SPIRVNullValue.h"
#include "Transforms/Utils/SPIRVRetype.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// What no mangled name tells: the start of a builtin's name, then its result
/// and its first parameters.
static constexpr std::pair<StringLiteral, StringLiteral> Unmangled[] = {
    {"__translate_sampler_initializer", "sampler"},
    {"async_work_group_", "event"},
    {"__spirv_GroupAsyncCopy", "event"},
    {"get_default_queue", "queue"},
    {"create_user_event", "clkevent"},
    {"__enqueue_kernel_", "- queue"},
    {"__read_pipe_2", "- pipe_ro"},
    {"__write_pipe_2", "- pipe_wo"},
    {"__read_pipe_4", "- pipe_ro reserveid"},
    {"__write_pipe_4", "- pipe_wo reserveid"},
    {"__reserve_read_pipe", "reserveid pipe_ro"},
    {"__reserve_write_pipe", "reserveid pipe_wo"},
    {"__commit_read_pipe", "- pipe_ro reserveid"},
    {"__commit_write_pipe", "- pipe_wo reserveid"},
    {"__get_pipe_num_packets_ro", "- pipe_ro"},
    {"__get_pipe_num_packets_wo", "- pipe_wo"},
    {"__get_pipe_max_packets_ro", "- pipe_ro"},
    {"__get_pipe_max_packets_wo", "- pipe_wo"}};

namespace {

class HandleRecovery {
public:
  void readKernel(Function &Kernel);
  void readName(Function &F);
  /// Gives the types that are known to the values that they reach.
  void spread();
  void rewrite();

private:
  void add(Value *V, Type *Handle) {
    if (Handle && V->getType()->isPointerTy() && !isa<Constant>(V))
      Values.insert({V, Handle});
  }
  void addOperand(Use &U, Type *Handle);
  void addResult(Function &F, Type *Handle);
  void addVariable(Value *Address, Type *Handle);
  void followSource(Value *V, Type *Handle);
  void followUse(Use &U, Type *Handle);

  MapVector<Value *, Type *> Values;
  unsigned NumFollowed = 0;
  MapVector<Function *, Type *> Results;
  MapVector<AllocaInst *, Type *> Variables;
  SetVector<CallInst *> Calls;
  /// The uses of null and undefined pointers as handles.
  MapVector<Use *, Type *> Constants;
};

} // namespace

static void refuse(const Instruction &I) {
  reportError(I, "a pointer that stands for an image, a sampler, an event or a "
                 "pipe is used as an address");
}

void HandleRecovery::readKernel(Function &Kernel) {
  for (Argument &Parameter : Kernel.args()) {
    if (!Parameter.getType()->isPointerTy())
      continue;
    StringRef Name = getKernelArgumentInfo(Parameter, "kernel_arg_base_type");
    if (Name.empty())
      Name = getKernelArgumentInfo(Parameter, "kernel_arg_type");
    if (getKernelArgumentInfo(Parameter, "kernel_arg_type_qual") == "pipe")
      Name = "pipe";
    else if (!Name.consume_back("_t"))
      continue;
    StringRef Access =
        getKernelArgumentInfo(Parameter, "kernel_arg_access_qual");
    std::string Full = (Name + (Access == "write_only"   ? "_wo"
                                : Access == "read_write" ? "_rw"
                                : Access == "read_only"  ? "_ro"
                                                         : ""))
                           .str();
    add(&Parameter, parseHandleType(Full, Kernel.getContext()));
  }
}

void HandleRecovery::readName(Function &F) {
  if (none_of(F.getFunctionType()->subtypes(), IsaPred<PointerType>))
    return;
  if (F.getName().contains("ocl_"))
    for (auto [Parameter, Source] : zip(F.args(), demangleParameters(F)))
      add(&Parameter, Source.Handle);
  if (!F.isDeclaration())
    return;
  StringRef Name = getSourceName(F.getName());
  for (auto [Start, Types] : Unmangled) {
    // Such as __sub_group_commit_read_pipe.
    bool IsForGroup = Name.starts_with("__") && Name.ends_with(Start.substr(1));
    if (!Name.starts_with(Start) && !IsForGroup)
      continue;
    auto [Result, Parameters] = Types.split(' ');
    addResult(F, parseHandleType(Result, F.getContext()));
    for (Argument &Parameter : F.args()) {
      std::tie(Result, Parameters) = Parameters.split(' ');
      add(&Parameter, parseHandleType(Result, F.getContext()));
    }
  }
}

void HandleRecovery::addOperand(Use &U, Type *Handle) {
  if (!U->getType()->isPointerTy())
    return;
  if (isa<ConstantPointerNull, UndefValue>(U))
    Constants.insert({&U, Handle});
  else if (isa<Constant>(U))
    refuse(*cast<Instruction>(U.getUser()));
  else
    add(U, Handle);
  // A builtin of SPIR 1.2 takes an image whatever its access.
  if (!isa<CallInst, StoreInst>(U.getUser()) && !isa<Constant>(U) &&
      Values.lookup(U) != Handle)
    reportError(*cast<Instruction>(U.getUser()),
                "one pointer stands for handles of two types");
}

void HandleRecovery::addResult(Function &F, Type *Handle) {
  if (!Handle || !F.getReturnType()->isPointerTy() ||
      !Results.insert({&F, Handle}).second)
    return;
  for (CallInst *Call : getCalls(F))
    add(Call, Handle);
  for (BasicBlock &Block : F)
    if (auto *Return = dyn_cast<ReturnInst>(Block.getTerminator()))
      addOperand(Return->getOperandUse(0), Handle);
}

/// \p Held with \p Handle for its pointer, if it is that or an array of them.
static Type *withHandle(Type *Held, Type *Handle) {
  if (!Held->isArrayTy())
    return Held->isPointerTy() ? Handle : nullptr;
  Type *Element = withHandle(Held->getArrayElementType(), Handle);
  return Element ? ArrayType::get(Element, Held->getArrayNumElements())
                 : nullptr;
}

/// Other memory keeps its type, and is cast where a handle is accessed.
void HandleRecovery::addVariable(Value *Address, Type *Handle) {
  auto *Variable = dyn_cast<AllocaInst>(getUnderlyingObject(Address));
  Type *Held =
      Variable ? withHandle(Variable->getAllocatedType(), Handle) : nullptr;
  if (!Held || !Variables.insert({Variable, Held}).second)
    return;
  SmallVector<Value *> Addresses{Variable};
  while (!Addresses.empty()) {
    for (Use &U : Addresses.pop_back_val()->uses()) {
      User *Access = U.getUser();
      if (isa<GetElementPtrInst, AddrSpaceCastInst, BitCastInst>(Access))
        Addresses.push_back(Access);
      else if (isa<LoadInst>(Access))
        add(Access, Handle);
      else if (isa<StoreInst>(Access) && U.getOperandNo() == 1)
        addOperand(Access->getOperandUse(0), Handle);
    }
  }
}

static bool onlyMoves(const Value *V) {
  return isa<PHINode, SelectInst, FreezeInst, AddrSpaceCastInst, BitCastInst>(
      V);
}

void HandleRecovery::followSource(Value *V, Type *Handle) {
  auto *Call = dyn_cast<CallInst>(V);
  if (auto *Parameter = dyn_cast<Argument>(V)) {
    for (CallInst *Site : getCalls(*Parameter->getParent()))
      if (Parameter->getArgNo() < Site->arg_size())
        addOperand(Site->getArgOperandUse(Parameter->getArgNo()), Handle);
  } else if (Call && Call->getCalledFunction() && !isa<IntrinsicInst>(Call)) {
    addResult(*Call->getCalledFunction(), Handle);
  } else if (auto *Load = dyn_cast<LoadInst>(V)) {
    addVariable(Load->getPointerOperand(), Handle);
  } else if (onlyMoves(V)) {
    for (Use &Source : cast<User>(V)->operands())
      addOperand(Source, Handle);
  } else {
    refuse(*cast<Instruction>(V));
  }
}

void HandleRecovery::followUse(Use &U, Type *Handle) {
  auto *I = cast<Instruction>(U.getUser());
  auto *Call = dyn_cast<CallInst>(I);
  if (Call && Call->isArgOperand(&U) && !isa<IntrinsicInst>(Call)) {
    Calls.insert(Call);
    Function *Callee = Call->getCalledFunction();
    if (Callee && U.getOperandNo() < Callee->arg_size())
      add(Callee->getArg(U.getOperandNo()), Handle);
  } else if (isa<ReturnInst>(I)) {
    addResult(*I->getFunction(), Handle);
  } else if (isa<StoreInst>(I) && U.getOperandNo() == 0) {
    addVariable(I->getOperand(1), Handle);
  } else if (onlyMoves(I)) {
    add(I, Handle);
  } else {
    refuse(*I);
  }
}

void HandleRecovery::spread() {
  while (NumFollowed != Values.size()) {
    auto [V, Handle] = Values.begin()[NumFollowed++];
    followSource(V, Handle);
    for (Use &U : V->uses())
      followUse(U, Handle);
  }
}

static void matchParameters(Function &F, Type *Result) {
  auto Parameters =
      map_to_vector(F.args(), [](Argument &Each) { return Each.getType(); });
  retypeFunction(F,
                 FunctionType::get(Result ? Result : F.getReturnType(),
                                   Parameters, F.isVarArg()),
                 [](Argument &Same) { return &Same; });
}

static void matchArguments(CallInst &Call) {
  SmallVector<Type *> Parameters;
  for (unsigned I : seq(Call.arg_size())) {
    Parameters.push_back(Call.getArgOperand(I)->getType());
    Call.removeParamAttrs(I, AttributeFuncs::typeIncompatible(
                                 Parameters[I], Call.getParamAttributes(I)));
  }
  Call.removeRetAttrs(AttributeFuncs::typeIncompatible(
      Call.getType(), Call.getRetAttributes()));
  FunctionType *Old = Call.getFunctionType();
  Parameters.truncate(Old->getNumParams());
  Call.mutateFunctionType(
      FunctionType::get(Call.getType(), Parameters, Old->isVarArg()));
}

void HandleRecovery::rewrite() {
  SetVector<Function *> Functions(from_range, make_first_range(Results));
  for (auto [Variable, Held] : Variables)
    Variable->setAllocatedType(Held);
  for (auto [U, Handle] : Constants)
    U->set(isa<UndefValue>(*U) ? PoisonValue::get(Handle)
                               : getNullOrPoison(Handle));
  for (auto [V, Handle] : Values) {
    V->mutateType(Handle);
    if (auto *Parameter = dyn_cast<Argument>(V))
      Functions.insert(Parameter->getParent());
    else
      cast<Instruction>(V)->dropUnknownNonDebugMetadata();
  }
  for (Value *V : make_first_range(Values)) {
    if (auto *Cast = dyn_cast<CastInst>(V)) {
      Cast->replaceAllUsesWith(Cast->getOperand(0));
      Cast->eraseFromParent();
    }
  }
  for (Function *F : Functions) {
    Calls.insert_range(getCalls(*F));
    matchParameters(*F, Results.lookup(F));
  }
  for (CallInst *Call : Calls)
    matchArguments(*Call);
}

void SPIRV::recoverHandles(Module &M, const Environment &) {
  HandleRecovery Recovery;
  // A kernel's metadata comes first, as SPIR 1.2's names omit the access.
  for (Function &Kernel : make_filter_range(M, isKernel))
    Recovery.readKernel(Kernel);
  Recovery.spread();
  for (Function &F : M)
    if (!F.isDeclaration() || !F.use_empty())
      Recovery.readName(F);
  Recovery.spread();
  if (!hasFailed(M))
    Recovery.rewrite();
}

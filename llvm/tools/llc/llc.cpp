//===- llc.cpp - Compile LLVM IR to SPIR-V --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The llc of the build against packaged LLVM. It has one target, and the flags
// of LLVM's llc that apply to it.
//
//===----------------------------------------------------------------------===//

#include "Diagnostics.h"
#include "Heap.h"
#include "Input.h"
#include "Output.h"
#include "SPIRVTriple.h"
#include "Signals.h"
#include "llvm/Analysis/RuntimeLibcallInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/CommandFlags.h"
#include "llvm/CodeGen/MIRParser/MIRParser.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/PassTimingInfo.h"
#include "llvm/InitializePasses.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Target/TargetLoweringObjectFile.h"
#include "llvm/Target/TargetMachine.h"
#include <csignal>

using namespace llvm;
using namespace llvm::llc;

namespace {
enum class Language { ByExtension, IR, MIR };

struct Input {
  std::unique_ptr<Module> IR;
  /// Holds the machine functions, still unparsed, if the input is machine IR.
  std::unique_ptr<MIRParser> MIR;
};
} // namespace

static codegen::RegisterCodeGenFlags CodeGenFlags;

static cl::opt<std::string> InputPath(cl::Positional, cl::init("-"),
                                      cl::desc("<input file>"));
static cl::opt<std::string> OutputPath("o", cl::value_desc("file"),
                                       cl::desc("Output file"));
static cl::opt<Language>
    InputLanguage("x", cl::desc("Input language"),
                  cl::values(clEnumValN(Language::IR, "ir", "Text or bitcode"),
                             clEnumValN(Language::MIR, "mir", "Machine IR")));
static cl::opt<std::string>
    MTriple("mtriple", cl::desc("Target triple, in place of the input's"));
static cl::opt<char> OptLevel("O", cl::Prefix, cl::init('2'),
                              cl::desc("Optimization level, -O0 to -O3"));
static cl::opt<bool> DisableVerify("disable-verify",
                                   cl::desc("Trust that the input is valid"));
static cl::list<std::string>
    RunPasses("run-pass", cl::CommaSeparated, cl::value_desc("pass"),
              cl::desc("Run only these passes, on machine IR"));

static void printVersion(raw_ostream &OS) {
  OS << "spirv-gisel " SPIRV_GISEL_VERSION "\n"
     << "  LLVM version " LLVM_VERSION_STRING "\n";
  TargetRegistry::printRegisteredTargetsForVersion(OS);
}

static void registerTargetAndPasses() {
  LLVMInitializeSPIRVTargetInfo();
  LLVMInitializeSPIRVTarget();
  LLVMInitializeSPIRVTargetMC();
  LLVMInitializeSPIRVAsmPrinter();

  // Flags such as -stop-after look these up by name.
  PassRegistry &Registry = *PassRegistry::getPassRegistry();
  initializeCore(Registry);
  initializeCodeGen(Registry);
  initializeScalarOpts(Registry);
  initializeTransformUtils(Registry);
}

static bool inputIsMIR() {
  return InputLanguage == Language::ByExtension
             ? StringRef(InputPath).ends_with(".mir")
             : InputLanguage == Language::MIR;
}

/// How messages refer to the input.
static StringRef getInputName() {
  return InputPath == "-" ? "<stdin>" : StringRef(InputPath);
}

static Input readInput(LLVMContext &Context,
                       DataLayoutCallbackTy ChooseLayout) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File =
      MemoryBuffer::getFileOrSTDIN(InputPath);
  if (!File)
    fail("cannot read '" + getInputName() + "': " + File.getError().message());

  Input In;
  if (!inputIsMIR()) {
    if (Error E = readIR(**File, Context, ChooseLayout).moveInto(In.IR))
      fail(toString(std::move(E)));
    return In;
  }
  In.MIR = createMIRParser(std::move(*File), Context);
  In.IR = In.MIR ? In.MIR->parseIRModule(ChooseLayout) : nullptr;
  if (!In.IR)
    fail(getInputName() + ": this is not machine IR");
  return In;
}

static std::string getOutputPath() {
  if (!OutputPath.empty())
    return OutputPath;
  if (InputPath == "-")
    return "-";
  if (codegen::getFileType() == CodeGenFileType::Null)
    return "/dev/null";
  SmallString<128> Path(InputPath);
  bool IsBinary = codegen::getFileType() == CodeGenFileType::ObjectFile;
  sys::path::replace_extension(Path, IsBinary ? "spv" : "s");
  return std::string(Path);
}

static Triple chooseTriple(StringRef InputTriple, StringRef InputDataLayout) {
  auto Warn = [](const Twine &Message) {
    WithColor::warning(errs(), "llc")
        << getInputName() << ": " << Message << '\n';
  };
  Expected<Triple> TT = chooseSPIRVTriple(
      {codegen::getMArch(), MTriple, InputTriple, InputDataLayout, Warn});
  if (!TT)
    fail(getInputName() + ": " + toString(TT.takeError()));
  return *TT;
}

static std::unique_ptr<TargetMachine> createTargetMachine(const Triple &TT) {
  std::optional<CodeGenOptLevel> Level = CodeGenOpt::parseLevel(OptLevel);
  if (!Level)
    fail("the optimization level must be -O0, -O1, -O2 or -O3");

  std::string Problem;
  const Target *TheTarget = TargetRegistry::lookupTarget(TT, Problem);
  if (!TheTarget)
    fail(Problem);
  return std::unique_ptr<TargetMachine>(TheTarget->createTargetMachine(
      TT, codegen::getCPUStr(), codegen::getFeaturesStr(),
      codegen::InitTargetOptionsFromCodeGenFlags(TT),
      codegen::getExplicitRelocModel(), codegen::getExplicitCodeModel(),
      *Level));
}

/// Builds the pipeline for -run-pass, which ends by printing machine IR.
static void addNamedPasses(legacy::PassManager &PM, TargetMachine &TM,
                           MachineModuleInfoWrapperPass *MMI, raw_ostream &OS) {
  if (!inputIsMIR())
    fail("-run-pass needs machine IR: a .mir file, or -x mir");
  if (TargetPassConfig::hasLimitedCodeGenPipeline())
    fail("-run-pass cannot be used with -" +
         TargetPassConfig::getLimitedCodeGenPipelineReason());

  TargetPassConfig *Config = TM.createPassConfig(PM);
  PM.add(Config);
  PM.add(MMI);
  Config->printAndVerify("");
  for (const std::string &Name : RunPasses) {
    if (Name == "none")
      continue;
    const PassInfo *Info = PassRegistry::getPassRegistry()->getPassInfo(Name);
    if (!Info || !Info->getNormalCtor())
      fail("-run-pass: there is no pass named '" + Name + "'");
    Config->addMachinePrePasses();
    PM.add(Info->createPass());
    Config->addMachinePostPasses("After " + Info->getPassName().str());
  }
  Config->setInitialized();
  PM.add(createPrintMIRPass(OS));
}

static void compile(Input &In, TargetMachine &TM, raw_pwrite_stream &OS) {
  legacy::PassManager PM;
  PM.add(new TargetLibraryInfoWrapperPass(TM.getTargetTriple()));
  PM.add(new RuntimeLibraryInfoWrapper(TM.getTargetTriple()));

  auto *MMI = new MachineModuleInfoWrapperPass(&TM);
  if (!RunPasses.empty())
    addNamedPasses(PM, TM, MMI, OS);
  else if (TM.addPassesToEmitFile(PM, OS, /*DwoOut=*/nullptr,
                                  codegen::getFileType(),
                                  /*DisableVerify=*/true, MMI))
    fail("the target cannot write this file type");

  if (TargetLoweringObjectFile *Lowering = TM.getObjFileLowering())
    Lowering->Initialize(MMI->getMMI().getContext(), TM);
  if (In.MIR && In.MIR->parseMachineFunctions(*In.IR, MMI->getMMI()))
    fail(getInputName() + ": invalid machine IR");

  PM.run(*In.IR);
  if (TimePassesIsEnabled)
    reportAndResetTimings();
}

int main(int Argc, char **Argv) {
  useHugePagesForHeap();
  InitLLVM Init(Argc, Argv);
  setBugReportMsg(SPIRV_GISEL_BUG_REPORT);
  // Past the limit on file size, get a failed write instead of a signal.
  std::signal(SIGXFSZ, SIG_IGN);
  registerTargetAndPasses();
  cl::SetVersionPrinter(printVersion);
  cl::ParseCommandLineOptions(Argc, Argv, "LLVM IR to SPIR-V compiler\n");

  if (codegen::getCPUStr() == "help" ||
      is_contained(codegen::getMAttrs(), "help")) {
    createTargetMachine(chooseTriple("", "")); // It prints the list.
    return 0;
  }

  LLVMContext Context;
  installDiagnosticHandlers(Context, getInputName());

  // LLVM's reader trusts bitcode, and its verifier recurses without a limit.
  std::optional<CrashHandlers> WhileReading(std::in_place, [] {
    fail(getInputName() + ": the input is damaged or nested too deeply");
  });
  std::unique_ptr<TargetMachine> TM;
  Input In = readInput(Context, [&](StringRef TT, StringRef Layout) {
    TM = createTargetMachine(chooseTriple(TT, Layout));
    return TM->createDataLayout().getStringRepresentation();
  });
  if (Triple TT = TM->getTargetTriple(); chooseVulkanForShaders(*In.IR, TT))
    TM = createTargetMachine(TT);
  In.IR->setTargetTriple(TM->getTargetTriple());
  if (Error E = DisableVerify ? Error::success() : verifyInput(*In.IR))
    fail(toString(std::move(E)));
  WhileReading.reset();
  codegen::setFunctionAttributes(codegen::getCPUStr(),
                                 codegen::getFeaturesStr(), *In.IR);

  SmallString<0> Result;
  raw_svector_ostream OS(Result);
  compile(In, *TM, OS);

  std::string Path = getOutputPath();
  if (Error E = writeOutput(Path, Result))
    fail("cannot write '" + Path + "': " + toString(std::move(E)));

  // Freeing the module piece by piece would only cost time.
  outs().flush();
  sys::Process::Exit(0, /*NoCleanup=*/true);
}

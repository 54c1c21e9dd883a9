add_llvm_component_group(SPIRV)

find_path(SPIRV_GRAMMAR_DIR spirv.core.grammar.json PATH_SUFFIXES spirv/unified1
  DOC "The folder of the JSON grammar in SPIRV-Headers" REQUIRED)
set(grammar_files SPIRVGrammarEnums.inc SPIRVGrammarInstrs.td
  SPIRVGrammarOpcodes.inc SPIRVGrammarTables.inc)
add_custom_command(OUTPUT ${grammar_files}
  COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/Binary/generate_grammar.py
    ${SPIRV_GRAMMAR_DIR} ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS Binary/generate_grammar.py ${SPIRV_GRAMMAR_DIR}/spirv.core.grammar.json
  COMMENT "Generating tables from the SPIR-V grammar")
add_custom_target(SPIRVGrammar DEPENDS ${grammar_files})

set(LLVM_TARGET_DEFINITIONS SPIRV.td)
set(LLVM_TARGET_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/SPIRVGrammarInstrs.td)
set(generated_records -I ${CMAKE_CURRENT_BINARY_DIR})
tablegen(LLVM SPIRVGenInstrInfo.inc -gen-instr-info ${generated_records})
tablegen(LLVM SPIRVGenRegisterInfo.inc -gen-register-info ${generated_records})
tablegen(LLVM SPIRVGenSubtargetInfo.inc -gen-subtarget ${generated_records})
add_public_tablegen_target(SPIRVCommonTableGen)
add_dependencies(SPIRVCommonTableGen SPIRVGrammar)

add_llvm_target(SPIRVCodeGen
  Builtins/SPIRVAtomicBuiltins.cpp
  Builtins/SPIRVBitBuiltins.cpp
  Builtins/SPIRVBuiltinTable.cpp
  Builtins/SPIRVBuiltins.cpp
  Builtins/SPIRVConversionBuiltins.cpp
  Builtins/SPIRVEnqueueBuiltins.cpp
  Builtins/SPIRVFriendlyIR.cpp
  Builtins/SPIRVGroupBuiltins.cpp
  Builtins/SPIRVImageBuiltins.cpp
  Builtins/SPIRVMathBuiltins.cpp
  Builtins/SPIRVMediaBuiltins.cpp
  Builtins/SPIRVSourceTypes.cpp
  Builtins/SPIRVWorkItemBuiltins.cpp
  Emit/SPIRVAsmPrinter.cpp
  Emit/SPIRVDebugInfo.cpp
  Emit/SPIRVDebugInstructions.cpp
  Emit/SPIRVDebugTypes.cpp
  Emit/SPIRVEntryPoints.cpp
  Emit/SPIRVFunctionEmitter.cpp
  Emit/SPIRVInitializers.cpp
  Emit/SPIRVModuleBuilder.cpp
  Emit/SPIRVShaderInterface.cpp
  Emit/SPIRVSymbolTable.cpp
  Emit/SPIRVTypeTable.cpp
  GISel/SPIRVAccessChains.cpp
  GISel/SPIRVAddress.cpp
  GISel/SPIRVBlockLayout.cpp
  GISel/SPIRVCallLowering.cpp
  GISel/SPIRVExpandFloats.cpp
  GISel/SPIRVExpandIntegers.cpp
  GISel/SPIRVExpandMemory.cpp
  GISel/SPIRVExpandVectors.cpp
  GISel/SPIRVInstructionSelector.cpp
  GISel/SPIRVLegalizerInfo.cpp
  GISel/SPIRVLowerAddresses.cpp
  GISel/SPIRVOperations.cpp
  GISel/SPIRVResolveArtifacts.cpp
  GISel/SPIRVSelectMemory.cpp
  GISel/SPIRVSelectVectors.cpp
  GISel/SPIRVTypeAssignment.cpp
  GISel/SPIRVTypeConverter.cpp
  GISel/SPIRVTypeHints.cpp
  GISel/SPIRVTypedBuilder.cpp
  GISel/SPIRVValuePacking.cpp
  GISel/SPIRVVerifier.cpp
  Mapping/SPIRVFunctionInfo.cpp
  Mapping/SPIRVInstructionCall.cpp
  Mapping/SPIRVMetadata.cpp
  Mapping/SPIRVPointeeInference.cpp
  Mapping/SPIRVShader.cpp
  Mapping/SPIRVTargetTransformInfo.cpp
  Mapping/SPIRVTypeMapper.cpp
  Mapping/SPIRVTypeMarks.cpp
  Mapping/SPIRVTypes.cpp
  SPIRVPassNames.cpp
  SPIRVRareValues.cpp
  SPIRVTargetMachine.cpp
  Target/SPIRVDiagnostics.cpp
  Target/SPIRVEnvironment.cpp
  Target/SPIRVSubtarget.cpp
  Target/SPIRVTargetLowering.cpp
  Transforms/CUDA/SPIRVExposeVariables.cpp
  Transforms/CUDA/SPIRVExtraParameter.cpp
  Transforms/CUDA/SPIRVLowerPTXTraps.cpp
  Transforms/CUDA/SPIRVPassSharedMemory.cpp
  Transforms/CUDA/SPIRVRequireWarps.cpp
  Transforms/CUDA/SPIRVTranslateFormats.cpp
  Transforms/SPIRVByValue.cpp
  Transforms/SPIRVCallers.cpp
  Transforms/SPIRVCheckSupport.cpp
  Transforms/SPIRVChoices.cpp
  Transforms/SPIRVChooseAddressing.cpp
  Transforms/SPIRVCopyKernelArguments.cpp
  Transforms/SPIRVCopyLargeAggregates.cpp
  Transforms/SPIRVExpandBFloat.cpp
  Transforms/SPIRVFixInterface.cpp
  Transforms/SPIRVHoistAllocas.cpp
  Transforms/SPIRVInferAddressSpaces.cpp
  Transforms/SPIRVKeepAnnotations.cpp
  Transforms/SPIRVLowerBuiltins.cpp
  Transforms/SPIRVLowerConstructors.cpp
  Transforms/SPIRVLowerIntrinsics.cpp
  Transforms/SPIRVLowerMemoryIntrinsics.cpp
  Transforms/SPIRVLowerSymbols.cpp
  Transforms/SPIRVLowerTraps.cpp
  Transforms/SPIRVLowerVariableArrays.cpp
  Transforms/SPIRVNumberBlocks.cpp
  Transforms/SPIRVOrderGlobals.cpp
  Transforms/SPIRVPrepareControlFlow.cpp
  Transforms/SPIRVPrepareValues.cpp
  Transforms/SPIRVPrepareWideIntegers.cpp
  Transforms/SPIRVResolveAtomicAddresses.cpp
  Transforms/SPIRVRewriteArithmetic.cpp
  Transforms/SPIRVRewriteVectors.cpp
  Transforms/Structure/SPIRVConvergence.cpp
  Transforms/Structure/SPIRVLimitSwitches.cpp
  Transforms/Structure/SPIRVReduceCycles.cpp
  Transforms/Structure/SPIRVRegionTree.cpp
  Transforms/Structure/SPIRVStructurize.cpp
  Transforms/Structure/SPIRVValueRepair.cpp
  Transforms/Vulkan/Math/SPIRVLowerMath.cpp
  Transforms/Vulkan/Math/SPIRVMathCall.cpp
  Transforms/Vulkan/Math/SPIRVMathData.cpp
  Transforms/Vulkan/Math/SPIRVMathFloats.cpp
  Transforms/Vulkan/Math/SPIRVMathIntegers.cpp
  Transforms/Vulkan/Math/SPIRVMathLibrary.cpp
  Transforms/Vulkan/SPIRVArguments.cpp
  Transforms/Vulkan/SPIRVArrayLayout.cpp
  Transforms/Vulkan/SPIRVCallGraph.cpp
  Transforms/Vulkan/SPIRVCheckInstructions.cpp
  Transforms/Vulkan/SPIRVDescriptors.cpp
  Transforms/Vulkan/SPIRVExpandCopies.cpp
  Transforms/Vulkan/SPIRVGuardDivisions.cpp
  Transforms/Vulkan/SPIRVGuardLoads.cpp
  Transforms/Vulkan/SPIRVImageUses.cpp
  Transforms/Vulkan/SPIRVImages.cpp
  Transforms/Vulkan/SPIRVInterface.cpp
  Transforms/Vulkan/SPIRVLanes.cpp
  Transforms/Vulkan/SPIRVLowerAtomics.cpp
  Transforms/Vulkan/SPIRVLowerGroups.cpp
  Transforms/Vulkan/SPIRVLowerInterface.cpp
  Transforms/Vulkan/SPIRVPlaceVariables.cpp
  Transforms/Vulkan/SPIRVPointerClasses.cpp
  Transforms/Vulkan/SPIRVPrepareCalls.cpp
  Transforms/Vulkan/SPIRVPrintf.cpp
  Transforms/Vulkan/SPIRVPruneModule.cpp
  Transforms/Vulkan/SPIRVResolvePointers.cpp
  Transforms/Vulkan/SPIRVRewrite.cpp
  Transforms/Vulkan/SPIRVWidenAtomic.cpp
  Transforms/Vulkan/SPIRVWorkItems.cpp
  Transforms/Vulkan/SPIRVWorkgroups.cpp

  LINK_COMPONENTS
  Analysis
  AsmParser
  AsmPrinter
  BitReader
  CodeGen
  CodeGenTypes
  Core
  Demangle
  GlobalISel
  Linker
  MC
  MIRParser
  Scalar
  SelectionDAG
  SPIRVBinary
  SPIRVDesc
  SPIRVInfo
  Support
  Target
  TargetParser
  TransformUtils

  ADD_TO_COMPONENT
  SPIRV
  )

add_subdirectory(Binary)
add_subdirectory(MCTargetDesc)
add_subdirectory(TargetInfo)
add_subdirectory(Transforms/Vulkan/Math/Library)
add_dependencies(LLVMSPIRVCodeGen SPIRVMathLibrary)

add_llvm_component_library(LLVMSPIRVDesc
  SPIRVInstPrinter.cpp
  SPIRVMCCodeEmitter.cpp
  SPIRVMCTargetDesc.cpp
  SPIRVTargetStreamer.cpp

  LINK_COMPONENTS
  MC
  SPIRVBinary
  SPIRVInfo
  Support
  TargetParser

  ADD_TO_COMPONENT
  SPIRV
  )

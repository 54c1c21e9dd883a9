add_llvm_component_library(LLVMSPIRVBinary
  SPIRVGrammar.cpp
  SPIRVOperandReader.cpp
  SPIRVRequirements.cpp

  DEPENDS
  SPIRVGrammar

  LINK_COMPONENTS
  Support

  ADD_TO_COMPONENT
  SPIRV
  )

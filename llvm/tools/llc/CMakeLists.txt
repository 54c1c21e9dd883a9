spirv_add_tool(llc
  Diagnostics.cpp
  Input.cpp
  Output.cpp
  SPIRVTriple.cpp
  llc.cpp)
target_compile_definitions(llc PRIVATE SPIRV_GISEL_VERSION="${PROJECT_VERSION}")
target_precompile_headers(llc REUSE_FROM PrecompiledHeader)
spirv_link_llvm(llc CodeGen Demangle IRReader MIRParser ScalarOpts TransformUtils)

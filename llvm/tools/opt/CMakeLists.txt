# The packaged optMain registers every target of its LLVM. We link only ours,
# so the others get initialisers that do nothing.
set(initializers "")
foreach(target IN LISTS LLVM_TARGETS_BUILT)
  if(NOT target STREQUAL "SPIRV")
    foreach(part TargetInfo Target TargetMC AsmPrinter AsmParser)
      string(APPEND initializers "extern \"C\" void LLVMInitialize${target}${part}() {}\n")
    endforeach()
  endif()
endforeach()
file(CONFIGURE OUTPUT AbsentTargets.cpp CONTENT "${initializers}")

# See ByteOrderMark.cpp. The name is that of llvm::parseAssembly.
string(CONCAT parse_assembly
  _ZN4llvm13parseAssemblyENS_15MemoryBufferRefERNS_12SMDiagnosticERNS_11LLVMContextE
  PNS_11SlotMappingENS_12function_refIFSt8optionalINSt7__cxx1112basic_stringIc
  St11char_traitsIcESaIcEEEENS_9StringRefESG_EEEPNS_16AsmParserContextE)
add_library(ByteOrderMark OBJECT ByteOrderMark.cpp)
target_compile_definitions(ByteOrderMark PRIVATE PARSE_ASSEMBLY="${parse_assembly}")
target_link_options(ByteOrderMark INTERFACE LINKER:--wrap=${parse_assembly})

spirv_add_tool(opt opt.cpp "${CMAKE_CURRENT_BINARY_DIR}/AbsentTargets.cpp")
spirv_define_version(opt.cpp)
target_link_libraries(opt PRIVATE ByteOrderMark NoPolly
  "${LLVM_LIBRARY_DIR}/libLLVMOptDriver.a")
spirv_link_llvm(opt BitWriter CodeGen IRPrinter IRReader Passes Plugins)

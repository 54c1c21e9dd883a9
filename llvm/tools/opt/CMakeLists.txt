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

spirv_add_tool(opt opt.cpp "${CMAKE_CURRENT_BINARY_DIR}/AbsentTargets.cpp")
spirv_define_version(opt.cpp)
target_link_libraries(opt PRIVATE NoPolly "${LLVM_LIBRARY_DIR}/libLLVMOptDriver.a")
spirv_link_llvm(opt BitWriter CodeGen IRPrinter IRReader Passes Plugins)

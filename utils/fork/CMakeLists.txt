# The target check-spirv, inside llvm-project.

set(SPIRV_DEPS_DIR "${CMAKE_BINARY_DIR}/deps" CACHE PATH
  "Where spirv-gisel/utils/setup/drivers.sh put the OpenCL drivers")
set(SPIRV_LIT "${LLVM_RUNTIME_OUTPUT_INTDIR}/llvm-lit")
set(SPIRV_TEST_FEATURES fork)

# The tests are written for tools whose default target is SPIR-V.
set(SPIRV_TESTED_TOOLS_DIR "${CMAKE_CURRENT_BINARY_DIR}/bin")
foreach(tool clang llc)
  configure_file(tools/${tool}.in bin/${tool} @ONLY)
endforeach()
file(CREATE_LINK "${LLVM_LIBRARY_OUTPUT_INTDIR}" "${CMAKE_CURRENT_BINARY_DIR}/lib" SYMBOLIC)

add_subdirectory(../../test test)
add_dependencies(check-spirv FileCheck count llvm-as llvm-config llvm-dis
  llvm-link llvm-stress not split-file)

# Finds the packaged LLVM, and links its static libraries.
#
# This asks llvm-config instead of find_package(LLVM), whose imported targets
# take the names of our libraries for the stock SPIR-V backend, and bring in
# libLLVM.so, which holds that backend too.

find_program(LLVM_CONFIG NAMES llvm-config-22 llvm-config REQUIRED
  DOC "llvm-config of the LLVM 22.1 to build against")

function(llvm_config_query result)
  execute_process(COMMAND "${LLVM_CONFIG}" ${ARGN}
    OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${output}" PARENT_SCOPE)
endfunction()

llvm_config_query(LLVM_PACKAGE_VERSION --version)
if(NOT LLVM_PACKAGE_VERSION MATCHES "^22\\.1\\.")
  message(FATAL_ERROR "LLVM 22.1 is needed, but ${LLVM_CONFIG} is from "
    "${LLVM_PACKAGE_VERSION}. Name another with -DLLVM_CONFIG=<path>.")
endif()
llvm_config_query(LLVM_CMAKE_DIR --cmakedir)
llvm_config_query(LLVM_INCLUDE_DIR --includedir)
llvm_config_query(LLVM_LIBRARY_DIR --libdir)
llvm_config_query(LLVM_TOOLS_BINARY_DIR --bindir)
llvm_config_query(LLVM_TARGETS_BUILT --targets-built)
separate_arguments(LLVM_TARGETS_BUILT)
message(STATUS "Found LLVM ${LLVM_PACKAGE_VERSION}: ${LLVM_LIBRARY_DIR}")

include_directories(SYSTEM "${LLVM_INCLUDE_DIR}")

find_library(SPIRV_ZLIB NAMES libz.a REQUIRED)
find_library(SPIRV_ZSTD NAMES libzstd.a REQUIRED)

# spirv_link_llvm(<target> <component>...)
#
# Links these LLVM components and all that they need.
function(spirv_link_llvm target)
  # The one component that llvm-config knows by another name.
  list(TRANSFORM ARGN REPLACE "^Scalar$" ScalarOpts)
  llvm_config_query(names --link-static --libnames ${ARGN})
  separate_arguments(archives UNIX_COMMAND "${names}")
  list(FILTER archives EXCLUDE REGEX "Polly") # See NoPolly.cpp.
  list(TRANSFORM archives PREPEND "${LLVM_LIBRARY_DIR}/")
  target_link_libraries(${target} PUBLIC ${archives} "${SPIRV_ZLIB}" "${SPIRV_ZSTD}")
endfunction()

add_library(NoPolly OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_LIST_DIR}/NoPolly.cpp")

# Builds what the fork adds to llvm-project against a packaged LLVM and Clang.
cmake_minimum_required(VERSION 3.25)

if(NOT DEFINED CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  find_program(CMAKE_CXX_COMPILER NAMES clang++-22 clang++ REQUIRED)
endif()
project(spirv-gisel VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "SPIR-V backend for LLVM, built on GlobalISel")

set(SPIRV_DEPS_DIR "${PROJECT_SOURCE_DIR}/build/deps" CACHE PATH
  "Where the set-up scripts put SPIRV-Tools, SPIRV-Headers and the drivers")
option(SPIRV_STATIC_RUNTIME
  "Link the C and C++ libraries statically, for a quicker start" ON)
option(SPIRV_WERROR "Treat warnings as errors" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/utils/cmake")
include(BuildOptions)
include(PackagedLLVM)
include(Backend)

list(PREPEND CMAKE_PREFIX_PATH "${SPIRV_DEPS_DIR}/tools")
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

add_subdirectory(llvm/lib/Target/SPIRV)
spirv_link_backend(llvm/lib/Target/SPIRV)

add_subdirectory(llvm/tools/llc)
add_subdirectory(llvm/tools/libspirv-gisel)
add_subdirectory(llvm/tools/llvm-spirv)
add_subdirectory(llvm/tools/opt)
add_subdirectory(llvm/tools/spirv-gisel-reflect)
add_subdirectory(clang/tools/driver)
add_subdirectory(clang/tools/libspirv-gisel-clang)
set(SPIRV_TOOLKIT_DIR "${PROJECT_BINARY_DIR}/cuda")
add_subdirectory(clang/runtime)
add_subdirectory(clang/tools/nvcc)
include(Libclc)
include(Package)
add_subdirectory(test)
add_subdirectory(test/Library)
add_dependencies(check-spirv llvm-spirv spirv-gisel spirv-gisel-clang spirv-gisel-reflect nvcc)
include(Assertions)

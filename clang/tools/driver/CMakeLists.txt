set(clang_lib "${PROJECT_SOURCE_DIR}/clang/lib")

# The linker, which libspirv-gisel holds too.
find_path(SPIRV_HEADERS_DIR spirv/unified1/spirv.hpp11 REQUIRED)
add_library(SPIRVLinker STATIC
  "${clang_lib}/Driver/SPIRV/Binary.cpp"
  "${clang_lib}/Driver/SPIRV/Duplicates.cpp"
  "${clang_lib}/Driver/SPIRV/Layout.cpp"
  "${clang_lib}/Driver/SPIRV/Linker.cpp"
  "${clang_lib}/Driver/SPIRV/LinkUnit.cpp"
  "${clang_lib}/Driver/SPIRV/Replacement.cpp"
  "${clang_lib}/Driver/SPIRV/Resolution.cpp"
  "${clang_lib}/Driver/SPIRV/SymbolNames.cpp")
target_include_directories(SPIRVLinker SYSTEM PUBLIC "${SPIRV_HEADERS_DIR}")
target_link_libraries(SPIRVLinker PRIVATE "${LLVM_LIBRARY_DIR}/libLLVMDemangle.a")

# The same with SPIRV-Tools, as a library that clang loads on demand.
find_package(SPIRV-Tools CONFIG REQUIRED)
add_library(clangSPIRVLinker MODULE "${clang_lib}/Driver/SPIRV/ToolsReader.cpp")
target_link_libraries(clangSPIRVLinker PRIVATE SPIRVLinker SPIRV-Tools)

# See CreateTargetInfo.cpp.
set(basic "${LLVM_LIBRARY_DIR}/libclangBasic.a")
if(NOT EXISTS "${basic}")
  message(FATAL_ERROR "Clang's static libraries are not in ${LLVM_LIBRARY_DIR}. "
    "On Debian they come with libclang-22-dev.")
endif()
set(create_target_info
  _ZN5clang10TargetInfo16CreateTargetInfoERNS_17DiagnosticsEngineERNS_13TargetOptionsE)
add_custom_command(OUTPUT PackagedTargets.o
  COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-ar" x "${basic}" Targets.cpp.o
  COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-objcopy"
    --redefine-sym ${create_target_info}=createPackagedTargetInfo
    Targets.cpp.o PackagedTargets.o
  DEPENDS "${basic}"
  BYPRODUCTS Targets.cpp.o
  VERBATIM)

# Clang with our additions, which libspirv-gisel-clang holds too.
add_library(clangForSPIRV OBJECT
  "${clang_lib}/Basic/Targets/SPIRV.cpp"
  "${clang_lib}/Driver/SPIRV/DeviceJobs.cpp"
  "${clang_lib}/Driver/SPIRV/DeviceSources.cpp"
  "${clang_lib}/Driver/SPIRV/DeviceToolChain.cpp"
  "${clang_lib}/Driver/SPIRV/ProcessorFlags.cpp"
  "${clang_lib}/Frontend/SPIRV/Conventions.cpp"
  "${clang_lib}/Frontend/SPIRV/FeatureHints.cpp"
  "${clang_lib}/Frontend/SPIRV/HandleBits.cpp"
  "${clang_lib}/Frontend/SPIRV/HeaderCache.cpp"
  "${clang_lib}/Frontend/SPIRV/KernelBodies.cpp"
  "${clang_lib}/Frontend/SPIRV/KernelTypes.cpp"
  "${clang_lib}/Frontend/SPIRV/NullHandles.cpp"
  "${clang_lib}/Frontend/SPIRV/Optimizer.cpp"
  "${clang_lib}/Frontend/SPIRV/PrecompiledHeaders.cpp"
  "${clang_lib}/Frontend/SPIRV/WeakSymbols.cpp"
  CreateTargetInfo.cpp
  PackagedTargets.o)
target_include_directories(clangForSPIRV PUBLIC "${clang_lib}")
target_link_libraries(clangForSPIRV PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/PackagedTargets.o"
  SPIRVBackend $<TARGET_OBJECTS:NoPolly>)
add_dependencies(clangForSPIRV NoPolly)
foreach(name APINotes AST ASTMatchers Analysis AnalysisLifetimeSafety Basic CodeGen
    Driver Edit Frontend Lex Options Parse Sema Serialization Support)
  target_link_libraries(clangForSPIRV PUBLIC "${LLVM_LIBRARY_DIR}/libclang${name}.a")
endforeach()
spirv_link_llvm(clangForSPIRV Coverage FrontendDriver FrontendHLSL FrontendOffloading
  FrontendOpenMP HipStdPar IRPrinter LTO Option Passes Plugins WindowsDriver)

spirv_add_tool(clang LOADS_LIBRARIES
  "${clang_lib}/Driver/SPIRV/KeepInputs.cpp"
  "${clang_lib}/Driver/SPIRV/LinkCommand.cpp"
  "${clang_lib}/Driver/SPIRV/VulkanSources.cpp"
  Frontend.cpp
  InProcessJobs.cpp
  clang.cpp)
spirv_define_version(clang.cpp)
add_dependencies(clang clangSPIRVLinker)
target_link_libraries(clang PRIVATE clangForSPIRV ByteOrderMark ${CMAKE_DL_LIBS})
target_compile_definitions(clang PRIVATE
  SPIRV_LINKER_PATH="../lib/$<TARGET_FILE_NAME:clangSPIRVLinker>")

# See InProcessJobs.cpp.
set(get_program_path _ZNK5clang6driver9ToolChain14GetProgramPathB5cxx11EPKc)
target_compile_definitions(clang PRIVATE GET_PROGRAM_PATH="${get_program_path}")
target_link_options(clang PRIVATE LINKER:--wrap=${get_program_path})

# Clang looks for opencl-c-base.h and its kin beside itself.
set(resources "${PROJECT_BINARY_DIR}/lib/clang/22")
file(GLOB headers "${LLVM_LIBRARY_DIR}/clang/22/include/*")
# Debian's Clang lacks those of HLSL.
find_path(SPIRV_HLSL_HEADERS_DIR hlsl.h NO_DEFAULT_PATH
  PATHS "${LLVM_LIBRARY_DIR}/clang/22/include" "${SPIRV_DEPS_DIR}/hlsl/clang/lib/Headers")
if(SPIRV_HLSL_HEADERS_DIR)
  list(APPEND headers "${SPIRV_HLSL_HEADERS_DIR}/hlsl.h" "${SPIRV_HLSL_HEADERS_DIR}/hlsl")
else()
  message(WARNING "clang cannot compile HLSL without hlsl.h. Set SPIRV_HLSL_HEADERS_DIR to "
    "clang/lib/Headers of LLVM's source.")
endif()
if(IS_SYMLINK "${resources}/include")
  file(REMOVE "${resources}/include")
endif()
file(MAKE_DIRECTORY "${resources}/include")
foreach(header IN LISTS headers)
  cmake_path(GET header FILENAME name)
  file(CREATE_LINK "${header}" "${resources}/include/${name}" SYMBOLIC)
endforeach()
file(CREATE_LINK "${clang_lib}/Headers/spirv_cuda" "${resources}/spirv_cuda" SYMBOLIC)

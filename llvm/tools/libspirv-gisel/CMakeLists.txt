# All but spirvGiselCompileSource. libspirv-gisel-clang holds these too.
add_library(spirvGiselCore OBJECT API.cpp Call.cpp Compile.cpp GrammarReader.cpp
  Guard.cpp Link.cpp Optimize.cpp Settings.cpp)
spirv_define_version(API.cpp)
target_include_directories(spirvGiselCore PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}"
  "${PROJECT_SOURCE_DIR}/llvm/lib/Target/SPIRV" "${PROJECT_BINARY_DIR}/llvm/lib/Target/SPIRV"
  "${PROJECT_SOURCE_DIR}/clang/lib")
target_precompile_headers(spirvGiselCore REUSE_FROM PrecompiledHeader)
target_link_libraries(spirvGiselCore PUBLIC SPIRVBackend SPIRVLinker llcInput)
spirv_link_llvm(spirvGiselCore Linker Passes)

# spirv_add_api_library(<name> <source>...)
#
# A library with the functions of spirv-gisel.h that the exports.map beside it names.
function(spirv_add_api_library name)
  add_library(${name} SHARED ${ARGN})
  set_target_properties(${name} PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION 0
    LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  target_link_libraries(${name} PRIVATE spirvGiselCore)

  # It has its own LLVM and C++ runtime, which nothing else can see. It is never
  # unloaded, as another signal handler may have kept the address of ours.
  target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc
    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
    LINKER:-z,defs LINKER:-z,nodelete)

  # See Guard.cpp.
  foreach(function abort exit _Exit __cxa_throw malloc realloc write)
    target_link_options(${name} PRIVATE LINKER:--wrap=${function})
  endforeach()
endfunction()

spirv_add_api_library(spirv-gisel)
set_target_properties(spirv-gisel PROPERTIES
  PUBLIC_HEADER "${CMAKE_CURRENT_SOURCE_DIR}/spirv-gisel.h")

add_library(spirv-gisel SHARED API.cpp Compile.cpp Guard.cpp Settings.cpp)
set_target_properties(spirv-gisel PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION 0
  PUBLIC_HEADER "${CMAKE_CURRENT_SOURCE_DIR}/spirv-gisel.h"
  LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
spirv_define_version(API.cpp)

target_include_directories(spirv-gisel PRIVATE
  "${PROJECT_SOURCE_DIR}/llvm/lib/Target/SPIRV" "${PROJECT_BINARY_DIR}/llvm/lib/Target/SPIRV")
target_precompile_headers(spirv-gisel REUSE_FROM PrecompiledHeader)
target_link_libraries(spirv-gisel PRIVATE SPIRVBackend llcInput)

# The library has its own LLVM and C++ runtime, which nothing else can see. It is
# never unloaded, as another signal handler may have kept the address of ours.
target_link_options(spirv-gisel PRIVATE -static-libstdc++ -static-libgcc
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
  LINKER:-z,defs LINKER:-z,nodelete)

# See Guard.cpp.
foreach(function abort exit _Exit __cxa_throw malloc realloc write)
  target_link_options(spirv-gisel PRIVATE LINKER:--wrap=${function})
endforeach()

# The headers that a source may need: ours, and those of Clang's that are for no machine.
set(resources "${PROJECT_BINARY_DIR}/lib/clang/22")
file(GLOB_RECURSE headers RELATIVE "${resources}" CONFIGURE_DEPENDS "${resources}/spirv_cuda/*")
foreach(pattern __float_* __stdarg_* __stddef_* float.h hlsl.h hlsl/*.h iso646.h limits.h
    opencl-c-base.h stdalign.h stdarg.h stdbool.h stddef.h stdint.h)
  file(GLOB matches RELATIVE "${resources}" "${resources}/include/${pattern}")
  list(APPEND headers ${matches})
endforeach()
list(TRANSFORM headers PREPEND "${resources}/" OUTPUT_VARIABLE paths)
add_custom_command(OUTPUT BuiltInHeaders.inc
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/embed_headers.py"
    BuiltInHeaders.inc "${resources}" ${headers}
  DEPENDS embed_headers.py ${paths}
  COMMENT "Embedding the headers"
  VERBATIM)

spirv_add_api_library(spirv-gisel-clang BuiltInHeaders.inc Files.cpp MemoryCache.cpp
  MessageCollector.cpp Request.cpp RuntimeFlags.cpp Source.cpp Symbols.cpp)
target_include_directories(spirv-gisel-clang PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(spirv-gisel-clang PRIVATE clangForSPIRV)

# See Source.cpp.
set(from_command_line _ZN4llvm5SPIRV7Options15fromCommandLineEv)
set(is_stack_nearly_exhausted _ZN5clang22isStackNearlyExhaustedEv)
set_property(SOURCE Source.cpp PROPERTY COMPILE_DEFINITIONS
  FROM_COMMAND_LINE="${from_command_line}"
  IS_STACK_NEARLY_EXHAUSTED="${is_stack_nearly_exhausted}")
target_link_options(spirv-gisel-clang PRIVATE
  LINKER:--wrap=${from_command_line} LINKER:--wrap=${is_stack_nearly_exhausted})

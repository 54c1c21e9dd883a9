# What llc shares with libspirv-gisel. None of it prints or exits.
add_library(llcInput STATIC Input.cpp Messages.cpp Signals.cpp SPIRVTriple.cpp)
target_include_directories(llcInput INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_precompile_headers(llcInput REUSE_FROM PrecompiledHeader)
spirv_link_llvm(llcInput Demangle IRReader)

spirv_add_tool(llc Diagnostics.cpp Output.cpp llc.cpp)
spirv_define_version(llc.cpp)
target_precompile_headers(llc REUSE_FROM PrecompiledHeader)
target_link_libraries(llc PRIVATE llcInput)
spirv_link_llvm(llc CodeGen MIRParser ScalarOpts TransformUtils)

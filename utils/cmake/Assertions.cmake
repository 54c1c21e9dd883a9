# The target check-spirv-assertions, which runs the code generation tests with
# the tools in assertions/bin. In those, the backend and GlobalISel have their
# assertions and -debug-only. Their objects come before the archives of the
# packaged LLVM, and so take the place of the members that define the same.

set(llvm_lib "${SPIRV_DEPS_DIR}/llvm/llvm/lib")
file(GLOB sources CONFIGURE_DEPENDS "${llvm_lib}/CodeGen/GlobalISel/*.cpp")
if(NOT sources)
  return() # utils/test.sh downloads them.
endif()
list(APPEND sources "${llvm_lib}/Support/APInt.cpp" "${llvm_lib}/Support/Debug.cpp")

get_property(libraries GLOBAL PROPERTY LLVM_COMPONENT_LIBS)
foreach(library IN LISTS libraries)
  get_target_property(folder ${library} SOURCE_DIR)
  get_target_property(files ${library} SOURCES)
  list(FILTER files INCLUDE REGEX "\\.cpp$")
  list(TRANSFORM files PREPEND "${folder}/" REGEX "^[^/]")
  list(APPEND sources ${files})
  list(APPEND includes "$<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>")
endforeach()

# LLVM does not install this header, and these files need nothing from it.
file(CONFIGURE OUTPUT assertions/llvm/Config/config.h CONTENT "")

file(CREATE_LINK ../lib "${PROJECT_BINARY_DIR}/assertions/lib" SYMBOLIC)

add_library(AssertingBackend OBJECT EXCLUDE_FROM_ALL ${sources})
set_target_properties(AssertingBackend PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_dependencies(AssertingBackend SPIRVCommonTableGen SPIRVMathLibrary)
target_include_directories(AssertingBackend PRIVATE ${includes}
  "${PROJECT_BINARY_DIR}/assertions")
target_compile_options(AssertingBackend PRIVATE -O0 -UNDEBUG -w)
target_precompile_headers(AssertingBackend PRIVATE
  "${CMAKE_CURRENT_LIST_DIR}/PrecompiledHeader.h")

add_custom_target(check-spirv-assertions
  COMMAND "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lit" -sv --param assertions
    CodeGen HLSL Optimizer Execution/fuzzer.test
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/test"
  COMMENT "Running the code generation tests with assertions"
  USES_TERMINAL VERBATIM)

foreach(tool clang llc opt)
  add_executable(${tool}-assertions EXCLUDE_FROM_ALL
    $<TARGET_OBJECTS:AssertingBackend> $<TARGET_OBJECTS:${tool}>)
  get_target_property(libraries ${tool} LINK_LIBRARIES)
  get_target_property(objects ${tool} SOURCES)
  get_target_property(folder ${tool} BINARY_DIR)
  list(FILTER objects INCLUDE REGEX "\\.o$")
  list(TRANSFORM objects PREPEND "${folder}/" REGEX "^[^/]")
  target_link_libraries(${tool}-assertions PRIVATE ${objects} ${libraries})
  set_target_properties(${tool}-assertions PROPERTIES
    LINK_OPTIONS "$<TARGET_PROPERTY:${tool},LINK_OPTIONS>"
    OUTPUT_NAME ${tool}
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/assertions/bin")
  add_dependencies(${tool}-assertions ${tool})
  add_dependencies(check-spirv-assertions ${tool}-assertions)
endforeach()

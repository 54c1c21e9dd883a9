# The target check-spirv. To run some tests only, give build/bin/lit their paths.

find_program(SPIRV_LIT NAMES lit llvm-lit HINTS "${LLVM_TOOLS_BINARY_DIR}" REQUIRED)
find_program(SPIRV_VAL spirv-val REQUIRED)
cmake_path(GET SPIRV_VAL PARENT_PATH SPIRV_TOOLS_DIR)

find_path(SPIRV_BACKEND_DIR SPIRVPipeline.cpp REQUIRED NO_DEFAULT_PATH
  PATHS "${CMAKE_CURRENT_SOURCE_DIR}/.." "${CMAKE_CURRENT_SOURCE_DIR}/../.."
  PATH_SUFFIXES llvm/lib/Target/SPIRV)

if(NOT SPIRV_TESTED_TOOLS_DIR)
  set(SPIRV_TESTED_TOOLS_DIR "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endif()

configure_file(lit.paths.py.in lit.paths.py @ONLY)
configure_file(lit.in "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lit" @ONLY
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

add_custom_target(check-spirv
  COMMAND "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lit" -sv "${CMAKE_CURRENT_SOURCE_DIR}"
  COMMENT "Running the tests"
  USES_TERMINAL VERBATIM)
add_dependencies(check-spirv clang llc opt)

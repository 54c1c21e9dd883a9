# The target `libclc`: Mesa's two builtin libraries, and their linked bitcode, in
# <build>/libclc. It is not part of `all`, because it downloads the sources.
add_custom_target(libclc
  COMMAND "${CMAKE_COMMAND}" -E env "SPIRV_DEPS=${SPIRV_DEPS_DIR}"
    "${Python3_EXECUTABLE}" "${PROJECT_SOURCE_DIR}/utils/build_libclc.py"
    --output "${PROJECT_BINARY_DIR}/libclc"
    --clang "'$<TARGET_FILE:clang>'" --llc "'$<TARGET_FILE:llc>'"
  COMMENT "Building libclc for Mesa"
  USES_TERMINAL VERBATIM)

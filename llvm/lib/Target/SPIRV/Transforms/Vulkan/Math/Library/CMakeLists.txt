# The math library, as bitcode in two files that the backend includes. The Clang
# that is being built needs the backend, so an installed one compiles it.
find_program(SPIRV_LIBRARY_CLANG NAMES clang-22 clang
  DOC "The Clang that compiles the math library for Vulkan" REQUIRED)

add_custom_command(OUTPUT constants.inc
  COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/generate_constants.py constants.inc
  DEPENDS generate_constants.py
  COMMENT "Fitting the polynomials of the math library")

set(flags_32 -cl-single-precision-constant)
foreach(bits 32 64)
  add_custom_command(OUTPUT library${bits}.bc library${bits}.inc
    COMMAND ${SPIRV_LIBRARY_CLANG} --target=spir64 -cl-std=CL1.2 -cl-no-stdinc -O2 -Wall
      -ffp-contract=off -fdenormal-fp-math=dynamic
      -fno-builtin -fno-jump-tables -fno-vectorize -fno-slp-vectorize
      -DBITS=${bits} ${flags_${bits}} -I ${CMAKE_CURRENT_BINARY_DIR}
      -c -emit-llvm ${CMAKE_CURRENT_SOURCE_DIR}/library.cl -o library${bits}.bc
    COMMAND ${CMAKE_COMMAND} -DINPUT=library${bits}.bc -DOUTPUT=library${bits}.inc
      -P ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/constants.inc Embed.cmake exact.cl exponential.cl
      library.cl pairs.cl primitives.cl special.cl trigonometric.cl
    COMMENT "Compiling the math library for ${bits}-bit floats")
endforeach()
add_custom_target(SPIRVMathLibrary DEPENDS library32.inc library64.inc)

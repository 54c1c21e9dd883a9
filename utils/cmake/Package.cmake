# What `cmake --install` and CPack ship. No installed file names the prefix, so
# the whole tree can be moved.

# GNUInstallDirs would choose lib/<arch> for /usr alone, but the prefix can
# change after configuring. A distribution may still ask for it.
set(CMAKE_INSTALL_LIBDIR lib CACHE STRING "Where libraries are installed, under the prefix")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
foreach(folder BINDIR INCLUDEDIR LIBDIR)
  if(IS_ABSOLUTE "${CMAKE_INSTALL_${folder}}")
    message(FATAL_ERROR "CMAKE_INSTALL_${folder} must be relative to the prefix")
  endif()
endforeach()
set(staging "${PROJECT_BINARY_DIR}/package")

# The tools keep their names in a folder of their own, laid out like the build
# folder. On the PATH they have a prefix, and so hide no other clang or llc.
set(home "${CMAKE_INSTALL_LIBDIR}/spirv-gisel")
file(RELATIVE_PATH bin_to_home "/${CMAKE_INSTALL_BINDIR}" "/${home}")
file(MAKE_DIRECTORY "${staging}")
foreach(tool clang llc llvm-spirv opt)
  install(TARGETS ${tool} EXPORT spirv-gisel DESTINATION "${home}/bin")
  file(CREATE_LINK "${bin_to_home}/bin/${tool}" "${staging}/spirv-gisel-${tool}" SYMBOLIC)
  install(FILES "${staging}/spirv-gisel-${tool}" TYPE BIN)
endforeach()
install(TARGETS spirv-gisel-reflect)
install(DIRECTORY "${LLVM_LIBRARY_DIR}/clang/22/include/" DESTINATION "${home}/lib/clang/22/include")
if(SPIRV_HLSL_HEADERS_DIR)
  install(FILES "${SPIRV_HLSL_HEADERS_DIR}/hlsl.h" DESTINATION "${home}/lib/clang/22/include")
  install(DIRECTORY "${SPIRV_HLSL_HEADERS_DIR}/hlsl" DESTINATION "${home}/lib/clang/22/include")
endif()
install(DIRECTORY clang/lib/Headers/ DESTINATION "${home}/lib/clang/22")

# The CUDA toolkit stays in that folder too, and so hides no vendor's.
install(TARGETS nvcc DESTINATION "${home}/cuda/bin")
install(TARGETS clangSPIRVHost DESTINATION "${home}/lib")
install(TARGETS cudart cudart_static DESTINATION "${home}/cuda/lib64")
install(FILES "${SPIRV_TOOLKIT_DIR}/bin/hipcc" DESTINATION "${home}/cuda/bin")
install(FILES "${SPIRV_TOOLKIT_DIR}/include" DESTINATION "${home}/cuda")
foreach(library amdhip64.so cuda.a cudadevrt.a cudart.so)
  install(FILES "${SPIRV_TOOLKIT_DIR}/lib64/lib${library}" DESTINATION "${home}/cuda/lib64")
endforeach()
foreach(tool hipcc nvcc)
  file(CREATE_LINK "${bin_to_home}/cuda/bin/${tool}" "${staging}/spirv-gisel-${tool}" SYMBOLIC)
  install(FILES "${staging}/spirv-gisel-${tool}" TYPE BIN)
endforeach()

# The linker takes along those libraries of SPIRV-Tools that are not the system's.
set_target_properties(clangSPIRVLinker PROPERTIES INSTALL_RPATH "$ORIGIN")
install(TARGETS clangSPIRVLinker RUNTIME_DEPENDENCY_SET linker DESTINATION "${home}/lib")
install(RUNTIME_DEPENDENCY_SET linker DESTINATION "${home}/lib"
  PRE_INCLUDE_REGEXES SPIRV-Tools
  PRE_EXCLUDE_REGEXES .
  POST_EXCLUDE_REGEXES "^(/usr)?/lib")

install(TARGETS spirv-gisel spirv-gisel-clang EXPORT spirv-gisel
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
set(cmake_package "${CMAKE_INSTALL_LIBDIR}/cmake/spirv-gisel")
install(EXPORT spirv-gisel NAMESPACE spirv-gisel:: FILE spirv-gisel-config.cmake
  DESTINATION "${cmake_package}")
write_basic_package_version_file("${staging}/spirv-gisel-config-version.cmake"
  COMPATIBILITY AnyNewerVersion)
install(FILES "${staging}/spirv-gisel-config-version.cmake" DESTINATION "${cmake_package}")

file(RELATIVE_PATH pkgconfig_to_prefix "/${CMAKE_INSTALL_LIBDIR}/pkgconfig" /)
string(REGEX REPLACE "/$" "" pkgconfig_to_prefix "${pkgconfig_to_prefix}")
foreach(library spirv-gisel spirv-gisel-clang)
  configure_file(utils/cmake/spirv-gisel.pc.in "${staging}/${library}.pc" @ONLY)
  install(FILES "${staging}/${library}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endforeach()

install(FILES LICENSE.TXT README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES test/Examples/saxpy.cl test/Examples/vulkan_host.c
  DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY "${staging}")
set(CPACK_PACKAGE_FILE_NAME "spirv-gisel-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The spirv-gisel project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
  "A clang, an llc, an opt and a library that compile OpenCL, CUDA, HIP and\nLLVM IR to SPIR-V.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For CUDA and HIP.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "clang-22, g++, libc6-dev, libomp5, libstdc++-dev, ocl-icd-libopencl1")
set(CPACK_SOURCE_GENERATOR "")
include(CPack)

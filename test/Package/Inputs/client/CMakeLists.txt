cmake_minimum_required(VERSION 3.20)
project(client LANGUAGES C)

find_package(spirv-gisel 0.1 CONFIG REQUIRED)
find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)

add_executable(client client.c)
target_link_libraries(client PRIVATE spirv-gisel::spirv-gisel OpenCL::OpenCL Threads::Threads)

add_custom_target(kernel ALL
  COMMAND spirv-gisel::clang -c "${CMAKE_CURRENT_SOURCE_DIR}/../scale.cl" -o scale.spv)

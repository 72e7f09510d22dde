cmake_minimum_required(VERSION 3.21)
project(module CXX)
execute_process(COMMAND hipconfig --path OUTPUT_VARIABLE root)
list(APPEND CMAKE_MODULE_PATH ${root}/lib/cmake/hip)
find_package(HIP MODULE REQUIRED)
set(CMAKE_HIP_ARCHITECTURES gfx1030)

set(sources ../main.cpp ../scale.cpp ../device.hip)
set_source_files_properties(${sources} PROPERTIES HIP_SOURCE_PROPERTY_FORMAT 1)
hip_add_executable(app ${sources} HIPCC_OPTIONS -fgpu-rdc)
target_link_options(app PRIVATE -fgpu-rdc)

enable_testing()
add_test(app app)

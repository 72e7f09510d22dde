cmake_minimum_required(VERSION 3.21)
project(package CXX)
find_package(hip 6 REQUIRED)
find_package(ROCmCMakeBuildTools REQUIRED)
foreach(library rocprim hipcub rocthrust rocrand hiprand)
  find_package(${library} 2.10 REQUIRED)
endforeach()

add_executable(app ../main.cpp ../scale.cpp ../device.hip)
set_source_files_properties(../device.hip PROPERTIES LANGUAGE CXX)
target_compile_options(app PRIVATE -fgpu-rdc)
target_link_libraries(app hip::hipcub roc::rocthrust hip::hiprand -fgpu-rdc)

# This finds the system's library, if it has one.
find_library(HIP_RUNTIME_LIBRARY amdhip64)
if(HIP_RUNTIME_LIBRARY)
  target_link_libraries(app ${HIP_RUNTIME_LIBRARY})
endif()

enable_testing()
add_test(app app)

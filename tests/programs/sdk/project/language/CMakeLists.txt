cmake_minimum_required(VERSION 3.21)
project(language CXX)
enable_language(HIP)
find_package(hip REQUIRED)
find_package(hiprtc REQUIRED)

add_library(scale SHARED ../scale.cpp ../device.hip)
set_source_files_properties(../scale.cpp PROPERTIES LANGUAGE HIP)
target_compile_options(scale PRIVATE -fgpu-rdc)
target_link_options(scale PRIVATE -fgpu-rdc)

# The system's own compiler builds and links these.
add_executable(app ../main.cpp)
target_link_libraries(app scale hip::host)
add_executable(rtc ../rtc.cpp)
target_link_libraries(rtc hiprtc::hiprtc)

enable_testing()
add_test(app app)
add_test(rtc rtc)

# cmake -S . -B build -DCMAKE_PREFIX_PATH=/where/hipicd/is && cmake --build build && ctest --test-dir build
cmake_minimum_required(VERSION 3.20)
project(squares CXX)

find_package(hipicd 0.1 REQUIRED)

add_library(kernels STATIC)
target_include_directories(kernels PUBLIC include)
target_compile_definitions(kernels PRIVATE BLOCK=128)
hipicd_target_sources(kernels squares.hip)

add_executable(squares main.cpp)
target_link_libraries(squares PRIVATE kernels)

enable_testing()
add_test(NAME squares COMMAND hipicd::hipicd run -- $<TARGET_FILE:squares>)

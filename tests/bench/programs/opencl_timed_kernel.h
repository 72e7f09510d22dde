// Moving an OpenCL kernel's data, and timing its launches.
#pragma once
#include "opencl.h"
#include "problems.h"

#define QUOTED(...) #__VA_ARGS__
#define SOURCE(...) QUOTED(__VA_ARGS__)

template <class T>
static void* upload(const std::vector<T>& values) {
  void* memory = allocate(values.size() * sizeof(T));
  copy(memory, values.data(), values.size() * sizeof(T));
  return memory;
}

static Floats download(const void* memory, size_t n) {
  Floats values(n);
  copy(values.data(), memory, n * sizeof(float));
  return values;
}

// The range has the same extent in each of its dimensions.
template <class Check>
static void timeKernel(cl_kernel kernel, cl_uint dimensions, size_t threads, size_t block, Check check) {
  const size_t global[] = {threads, threads}, local[] = {block, block};
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) {
          CHECK_OK(clEnqueueNDRangeKernel(queue, kernel, dimensions, nullptr, global, local, 0, nullptr, nullptr));
        }
        CHECK_OK(clFinish(queue));
      },
      check);
}

// Moving a HIP kernel's data, and timing its launches.
#pragma once
#include "problems.h"

template <class T>
static T* upload(const std::vector<T>& values) {
  T* memory;
  CHECK_OK(hipMalloc(&memory, values.size() * sizeof(T)));
  CHECK_OK(hipMemcpy(memory, values.data(), values.size() * sizeof(T), hipMemcpyHostToDevice));
  return memory;
}

static Floats download(const float* memory, size_t n) {
  Floats values(n);
  CHECK_OK(hipMemcpy(values.data(), memory, n * sizeof(float), hipMemcpyDeviceToHost));
  return values;
}

template <class Launch, class Check>
static void timeKernel(Launch launch, Check check) {
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) launch();
        CHECK_OK(hipGetLastError());
        CHECK_OK(hipDeviceSynchronize());
      },
      check);
}

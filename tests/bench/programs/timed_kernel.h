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

// At a GPU's sizes, a check takes many times as long as a round. With BENCH_FEW_CHECKS, only the first and the last have one.
template <class Launch, class Check>
static void timeKernel(Launch launch, Check check) {
  const bool few = getenv("BENCH_FEW_CHECKS");
  int rounds = 0;
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) launch();
        CHECK_OK(hipGetLastError());
        CHECK_OK(hipDeviceSynchronize());
      },
      [&] {
        if (++rounds == 1 || !few) check();
      });
  if (few && rounds > 1) check();
}

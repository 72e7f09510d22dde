// Seeded inputs and arrays on the device, for the programs that use ROCm's header libraries.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <random>
#include <vector>

#include "../check.h"

// One element, less than a warp, a block that is not full, and enough blocks for a scan to look back over several.
constexpr size_t sizes[] = {1, 31, 1000, 150001};

template <class T>
std::vector<T> randomValues(size_t count) {
  std::mt19937 random(count);
  std::vector<T> values(count);
  for (T& value : values) value = static_cast<T>(static_cast<int>(random() % 20001) - 10000);
  return values;
}

struct IsOdd {
  template <class T>
  __host__ __device__ bool operator()(T value) const {
    return static_cast<long long>(value) & 1;
  }
};

template <class T>
std::vector<T> scanned(std::vector<T> values) {
  std::partial_sum(values.begin(), values.end(), values.begin());
  return values;
}

template <class T>
std::vector<T> sorted(std::vector<T> values) {
  std::sort(values.begin(), values.end());
  return values;
}

template <class T>
std::vector<T> oddOnes(std::vector<T> values) {
  values.erase(std::remove_if(values.begin(), values.end(), std::not_fn(IsOdd())), values.end());
  return values;
}

template <class T>
struct DeviceArray {
  T* data;

  explicit DeviceArray(size_t count) { CHECK_OK(hipMalloc(&data, std::max<size_t>(count, 1) * sizeof(T))); }
  explicit DeviceArray(const std::vector<T>& values) : DeviceArray(values.size()) {
    CHECK_OK(hipMemcpy(data, values.data(), values.size() * sizeof(T), hipMemcpyHostToDevice));
  }
  DeviceArray(const DeviceArray&) = delete;
  ~DeviceArray() { CHECK_OK(hipFree(data)); }

  std::vector<T> first(size_t count) const {
    std::vector<T> values(count);
    CHECK_OK(hipMemcpy(values.data(), data, count * sizeof(T), hipMemcpyDeviceToHost));
    return values;
  }
};

// These libraries are called twice: for the size of their scratch memory, and then with it.
template <class Call>
void withScratch(Call call) {
  size_t bytes = 0;
  CHECK_OK(call(nullptr, bytes));
  DeviceArray<char> scratch(bytes);
  CHECK_OK(call(scratch.data, bytes));
  CHECK_OK(hipDeviceSynchronize());
}

// Moving test data to and from the current device.
#ifndef HIPICD_TESTS_DEVICE_MEMORY_H
#define HIPICD_TESTS_DEVICE_MEMORY_H

#include <vector>

#include "check.h"

#define CASE(function) {#function, function}

template <class T>
T* toDevice(const std::vector<T>& values) {
  T* copy;
  CHECK_OK(hipMalloc(&copy, values.size() * sizeof(T)));
  CHECK_OK(hipMemcpy(copy, values.data(), values.size() * sizeof(T), hipMemcpyHostToDevice));
  return copy;
}

template <class T>
std::vector<T> toHost(const T* values, size_t count) {
  std::vector<T> copy(count);
  CHECK_OK(hipMemcpy(copy.data(), values, count * sizeof(T), hipMemcpyDefault));
  return copy;
}

template <class T>
T valueAt(const T* address) {
  return toHost(address, 1)[0];
}

#endif

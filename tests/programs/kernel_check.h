// What the tests of the kernel language share. One process runs all the cases of a program,
// since each would otherwise wait for the same module to build.
#pragma once

#include <vector>

#include "check.h"

// Device memory that converts to a pointer.
template <class T>
class Buffer {
 public:
  explicit Buffer(const std::vector<T>& contents) : count_(contents.size()) {
    CHECK_OK(hipMalloc(&data_, count_ * sizeof(T)));
    CHECK_OK(hipMemcpy(data_, contents.data(), count_ * sizeof(T), hipMemcpyHostToDevice));
  }
  explicit Buffer(size_t count, T value = T()) : Buffer(std::vector<T>(count, value)) {}
  Buffer(const Buffer&) = delete;
  ~Buffer() { CHECK_OK(hipFree(data_)); }

  operator T*() const { return data_; }

  // Checks that the launch before it succeeded.
  std::vector<T> read() const {
    CHECK_OK(hipGetLastError());
    std::vector<T> contents(count_);
    CHECK_OK(hipMemcpy(contents.data(), data_, count_ * sizeof(T), hipMemcpyDeviceToHost));
    return contents;
  }

 private:
  T* data_ = nullptr;
  size_t count_;
};

// CHECK_EACH(buffer, want) compares element i with an expression of i.
#define CHECK_EACH(buffer, ...)                                                                             \
  do {                                                                                                      \
    const auto got_ = (buffer).read();                                                                      \
    for (int i = 0; i < (int)got_.size(); i++) {                                                            \
      const typename decltype(got_)::value_type want_ = (__VA_ARGS__);                                      \
      if (got_[i] == want_) continue;                                                                       \
      printf("%s:%d: element %d is %.17g, not %.17g\n", __FILE__, __LINE__, i, 1.0 * got_[i], 1.0 * want_); \
      stopFailed();                                                                                         \
    }                                                                                                       \
  } while (0)

#define CASE(run) {#run, run}

// Runs the case that the first argument names, or else all.
template <size_t Count>
int runCases(const Case (&cases)[Count], int argc, char** argv) {
  if (argc > 1) return RUN_CASE(cases, argc, argv);
  for (const Case& c : cases) {
    puts(c.name);
    fflush(stdout);
    c.run();
  }
  return passed();
}

inline std::vector<int> ramp(int count) {
  std::vector<int> values(count);
  for (int i = 0; i < count; i++) values[i] = i;
  return values;
}

__device__ inline int threadInBlock() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }

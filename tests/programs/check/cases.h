// What the programs for `hipicd check` share. `program CASE faulty` runs a case with its fault, and `program CASE` without.
//
// Comments mark the lines that a finding names: "bad", "other", "use", "made" and "freed". The test looks for them in the
// paragraphs that hold the case and its kernel.
#pragma once
#include <vector>

#include "check.h"

static std::vector<Case> cases;

// 1 for the faulty twin, else 0. Kernels take it as an argument, so that both twins run the same code.
static int bad;

#define CASE(name)                                                        \
  static void name##Case();                                               \
  static bool name##Known = (cases.push_back({#name, name##Case}), true); \
  static void name##Case()

static void finish() {
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipDeviceSynchronize());
}

enum Contents { zeros, unwritten };

// Device memory, which is freed once the kernels have finished.
template <class T = int>
struct Buffer {
  T* start;
  explicit Buffer(size_t count, Contents contents = zeros) {
    CHECK_OK(hipMalloc(&start, count * sizeof(T)));
    if (contents == zeros) CHECK_OK(hipMemset(start, 0, count * sizeof(T)));
  }
  Buffer(const Buffer&) = delete;
  ~Buffer() {
    finish();
    CHECK_OK(hipFree(start));
  }
  operator T*() const { return start; }
  T at(size_t index) const {
    T value;
    CHECK_OK(hipMemcpy(&value, start + index, sizeof value, hipMemcpyDeviceToHost));
    return value;
  }
};

__device__ inline bool is(unsigned block, unsigned thread) { return blockIdx.x == block && threadIdx.x == thread; }
__device__ inline int inGrid() { return blockIdx.x * blockDim.x + threadIdx.x; }

int main(int argc, char** argv) {
  bad = argc > 2;
  return runCase(cases.data(), cases.size(), argc > 1 ? argv[1] : "");
}

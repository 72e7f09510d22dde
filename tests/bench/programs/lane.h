// The stream and the kernel that most of the HIP cases use.
#ifndef HIPICD_BENCH_LANE_H
#define HIPICD_BENCH_LANE_H

#include "rounds.h"

__global__ void add(unsigned* counter, unsigned amount) { *counter += amount; }

// A stream, and a counter in pinned memory that its kernels add to.
struct Lane {
  hipStream_t stream;
  unsigned* counter;

  Lane() {
    CHECK_OK(hipStreamCreate(&stream));
    CHECK_OK(hipHostMalloc(&counter, sizeof *counter));
    *counter = 0;
  }
  void launch(unsigned amount) { add<<<1, 1, 0, stream>>>(counter, amount); }
  void launch(int from, int to) {
    for (int i = from; i < to; i++) launch(i);
  }
  void wait() { CHECK_OK(hipStreamSynchronize(stream)); }
  void expect(unsigned total) {
    CHECK_OK(hipGetLastError());
    CHECK_EQ(*counter, total);
    *counter = 0;
  }
};

#endif

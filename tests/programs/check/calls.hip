// Mistakes in HIP calls, and the ways in which a checked program may end.
#include <signal.h>
#include <unistd.h>

#include "cases.h"

static void copyTooMuch() {
  int* memory;
  char host[500];
  CHECK_OK(hipMalloc(&memory, 400));  // made
  for (int i = 0; i < 3; i++) {
    CHECK(hipMemcpy(host, memory, sizeof host, hipMemcpyDeviceToHost) != hipSuccess);  // bad
  }
  CHECK_OK(hipFree(memory));
}

CASE(copyTooMuch) { copyTooMuch(); }

CASE(crash) { copyTooMuch(), raise(SIGKILL); }

CASE(signalParent) {
  copyTooMuch();
  kill(getppid(), atoi(getenv("SIGNAL")));
  for (;;) pause();
}

CASE(fillFreed) {
  void* memory;
  CHECK_OK(hipMalloc(&memory, 400));             // made
  CHECK_OK(hipFree(memory));                     // freed
  CHECK(hipMemset(memory, 0, 4) != hipSuccess);  // bad
}

CASE(careless) {
  void* memory;
  for (int i = 0; i < 2; i++) CHECK_OK(hipMalloc(&memory, 400));  // made
  (void)hipSetDevice(99);                                         // bad
}

__global__ void store(int* out, bool really) {
  if (really) *out = 1;
}

// Only an access is a fault.
CASE(unusedArguments) {
  int *freed, pageable;
  CHECK_OK(hipMalloc(&freed, 4));
  CHECK_OK(hipFree(freed));
  for (int* unused : {freed, &pageable}) store<<<1, 1>>>(unused, false);
  finish();
}

CASE(peer) {
  Buffer out(1);  // made
  CHECK_OK(hipSetDevice(1));
  if (!bad) CHECK_OK(hipDeviceEnablePeerAccess(0, 0));
  store<<<1, 1>>>(out, true);  // bad
}

__global__ void fail(int zero) { assert(zero); }
CASE(assertion) {
  fail<<<1, 1>>>(0);
  (void)hipDeviceSynchronize();  // bad
}

__global__ void trap() { abort(); }
CASE(trap) {
  trap<<<1, 1>>>();
  (void)hipDeviceSynchronize();  // bad
}

__global__ void search(const int* cells, int* found) {
  int i = 0;
  while (cells[i] != 1) i++;  // bad
  *found = i;
}
CASE(search) {
  int* cells;
  CHECK_OK(hipMalloc(&cells, 4));
  CHECK_OK(hipMemset(cells, 0, 4));
  search<<<1, 32>>>(cells, cells);
  CHECK_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
}

// One line is at fault in two kernels.
template <class T>
__global__ void overrun(T* out) {
  out[threadIdx.x] = 1;  // bad
}
CASE(overrun) {
  overrun<<<1, 9>>>(Buffer<int>(8).start);
  overrun<<<1, 9>>>(Buffer<float>(8).start);
}

// It has one fault for each check.
__global__ void everything(int* out, const int* unset) {
  if (threadIdx.x == 0) out[8] = 1;
  if (threadIdx.x % 32 == 0) out[0] = 1;
  if (threadIdx.x == 1) out[1] = *unset;
  if (threadIdx.x == 2) out[2] = 1;
  if (threadIdx.x == 3) out[3] = out[2];
}
CASE(everything) { everything<<<1, 64>>>(Buffer(8), Buffer(1, unwritten)); }

// Kernels that use bad addresses. The test reads what hipicd says of each.
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>

#include "block_shapes.h"

__global__ void overrun(int* values, size_t far) {
  __syncthreads();
  values[blockIdx.y == 2 && threadIdx.x == 40 ? far : 0] = 1;
}

static sigjmp_buf recovery;

// A kernel's fault is an error until the device is reset, and the program's own faults stay its own.
static void badAddress() {
  for (int round = 0; round < 2; round++) {
    int* values = toDevice(std::vector<int>(100));
    overrun<<<dim3(1, 4), 64>>>(values, 1 << 20);
    CHECK_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
    CHECK_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
    CHECK_OK(hipDeviceReset());
    signal(SIGSEGV, [](int) { siglongjmp(recovery, 1); });
  }
  int* values = toDevice(std::vector<int>(100));
  overrun<<<dim3(1, 4), 64>>>(values, 99);
  CHECK_EQ(valueAt(values + 99), 1);
  if (!sigsetjmp(recovery, 1)) {
    *(volatile char*)mmap(nullptr, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) = 1;
    CHECK(!"the write faults");
  }
}

static void mustFault() {
  CHECK_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
  CHECK_OK(hipDeviceReset());
}

struct Large {
  char bytes[1000];
};

enum Use { LOAD, STORE, ATOMIC, COPY };

// The lanes are consecutive, and those from one on are past the end.
__global__ void useRow(Use use, int* values, int* counts) {
  if (blockIdx.x != 70 || blockIdx.y != 1) return;
  const unsigned t = threadInBlock();
  if (t < 32) counts[0] += 1, atomicAdd(&counts[1], 1);
  if (use == LOAD) counts[2 + t] = values[t];
  if (use == STORE) values[t] = 1;
  if (use == ATOMIC) atomicAdd(&values[t], 1);
  if (use == COPY && t == 45) *(Large*)(counts + 200) = *(Large*)values;
}

// What the block has done before its fault is not done again.
static void eachKindOfUse() {
  static int counts[1000];
  char* pages =
      (char*)mmap((void*)0x123400000, 8192, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0);
  CHECK(pages != MAP_FAILED);
  for (Use use : {LOAD, STORE, ATOMIC, COPY}) {
    CHECK(!mprotect(pages + 4096, 4096, use == STORE ? PROT_READ : PROT_NONE));
    counts[0] = counts[1] = 0;
    useRow<<<dim3(80, 2), dim3(8, 4, 2)>>>(use, (int*)(pages + 4096) - 45, counts);
    mustFault();
    CHECK(counts[0] == 1 && counts[1] == 32);
  }
}

// The processor does not say which address it was.
static void wildAddress() {
  overrun<<<dim3(1, 4), 64>>>(toDevice(std::vector<int>(100)), size_t(1) << 60);
  mustFault();
}

__global__ void faultsOnce(int* flag, int* nowhere) {
  if (atomicExch(flag + threadIdx.x, 1) == 0) nowhere[threadIdx.x] = 1;
  while (flag[threadIdx.x] == 1) flag[threadIdx.x] = 2, __threadfence();
}

static void notRepeatable() {
  faultsOnce<<<1, 20>>>(toDevice(std::vector<int>(20)), nullptr);
  mustFault();
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(badAddress), CASE(eachKindOfUse), CASE(wildAddress), CASE(notRepeatable)};
  return RUN_CASE(cases, argc, argv);
}

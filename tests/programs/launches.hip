// The less usual launches, and what else AMD's own tests count on.
#include "check.h"

__global__ void store(char tag, int* out, double value) { out[threadIdx.x] = tag + (int)value; }

// The early return makes a state machine of it, whose mailbox is in shared memory too.
__global__ void fillShared(int* out, unsigned bytes) {
  extern __shared__ unsigned char all[];
  if (threadIdx.x == 63) return;
  for (unsigned i = threadIdx.x; i < bytes; i += 63) all[i] = 1;
  __syncthreads();
  out[threadIdx.x] = all[threadIdx.x] + all[bytes - 1 - threadIdx.x];
}

struct Single {
  typedef short Lane __attribute__((ext_vector_type(1)));
  char before;
  Lane lane;
  char after;
};

// HIP 6's short1 and its kin hold such a vector.
__device__ __noinline__ void twice(Single* s) { s->lane *= 2; }

__global__ void single(int* out) {
  Single s = {1, (short)out[0], 3};
  twice(&s);
  out[0] = s.before + s.lane[0] + s.after;
}

// Counts of 32 and 64 or more wrap round, as on a GPU.
__global__ void shifts(int* out, int base) {
  const unsigned n = base + threadIdx.x;
  typedef unsigned Pair __attribute__((ext_vector_type(2)));
  const Pair pair = Pair{3, 5} << Pair{n, n};
  out[threadIdx.x] = (7u << n) ^ (-99999 >> n) ^ (int)(0x123456789abcdefull >> n) ^ pair.y;
}

// HIP 6's safeAtomicMax of a double asks this question.
__device__ int safeAtomicMax(int* p, int value) {
  return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void*)p) ? -1 : atomicMax(p, value);
}

__global__ void highest(int* out) { safeAtomicMax(out, threadIdx.x); }

// PoCL has let one thread's branch decide for all, after a barrier that a return can skip.
__device__ int* blocks[2];

__global__ void afterConditionalBarrier(int* out) {
  if (threadIdx.x == 0) blocks[blockIdx.x] = (int*)malloc(blockDim.x * sizeof(int));
  __syncthreads();
  int* block = blocks[blockIdx.x];
  if (!block) {
    printf("thread %d has no memory\n", (int)threadIdx.x);
    return;
  }
  block[threadIdx.x] = threadIdx.x;
  __syncthreads();
  if (threadIdx.x == blockDim.x - 1) {
    for (unsigned i = 0; i < blockDim.x; i++) out[blockIdx.x] += block[i];
    free(block);
  }
}

__global__ void afterEarlyReturn(int* out, unsigned blocks) {
  __shared__ int all[64];
  if (blockIdx.x >= blocks) return;
  all[threadIdx.x] = threadIdx.x;
  __syncthreads();
  if (threadIdx.x == blockDim.x - 1) {
    for (unsigned i = 0; i < blockDim.x; i++) out[blockIdx.x] += all[i];
  }
}

static void registered() {
  static int own[64];
  int* mapped;
  unsigned flags;
  CHECK_EQ(hipHostRegister(own, 0, 0), hipErrorInvalidValue);
  CHECK_OK(hipHostRegister(own, 4, 0));  // the next replaces it
  CHECK_OK(hipHostRegister(own, sizeof own, hipHostRegisterMapped));
  CHECK_EQ(hipHostRegister(own + 8, 4, 0), hipErrorHostMemoryAlreadyRegistered);
  CHECK_OK(hipHostGetFlags(&flags, own));
  CHECK_EQ(flags, hipHostRegisterMapped);
  CHECK_OK(hipMemset(own, 1, sizeof own));
  CHECK_EQ(own[63], 0x01010101);
  CHECK_OK(hipHostGetDevicePointer((void**)&mapped, own, 0));
  store<<<1, 64>>>(1, mapped, 2);
  CHECK_EQ(hipHostFree(own), hipErrorInvalidValue);
  CHECK_EQ(hipHostUnregister(own + 8), hipErrorHostMemoryNotRegistered);
  CHECK_OK(hipHostUnregister(own));
  CHECK_EQ(own[63], 3);
  CHECK_OK(hipHostRegister(own, sizeof own, 0));
  CHECK_OK(hipDeviceReset());
  CHECK_EQ(hipHostUnregister(own), hipErrorHostMemoryNotRegistered);
}

int main() {
  registered();
  int* out;
  CHECK_OK(hipHostMalloc(&out, 64 * sizeof(int)));
  char tag = 5;
  double value = 10;

  CHECK_EQ(hipSetupArgument(&tag, 1, 0), hipErrorMissingConfiguration);
  CHECK_EQ(hipLaunchByPtr((void*)store), hipErrorMissingConfiguration);
  CHECK_OK(hipConfigureCall(1, 2));
  CHECK_OK(hipSetupArgument(&value, sizeof value, 16));
  CHECK_OK(hipSetupArgument(&tag, 1, 0));
  CHECK_OK(hipSetupArgument(&out, sizeof out, 8));
  CHECK_EQ(hipSetupArgument(&out, sizeof out, 4090), hipErrorInvalidValue);
  CHECK_OK(hipLaunchByPtr((void*)store));
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(out[1], 15);
  CHECK_OK(hipConfigureCall(1, 2));
  CHECK_OK(hipSetupArgument(&tag, 1, 0));
  CHECK_EQ(hipLaunchByPtr((void*)store), hipErrorInvalidValue);

  hipEvent_t start, stop;
  float ms;
  void* args[] = {&tag, &out, &value};
  value = 20;
  CHECK_OK(hipEventCreate(&start));
  CHECK_OK(hipEventCreate(&stop));
  CHECK_EQ(hipExtLaunchKernel((void*)store, 1, 2, args, 0, nullptr, start, (hipEvent_t)out, 0), hipErrorInvalidHandle);
  CHECK_OK(hipExtLaunchKernel((void*)store, 1, 2, args, 0, nullptr, start, stop, 0));
  CHECK_OK(hipEventSynchronize(stop));
  CHECK_EQ(out[1], 25);
  CHECK_OK(hipEventElapsedTime(&ms, start, stop));

  single<<<1, 1>>>(out);
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(out[0], 54);

  shifts<<<1, 64>>>(out, 40);
  CHECK_OK(hipDeviceSynchronize());
  for (unsigned n = 40; n < 104; n++) {
    CHECK_EQ(out[n - 40], (int)((7u << n % 32) ^ (-99999 >> n % 32) ^ (int)(0x123456789abcdefull >> n % 64) ^ (5u << n % 32)));
  }

  memset(out, 0, 5 * sizeof(int));
  afterEarlyReturn<<<2, 64>>>(out + 3, 1);
  afterConditionalBarrier<<<2, 64>>>(out);
  highest<<<1, 64>>>(out + 2);
  CHECK_OK(hipDeviceSynchronize());
  CHECK(out[0] == 2016 && out[1] == 2016 && out[2] == 63);
  CHECK(out[3] == 2016 && out[4] == 0);

  hipDeviceProp_t properties;
  CHECK_OK(hipGetDeviceProperties(&properties, 0));
  fillShared<<<1, 64, properties.sharedMemPerBlock>>>(out, properties.sharedMemPerBlock);
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipDeviceSynchronize());
  for (int i = 0; i < 63; i++) CHECK_EQ(out[i], 2);
  fillShared<<<1, 64, properties.sharedMemPerBlock + 1>>>(out, 64);
  CHECK_EQ(hipGetLastError(), hipErrorInvalidValue);
  return passed();
}

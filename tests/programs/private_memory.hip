// Kernels whose blocks have megabytes of private variables, and recursions that need a larger stack.
#include "hostcalls/set_limit.h"

enum { blocks = 7, threads = 1024 };

// The indices depend on an argument, so that the arrays stay in memory.
template <int words>
__host__ __device__ void fill(unsigned (&a)[words], unsigned id, unsigned step) {
  for (unsigned i = 0; i < words; i++) a[i * step % words] = i * 7 + id;
}

template <int words>
__host__ __device__ unsigned digest(const unsigned (&a)[words], unsigned step) {
  unsigned sum = 0;
  for (unsigned i = 0; i < words; i += 37) sum = sum * 31 + a[i * step * step % words];
  return sum;
}

enum Meeting { never, always, divergently };

template <int words, Meeting meeting>
struct Own {
  __host__ __device__ static unsigned run(unsigned id, unsigned step) {
    unsigned a[words];
    fill(a, id, step);
#ifdef __HIP_DEVICE_COMPILE__
    if (meeting == divergently && id % 5 == 0) return digest(a, step);
    if (meeting != never) __syncthreads();
#endif
    return digest(a, step);
  }
};

// Each level keeps an array across two calls of the next.
template <int level>
struct Nested {
  __host__ __device__ __attribute__((noinline)) static unsigned run(unsigned id, unsigned step) {
    unsigned a[512];
    fill(a, id, step);
    unsigned below = 0;
    if constexpr (level > 0) below += Nested<level - 1>::run(id + 1, step) * 3 + Nested<level - 1>::run(id + 2, step);
    return below + digest(a, step);
  }
};

struct NestedRoundBarrier {
  __host__ __device__ static unsigned run(unsigned id, unsigned step) {
    return Nested<3>::run(id, step) ^ Own<2048, always>::run(id, step) ^ Nested<3>::run(id + 9, step);
  }
};

template <class Work>
__global__ void kernel(unsigned* out, unsigned step) {
  unsigned id = (blockIdx.x * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  out[id] = Work::run(id, step);
}

// Two streams run the kernel at once.
template <class Work>
static void check(size_t leastBytes, size_t mostBytes) {
  hipFuncAttributes attributes;
  CHECK_OK(hipFuncGetAttributes(&attributes, (const void*)kernel<Work>));
  CHECK_EQ(attributes.maxThreadsPerBlock, threads);
  CHECK(attributes.localSizeBytes >= leastBytes && attributes.localSizeBytes <= mostBytes);
  unsigned* out[2];
  for (unsigned*& each : out) CHECK_OK(hipHostMalloc(&each, blocks * threads * sizeof *each));
  for (unsigned* each : out) {
    hipStream_t stream;
    CHECK_OK(hipStreamCreate(&stream));
    kernel<Work><<<blocks, dim3(threads / 4, 4), 0, stream>>>(each, 3);
    CHECK_OK(hipGetLastError());
  }
  CHECK_OK(hipDeviceSynchronize());
  for (int id = 0; id < blocks * threads; id++) {
    CHECK_EQ(out[0][id], out[1][id]);
    if (id % 13 == 0) CHECK_EQ(out[0][id], Work::run(id, 3));
  }
}

static void arrays() {
  check<Own<1024, never>>(4 << 10, 4 << 10);
  check<Own<1024, always>>(4 << 10, 4 << 10);
  check<Own<16384, never>>(64 << 10, 64 << 10);
  check<Own<8192, always>>(32 << 10, 32 << 10);
  check<Own<4096, divergently>>(16 << 10, 16 << 10);
  check<Nested<4>>(10 << 10, 10 << 10);
  check<NestedRoundBarrier>(8 << 10, 16 << 10);
}

__global__ void enormous(unsigned* out, size_t index) {
  unsigned a[1 << 27];
  a[index] = 1;
  __syncthreads();
  *out = a[index * index];
}

static void tooLarge() {
  enormous<<<1, threads>>>(nullptr, 1);
  CHECK_EQ(hipGetLastError(), hipErrorOutOfMemory);
  CHECK_OK(hipDeviceSynchronize());
}

// On an AMD GPU, a frame of this takes about 64 bytes.
__host__ __device__ unsigned descend(unsigned depth, const unsigned* above) {
  unsigned own[4] = {*above + depth, *above * 5, depth, 11};
  return depth == 0 ? *above : descend(depth - 1, &own[depth % 4]) * 17 + own[(depth + 2) % 4];
}

__global__ void recurse(unsigned* out, unsigned depth) {
  unsigned seed = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = descend(depth, &seed);
}

__global__ void allocate(unsigned* out, unsigned words) {
  unsigned* a = (unsigned*)__builtin_alloca(words * sizeof *a);
  for (unsigned i = 0; i < words; i++) a[i] = i + threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = a[words - 1 - threadIdx.x];
}

static size_t stackLimit() {
  size_t bytes;
  CHECK_OK(hipDeviceGetLimit(&bytes, hipLimit_t(0)));
  return bytes;
}

static hipError_t recurseTo(unsigned depth, unsigned count) {
  unsigned* out;
  CHECK_OK(hipHostMalloc(&out, count * sizeof *out));
  recurse<<<1, count>>>(out, depth);
  hipError_t status = hipDeviceSynchronize();
  for (unsigned id = 0; id < count && status == hipSuccess; id++) CHECK_EQ(out[id], descend(depth, &id));
  return status;
}

template <unsigned count>
static void recursion() {
  const size_t most = 128 * 1024 - 16;
  CHECK_EQ(stackLimit(), 1024);
  CHECK_OK(recurseTo(16, count));
  CHECK_EQ(hipDeviceSetLimit(hipLimit_t(0), most + 1), hipErrorInvalidValue);
  CHECK_OK(hipDeviceSetLimit(hipLimit_t(0), most - 15));
  CHECK_EQ(stackLimit(), most);
  CHECK_OK(recurseTo(most / 64, count));
  unsigned* out;
  CHECK_OK(hipHostMalloc(&out, count * sizeof *out));
  allocate<<<1, count>>>(out, most / sizeof *out);
  CHECK_OK(hipDeviceSynchronize());
  for (unsigned id = 0; id < count; id++) CHECK_EQ(out[id], most / sizeof *out - 1);
  CHECK_OK(hipDeviceReset());
  CHECK_EQ(stackLimit(), 1024);
  const bool generous = strcmp(getenv("RUNTIME"), "cpu") == 0;  // it gives recursion far more than the limit
  CHECK_EQ(recurseTo(generous ? 1 << 22 : most / 64, count), hipErrorLaunchFailure);
}

// More shared memory than the stack holds, and the largest private arrays that stay on the stack.
__global__ void crowded(unsigned* out, unsigned step) {
  __shared__ unsigned all[48 * threads];
  for (int i = 0; i < 48; i++) all[i * threads + threadIdx.x] = i;
  out[blockIdx.x * threads + threadIdx.x] = Own<1500, always>::run(threadIdx.x, step) + all[14 * threads + step];
}

// A runtime may run blocks on the thread that waits for them.
static void smallStack() {
  unsigned* out;
  CHECK_OK(hipHostMalloc(&out, 16 * threads * sizeof *out));
  for (int round = 0; round < 4; round++) {
    crowded<<<16, threads>>>(out, 7);
    CHECK_OK(hipDeviceSynchronize());
    CHECK_EQ(out[15 * threads + 5], (Own<1500, always>::run(5, 7) + 14));
  }
  check<Own<1024, never>>(4 << 10, 4 << 10);
}

int main(int argc, char** argv) {
  const Case cases[] = {{"arrays", arrays},
                        {"tooLarge", tooLarge},
                        {"recursion", recursion<threads>},
                        {"narrowRecursion", recursion<4>},
                        {"smallStack", smallStack}};
  return RUN_CASE(cases, argc, argv);
}

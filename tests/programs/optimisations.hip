// The inputs at which lowering's optimisations could change a result.
#include <limits.h>
#include <stdint.h>

#include <algorithm>

#include "kernel_check.h"

__device__ size_t thread() { return blockIdx.x * blockDim.x + threadIdx.x; }

// A pointer whose element `index` is the first of a buffer.
template <class T>
T* startingAt(T* buffer, long long index) {
  return (T*)((uintptr_t)buffer - index * sizeof(T));
}

__global__ void extend(long long* out, unsigned d) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  out += 4 * thread();
  out[0] = i + d;
  out[1] = (int)(i + d);
  out[2] = i - 5;
  out[3] = i * 0x1000000 + (threadIdx.x << 26);
}

void wrappingValues() {
  for (unsigned d : {0u, 0x7fffffe5u, 0xffffffe5u}) {
    Buffer<long long> out(4 * 300);
    extend<<<3, 100>>>(out, d);
    auto want = [&](unsigned i, int column) {
      const long long row[] = {i + d, (int)(i + d), i - 5, i * 0x1000000 + (i % 100 << 26)};
      return row[column];
    };
    CHECK_EACH(out, want(i / 4, i % 4));
  }
}

__global__ void shiftShared(int* out, unsigned back, int forward) {
  __shared__ int s[100];
  __shared__ char bytes[100];
  unsigned t = threadIdx.x;
  bytes[t] = s[t] = t;
  __syncthreads();
  const int* middle = s + 50;
  if (t >= 7) out[t] = s[t + back] + 100 * bytes[t - forward] + 10000 * middle[(int)t - 50 - forward] + 1000000 * s[99 - back - t];
}

void wrappingSharedIndices() {
  Buffer<int> out(100);
  shiftShared<<<1, 100>>>(out, -7u, 7);
  CHECK_EACH(out, i < 7 ? 0 : 10101 * (i - 7) + 1000000 * (106 - i));
}

__device__ int launches;

// The index wraps after 2^21 blocks, and the last block of a small grid has the largest that counts as exact.
__global__ void scaleBlock(long long* out) {
  if (blockIdx.x != gridDim.x - 1) return;
  out[0] = (int)(blockIdx.x * 2048 + threadIdx.x);
  out[1] = blockIdx.x * 2048 + threadIdx.x;
  out[2] = ++launches;
}

void manyBlocks() {
  Buffer<long long> out(3);
  int count = 0;
  auto check = [&](unsigned blocks) {
    const long long want[] = {(int)((blocks - 1) * 2048), (blocks - 1) * 2048, ++count};
    CHECK_EACH(out, want[i]);
  };
  for (unsigned blocks : {1 << 20, (1 << 20) + 1, 2, (1 << 21) + 2}) {
    scaleBlock<<<blocks, 1>>>(out);
    check(blocks);
  }
  hipStream_t stream;
  hipGraph_t graph;
  hipGraphExec_t exec;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  scaleBlock<<<(1 << 20) + 9, 1, 0, stream>>>(out);
  CHECK_OK(hipStreamEndCapture(stream, &graph));
  CHECK_OK(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0));
  CHECK_OK(hipGraphLaunch(exec, stream));
  CHECK_OK(hipStreamSynchronize(stream));
  check((1 << 20) + 9);
}

// With blocks of 1,000, the index turns negative in the middle of one.
__global__ void pastIntMax(int* low, int* high) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (blockIdx.x < gridDim.x - 2) return;
  if (i < INT_MIN + 50) low[i] = i;
  if (i > INT_MAX - 50) high[i] = i;
}

__global__ void scaleThread(unsigned long long* out) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (blockIdx.x == gridDim.x - 1) out[threadIdx.x] = (int)(8 * i + 7);
}

void manyThreads() {
  Buffer<int> low(50), high(50);
  pastIntMax<<<INT_MAX / 1000 + 2, 1000>>>(startingAt<int>(low, INT_MIN), startingAt<int>(high, INT_MAX - 49));
  CHECK_EACH(low, INT_MIN + i);
  CHECK_EACH(high, INT_MAX - 49 + i);
  for (unsigned blocks : {1 << 18, (1 << 18) + 1}) {
    Buffer<unsigned long long> out(1024);
    scaleThread<<<blocks, 1024>>>(out);
    CHECK_EACH(out, (int)(8 * ((blocks - 1) * 1024 + i) + 7));
  }
}

struct Three {
  int a, b, c;
};
struct __attribute__((packed)) Skewed {
  char c;
  int a, b;
};

// `same` is `p`, so an access cannot move past one through the other.
__global__ void neighbours(int* p, int* same, Three* threes, Skewed* skewed, const int4* fours) {
  size_t i = thread();
  p += 4 * i, same += 4 * i;
  int first = p[0];
  same[1] = -1;
  int second = p[1];
  p[2] = 5;
  int third = same[2];
  p[3] = first + second + third;
  p[0] = 7;
  same[0] = 8;
  p[1] = 9;
  Three three = threes[i];
  threes[i] = {three.c, three.a, three.b};
  skewed[i] = {1, fours[i].x + fours[i].y + fours[i].z, skewed[i].a + skewed[i].b};
}

void joinedAccesses() {
  const int n = 37;
  std::vector<Three> threes(n);
  std::vector<int4> fours(n);
  for (int i = 0; i < n; i++) threes[i] = {i, 2 * i, 3 * i}, fours[i] = make_int4(i, 1, 2, 1000);
  Buffer<int> p(ramp(4 * n));
  Buffer<Three> rotated(threes);
  Buffer<Skewed> skewed(n, {0, 3, 4});
  neighbours<<<1, n>>>(p, p, rotated, skewed, Buffer<int4>(fours));
  CHECK_EACH(p, i % 4 == 0 ? 8 : i % 4 == 1 ? 9 : i % 4 == 2 ? 5 : i + 1);
  threes = rotated.read();
  const std::vector<Skewed> sums = skewed.read();
  for (int i = 0; i < n; i++) {
    CHECK(threes[i].a == 3 * i && threes[i].b == i && threes[i].c == 2 * i);
    CHECK(sums[i].c == 1 && sums[i].a == i + 3 && sums[i].b == 7);
  }
}

__device__ int warpSum(int x) {
  for (int d = warpSize / 2; d > 0; d /= 2) x += __shfl_down(x, d);
  return x;
}

__global__ void blockSum(int* out) {
  __shared__ int sums[32];
  int t = threadIdx.x, x = warpSum(t);
  if (t % 32 == 0) sums[t / 32] = x;
  __syncthreads();
  if (t < 32) {
    x = warpSum(t < blockDim.x / 32 ? sums[t] : 0);
    if (t == 0) out[blockIdx.x] = x;
  }
}

__global__ void lockstepSum(int* out) {
  __shared__ volatile int s[64];
  unsigned t = threadIdx.x;
  if (t < 64) s[t] = t;
  __syncthreads();
  if (t < 32) {
    for (int d = 32; d > 0; d >>= 1) s[t] += s[t + d];
  }
  if (t == 0) out[blockIdx.x] = s[0];
}

void reductions() {
  Buffer<int> out(3);
  blockSum<<<3, 96>>>(out);
  CHECK_EACH(out, 95 * 96 / 2);
  lockstepSum<<<3, 96>>>(out);
  CHECK_EACH(out, 63 * 64 / 2);
}

// A thread that skips the branch would divide by zero, follow a null pointer, loop for ever, and be seen by the others.
__global__ void idle(int* out, int* count) {
  int t = threadIdx.x, odd = t % 2, x = -1;
  int* own = odd ? out + t : nullptr;
  if (odd) {
    x = 1000 / odd + *own;
    for (int i = 0; i < 3; i += odd) x++;
    x += __shfl_xor(t, 1) + __shfl_xor(t, 2) + __popcll(__ballot(1));
    if (t % 4 == 1) x += 10000 * __popcll(__ballot(1));
    atomicAdd(count, 1);
  }
  out[t] = x;
}

__global__ void returnsEarly(int* out, int n) {
  __shared__ int s[64];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  s[threadIdx.x] = i;
  int present = __syncthreads_count(1);
  out[i] = s[present - 1 - threadIdx.x];
}

__global__ void firstLaneUnderBranch(int* out) {
  if (threadIdx.x > 4) out[threadIdx.x] = __builtin_amdgcn_readfirstlane(threadIdx.x);
}

void idleThreads() {
  Buffer<int> out(ramp(64)), count(1);
  idle<<<1, 64>>>(out, count);
  CHECK_EACH(out, i % 2 ? 1003 + i + (i ^ 2) + 16 + (i % 4 == 1 ? 80000 : 0) : -1);
  CHECK_EACH(count, 32);
  Buffer<int> reversed(192, -1), first(32);
  returnsEarly<<<3, 64>>>(reversed, 70);
  CHECK_EACH(reversed, i < 64 ? 63 - i : i < 70 ? 133 - i : -1);
  firstLaneUnderBranch<<<1, 32>>>(first);
  CHECK_EACH(first, i > 4 ? 5 : 0);
}

__host__ __device__ __forceinline__ unsigned shortLoops(unsigned t, const int* in) {
  unsigned a = t, b = 1, table[4][3];
  for (int i = 0; i < 4; i++) {
    for (int j = 0; j < 3; j++) table[i][j] = in[(t + i) % 64] * j;
  }
  int turns = 0;
  for (; turns < 5; turns++) {  // its values change places, and its counter is used after it
    unsigned old = a;
    a = b, b = old;
    if ((t >> turns) & 1) continue;
    a += table[turns % 4][t % 3];
  }
  for (int step = 8; step; step /= 2) b = b * 3 + step;
  for (int never = 3; never < 3; never++) b = 0;
  for (bool more = t & 2; more; more = false) b += 1000;  // only its second test is known
  return 7 * a + b + turns;
}

__global__ void unrolled(unsigned* out) {
  __shared__ int s[64];
  s[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = shortLoops(threadIdx.x, s);
}

void unrolledLoops() {
  Buffer<unsigned> out(64);
  unrolled<<<1, 64>>>(out);
  CHECK_EACH(out, shortLoops(i, ramp(64).data()));
}

struct Two {
  int a, b;
};

// Each reference is one of two variables. `absent` is null, and is never the one chosen.
__host__ __device__ int throughReferences(int id, const int* values, const int* absent) {
  int least = 40, low = id % 7;
  for (int i = id; i < id + 5; i++) least = std::min(least, values[i * 5 % 64]);
  const int clamped = std::max(low, std::min(id - 20, 9));
  const int& present = id < 0 ? *absent : low;
  low += 100;
  Two x = {id, 2}, y = {3, -id};
  const Two& chosen = id % 3 ? x : y;
  x.b += least;
  const int* trailing = &low;
  int sum = 0;
  for (int i = 0; i < id % 4; i++) {
    const int* next = values + 3 * i;
    sum = sum * 5 + *trailing;
    trailing = next;
  }
  return (((least * 31 + clamped) * 31 + present) * 31 + chosen.b) * 31 + sum;
}

__global__ void references(int* out, const int* values, const int* absent) {
  out[threadIdx.x] = throughReferences(threadIdx.x, values, absent);
}

void chosenVariables() {
  Buffer<int> out(64), values(ramp(64));
  references<<<1, 64>>>(out, values, nullptr);
  CHECK_EACH(out, throughReferences(i, ramp(64).data(), nullptr));
}

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(wrappingValues), CASE(wrappingSharedIndices), CASE(manyBlocks),    CASE(manyThreads),     CASE(joinedAccesses),
      CASE(reductions),     CASE(idleThreads),           CASE(unrolledLoops), CASE(chosenVariables),
  };
  return runCases(cases, argc, argv);
}

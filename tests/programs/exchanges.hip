// Code that counts on the lanes of a warp running in lockstep, with nothing to show it, and code that waits for another thread.
#include "kernel_check.h"

struct Rows {
  int* values;
  int width;
};

__global__ void scanInPlace(Rows rows) {
  const int t = threadIdx.x;
  for (int distance = 1; distance < rows.width; distance *= 2) {
    if (t % rows.width >= distance) rows.values[t] += rows.values[t - distance];
  }
}

static void globalMemory() {
  Buffer<int> values(64, 1);
  scanInPlace<<<1, 64>>>({values, 32});
  CHECK_EACH(values, i % 32 + 1);
}

struct Held {
  int* storage;

  __device__ __attribute__((noinline)) int rotate(int t, int value) const {
    storage[t] = value;
    return storage[t / 32 * 32 + (t + 1) % 32];
  }
};

__global__ void rotateBetweenBarriers(int* out, int rounds) {
  __shared__ int storage[64];
  int value = threadIdx.x;
  for (int round = 0; round < rounds; round++) {
    value = Held{storage}.rotate(threadIdx.x, value);
    if (round % 2) __syncthreads();
  }
  out[threadIdx.x] = value;
}

static void pointerInAStruct() {
  Buffer<int> out(64);
  rotateBetweenBarriers<<<1, 64>>>(out, 5);
  CHECK_EACH(out, i / 32 * 32 + (i + 5) % 32);
}

__global__ void copyPlusOne(int* to, const int* from) { to[threadIdx.x] = from[threadIdx.x] + 1; }

__device__ int variable[33];

__global__ void copyFromVariable(int* to) { to[threadIdx.x] = variable[threadIdx.x] + 1; }

// The same kernels run first with pointers that are apart, and then with ones that are not.
static void argumentsThatOverlap() {
  Buffer<int> values(33), other(33);
  copyPlusOne<<<1, 32>>>(other, values);
  copyPlusOne<<<1, 32>>>(values + 1, values);
  CHECK_EACH(values, i > 0);
  int* inVariable;
  CHECK_OK(hipGetSymbolAddress((void**)&inVariable, variable));
  copyFromVariable<<<1, 32>>>(other);
  copyFromVariable<<<1, 32>>>(inVariable + 1);
  copyPlusOne<<<1, 33>>>(other, inVariable);
  CHECK_EACH(other, 1 + (i > 0));
}

__global__ void addOne(int* values) { values[threadIdx.x] += 1; }

// In a block with rows, several lanes have the same threadIdx.x, and all read before any writes.
static void rowsThatShareAnIndex() {
  Buffer<int> values(32);
  addOne<<<1, 32>>>(values);
  addOne<<<1, dim3(8, 4)>>>(values);
  CHECK_EACH(values, 1 + (i < 8));
}

__global__ void readNeighbours(int* out) {
  const int t = threadInBlock();
  out[t] = __shfl_down(t, 3) + 1000 * __shfl_xor(t, 21) + 1000000 * __popcll(__ballot(1));
}

__global__ void readNeighboursInLine(int* out) {
  const int t = threadIdx.x;
  out[t] = __shfl_down(t, 3) + 1000 * __shfl_xor(t, 21) + 1000000 * __popcll(__ballot(1));
}

static void laneOrder() {
  for (dim3 shape : {dim3(64), dim3(1), dim3(40), dim3(8, 8), dim3(5, 3, 7), dim3(3, 20), dim3(48, 2), dim3(1, 1, 35)}) {
    const int n = shape.x * shape.y * shape.z;
    const auto read = [=](int t) { return t < n ? t : 0; };
    Buffer<int> out(n);
    (shape.x == n ? readNeighboursInLine : readNeighbours)<<<1, shape>>>(out);
    CHECK_EACH(out, read(i % 32 < 29 ? i + 3 : i) + 1000 * read(i ^ 21) + 1000000 * std::min(32, n - i / 32 * 32));
  }
}

// The lanes that call no deeper wait for those that do, and then see what they wrote.
__device__ int descend(int* depths, int lane, int depth) {
  depths[lane] = depth;
  const int below = depth < lane % 4 ? descend(depths, lane, depth + 1) : 0;
  return below * 10 + depths[lane | 3];
}

__global__ void recurse(int* depths, int* out) { out[threadIdx.x] = descend(depths, threadIdx.x, 0); }

static void recursion() {
  Buffer<int> depths(40), out(40);
  recurse<<<1, 40>>>(depths, out);
  const int threes[] = {3, 33, 333, 3333};
  CHECK_EACH(out, threes[i % 4]);
}

__device__ int sumInTurns(const int* one, const int* other, int depth) {
  int sum = 0;
  if (depth > 0) sum += sumInTurns(other, one, depth - 1);
  if (depth > 1) sum += sumInTurns(other, one, depth - 2);
  return sum + one[2 * __lane_id() + 1];
}

__global__ void recurseInDynamicShared(int* out) {
  extern __shared__ int ones[];
  __shared__ int tens[64];
  const int t = __lane_id();
  for (int i = t; i < 64; i += 32) ones[i] = 1, tens[i] = 10;
  __syncthreads();
  int sum = 0;
  for (int round = 0; round < 3; round++) sum += sumInTurns(tens, ones + t / 32 * 64, (t + sum % 3) % 3);
  out[t] = sum + ones[t];
}

static void recursionInDynamicShared() {
  Buffer<int> out(32);
  recurseInDynamicShared<<<1, 32, 64 * sizeof(int)>>>(out);
  const auto want = [](int t) {
    const int sums[] = {10, 11, 22};
    int sum = 0;
    for (int round = 0; round < 3; round++) sum += sums[(t + sum % 3) % 3];
    return sum + 1;
  };
  CHECK_EACH(out, want(i));
}

// The lanes part just after the loop's test, on a condition that does not change.
__global__ void alternate(int* values) {
  const int t = threadIdx.x;
  for (int round = 0; round < 3; round++) {
    if (t & 4) {
      atomicAdd(&values[t + 32 * (round % 2)], 1);
    } else if (values[t | 4] > 0) {
      values[t] += 10;
    }
  }
}

static void branchAfterTest() {
  Buffer<int> values(64);
  alternate<<<1, 32>>>(values);
  CHECK_EACH(values, i & 4 ? 2 - i / 32 : i < 32 ? 30 : 0);
}

// Some lanes leave a loop whose own test is the same for all.
__global__ void returnInLoop(int* values) {
  const int t = threadIdx.x;
  for (int round = 0; round < 3; round++) {
    if (t % 4 == 1) return;
  }
  values[t] += values[t ^ 2];
  __syncthreads();
  values[t] += 10;
}

static void earlyReturn() {
  Buffer<int> values(64, 1);
  returnInLoop<<<1, 64>>>(values);
  CHECK_EACH(values, i % 4 == 1 ? 1 : 12);
}

// A barrier counts whole warps, so the lanes that skip one wait there too.
__global__ void skipBarriers(int* out, int n) {
  __shared__ int values[64];
  int sum = 0;
  for (int i = threadIdx.x; i < n; i += 64) {
    values[threadIdx.x] = i;
    __syncthreads();
    sum += values[threadIdx.x ^ 1];
    __syncthreads();
  }
  for (int distance = 16; distance > 0; distance /= 2) sum += __shfl_xor(sum, distance);
  out[threadIdx.x] = sum;
}

static void barrierInPartOfAWarp() {
  Buffer<int> out(64);
  skipBarriers<<<1, 64>>>(out, 104);
  int sums[2] = {};
  for (int i = 0; i < 104; i++) sums[i / 32 % 2] += i;
  CHECK_EACH(out, sums[i / 32]);
}

__global__ void printInTurns() {
  if (threadIdx.x == 3) printf("[");
  for (int turn = 2; turn >= 0; turn--) {
    if (threadIdx.x == turn) printf("%d", turn);
  }
  if (threadIdx.x == 1) printf("]\n");
}

static void printing() {
  printInTurns<<<1, 32>>>();
  CHECK_OK(hipDeviceSynchronize());
}

__global__ void waitForLastWarp(int* flags, int* out) {
  const int t = threadIdx.x;
  if (out[t] < 0) {  // as after a library's failed assertion
    for (;;) {
    }
  }
  bool done = false;
  if (t == 96) atomicExch(flags, 1);
  while (!done) done = atomicAdd(flags, 0) != 0;
  if (t == 98) atomicExch(flags + 2, 1);
  for (done = false; !done;) {
    const int seen[] = {((volatile int*)flags)[0], ((volatile int*)flags)[2]};
    done = true;
    for (int flag : seen) done &= flag;
  }
  if (t == 97) atomicExch(flags + 1, 1);
  int tries = 0;
  while (tries < 1000 && !((volatile int*)flags)[1]) tries++;
  out[t] = tries < 1000;
}

static void waits() {
  Buffer<int> flags(3), out(128);
  waitForLastWarp<<<1, 128>>>(flags, out);
  CHECK_EACH(out, 1);
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(globalMemory),
                        CASE(pointerInAStruct),
                        CASE(argumentsThatOverlap),
                        CASE(rowsThatShareAnIndex),
                        CASE(laneOrder),
                        CASE(recursion),
                        CASE(recursionInDynamicShared),
                        CASE(branchAfterTest),
                        CASE(barrierInPartOfAWarp),
                        CASE(earlyReturn),
                        CASE(printing),
                        CASE(waits)};
  return runCases(cases, argc, argv);
}

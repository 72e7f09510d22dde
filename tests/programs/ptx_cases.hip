// Code that AMD's GPUs and CPUs take as it comes, and that fails on NVIDIA's unless the back end takes care.
#include <numeric>

#include "block_shapes.h"

constexpr unsigned threads = 64;

struct alignas(16) Quad {
  unsigned words[4];
};

struct alignas(16) Large {
  Quad quads[20];
};

struct Mixed {
  double real;
  unsigned short half;
  unsigned char byte;
  unsigned word;
};

constexpr unsigned roomToCopy = 128;

// The source and the destination may have any alignment.
__host__ __device__ void copy(unsigned char* to, const unsigned char* from, unsigned t) {
  unsigned word, indexed[3];
  Mixed mixed;
  Quad quad;
  Large large;
  __builtin_memcpy(&word, from, sizeof word);
  __builtin_memcpy(&mixed, from + 16, sizeof mixed);
  __builtin_memcpy(indexed, from + 32, sizeof indexed);
  __builtin_memcpy(&large, from + 64, sizeof large);
  quad = {{word, mixed.half * 3u + mixed.word, indexed[t % 3], large.quads[t % 20].words[t % 4] + mixed.byte}};
  __builtin_memcpy(to, &quad, sizeof quad);
  __builtin_memcpy(to + 16, from + 48, 32);
  __builtin_memset(to + 48, t, 24);
  __builtin_memcpy(to + 72, &mixed.real, sizeof mixed.real);
  __builtin_memcpy(to + 80, indexed, sizeof indexed);
}

__host__ __device__ void copyAsThread(unsigned char* to, const unsigned char* from, unsigned t) {
  copy(to + t * roomToCopy + t / 4, from + t, t);
}

__global__ void copyAtAnyAddress(unsigned char* to, const unsigned char* from) { copyAsThread(to, from, threadIdx.x); }

static void copies() {
  std::vector<unsigned char> from(512), want(threads * roomToCopy);
  std::iota(from.begin(), from.end(), 1);
  unsigned char* to = toDevice(want);
  copyAtAnyAddress<<<1, threads>>>(to, toDevice(from));
  for (unsigned t = 0; t < threads; t++) copyAsThread(want.data(), from.data(), t);
  CHECK(toHost(to, want.size()) == want);
}

// A test reads this kernel's PTX.
__global__ void rotateQuads(Quad* quads) {
  const Quad in = quads[threadIdx.x], out = {{in.words[1], in.words[2], in.words[3], in.words[0] + 1}};
  quads[threadIdx.x] = out;
}

template <class Want>
static void checkEachThread(void (*kernel)(unsigned*), Want want) {
  unsigned* out = toDevice(std::vector<unsigned>(threads));
  kernel<<<1, threads>>>(out);
  const std::vector<unsigned> got = toHost(out, threads);
  for (unsigned t = 0; t < threads; t++) CHECK_EQ(got[t], want(t));
}

template <class T>
__device__ T add(T* to, T value) {
  return __hip_atomic_fetch_add(to, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

__global__ void updateEither(unsigned* out) {
  unsigned own = 0, *to = threadIdx.x % 2 ? &own : out + threadIdx.x, expected = 3;
  add(to, 3u);
  __hip_atomic_compare_exchange_strong(to, &expected, 8u, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST, __HIP_MEMORY_SCOPE_AGENT);
  __hip_atomic_fetch_or(to, 1u, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_SYSTEM);
  out[threadIdx.x] += own * 2;
}

// These are loops in functions of the device library.
__global__ void updateOwn(unsigned* out) {
  float real = 1;
  unsigned short narrow = 2;
  __hip_atomic_fetch_max(&real, float(threadIdx.x + 1), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  add<unsigned short>(&narrow, threadIdx.x);
  out[threadIdx.x] = unsigned(real) * 100 + narrow;
}

static void privateAtomics() {
  checkEachThread(updateEither, [](unsigned t) { return t % 2 ? 18 : 9; });
  checkEachThread(updateOwn, [](unsigned t) { return (t + 1) * 100 + t + 2; });
}

// This asks for no alignment. AMD's compiler aligns a shared variable by its size, up to 16 bytes.
template <class T>
struct Storage {
  unsigned char bytes[threads * sizeof(T) + 1];
  __device__ T& operator[](unsigned i) { return ((T*)bytes)[i]; }
};

__global__ void castShared(unsigned* out) {
  __shared__ unsigned char flags[3];
  __shared__ Storage<unsigned> words;
  __shared__ Storage<Quad> quads;
  const unsigned t = threadIdx.x;
  if (t < 3) flags[t] = t;
  words[t] = t;
  quads[t] = {{t, 0, 0, 2 * t}};
  __syncthreads();
  out[t] = flags[t % 3] + words[t ^ 1] + quads[t ^ 2].words[t % 2 * 3];
}

static void sharedCasts() {
  checkEachThread(castShared, [](unsigned t) { return t % 3 + (t ^ 1) + (t ^ 2) * (t % 2 + 1); });
}

// The word that such an atomic updates is larger than the variable.
__global__ void countInShort(unsigned* out) {
  __shared__ unsigned short count;
  if (threadIdx.x == 0) count = 0;
  __syncthreads();
  add<unsigned short>(&count, 1);
  __syncthreads();
  out[threadIdx.x] = count;
}

static void narrowShared() {
  checkEachThread(countInShort, [](unsigned) { return threads; });
}

// A loop that indexes a private array is unrolled, but not at any cost.
__host__ __device__ unsigned mix(unsigned seed) {
  unsigned state[4] = {1, 2, 3, 4};
  for (int i = 0; i < 500000; i++) seed = state[seed % 4] += seed * 31 + i;
  return seed;
}

__global__ void mixOnce(unsigned* out) {
  if (threadIdx.x == 0) *out = mix(*out);
}

static void longLoop() {
  checkEachThread(mixOnce, [](unsigned t) { return t ? 0 : mix(0); });
}

// All lanes of a warp hand the turn on, and none may take it back from a later warp.
__global__ void takeTurns(volatile unsigned* turn) {
  for (unsigned own = threadIdx.x / 32; own < 600; own += blockDim.x / 32) {
    while (*turn < own) {
    }
    *turn = own + 1;
  }
}

static void signals() {
  unsigned* turn = toDevice(std::vector<unsigned>(1));
  takeTurns<<<1, 96>>>(turn);
  CHECK_EQ(valueAt(turn), 600);
}

// The first warp meets the second at another barrier than its own.
__global__ void skipBarrier(unsigned* out) {
  __shared__ unsigned word;
  if (threadIdx.x == 0) word = 7;
  if (threadIdx.x < 32) __syncthreads();
  out[threadIdx.x] = 1;
  __syncthreads();
  out[threadIdx.x] += word;
}

static void skippedBarrier() {
  checkEachThread(skipBarrier, [](unsigned) { return 8; });
}

__global__ void readArguments(char first, Quad quad, short second, Large large, unsigned* out) {
  quad.words[threadIdx.x % 4] += first + second;
  const Quad chosen = large.quads[threadIdx.x % 20];
  out[threadIdx.x] = quad.words[threadIdx.x % 4] + chosen.words[0] + chosen.words[3];
}

static void arguments() {
  Large large;
  for (unsigned i = 0; i < 20; i++) large.quads[i] = {{i, 0, 0, 100 * i}};
  unsigned* out = toDevice(std::vector<unsigned>(threads));
  readArguments<<<1, threads>>>(1, {{0, 1, 2, 3}}, 2, large, out);
  const std::vector<unsigned> got = toHost(out, threads);
  for (unsigned t = 0; t < threads; t++) CHECK_EQ(got[t], t % 4 + 3 + t % 20 * 101);
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(copies),   CASE(privateAtomics), CASE(sharedCasts),    CASE(narrowShared),
                        CASE(longLoop), CASE(signals),        CASE(skippedBarrier), CASE(arguments)};
  return RUN_CASE(cases, argc, argv);
}

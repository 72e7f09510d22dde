// What the CPU driver does for a whole warp at once, against the same code on the host for one thread after another.
#include <sys/mman.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "block_shapes.h"

// Many of these indices wrap or leave the array in some lanes. The first have strides that the compiler can see, and the
// others are consecutive only in some warps.
// clang-format off
#define INDICES(X) \
  X(x + shift) X(x - shift) X(int(x) - int(shift)) X(shift - x) X(int(shift) - int(x)) X(2 * x + y) X(3 * int(x) - 40) \
  X(4 * x) X(5 * x) X(y * shift + x) X(y) X(y - 1) X(z * 7 + y) X(t) X(t / 32) X(t % 32) X(t >> 4) X(t & 15) X(t & ~31u) \
  X((int(t) - int(shift) * 32) / 32 + 2) X((int(t) - int(shift) * 32) % 32 + 31) X(int(x + (0x7ffffff0 + shift)) >> 20) \
  X((unsigned char)(x + 250)) X((signed char)(x + 120) + 128) X(size_t(x + (shift - 8)) % 1000) X(int(x) * -2 + 100) \
  X(tableSize - 1 - 2 * (63 - x)) X(tableSize - 1 - 3 * (15 - x)) X(y > shift ? x + 1 : x) X(x < shift ? shift : x) \
  X(int((t + 1000) % (shift + 40)) - 2) X(size_t(t ^ shift) * 2) X(x > 3 ? x - shift : x)
// clang-format on
#define COUNT(...) +1
constexpr unsigned tableSize = 4096, indexCount = 0 INDICES(COUNT);

// Reads and writes one element for each index that lies in the table. Every seventh thread may take no part.
template <class T>
__host__ __device__ void useIndices(Thread thread, unsigned shift, unsigned idle, const T* table, T* read, T* marks) {
  const auto [x, y, z, t] = thread;
#define USE(index)                                                                  \
  if (const auto i = (index); (unsigned long long)i < tableSize && t % 7 != idle) { \
    *read = table[i];                                                               \
    marks[i] = 1;                                                                   \
  }                                                                                 \
  read += 128, marks += tableSize;
  INDICES(USE)
}

template <class T>
__global__ void useAllIndices(unsigned shift, unsigned idle, const T* table, T* read, T* marks) {
  useIndices(thisThread(), shift, idle, table, read + threadInBlock(), marks);
}

// Any access outside the result faults.
static void* betweenGuards(size_t bytes) {
  char* memory = (char*)mmap(nullptr, 3 * bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  CHECK(memory != MAP_FAILED && !mprotect(memory + bytes, bytes, PROT_READ | PROT_WRITE));
  CHECK_OK(hipHostRegister(memory + bytes, bytes, hipHostRegisterMapped));
  return memory + bytes;
}

template <class T>
static void addressesIn(dim3 shape) {
  T* table = (T*)betweenGuards(tableSize * sizeof(T));
  std::iota(table, table + tableSize, 5);
  for (unsigned shift : {0, 1, 3, 1000, 4080}) {
    for (unsigned idle : {0, 3, 7}) {
      std::vector<T> read(128 * indexCount), marks(tableSize * indexCount);
      T *gotRead = toDevice(read), *gotMarks = toDevice(marks);
      useAllIndices<<<1, shape>>>(shift, idle, table, gotRead, gotMarks);
      for (unsigned t = 0; t < volume(shape); t++) useIndices(threadOf(shape, t), shift, idle, table, &read[t], marks.data());
      printf("%u x %u x %u, shifted by %u, without %u\n", shape.x, shape.y, shape.z, shift, idle);
      CHECK(toHost(gotRead, read.size()) == read);
      CHECK(toHost(gotMarks, marks.size()) == marks);
    }
  }
}

static void addresses() {
  for (dim3 shape : {dim3(64), dim3(70), dim3(32, 2), dim3(16, 2, 3), dim3(8, 8), dim3(5, 3, 7)}) addressesIn<int>(shape);
  addressesIn<unsigned char>(dim3(16, 4));
}

template <class T, int count>
struct Record {
  T members[count];
};

template <class R>
__host__ __device__ void fill(Thread thread, unsigned idle, R* records) {
  R record;
  auto* m = record.members;
  constexpr int count = sizeof record / sizeof *m;
  m[0] = thread.t, m[1] = thread.x + 7, m[count - 1] = thread.y;
  if constexpr (count > 3) m[2] = 5 * thread.t;
  if constexpr (count > 4) m[3] = 3, m[4] = idle;
  if (thread.t != idle) records[thread.y * 80 + thread.x] = record;
}

template <class R>
__global__ void fillAll(unsigned idle, R* records) {
  fill(thisThread(), idle, records);
}

template <class R>
static void recordsOf(dim3 shape) {
  for (unsigned idle : {40, 1000}) {
    std::vector<R> want(80 * 8);
    R* records = toDevice(want);
    fillAll<<<1, shape>>>(idle, records);
    for (unsigned t = 0; t < volume(shape); t++) fill(threadOf(shape, t), idle, want.data());
    CHECK(!memcmp(toHost(records, want.size()).data(), want.data(), want.size() * sizeof(R)));
  }
}

static void records() {
  for (dim3 shape : {dim3(70), dim3(16, 4)}) {
    recordsOf<Record<double, 2>>(shape), recordsOf<Record<float, 3>>(shape);
    recordsOf<Record<char, 4>>(shape), recordsOf<Record<int, 6>>(shape);
  }
}

// Gives a bit for each comparison of an index with a bound, both ways round.
template <class T>
__host__ __device__ unsigned compareAll(Thread thread, std::make_unsigned_t<T> start, T bound) {
  const T near = start + thread.x, spaced = start + 4 * thread.x, ofRow = std::make_unsigned_t<T>(bound) + thread.y;
  const T aligned = (start << 5) + thread.x;
  const bool holds[] = {near<bound, near <= bound, near> bound,
                        near >= bound,
                        near == bound,
                        near != bound,
                        bound<spaced, bound <= spaced, bound>
                            spaced,
                        bound >= spaced,
                        bound == spaced,
                        near < ofRow,
                        ofRow <= near,
                        ofRow == near,
                        aligned<bound, aligned <= bound, aligned>
                            bound,
                        aligned >= bound};
  unsigned bits = 0;
  for (bool one : holds) bits = 2 * bits + one;
  return bits;
}

template <class T>
__global__ void compare(const T* numbers, unsigned* out) {
  out[(blockIdx.y * gridDim.x + blockIdx.x) * 128 + threadInBlock()] =
      compareAll(thisThread(), numbers[blockIdx.x], numbers[blockIdx.y]);
}

template <class T>
static void comparisonsOf(dim3 shape) {
  std::vector<T> numbers;
  for (uint64_t edge : {uint64_t(0), uint64_t(1) << (8 * sizeof(T) - 1)}) {
    for (int distance : {-130, -40, -32, -31, -16, -9, -1, 0, 1, 7, 31, 32, 33, 124}) numbers.push_back(edge + distance);
  }
  const unsigned n = numbers.size();
  unsigned* out = toDevice(std::vector<unsigned>(n * n * 128));
  compare<<<dim3(n, n), shape>>>(toDevice(numbers), out);
  const std::vector<unsigned> got = toHost(out, n * n * 128);
  for (unsigned i = 0; i < n * n; i++) {
    for (unsigned t = 0; t < volume(shape); t++)
      CHECK_EQ(got[i * 128 + t], compareAll(threadOf(shape, t), numbers[i % n], numbers[i / n]));
  }
}

static void comparisons() {
  for (dim3 shape : {dim3(70), dim3(8, 8)}) comparisonsOf<int>(shape), comparisonsOf<unsigned>(shape);
  comparisonsOf<int64_t>(dim3(16, 4)), comparisonsOf<uint64_t>(dim3(64));
}

// Each block divides by a number of its own, and each thread also by its neighbour's.
template <class T>
__global__ void divide(const T* numbers, T* out) {
  const T a = numbers[threadIdx.x], common = numbers[blockIdx.x], own = numbers[(threadIdx.x + blockIdx.x) % blockDim.x];
  out += 4 * (blockIdx.x * blockDim.x + threadIdx.x);
  out[0] = a / common, out[1] = a % common, out[2] = a / own, out[3] = a % own;  // none of which traps
}

template <class T>
static void divisionOf(std::mt19937_64& random) {
  constexpr T least = std::numeric_limits<T>::min(), most = std::numeric_limits<T>::max();
  std::vector<T> numbers;
  while (numbers.size() < 64) numbers.push_back(T(random() >> (33 + numbers.size() % 31)));
  numbers.insert(numbers.end(), {0, 1, T(-1), 3, 49, T(-9), most, least, T(most - 1), T(most / 49 * 49), T(most / 3 * 3 - 1)});
  while (numbers.size() < 256) numbers.push_back(T(random() >> random() % 64));
  const size_t n = numbers.size();
  T* out = toDevice(std::vector<T>(4 * n * n));
  divide<<<n, n>>>(toDevice(numbers), out);
  const std::vector<T> got = toHost(out, 4 * n * n);
  for (size_t i = 0; i < 2 * n * n; i++) {
    const size_t thread = i / 2 % n, block = i / 2 / n;
    const T a = numbers[thread], b = numbers[i % 2 ? (thread + block) % n : block];
    if (b != 0 && (a != least || b != T(-1))) CHECK(got[2 * i] == T(a / b) && got[2 * i + 1] == T(a % b));
  }
}

static void division() {
  std::mt19937_64 random(14);
  divisionOf<int>(random), divisionOf<unsigned>(random), divisionOf<int64_t>(random), divisionOf<uint64_t>(random);
}

__global__ void visit(unsigned* visits) {
  const unsigned x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  const unsigned z = blockIdx.z * blockDim.z + threadIdx.z;
  visits[(z * gridDim.y * blockDim.y + y) * gridDim.x * blockDim.x + x] += 1;
}

static void everyThreadRunsOnce() {
  for (dim3 shape : shapes) {
    for (dim3 grid : {dim3(1, 5, 2), dim3(3, 2, 3), dim3(131, 7, 2)}) {
      const size_t count = volume(grid) * volume(shape);
      unsigned* visits = toDevice(std::vector<unsigned>(count));
      visit<<<grid, shape>>>(visits);
      CHECK(toHost(visits, count) == std::vector<unsigned>(count, 1));
    }
  }
}

__global__ void contend(unsigned* words, unsigned* swapped, unsigned* tickets) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  swapped[i] = atomicExch(&words[0], i + 1);
  unsigned seen = words[1];
  while (true) {
    const unsigned old = atomicCAS(&words[1], seen, seen + 1);
    if (old == seen) break;
    seen = old;
  }
  tickets[i] = seen;
}

// Each value that one thread puts there, exactly one other takes.
static void atomicsOnOneAddress() {
  const unsigned count = 500 * 70;
  unsigned *words = toDevice(std::vector<unsigned>(2)), *out = toDevice(std::vector<unsigned>(2 * count));
  contend<<<500, 70>>>(words, out, out + count);
  std::vector<unsigned> want(count + 1);
  std::iota(want.begin(), want.end(), 0);
  for (int word : {0, 1}) {
    std::vector<unsigned> got = toHost(out + word * count, count);
    got.push_back(valueAt(words + word));
    std::sort(got.begin(), got.end());
    CHECK(got == want);
  }
}

__global__ void cosAndTan(float* cosines, float* tangents) {
  cosines[threadIdx.x] = cosf(threadIdx.x);
  tangents[threadIdx.x] = tanf(threadIdx.x);
}

// Programs compare the values at round angles with the host's, exactly.
static void cosines() {
  const int count = 1000;
  float* both = toDevice(std::vector<float>(2 * count));
  cosAndTan<<<1, count>>>(both, both + count);
  const std::vector<float> got = toHost(both, 2 * count);
  for (int angle = 0; angle < count; angle++) CHECK(got[angle] == (float)cosl(angle) && got[count + angle] == (float)tanl(angle));
}

__host__ __device__ uint64_t pun(unsigned t) {
  union {
    double real;
    uint64_t all;
    float halves[2];
    unsigned short quarters[4];
  } u = {t + 0.3};
  if (t % 3) u.quarters[1] += t;
  for (unsigned i = 0; i < t % 4; i++) u.halves[1] += 1, u.all += u.quarters[3];
  return u.all;
}

__global__ void punAll(uint64_t* out) { out[threadIdx.x] = pun(threadIdx.x); }

static void puns() {
  uint64_t* out = toDevice(std::vector<uint64_t>(70));
  punAll<<<1, 70>>>(out);
  for (unsigned t = 0; t < 70; t++) CHECK(valueAt(out + t) == pun(t));
}

__global__ void square(double* values) {
  double& x = values[3 * threadIdx.x];
  (&x)[1] = powf(x, 2), (&x)[2] = pow(x, 2) + pow(x, 2.0);
}

static void squares() {
  std::vector<double> values(3 * 64);
  for (int i = 0; i < 64; i++) values[3 * i] = (i - 30) / 7.0;
  double* all = toDevice(values);
  square<<<1, 64>>>(all);
  values = toHost(all, values.size());
  for (int i = 0; i < 3 * 64; i += 3)
    CHECK(values[i + 1] == float(values[i]) * float(values[i]) && values[i + 2] == 2 * (values[i] * values[i]));
}

// The arm is short enough to run even without lanes, and its operand comes from the C library, one lane at a time.
__host__ __device__ inline double lowered(int i, double x) {
  const double step = ldexp(1.5, i / 32);
  x += step;
  return x > 1000 ? x - step - 3 + step - 7 - step : x;
}

__global__ void lower(double* values) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  values[i] = lowered(i, values[i]);
}

static void emptyArms() {
  std::vector<double> values(256);
  for (int i = 0; i < 256; i++) values[i] = i % 80 == 79 ? 2000 : i;
  double* all = toDevice(values);
  lower<<<4, 64>>>(all);
  const std::vector<double> got = toHost(all, values.size());
  for (int i = 0; i < 256; i++) CHECK(got[i] == lowered(i, values[i]));
}

// No lane may be left to store, and the compiler picks the one that does before the loop.
__global__ void storeInLoop(unsigned* values, unsigned* out, unsigned one) {
  const unsigned lane = threadIdx.x % 32, x = (lane * 5 + 1) * 3 + __shfl_up(lane * 5 + 1, 1 << one);
  for (unsigned i = 0; i < (one + 1) % 4; i++) values[lane] += x;
  if ((x / 8 + 2) % 4 < 2) {
    for (unsigned i = 0; i < 3; i++) {
      if (lane == 2) values[i] = x;
    }
  }
  out[lane] = x;
}

static void noLaneStores() {
  unsigned *values = toDevice(std::vector<unsigned>(32)), *out = toDevice(std::vector<unsigned>(32));
  storeInLoop<<<2, 20>>>(values, out, 1);
  CHECK_EQ(toHost(out, 32)[2], 34);
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(addresses),           CASE(records), CASE(noLaneStores), CASE(puns),
                        CASE(comparisons),         CASE(squares), CASE(division),     CASE(everyThreadRunsOnce),
                        CASE(atomicsOnOneAddress), CASE(cosines), CASE(emptyArms)};
  return RUN_CASE(cases, argc, argv);
}

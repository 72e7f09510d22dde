// What holds on a device whose warps are in lockstep and whose blocks can wait for one another, as on AMD's GPUs.
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>

#include <numeric>

#include "device_memory.h"
// It needs the runtime's header before it.
#include <hip/hip_cooperative_groups.h>

__device__ unsigned threadInBlock() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }

// One for each way in which a warp can lie in its block.
static const dim3 shapes[] = {{64}, {70}, {32, 2}, {16, 2, 3}, {8, 8}, {16, 3}, {5, 3, 7}};

static unsigned volume(dim3 shape) { return shape.x * shape.y * shape.z; }

__device__ __attribute__((noinline)) void rotate(int* values, int lane) { values[lane] = values[(lane + 31) % 32]; }

// Nothing here is volatile, and nothing synchronises.
__global__ void exchange(int* values) {
  __shared__ int sums[64];
  const int t = threadIdx.x, lane = t % 32;
  sums[t] = values[t];
  for (int distance = 1; distance < 32; distance *= 2) {
    if (lane >= distance) sums[t] += sums[t - distance];
  }
  values[t] = sums[t];
  for (int turn = 0; turn < 3; turn++) rotate(values + t - lane, lane);
}

static void plainMemory() {
  int* values = toDevice(std::vector<int>(64, 1));
  exchange<<<1, 64>>>(values);
  const std::vector<int> got = toHost(values, 64);
  for (int t = 0; t < 64; t++) CHECK_EQ(got[t], (t + 29) % 32 + 1);
}

// Each of these indices has a stride that the compiler can see, and many of them wrap or leave the array in some lanes.
// clang-format off
#define INDICES(X) \
  X(x + shift) X(x - shift) X(int(x) - int(shift)) X(shift - x) X(int(shift) - int(x)) X(2 * x + y) X(3 * int(x) - 40) \
  X(4 * x) X(5 * x) X(y * shift + x) X(y) X(y - 1) X(z * 7 + y) X(t) X(t / 32) X(t % 32) X(t >> 4) X(t & 15) X(t & ~31u) \
  X((int(t) - int(shift) * 32) / 32 + 2) X((int(t) - int(shift) * 32) % 32 + 31) X(int(x + (0x7ffffff0 + shift)) >> 20) \
  X((unsigned char)(x + 250)) X((signed char)(x + 120) + 128) X(size_t(x + (shift - 8)) % 1000) X(int(x) * -2 + 100)
// clang-format on
#define COUNT(...) +1
constexpr unsigned indexCount = 0 INDICES(COUNT), tableSize = 1024;

// Reads and writes one element for each index that lies in the table.
__host__ __device__ void useIndices(unsigned x, unsigned y, unsigned z, unsigned t, unsigned shift, const int* table, int* read,
                                    int* marks) {
#define USE(index)                                                               \
  if (const auto i = (index); (unsigned long long)i < tableSize && t % 7 != 3) { \
    *read = table[i];                                                            \
    marks[i] = 1;                                                                \
  }                                                                              \
  read++, marks += tableSize;
  INDICES(USE)
}

__global__ void useAllIndices(unsigned shift, const int* table, int* read, int* marks) {
  const unsigned t = threadInBlock();
  useIndices(threadIdx.x, threadIdx.y, threadIdx.z, t, shift, table, read + t * indexCount, marks);
}

// Any access outside the result faults.
static void* betweenGuards(size_t bytes) {
  char* memory = (char*)mmap(nullptr, 3 * bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  CHECK(memory != MAP_FAILED && !mprotect(memory + bytes, bytes, PROT_READ | PROT_WRITE));
  return memory + bytes;
}

static void addresses() {
  int* table = (int*)betweenGuards(tableSize * sizeof(int));
  std::iota(table, table + tableSize, 5);
  for (dim3 shape : shapes) {
    for (unsigned shift : {0, 1, 3, 1000}) {
      std::vector<int> read(volume(shape) * indexCount), marks(tableSize * indexCount);
      int *gotRead = toDevice(read), *gotMarks = toDevice(marks);
      useAllIndices<<<1, shape>>>(shift, table, gotRead, gotMarks);
      for (unsigned t = 0; t < volume(shape); t++) {
        useIndices(t % shape.x, t / shape.x % shape.y, t / shape.x / shape.y, t, shift, table, &read[t * indexCount], marks.data());
      }
      printf("%u x %u x %u, shifted by %u\n", shape.x, shape.y, shape.z, shift);
      CHECK(toHost(gotRead, read.size()) == read);
      CHECK(toHost(gotMarks, marks.size()) == marks);
    }
  }
}

__global__ void wrapsInShared(unsigned back, int* out) {
  __shared__ int values[64];
  values[threadIdx.x] = threadIdx.x;
  __syncthreads();
  const int before = ((volatile int*)values)[int(threadIdx.x - back)];  // the first thread discards it
  out[threadIdx.x] = (values + 1)[threadIdx.x - back] + (threadIdx.x ? before + 1 - threadIdx.x : 0);
}

static void sharedAddressesWrap() {
  int* out = toDevice(std::vector<int>(64, -1));
  wrapsInShared<<<1, 64>>>(1, out);
  const std::vector<int> got = toHost(out, 64);
  for (int t = 0; t < 64; t++) CHECK_EQ(got[t], t);
}

__global__ void divide(const int* numbers, int* out) {
  const int a = numbers[threadIdx.x / 8], b = numbers[threadIdx.x % 8];
  if (b != 0 && (a != INT_MIN || b != -1)) out[threadIdx.x] = a / b ^ a % b ^ unsigned(a) / b;
  out[64] = a / b;  // whatever this gives, it does not trap
}

static void division() {
  const std::vector<int> numbers = {0, 1, -1, 7, -9, INT_MAX, INT_MIN, INT_MAX - 1};
  int* out = toDevice(std::vector<int>(65));
  divide<<<1, 64>>>(toDevice(numbers), out);
  const std::vector<int> got = toHost(out, 64);
  for (int t = 0; t < 64; t++) {
    const int a = numbers[t / 8], b = numbers[t % 8];
    if (b != 0 && (a != INT_MIN || b != -1)) CHECK_EQ(got[t], int(a / b ^ a % b ^ unsigned(a) / b));
  }
}

// The last warp of the last block goes first, and each waits for the one after it.
__global__ void countDown(volatile int* turn, int* order) {
  const int warp = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
  while (*turn != warp) {
  }
  order[warp] = warp + 1 < int(gridDim.x * blockDim.x / 32) ? order[warp + 1] + 1 : 1;
  __threadfence();
  *turn = warp - 1;
}

static void warpsAndBlocksWait() {
  int units;
  CHECK_OK(hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, 0));
  const int blocks = units + 5, warps = 3 * blocks;
  int* order = toDevice(std::vector<int>(warps));
  countDown<<<blocks, 96>>>(toDevice<int>({warps - 1}), order);
  CHECK_EQ(valueAt(order), warps);
}

// A subtraction that is undone again is a wait too.
__global__ void semaphore(int* count, int* out) {
  if (threadIdx.x == 0) {
    while (atomicSub(count, 1) <= 0) atomicAdd(count, 1);
    *out = 1;
  } else if (threadIdx.x == 32) {
    atomicAdd(count, 1);
  }
}

__global__ void takeTurns(int* lock, int* total) {
  for (bool done = threadIdx.x != 0; !done;) {
    if (atomicCAS(lock, 0, 1) != 0) continue;
    *(volatile int*)total += 1;
    done = atomicExch(lock, 0);
  }
}

static void locks() {
  int* words = toDevice<int>({0, 0, 0, 0});
  semaphore<<<1, 64>>>(words, words + 1);
  takeTurns<<<20000, 64>>>(words + 2, words + 3);
  CHECK(toHost(words, 4) == std::vector<int>({0, 1, 0, 20000}));
}

__global__ void countAfterDelay(int* seen, long long ticks) {
  __shared__ int begun;
  begun = 0;
  __syncthreads();
  atomicAdd(&begun, 1);
  const long long start = clock64();
  for (int turn = 0; turn < 2 || clock64() - start < ticks;) turn += turn < 2;
  seen[threadIdx.x] = atomicAdd(&begun, 0);
}

// Warps wait out a delay together, so it does not grow with their number.
static void delaysOverlap() {
  int* seen = toDevice(std::vector<int>(256));
  countAfterDelay<<<1, 256>>>(seen, 1000000);
  for (int count : toHost(seen, 256)) CHECK_EQ(count, 256);
}

__global__ void reverseAcrossGrid(int* values, int rounds) {
  const cooperative_groups::grid_group grid = cooperative_groups::this_grid();
  const cooperative_groups::thread_group& any = grid;
  for (int round = 0; round < rounds; round++) {
    const int opposite = values[grid.size() - 1 - grid.thread_rank()];
    grid.sync();
    values[grid.thread_rank()] = opposite + grid.is_valid();
    any.sync();
  }
}

static void reverses(int blocks, int threads) {
  int rounds = 101;
  std::vector<int> start(blocks * threads);
  std::iota(start.begin(), start.end(), 0);
  int* values = toDevice(start);
  void* args[] = {&values, &rounds};
  CHECK_EQ(hipLaunchCooperativeKernel((void*)reverseAcrossGrid, 10000, threads, args, 0, nullptr),
           hipErrorCooperativeLaunchTooLarge);
  CHECK_OK(hipLaunchCooperativeKernel((void*)reverseAcrossGrid, blocks, threads, args, 0, nullptr));
  const std::vector<int> got = toHost(values, start.size());
  for (size_t i = 0; i < got.size(); i++) CHECK_EQ(got[i], start.size() - 1 - i + rounds);
}

static void cooperativeLaunch() {
  hipDeviceProp_t device;
  CHECK_OK(hipGetDeviceProperties(&device, 0));
  CHECK(device.cooperativeLaunch);
  const int units = device.multiProcessorCount;
  int perUnit;
  CHECK_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&perUnit, reverseAcrossGrid, 70, 0));
  CHECK_EQ(perUnit, 1);
  reverses(units, 70);
  reverses(16, 70);
  // Programs take this many for granted.
  CHECK_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&perUnit, reverseAcrossGrid, 32, 0));
  CHECK(perUnit * units >= 32);
  reverses(perUnit * units, 32);
  CHECK_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&perUnit, exchange, 64, 0));
  CHECK(perUnit * units >= 32);
}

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

__global__ void awaitFlag(volatile int* flags) {
  flags[1] = 1;
  while (!flags[0]) {
  }
}

__global__ void setFlag(int* flag) { *flag = 1; }

// The kernel that would have ended the other stream's wait never runs.
static void faultStopsTheDevice() {
  int* flags;
  hipStream_t waits, faults;
  CHECK_OK(hipHostMalloc(&flags, 3 * sizeof(int)));
  CHECK_OK(hipStreamCreate(&waits));
  CHECK_OK(hipStreamCreate(&faults));
  awaitFlag<<<1, 1, 0, waits>>>(flags);
  while (!((volatile int*)flags)[1]) {
  }
  CHECK_OK(hipStreamWaitValue32(faults, flags + 2, 1, hipStreamWaitValueEq, ~0u));
  setFlag<<<1, 1, 0, faults>>>(nullptr);
  setFlag<<<1, 1, 0, faults>>>(flags);
  ((volatile int*)flags)[2] = 1;
  CHECK_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
  CHECK_EQ(flags[0], 0);
}

__device__ int descend(int depth, int* end) {
  return depth == *end ? __syncthreads_count(1) : descend(depth + 1, end) * 3 % 1000 + 1;
}

__global__ void recurse(int* end) {
  const int result = descend(0, end);
  __syncthreads();
  *end = result;
}

static void recursion() {
  int* end = toDevice<int>({4999});
  recurse<<<1, 40>>>(end);
  int want = 40;
  for (int depth = 0; depth < 4999; depth++) want = want * 3 % 1000 + 1;
  CHECK_EQ(valueAt(end), want);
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

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(plainMemory), CASE(addresses),         CASE(sharedAddressesWrap), CASE(division),   CASE(warpsAndBlocksWait),
      CASE(locks),       CASE(cooperativeLaunch), CASE(faultStopsTheDevice), CASE(badAddress), CASE(recursion),
      CASE(cosines),     CASE(delaysOverlap)};
  return RUN_CASE(cases, argc, argv);
}

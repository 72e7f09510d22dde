// What a device says of itself is what its kernels find.
#include <sys/sysinfo.h>

#include <chrono>
#include <thread>

#include "device_memory.h"

static hipDeviceProp_t device;

static int attribute(hipDeviceAttribute_t which) {
  int value;
  CHECK_OK(hipDeviceGetAttribute(&value, which, 0));
  return value;
}

__global__ void countLanes(int* lanes) {
  int count = __popcll(__ballot(1));
  if (!threadIdx.x) *lanes = count;
}

// Libraries parse the name, and take every generation before the tenth for one with warps of 64.
static void architecture() {
  int major, minor;
  CHECK_EQ(sscanf(device.gcnArchName, "gfx%d-%d-generic", &major, &minor), 2);
  CHECK(major == device.major && minor == device.minor);
  CHECK_EQ(device.gcnArch, 100 * major + 10 * minor);
  int* lanes = toDevice<int>({0});
  countLanes<<<1, 64>>>(lanes);
  CHECK_EQ(valueAt(lanes), major < 10 ? 64 : 32);
  CHECK_EQ(valueAt(lanes), device.warpSize);

  void* registers[2] = {&major, &minor};
  CHECK_OK(hipDeviceGetAttribute((int*)registers, hipDeviceAttributeHdpMemFlushCntl, 0));
  CHECK(registers[0] == device.hdpMemFlushCntl && registers[1] == &minor);
}

// Each thread fills its share of the dynamic shared memory, and checks its neighbour's.
__global__ void useAllShared(size_t words, int* wrong) {
  extern __shared__ unsigned shared[];
  for (size_t i = threadIdx.x; i < words; i += blockDim.x) shared[i] = i * 7;
  __syncthreads();
  for (size_t i = (threadIdx.x + 1) % blockDim.x; i < words; i += blockDim.x) {
    if (shared[i] != i * 7) atomicAdd(wrong, 1);
  }
  if (!threadIdx.x) atomicAdd(wrong, -1);
}

static void largestBlock() {
  hipFuncAttributes kernel;
  CHECK_OK(hipFuncGetAttributes(&kernel, (const void*)useAllShared));
  CHECK(kernel.numRegs > 0);
  CHECK_EQ(std::min(device.regsPerBlock / kernel.numRegs, device.maxThreadsPerBlock), kernel.maxThreadsPerBlock);
  CHECK_EQ(attribute(hipDeviceAttributeMaxRegistersPerBlock), device.regsPerBlock);
  CHECK_EQ(kernel.binaryVersion, 10 * device.major + device.minor);
  int* wrong = toDevice<int>({1});
  useAllShared<<<1, kernel.maxThreadsPerBlock, kernel.maxDynamicSharedSizeBytes>>>(kernel.maxDynamicSharedSizeBytes / 4, wrong);
  CHECK_OK(hipGetLastError());
  CHECK_EQ(valueAt(wrong), 0);
}

// No block ends before all have begun, or before it has waited for a long time.
__global__ void meet(unsigned* arrived, unsigned* gaveUp, long long patience) {
  if (!threadIdx.x) {
    atomicAdd(arrived, 1);
    for (long long start = clock64(); atomicAdd(arrived, 0) < gridDim.x;) {
      if (clock64() - start < patience) continue;
      atomicAdd(gaveUp, 1);
      break;
    }
  }
  __syncthreads();
}

static void residentBlocks() {
  printf("%d multiprocessors\n", device.multiProcessorCount);
  hipStream_t stream;
  CHECK_OK(hipStreamCreate(&stream));
  int largest, grid;
  CHECK_OK(hipOccupancyMaxPotentialBlockSize(&grid, &largest, meet, 0, 0));
  for (bool polling : {false, true}) {
    for (int threads : {1, 64, largest}) {
      int perUnit;
      CHECK_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&perUnit, meet, threads, 0));
      CHECK(perUnit > 0 && perUnit * threads <= device.maxThreadsPerMultiProcessor);
      CHECK(perUnit <= attribute(hipDeviceAttributeMaxBlocksPerMultiProcessor));
      unsigned* counts = toDevice<unsigned>({0, 0});
      const int blocks = threads == largest ? grid : perUnit * device.multiProcessorCount;
      meet<<<blocks, threads, 0, stream>>>(counts, counts + 1, 10000ll * device.clockRate);
      while (polling && hipStreamQuery(stream) == hipErrorNotReady) std::this_thread::sleep_for(std::chrono::milliseconds(1));
      CHECK_OK(hipStreamSynchronize(stream));
      CHECK_EQ(valueAt(counts), blocks);
      CHECK_EQ(valueAt(counts + 1), 0);
    }
  }
}

__global__ void readClock(long long* ticks) { *ticks = clock64(); }

// The ticks between two kernels lie between the host's times inside and outside of them, however busy the machine is.
static void clockRate() {
  using Clock = std::chrono::steady_clock;
  long long* ticks = toDevice<long long>({0});
  Clock::time_point before[2], after[2];
  long long read[2];
  readClock<<<1, 1>>>(ticks);
  for (int i = 0; i < 2; i++) {
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    before[i] = Clock::now();
    readClock<<<1, 1>>>(ticks);
    read[i] = valueAt(ticks);
    after[i] = Clock::now();
  }
  std::chrono::duration<double, std::milli> counted(double(read[1] - read[0]) / device.clockRate);
  CHECK(counted > 0.97 * (before[1] - after[0]) && counted < 1.03 * (after[1] - before[0]));
}

constexpr int tableSize = 1 << 20;
__constant__ int table[tableSize];

__global__ void lookUp(int* entry) { *entry = table[*entry]; }

static void constantMemory() {
  CHECK(sizeof table <= device.totalConstMem);
  const int last = 12;
  CHECK_OK(hipMemcpyToSymbol(table, &last, sizeof last, sizeof table - sizeof last));
  int* entry = toDevice<int>({tableSize - 1});
  lookUp<<<1, 1>>>(entry);
  CHECK_EQ(valueAt(entry), last);
}

// None of this memory is touched, so Linux would grant all of it.
static void hostMemory() {
  struct sysinfo system;
  CHECK_OK(sysinfo(&system));
  const size_t all = system.totalram * system.mem_unit, piece = all / 16;
  void* memory;
  CHECK_EQ(hipHostMalloc(&memory, 8 * all), hipErrorOutOfMemory);
  CHECK_EQ(hipMallocManaged(&memory, 8 * all), hipErrorOutOfMemory);
  std::vector<void*> pieces;
  while (pieces.size() <= 16 && hipHostMalloc(&memory, piece) == hipSuccess) pieces.push_back(memory);
  CHECK(pieces.size() >= 8 && pieces.size() <= 16);
  if (device.integrated) {
    size_t free, total;
    CHECK_OK(hipMemGetInfo(&free, &total));
    CHECK(free <= all - pieces.size() * piece);
    CHECK_EQ(hipMalloc(&memory, all - (pieces.size() - 1) * piece), hipErrorOutOfMemory);
  }
  for (void* taken : pieces) CHECK_OK(hipHostFree(taken));
  CHECK_OK(hipHostMalloc(&memory, piece));
}

int main(int argc, char** argv) {
  CHECK_OK(hipGetDeviceProperties(&device, 0));
  const Case cases[] = {CASE(architecture), CASE(largestBlock),   CASE(residentBlocks),
                        CASE(clockRate),    CASE(constantMemory), CASE(hostMemory)};
  return RUN_CASE(cases, argc, argv);
}

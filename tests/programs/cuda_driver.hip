// What CUDA's driver would get wrong for HIP if it were used naively. Each case also holds on a real GPU.
#include <dlfcn.h>
#include <unistd.h>

#include <atomic>
#include <thread>
#include <vector>

#include "check.h"

static hipStream_t newStream() {
  hipStream_t stream;
  CHECK_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  return stream;
}

static int* pinned(size_t count = 1) {
  int* memory;
  CHECK_OK(hipHostMalloc(&memory, count * sizeof(int)));
  return memory;
}

static int* onDevice(size_t count = 1) {
  int* memory;
  CHECK_OK(hipMalloc(&memory, count * sizeof(int)));
  return memory;
}

static int valueAt(const int* place, hipStream_t stream = nullptr) {
  int value;
  CHECK_OK(hipMemcpyWithStream(&value, place, sizeof value, hipMemcpyDefault, stream));
  return value;
}

static int attribute(hipDeviceAttribute_t which) {
  int value;
  CHECK_OK(hipDeviceGetAttribute(&value, which, 0));
  return value;
}

__global__ void store(int* place, int value) { *place = value; }
__global__ void copy(int* to, const int* from) { *to = *from; }

__global__ void spin(volatile int* released) { while (!*released); }

// Keeps a stream in a kernel.
struct Spinner {
  hipStream_t stream = newStream();
  int* released = pinned();

  Spinner() { spin<<<1, 1, 0, stream>>>(released); }
  void release() {
    CHECK_EQ(hipStreamQuery(stream), hipErrorNotReady);
    __atomic_store_n(released, 1, __ATOMIC_SEQ_CST);
    CHECK_OK(hipStreamSynchronize(stream));
  }
};

// Calls a function of the libcuda that hipicd has loaded.
template <class... Arguments>
static void cuda(const char* name, Arguments... arguments) {
  void* library = dlopen(getenv("LIBCUDA") ? getenv("LIBCUDA") : "libcuda.so.1", RTLD_NOW | RTLD_NOLOAD);
  CHECK(library && dlsym(library, name));
  CHECK_OK(((int (*)(Arguments...))dlsym(library, name))(arguments...));
}

static void* currentContext() {
  void* context;
  cuda("cuCtxGetCurrent", &context);
  return context;
}

static void someWork() {
  hipStream_t stream = newStream();
  int* place = onDevice();
  store<<<1, 1, 0, stream>>>(place, 7);
  CHECK_OK(hipLaunchHostFunc(stream, [](void*) { CHECK(!currentContext()); }, nullptr));
  store<<<1, 1, 0, stream>>>(place, 8);
  CHECK_EQ(valueAt(place, stream), 8);
  CHECK_OK(hipFree(place));
  CHECK_OK(hipStreamDestroy(stream));
}

static void ownContext() {
  someWork();
  CHECK(!currentContext());
  void* own;
  cuda("cuCtxCreate_v2", &own, 0u, 0);
  someWork();
  CHECK(currentContext() == own);
  std::thread([] {
    someWork();
    CHECK(!currentContext());
  }).join();
  cuda("cuCtxDestroy_v2", own);
  someWork();
}

// A graph's launch never waits, and its copies use pageable memory when they run.
static void pageableInOrder() {
  const size_t count = 64;
  std::vector<int> from(count, 1), to(count), rows(count);
  int *middle = onDevice(count), *pinnedFrom = pinned(), *pinnedTo = pinned();
  hipStream_t capturing = newStream();
  hipGraph_t graph;
  hipGraphExec_t exec;
  CHECK_OK(hipStreamBeginCapture(capturing, hipStreamCaptureModeRelaxed));
  CHECK_OK(hipMemcpyAsync(middle, from.data(), 4 * count, hipMemcpyDefault, capturing));
  CHECK_OK(hipMemcpyAsync(to.data(), middle, 4 * count, hipMemcpyDefault, capturing));
  CHECK_OK(hipMemcpy2DAsync(rows.data(), 32, middle, 16, 8, 4, hipMemcpyDefault, capturing));
  CHECK_OK(hipStreamEndCapture(capturing, &graph));
  CHECK_OK(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0));

  Spinner first, second;
  CHECK_OK(hipGraphLaunch(exec, first.stream));
  CHECK_OK(hipMemcpyAsync(pinnedTo, pinnedFrom, 4, hipMemcpyDefault, second.stream));
  usleep(20000);
  CHECK_EQ(to[0], 0);
  from.assign(count, 2);
  *pinnedFrom = 3;
  first.release();
  second.release();
  CHECK(to == from);
  CHECK_EQ(*pinnedTo, 3);
  for (size_t i = 0; i < count; i++) CHECK_EQ(rows[i], i < 32 && i % 8 < 2 ? 2 : 0);
}

// CUDA refuses a copy that runs out of a registered range, and a range may begin anywhere in a page.
static void partlyRegistered() {
  const size_t count = 3 << 20, skipped = 5000;
  std::vector<int> from(count), to(count);
  for (size_t i = 0; i < count; i++) from[i] = i;
  int* middle = onDevice(count);
  CHECK_OK(hipHostRegister(&from[skipped], 4 * (count - 2 * skipped), 0));
  CHECK_OK(hipHostRegister(&to[skipped], 400, 0));
  CHECK_OK(hipHostRegister(&to[skipped + 100], 400, 0));
  CHECK_OK(hipMemcpy(middle, from.data(), 4 * count, hipMemcpyDefault));
  CHECK_OK(hipMemcpy(to.data(), middle, 4 * count, hipMemcpyDefault));
  CHECK(to == from);
  CHECK_OK(hipHostUnregister(&to[skipped]));
  copy<<<1, 1>>>(&to[skipped + 100], &from[count / 2]);
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(to[skipped + 100], count / 2);
}

static size_t driversFreeMemory() {
  void* primary;
  size_t free, total;
  cuda("cuDevicePrimaryCtxRetain", &primary, 0);
  cuda("cuCtxPushCurrent_v2", primary);
  cuda("cuMemGetInfo_v2", &free, &total);
  cuda("cuCtxPopCurrent_v2", &primary);
  cuda("cuDevicePrimaryCtxRelease_v2", 0);
  return free;
}

// cuMemFree waits for every kernel, and this one waits for the thread that frees.
static void freeBesideAKernel() {
  const size_t size = 600 << 20;  // too large for hipicd to keep
  hipStream_t stream = newStream();
  void* memory;
  CHECK_OK(hipMallocAsync(&memory, size, stream));
  Spinner spinner;
  const size_t before = driversFreeMemory();
  CHECK_OK(hipFreeAsync(memory, stream));
  CHECK_OK(hipStreamSynchronize(stream));
  hipMemPool_t pool;
  CHECK_OK(hipDeviceGetDefaultMemPool(&pool, 0));
  CHECK_OK(hipMemPoolTrimTo(pool, 0));
  spinner.release();
  CHECK_EQ(driversFreeMemory() - before, size);
}

static void freeMemoryCountsOtherUsers() {
  const size_t size = 64 << 20;
  size_t before, after, total;
  CHECK_OK(hipMemGetInfo(&before, &total));
  void *primary, *memory;
  cuda("cuDevicePrimaryCtxRetain", &primary, 0);
  cuda("cuCtxPushCurrent_v2", primary);
  cuda("cuMemAlloc_v2", &memory, size);
  CHECK_OK(hipMemGetInfo(&after, &total));
  CHECK_EQ(before - after, size);
}

static void managedBeyondTheDevice() {
  size_t free, total;
  char* memory;
  CHECK_OK(hipMemGetInfo(&free, &total));
  CHECK_EQ(hipMalloc(&memory, total + 4), hipErrorOutOfMemory);
  CHECK_OK(hipMallocManaged(&memory, total + 4));
  store<<<1, 1>>>((int*)(memory + total), 9);
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(memory[total], 9);
}

static void meet(void* arrived) {
  auto& count = *(std::atomic<int>*)arrived;
  for (count++; count < 3;) usleep(100);
}

// Two callbacks wait for one another and for the host, which meanwhile does all that waits for a whole context in CUDA,
// on more streams than a GPU has hardware queues.
static void besideCallbacks() {
  std::atomic<int> arrived = 0;
  int *place = onDevice(), *result = pinned();
  hipStream_t held[] = {newStream(), newStream()};
  for (hipStream_t stream : held) {
    CHECK_OK(hipLaunchHostFunc(stream, meet, &arrived));
    copy<<<1, 1, 0, stream>>>(result, place);
  }
  for (int i = 1; i <= 40; i++) {
    hipStream_t stream = newStream();
    void* memory;
    CHECK_OK(hipMallocAsync(&memory, 1 << 20, stream));
    CHECK_OK(hipFreeAsync(memory, stream));
    store<<<1, 1, 0, stream>>>(place, i);
    CHECK_EQ(valueAt(place, stream), i);
    CHECK_OK(hipStreamSynchronize(stream));
  }
  arrived++;
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(*result, 40);
}

__global__ void chatter(int* lengths) {
  for (int i = 0; i < 300; i++) *lengths += printf("%s", i ? "." : "start");
  printf("\n");
}

// The first launch of store loads a module, which waits for a kernel, which waits for the host to print.
static void printWhileLoading() {
  int *lengths = pinned(), *place = pinned();
  chatter<<<1, 1, 0, newStream()>>>(lengths);
  store<<<1, 1, 0, newStream()>>>(place, 1);
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(*lengths, 304);
  CHECK_EQ(*place, 1);
}

static void fault() {
  int* place = onDevice();
  hipStream_t stream = newStream();
  hipError_t seen = hipSuccess;
  store<<<1, 1, 0, stream>>>(place, 1);
  store<<<1, 1, 0, stream>>>((int*)256, 1);
  auto note = [](hipStream_t, hipError_t status, void* seen) { *(hipError_t*)seen = status; };
  const hipError_t added = hipStreamAddCallback(stream, note, &seen, 0);
  CHECK_EQ(hipStreamSynchronize(stream), hipErrorIllegalAddress);
  CHECK_EQ(added == hipSuccess ? seen : added, hipErrorIllegalAddress);
  int value;
  void* memory;
  CHECK_EQ(hipMemcpy(&value, place, 4, hipMemcpyDefault), hipErrorIllegalAddress);
  CHECK_EQ(hipMalloc(&memory, 1 << 20), hipErrorIllegalAddress);
  CHECK_EQ(hipDeviceReset(), hipErrorIllegalAddress);
  CHECK_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
}

__global__ void lastBlock(int* place) {
  if (blockIdx.y == gridDim.y - 1 && blockIdx.z == gridDim.z - 1) *place = blockIdx.y + blockIdx.z;
}

static void gridLimits() {
  const unsigned most = attribute(hipDeviceAttributeMaxGridDimY);
  CHECK_EQ(most, 65535);
  CHECK_EQ(attribute(hipDeviceAttributeMaxGridDimZ), most);
  int* place = onDevice();
  for (dim3 grid : {dim3(1, most + 1), dim3(1, 1, most + 1)}) {
    lastBlock<<<grid, 1>>>(place);
    CHECK_EQ(hipGetLastError(), hipErrorLaunchOutOfResources);
  }
  lastBlock<<<dim3(1, most), 1>>>(place);
  CHECK_EQ(valueAt(place), most - 1);
}

template <int fixedCount>
__global__ void fillShared(int* sum, int dynamicCount) {
  __shared__ int fixed[fixedCount];
  extern __shared__ int dynamic[];
  for (int i = threadIdx.x; i < fixedCount; i += blockDim.x) fixed[i] = 1;
  for (int i = threadIdx.x; i < dynamicCount; i += blockDim.x) dynamic[i] = 2;
  __syncthreads();
  int own = 0;
  for (int i = blockDim.x - 1 - threadIdx.x; i < fixedCount; i += blockDim.x) own += fixed[i];
  for (int i = blockDim.x - 1 - threadIdx.x; i < dynamicCount; i += blockDim.x) own += dynamic[i];
  atomicAdd(sum, own);
}

template <int fixedCount>
static void allOfSharedMemory() {
  const int dynamicCount = attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) / 4 - fixedCount;
  int* sum = onDevice();
  CHECK_OK(hipMemset(sum, 0, 4));
  fillShared<fixedCount><<<1, 64, 4 * dynamicCount>>>(sum, dynamicCount);
  CHECK_OK(hipGetLastError());
  CHECK_EQ(valueAt(sum), fixedCount + 2 * dynamicCount);
  fillShared<fixedCount><<<1, 64, 4 * dynamicCount + 4>>>(sum, dynamicCount);
  CHECK_EQ(hipGetLastError(), hipErrorInvalidValue);
}

static void largeShared() {
  CHECK(attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) >= 64 << 10);
  allOfSharedMemory<64>();
  allOfSharedMemory<15 << 10>();
}

// It keeps over a hundred values alive through a loop.
__host__ __device__ static unsigned churn(unsigned seed, int rounds) {
  constexpr int count = 120;
  unsigned values[count], sum = 0;
#pragma unroll
  for (int i = 0; i < count; i++) values[i] = seed + i;
  for (int round = 0; round < rounds; round++) {
#pragma unroll
    for (int i = 0; i < count; i++) values[i] = values[i] * values[(i + 7) % count] + round;
  }
#pragma unroll
  for (int i = 0; i < count; i++) sum += values[i];
  return sum;
}

__global__ void hungry(int* results, int rounds) { results[threadIdx.x] = churn(threadIdx.x, rounds); }
__global__ void __launch_bounds__(128) bounded(int* place) { *place = 1; }

template <class Kernel>
static int activeBlocks(Kernel kernel, int threads, size_t shared = 0) {
  int blocks;
  CHECK_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, threads, shared));
  return blocks;
}

static void registers() {
  hipFuncAttributes a;
  CHECK_OK(hipFuncGetAttributes(&a, (void*)hungry));
  CHECK(a.numRegs > 64 && a.numRegs <= 255);
  CHECK_EQ(a.maxThreadsPerBlock, 1024);
  const int fitting = attribute(hipDeviceAttributeMaxRegistersPerMultiprocessor) / ((a.numRegs + 7) / 8 * 8);
  CHECK_EQ(activeBlocks(hungry, 128), fitting / 128);
  CHECK_EQ(activeBlocks(hungry, 1024), 1);
  int grid, block;
  CHECK_OK(hipOccupancyMaxPotentialBlockSize(&grid, &block, hungry));
  CHECK_EQ(block, fitting / 128 * 128);
  CHECK_EQ(grid, attribute(hipDeviceAttributeMultiprocessorCount));

  int* results = pinned(1024);
  for (int threads : {64, 1024, 600, 1000}) {
    memset(results, 0, 4096);
    hungry<<<1, threads>>>(results, 3);
    CHECK_OK(hipGetLastError());
    CHECK_OK(hipDeviceSynchronize());
    for (int i = 0; i < threads; i++) CHECK_EQ(results[i], int(churn(i, 3)));
  }
  CHECK_OK(hipFuncGetAttributes(&a, (void*)bounded));
  CHECK_EQ(a.maxThreadsPerBlock, 128);
}

static void properties() {
  hipDeviceProp_t p;
  CHECK_OK(hipGetDeviceProperties(&p, 0));
  auto ofCUDA = [](int number) {
    int value;
    cuda("cuDeviceGetAttribute", &value, number, 0);
    return value;
  };
  enum { clockRate = 13, units = 16, threadsInUnit = 39, sharedInUnit = 81, blocksInUnit = 106 };
  CHECK_EQ(p.clockRate, ofCUDA(clockRate));
  CHECK_EQ(p.multiProcessorCount, ofCUDA(units));
  CHECK_EQ(p.maxThreadsPerMultiProcessor, ofCUDA(threadsInUnit));
  CHECK_EQ(p.maxSharedMemoryPerMultiProcessor, ofCUDA(sharedInUnit));
  CHECK_EQ(activeBlocks(store, 32), ofCUDA(blocksInUnit));
  CHECK_EQ(activeBlocks(store, 256), p.maxThreadsPerMultiProcessor / 256);
  CHECK_EQ(activeBlocks(store, 32, p.maxSharedMemoryPerMultiProcessor * 2 / 5), 2);
  const auto wallClockRate = hipDeviceAttribute_t(hipDeviceAttributeFineGrainSupport + 1);  // later than ROCm 5.2
  CHECK_EQ(attribute(wallClockRate), 1000000);
}

// Events are measured in any order, and their intervals add up.
static void times() {
  hipEvent_t events[4];
  for (hipEvent_t& event : events) {
    CHECK_OK(hipEventCreate(&event));
    CHECK_OK(hipEventRecord(event));
    CHECK_OK(hipEventSynchronize(event));
    usleep(10000);
  }
  auto between = [&](int from, int to) {
    float milliseconds;
    CHECK_OK(hipEventElapsedTime(&milliseconds, events[from], events[to]));
    return milliseconds;
  };
  const float last = between(2, 3), first = between(0, 1), middle = between(1, 2);
  CHECK(first > 9 && middle > 9 && last > 9);
  CHECK(fabs(first + middle + last - between(0, 3)) < 0.01);
}

// The second device opens after the first has memory and kernels.
static void peers() {
  int *first = onDevice(), can;
  store<<<1, 1>>>(first, 5);
  CHECK_OK(hipDeviceSynchronize());
  CHECK_OK(hipDeviceCanAccessPeer(&can, 1, 0));
  CHECK_OK(hipSetDevice(1));
  int* second = onDevice(2);
  CHECK_OK(hipMemcpy(second, first, 4, hipMemcpyDefault));
  CHECK_EQ(valueAt(second), 5);
  printf("peers: %d\n", can);
  if (!can) return;
  CHECK_OK(hipDeviceEnablePeerAccess(0, 0));
  copy<<<1, 1>>>(second + 1, first);
  CHECK_EQ(valueAt(second + 1), 5);
  CHECK_OK(hipSetDevice(0));
  CHECK_OK(hipDeviceEnablePeerAccess(1, 0));
  store<<<1, 1>>>(second, 6);
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(valueAt(second), 6);
}

static void buses() {
  int count = 0;
  (void)hipGetDeviceCount(&count);
  for (int i = 0; i < count; i++) {
    char bus[32];
    CHECK_OK(hipDeviceGetPCIBusId(bus, sizeof bus, i));
    puts(bus);
  }
}

static const Case cases[] = {
    {"ownContext", ownContext},
    {"pageableInOrder", pageableInOrder},
    {"partlyRegistered", partlyRegistered},
    {"freeBesideAKernel", freeBesideAKernel},
    {"freeMemoryCountsOtherUsers", freeMemoryCountsOtherUsers},
    {"managedBeyondTheDevice", managedBeyondTheDevice},
    {"besideCallbacks", besideCallbacks},
    {"printWhileLoading", printWhileLoading},
    {"fault", fault},
    {"gridLimits", gridLimits},
    {"largeShared", largeShared},
    {"registers", registers},
    {"properties", properties},
    {"times", times},
    {"peers", peers},
    {"buses", buses},
};

int main(int argc, char** argv) { return RUN_CASE(cases, argc, argv); }

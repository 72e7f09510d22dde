// Programs to trace, and mistakes for the validate layer to find. Each mistake is a function of
// its own, whose name a backtrace must show.
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <thread>

#include "check.h"

#define MISTAKE extern "C" __attribute__((noinline, disable_tail_calls)) void

extern "C" {
hipError_t hipGetFuncBySymbol(hipFunction_t* function, const void* symbol);
void** __hipRegisterFatBinary(const void* wrapper);
void __hipRegisterFunction(void** binary, const void* symbol, char* name, const char* deviceName, unsigned limit, void*, void*,
                           void*, void*, int*);
void __hipUnregisterFatBinary(void** binary);
}

template <class T>
__global__ void scale(int n, T* values, T factor) {
  if ((int)threadIdx.x < n) values[threadIdx.x] *= factor;
}

extern "C" __global__ void plain(int n, int* values) {
  if ((int)threadIdx.x < n) values[threadIdx.x]++;
}

__device__ int variable[4];

constexpr int count = 64;
constexpr size_t bytes = count * sizeof(int);
static int host[2 * count];

static int* allocate(size_t size = bytes) {
  int* memory;
  CHECK_OK(hipMalloc(&memory, size));
  return memory;
}

// For a call whose result depends on the driver.
static void tolerate(hipError_t) { (void)hipGetLastError(); }

static struct Static {
  int* memory;
  ~Static() {
    if (memory) CHECK_OK(hipFree(memory));
  }
} lasting;

static void useGraph(hipStream_t stream, int* memory) {
  hipGraph_t graph;
  hipGraphExec_t exec;
  int* scratch;
  CHECK_OK(hipMemsetAsync(memory, 0, bytes, stream));
  CHECK_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  CHECK_OK(hipMallocAsync((void**)&scratch, bytes, stream));
  plain<<<1, count, 0, stream>>>(count, memory);
  CHECK_OK(hipMemcpyAsync(scratch, memory, bytes, hipMemcpyDeviceToDevice, stream));
  CHECK_OK(hipFreeAsync(scratch, stream));
  CHECK_OK(hipStreamEndCapture(stream, &graph));
  size_t nodes;
  CHECK_OK(hipGraphGetNodes(graph, nullptr, &nodes));
  CHECK_EQ(nodes, 4);
  CHECK_OK(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0));
  CHECK_OK(hipGraphLaunch(exec, stream));
  CHECK_OK(hipStreamSynchronize(stream));
  CHECK_OK(hipGraphExecDestroy(exec));
  CHECK_OK(hipGraphDestroy(graph));
}

static void useArray() {
  hipArray_t array;
  hipChannelFormatDesc format = hipCreateChannelDesc<int>();
  CHECK_OK(hipMallocArray(&array, &format, count, 1));
  CHECK_OK(hipMemcpy2DToArray(array, 0, 0, host, bytes, bytes, 1, hipMemcpyHostToDevice));
  CHECK_OK(hipFreeArray(array));
}

static void useOtherWays(hipStream_t stream, int* memory) {
  hipFunction_t function;
  unsigned n = count, factor = 2;
  void* arguments[] = {&n, &memory, &factor};
  CHECK_OK(hipGetFuncBySymbol(&function, (const void*)scale<unsigned>));
  CHECK_OK(hipModuleLaunchKernel(function, 1, 1, 1, count, 1, 1, 0, stream, arguments, nullptr));
  CHECK_OK(hipMemcpy2DAsync(host, bytes, memory, bytes / 2, bytes / 2, 2, hipMemcpyDeviceToHost, stream));
  hipMemcpy3DParms p = {};
  p.srcPtr = make_hipPitchedPtr(host, 16, 16, 8);
  p.dstPtr = make_hipPitchedPtr(memory, 16, 16, 8);
  p.extent = make_hipExtent(16, 8, 2);
  p.kind = hipMemcpyHostToDevice;
  CHECK_OK(hipMemcpy3DAsync(&p, stream));
  CHECK_OK(hipStreamSynchronize(stream));
}

static void useHostMemory() {
  int *pinned, *managed;
  CHECK_OK(hipHostMalloc(&pinned, bytes));
  CHECK_OK(hipMallocManaged(&managed, bytes));
  CHECK_OK(hipHostRegister(host, sizeof host, 0));
  for (int* memory : {pinned, managed}) {
    scale<<<1, count>>>(count, (float*)memory, 0.f);
    CHECK_OK(hipMemcpyWithStream(host, memory, bytes, hipMemcpyDefault, nullptr));
  }
  CHECK_OK(hipHostUnregister(host));
  CHECK_OK(hipFree(managed));
  CHECK_OK(hipHostFree(pinned));
}

// Registers a kernel whose name JSON must escape. Its launch fails, since it has no code.
static void launchBadName() {
  static const struct {
    unsigned magic, version;
    const void *code, *unused;
  } wrapper = {0x48495046, 1, "no code", nullptr};
  static char name[] = "_Z6\"\\\n\xff\xc3\xa9v";
  void** binary = __hipRegisterFatBinary(&wrapper);
  __hipRegisterFunction(binary, name, name, name, -1, nullptr, nullptr, nullptr, nullptr, nullptr);
  CHECK(hipLaunchKernel(name, 1, 1, nullptr, 0, nullptr) != hipSuccess);
  __hipUnregisterFatBinary(binary);
}

static void correct() {
  allocate();  // the reset frees it
  CHECK_OK(hipMemset(allocate(), 0, bytes));
  CHECK_OK(hipDeviceReset());

  int* memory = allocate();
  hipStream_t stream;
  CHECK_OK(hipStreamCreate(&stream));
  useGraph(stream, memory);
  scale<<<1, count>>>(count, memory, 7);
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipMemcpy(host, memory, bytes, hipMemcpyDeviceToHost));
  CHECK_EQ(host[count - 1], 7);
  useArray();
  useOtherWays(stream, memory);
  useHostMemory();
  CHECK_OK(hipFree(memory));
  std::thread([&] {
    for (int i = 0; i < 2; i++) {
      int* pooled;
      CHECK_OK(hipMallocAsync((void**)&pooled, bytes, stream));
      CHECK_OK(hipMemset2DAsync(pooled, bytes / 2, 0, bytes / 2, 2, stream));
      plain<<<1, 1, 0, stream>>>(0, pooled + count);  // its end
      CHECK_OK(hipFreeAsync(pooled, stream));
    }
  }).join();
  CHECK_OK(hipStreamDestroy(stream));

  // Errors that are noticed in each of the usual ways.
  int device;
  CHECK_EQ(hipSetDevice(99), hipErrorInvalidDevice);
  if (hipDeviceGetByPCIBusId(&device, "\"\\\n\xff\xed\xa0\x80\xc3\xa9") == hipSuccess) abort();
  plain<<<1, 1 << 20>>>(0, nullptr);
  CHECK(hipGetLastError() != hipSuccess);
  launchBadName();
  CHECK_OK(hipDeviceSynchronize());
}

static void endsLate() {
  lasting.memory = allocate();
  plain<<<1, 1>>>(0, nullptr);  // nothing waits for it before the exit
}

// The layer's events must not keep a stream busy.
static void idleAfterCopies() {
  int* memory = allocate();
  for (int i = 0; i < 200; i++) {
    CHECK_OK(hipMemcpy(memory, host, bytes, hipMemcpyHostToDevice));
    CHECK_OK(hipStreamQuery(nullptr));
    CHECK_OK(hipMemcpyAsync(host, memory, bytes, hipMemcpyDeviceToHost, nullptr));  // it waits, since the memory is pageable
    CHECK_OK(hipStreamQuery(nullptr));
    CHECK_OK(hipMemsetAsync(memory, 0, 0, nullptr));
    CHECK_OK(hipStreamQuery(nullptr));
    CHECK(hipLaunchKernel((void*)plain, 0, 1, nullptr, 0, nullptr) != hipSuccess);
    CHECK_OK(hipStreamQuery(nullptr));
  }
}

// More work waits than the trace keeps track of, and only this thread can let it go.
static void heldStream() {
  static std::atomic<bool> go;
  int* memory = allocate();
  hipStream_t stream;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipStreamAddCallback(
      stream,
      [](hipStream_t, hipError_t, void*) {
        while (!go) usleep(1000);
      },
      nullptr, 0));
  for (int i = 0; i < 8200; i++) CHECK_OK(hipMemsetAsync(memory, 0, 4, stream));
  go = true;
  CHECK_OK(hipStreamSynchronize(stream));
}

// Each device runs a kernel, and has its memory filled while the first is current.
static void everyDevice() {
  int devices;
  CHECK_OK(hipGetDeviceCount(&devices));
  for (int device = 0; device < devices; device++) {
    CHECK_OK(hipSetDevice(device));
    int* memory = allocate();
    plain<<<1, count>>>(count, memory);
    CHECK_OK(hipSetDevice(0));
    CHECK_OK(hipMemset(memory, 0, bytes));
    CHECK_OK(hipMemcpy(host, memory, bytes, hipMemcpyDeviceToHost));
    CHECK_OK(hipFree(memory));
  }
}

MISTAKE freeIt(void* memory) { CHECK_OK(hipFree(memory)); }
MISTAKE copyFreed(int* freed) { tolerate(hipMemcpy(host, freed + 1, 4, hipMemcpyDeviceToHost)); }
MISTAKE launchFreed(int* freed) { scale<<<1, 1>>>(0, freed, 1); }
MISTAKE launchPlainFreed(int* freed) { plain<<<1, 1>>>(0, freed); }
MISTAKE freeTwice(int* freed) { CHECK(hipFree(freed) != hipSuccess); }
MISTAKE useDestroyed(hipStream_t stream) { CHECK(hipStreamSynchronize(stream) != hipSuccess); }
MISTAKE copyPastEnd(int* memory) { tolerate(hipMemcpy(host, memory + 1, bytes, hipMemcpyDeviceToHost)); }
MISTAKE fillPastEnd(int* memory) { tolerate(hipMemsetD32((hipDeviceptr_t)memory, 0, count + 2)); }
MISTAKE rowsPastEnd(int* memory) { tolerate(hipMemcpy2D(memory, bytes, host, 12, 12, 2, hipMemcpyHostToDevice)); }
MISTAKE symbolPastEnd() { tolerate(hipMemcpyToSymbol(HIP_SYMBOL(variable), host, 16, 4)); }
MISTAKE ignoreResult() { (void)hipSetDevice(99); }
MISTAKE ignoreLaunch() { plain<<<1, 1 << 20>>>(0, nullptr); }
MISTAKE leak() {
#pragma nounroll
  for (int i = 0; i < 3; i++) allocate(100);
}

MISTAKE boxPastEnd(int* memory) {
  hipMemcpy3DParms p = {};
  p.srcPtr = make_hipPitchedPtr(host, 16, 16, 2);
  p.dstPtr = make_hipPitchedPtr(memory, 16, 16, 8);
  p.dstPos = make_hipPos(0, 0, 1);
  p.extent = make_hipExtent(16, 2, 2);
  p.kind = hipMemcpyHostToDevice;
  tolerate(hipMemcpy3D(&p));
}

MISTAKE usePooled() {
  int* pooled;
  CHECK_OK(hipMallocAsync((void**)&pooled, 100, nullptr));
  tolerate(hipMemsetAsync(pooled, 0, 101, nullptr));
  CHECK_OK(hipFreeAsync(pooled, nullptr));
  scale<<<1, 1>>>(0, (unsigned*)pooled, 1u);
}

MISTAKE leakArray() {
  hipArray_t array;
  hipChannelFormatDesc format = hipCreateChannelDesc<int>();
  CHECK_OK(hipMallocArray(&array, &format, count, 1));
}

static void mistakes() {
  int *memory = allocate(), *freed = allocate(1 << 16);
  plain<<<1, 1>>>(0, memory);
  hipStream_t stream;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipStreamDestroy(stream));
  useDestroyed(stream);
  copyPastEnd(memory);
  fillPastEnd(memory);
  rowsPastEnd(memory);
  boxPastEnd(memory);
  symbolPastEnd();
  freeIt(freed);
  launchFreed(freed);
  launchPlainFreed(freed);
  freeTwice(freed);
  copyFreed(freed);
  usePooled();
  ignoreResult();
  ignoreLaunch();
  leak();
  leakArray();
  CHECK_OK(hipFree(memory));
}

MISTAKE launchElsewhere(int* memory) { scale<<<1, 1>>>(0, memory, 1); }
MISTAKE launchAfterReset(int* memory) { scale<<<1, 1>>>(0, memory, 2); }
MISTAKE launchPageable() { scale<<<1, 1>>>(0, host, 1); }

// Device 1 is a peer of device 0, and device 2 is another driver's, which reaches no pageable memory.
static void unreachable() {
  int* memory = allocate();
  CHECK_OK(hipSetDevice(1));
  launchElsewhere(memory);
  CHECK_OK(hipDeviceEnablePeerAccess(0, 0));
  scale<<<1, 1>>>(0, memory, 1);
  CHECK_OK(hipDeviceReset());
  launchAfterReset(memory);
  CHECK_OK(hipSetDevice(2));
  launchElsewhere(memory);
  launchPageable();
  (void)hipGetLastError();
  CHECK_OK(hipFree(memory));
}

static void allocations() {
  int devices;
  void* large;
  CHECK_OK(hipGetDeviceCount(&devices));
  CHECK_OK(hipFree(allocate()));
  hipError_t error = hipMalloc(&large, 2 << 20);
  CHECK_EQ(hipGetLastError(), error);
  puts(hipGetErrorName(error));
}

// These calls need no driver.
static void manyCalls() {
  for (int i = 0; i < 1000; i++) CHECK_OK(hipPeekAtLastError());
}

static void killed() {
  manyCalls();
  raise(SIGKILL);
}

template <class F>
static void inChild(F run) {
  int status;
  pid_t child = fork();
  if (child == 0) run(), exit(0);
  CHECK(waitpid(child, &status, 0) == child && status == 0);
}

// Five processes, of which no two trace at first. The first child needs a driver, so Go must not have started.
static void family() {
  auto execute = [] { execl("/proc/self/exe", "child", "manyCalls", nullptr); };
  inChild([] { CHECK_OK(hipFree(allocate())), manyCalls(); });
  inChild(execute);
  manyCalls();
  inChild(manyCalls);
  inChild(execute);
}

int main(int argc, char** argv) {
  static const Case cases[] = {
      {"correct", correct},         {"mistakes", mistakes},       {"unreachable", unreachable},
      {"allocations", allocations}, {"manyCalls", manyCalls},     {"killed", killed},
      {"family", family},           {"endsLate", endsLate},       {"idleAfterCopies", idleAfterCopies},
      {"heldStream", heldStream},   {"everyDevice", everyDevice},
  };
  return RUN_CASE(cases, argc, argv);
}

// Makes the mistakes that the strict libcuda is there to catch. KERNEL names a file of LLVM IR with a kernel k(ptr),
// and LEVEL may be -O3.
#include <cuda.h>
#include <pthread.h>
#include <stdbool.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

enum { words = 1024 };

static CUcontext context;
static CUstream stream;
static CUmodule module;
static CUfunction kernel;
static CUdeviceptr onDevice;
static volatile unsigned* pinned;
static char ptx[1 << 20];
static char** arguments;

static void load(void) {
  FILE* compiler = popen(
      "\"$HIPICD_CLANG\" -cc1 -triple nvptx64-nvidia-cuda -target-cpu sm_70 -target-feature +ptx77 -S $LEVEL -w -x ir - -o - "
      "<$KERNEL",
      "r");
  CHECK(fread(ptx, 1, sizeof ptx - 1, compiler) > 0 && pclose(compiler) == 0);
  CHECK_OK(cuModuleLoadDataEx(&module, ptx, 0, NULL, NULL));
  CHECK_OK(cuModuleGetFunction(&kernel, module, "k"));
}

static CUresult launch(unsigned blocks, unsigned threads, unsigned shared, CUdeviceptr argument) {
  return cuLaunchKernel(kernel, blocks, 1, 1, threads, 1, 1, shared, stream, (void*[]){&argument}, NULL);
}

// Launches BLOCKS of THREADS on zeros, and prints the result, and then the words of the first 64 threads.
static void run(void) {
  load();
  unsigned results[64];
  CHECK_OK(cuMemsetD32Async(onDevice, 0, words, stream));
  CHECK_OK(launch(atoi(arguments[2]), atoi(arguments[3]), 0, onDevice));
  CUresult result = cuMemcpyAsync((CUdeviceptr)results, onDevice, sizeof results, stream);
  const char* name;
  CHECK_OK(cuGetErrorName(result, &name));
  puts(name);
  for (int i = 0; !result && i < 64; i++) printf("%u\n", results[i]);
  // A fault is sticky.
  CHECK_EQ(cuMemAlloc(&onDevice, 4), result);
}

static void* allocateOnAnotherThread(void* unused) {
  CHECK_EQ(cuMemAlloc(&onDevice, 4), CUDA_ERROR_INVALID_CONTEXT);
  return unused;
}

static void noContext(void) {
  pthread_t thread;
  CHECK_OK(pthread_create(&thread, NULL, allocateOnAnotherThread, NULL));
  CHECK_OK(pthread_join(thread, NULL));
}

static void badHandles(void) {
  CUevent event;
  CHECK_OK(cuEventCreate(&event, 0));
  CHECK_EQ(cuStreamQuery((CUstream)event), CUDA_ERROR_INVALID_HANDLE);
  CHECK_EQ(cuEventElapsedTime(&(float){0}, event, event), CUDA_ERROR_INVALID_HANDLE);
  CHECK_OK(cuEventDestroy(event));
  CHECK_EQ(cuEventQuery(event), CUDA_ERROR_INVALID_HANDLE);
  CHECK_EQ(cuStreamQuery(NULL), CUDA_ERROR_INVALID_HANDLE);
}

static void badRanges(void) {
  CHECK_EQ(cuMemcpyAsync(onDevice + 1, (CUdeviceptr)pinned, 4 * words, stream), CUDA_ERROR_INVALID_VALUE);
  CHECK_EQ(cuMemcpyAsync(onDevice + 1, onDevice, 2, stream), CUDA_ERROR_INVALID_VALUE);
  CHECK_EQ(cuMemsetD32Async(onDevice + 2, 0, 1, stream), CUDA_ERROR_INVALID_VALUE);
  CHECK_EQ(cuMemsetD8Async((CUdeviceptr)ptx, 0, 1, stream), CUDA_ERROR_INVALID_VALUE);
  CHECK_EQ(cuMemFree(onDevice + 4), CUDA_ERROR_INVALID_VALUE);
}

static void badMappings(void) {
  const size_t size = 2 << 20;
  CUmemAllocationProp properties = {.type = CU_MEM_ALLOCATION_TYPE_PINNED, .location = {CU_MEM_LOCATION_TYPE_DEVICE, 0}};
  CUmemGenericAllocationHandle memory;
  CUdeviceptr range;
  CHECK_OK(cuMemCreate(&memory, 2 * size, &properties, 0));
  CHECK_OK(cuMemAddressReserve(&range, 2 * size, 0, 0, 0));
  CHECK_EQ(cuMemMap(range, size, size, memory, 0), CUDA_ERROR_NOT_SUPPORTED);
  CHECK_OK(cuMemMap(range, 2 * size, 0, memory, 0));
  CHECK_EQ(cuMemsetD8Async(range, 0, 1, stream), CUDA_ERROR_INVALID_VALUE);
  CHECK_EQ(cuMemUnmap(range, size), CUDA_ERROR_INVALID_VALUE);
  CHECK_EQ(cuMemAddressFree(range, 2 * size), CUDA_ERROR_INVALID_VALUE);
  CHECK_EQ(cuMemExportToShareableHandle(&(int){0}, memory, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, 0), CUDA_ERROR_INVALID_VALUE);
}

// The kernel has 255 registers.
static void badLaunches(void) {
  load();
  void* values[] = {&pinned};
  int blocks;
  CHECK_EQ(cuLaunchKernel(kernel, 1, 65536, 1, 1, 1, 1, 0, stream, values, NULL), CUDA_ERROR_INVALID_VALUE);
  CHECK_EQ(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 65, 0, stream, values, NULL), CUDA_ERROR_INVALID_VALUE);
  CHECK_EQ(launch(1, 257, 0, onDevice), CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES);
  CHECK_EQ(launch(1, 1, (48 << 10) + 1, onDevice), CUDA_ERROR_INVALID_VALUE);
  CHECK_OK(cuOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, 256, 0));
  CHECK_EQ(blocks, 1);
  CHECK_EQ(cuLaunchCooperativeKernel(kernel, 3, 1, 1, 256, 1, 1, 0, stream, values), CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE);

  CHECK_OK(cuModuleLoadDataEx(&module, ptx, 1, (CUjit_option[]){CU_JIT_MAX_REGISTERS}, (void*[]){(void*)64}));
  CHECK_OK(cuModuleGetFunction(&kernel, module, "k"));
  CHECK_OK(cuFuncSetAttribute(kernel, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 100 << 10));
  CHECK_OK(launch(1, 1024, 100 << 10, (CUdeviceptr)pinned));
  CHECK_OK(cuStreamSynchronize(stream));
}

static void* setFlagSoon(void* unused) {
  usleep(20000);
  *pinned = 1;
  return unused;
}

// The kernel waits for a flag, so a call that returns before the flag is set has not waited for the kernel.
static void blockingCalls(void) {
  load();
  CUdeviceptr spare;
  CHECK_OK(cuMemAlloc(&spare, 4));
  for (int call = 0; call < 4; call++) {
    *pinned = 0;
    CHECK_OK(launch(1, 1, 0, (CUdeviceptr)pinned));
    CHECK_OK(cuMemcpyAsync(onDevice, (CUdeviceptr)pinned, 4, stream));
    CHECK_EQ(cuStreamQuery(stream), CUDA_ERROR_NOT_READY);
    pthread_t thread;
    CHECK_OK(pthread_create(&thread, NULL, setFlagSoon, NULL));
    if (call == 0) CHECK_OK(cuMemFree(spare));
    if (call == 1) CHECK_OK(cuMemcpyAsync(onDevice, (CUdeviceptr)ptx, 4, stream));
    if (call == 2) CHECK_OK(cuModuleLoadDataEx(&module, ptx, 0, NULL, NULL));
    if (call == 3) CHECK_OK(cuModuleUnload(module));
    CHECK_EQ(*pinned, 1);
    CHECK_OK(pthread_join(thread, NULL));
    CHECK_OK(cuStreamSynchronize(stream));
  }
}

// Each loop ends only when the order that it relies on has been broken.
static void missingWaits(void) {
  CUstream other;
  CHECK_OK(cuStreamCreateWithPriority(&other, CU_STREAM_NON_BLOCKING, 0));
  unsigned turn = 0;
  do {
    CHECK_OK(cuMemsetD32Async(onDevice, ++turn, 1, stream));
    CHECK_OK(cuMemcpyAsync((CUdeviceptr)pinned, onDevice, 4, other));
    CHECK_OK(cuCtxSynchronize());
  } while (*pinned == turn);
  do {
    pinned[0] = 1;
    CHECK_OK(cuMemcpyAsync((CUdeviceptr)(pinned + 1), (CUdeviceptr)pinned, 4, stream));
    pinned[0] = 2;
    CHECK_OK(cuStreamSynchronize(stream));
  } while (pinned[1] == 1);
}

static void pageableArgument(void) {
  load();
  CHECK_OK(launch(1, 1, 0, (CUdeviceptr)ptx));
  CHECK_EQ(cuStreamSynchronize(stream), CUDA_ERROR_ILLEGAL_ADDRESS);
}

static void reachPeer(bool enabled) {
  CUcontext second;
  CHECK_OK(cuMemsetD32Async(onDevice, 1, 1, stream));
  CHECK_OK(cuStreamSynchronize(stream));
  CHECK_OK(cuCtxCreate(&second, 0, 1));
  CHECK_OK(cuStreamCreateWithPriority(&stream, CU_STREAM_NON_BLOCKING, 0));
  if (enabled) CHECK_OK(cuCtxEnablePeerAccess(context, 0));
  load();
  CHECK_OK(launch(1, 1, 0, onDevice));
  CHECK_EQ(cuStreamSynchronize(stream), enabled ? CUDA_SUCCESS : CUDA_ERROR_ILLEGAL_ADDRESS);
}

static void peer(void) { reachPeer(true); }
static void noPeerAccess(void) { reachPeer(false); }
static void leaks(void) { CHECK_OK(cuDevicePrimaryCtxRelease(0)); }
static void hostReads(void) { printf("%d\n", *(volatile int*)onDevice); }

// CUDA_VISIBLE_DEVICES is 1,7,0.
static void visibleDevices(void) {
  int count;
  char name[64];
  CHECK_OK(cuDeviceGetCount(&count));
  CHECK_OK(cuDeviceGetName(name, sizeof name, 0));
  CHECK(count == 1 && strcmp(name, "Strict CUDA device 1") == 0);
}

static void forkedChild(void) {
  int status;
  if (fork() == 0) _exit(cuInit(0));
  CHECK(wait(&status) > 0);
  CHECK_EQ(WEXITSTATUS(status), CUDA_ERROR_NOT_INITIALIZED);
}

int main(int argc, char** argv) {
  arguments = argv;
  CHECK_OK(cuInit(0));
  CHECK_OK(cuDevicePrimaryCtxRetain(&context, 0));
  CHECK_OK(cuCtxPushCurrent(context));
  CHECK_OK(cuStreamCreateWithPriority(&stream, CU_STREAM_NON_BLOCKING, 0));
  CHECK_OK(cuMemAlloc(&onDevice, 4 * words));
  CHECK_OK(cuMemHostAlloc((void**)&pinned, 4 * words, 0));
  // clang-format off
#define CASE(name) {#name, name}
  const Case cases[] = {
      CASE(run), CASE(noContext), CASE(badHandles), CASE(badRanges), CASE(badMappings), CASE(badLaunches), CASE(blockingCalls),
      CASE(pageableArgument), CASE(peer), CASE(noPeerAccess), CASE(leaks), CASE(hostReads), CASE(visibleDevices), CASE(forkedChild),
      CASE(missingWaits),
  };
  // clang-format on
  return RUN_CASE(cases, argc, argv);
}

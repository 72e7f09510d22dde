// Accesses to memory that a kernel may not use. Each correct twin goes right up to the limit.
#include <sched.h>

#include "cases.h"

__global__ void fill(int* out, int count) {
  if (inGrid() < count) out[inGrid()] = 1;  // bad
}

// Thread 36 of block 1 is the one too many.
static void fill100(int* out, hipStream_t stream = nullptr) { fill<<<2, 64, 0, stream>>>(out, 100 + bad); }

CASE(pastDevice) {
  Buffer out(100);  // made
  fill100(out);
}

CASE(pastManaged) {
  int* out;
  CHECK_OK(hipMallocManaged(&out, 400));  // made
  fill100(out);
  finish();
  CHECK_OK(hipFree(out));
}

CASE(pastPinned) {
  int* out;
  CHECK_OK(hipHostMalloc(&out, 400));  // made
  fill100(out);
  finish();
  CHECK_OK(hipHostFree(out));
}

// What follows registered memory is the host's own.
CASE(pastRegistered) {
  static int whole[200];
  int* out;
  CHECK_OK(hipHostRegister(whole, 400, hipHostRegisterMapped));
  CHECK_OK(hipHostGetDevicePointer((void**)&out, whole, 0));
  fill100(out);
  finish();
  CHECK_OK(hipHostUnregister(whole));
}

CASE(pastPool) {
  void *out, *next;
  CHECK_OK(hipMallocAsync(&out, 400, nullptr));  // made
  CHECK_OK(hipMallocAsync(&next, 400, nullptr));
  fill100((int*)out);
  CHECK_OK(hipFreeAsync(out, nullptr));
  CHECK_OK(hipFreeAsync(next, nullptr));
  finish();
}

template <class Work>
static void runAsGraph(Work work) {
  hipStream_t stream;
  hipGraph_t graph;
  hipGraphExec_t exec;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  work(stream);
  CHECK_OK(hipStreamEndCapture(stream, &graph));
  CHECK_OK(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0));
  for (int i = 0; i < 2; i++) CHECK_OK(hipGraphLaunch(exec, stream));
  finish();
}

CASE(pastGraph) {
  runAsGraph([](hipStream_t stream) {
    void* out;
    CHECK_OK(hipMallocAsync(&out, 400, stream));
    fill100((int*)out, stream);
    CHECK_OK(hipFreeAsync(out, stream));
  });
}

__global__ void beforeDevice(const int* in, int* out, int bad) {
  out[inGrid()] = in[inGrid() - bad];  // bad
}
CASE(beforeDevice) {
  Buffer in(128), out(128);  // made
  beforeDevice<<<2, 64>>>(in, out, bad);
}

__global__ void oneByte(char* out, unsigned count) {
  if (threadIdx.x < count) out[threadIdx.x] = 1;  // bad
}
CASE(oneByte) { oneByte<<<1, 32>>>(Buffer<char>(13), 13 + bad); }

__global__ void straddle(const int* in, int* out) {
  out[threadIdx.x] = in[threadIdx.x];  // bad
}
CASE(straddle) { straddle<<<1, 4>>>((int*)Buffer<char>(16 - bad).start, Buffer(4)); }

__global__ void threeDimensions(int* out, int bad) {
  int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  int thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  bool stray =
      bad && blockIdx.x == 1 && blockIdx.y == 2 && blockIdx.z == 3 && threadIdx.x == 2 && threadIdx.y == 1 && threadIdx.z == 4;
  out[stray ? 1440 : block * 60 + thread] = 1;  // bad
}
CASE(threeDimensions) { threeDimensions<<<dim3(2, 3, 4), dim3(4, 3, 5)>>>(Buffer(1440), bad); }

__global__ void pastWithAtomic(int* bins, int bad) {
  atomicAdd(&bins[threadIdx.x % 8 + (bad && is(1, 39))], 1);  // bad
}
CASE(pastWithAtomic) { pastWithAtomic<<<2, 64>>>(Buffer(8), bad); }

// A bad read gives 0, a bad write is dropped, and the kernel goes on.
__global__ void goesOn(int* in, int* out, int bad) {
  in[bad] = 5, out[0] = *(volatile int*)&in[bad];  // bad
  out[1] = 7;
}
CASE(goesOn) {
  Buffer in(1), out(2);
  goesOn<<<1, 1>>>(in, out, bad);
  CHECK_EQ(out.at(0), bad ? 0 : 5);
  CHECK_EQ(out.at(1), 7);
}

__global__ void everyThread(int* out, int shift) {
  for (int i = 0; i < 3; i++) out[shift + i * 40 + threadIdx.x] = 1;  // bad
}
CASE(everyThread) {
  Buffer out(120);
  for (int i = 0; i < 2; i++) everyThread<<<1, 40>>>(out, 120 * bad);
}

__global__ void nullPointer(int* out) {
  if (is(1, 33)) *out = 1;  // bad
}
CASE(nullPointer) { nullPointer<<<2, 64>>>(bad ? nullptr : Buffer(1).start); }

__device__ int table[100], neighbour[100];
__global__ void pastVariable(int count) {
  if (inGrid() < count) table[inGrid()] = 1;  // bad
  if (inGrid() < 100) neighbour[inGrid()] = 2;
}
CASE(pastVariable) { pastVariable<<<2, 64>>>(100 + bad), finish(); }

// Clang loads the pointer to each with the array's alignment.
__managed__ int counts[100], moreCounts[100];
__global__ void pastManagedVariable(int count) {
  if (inGrid() < count) counts[inGrid()] = 1;  // bad
  if (inGrid() < 100) moreCounts[inGrid()] = 2;
}
CASE(pastManagedVariable) { pastManagedVariable<<<2, 64>>>(100 + bad), finish(); }

__constant__ short weights[5] = {1, 2, 3, 4, 5};
__global__ void pastConstant(int* out) {
  out[threadIdx.x] = weights[threadIdx.x];  // bad
}
CASE(pastConstant) { pastConstant<<<1, 5 + bad>>>(Buffer(6)); }

__global__ void pastHeap(int bad) {
  char* own = (char*)malloc(10);    // made
  own[9 + (bad && is(1, 34))] = 1;  // bad
  free(own);
}
CASE(pastHeap) { pastHeap<<<2, 40>>>(bad), finish(); }

__global__ void pastShared(int* out, int bad) {
  __shared__ int first[64], second[64];
  first[threadIdx.x] = second[threadIdx.x] = 0;
  __syncthreads();
  first[threadIdx.x + (bad && is(1, 63))] = 1;  // bad
  __syncthreads();
  out[inGrid()] = first[63 - threadIdx.x] + second[63 - threadIdx.x];
}
CASE(pastShared) { pastShared<<<2, 64>>>(Buffer(128), bad); }

__global__ void beforeShared(int* out, int bad) {
  __shared__ int first[64], second[64];
  int t = threadIdx.x;
  first[t] = second[t] = t;
  __syncthreads();
  out[t] = first[63 - t] + second[t - bad];  // bad
}
CASE(beforeShared) { beforeShared<<<1, 64>>>(Buffer(64), bad); }

__global__ void pastDynamic(int* out) {
  extern __shared__ int dynamic[];
  dynamic[threadIdx.x] = 1;  // bad
  __syncthreads();
  out[threadIdx.x] = dynamic[threadIdx.x / 2];
}
CASE(pastDynamic) { pastDynamic<<<1, 50, (50 - bad) * sizeof(int)>>>(Buffer(50)); }

__global__ void pastPrivate(int* out, int last, int bad) {
  int own[5] = {}, next[5] = {};
  next[threadIdx.x % 5] = 2;
  own[last + (bad && is(1, 35))] = 1;  // bad
  out[inGrid()] = own[threadIdx.x % 5] + next[last];
}
CASE(pastPrivate) { pastPrivate<<<2, 64>>>(Buffer(128), 4, bad); }

__device__ __attribute__((noinline)) int element(const int* array, int index) {
  return array[index];  // bad
}
__global__ void inCall(int* out, int pastOwn, int pastCommon, int pastGlobal) {
  __shared__ int common[64];
  int own[3] = {1, 2, (int)threadIdx.x};
  common[threadIdx.x] = 1;
  __syncthreads();
  int stray = is(1, 37);
  out[inGrid()] =
      element(own, 2 + stray * pastOwn) + element(common, 63 + stray * pastCommon) + element(out, 128 + stray * pastGlobal);
}

CASE(privateInCall) { inCall<<<2, 64>>>(Buffer(129), bad, 0, 0); }

CASE(sharedInCall) { inCall<<<2, 64>>>(Buffer(129), 0, bad, 0); }

CASE(globalInCall) { inCall<<<2, 64>>>(Buffer(129), 0, 0, bad); }

__global__ void touch(int* out) {
  if (is(1, 33)) out[2] = 1;  // bad
}

// The same amount is allocated again, which must not hide the fault.
CASE(freedDevice) {
  int* out;
  CHECK_OK(hipMalloc(&out, 400));   // made
  if (bad) CHECK_OK(hipFree(out));  // freed
  Buffer again(100);
  touch<<<2, 64>>>(out);
  if (!bad) CHECK_OK(hipFree(out));
}

CASE(freedManaged) {
  int* out;
  CHECK_OK(hipMallocManaged(&out, 400));  // made
  if (bad) CHECK_OK(hipFree(out));        // freed
  touch<<<2, 64>>>(out), finish();
  if (!bad) CHECK_OK(hipFree(out));
}

CASE(freedPinned) {
  int* out;
  CHECK_OK(hipHostMalloc(&out, 400));   // made
  if (bad) CHECK_OK(hipHostFree(out));  // freed
  touch<<<2, 64>>>(out), finish();
  if (!bad) CHECK_OK(hipHostFree(out));
}

// The stream is held until all is queued, so the correct twin's free is called before its kernel runs.
CASE(freedPool) {
  static bool queued;
  hipStream_t stream;
  void* out;
  CHECK_OK(hipStreamCreate(&stream));
  auto hold = [](hipStream_t, hipError_t, void*) {
    while (!__atomic_load_n(&queued, __ATOMIC_ACQUIRE)) sched_yield();
  };
  CHECK_OK(hipMallocAsync(&out, 400, stream));  // made
  CHECK_OK(hipStreamAddCallback(stream, hold, nullptr, 0));
  if (bad) CHECK_OK(hipFreeAsync(out, stream));  // freed
  touch<<<2, 64, 0, stream>>>((int*)out);
  if (!bad) CHECK_OK(hipFreeAsync(out, stream));
  __atomic_store_n(&queued, true, __ATOMIC_RELEASE);
  finish();
}

CASE(freedGraph) {
  runAsGraph([](hipStream_t stream) {
    void* out;
    CHECK_OK(hipMallocAsync(&out, 400, stream));
    if (bad) CHECK_OK(hipFreeAsync(out, stream));
    touch<<<2, 64, 0, stream>>>((int*)out);
    if (!bad) CHECK_OK(hipFreeAsync(out, stream));
  });
}

__global__ void freedHeap(int* out, int bad) {
  int* own = (int*)malloc(12);  // made
  own[1] = 1;
  bool early = bad && is(1, 34);
  if (early) free(own);    // freed
  out[inGrid()] = own[1];  // bad
  if (!early) free(own);
}
CASE(freedHeap) { freedHeap<<<2, 40>>>(Buffer(80), bad); }

__global__ void misalignedDevice(char* out, int bad) {
  if (is(1, 33)) *(int*)(out + 4 + 2 * bad) = 1;  // bad
}
CASE(misalignedDevice) { misalignedDevice<<<2, 64>>>(Buffer<char>(16), bad); }

typedef float Quad __attribute__((ext_vector_type(4)));
__global__ void misalignedVector(const float* in, Quad* out, int bad) {
  if (is(1, 33)) *out = *(const Quad*)(in + 4 + bad);  // bad
}
CASE(misalignedVector) { misalignedVector<<<2, 64>>>(Buffer<float>(16), Buffer<Quad>(1), bad); }

__global__ void misalignedShared(long* out, int bad) {
  __shared__ long words[4];
  if (!is(1, 33)) return;
  for (long& word : words) word = 1;
  char* bytes = (char*)words;
  *out = *(long*)(bytes + 8 + 4 * bad);  // bad
}
CASE(misalignedShared) { misalignedShared<<<2, 64>>>(Buffer<long>(1), bad); }

// Where an array is cast in place, clang claims only the alignment of its elements.
__global__ void castShared(char* out, int offset) {
  __shared__ char bytes[16];
  if (!is(1, 33)) return;
  *(int*)&bytes[offset] = 1;  // bad
  *out = bytes[offset];
}
CASE(castShared) { castShared<<<2, 64>>>(Buffer<char>(1), 4 + bad); }

__global__ void castPrivate(char* out, int offset) {
  char bytes[10] = {};
  if (!is(1, 33)) return;
  *(int*)(bytes + offset) = 1;  // bad
  *out = bytes[offset];
}
CASE(castPrivate) { castPrivate<<<2, 64>>>(Buffer<char>(1), 4 + bad); }

struct alignas(8) Pair {
  float x, y;
};
__device__ float row[5];
__global__ void castToStruct(Pair* out, int index) {
  if (is(1, 33)) *out = *(Pair*)&row[index];  // bad
}
CASE(castToStruct) { castToStruct<<<2, 64>>>(Buffer<Pair>(1), 2 + bad); }

struct __attribute__((packed)) Packed {
  char tag;
  int value;
};
__global__ void packed(Packed* out) {
  __shared__ char bytes[64 * sizeof(Packed)];
  int value;
  ((Packed*)bytes)[threadIdx.x].value = 1;
  __builtin_memcpy(&value, &bytes[threadIdx.x * sizeof(Packed) + 1], sizeof value);
  out[threadIdx.x].value += value;
}
CASE(packed) { packed<<<1, 64>>>(Buffer<Packed>(64)); }

// The access is made all the same.
static void touchHost(int* out) {
  out[2] = 0;
  if (!bad) CHECK_OK(hipHostRegister(out, 400, hipHostRegisterMapped));
  touch<<<2, 64>>>(out), finish();
  if (!bad) CHECK_OK(hipHostUnregister(out));
  CHECK_EQ(out[2], 1);
}

CASE(hostHeap) { touchHost(std::vector<int>(100).data()); }

CASE(hostStack) {
  int out[100];
  touchHost(out);
}

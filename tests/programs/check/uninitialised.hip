// Uses of memory that nothing has written. In each faulty twin, one thread reads such memory.
#include "cases.h"

// Thread 35 of block 1 reads the last of 100 elements.
__global__ void copy100(const int* in, int* out) {
  if (inGrid() >= 100) return;
  int value = in[inGrid()];  // bad
  out[inGrid()] = value;     // use
}

CASE(partlySet) {
  Buffer in(100, unwritten);  // made
  CHECK_OK(hipMemset(in, 0, 400 - 4 * bad));
  copy100<<<2, 64>>>(in, Buffer(100, unwritten));
}

CASE(partlyCopied) {
  Buffer in(100, unwritten);  // made
  CHECK_OK(hipMemcpy(in, std::vector<int>(100).data(), 400 - 4 * bad, hipMemcpyHostToDevice));
  copy100<<<2, 64>>>(in, Buffer(100));
}

CASE(copiedAlong) {
  Buffer first(100, unwritten);
  Buffer in(100);  // made
  CHECK_OK(hipMemset(first, 0, 400 - 4 * bad));
  CHECK_OK(hipMemcpy(in, first, 400, hipMemcpyDeviceToDevice));
  copy100<<<2, 64>>>(in, Buffer(100));
}

CASE(rows) {
  Buffer in(100, unwritten);  // made
  CHECK_OK(hipMemset2D(in, 40, 0, 36, 10));
  CHECK_OK(hipMemcpy2D(in + 9, 40, std::vector<int>(10).data(), 4, 4, 10 - bad, hipMemcpyHostToDevice));
  copy100<<<2, 64>>>(in, Buffer(100));
}

// What an earlier owner of the memory has written does not count.
CASE(pool) {
  void* in;
  CHECK_OK(hipMallocAsync(&in, 400, nullptr));
  CHECK_OK(hipMemsetAsync(in, 0, 400, nullptr));
  CHECK_OK(hipFreeAsync(in, nullptr));
  CHECK_OK(hipMallocAsync(&in, 400, nullptr));  // made
  CHECK_OK(hipMemsetAsync(in, 0, 400 - 4 * bad, nullptr));
  copy100<<<2, 64>>>((int*)in, Buffer(100));
  CHECK_OK(hipFreeAsync(in, nullptr));
  finish();
}

__global__ void fill(int* out, int count) {
  if (inGrid() < count) out[inGrid()] = 1;
}
CASE(byKernel) {
  Buffer in(100, unwritten);  // made
  fill<<<2, 64>>>(in, 100 - bad);
  copy100<<<2, 64>>>(in, Buffer(100));
}

// The checker cannot see the host's own writes.
CASE(byHost) {
  int *managed, *pinned;
  CHECK_OK(hipMallocManaged(&managed, 400));
  CHECK_OK(hipHostMalloc(&pinned, 400));
  for (int i = 0; i < 100; i++) managed[i] = pinned[i] = i;
  for (int* in : {managed, pinned}) copy100<<<2, 64>>>(in, Buffer(100));
  CHECK_OK(hipFree(managed));
  CHECK_OK(hipHostFree(pinned));
}

// Block 0 writes every cell, which must not count for block 1.
__device__ void prepare(int* cells, int bad) {
  if (!(bad && is(1, 28))) cells[threadIdx.x] = threadIdx.x;
  __syncthreads();
}

__global__ void branch(int* out, int bad) {
  __shared__ int cells[64];
  prepare(cells, bad);
  int value = cells[63 - threadIdx.x];  // bad
  if (value > 3) out[inGrid()] = 1;     // use
}
CASE(branch) { branch<<<2, 64>>>(Buffer(128), bad); }

__global__ void address(const int* in, int* out, int bad) {
  extern __shared__ int dynamic[];
  prepare(dynamic, bad);
  int value = dynamic[63 - threadIdx.x];  // bad
  out[inGrid()] = in[value & 7];          // use
}
CASE(address) { address<<<2, 64, 256>>>(Buffer(8), Buffer(128), bad); }

__global__ void operand(int* sum, int bad) {
  __shared__ int cells[64];
  prepare(cells, bad);
  int value = cells[63 - threadIdx.x];  // bad
  atomicAdd(sum, value);                // use
}
CASE(operand) { operand<<<2, 64>>>(Buffer(1), bad); }

__global__ void printed(int bad) {
  __shared__ int cells[64];
  prepare(cells, bad);
  int value = cells[63 - threadIdx.x];   // bad
  if (is(1, 35)) printf("%d\n", value);  // use
}
CASE(printed) { printed<<<2, 64>>>(bad), finish(); }

__global__ void arithmetic(float* out, int bad) {
  __shared__ int cells[64];
  prepare(cells, bad);
  int value = cells[63 - threadIdx.x];  // bad
  float sum = 0;
  for (int i = 0; i < 3; i++) sum += sqrtf(value * i + 1);
  out[inGrid()] = threadIdx.x > 5 ? sum : 0;  // use
}
CASE(arithmetic) { arithmetic<<<2, 64>>>(Buffer<float>(128), bad); }

// The branch itself is no use, so the correct twin may take it on an unwritten cell.
__global__ void chosen(int* out, int bad) {
  __shared__ int cells[64];
  prepare(cells, true);
  int value = cells[63 - threadIdx.x], sign = 1;  // bad
  if (value < 5) sign = -1;
  if (bad || !is(1, 35)) out[inGrid()] = sign;  // use
}
CASE(chosen) { chosen<<<2, 64>>>(Buffer(128), bad); }

// A recursive function stays a call.
__device__ void addDown(int* total, int n) {
  if (n > 0) addDown(total, n - 1), *total += n;
}
__global__ void chosenByWork(int* out, int turns, int bad) {
  __shared__ int cells[64];
  prepare(cells, true);
  int value = cells[63 - threadIdx.x], result = 0;  // bad
  if (value < 5) {
    int total = 0;
    for (int i = 0; i < turns; i++) addDown(&total, i);
    result = total;
  }
  if (bad || !is(1, 35)) out[inGrid()] = result;  // use
}
CASE(chosenByWork) { chosenByWork<<<2, 64>>>(Buffer(128), 3, bad); }

__global__ void shuffled(int* out, int bad) {
  __shared__ int cells[64];
  prepare(cells, bad);
  int value = cells[63 - threadIdx.x];  // bad
  value = __shfl_xor(value, 4);
  out[inGrid()] = value;  // use
}
CASE(shuffled) { shuffled<<<2, 64>>>(Buffer(128), bad); }

__device__ __attribute__((noinline)) int twice(int value) { return 2 * value; }
__global__ void throughCall(int* out, int bad) {
  __shared__ int cells[64];
  prepare(cells, bad);
  int value = cells[63 - threadIdx.x];  // bad
  out[inGrid()] = twice(value);         // use
}
CASE(throughCall) { throughCall<<<2, 64>>>(Buffer(128), bad); }

__global__ void throughShared(const int* in, int* out) {
  __shared__ int cells[64];
  cells[threadIdx.x] = inGrid() < 100 ? in[inGrid()] : 0;  // bad
  __syncthreads();
  out[inGrid()] = cells[63 - threadIdx.x];  // use
}
CASE(throughShared) {
  Buffer in(100, unwritten);
  CHECK_OK(hipMemset(in, 0, 400 - 4 * bad));
  throughShared<<<2, 64>>>(in, Buffer(128));
}

__global__ void throughPrivate(int* out, int slot, int bad) {
  __shared__ int cells[64];
  int own[4] = {};
  prepare(cells, bad);
  own[threadIdx.x % 4] = cells[63 - threadIdx.x];  // bad
  out[inGrid()] = own[slot];                       // use
}
CASE(throughPrivate) { throughPrivate<<<2, 64>>>(Buffer(128), 3, bad); }

__global__ void updated(int* sum) {
  if (is(1, 35)) atomicAdd(sum, 1);  // bad, use
}
CASE(updated) { updated<<<2, 64>>>(Buffer(1, bad ? unwritten : zeros)); }

__global__ void heap(int* out, int bad) {
  int* own = (int*)malloc(8);  // made
  if (!(bad && is(1, 35))) own[1] = 1;
  int value = own[1];     // bad
  out[inGrid()] = value;  // use
  free(own);
}
CASE(heap) { heap<<<2, 40>>>(Buffer(80), bad); }

struct Record {
  char tag;
  double value;
  int spare;
};
__global__ void makeRecords(Record* out) {
  __shared__ Record staged[64];
  staged[threadIdx.x].tag = 1, staged[threadIdx.x].value = 2;
  __syncthreads();
  out[threadIdx.x] = staged[63 - threadIdx.x];
}
__global__ void useRecords(const Record* in, Record* copies, double* out) {
  Record own = in[threadIdx.x];
  copies[threadIdx.x] = own;
  out[threadIdx.x] = own.tag + own.value;
}
CASE(padding) {
  Buffer<Record> records(64, unwritten);
  makeRecords<<<1, 64>>>(records);
  useRecords<<<1, 64>>>(records, Buffer<Record>(64, unwritten), Buffer<double>(64));
}

// A tile is read whole, and only its valid part counts.
__global__ void discarded(int* out, unsigned valid) {
  __shared__ int cells[64];
  if (threadIdx.x < valid) cells[threadIdx.x] = 1;
  __syncthreads();
  int value = cells[threadIdx.x] * 3, neighbour = __shfl_down(value, 1);
  if (threadIdx.x + 1 < valid) value += neighbour;
  out[threadIdx.x] = threadIdx.x < valid ? value : 0;
}
CASE(discarded) { discarded<<<1, 64>>>(Buffer(64), 40); }

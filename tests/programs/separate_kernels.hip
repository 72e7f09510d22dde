// Kernels that are lowered one at a time must still agree on the module's variables and on the addresses of its functions.
#include "check.h"

struct Shape {
  __device__ virtual int corners() const = 0;
};
struct Triangle : Shape {
  __device__ int corners() const override { return 3; }
};
namespace {
struct Square : Shape {
  __device__ int corners() const override { return 4; }
};
}  // namespace

using Step = int (*)(int);
static __device__ int twice(int x) { return 2 * x; }
static __device__ int negated(int x) { return -x; }
static __device__ int squared(int x) { return x * x; }

static __device__ Step firstStep = squared, steps[3];
static __device__ Shape* shapes[2];
static __device__ const char* firstWord = "first";
static __device__ const char* secondWord;
__device__ int total = 100;
__device__ int* totalsAddress = &total;

static __device__ int& calls() {
  static int count = 10;
  return count;
}

// Only these two take addresses, and they call none.
__global__ void chooseOne() { steps[1] = twice, shapes[0] = new Triangle, secondWord = "second", calls()++; }
__global__ void chooseOther() { steps[2] = negated, shapes[1] = new Square, total += 20, calls()++; }

__global__ void callSteps(int* out) { out[threadIdx.x] = (threadIdx.x ? steps[threadIdx.x] : firstStep)(7); }
__global__ void callShapes(int* out) { out[3 + threadIdx.x] = shapes[threadIdx.x]->corners(); }
__global__ void compare(int* out) {
  out[5] = steps[1] == twice && steps[2] != twice;
  out[6] = *firstWord + *secondWord;
  out[7] = *totalsAddress + calls();
}

static void agree() {
  int *out, got[8];
  CHECK_OK(hipMalloc(&out, sizeof got));
  chooseOne<<<1, 1>>>();
  chooseOther<<<1, 1>>>();
  callSteps<<<1, 3>>>(out);
  callShapes<<<1, 2>>>(out);
  compare<<<1, 1>>>(out);
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipMemcpy(got, out, sizeof got, hipMemcpyDeviceToHost));
  const int want[] = {49, 14, -7, 3, 4, 1, 'f' + 's', 132};
  for (int i = 0; i < 8; i++) CHECK_EQ(got[i], want[i]);
}

__global__ void countThreads(int* count) { atomicAdd(count, 1); }

static int threadsOf(dim3 block) {
  static int* count;
  if (!count) CHECK_OK(hipMallocManaged(&count, sizeof *count));
  *count = 0;
  countThreads<<<1, block>>>(count);
  hipError_t error = hipGetLastError();
  CHECK_OK(hipDeviceSynchronize());
  return error ? -error : *count;
}

static void once() {
  CHECK_EQ(threadsOf(64), 64);
  // Code that was mapped from a file could not run from a folder that is mounted noexec.
  FILE* maps = fopen("/proc/self/maps", "r");
  for (char line[4096]; fgets(line, sizeof line, maps);) CHECK(!strstr(line, getenv("HIPICD_CACHE_DIR")));
}

static void sweep() {
  for (int x = 1; x <= 1024; x++) CHECK_EQ(threadsOf(x), x);
  for (int x = 1; x <= 64; x++) {
    for (int y = 2; y <= 8; y++) CHECK_EQ(threadsOf(dim3(x, y, 1 + y % 2)), x * y * (1 + y % 2));
  }
}

static void refused() {
  for (int i = 0; i < 3; i++) CHECK_EQ(threadsOf(64), -hipErrorInvalidImage);
}

int main(int argc, char** argv) {
  const Case cases[] = {{"agree", agree}, {"once", once}, {"sweep", sweep}, {"refused", refused}};
  return RUN_CASE(cases, argc, argv);
}

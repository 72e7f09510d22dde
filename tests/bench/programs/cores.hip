// Kernels that show how well the CPU driver uses the machine: its memory, and its cores.
#include <sched.h>

#include "timed_kernel.h"
#include "triad.h"

__global__ void start(int n, double* b, double* c) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) b[i] = i, c[i] = i % TRIAD_PERIOD;
}

__global__ void triad(int n, double* a, const double* b, const double* c, double scale) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) a[i] = b[i] + scale * c[i];
}

// openmp.cpp has its twin.
static void triadCase() {
  double *a, *b, *c, scale = 1;
  for (double** array : {&a, &b, &c}) CHECK_OK(hipMalloc(array, size * sizeof(double)));
  start<<<blocksFor(size), BLOCK>>>(size, b, c);
  timeKernel([&] { triad<<<blocksFor(size), BLOCK>>>(size, a, b, c, scale); },
             [&] {
               checkTriad(scale++, [&](int i) {
                 double value;
                 CHECK_OK(hipMemcpy(&value, a + i, sizeof value, hipMemcpyDeviceToHost));
                 return value;
               });
             });
}

__host__ __device__ static unsigned orbit(unsigned x) {
  for (int step = 0; step < 1000; step++) x = (x ^ x >> 7) * 0x9e3779b1u + step;
  return x;
}

__global__ void orbits(int n, unsigned* ends) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) ends[i] = orbit(ends[i]);
}

static void orbitsCase() {
  std::vector<unsigned> want(size), got(size);
  for (int i = 0; i < size; i++) want[i] = i;
  unsigned* ends = upload(want);
  timeKernel([&] { orbits<<<blocksFor(size), BLOCK>>>(size, ends); },
             [&] {
               CHECK_OK(hipMemcpy(got.data(), ends, size * sizeof *ends, hipMemcpyDeviceToHost));
               for (int i = 0; i < size; i += 1021) {
                 for (int launch = 0; launch < count; launch++) want[i] = orbit(want[i]);
                 CHECK_EQ(got[i], want[i]);
               }
             });
}

__global__ void increment(int n, int* values) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) values[i] += i;
}

// Returns the resident memory afterwards.
static double touch(size_t allocatedKB, size_t touchedKB) {
  int *values, n = touchedKB * 1024 / sizeof(int), last;
  CHECK_OK(hipMalloc(&values, allocatedKB * 1024));
  CHECK_OK(hipMemset(values, 0, n * sizeof(int)));
  increment<<<blocksFor(n), BLOCK>>>(n, values);
  CHECK_OK(hipMemcpy(&last, values + n - 1, sizeof last, hipMemcpyDeviceToHost));
  CHECK_EQ(last, n - 1);
  return residentBytes();
}

// Reports the resident memory that is gained by using the start of an allocation, once the kernel is loaded.
static void weighTouch(size_t allocatedKB, size_t touchedKB) {
  double before = touch(4, 4);
  report(touch(allocatedKB, touchedKB) - before);
}

static void touchedCase() { weighTouch(8L * size, size); }
static void untouchedCase() { weighTouch(size, std::min(size, 16 << 10)); }

// Leaves the process the first so many of its cores.
static void keepCores(int cores) {
  cpu_set_t allowed;
  CHECK_OK(sched_getaffinity(0, sizeof allowed, &allowed));
  for (int core = 0; core < CPU_SETSIZE; core++) {
    if (CPU_ISSET(core, &allowed) && cores-- <= 0) CPU_CLR(core, &allowed);
  }
  CHECK_OK(sched_setaffinity(0, sizeof allowed, &allowed));
}

int main(int argc, char** argv) {
  if (const char* cores = getenv("BENCH_CORES")) keepCores(atoi(cores));
  const Case cases[] = {{"triad", triadCase}, {"orbits", orbitsCase}, {"touched", touchedCase}, {"untouched", untouchedCase}};
  return runBenchmark(cases, argc, argv);
}

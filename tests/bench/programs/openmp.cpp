// The triad of cores.hip as an OpenMP loop, over arrays that are aligned and in huge pages.
#include <sys/mman.h>

#include "triad.h"

static double* newArray() {
  const size_t hugePage = 2 << 20, bytes = (size * sizeof(double) / hugePage + 1) * hugePage;
  void* memory = aligned_alloc(hugePage, bytes);
  CHECK(memory);
  madvise(memory, bytes, MADV_HUGEPAGE);
  return static_cast<double*>(memory);
}

static void triad(int n, double* __restrict a, const double* __restrict b, const double* __restrict c, double scale) {
#pragma omp parallel for simd
  for (int i = 0; i < n; i++) a[i] = b[i] + scale * c[i];
}

static void triadCase() {
  double *a = newArray(), *b = newArray(), *c = newArray(), scale = 1;
#pragma omp parallel for
  for (int i = 0; i < size; i++) b[i] = i, c[i] = i % TRIAD_PERIOD;
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) triad(size, a, b, c, scale);
      },
      [&] { checkTriad(scale++, [&](int i) { return a[i]; }); });
}

int main(int argc, char** argv) {
  const Case cases[] = {{"triad", triadCase}};
  return runBenchmark(cases, argc, argv);
}

// The inputs of the four kernels, and the checks of their outputs.
#ifndef HIPICD_BENCH_PROBLEMS_H
#define HIPICD_BENCH_PROBLEMS_H

#include <math.h>

#include "rounds.h"

#define BLOCK 256
#define TILE 16
#define SOFTENING 0.01f

using Floats = std::vector<float>;

// Whole numbers under `limit`, so that sums are exact in any order.
static inline Floats wholeNumbers(size_t n, unsigned seed, unsigned limit = 8) {
  Floats values(n);
  for (float& value : values) value = (seed = seed * 1664525 + 1013904223) / 65536 % limit;
  return values;
}

static inline unsigned blocksFor(int n) { return (n + BLOCK - 1) / BLOCK; }

// y starts at 0, and each launch adds 2x.
static inline void checkSaxpy(const Floats& x, const Floats& y, int launches) {
  for (size_t i = 0; i < x.size(); i++) CHECK(y[i] == 2 * x[i] * launches);
}

// Compares C·v with A·(B·v), which takes n² steps.
static inline void checkProduct(const Floats& a, const Floats& b, const Floats& c) {
  auto times = [](const Floats& matrix, const std::vector<double>& v) {
    std::vector<double> result(size);
    for (int row = 0; row < size; row++) {
      for (int k = 0; k < size; k++) result[row] += matrix[row * size + k] * v[k];
    }
    return result;
  };
  std::vector<double> v(size);
  for (int k = 0; k < size; k++) v[k] = k + 1;
  CHECK(times(c, v) == times(a, times(b, v)));
}

static inline void checkSums(const Floats& in, const Floats& sums) {
  Floats want(sums.size());
  for (size_t i = 0; i < in.size(); i++) want[i / BLOCK] += in[i];
  CHECK(sums == want);
}

// A body is x, y, z and mass. Every 61st is checked, or about 70 of a greater number.
static inline void checkPulls(const Floats& bodies, const Floats& pulls) {
  for (int i = 0; i < size; i += size < 4096 ? 61 : size / 67) {
    for (int axis = 0; axis < 3; axis++) {
      double want = 0, scale = 0;
      for (int j = 0; j < size; j++) {
        double squared = SOFTENING;
        for (int d = 0; d < 3; d++) squared += pow(bodies[4 * j + d] - bodies[4 * i + d], 2);
        double term = (bodies[4 * j + axis] - bodies[4 * i + axis]) * bodies[4 * j + 3] / (squared * sqrt(squared));
        want += term;
        scale += fabs(term);
      }
      CHECK(fabs(pulls[4 * i + axis] - want) <= 1e-4 * scale);
    }
  }
}

#endif

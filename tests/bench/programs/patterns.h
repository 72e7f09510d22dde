// The inputs and checks of patterns.hip and opencl_patterns.cpp. Every kernel takes (n, values, indices, out).
#ifndef HIPICD_BENCH_PATTERNS_H
#define HIPICD_BENCH_PATTERNS_H

#include <algorithm>
#include <functional>

#include "problems.h"

#define BINS 256
#define ESCAPE 256
#define ROW_ENTRIES 16
#define WAVES 8

struct Pattern {
  Floats values;
  std::vector<int> indices;
  size_t outputs;
  unsigned dimensions;  // 1 has blocks of BLOCK, and 2 has blocks of TILE by TILE
  // Gives an output, which may be off by the tolerance, or NaN where rounding could change it altogether.
  std::function<double(const Pattern&, size_t)> want;
  double tolerance = 0;

  void check(const Floats& out) const {
    for (size_t i = 0; i < out.size(); i += 61) {
      double wanted = want(*this, i);
      CHECK(isnan(wanted) || fabs(out[i] - wanted) <= tolerance);
    }
  }
};

static inline std::vector<int> wholeIndices(size_t n, unsigned limit) {
  Floats numbers = wholeNumbers(n, 3, limit);
  return {numbers.begin(), numbers.end()};
}

static inline double sumOf(const Floats& values, size_t first, size_t end) {
  double sum = 0;
  for (size_t i = first; i < end && i < values.size(); i++) sum += values[i];
  return sum;
}

// One sum for each 32 values.
static inline Pattern shuffleSum() {
  return {wholeNumbers(size, 1), {0}, size_t(size + 31) / 32, 1, [](auto& p, size_t i) {
            return sumOf(p.values, 32 * i, 32 * i + 32);
          }};
}

static inline Pattern mandelbrot() {
  auto steps = [](double cx, double cy) {
    int step = 0;
    for (double x = 0, y = 0; step < ESCAPE && x * x + y * y < 4; step++) {
      double next = x * x - y * y + cx;
      y = 2 * x * y + cy, x = next;
    }
    return step;
  };
  return {{0}, {0}, size_t(size) * size, 2, [=](auto&, size_t i) -> double {
            double cx = 3.0 * (i % size) / size - 2, cy = 3.0 * (i / size) / size - 1.5;
            int step = steps(cx, cy);
            bool stable = step < 20 || step == ESCAPE;
            for (double dx : {-1e-3, 1e-3}) stable = stable && steps(cx + dx, cy + dx) == step && steps(cx + dx, cy - dx) == step;
            return stable ? step : NAN;
          }};
}

static inline Pattern stencil() {
  return {wholeNumbers(size * size, 1), {0}, size_t(size) * size, 2, [](auto& p, size_t i) -> double {
            int x = i % size, y = i / size;
            if (x == 0 || y == 0 || x == size - 1 || y == size - 1) return 0;
            return p.values[i - 1] + p.values[i + 1] + p.values[i - size] + p.values[i + size] - 4 * p.values[i];
          }};
}

static inline Pattern transpose() {
  return {wholeNumbers(size * size, 1), {0}, size_t(size) * size, 2, [](auto& p, size_t i) -> double {
            return p.values[i % size * size + i / size];
          }};
}

// Each block counts its own indices, of which each thread has ROW_ENTRIES.
static inline Pattern histogram() {
  return {
      {0}, wholeIndices(blocksFor(size) * BLOCK * ROW_ENTRIES, BINS), blocksFor(size) * BINS, 1, [](auto& p, size_t i) -> double {
        auto first = p.indices.begin() + i / BINS * BLOCK * ROW_ENTRIES;
        return std::count(first, first + BLOCK * ROW_ENTRIES, int(i % BINS));
      }};
}

// Compressed rows of up to twice ROW_ENTRIES. indices has the rows' starts, then the columns; values has the vector, then the
// entries.
static inline Pattern sparseProduct() {
  std::vector<int> indices(1);
  for (int length : wholeIndices(size, 2 * ROW_ENTRIES)) indices.push_back(indices.back() + length);
  const int entries = indices.back();
  for (int column : wholeIndices(entries, size)) indices.push_back(column);
  return {wholeNumbers(size + entries, 1), indices, size_t(size), 1, [](auto& p, size_t row) {
            double sum = 0;
            for (int k = p.indices[row]; k < p.indices[row + 1]; k++) sum += p.values[size + k] * p.values[p.indices[size + 1 + k]];
            return sum;
          }};
}

// An inclusive scan within each block.
static inline Pattern scan() {
  return {wholeNumbers(size, 1), {0}, size_t(size), 1, [](auto& p, size_t i) { return sumOf(p.values, i / BLOCK * BLOCK, i + 1); }};
}

static inline Pattern waves() {
  return {wholeNumbers(size, 1, 1000),
          {0},
          size_t(size),
          1,
          [](auto& p, size_t i) {
            double x = p.values[i] / 128, sum = 0;
            for (int k = 1; k <= WAVES; k++) sum += exp(-x / k) * sin(k * x);
            return sum;
          },
          1e-4};
}

#define EACH_PATTERN(X)        \
  X("shuffle-sum", shuffleSum) \
  X("mandelbrot", mandelbrot)  \
  X("stencil", stencil)        \
  X("transpose", transpose) X("histogram", histogram) X("sparse", sparseProduct) X("scan", scan) X("waves", waves)

#endif

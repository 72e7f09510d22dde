// The kernels of patterns.hip as OpenCL programmers write them, with the same blocks, and with sub-groups where they help.
#include "opencl_timed_kernel.h"
#include "patterns.h"

#define KERNEL(name, ...)            \
  static const char name##Source[] = \
      SOURCE(kernel void run(int n, global const float* values, global const int* indices, global float* out) __VA_ARGS__)

// Only Intel's runtime takes a size for its sub-groups, so the others sum in local memory.
static const char shuffleSumSource[] =
    "#ifdef cl_intel_required_subgroup_size\n" SOURCE(__attribute__((intel_reqd_sub_group_size(32))) kernel void run(
        int n, global const float* values, global const int* indices, global float* out) {
      size_t i = get_global_id(0);
      float sum = sub_group_reduce_add(i < n ? values[i] : 0);
      if (get_sub_group_local_id() == 0 && i < n) out[i / 32] = sum;
    }) "\n#else\n" SOURCE(kernel void run(int n, global const float* values, global const int* indices, global float* out) {
      local float partial[BLOCK];
      size_t t = get_local_id(0), i = get_global_id(0);
      partial[t] = i < n ? values[i] : 0;
      barrier(CLK_LOCAL_MEM_FENCE);
      float sum = 0;
      if (t % 32 != 0 || i >= n) return;
      for (int lane = 0; lane < 32; lane++) sum += partial[t + lane];
      out[i / 32] = sum;
    }) "\n#endif\n";

KERNEL(mandelbrot, {
  int column = get_global_id(0), row = get_global_id(1), step = 0;
  float cx = 3.0f * column / n - 2, cy = 3.0f * row / n - 1.5f;
  for (float x = 0, y = 0; step < ESCAPE && x * x + y * y < 4; step++) {
    float next = x * x - y * y + cx;
    y = 2 * x * y + cy, x = next;
  }
  out[row * n + column] = step;
});

KERNEL(stencil, {
  size_t x = get_global_id(0), y = get_global_id(1), width = n, i = y * width + x;
  if (x > 0 && y > 0 && x < width - 1 && y < width - 1) {
    out[i] = values[i - 1] + values[i + 1] + values[i - width] + values[i + width] - 4 * values[i];
  }
});

KERNEL(transpose, {
  local float tile[TILE][TILE + 1];
  size_t x = get_local_id(0), y = get_local_id(1), left = get_group_id(0) * TILE, top = get_group_id(1) * TILE;
  tile[y][x] = values[(top + y) * n + left + x];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[(left + y) * n + top + x] = tile[x][y];
});

KERNEL(histogram, {
  local int bins[BINS];
  size_t t = get_local_id(0);
  bins[t] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int k = 0; k < ROW_ENTRIES; k++) atomic_inc(&bins[indices[(get_group_id(0) * ROW_ENTRIES + k) * BLOCK + t]]);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(0)] = bins[t];
});

KERNEL(sparseProduct, {
  size_t row = get_global_id(0);
  if (row >= n) return;
  float sum = 0;
  for (int k = indices[row], end = indices[row + 1]; k < end; k++) sum += values[n + k] * values[indices[n + 1 + k]];
  out[row] = sum;
});

KERNEL(scan, {
  local float sums[2][BLOCK];
  size_t t = get_local_id(0), i = get_global_id(0), from = 0;
  sums[0][t] = i < n ? values[i] : 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (size_t distance = 1; distance < BLOCK; distance *= 2, from = 1 - from) {
    sums[1 - from][t] = sums[from][t] + (t >= distance ? sums[from][t - distance] : 0);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (i < n) out[i] = sums[from][t];
});

KERNEL(waves, {
  size_t i = get_global_id(0);
  if (i >= n) return;
  float x = values[i] / 128, sum = 0;
  for (int k = 1; k <= WAVES; k++) sum += exp(-x / k) * sin(k * x);
  out[i] = sum;
});

static void timePattern(const Pattern& p, const char* source) {
  void *values = upload(p.values), *indices = upload(p.indices), *out = upload(Floats(p.outputs));
  const bool line = p.dimensions == 1;
  timeKernel(kernelWith(compile(source), "run", size, values, indices, out), p.dimensions, line ? blocksFor(size) * BLOCK : size,
             line ? BLOCK : TILE, [&] { p.check(download(out, p.outputs)); });
}

int main(int argc, char** argv) {
#define PATTERN(name, pattern) {name, [] { timePattern(pattern(), pattern##Source); }},
  const Case cases[] = {EACH_PATTERN(PATTERN)};
  openDevice();
  return runBenchmark(cases, argc, argv);
}

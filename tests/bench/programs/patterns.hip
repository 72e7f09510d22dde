// Common patterns as HIP programmers write them. opencl_patterns.cpp has their twins.
#include "patterns.h"
#include "timed_kernel.h"

#define KERNEL(name) __global__ void name##Kernel(int n, const float* values, const int* indices, float* out)

KERNEL(shuffleSum) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = i < n ? values[i] : 0;
  for (int distance = warpSize / 2; distance > 0; distance /= 2) sum += __shfl_down(sum, distance);
  if (threadIdx.x % warpSize == 0 && i < n) out[i / warpSize] = sum;
}

KERNEL(mandelbrot) {
  int column = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y, step = 0;
  float cx = 3.0f * column / n - 2, cy = 3.0f * row / n - 1.5f;
  for (float x = 0, y = 0; step < ESCAPE && x * x + y * y < 4; step++) {
    float next = x * x - y * y + cx;
    y = 2 * x * y + cy, x = next;
  }
  out[row * n + column] = step;
}

KERNEL(stencil) {
  unsigned x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y, width = n, i = y * width + x;
  if (x > 0 && y > 0 && x < width - 1 && y < width - 1) {
    out[i] = values[i - 1] + values[i + 1] + values[i - width] + values[i + width] - 4 * values[i];
  }
}

KERNEL(transpose) {
  __shared__ float tile[TILE][TILE + 1];
  int x = threadIdx.x, y = threadIdx.y, left = blockIdx.x * TILE, top = blockIdx.y * TILE;
  tile[y][x] = values[(top + y) * n + left + x];
  __syncthreads();
  out[(left + y) * n + top + x] = tile[x][y];
}

KERNEL(histogram) {
  __shared__ int bins[BINS];
  bins[threadIdx.x] = 0;
  __syncthreads();
  for (int k = 0; k < ROW_ENTRIES; k++) atomicAdd(&bins[indices[(blockIdx.x * ROW_ENTRIES + k) * BLOCK + threadIdx.x]], 1);
  __syncthreads();
  out[blockIdx.x * BINS + threadIdx.x] = bins[threadIdx.x];
}

KERNEL(sparseProduct) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= n) return;
  float sum = 0;
  for (int k = indices[row]; k < indices[row + 1]; k++) sum += values[n + k] * values[indices[n + 1 + k]];
  out[row] = sum;
}

KERNEL(scan) {
  __shared__ float sums[2][BLOCK];
  int t = threadIdx.x, i = blockIdx.x * blockDim.x + t, from = 0;
  sums[0][t] = i < n ? values[i] : 0;
  __syncthreads();
  for (int distance = 1; distance < BLOCK; distance *= 2, from = 1 - from) {
    sums[1 - from][t] = sums[from][t] + (t >= distance ? sums[from][t - distance] : 0);
    __syncthreads();
  }
  if (i < n) out[i] = sums[from][t];
}

KERNEL(waves) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float x = values[i] / 128, sum = 0;
  for (int k = 1; k <= WAVES; k++) sum += expf(-x / k) * sinf(k * x);
  out[i] = sum;
}

static void timePattern(const Pattern& p, decltype(wavesKernel)* kernel) {
  float *values = upload(p.values), *out = upload(Floats(p.outputs));
  int* indices = upload(p.indices);
  const dim3 grid = p.dimensions == 1 ? dim3(blocksFor(size)) : dim3(size / TILE, size / TILE);
  const dim3 block = p.dimensions == 1 ? dim3(BLOCK) : dim3(TILE, TILE);
  timeKernel([&] { kernel<<<grid, block>>>(size, values, indices, out); }, [&] { p.check(download(out, p.outputs)); });
}

int main(int argc, char** argv) {
#define PATTERN(name, pattern) {name, [] { timePattern(pattern(), pattern##Kernel); }},
  const Case cases[] = {EACH_PATTERN(PATTERN)};
  return runBenchmark(cases, argc, argv);
}

// The kernel of alone.hip among OTHER_KERNELS more, which are instances of templates, as in a library.
#include <utility>

#include "first.h"

#ifndef OTHER_KERNELS
#define OTHER_KERNELS 1000
#endif

template <int N>
__global__ void tiledProduct(int n, const float* a, const float* b, float* c) {
  __shared__ float tileA[TILE][TILE], tileB[TILE][TILE];
  int x = threadIdx.x, y = threadIdx.y;
  int column = blockIdx.x * TILE + x, row = blockIdx.y * TILE + y;
  float sum = 0;
  for (int start = 0; start < n; start += TILE) {
    tileA[y][x] = a[row * n + start + x];
    tileB[y][x] = b[(start + y) * n + column];
    __syncthreads();
    for (int k = 0; k < TILE; k++) sum += tileA[y][k] * tileB[k][x];
    __syncthreads();
  }
  c[row * n + column] = N * sum;
}

template <int N>
__device__ float warpSum(float value) {
  for (int distance = 16; distance > 0; distance /= 2) value += __shfl_down(value, distance);
  return value;
}

template <int N>
__global__ void norm(int n, const float* in, const float*, float* out) {
  __shared__ float sums[32];
  float sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) sum += in[i] * in[i];
  sum = warpSum<N>(sum);
  if (threadIdx.x % 32 == 0) sums[threadIdx.x / 32] = sum;
  __syncthreads();
  sum = warpSum<N>(threadIdx.x < blockDim.x / 32 ? sums[threadIdx.x] : 0);
  if (threadIdx.x == 0) atomicAdd(out, sum / N);
}

template <int N>
__global__ void activate(int n, const float* in, const float* bias, float* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float x = in[i] + bias[i % N];
  out[i] = x < 0 ? expf(x) - 1 : 0.5f * x * (1 + tanhf(0.79788f * (x + 0.044715f * x * x * x)));
}

template <int N>
__global__ void convolve(int n, const float* in, const float* weights, float* out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= n || y >= n) return;
  float sum = N;
  for (int dy = -1; dy <= 1; dy++) {
    for (int dx = -1; dx <= 1; dx++)
      sum += weights[3 * dy + dx + 4] * in[min(max(y + dy, 0), n - 1) * n + min(max(x + dx, 0), n - 1)];
  }
  out[y * n + x] = sum;
}

using Kernel = void (*)(int, const float*, const float*, float*);

template <int... N>
static std::vector<Kernel> instances(std::integer_sequence<int, N...>) {
  return {tiledProduct<N + 1>..., norm<N + 1>..., activate<N + 1>..., convolve<N + 1>...};
}

static void amongOthers() {
  CHECK_EQ(instances(std::make_integer_sequence<int, OTHER_KERNELS / 4>()).size(), OTHER_KERNELS);
  firstLaunch();
}

int main(int argc, char** argv) {
  const Case cases[] = {{"first", amongOthers}};
  return runBenchmark(cases, argc, argv);
}

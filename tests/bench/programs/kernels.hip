// Four kernels as HIP programmers write them. opencl_kernels.cpp has their twins.
#include "timed_kernel.h"

__global__ void saxpy(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = a * x[i] + y[i];
}

__global__ void product(int n, const float* a, const float* b, float* c) {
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
  c[row * n + column] = sum;
}

__global__ void reduce(int n, const float* in, float* sums) {
  __shared__ float partial[BLOCK];
  int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  partial[t] = i < n ? in[i] : 0;
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    if (t < half) partial[t] += partial[t + half];
    __syncthreads();
  }
  if (t == 0) sums[blockIdx.x] = partial[0];
}

__global__ void attract(int n, const float4* bodies, float4* pulls) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float4 self = bodies[i];
  float x = 0, y = 0, z = 0;
  for (int j = 0; j < n; j++) {
    float4 other = bodies[j];
    float dx = other.x - self.x, dy = other.y - self.y, dz = other.z - self.z;
    float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + SOFTENING);
    float pull = other.w * inverse * inverse * inverse;
    x += dx * pull;
    y += dy * pull;
    z += dz * pull;
  }
  pulls[i] = make_float4(x, y, z, 0);
}

static void saxpyCase() {
  Floats x = wholeNumbers(size, 1);
  float *in = upload(x), *out = upload(Floats(size));
  int launches = 0;
  timeKernel([&] { saxpy<<<blocksFor(size), BLOCK>>>(size, 2, in, out), launches++; },
             [&] { checkSaxpy(x, download(out, size), launches); });
}

static void productCase() {
  Floats a = wholeNumbers(size * size, 1), b = wholeNumbers(size * size, 2);
  float *left = upload(a), *right = upload(b), *out = upload(Floats(a.size()));
  timeKernel([&] { product<<<dim3(size / TILE, size / TILE), dim3(TILE, TILE)>>>(size, left, right, out); },
             [&] { checkProduct(a, b, download(out, a.size())); });
}

static void reductionCase() {
  Floats values = wholeNumbers(size, 1);
  float *in = upload(values), *out = upload(Floats(blocksFor(size)));
  timeKernel([&] { reduce<<<blocksFor(size), BLOCK>>>(size, in, out); },
             [&] { checkSums(values, download(out, blocksFor(size))); });
}

static void nbodyCase() {
  Floats bodies = wholeNumbers(4 * size, 1, 1000);
  float *in = upload(bodies), *out = upload(Floats(bodies.size()));
  timeKernel([&] { attract<<<blocksFor(size), BLOCK>>>(size, (float4*)in, (float4*)out); },
             [&] { checkPulls(bodies, download(out, bodies.size())); });
}

int main(int argc, char** argv) {
  const Case cases[] = {{"saxpy", saxpyCase}, {"product", productCase}, {"reduction", reductionCase}, {"nbody", nbodyCase}};
  return runBenchmark(cases, argc, argv);
}

// The kernels of kernels.hip as OpenCL programmers write them, with the same blocks.
#include "opencl_timed_kernel.h"

static const char saxpy[] = SOURCE(kernel void run(int n, float a, global const float* x, global float* y) {
  size_t i = get_global_id(0);
  if (i < n) y[i] = a * x[i] + y[i];
});

static const char product[] = SOURCE(kernel void run(int n, global const float* a, global const float* b, global float* c) {
  local float tileA[TILE][TILE], tileB[TILE][TILE];
  int x = get_local_id(0), y = get_local_id(1);
  int column = get_global_id(0), row = get_global_id(1);
  float sum = 0;
  for (int start = 0; start < n; start += TILE) {
    tileA[y][x] = a[row * n + start + x];
    tileB[y][x] = b[(start + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; k++) sum += tileA[y][k] * tileB[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = sum;
});

static const char reduce[] = SOURCE(kernel void run(int n, global const float* in, global float* sums) {
  local float partial[BLOCK];
  size_t t = get_local_id(0), i = get_global_id(0);
  partial[t] = i < n ? in[i] : 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (size_t span = get_local_size(0) / 2; span > 0; span /= 2) {
    if (t < span) partial[t] += partial[t + span];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (t == 0) sums[get_group_id(0)] = partial[0];
});

static const char attract[] = SOURCE(kernel void run(int n, global const float4* bodies, global float4* pulls) {
  size_t i = get_global_id(0);
  if (i >= n) return;
  float4 self = bodies[i];
  float x = 0, y = 0, z = 0;
  for (int j = 0; j < n; j++) {
    float4 other = bodies[j];
    float dx = other.x - self.x, dy = other.y - self.y, dz = other.z - self.z;
    float inverse = rsqrt(dx * dx + dy * dy + dz * dz + SOFTENING);
    float pull = other.w * inverse * inverse * inverse;
    x += dx * pull;
    y += dy * pull;
    z += dz * pull;
  }
  pulls[i] = (float4)(x, y, z, 0);
});

static void saxpyCase() {
  Floats x = wholeNumbers(size, 1);
  void *in = upload(x), *out = upload(Floats(size));
  int launches = 0;
  timeKernel(kernelWith(compile(saxpy), "run", size, 2.0f, in, out), 1, blocksFor(size) * BLOCK, BLOCK,
             [&] { checkSaxpy(x, download(out, size), launches += count); });
}

// The twin of first.h.
static void firstLaunch() {
  Floats x = wholeNumbers(size, 1);
  void *in = upload(x), *out = upload(Floats(size));
  const size_t threads = blocksFor(size) * BLOCK, block = BLOCK;
  timeRounds(
      [&] {
        cl_kernel kernel = kernelWith(compile(saxpy), "run", size, 2.0f, in, out);
        CHECK_OK(clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &threads, &block, 0, nullptr, nullptr));
        CHECK_OK(clFinish(queue));
      },
      [&] { checkSaxpy(x, download(out, size), 1); });
}

static void productCase() {
  Floats a = wholeNumbers(size * size, 1), b = wholeNumbers(size * size, 2);
  void *left = upload(a), *right = upload(b), *out = upload(Floats(a.size()));
  timeKernel(kernelWith(compile(product), "run", size, left, right, out), 2, size, TILE,
             [&] { checkProduct(a, b, download(out, a.size())); });
}

static void reductionCase() {
  Floats values = wholeNumbers(size, 1);
  void *in = upload(values), *out = upload(Floats(blocksFor(size)));
  timeKernel(kernelWith(compile(reduce), "run", size, in, out), 1, blocksFor(size) * BLOCK, BLOCK,
             [&] { checkSums(values, download(out, blocksFor(size))); });
}

static void nbodyCase() {
  Floats bodies = wholeNumbers(4 * size, 1, 1000);
  void *in = upload(bodies), *out = upload(Floats(bodies.size()));
  timeKernel(kernelWith(compile(attract), "run", size, in, out), 1, blocksFor(size) * BLOCK, BLOCK,
             [&] { checkPulls(bodies, download(out, bodies.size())); });
}

int main(int argc, char** argv) {
  const Case cases[] = {
      {"saxpy", saxpyCase}, {"product", productCase}, {"reduction", reductionCase}, {"nbody", nbodyCase}, {"first", firstLaunch}};
  openDevice();
  return runBenchmark(cases, argc, argv);
}

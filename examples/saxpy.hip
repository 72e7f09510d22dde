// Computes y = a*x + y on device 0 and checks every element.
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

__global__ void saxpy(float a, const float* x, float* y, unsigned count) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) y[i] += a * x[i];
}

static void check(hipError_t error, const char* step) {
  if (error == hipSuccess) return;
  std::fprintf(stderr, "%s: %s\n", step, hipGetErrorString(error));
  std::exit(1);
}

int main() {
  constexpr unsigned count = 1000000, block = 256;
  constexpr size_t bytes = count * sizeof(float);
  constexpr float a = 3;

  hipDeviceProp_t device;
  check(hipGetDeviceProperties(&device, 0), "query the device");

  // Whole numbers this small are exact in a float.
  std::vector<float> x(count), y(count), result(count);
  for (unsigned i = 0; i < count; i++) {
    x[i] = i;
    y[i] = i % 7;
  }

  float *deviceX, *deviceY;
  check(hipMalloc(&deviceX, bytes), "allocate x");
  check(hipMalloc(&deviceY, bytes), "allocate y");
  check(hipMemcpy(deviceX, x.data(), bytes, hipMemcpyHostToDevice), "upload x");
  check(hipMemcpy(deviceY, y.data(), bytes, hipMemcpyHostToDevice), "upload y");
  saxpy<<<(count + block - 1) / block, block>>>(a, deviceX, deviceY, count);
  check(hipGetLastError(), "launch");
  check(hipMemcpy(result.data(), deviceY, bytes, hipMemcpyDeviceToHost), "download y");
  check(hipFree(deviceX), "free x");
  check(hipFree(deviceY), "free y");

  for (unsigned i = 0; i < count; i++) {
    if (result[i] != a * x[i] + y[i]) {
      std::printf("FAIL: element %u is %g, not %g\n", i, result[i], a * x[i] + y[i]);
      return 1;
    }
  }
  std::printf("saxpy of %u elements on %s\nPASS\n", count, device.name);
}

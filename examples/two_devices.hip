// Passes an array along all the devices, whichever drivers they belong to. Each adds its share,
// and events alone keep the order.
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

#define TRY(call)                                                      \
  if (hipError_t error = (call); error != hipSuccess) {                \
    std::fprintf(stderr, "%s: %s\n", #call, hipGetErrorString(error)); \
    std::exit(1);                                                      \
  }

__global__ void add(int* values, int amount) { values[blockIdx.x * blockDim.x + threadIdx.x] += amount; }

int main() {
  constexpr int count = 1 << 20, block = 256;
  constexpr size_t bytes = count * sizeof(int);
  int devices, expected = 0, *previous = nullptr;
  hipEvent_t ready;
  std::vector<int*> arrays;
  TRY(hipGetDeviceCount(&devices));

  for (int device = 0; device < devices; device++) {
    int* values;
    hipStream_t stream;
    hipDeviceProp_t properties;
    TRY(hipSetDevice(device));
    TRY(hipGetDeviceProperties(&properties, device));
    TRY(hipStreamCreate(&stream));
    TRY(hipMalloc(&values, bytes));
    if (previous) {
      TRY(hipStreamWaitEvent(stream, ready, 0));
      TRY(hipMemcpyAsync(values, previous, bytes, hipMemcpyDefault, stream));
    } else {
      TRY(hipMemsetAsync(values, 0, bytes, stream));
    }
    add<<<count / block, block, 0, stream>>>(values, device + 1);
    TRY(hipGetLastError());
    TRY(hipEventCreate(&ready));
    TRY(hipEventRecord(ready, stream));
    std::printf("device %d, %s, adds %d\n", device, properties.name, device + 1);
    expected += device + 1;
    arrays.push_back(previous = values);
  }

  std::vector<int> result(count);
  TRY(hipMemcpy(result.data(), previous, bytes, hipMemcpyDeviceToHost));
  for (int* array : arrays) TRY(hipFree(array));
  bool right = result == std::vector<int>(count, expected);
  std::puts(right ? "PASS" : "FAIL");
  return !right;
}

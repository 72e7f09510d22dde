// Launches a kernel of its own, one with an import that nothing defines, and the plugin's.
#include "check.h"
#include "device_memory.h"

extern "C" __device__ int __ockl_no_such_function(int);
extern "C" int tripleOnDevice(int value);

__device__ int indirectly(int value) { return __ockl_no_such_function(value); }

__global__ void sound(int* value) { *value += 1; }
__global__ void spoiled(int* value) { *value = indirectly(*value); }

int main() {
  int* value = toDevice<int>({1});
  sound<<<1, 1>>>(value);
  for (int round = 0; round < 2; round++) {
    printf("plugin %d\n", tripleOnDevice(2));
    spoiled<<<1, 1>>>(value);
    CHECK_EQ(hipGetLastError(), hipErrorNotSupported);
  }
  sound<<<1, 1>>>(value);
  CHECK_EQ(valueAt(value), 3);
  return passed();
}

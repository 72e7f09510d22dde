// HIP in a .cpp file. With -DSEPARATE, its kernel calls a function of twice.hip.
#include "check.h"

extern "C" int half(void);

#ifdef SEPARATE
__device__ int twice(int value);
#else
static __device__ int twice(int value) { return 2 * value; }
#endif

__global__ void store(int* out, int value) { *out = twice(value); }

int main() {
  int *device, result = 0;
  CHECK_OK(hipMalloc(&device, sizeof result));
  store<<<1, 1>>>(device, half());
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipMemcpy(&result, device, sizeof result, hipMemcpyDeviceToHost));
  CHECK_EQ(result, 42);
#ifdef __OPTIMIZE__
  puts("optimised");
#endif
  return passed();
}

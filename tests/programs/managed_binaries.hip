// Two binaries with a __managed__ variable each: a library, built with -DLIBRARY, and the program that it is linked to.
// Device 0 is a real one, and device 1 is mock_rocm7.c's.
#include "check.h"

#ifdef LIBRARY
__managed__ int later = 20;

__global__ void countLater() { later++; }

int useLater() {
  countLater<<<1, 1>>>();
  CHECK_OK(hipGetLastError());
  return later;
}
#else
__managed__ int first = 10;

__global__ void countFirst() { first++; }

int useLater();

int main() {
  int* early = &first;
  CHECK_OK(hipSetDevice(1));
  countFirst<<<1, 1>>>();
  CHECK_OK(hipGetLastError());
  CHECK_EQ(useLater(), 21);
  CHECK_EQ(*early, 11);

  CHECK_OK(hipSetDevice(0));
  countFirst<<<1, 1>>>();
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(first, 12);
  return passed();
}
#endif

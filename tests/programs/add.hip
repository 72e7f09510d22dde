#include <hip/hip_runtime.h>

extern "C" __global__ void add(unsigned long* counter, unsigned long amount) { *counter += amount; }

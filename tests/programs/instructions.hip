// Kernels of one operation each, for a test that reads which instructions a GPU's compiler makes of them.
#include "check.h"

#define KERNEL(name) extern "C" __global__ void name(float* out, const float* x, const float* y, const float* z)
#define X x[threadIdx.x]
#define Y y[threadIdx.x]
#define Z z[threadIdx.x]
#define OUT out[threadIdx.x]

KERNEL(quotient) { OUT = X / Y; }
KERNEL(root) { OUT = sqrtf(X); }
KERNEL(fused) { OUT = X * Y + Z; }

KERNEL(unfused) {
#pragma clang fp contract(off)
  OUT = X * Y + Z;
}

KERNEL(sum) { atomicAdd(&OUT, X); }
KERNEL(systemSum) { atomicAdd_system(&OUT, X); }
KERNEL(doubleSum) { atomicAdd((double*)out + threadIdx.x, X); }

int main() { return passed(); }

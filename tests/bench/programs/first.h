// The first launch of a process, which has to compile its kernel. opencl_kernels.cpp has its twin.
#pragma once
#include "timed_kernel.h"

__global__ void saxpy(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = a * x[i] + y[i];
}

static void firstLaunch() {
  Floats x = wholeNumbers(size, 1);
  float *in = upload(x), *out = upload(Floats(size));
  timeKernel([&] { saxpy<<<blocksFor(size), BLOCK>>>(size, 2, in, out); }, [&] { checkSaxpy(x, download(out, size), 1); });
}

// What the translator gets wrong beyond repair, unless `hipicd cc` hides it.
#include <cmath>

#include "kernel_check.h"

template <class T>
__global__ void extremes(const T* in, T* out) {
  out[0] = __builtin_elementwise_maximum(in[0], in[1]);
  out[1] = __builtin_elementwise_minimum(in[1], in[0]);
  out[2] = __builtin_elementwise_maximum(-in[2], in[2]);
  out[3] = __builtin_elementwise_minimum(in[2], -in[2]);
  out[4] = __builtin_elementwise_maximum(in[1], in[2]);
  out[5] = __builtin_isfpclass(in[1], __FPCLASS_SNAN | __FPCLASS_QNAN | __FPCLASS_NEGINF | __FPCLASS_POSINF);
}

template <class T>
void floats() {
  Buffer<T> in({NAN, 1, 0}), out(6);
  extremes<T><<<1, 1>>>(in, out);
  const std::vector<T> got = out.read();
  CHECK(std::isnan(got[0]) && std::isnan(got[1]));
  CHECK(!std::signbit(got[2]) && std::signbit(got[3]) && got[4] == 1 && got[5] == 0);
}

#ifndef BACK_END  // which refuses them
struct Message {
  int length;
  short text[];
};

struct Marked {
  int before, mark[0], after;
};
__device__ Marked marked[2] = {{1, {}, 2}, {3, {}, 4}};
extern __shared__ int scratch[];

__global__ void layouts(Marked own, Message* message, int* out) {
  scratch[1] = own.after;
  out[0] = (char*)(message + 1) - (char*)message->text;
  out[1] = marked[threadIdx.x + 1].after - 3;
  out[2] = scratch[1];
}

static void emptyArrays() {
  Buffer<int> out(3);
  layouts<<<1, 1, 8>>>({9, {}, 2}, (Message*)(int*)out, out);
  CHECK_EACH(out, i);
}
#endif

__global__ void trapUnless(int* p) {
  if (!*p) __builtin_trap();
}

static void traps() {
  int* p;
  CHECK_OK(hipMalloc(&p, sizeof *p));
  CHECK_OK(hipMemset(p, 0, sizeof *p));
  trapUnless<<<1, 1>>>(p);
  CHECK_EQ(hipDeviceSynchronize(), hipErrorLaunchFailure);
}

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(floats<float>),
      CASE(floats<double>),
#ifndef BACK_END
      CASE(emptyArrays),
#endif
      CASE(traps),
  };
  return runCases(cases, argc, argv);
}

// A functor that a kernel takes by value and calls needs no private memory, unless it has an array of its own.
#include "check.h"

template <int Words>
struct Functor {
  unsigned* out;
  unsigned step;

  // It is too long for the front end to inline.
  __device__ void operator()() const {
    unsigned words[Words];
    for (unsigned i = 0; i < Words; i++) words[Words > 1 ? i * step % Words : 0] = i;
#define STIR(n) out[n] = out[n] * step + out[n + 1] / step + words[Words > 1 ? out[n + 2] % Words : 0];
    STIR(0) STIR(1) STIR(2) STIR(3) STIR(4) STIR(5) STIR(6) STIR(7)
  }
};

template <class Work>
__global__ void run(const Work work) {
  work();
}

static size_t localBytes(const void* kernel) {
  hipFuncAttributes attributes;
  CHECK_OK(hipFuncGetAttributes(&attributes, kernel));
  return attributes.localSizeBytes;
}

int main() {
  CHECK_EQ(localBytes((const void*)run<Functor<1>>), 0);
  CHECK_EQ(localBytes((const void*)run<Functor<1000>>), 4000);
  return passed();
}

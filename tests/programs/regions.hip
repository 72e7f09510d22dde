// What threads keep across barriers. Each kernel gives what its thread would compute alone, while the others run in between.
#include "block_shapes.h"

__host__ __device__ inline void meet() {
#ifdef __HIP_DEVICE_COMPILE__
  __syncthreads();
#endif
}

// Some of these are the same in the whole block, some only in a warp or a row, and some in no two threads.
struct Values {
  __host__ __device__ static unsigned run(Thread thread, unsigned n) {
    unsigned ofWarp = 0, ofRow = thread.y, sum = thread.t, common = n;
    while (ofWarp * ofWarp <= thread.t / 32 * n) ofWarp++;
    for (unsigned step = 1; step < n; step *= 2) {
      const unsigned before = common;
      meet();
      common = common * 3 + step;
      if (thread.t / 32 == step % 2) ofRow += before;
      if (common & 2) meet();
      sum = sum * 5 + before + ofRow + ofWarp;
    }
    meet();
    return sum + common;
  }
};

template <unsigned size>
struct Arrays {
  __host__ __device__ __attribute__((noinline)) static void add(unsigned* to, unsigned value) { *to += value; }

  __host__ __device__ static unsigned run(Thread thread, unsigned n) {
    unsigned kept[size], escapes[3] = {1, 2, thread.t}, brief[4], *chosen = &escapes[thread.t % 3];
    for (unsigned i = 0; i < 4; i++) brief[i] = i * thread.t;
    for (unsigned i = 0; i < size; i++) kept[i] = i + brief[(i + n) % 4];
    for (unsigned step = 0; step < n; step++) {
      meet();
      kept[(step + thread.x) % size] += *chosen;
      add(chosen, kept[step % size]);
    }
    meet();
    return kept[thread.t % size] + escapes[n % 3];
  }
};

// Warps come to different barriers, for different numbers of times, and some threads leave early.
struct Apart {
  __host__ __device__ static unsigned run(Thread thread, unsigned n) {
    if (thread.t % 50 > 44) return 7;
    unsigned sum = thread.t;
    for (unsigned step = 0; step < n + thread.t / 32; step++) {
      if (thread.t / 32 % 2) {
        meet();
        sum = sum * 3 + step;
      } else if (thread.t % 4) {
        meet();
        sum = sum * 7 + n;
      }
    }
    return sum;
  }
};

// Threads wait at the loop's exits while others go round. None does at the first barrier, whatever the last block has left.
struct Exits {
  __host__ __device__ __attribute__((noinline)) static unsigned stir(unsigned value, unsigned times) {
    for (unsigned i = 0; i < times; i++) value = value * 5 + 1;
    return value;
  }

  __host__ __device__ static unsigned run(Thread thread, unsigned n) {
    unsigned sum = thread.t;
    if (thread.t % 7 != n % 7) {
      for (unsigned step = 0;; step++) {
        meet();
        sum = sum * 3 + step;
        if (step == (thread.t + n) % 5) {
          sum = stir(sum, n) + 1;
          break;
        }
        if (step == (thread.t * n) % 6) {
          sum ^= stir(step, thread.t % 3);
          break;
        }
      }
    }
    return sum;
  }
};

template <class Body>
__global__ void run(unsigned n, unsigned* out) {
  out[blockIdx.x * 128 + threadInBlock()] = Body::run(thisThread(), n + blockIdx.x);
}

template <class Body>
static void agrees() {
  const unsigned blocks = 12;
  for (dim3 shape : {dim3(128), dim3(16, 6), dim3(5, 3, 7)}) {
    unsigned* out = toDevice(std::vector<unsigned>(blocks * 128));
    run<Body><<<blocks, shape>>>(0, out);
    const std::vector<unsigned> got = toHost(out, blocks * 128);
    for (unsigned block = 0; block < blocks; block++) {
      for (unsigned t = 0; t < volume(shape); t++) CHECK_EQ(got[block * 128 + t], Body::run(threadOf(shape, t), block));
    }
  }
}

// The first warp reads a word that it then changes, so a load from one address is not the same for all warps.
__global__ void passOn(const unsigned* rounds, unsigned* out) {
  __shared__ unsigned word, ring[128];
  if (threadIdx.x == 0) word = 1;
  ring[threadIdx.x] = threadIdx.x;
  __syncthreads();
  const unsigned seen = word;
  if (threadIdx.x == 0) word = 2;
  for (unsigned round = 0; round < *rounds; round++) {
    const unsigned next = ring[(threadIdx.x + 33) % 128];
    __syncthreads();
    ring[threadIdx.x] = next;
    __syncthreads();
  }
  out[threadIdx.x] = ring[threadIdx.x] + (threadIdx.x < 32 ? seen : 1);
}

static void loaded() {
  unsigned* out = toDevice(std::vector<unsigned>(128));
  passOn<<<1, 128>>>(toDevice(std::vector<unsigned>{5}), out);
  const std::vector<unsigned> got = toHost(out, 128);
  for (unsigned t = 0; t < 128; t++) CHECK_EQ(got[t], (t + 5 * 33) % 128 + 1);
}

int main(int argc, char** argv) {
  const Case cases[] = {{"values", agrees<Values>}, {"arrays", agrees<Arrays<5>>}, {"largeArrays", agrees<Arrays<300>>},
                        {"apart", agrees<Apart>},   {"exits", agrees<Exits>},      CASE(loaded)};
  return RUN_CASE(cases, argc, argv);
}

// rocRAND's generators give the same numbers in a kernel as on the host, and hipRAND's normal ones have the right moments.
#include <hiprand/hiprand_kernel.h>
#include <rocrand/rocrand_kernel.h>

#include <cmath>

#include "arrays.h"

constexpr int threads = 256, draws = 64;

template <class State>
__host__ __device__ void draw(int thread, unsigned* numbers) {
  State state;
  rocrand_init(2024, thread, 3, &state);
  for (int i = 0; i < draws; i++) numbers[thread * draws + i] = rocrand(&state);
}

template <class State>
__global__ void drawAll(unsigned* numbers) {
  draw<State>(threadIdx.x, numbers);
}

template <class State>
void compare() {
  std::vector<unsigned> want(threads * draws);
  for (int thread = 0; thread < threads; thread++) draw<State>(thread, want.data());
  DeviceArray<unsigned> got(want.size());
  drawAll<State><<<1, threads>>>(got.data);
  CHECK(got.first(want.size()) == want && want[0] != want[1]);
}

__global__ void drawNormal(float* numbers) {
  hiprandState state;
  hiprand_init(7, threadIdx.x, 0, &state);
  for (int i = 0; i < draws; i++) numbers[threadIdx.x * draws + i] = hiprand_normal(&state);
}

int main() {
  compare<rocrand_state_xorwow>();
  compare<rocrand_state_philox4x32_10>();
  compare<rocrand_state_mrg32k3a>();

  DeviceArray<float> normal(threads * draws);
  drawNormal<<<1, threads>>>(normal.data);
  const auto x = normal.first(threads * draws);
  CHECK(std::abs(std::accumulate(x.begin(), x.end(), 0.0) / x.size()) < 0.04);
  CHECK(std::abs(std::inner_product(x.begin(), x.end(), x.begin(), 0.0) / x.size() - 1) < 0.05);
  return passed();
}

// Thrust's algorithms agree with the C++ library's. The values are whole numbers, so every sum is exact.
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

#include "arrays.h"

static std::vector<double> onHost(const thrust::device_vector<double>& values) {
  std::vector<double> copy(values.size());
  thrust::copy(values.begin(), values.end(), copy.begin());
  return copy;
}

int main() {
  for (size_t n : sizes) {
    const auto values = randomValues<double>(n);
    thrust::device_vector<double> in(values), out(n);
    CHECK(thrust::reduce(in.begin(), in.end()) == scanned(values).back());
    thrust::inclusive_scan(in.begin(), in.end(), out.begin());
    CHECK(onHost(out) == scanned(values));
    out.erase(thrust::copy_if(in.begin(), in.end(), out.begin(), IsOdd()), out.end());
    CHECK(onHost(out) == oddOnes(values));
    thrust::sort(in.begin(), in.end());
    CHECK(onHost(in) == sorted(values));
  }
  return passed();
}

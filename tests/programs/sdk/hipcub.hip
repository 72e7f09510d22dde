// hipCUB's algorithms agree with the C++ library's. A scan of 64-bit values makes rocPRIM ask for 128-bit atomics.
#include <hipcub/hipcub.hpp>

#include "arrays.h"

// The loads and stores that ask for a cache are AMD's assembly, unless the libraries are told to use none.
__global__ void copyPastTheCache(long long* from, long long* to) {
  hipcub::ThreadStore<hipcub::STORE_CG>(to, hipcub::ThreadLoad<hipcub::LOAD_CG>(from));
}

int main() {
  for (size_t n : sizes) {
    const auto values = randomValues<long long>(n);
    DeviceArray<long long> in(values), out(n);
    DeviceArray<int> count(1);
    copyPastTheCache<<<1, 1>>>(in.data, out.data);
    CHECK_EQ(out.first(1)[0], values[0]);
    withScratch([&](void* scratch, size_t& bytes) { return hipcub::DeviceReduce::Sum(scratch, bytes, in.data, out.data, n); });
    CHECK_EQ(out.first(1)[0], scanned(values).back());
    withScratch(
        [&](void* scratch, size_t& bytes) { return hipcub::DeviceScan::InclusiveSum(scratch, bytes, in.data, out.data, n); });
    CHECK(out.first(n) == scanned(values));
    withScratch([&](void* scratch, size_t& bytes) {
      return hipcub::DeviceMergeSort::SortKeysCopy(scratch, bytes, in.data, out.data, n, std::less<>());
    });
    CHECK(out.first(n) == sorted(values));
    withScratch([&](void* scratch, size_t& bytes) {
      return hipcub::DeviceSelect::If(scratch, bytes, in.data, out.data, count.data, n, IsOdd());
    });
    CHECK(out.first(count.first(1)[0]) == oddOnes(values));
  }
  return passed();
}

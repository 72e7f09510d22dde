// rocPRIM's algorithms over a device agree with the C++ library's.
#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/device/device_reduce.hpp>
#include <rocprim/device/device_scan.hpp>
#include <rocprim/device/device_select.hpp>

#include "arrays.h"

int main() {
  for (size_t n : sizes) {
    const auto values = randomValues<int>(n);
    DeviceArray<int> in(values), out(n);
    DeviceArray<unsigned> count(1);
    withScratch([&](void* scratch, size_t& bytes) { return rocprim::reduce(scratch, bytes, in.data, out.data, n); });
    CHECK_EQ(out.first(1)[0], scanned(values).back());
    withScratch([&](void* scratch, size_t& bytes) { return rocprim::inclusive_scan(scratch, bytes, in.data, out.data, n); });
    CHECK(out.first(n) == scanned(values));
    withScratch([&](void* scratch, size_t& bytes) { return rocprim::radix_sort_keys(scratch, bytes, in.data, out.data, n); });
    CHECK(out.first(n) == sorted(values));
    withScratch(
        [&](void* scratch, size_t& bytes) { return rocprim::select(scratch, bytes, in.data, out.data, count.data, n, IsOdd()); });
    CHECK(out.first(count.first(1)[0]) == oddOnes(values));
  }
  return passed();
}

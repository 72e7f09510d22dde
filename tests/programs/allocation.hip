// Allocation, pools, advice and what HIP tells of pointers.
#include "pools.h"

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(pools)};
  return RUN_CASE(cases, argc, argv);
}

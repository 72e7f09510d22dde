// A module with one kernel.
#include "first.h"

int main(int argc, char** argv) {
  const Case cases[] = {{"first", firstLaunch}};
  return runBenchmark(cases, argc, argv);
}

// The baselines that need no device.
#include "rounds.h"

extern "C" int emptyCall(int* out);  // in stub.c

template <int calls>
static void emptyCalls() {
  int out = 0, wrong = 0;
  timeRounds(
      [&] {
        int found = 0;
        for (int i = 0, n = count; i < n; i++) {
          for (int call = 0; call < calls; call++) found |= emptyCall(&out) | (out - 7);
        }
        wrong = found;
      },
      [&] { CHECK_EQ(wrong, 0); });
}

static void copy() {
  std::vector<char> from(size, 1), to(size);
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) memcpy(to.data(), from.data(), size);
      },
      [&] {
        CHECK(to == from);
        from.assign(size, from[0] + 1);
      });
}

static void idle() { report(residentBytes()); }

int main(int argc, char** argv) {
  const Case cases[] = {{"one-call", emptyCalls<1>}, {"two-calls", emptyCalls<2>}, {"memcpy", copy}, {"idle", idle}};
  return runBenchmark(cases, argc, argv);
}

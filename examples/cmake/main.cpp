// The project's ordinary compiler builds this file.
#include <cstdio>

#include "squares.h"

int main() {
  constexpr unsigned n = 1000;
  bool right = sumOfSquares(n) == n * (n + 1) * (2 * n + 1) / 6;
  std::puts(right ? "PASS" : "FAIL");
  return !right;
}

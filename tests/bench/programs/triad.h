// The triad is a[i] = b[i] + scale * c[i], where b[i] is i and c[i] is i % TRIAD_PERIOD.
#pragma once
#include "rounds.h"

#define TRIAD_PERIOD 1000

// Checks about a thousand elements of a, from the last one down.
template <class Element>
static void checkTriad(double scale, Element a) {
  for (int i = size - 1; i >= 0; i -= size / 1009 + 1) CHECK(a(i) == i + scale * (i % TRIAD_PERIOD));
}

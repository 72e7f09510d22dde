// Bessel functions of orders 0 and 1: power series up to 25, Hankel's expansions beyond.
#include "maths.h"

#define FAR 25
#define EULER_MINUS_LN2 PAIR(-0x1.dadb014541eb2p-4, -0x1.be095d05c0a81p-62)

// Returns the sum of the terms sign^k (x/2)^2k / (k! (k + order)!). *weighted gets the sum of each
// times H(k) + H(k + order), where H is the harmonic number. Pairs absorb the cancellation.
static pair series(double x, int order, double sign, private pair* weighted) {
  pair ratio = pair_product(x, x) * (0.25 * sign), term = WHOLE(1), sum = term, harmonics = WHOLE(order);
  *weighted = harmonics;
  for (int k = 1; fabs(term.x) > 0x1p-110; k++) {
    pair divisor = WHOLE(k * (k + order));
    term = pair_div(pair_mul(term, ratio), divisor);
    sum = pair_add(sum, term);
    harmonics = pair_add(harmonics, pair_div(WHOLE(2 * k + order), divisor));
    *weighted = pair_add(*weighted, pair_mul(term, harmonics));
  }
  return sum;
}

// Returns the sums of the even and of the odd terms of Hankel's expansion, without its leading 1.
// sign multiplies every second term of each.
static double2 hankel(double x, int order, double sign) {
  double even = 0, odd = 0, term = 1;
  for (int k = 1; k < 2 * FAR && fabs(term) > 0x1p-64; k += 2) {
    odd += term *= (4 * order - (2 * k - 1) * (2 * k - 1)) / (8.0 * k) / x;
    even += term *= sign * (4 * order - (2 * k + 1) * (2 * k + 1)) / (8.0 * (k + 1)) / x;
  }
  return (double2)(even, odd);
}

// J or, a quarter turn later, Y.
static double wave(double x, int order, int quarters) {
  if (x == INF) return 0;
  double s = sin(x), c = cos(x), along = c + s, across = s - c;
  for (int i = 0; i < order + quarters; i++) {
    double old = along;
    along = across, across = -old;
  }
  double2 sums = hankel(x, order, -1);
  return (along + (sums.x * along - sums.y * across)) * (0.5 * M_2_SQRTPI) / sqrt(x);
}

static double first_kind(double x, int order, double sign) {
  double size = fabs(x), value;
  pair weighted;
  if (size < FAR) return pair_mul(series(x, order, sign, &weighted), WHOLE(order ? size : 1)).x * (order ? copysign(0.5, x) : 1);
  if (sign < 0) {
    value = wave(size, order, 0);
  } else if (size > 720) {
    value = INF;
  } else {
    double2 sums = hankel(size, order, 1);
    value = pair_exp_times(WHOLE(size), pair_div(pair_sum(1, sums.x - sums.y), pair_sqrt(pair_mul(PI, WHOLE(2 * size)))));
  }
  return order && x < 0 ? -value : value;
}

static double second_kind(double x, int order) {
  if (x <= 0) return x == 0 ? -INF : QNAN;
  if (!(x < FAR)) return wave(x, order, 1);
  if (order && x < 0x1p-40) return -M_2_PI / x;
  pair weighted, sum = series(x, order, -1, &weighted);
  pair y = pair_add(pair_mul(pair_add(pair_log(WHOLE(x)), EULER_MINUS_LN2), sum), weighted * -0.5);
  if (order) y = pair_add(pair_mul(y, WHOLE(0.5 * x)), pair_div(WHOLE(-1), WHOLE(x)));
  return pair_div(y, PI * 0.5).x;
}

double __ocml_j0_f64(double x) { return first_kind(x, 0, -1); }
double __ocml_j1_f64(double x) { return first_kind(x, 1, -1); }
double __ocml_i0_f64(double x) { return first_kind(x, 0, 1); }
double __ocml_i1_f64(double x) { return first_kind(x, 1, 1); }
double __ocml_y0_f64(double x) { return second_kind(x, 0); }
double __ocml_y1_f64(double x) { return second_kind(x, 1); }

THROUGH_DOUBLE(j0)
THROUGH_DOUBLE(j1)
THROUGH_DOUBLE(i0)
THROUGH_DOUBLE(i1)
THROUGH_DOUBLE(y0)
THROUGH_DOUBLE(y1)

// Arithmetic with more digits than a double, for results that round well.
#include "maths.h"

// The sum, where a is not the smaller.
static pair ordered_sum(double a, double b) {
  double sum = a + b;
  return PAIR(sum, b - (sum - a));
}

pair pair_sum(double a, double b) {
  double sum = a + b, from_b = sum - a;
  return PAIR(sum, (a - (sum - from_b)) + (b - from_b));
}

pair pair_product(double a, double b) {
  double product = a * b;
  return PAIR(product, fma(a, b, -product));
}

pair pair_add(pair a, pair b) {
  pair sum = pair_sum(a.x, b.x);
  return pair_sum(sum.x, sum.y + (a.y + b.y));
}

pair pair_mul(pair a, pair b) {
  pair product = pair_product(a.x, b.x);
  return ordered_sum(product.x, fma(a.x, b.y, fma(a.y, b.x, product.y)));
}

pair pair_div(pair a, pair b) {
  double quotient = a.x / b.x;
  return ordered_sum(quotient, fma(-quotient, b.y, fma(-quotient, b.x, a.x) + a.y) / b.x);
}

pair pair_sqrt(pair a) {
  double root = sqrt(a.x);
  return root == 0 ? a : ordered_sum(root, (fma(-root, root, a.x) + a.y) / (2 * root));
}

// Returns r, where e^a = 2^k (1 + r), by Taylor's series about the nearest multiple of ln 2.
static pair reduced_exp(pair a, private int* k) {
  double turns = rint(a.x * M_LOG2E);
  *k = (int)turns;
  pair r = pair_sum(fma(-turns, LN2.x, a.x), fma(-turns, LN2.y, a.y));
  double tail = 1.0 / 1307674368000;
#define TERM(factorial) tail = fma(tail, r.x, 1.0 / factorial)
  TERM(87178291200);
  TERM(6227020800);
  TERM(479001600);
  TERM(39916800);
  TERM(3628800);
  TERM(362880);
  TERM(40320);
  TERM(5040);
  TERM(720);
  TERM(120);
  TERM(24);
  TERM(6);
#undef TERM
  return pair_add(r, pair_mul(pair_mul(r, r), ordered_sum(0.5, tail * r.x)));
}

// e^a - 1, for a within 700 of 0.
pair pair_expm1(pair a) {
  int k;
  pair r = reduced_exp(a, &k);
  double scale = as_double((long)(k + 1023) << 52);
  return pair_add(r * scale, pair_sum(scale, -1));
}

// e^a times a moderate factor, for any a. Only the product can overflow.
double pair_exp_times(pair a, pair factor) {
  if (isnan(a.x)) return a.x;
  if (fabs(a.x) > 1400) return factor.x * (a.x > 0 ? INF : 0);
  int k;
  double m = pair_mul(pair_add(WHOLE(1), reduced_exp(a, &k)), factor).x;
  return m * as_double((long)(k / 2 + 1023) << 52) * as_double((long)(k - k / 2 + 1023) << 52);
}

// The logarithm of a positive number, to about 65 bits: ln m = 2 atanh((m - 1) / (m + 1)).
pair pair_log(pair a) {
  int e;
  double m = frexp(a.x, &e);
  if (m < M_SQRT1_2) m *= 2, e--;
  pair s = pair_div(WHOLE(m - 1), pair_sum(m, 1)), square = pair_mul(s, s);
  double tail = 2.0 / 27;
#define TERM(n) tail = fma(tail, square.x, 2.0 / n)
  TERM(25);
  TERM(23);
  TERM(21);
  TERM(19);
  TERM(17);
  TERM(15);
  TERM(13);
  TERM(11);
  TERM(9);
  TERM(7);
  TERM(5);
#undef TERM
  pair third = pair_add(PAIR(0x1.5555555555555p-1, 0x1.5555555555555p-55), pair_mul(square, WHOLE(tail)));
  pair log_m = pair_mul(s, pair_add(WHOLE(2), pair_mul(square, third)));
  // ln(1 + d) = d - d^2 / 2 takes in the low part.
  pair d = pair_div(WHOLE(a.y), WHOLE(a.x));
  return pair_add(pair_add(pair_mul(LN2, WHOLE(e)), log_m), PAIR(d.x, d.y - 0.5 * d.x * d.x));
}

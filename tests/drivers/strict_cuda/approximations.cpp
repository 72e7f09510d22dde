// The approximate instructions, with errors as large as the PTX ISA allows. The error depends only on the operand.
#include <algorithm>
#include <cfloat>
#include <cmath>

#include "grid.h"

template <class To, class From>
static To bitsAs(From from) {
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

template <class T>
static T flushed(T x) {
  return std::fpclassify(x) == FP_SUBNORMAL ? std::copysign(T(0), x) : x;
}

// Returns a float that is within error of exact, or else the nearest.
static float spoil(float operand, double exact, double error) {
  if (!std::isfinite(float(exact)) || !std::isfinite(operand) || operand == 0) return exact;
  float result = exact + error * (scrambled(bitsAs<uint32_t>(operand)) % 2001 / 1000.0 - 1);
  if (std::abs(result - exact) > error) result = std::nextafter(result, float(exact));
  return result;
}

static double ulpOf(float x) { return std::ldexp(1, std::max(std::ilogb(x), FLT_MIN_EXP - 1) - (FLT_MANT_DIG - 1)); }

static float exp2Of(float x) {
  float rounded = std::exp2(double(x));
  return rounded == 0 ? 0 : std::abs(spoil(x, rounded, std::isfinite(rounded) ? 2 * ulpOf(rounded) : 0));
}

static float log2Of(float x) {
  double exact = std::log2(double(x));
  return spoil(x, exact, 0x1p-22 * std::max(1.0, std::abs(exact)));
}

// Nothing is promised beyond 100 pi.
static double errorOfSine(float x) {
  double size = std::abs(x);
  return size <= 2 * M_PI ? std::exp2(-20.5) : std::exp2(-14.7) * std::clamp(size / (100 * M_PI), 1.0, 1e4);
}

static float sinOf(float x) { return spoil(flushed(x), std::sin(double(flushed(x))), errorOfSine(x)); }
static float cosOf(float x) { return spoil(flushed(x), std::cos(double(flushed(x))), errorOfSine(x)); }

static float rsqrtOf(float x) {
  double exact = 1 / std::sqrt(double(x));
  return spoil(x, exact, exact * std::exp2(-22.9));
}

static float sqrtOf(float x) {
  double exact = std::sqrt(double(x));
  return spoil(x, exact, exact * 0x1p-23);
}

static float reciprocalOf(float x) {
  double exact = 1 / double(x);
  return spoil(x, exact, std::isfinite(float(exact)) ? ulpOf(exact) : 0);
}

template <float f(float)>
static float ftz(float x) {
  return flushed(f(flushed(x)));
}

// The forms for doubles read and write only the high 32 bits.
static double highHalf(double x) { return std::isnan(x) ? x : bitsAs<double>(bitsAs<uint64_t>(flushed(x)) >> 32 << 32); }

std::vector<Import> approximations() {
  return {
      {"nvvm.ex2.approx.f32", exp2Of},
      {"nvvm.ex2.approx.ftz.f32", ftz<exp2Of>},
      {"nvvm.lg2.approx.f", log2Of},
      {"nvvm.lg2.approx.ftz.f", ftz<log2Of>},
      {"nvvm.sin.approx.f", sinOf},
      {"nvvm.sin.approx.ftz.f", ftz<sinOf>},
      {"nvvm.cos.approx.f", cosOf},
      {"nvvm.cos.approx.ftz.f", ftz<cosOf>},
      {"nvvm.rsqrt.approx.f", rsqrtOf},
      {"nvvm.rsqrt.approx.ftz.f", ftz<rsqrtOf>},
      {"nvvm.sqrt.approx.f", sqrtOf},
      {"nvvm.sqrt.approx.ftz.f", ftz<sqrtOf>},
      {"nvvm.rcp.approx.ftz.f", ftz<reciprocalOf>},
      {"nvvm.rsqrt.approx.ftz.d", +[](double x) { return highHalf(1 / std::sqrt(highHalf(x))); }},
      {"nvvm.rcp.approx.ftz.d", +[](double x) { return highHalf(1 / highHalf(x)); }},
  };
}

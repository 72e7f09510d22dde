// hipicd's own maths library, for devices that have none. __hipicd_own_NAME_f32 and _f64 serve for the instruction of OpenCL.std
// and for the function of OCML that have that name. They count on fma, and on correctly rounded quotients and roots.
//
// Each own_*.cl is a template: it defines TEMPLATE as its own name and includes this file, which includes it once for each
// precision. There, T is the type, and PICK chooses between what floats and doubles need.
#include "maths.h"

// The hardware's approximations, within what NVIDIA's PTX promises. The forms with ftz take subnormal numbers for zero.
// A double function that serves emulated doubles too must not use them.
float __hipicd_approx_exp2(float x);
float __hipicd_approx_log2(float x);
float __hipicd_approx_sin(float x);
float __hipicd_approx_cos(float x);
float __hipicd_approx_sqrt(float x);
float __hipicd_approx_rsqrt(float x);
float __hipicd_approx_exp2_ftz(float x);
float __hipicd_approx_log2_ftz(float x);
float __hipicd_approx_rsqrt_ftz(float x);
float __hipicd_approx_recip_ftz(float x);
double __hipicd_approx_rsqrt_ftz_d(double x);

#define HELPER static inline __attribute__((overloadable, unused))
// What few arguments need stays out of line.
#define RARE static __attribute__((overloadable, noinline))

#define OWN(name) PICK(__hipicd_own_##name##_f32, __hipicd_own_##name##_f64)
#define T PICK(float, double)
#define Pair PICK(float2, double2)
#define Bits PICK(uint, ulong)
#define TO_BITS PICK(as_uint, as_ulong)
#define FROM_BITS PICK(as_float, as_double)
#define CONSTANT(single, wide) ((T)PICK(single, wide))
#define FRACTION_BITS PICK(23, 52)
#define BIAS PICK(127, 1023)
// The exponent's place in the top 32 bits.
#define SHIFT PICK(23, 20)
#define LEAST_NORMAL CONSTANT(FLT_MIN, DBL_MIN)
// Below this, x^2 is lost in 1 + x^2.
#define TINY CONSTANT(0x1p-13, 0x1p-28)
// Adding this rounds a moderate number to an integer, which is then in the sum's low bits.
#define ROUNDER CONSTANT(0x1.8p23, 0x1.8p52)

// A constant is the sum of its two parts.
#define LN2_HIGH CONSTANT(0x1.62e43p-1, LN2.x)
#define LN2_LOW CONSTANT(-0x1.05c61p-29, LN2.y)
#define HALF_PI_HIGH CONSTANT(0x1.921fb6p+0, 0.5 * PI.x)
#define HALF_PI_LOW CONSTANT(-0x1.777a5cp-25, 0.5 * PI.y)

// Horner's rule, for up to 27 coefficients. Each scan of the text expands one more.
#define POLYNOMIAL(...) SCAN9(SCAN9(SCAN9(HORNER(__VA_ARGS__))))
#define HORNER(x, first, ...) __VA_OPT__(fma)(__VA_OPT__(HORNER_LATER PARENTHESES(x, __VA_ARGS__), x, )(T) first)
#define HORNER_LATER() HORNER
#define PARENTHESES ()
#define SCAN9(...) SCAN3(SCAN3(SCAN3(__VA_ARGS__)))
#define SCAN3(...) SCAN(SCAN(SCAN(__VA_ARGS__)))
#define SCAN(...) __VA_ARGS__

#define PICK(single, wide) single
#include "own_helpers.h"
#include TEMPLATE
#undef PICK
#define PICK(single, wide) wide
#define IS_DOUBLE
#include "own_helpers.h"
#include TEMPLATE

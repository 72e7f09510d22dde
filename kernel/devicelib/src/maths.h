// What the maths files share.
#pragma OPENCL FP_CONTRACT OFF

// Lowering replaces these calls with constants, and drops the branches that are not taken.
int __hipicd_has_double(void);
int __hipicd_has_accurate_floats(void);

#define EACH_FLOAT(define, ...) define(float, f32, __VA_ARGS__) define(double, f64, __VA_ARGS__)

// The float form of a function that OpenCL lacks.
#define THROUGH_DOUBLE(name) \
  float __ocml_##name##_f32(float x) { return __ocml_##name##_f64(x); }

// A built-in function of a float, computed in double unless the device has none.
#define WIDENED(f, x) (__hipicd_has_double() ? (float)f((double)(x)) : f(x))

// The same for a function that some devices have in float within HIP's bounds.
#define WIDENED_IF_INACCURATE(f, x) (__hipicd_has_accurate_floats() ? f(x) : WIDENED(f, x))

#define INF ((double)INFINITY)
#define QNAN ((double)NAN)

// A pair is the unevaluated sum of two doubles, the second below the first's last digit.
// Its arithmetic, in pairs.cl, is for finite numbers.
typedef double2 pair;
#define PAIR(high, low) ((pair)((double)(high), (double)(low)))
#define WHOLE(x) PAIR(x, 0)

#define LN2 PAIR(0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56)
#define PI PAIR(0x1.921fb54442d18p+1, 0x1.1a62633145c07p-53)

#define pair_sum __hipicd_pair_sum
#define pair_product __hipicd_pair_product
#define pair_add __hipicd_pair_add
#define pair_mul __hipicd_pair_mul
#define pair_div __hipicd_pair_div
#define pair_sqrt __hipicd_pair_sqrt
#define pair_expm1 __hipicd_pair_expm1
#define pair_exp_times __hipicd_pair_exp_times
#define pair_log __hipicd_pair_log

pair pair_sum(double a, double b);
pair pair_product(double a, double b);
pair pair_add(pair a, pair b);
pair pair_mul(pair a, pair b);
pair pair_div(pair a, pair b);
pair pair_sqrt(pair a);
pair pair_expm1(pair a);
double pair_exp_times(pair a, pair factor);
pair pair_log(pair a);

// Splits a finite angle of at least 2^30 into quarter turns and a rest.
pair __hipicd_reduce_large(double x, private int* quarters);

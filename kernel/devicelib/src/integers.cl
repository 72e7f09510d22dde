// Integer arithmetic and bit operations.

static ulong reversed(ulong x) {
#define SWAP(mask, shift) x = (x & mask) << shift | (x >> shift & mask)
  SWAP(0x5555555555555555, 1);
  SWAP(0x3333333333333333, 2);
  SWAP(0x0f0f0f0f0f0f0f0f, 4);
  SWAP(0x00ff00ff00ff00ff, 8);
  SWAP(0x0000ffff0000ffff, 16);
  SWAP(0x00000000ffffffff, 32);
  return x;
}

#define WIDTH(S, U, n)                                                                              \
  U __llvm_ctlz_i##n(U x, int zero_is_poison) { return clz(x); }                                    \
  U __llvm_cttz_i##n(U x, int zero_is_poison) { return popcount((U)(~x & (x - 1))); }               \
  U __llvm_ctpop_i##n(U x) { return popcount(x); }                                                  \
  U __llvm_bitreverse_i##n(U x) { return reversed(x) >> (64 - n); }                                 \
  U __llvm_fshl_i##n(U high, U low, U by) { return high << by % n | low >> 1 >> (n - 1 - by % n); } \
  U __llvm_fshr_i##n(U high, U low, U by) { return low >> by % n | high << 1 << (n - 1 - by % n); } \
  U __llvm_abs_i##n(S x, int least_is_poison) { return x < 0 ? -(U)x : x; }                         \
  S __llvm_smax_i##n(S x, S y) { return x > y ? x : y; }                                            \
  S __llvm_smin_i##n(S x, S y) { return x < y ? x : y; }                                            \
  U __llvm_umax_i##n(U x, U y) { return x > y ? x : y; }                                            \
  U __llvm_umin_i##n(U x, U y) { return x < y ? x : y; }                                            \
  S __llvm_sadd_sat_i##n(S x, S y) { return add_sat(x, y); }                                        \
  S __llvm_ssub_sat_i##n(S x, S y) { return sub_sat(x, y); }                                        \
  U __llvm_uadd_sat_i##n(U x, U y) { return add_sat(x, y); }                                        \
  U __llvm_usub_sat_i##n(U x, U y) { return sub_sat(x, y); }                                        \
  U __ockl_clz_u##n(U x) { return clz(x); }                                                         \
  U __ockl_ctz_u##n(U x) { return __llvm_cttz_i##n(x, 0); }                                         \
  U __ockl_popcount_u##n(U x) { return popcount(x); }                                               \
  U __ockl_mul_hi_u##n(U x, U y) { return mul_hi(x, y); }                                           \
  S __ockl_mul_hi_i##n(S x, S y) { return mul_hi(x, y); }                                           \
  CHECKED(U, n, uadd, +, r < x)                                                                     \
  CHECKED(U, n, usub, -, x < y)                                                                     \
  CHECKED(U, n, umul, *, mul_hi(x, y) != 0)                                                         \
  CHECKED(U, n, sadd, +, (S)((r ^ x) & (r ^ y)) < 0)                                                \
  CHECKED(U, n, ssub, -, (S)((x ^ y) & (r ^ x)) < 0)                                                \
  CHECKED(U, n, smul, *, mul_hi((S)x, (S)y) != (S)r >> (n - 1))

#define CHECKED(U, n, name, op, overflowed)                               \
  U __llvm_##name##_with_overflow_i##n(U x, U y, private int* overflow) { \
    U r = (ulong)x op y;                                                  \
    *overflow = overflowed;                                               \
    return r;                                                             \
  }

WIDTH(char, uchar, 8)
WIDTH(short, ushort, 16)
WIDTH(int, uint, 32)
WIDTH(long, ulong, 64)

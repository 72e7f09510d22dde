// The polynomials of the own_*.cl files, with the constant term first. Each has the least greatest relative error in the function
// that it serves, by Remez's algorithm. Its coefficients were rounded from the lowest up, and the rest fitted again.

// (e^x - 1 - x) / x^2, within ln(2) / 2 of 0.
HELPER T exp_tail(T x) {
  return PICK(
      POLYNOMIAL(x, 0x1.fffffcp-2, 0x1.55549p-3, 0x1.5558a2p-5, 0x1.123ac8p-7, 0x1.6a5e0cp-10),
      POLYNOMIAL(x, 0x1.000000000000ap-1, 0x1.55555555554fbp-3, 0x1.555555555067ap-5, 0x1.1111111127504p-7, 0x1.6c16c1848cd0ep-10,
                 0x1.a01a012d2fa72p-13, 0x1.a01999170cae2p-16, 0x1.71df1e066cc2ep-19, 0x1.28ae47efdb4ap-22, 0x1.ad8c468b9c1dcp-26));
}

// The same, for a result that has no leading 1.
HELPER T expm1_tail(T x) {
  return PICK(POLYNOMIAL(x, 0x1p-1, 0x1.555554p-3, 0x1.5554fp-5, 0x1.111306p-7, 0x1.6d4388p-10, 0x1.9e0ca8p-13),
              POLYNOMIAL(x, 0x1p-1, 0x1.5555555555559p-3, 0x1.555555555554dp-5, 0x1.111111110f64ap-7, 0x1.6c16c16c1aad6p-10,
                         0x1.a01a01b00aec6p-13, 0x1.a01a018e2711p-16, 0x1.71ddf7f652131p-19, 0x1.27e512ee45de9p-22,
                         0x1.af5f618f10243p-26, 0x1.1f1ad008850bap-29));
}

// (2^x - 1) / x, within 1/2 of 0.
HELPER T exp2_tail(T x) {
  return PICK(POLYNOMIAL(x, 0x1.62e43p-1, 0x1.ebfbd8p-3, 0x1.c6af76p-5, 0x1.3b30ap-7, 0x1.5f0b84p-10, 0x1.3fa206p-13),
              POLYNOMIAL(x, 0x1.62e42fefa39efp-1, 0x1.ebfbdff82c5a4p-3, 0x1.c6b08d704a122p-5, 0x1.3b2ab6fba01b2p-7,
                         0x1.5d87fe78a11cbp-10, 0x1.4309130ebe972p-13, 0x1.ffcbfc58fce3cp-17, 0x1.62bfc7d7f4fdp-20,
                         0x1.b5254066da9ebp-24, 0x1.e61af3695df02p-28, 0x1.e94548d86b549p-32));
}

// (10^x - 1) / x, within log10(2) / 2 of 0.
HELPER T exp10_tail(T x) {
  return PICK(POLYNOMIAL(x, 0x1.26bb1cp+1, 0x1.535248p+1, 0x1.046f9ap+1, 0x1.2bdbdcp+0, 0x1.156bccp-1, 0x1.a495d2p-3),
              POLYNOMIAL(x, 0x1.26bb1bbb55516p+1, 0x1.53524c73cea78p+1, 0x1.0470591de2b4bp+1, 0x1.2bd7609fd4d6bp+0,
                         0x1.1429ffd21e9a6p-1, 0x1.a7ed70a25c899p-3, 0x1.16e4deef106d2p-4, 0x1.41165d9d8b61fp-6,
                         0x1.4899d57cdb464p-8, 0x1.2f75471591b39p-10, 0x1.f780e292dfe1p-13));
}

// (ln(1 + x) - x) / x^2, for 1 + x from 1 / sqrt(2) to sqrt(2). Doubles use atanh_tail.
HELPER T log_tail(T x) {
  return POLYNOMIAL(x, -0x1.fffff8p-2, 0x1.55555p-2, -0x1.000432p-2, 0x1.99a41cp-3, -0x1.5425c6p-3, 0x1.226dccp-3, -0x1.0f3f68p-3,
                    0x1.0861ep-3, -0x1.384aap-4);
}

// (atanh(s) - s) / s^3 at x = s^2, for s up to 3 - sqrt(8). Floats use log_tail.
HELPER T atanh_tail(T x) {
  return POLYNOMIAL(x, 0x1.5555555555593p-2, 0x1.999999997fa99p-3, 0x1.249249421c1fp-3, 0x1.c71c51e648939p-4, 0x1.7466463f7b16dp-4,
                    0x1.39a0f815fd612p-4, 0x1.2f0d4a692c5dp-4);
}

// (atanh(s) - s - s^3 / 3) / s^5 on the same range, to eleven more bits.
HELPER T atanh_far_tail(T x) {
  return PICK(POLYNOMIAL(x, 0x1.999ap-3, 0x1.24527cp-3, 0x1.dfa274p-4),
              POLYNOMIAL(x, 0x1.9999999999b33p-3, 0x1.249249245778dp-3, 0x1.c71c722decdd2p-4, 0x1.745ce9b3d5e23p-4,
                         0x1.3b1ef4dbbf62dp-4, 0x1.0f7f168184733p-4, 0x1.0e4a86c856974p-4));
}

// (sin(r) - r) / r^3 at x = r^2, for r up to 1.012 pi / 4.
HELPER T sin_tail(T x) {
  return PICK(POLYNOMIAL(x, -0x1.555544p-3, 0x1.1106c4p-7, -0x1.991ae2p-13),
              POLYNOMIAL(x, -0x1.5555555555546p-3, 0x1.111111110f42cp-7, -0x1.a01a019b89753p-13, 0x1.71de3502481e8p-19,
                         -0x1.ae5e0a7809a7dp-26, 0x1.5d7868be5d10bp-33));
}

// (cos(r) - 1) / r^2 on the same range.
HELPER T cos_tail(T x) {
  return PICK(POLYNOMIAL(x, -0x1p-1, 0x1.555548p-5, -0x1.6c0b14p-10, 0x1.99a02ap-16),
              POLYNOMIAL(x, -0x1p-1, 0x1.5555555555548p-5, -0x1.6c16c16c14a1p-10, 0x1.a01a019c0079dp-16, -0x1.27e4f78e626fbp-22,
                         0x1.1ee99a4e287f5p-29, -0x1.8f8558d9d4ba1p-37));
}

// (tan(r) - r) / r^3 on the same range.
HELPER T tan_tail(T x) {
  return PICK(
      POLYNOMIAL(x, 0x1.555562p-2, 0x1.110d0ap-3, 0x1.baf552p-5, 0x1.5b98e2p-6, 0x1.68fac4p-7, -0x1.355f86p-13, 0x1.26b29ep-8),
      POLYNOMIAL(x, 0x1.5555555555562p-2, 0x1.1111111110119p-3, 0x1.ba1ba1bafe1b3p-5, 0x1.664f484fe39d4p-6, 0x1.226e3c2954e1fp-7,
                 0x1.d6d2a33595ac5p-9, 0x1.7db55343800bfp-10, 0x1.3496d0442519ap-11, 0x1.009f301688199p-12, 0x1.53fe3a15927d5p-14,
                 0x1.2cecae03ba075p-14, -0x1.06c8fafa47854p-15, 0x1.bfa79ee177f98p-15, -0x1.be5aa53a6cae8p-16,
                 0x1.5a1f5fb542ccp-17));
}

// (asin(s) - s) / s^3 at x = s^2, for s up to 1/2.
HELPER T asin_tail(T x) {
  return PICK(POLYNOMIAL(x, 0x1.5555c8p-3, 0x1.330206p-4, 0x1.747b72p-5, 0x1.8c415ep-6, 0x1.5959a2p-5),
              POLYNOMIAL(x, 0x1.555555555538fp-3, 0x1.333333336e9aep-4, 0x1.6db6db426b69cp-5, 0x1.f1c72c3d48ce4p-6,
                         0x1.6e89f3e2ca8f7p-6, 0x1.1c6be6aafcba5p-6, 0x1.c6fd6663512d7p-7, 0x1.8ec528e367ca7p-7,
                         0x1.abbdcce6e0e94p-8, 0x1.3ffff4c6fab29p-6, -0x1.09e3e660f4be8p-6, 0x1.0572de7aed148p-5));
}

// (atan(t) - t) / t^3 at x = t^2, for t up to 1.
HELPER T atan_tail(T x) {
  return PICK(POLYNOMIAL(x, -0x1.55553ep-2, 0x1.9991ecp-3, -0x1.242118p-3, 0x1.c0944p-4, -0x1.582534p-4, 0x1.da98eep-5,
                         -0x1.fe7578p-6, 0x1.65489p-7, -0x1.d58f5ap-10),
              POLYNOMIAL(x, -0x1.5555555555526p-2, 0x1.99999999955b2p-3, -0x1.249249237f527p-3, 0x1.c71c717fcea9ap-4,
                         -0x1.745d11ae6c40cp-4, 0x1.3b136699f50f5p-4, -0x1.110e512655789p-4, 0x1.e1bba66cdb7c6p-5,
                         -0x1.ae5e72deb9b92p-5, 0x1.82dad841fe1d1p-5, -0x1.59a4015595c44p-5, 0x1.2c2e61fccc2bdp-5,
                         -0x1.e9fa201895f81p-6, 0x1.683ce279c1631p-6, -0x1.c790009bd3a28p-7, 0x1.d7b9769a56d0dp-8,
                         -0x1.7a39f2e063cf8p-9, 0x1.b3fb5297ae858p-11, -0x1.3f36cbcde2693p-13, 0x1.bbee7aeffc034p-17));
}

// (sinh(t) - t) / t^3 at x = t^2, for t up to 1.
HELPER T sinh_tail(T x) {
  return PICK(POLYNOMIAL(x, 0x1.555556p-3, 0x1.1110eap-7, 0x1.a01c22p-13, 0x1.76771ep-19),
              POLYNOMIAL(x, 0x1.5555555555556p-3, 0x1.111111111104p-7, 0x1.a01a01a0318d4p-13, 0x1.71de3a4056c3bp-19,
                         0x1.ae646b4cecec4p-26, 0x1.6118dfa813d4fp-33, 0x1.b52eaaf2c21ccp-41));
}

// (tanh(t) - t) / t^3 at x = t^2, for t up to 1.
HELPER T tanh_tail(T x) {
  return PICK(
      POLYNOMIAL(x, -0x1.55553cp-2, 0x1.110be4p-3, -0x1.b9624p-5, 0x1.6009f4p-6, -0x1.04615cp-7, 0x1.2da5a4p-9, -0x1.77dd08p-12),
      POLYNOMIAL(x, -0x1.555555555550fp-2, 0x1.111111110d7fp-3, -0x1.ba1ba1b810ca4p-5, 0x1.664f4836ae9fap-6, -0x1.226e2ec065f66p-7,
                 0x1.d6d310115acdp-9, -0x1.7d9bcd0416f92p-10, 0x1.35214332c8db7p-11, -0x1.f336b40401d25p-13, 0x1.8d7c3f7f6bed2p-14,
                 -0x1.2eb6ecdf4e3eap-15, 0x1.9e1a161a0fe0ap-17, -0x1.caf9c994a3e31p-19, 0x1.5f602f64c66ep-21,
                 -0x1.0d439ca3ad41p-24));
}

// erf(t) / t - 1 at x = t^2, for t up to 1.
HELPER T erf_tail(T x) {
  return PICK(
      POLYNOMIAL(x, 0x1.06eba8p-3, -0x1.81273ep-2, 0x1.ce2cf2p-4, -0x1.b7f88cp-6, 0x1.54017p-8, -0x1.a3d7ecp-11, 0x1.4916f4p-14),
      POLYNOMIAL(x, 0x1.06eba8214db68p-3, -0x1.812746b0379b2p-2, 0x1.ce2f21a0408d1p-4, -0x1.b82ce311ee09ep-6, 0x1.565bccf7e2925p-8,
                 -0x1.c02db014a07dep-11, 0x1.f9a2b7558eb62p-14, -0x1.f4ca20537190fp-17, 0x1.b97e447a831bdp-20,
                 -0x1.5bfe7884380d3p-23, 0x1.d6e3f01a0c3e8p-27, -0x1.ab1601af347e3p-31));
}

// log2(erfc(1 + x)), for x from 0 to where erf rounds to 1. The error counts in proportion to erfc.
HELPER T erfc_exponent(T x) {
  return PICK(
      POLYNOMIAL(x, -0x1.558eaep+1, -0x1.e752d2p+1, -0x1.376cb8p+0, -0x1.e5318cp-5, 0x1.abf33p-7, -0x1.b656f2p-10),
      POLYNOMIAL(x, -0x1.558eada6637f4p+1, -0x1.e75328fe78b51p+1, -0x1.37627e9b62c42p+0, -0x1.eb313678dfc3fp-5,
                 0x1.da5761efc3929p-7, -0x1.7603a4dfe1ad6p-9, 0x1.66fb0a4b2d9dep-12, 0x1.3ecf4ec74ca3dp-15, -0x1.4a42856cb8e8fp-15,
                 0x1.da3f06bd2db76p-17, -0x1.b560835c151e1p-19, 0x1.cedd6ccc085b9p-22, 0x1.65c9d5b76ec08p-27,
                 -0x1.52826f4053f74p-26, 0x1.39d77e26d51fp-28, -0x1.1cab531aba47ep-31, 0x1.b4ffa2f701f35p-36));
}

// (1 + 2t) e^(t^2) erfc(t) - 1 at x = (t - 3) / (t + 3), for t from 1/2 to where erfc underflows.
HELPER T erfc_factor(T x) {
  return PICK(
      POLYNOMIAL(x, 0x1.03148cp-2, -0x1.15c07cp-3, -0x1.85a23cp-5, 0x1.0981e8p-3, -0x1.e886b6p-4, 0x1.17ee14p-4, -0x1.85aa64p-6,
                 0x1.36a636p-9, 0x1.e8addcp-10, -0x1.03ab8ep-11),
      POLYNOMIAL(x, 0x1.03148b5f9261dp-2, -0x1.15c084bb9e8f7p-3, -0x1.85a15c58aa64dp-5, 0x1.098366a5b491ap-3, -0x1.e88b803a49189p-4,
                 0x1.17ca2877e4b8p-4, -0x1.8574c40ba6607p-6, 0x1.4b884e61814cfp-9, 0x1.ef1bdd05eaf53p-10, -0x1.98db55dce616dp-11,
                 -0x1.b912459c821adp-14, 0x1.065aae96493afp-13, 0x1.4c11c10b7197fp-18, -0x1.5149d23e0f2bp-16,
                 -0x1.85f060da926c5p-21, 0x1.d322738cd17a5p-19, 0x1.70cc19ff6648fp-22, -0x1.511cc9d5e1f9dp-21,
                 -0x1.02765b95cf688p-23, 0x1.d866dadd42717p-24, 0x1.805d71a531376p-26, -0x1.f9aea474fa526p-27));
}

// erfinv(y) / y at x = y^2, for y up to 0.72. A float is enough to start from.
HELPER T erfinv_seed(T x) {
  return POLYNOMIAL(x, 0x1.c5bf86p-1, 0x1.db3378p-3, 0x1.03e396p-3, 0x1.8833bp-4, 0x1.343678p-9, 0x1.1b186p-2, -0x1.80fb4p-2,
                    0x1.825384p-2);
}

// erfcinv(c) / t at x = log2(t) - 3, where t^2 = -log2(c), for c from the least double to 0.29.
HELPER T erfcinv_seed(T x) {
  return POLYNOMIAL(x, 0x1.9e5244p-1, 0x1.a97cb6p-6, -0x1.be4a54p-7, 0x1.192366p-8, -0x1.a43766p-11, 0x1.563522p-15, 0x1.dab9eap-16,
                    -0x1.c30248p-17, 0x1.da175ep-19, -0x1.1142e6p-24, -0x1.a3cc2p-23, 0x1.9277fcp-26);
}

// (ln gamma(2 + x) - its terms in x and x^2) / x^3, within 1/2 of 0.
HELPER T lgamma_tail(T x) {
  return PICK(
      POLYNOMIAL(x, -0x1.13dffep-4, 0x1.5134p-6, -0x1.e40ecp-8, 0x1.79af9ep-9, -0x1.36db3ep-10, 0x1.2811dp-11, -0x1.0aa316p-12),
      POLYNOMIAL(x, -0x1.13e001a557609p-4, 0x1.51322ac7d8267p-6, -0x1.e404fc218da3ep-8, 0x1.7add6eae21e97p-9,
                 -0x1.38ac5c2d7a57bp-10, 0x1.0b36af4786bfep-11, -0x1.d3fd4b3899eb4p-13, 0x1.a127d5f094067p-14,
                 -0x1.78dea510a115ap-15, 0x1.58079ea0f15fp-16, -0x1.3cb27fda6b2d5p-17, 0x1.26342b0e630a1p-18,
                 -0x1.128c61012b078p-19, 0x1.eeca491cf1addp-21, -0x1.cc91002f5a6dap-22, 0x1.29ca0ba9cc799p-22,
                 -0x1.22e28c20eb84dp-23));
}

// z (ln gamma(z) - (z - 1/2) ln z + z - ln(2 pi) / 2) at x = 1 / z^2, for z from 7.5 on. The error counts as it is.
HELPER T stirling_tail(T x) {
  return PICK(POLYNOMIAL(x, 0x1.555556p-4, -0x1.6c2292p-9, 0x1.a16fcap-11),
              POLYNOMIAL(x, 0x1.5555555555555p-4, -0x1.6c16c16c0dfe3p-9, 0x1.a01a013e7f70ep-11, -0x1.3813117b3c75dp-11,
                         0x1.b911a8601265ap-11, -0x1.ecc7a4749b4aep-10, 0x1.3dea3230668d6p-8));
}

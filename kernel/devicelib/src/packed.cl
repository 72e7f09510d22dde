// AMD's operations on the bytes and fields of a 32-bit word.

static uint field(uint x, uint offset, uint width) { return x >> offset & ((1u << width) - 1); }

static int signed_field(int x, uint offset, uint width) {
  return width == 0 ? 0 : (int)((uint)(x >> offset) << (32 - width)) >> (32 - width);
}

uint __llvm_amdgcn_ubfe_i32(uint x, uint offset, uint width) { return field(x, offset % 32, width % 32); }
int __llvm_amdgcn_sbfe_i32(int x, uint offset, uint width) { return signed_field(x, offset % 32, width % 32); }

uint __ockl_mul24_u32(uint x, uint y) { return field(x, 0, 24) * field(y, 0, 24); }
uint __ockl_mul24_i32(int x, int y) { return (uint)signed_field(x, 0, 24) * signed_field(y, 0, 24); }
uint __ockl_sadd_u32(uint x, uint y, uint sum) { return (x > y ? x - y : y - x) + sum; }

uint spirv_llvm_amdgcn_alignbyte(uint high, uint low, uint bytes) { return ((ulong)high << 32 | low) >> bytes % 4 * 8; }

// A selector picks a byte (0 to 7), the sign of a 16-bit word (8 to 11), zeros (12) or ones.
uint spirv_llvm_amdgcn_perm(uint high, uint low, uint selectors) {
  ulong bytes = (ulong)high << 32 | low;
  uint result = 0;
  for (uint at = 0; at < 32; at += 8) {
    uint s = field(selectors, at, 8);
    uint byte = s < 8 ? bytes >> s * 8 : s < 12 ? -(bytes >> (s * 16 - 113) & 1) : s == 12 ? 0 : 0xff;
    result |= (byte & 0xff) << at;
  }
  return result;
}

#define DOT(T, name, extract, lanes, least, most)                 \
  T __ockl_##name(uint a, uint b, T c, int saturate) {            \
    const uint width = 32 / lanes;                                \
    long sum = c;                                                 \
    for (uint at = 0; at < 32; at += width) {                     \
      sum += (long)extract(a, at, width) * extract(b, at, width); \
    }                                                             \
    return saturate ? clamp(sum, (long)least, (long)most) : sum;  \
  }                                                               \
  T spirv_llvm_amdgcn_##name(uint a, uint b, T c, int saturate) { return __ockl_##name(a, b, c, saturate); }
#define DOTS(lanes)                                            \
  DOT(int, sdot##lanes, signed_field, lanes, INT_MIN, INT_MAX) \
  DOT(uint, udot##lanes, field, lanes, 0, UINT_MAX)
DOTS(2)
DOTS(4)
DOTS(8)

// Each operand comes with its own signedness.
#define MIXED_DOT(lanes)                                                                                \
  int spirv_llvm_amdgcn_sudot##lanes(int a_signed, uint a, int b_signed, uint b, int c, int saturate) { \
    const uint width = 32 / lanes;                                                                      \
    long sum = c;                                                                                       \
    for (uint at = 0; at < 32; at += width) {                                                           \
      sum += (a_signed ? signed_field(a, at, width) : (int)field(a, at, width)) *                       \
             (b_signed ? signed_field(b, at, width) : (int)field(b, at, width));                        \
    }                                                                                                   \
    return saturate ? clamp(sum, (long)INT_MIN, (long)INT_MAX) : sum;                                   \
  }
MIXED_DOT(4)
MIXED_DOT(8)

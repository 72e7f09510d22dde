// The forms of other files' functions for a GPU that has halves, and whose conversions to integers clamp.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// The back end supplies the instruction. It gives 0 for a NaN only if both types have 32 bits.
#define CLAMPED(T, t, I, i)           \
  I __hipicd_truncate_##i##_##t(T x); \
  I __hipicd_own_to_##i##_##t(T x) { return sizeof(T) + sizeof(I) > 8 && isnan(x) ? 0 : __hipicd_truncate_##i##_##t(x); }
#define FROM_EACH(I, i) CLAMPED(float, f32, I, i) CLAMPED(double, f64, I, i)
FROM_EACH(int, s32)
FROM_EACH(uint, u32)
FROM_EACH(long, s64)
FROM_EACH(ulong, u64)

ushort __hipicd_own_fma_f16(ushort x, ushort y, ushort z) { return as_ushort(fma(as_half(x), as_half(y), as_half(z))); }

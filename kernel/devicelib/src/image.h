// How the texels of a texture or surface are read.
#include "abi.gen.h"

// HIP's headers pass every texel as four floats, which hold the bits of integers where it has those.
typedef float4 Texel;

float __hipicd_widen_f16(ushort h);

static inline bool inside(const ImageLevel* l, int x, int y, int z) {
  return (uint)x < l->width && (uint)y < l->height && (uint)z < l->depth;
}

static inline global uchar* locate(const Image* image, const ImageLevel* l, int x, int y, int z) {
  return (global uchar*)(l->address + z * l->slice_pitch + y * l->row_pitch + (ulong)x * image->channel_size * image->channels);
}

static inline float from_srgb(float c) { return c <= 0.04045f ? c / 12.92f : exp2(2.4f * log2((c + 0.055f) / 1.055f)); }

static inline float read_channel(const Image* image, const global uchar* texel, int c) {
  if (image->channel_size == 4) return ((const global float*)texel)[c];
  int value = image->channel_size == 2 ? ((const global ushort*)texel)[c] : texel[c];
  if (image->kind == CHANNEL_FLOAT) return __hipicd_widen_f16(value);
  if (image->kind == CHANNEL_SIGNED) value = image->channel_size == 2 ? (short)value : (char)value;
  if (image->largest == 0) return as_float(value);
  float fraction = fmax(value / image->largest, -1.0f);
  return image->srgb && c < 3 ? from_srgb(fraction) : fraction;
}

// The channels that a format lacks read as 0, but for the last, which reads as 1.
static inline Texel read_texel(const Image* image, const ImageLevel* l, int x, int y, int z) {
  const global uchar* texel = locate(image, l, x, y, z);
  float channels[4] = {0, 0, 0, image->kind == CHANNEL_FLOAT || image->largest != 0 ? 1.0f : as_float(1)};
  for (int c = 0; c < image->channels; c++) channels[c] = read_channel(image, texel, c);
  return (Texel)(channels[0], channels[1], channels[2], channels[3]);
}

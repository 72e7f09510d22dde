// Sampling, in software. Each function is also given a pointer to the sampler's part of the
// object, which it does not need. A null object reads as 0.
#include "image.h"

// Where a sample is taken. The axes past the last are 0.
typedef struct {
  float at[3];
  int axes, layer;
  bool face;  // of a cube, whose coordinates are always normalised and clamped
} Place;

// Returns the texel that an index stands for, or -1 for the border.
static int address(int i, int size, int mode) {
  if ((uint)i < size) return i;
  if (mode == ADDRESS_BORDER) return -1;
  if (mode == ADDRESS_CLAMP) return i < 0 ? 0 : size - 1;
  int period = mode == ADDRESS_MIRROR ? 2 * size : size;
  i %= period;
  if (i < 0) i += period;
  return i < size ? i : period - 1 - i;
}

// The two texels on either side of a coordinate, and the share of the second.
typedef struct {
  int first, second;
  float share;
} Span;

static Span span(const Image* image, const Place* p, int axis, int size, bool linear) {
  float x = image->normalised || p->face ? p->at[axis] * size : p->at[axis];
  x = isnan(x) ? 0 : fmin(fmax(x, -0x1p30f), 0x1p30f);
  if (linear) x = round((x - 0.5f) * 256) / 256;  // shares have 8 bits
  int i = floor(x), mode = p->face ? ADDRESS_CLAMP : image->modes[axis];
  return (Span){address(i, size, mode), linear ? address(i + 1, size, mode) : 0, linear ? x - i : 0};
}

static Texel texel_or_border(const Image* image, const ImageLevel* l, int x, int y, int z) {
  if ((x | y | z) >= 0) return read_texel(image, l, x, y, z);
  return as_float4((uint4)(image->border[0], image->border[1], image->border[2], image->border[3]));
}

static int pick(Span s, int second) { return second ? s.second : s.first; }
static float share(Span s, int second) { return second ? s.share : 1 - s.share; }

static Texel sample_level(const Image* image, const ImageLevel* l, const Place* p) {
  Span x = span(image, p, 0, l->width, image->linear), y = {0, 0, 0}, z = {min(max(p->layer, 0), l->depth - 1), 0, 0};
  if (p->axes > 1) y = span(image, p, 1, l->height, image->linear);
  if (p->axes > 2) z = span(image, p, 2, l->depth, image->linear);
  Texel sum = 0;
  for (int corner = 0; corner < (image->linear ? 1 << p->axes : 1); corner++) {
    float weight = share(x, corner & 1) * share(y, corner & 2) * share(z, corner & 4);
    if (weight == 0) continue;  // the texel may be infinite
    Texel texel = texel_or_border(image, l, pick(x, corner & 1), pick(y, corner & 2), pick(z, corner & 4));
    if (weight == 1) return texel;  // it may hold integers
    sum += texel * weight;
  }
  return sum;
}

static Texel sample(const Image* image, const Place* p, float level) {
  if (!image) return 0;
  level = fmin(fmax(level + image->level_bias, image->lowest_level), image->highest_level);
  int first = image->linear_levels ? level : level + 0.5f;
  float next = image->linear_levels ? level - first : 0;
  Texel sum = 0;
  for (int i = 0; i < 2; i++) {
    Texel texel = sample_level(image, &image->levels[first + i], p);
    if (next == 0) return texel;
    sum += texel * (i ? next : 1 - next);
  }
  return sum;
}

static int layer_at(float layer) { return fmin(fmax(rint(layer), 0.0f), 0x1p24f); }

static Texel sample_flat(const Image* image, int axes, float x, float y, float z, float layer, float level) {
  Place p = {{x, y, z}, axes, layer_at(layer), false};
  return sample(image, &p, level);
}

// The faces are +x, -x, +y, -y, +z, -z, and a direction meets the one of its largest component.
static Texel sample_cube(const Image* image, float4 c, float layer, float level) {
  if (!image) return 0;
  float major = c.z, s = c.z < 0 ? -c.x : c.x, t = -c.y;
  int face = 4;
  if (fabs(c.x) > fabs(c.y) && fabs(c.x) > fabs(c.z)) {
    face = 0, major = c.x, s = c.x < 0 ? c.z : -c.z;
  } else if (fabs(c.y) > fabs(c.z)) {
    face = 2, major = c.y, s = c.x, t = c.y < 0 ? -c.z : c.z;
  }
  int cube = min(layer_at(layer), image->levels->depth / 6 - 1);
  Place p = {{(s / fabs(major) + 1) / 2, (t / fabs(major) + 1) / 2, 0}, 2, 6 * cube + face + (major < 0), true};
  return sample(image, &p, level);
}

static float squared_texels(const ImageLevel* l, float4 step) {
  float x = step.x * l->width, y = step.y * l->height, z = step.z * l->depth;
  return x * x + y * y + z * z;
}

// The level at which the longer of two steps is one texel. Only normalised coordinates have several levels.
static float level_of(const Image* image, float4 dx, float4 dy) {
  return image ? log2(fmax(squared_texels(image->levels, dx), squared_texels(image->levels, dy))) / 2 : 0;
}

#define SAMPLE(shape, Coordinates, function, ...)                                                              \
  Texel __ockl_image_sample_##shape(const Image* image, const void* sampler, Coordinates c) {                  \
    return function(image, __VA_ARGS__, 0);                                                                    \
  }                                                                                                            \
  Texel __ockl_image_sample_lod_##shape(const Image* image, const void* sampler, Coordinates c, float level) { \
    return function(image, __VA_ARGS__, level);                                                                \
  }

SAMPLE(1D, float, sample_flat, 1, c, 0, 0, 0)
SAMPLE(1Da, float2, sample_flat, 1, c.x, 0, 0, c.y)
SAMPLE(2D, float2, sample_flat, 2, c.x, c.y, 0, 0)
SAMPLE(2Da, float4, sample_flat, 2, c.x, c.y, 0, c.z)
SAMPLE(3D, float4, sample_flat, 3, c.x, c.y, c.z, 0)
SAMPLE(CM, float4, sample_cube, c, 0)
SAMPLE(CMa, float4, sample_cube, c, c.w)

#define GRADIENT(shape, Coordinates, Step, ...)                                                                      \
  Texel __ockl_image_sample_grad_##shape(const Image* image, const void* sampler, Coordinates c, Step dx, Step dy) { \
    return __ockl_image_sample_lod_##shape(image, sampler, c,                                                        \
                                           level_of(image, (float4)(dx __VA_ARGS__), (float4)(dy __VA_ARGS__)));     \
  }

GRADIENT(1D, float, float, , 0, 0, 0)
GRADIENT(1Da, float2, float, , 0, 0, 0)
GRADIENT(2D, float2, float2, , 0, 0)
GRADIENT(2Da, float4, float2, , 0, 0)
GRADIENT(3D, float4, float4, )

// One channel of the four texels that a linear filter would mix: at (0, 1), (1, 1), (1, 0) and (0, 0).
static Texel gather(const Image* image, float2 c, int channel) {
  if (!image) return 0;
  const ImageLevel* l = image->levels;
  Place p = {{c.x, c.y, 0}, 2, 0, false};
  Span x = span(image, &p, 0, l->width, true), y = span(image, &p, 1, l->height, true);
  float found[4];
  for (int i = 0; i < 4; i++) {
    Texel texel = texel_or_border(image, l, pick(x, i == 1 || i == 2), pick(y, i < 2), 0);
    float channels[4] = {texel.x, texel.y, texel.z, texel.w};
    found[i] = channels[channel];
  }
  return (Texel)(found[0], found[1], found[2], found[3]);
}

Texel __ockl_image_gather4r_2D(const Image* image, const void* sampler, float2 c) { return gather(image, c, 0); }
Texel __ockl_image_gather4g_2D(const Image* image, const void* sampler, float2 c) { return gather(image, c, 1); }
Texel __ockl_image_gather4b_2D(const Image* image, const void* sampler, float2 c) { return gather(image, c, 2); }
Texel __ockl_image_gather4a_2D(const Image* image, const void* sampler, float2 c) { return gather(image, c, 3); }

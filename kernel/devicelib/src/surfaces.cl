// Reads and writes of whole texels: surfaces, and tex1Dfetch. Outside the image, or through a null
// object, a read gives 0 and a write does nothing.
#include "image.h"

ushort __hipicd_narrow_f16(float x);

static Texel load(const Image* image, int x, int y, int z) {
  if (!image || !inside(image->levels, x, y, z)) return 0;
  return read_texel(image, image->levels, x, y, z);
}

static void store(const Image* image, int x, int y, int z, Texel value) {
  if (!image || !inside(image->levels, x, y, z)) return;
  global uchar* texel = locate(image, image->levels, x, y, z);
  float channels[4] = {value.x, value.y, value.z, value.w};
  for (int c = 0; c < image->channels; c++) {
    uint bits = as_uint(channels[c]);
    if (image->channel_size == 4) {
      ((global uint*)texel)[c] = bits;
    } else if (image->channel_size == 2) {
      ((global ushort*)texel)[c] = image->kind == CHANNEL_FLOAT ? __hipicd_narrow_f16(channels[c]) : bits;
    } else {
      texel[c] = bits;
    }
  }
}

#define LIST(...) __VA_ARGS__
#define ACCESS(shape, parameters, ...)                                                                      \
  Texel __ockl_image_load_##shape(const Image* image, LIST parameters) { return load(image, __VA_ARGS__); } \
  void __ockl_image_store_##shape(const Image* image, LIST parameters, Texel value) { store(image, __VA_ARGS__, value); }

ACCESS(1D, (int x), x, 0, 0)
ACCESS(1Db, (int x), x, 0, 0)
ACCESS(1Da, (int2 c), c.x, 0, c.y)
ACCESS(2D, (int2 c), c.x, c.y, 0)
ACCESS(2Da, (int4 c), c.x, c.y, c.z)
ACCESS(3D, (int4 c), c.x, c.y, c.z)
ACCESS(CM, (int2 c, int face), c.x, c.y, face)
ACCESS(CMa, (int4 c, int face), c.x, c.y, 6 * c.z + face)
// A surface has one level. The layered functions of HIP's headers pass the layer in its place.
ACCESS(lod_1D, (int x, int layer), x, 0, layer)
ACCESS(lod_2D, (int2 c, int layer), c.x, c.y, layer)
ACCESS(lod_CM, (int2 c, int face, int layer), c.x, c.y, 6 * layer + face)

// The headers turn bytes into texels with these two, which give values of HSA's enumerations.
static int channel_type(const Image* image) {
  enum { SIGNED_INT8 = 8, UNSIGNED_INT8 = 11, HALF_FLOAT = 14 };
  if (!image) return UNSIGNED_INT8;
  if (image->kind == CHANNEL_FLOAT) return HALF_FLOAT + image->channel_size / 4;
  return (image->kind == CHANNEL_SIGNED ? SIGNED_INT8 : UNSIGNED_INT8) + image->channel_size / 2;
}

static int channel_order(const Image* image) {
  enum { R = 1, RG = 3, RGBA = 8 };
  if (!image || image->channels == 1) return R;
  return image->channels == 2 ? RG : RGBA;
}

#define FORMAT(shape)                                                                            \
  int __ockl_image_channel_data_type_##shape(const Image* image) { return channel_type(image); } \
  int __ockl_image_channel_order_##shape(const Image* image) { return channel_order(image); }

FORMAT(1D)
FORMAT(1Da)
FORMAT(2D)
FORMAT(2Da)
FORMAT(3D)
FORMAT(CM)
FORMAT(CMa)

// The formats of an array's elements. The runtime and the calls made of other calls both use this table,
// and C needs no Go for it.
#pragma once
#include <stddef.h>

#include "hipicd/types.gen.h"

// The type of each channel of an element.
struct hipicd_channel_type {
  hipArray_Format format;
  hipChannelFormatKind kind;
  int bits;
};

// The view formats that are not compressed run through the channel types, each with 1, 2 and 4 channels.
enum { HIPICD_CHANNEL_TYPES = 8, HIPICD_PLAIN_VIEWS = 3 * HIPICD_CHANNEL_TYPES };

static inline struct hipicd_channel_type hipicd_channel_type_at(int index) {
  static const struct hipicd_channel_type types[HIPICD_CHANNEL_TYPES] = {
      {HIP_AD_FORMAT_UNSIGNED_INT8, hipChannelFormatKindUnsigned, 8},
      {HIP_AD_FORMAT_SIGNED_INT8, hipChannelFormatKindSigned, 8},
      {HIP_AD_FORMAT_UNSIGNED_INT16, hipChannelFormatKindUnsigned, 16},
      {HIP_AD_FORMAT_SIGNED_INT16, hipChannelFormatKindSigned, 16},
      {HIP_AD_FORMAT_UNSIGNED_INT32, hipChannelFormatKindUnsigned, 32},
      {HIP_AD_FORMAT_SIGNED_INT32, hipChannelFormatKindSigned, 32},
      {HIP_AD_FORMAT_HALF, hipChannelFormatKindFloat, 16},
      {HIP_AD_FORMAT_FLOAT, hipChannelFormatKindFloat, 32},
  };
  return types[index];
}

// Gives a description without channels, which nothing accepts, for a format or a count that does not exist.
static inline hipChannelFormatDesc hipicd_channel_format(hipArray_Format format, unsigned channels) {
  for (int i = 0; i < HIPICD_CHANNEL_TYPES && channels >= 1 && channels <= 4; i++) {
    struct hipicd_channel_type type = hipicd_channel_type_at(i);
    if (type.format != format) continue;
    int bits = type.bits;
    return (hipChannelFormatDesc){bits, bits * (channels > 1), bits * (channels > 2), bits * (channels > 3), type.kind};
  }
  return (hipChannelFormatDesc){0};
}

static inline size_t hipicd_element_size(hipChannelFormatDesc desc) { return ((size_t)desc.x + desc.y + desc.z + desc.w) / 8; }

// One of the formats that an array may have, in each of HIP's three ways of naming it.
struct hipicd_element_format {
  hipResourceViewFormat view;
  hipArray_Format format;
  unsigned channels;
  hipChannelFormatDesc desc;
};

// Takes an index below HIPICD_PLAIN_VIEWS.
static inline struct hipicd_element_format hipicd_element_format_at(int index) {
  hipArray_Format format = hipicd_channel_type_at(index / 3).format;
  unsigned channels = 1u << index % 3;
  return (struct hipicd_element_format){hipResViewFormatUnsignedChar1 + index, format, channels,
                                        hipicd_channel_format(format, channels)};
}

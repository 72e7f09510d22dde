// The calls that only read or write the fields of a texture reference. The next binding uses them.
#include "icd/router/router.h"

#define FIELD(name, Set, Get, field)                                                           \
  hipError_t hipicd_loader_hipTexRefSet##name(textureReference* reference, Set value) {        \
    if (!reference) return hipErrorInvalidValue;                                               \
    reference->field = value;                                                                  \
    return hipSuccess;                                                                         \
  }                                                                                            \
  hipError_t hipicd_loader_hipTexRefGet##name(Get* value, const textureReference* reference) { \
    if (!value || !reference) return hipErrorInvalidValue;                                     \
    *value = reference->field;                                                                 \
    return hipSuccess;                                                                         \
  }

FIELD(FilterMode, hipTextureFilterMode, hipTextureFilterMode, filterMode)
FIELD(MipmapFilterMode, hipTextureFilterMode, hipTextureFilterMode, mipmapFilterMode)
FIELD(MipmapLevelBias, float, float, mipmapLevelBias)
FIELD(MaxAnisotropy, unsigned, int, maxAnisotropy)

hipError_t hipicd_loader_hipTexRefSetAddressMode(textureReference* reference, int axis, hipTextureAddressMode mode) {
  if (!reference || axis < 0 || axis > 2) return hipErrorInvalidValue;
  reference->addressMode[axis] = mode;
  return hipSuccess;
}

hipError_t hipicd_loader_hipTexRefGetAddressMode(hipTextureAddressMode* mode, const textureReference* reference, int axis) {
  if (!mode || !reference || axis < 0 || axis > 2) return hipErrorInvalidValue;
  *mode = reference->addressMode[axis];
  return hipSuccess;
}

hipError_t hipicd_loader_hipTexRefSetFlags(textureReference* reference, unsigned flags) {
  if (!reference) return hipErrorInvalidValue;
  reference->readMode = flags & HIP_TRSF_READ_AS_INTEGER ? hipReadModeElementType : hipReadModeNormalizedFloat;
  reference->normalized = (flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0;
  reference->sRGB = (flags & HIP_TRSF_SRGB) != 0;
  return hipSuccess;
}

hipError_t hipicd_loader_hipTexRefGetFlags(unsigned* flags, const textureReference* reference) {
  if (!flags || !reference) return hipErrorInvalidValue;
  *flags = (reference->readMode == hipReadModeElementType ? HIP_TRSF_READ_AS_INTEGER : 0) |
           (reference->normalized ? HIP_TRSF_NORMALIZED_COORDINATES : 0) | (reference->sRGB ? HIP_TRSF_SRGB : 0);
  return hipSuccess;
}

hipError_t hipicd_loader_hipTexRefSetFormat(textureReference* reference, hipArray_Format format, int channels) {
  if (!reference) return hipErrorInvalidValue;
  reference->format = format;
  reference->numChannels = channels;
  return hipSuccess;
}

hipError_t hipicd_loader_hipTexRefGetFormat(hipArray_Format* format, int* channels, const textureReference* reference) {
  if (!format || !channels || !reference) return hipErrorInvalidValue;
  *format = reference->format;
  *channels = reference->numChannels;
  return hipSuccess;
}

hipError_t hipicd_loader_hipTexRefSetMipmapLevelClamp(textureReference* reference, float lowest, float highest) {
  if (!reference) return hipErrorInvalidValue;
  reference->minMipmapLevelClamp = lowest;
  reference->maxMipmapLevelClamp = highest;
  return hipSuccess;
}

hipError_t hipicd_loader_hipTexRefGetMipmapLevelClamp(float* lowest, float* highest, const textureReference* reference) {
  if (!lowest || !highest || !reference) return hipErrorInvalidValue;
  *lowest = reference->minMipmapLevelClamp;
  *highest = reference->maxMipmapLevelClamp;
  return hipSuccess;
}

hipError_t hipicd_loader_hipGetTextureReference(const textureReference** reference, hipicd_symbol_t symbol) {
  if (!reference) return hipErrorInvalidValue;
  *reference = symbol;
  return hipSuccess;
}

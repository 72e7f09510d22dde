// Texture fetching on the host, by the rules in the appendix of CUDA's programming guide.
#ifndef HIPICD_TESTS_TEXTURE_MODEL_H
#define HIPICD_TESTS_TEXTURE_MODEL_H

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "check.h"

inline unsigned randomBits() { return mrand48(); }  // unseeded, so every run gets the same

using Value = std::array<double, 4>;

inline Value mix(Value a, Value b, double share) {
  for (int c = 0; c < 4; c++) a[c] = (1 - share) * a[c] + share * b[c];
  return a;
}

// Random texels, as the bytes that a device is given and as the numbers that they stand for.
struct Picture {
  hipChannelFormatDesc format;
  int channels, size[3];
  std::vector<unsigned char> bytes;
  std::vector<double> numbers;

  Picture(hipChannelFormatDesc f, int width, int height, int depth)
      : format(f),
        channels(f.w   ? 4
                 : f.y ? 2
                       : 1),
        size{width, std::max(height, 1), std::max(depth, 1)} {
    for (int i = 0; i < size[0] * size[1] * size[2] * channels; i++) {
      unsigned bits = randomBits() >> (32 - f.x);
      double number = bits;
      if (f.f == hipChannelFormatKindSigned && bits >> (f.x - 1)) number -= std::ldexp(1, f.x);
      if (f.f == hipChannelFormatKindFloat) {  // from 1 to 2, with either sign
        unsigned fraction = bits & 1023, negative = bits >> 10 & 1;
        number = (negative ? -1 : 1) * (1 + fraction / 1024.0);
        bits = f.x == 16 ? negative << 15 | 15 << 10 | fraction : negative << 31 | 127 << 23 | fraction << 13;
      }
      numbers.push_back(number);
      for (int shift = 0; shift < f.x; shift += 8) bytes.push_back(bits >> shift);
    }
  }

  size_t rowBytes() const { return size[0] * channels * format.x / 8; }
  bool promoted(const hipTextureDesc& t) const {
    return t.readMode == hipReadModeNormalizedFloat && format.f != hipChannelFormatKindFloat && format.x < 32;
  }
  bool givesFloats(const hipTextureDesc& t) const { return promoted(t) || format.f == hipChannelFormatKindFloat; }

  Value texel(const hipTextureDesc& t, std::array<int, 3> at) const {
    for (int axis = 0; axis < 3; axis++) {
      int &i = at[axis], n = size[axis];
      if (i >= 0 && i < n) continue;
      auto mode = t.addressMode[axis];
      if (mode == hipAddressModeBorder) return {t.borderColor[0], t.borderColor[1], t.borderColor[2], t.borderColor[3]};
      int turns = std::floor(double(i) / n), rest = i - turns * n;
      if (mode == hipAddressModeClamp || !t.normalizedCoords) {
        i = std::clamp(i, 0, n - 1);
      } else {
        i = mode == hipAddressModeMirror && turns % 2 ? n - 1 - rest : rest;
      }
    }
    Value value = {0, 0, 0, 1};
    for (int c = 0; c < channels; c++) {
      double v = numbers[((at[2] * size[1] + at[1]) * size[0] + at[0]) * channels + c];
      if (promoted(t)) v = std::max(-1.0, v / (std::ldexp(1, format.x - (format.f == hipChannelFormatKindSigned)) - 1));
      if (t.sRGB && c < 3) v = v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
      value[c] = v;
    }
    return value;
  }

  // Filters along the first axes. The others stay as at has them.
  Value sample(const hipTextureDesc& t, const float* position, int axes, std::array<int, 3> at = {}) const {
    if (axes == 0) return texel(t, at);
    int axis = axes - 1;
    double x = position[axis] * (t.normalizedCoords ? size[axis] : 1), centred = x - 0.5;
    at[axis] = std::floor(t.filterMode == hipFilterModeLinear ? centred : x);
    Value first = sample(t, position, axis, at);
    if (t.filterMode == hipFilterModePoint) return first;
    double share = std::round((centred - at[axis]) * 256) / 256;
    at[axis]++;
    return mix(first, sample(t, position, axis, at), share);
  }
};

#endif

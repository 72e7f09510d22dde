// Texture objects, surface objects, mipmapped arrays and texture references.
#include <functional>

#include "device_memory.h"
#include "texture_model.h"

#pragma clang diagnostic ignored "-Wdeprecated-declarations"
#pragma clang diagnostic ignored "-Wmissing-designated-field-initializers"

extern "C" __attribute__((weak)) hipError_t hipTexRefGetArray(hipArray_t*, const textureReference*);
extern "C" __attribute__((weak)) hipError_t hipDeviceGetTexture1DLinearMaxWidth(size_t*, const hipChannelFormatDesc*, int);

enum Function { Fetch, Tex1D, Tex2D, Tex3D, Layered1D, Layered2D, Cube, CubeLayered, Gather, Lod2D, Grad2D };

struct Probe {
  float at[3], level;
  int layer;
};

__global__ void sample(hipTextureObject_t t, Function function, const Probe* probes, float4* out) {
  Probe p = probes[threadIdx.x];
  auto [x, y, z] = p.at;
  float4& result = out[threadIdx.x];
  switch (function) {
    case Fetch: result = tex1Dfetch<float4>(t, int(x)); break;
    case Tex1D: result = tex1D<float4>(t, x); break;
    case Tex2D: result = tex2D<float4>(t, x, y); break;
    case Tex3D: result = tex3D<float4>(t, x, y, z); break;
    case Layered1D: result = tex1DLayered<float4>(t, x, p.layer); break;
    case Layered2D: result = tex2DLayered<float4>(t, x, y, p.layer); break;
    case Cube: result = texCubemap<float4>(t, x, y, z); break;
    case CubeLayered: result = texCubemapLayered<float4>(t, x, y, z, p.layer); break;
    case Gather: result = tex2Dgather<float4>(t, x, y, 2); break;  // AMD's headers count the channels from 1
    case Lod2D: result = tex2DLod<float4>(t, x, y, p.level); break;
    case Grad2D: result = tex2DGrad<float4>(t, x, y, float2(p.level, 0), float2(0, p.level / 4)); break;
  }
}

// Each thread adds 1 to a texel of each surface. Some are outside, and those must read 0.
__global__ void increment(hipSurfaceObject_t line, hipSurfaceObject_t plane, hipSurfaceObject_t volume, hipSurfaceObject_t layers,
                          int* readOutside) {
  int x = int(threadIdx.x) - 1, y = int(threadIdx.y) - 1, z = int(threadIdx.z) - 1;
  int i = 0;
  uchar4 u(0);
  float2 f(0);
  short s = 0;
  if (y == 0 && z == 0) surf1Dread(&i, line, x * 4), surf1Dwrite(i + 1, line, x * 4);
  if (z == 0) surf2Dread(&u, plane, x * 4, y), surf2Dwrite(u + uchar4(1), plane, x * 4, y);
  surf3Dread(&f, volume, x * 8, y, z), surf3Dwrite(f + float2(1), volume, x * 8, y, z);
  surf2DLayeredread(&s, layers, x * 2, y, z), surf2DLayeredwrite(short(s + 1), layers, x * 2, y, z);
  if ((x < 0 || x > 4 || y < 0 || y > 2 || z < 0 || z > 1) && (i || u.x || u.w || f.y || s)) *readOutside = 1;
}

texture<float, 2, hipReadModeElementType> planeReference;
texture<int, 1, hipReadModeElementType> lineReference;

__global__ void readReferences(float* out) {
  out[0] = tex2D(planeReference, 2.0f, 1.5f);
  out[1] = tex1Dfetch(lineReference, 3);
}

#pragma clang optimize off  // the host's part takes longer to optimise than to run

static const auto Signed = hipChannelFormatKindSigned, Unsigned = hipChannelFormatKindUnsigned, Float = hipChannelFormatKindFloat;
static const hipChannelFormatDesc oneFloat = {32, 0, 0, 0, Float}, twoFloats = {32, 32, 0, 0, Float};

static void transfer(Picture& p, hipArray_t array, hipMemcpyKind kind) {
  hipMemcpy3DParms copy = {};
  (kind == hipMemcpyHostToDevice ? copy.dstArray : copy.srcArray) = array;
  (kind == hipMemcpyHostToDevice ? copy.srcPtr : copy.dstPtr) = {p.bytes.data(), p.rowBytes(), size_t(p.size[0]),
                                                                 size_t(p.size[1])};
  copy.extent = make_hipExtent(p.size[0], p.size[1], p.size[2]);
  copy.kind = kind;
  CHECK_OK(hipMemcpy3D(&copy));
}

// A picture, and an array that holds it.
struct Stored : Picture {
  hipResourceDesc resource = {};
  hipArray_t& array = resource.res.array.array;

  Stored(hipChannelFormatDesc f, int width, int height, int depth, unsigned flags = 0) : Picture(f, width, height, depth) {
    CHECK_OK(hipMalloc3DArray(&array, &f, make_hipExtent(width, height, depth), flags));
    transfer(*this, array, hipMemcpyHostToDevice);
  }
  ~Stored() { CHECK_OK(hipFreeArray(array)); }
};

// Compares a function of a new texture with a model, at random places in and round the picture.
static void agree(const Picture& picture, const hipResourceDesc& resource, const hipTextureDesc& t, Function function,
                  const std::function<Value(Probe)>& model, const hipResourceViewDesc* view = nullptr) {
  std::vector<Probe> probes(64);
  for (Probe& p : probes) {
    // Both scales keep the arithmetic exact.
    for (float& x : p.at) x = (int(randomBits() % 1024) - 400) / (t.normalizedCoords ? 256.0f : 64.0f);
    p.level = (randomBits() % 80) / (function == Grad2D ? 64.0f : 16.0f), p.layer = int(randomBits() % 5) - 1;
  }
  hipTextureObject_t object;
  CHECK_OK(hipCreateTextureObject(&object, &resource, &t, view));
  Probe* in = toDevice(probes);
  float4* out = toDevice(std::vector<float4>(probes.size()));
  sample<<<1, probes.size()>>>(object, function, in, out);
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipDestroyTextureObject(object));  // the kernel may still be running
  std::vector<float4> results = toHost(out, probes.size());
  for (size_t i = 0; i < probes.size(); i++) {
    Value want = model(probes[i]);
    for (int c = 0; c < 4; c++) {
      union {
        float f;
        int s;
        unsigned u;
      } bits = {results[i].data[c]};
      double got = picture.givesFloats(t) ? bits.f : picture.format.f == Signed ? double(bits.s) : double(bits.u);
      if (std::abs(got - want[c]) < 1e-5 || ignoresResults()) continue;
      printf("function %d, kind %d of %d bits, filter %d, at %g %g %g, level %g, layer %d: channel %d is %g, not %g\n", function,
             picture.format.f, picture.format.x, t.filterMode, probes[i].at[0], probes[i].at[1], probes[i].at[2], probes[i].level,
             probes[i].layer, c, got, want[c]);
      stopFailed();
    }
  }
  CHECK_OK(hipFree(in));
  CHECK_OK(hipFree(out));
}

static void formats() {
  for (auto [kind, bits] : {std::pair{Signed, 8},
                            {Signed, 16},
                            {Signed, 32},
                            {Unsigned, 8},
                            {Unsigned, 16},
                            {Unsigned, 32},
                            {Float, 16},
                            {Float, 32}}) {
    for (int channels : {1, 2, 4}) {
      Stored p({bits, bits * (channels > 1), bits * (channels > 2), bits * (channels > 2), kind}, 5, 3, 0);
      hipTextureDesc t = {.addressMode = {hipAddressModeBorder, hipAddressModeClamp}, .borderColor = {1, 2, 3, 4}};
      auto model = [&](Probe q) { return p.sample(t, q.at, 2); };
      agree(p, p.resource, t, Tex2D, model);
      t.readMode = hipReadModeNormalizedFloat;
      t.filterMode = p.givesFloats(t) ? hipFilterModeLinear : hipFilterModePoint;
      t.sRGB = kind == Unsigned && bits == 8 && channels == 4;
      agree(p, p.resource, t, Tex2D, model);
    }
  }
}

static void addressing() {
  Stored line(twoFloats, 7, 0, 0), plane(twoFloats, 5, 3, 0), volume(twoFloats, 5, 3, 4);
  Stored lines(twoFloats, 7, 0, 3, hipArrayLayered), planes(twoFloats, 5, 3, 3, hipArrayLayered);
  for (int i = 0; i < 16; i++) {
    hipTextureDesc t = {.filterMode = hipTextureFilterMode(i / 4 % 2), .borderColor = {0.5, -3, 0, 2}, .normalizedCoords = i / 8};
    for (int axis = 0; axis < 3; axis++) t.addressMode[axis] = hipTextureAddressMode((i + axis) % 4);
    agree(line, line.resource, t, Tex1D, [&](Probe q) { return line.sample(t, q.at, 1); });
    agree(volume, volume.resource, t, Tex3D, [&](Probe q) { return volume.sample(t, q.at, 3); });
    agree(lines, lines.resource, t, Layered1D,
          [&](Probe q) { return lines.sample(t, q.at, 1, {0, 0, std::clamp(q.layer, 0, 2)}); });
    hipResourceViewDesc view = {.width = 5, .height = 3, .depth = 3, .firstLayer = 1, .lastLayer = 2};
    agree(
        planes, planes.resource, t, Layered2D,
        [&](Probe q) { return planes.sample(t, q.at, 2, {0, 0, 1 + std::clamp(q.layer, 0, 1)}); }, &view);
    agree(plane, plane.resource, t, Gather, [&](Probe q) {
      int x = std::floor(q.at[0] * (t.normalizedCoords ? 5 : 1) - 0.5),
          y = std::floor(q.at[1] * (t.normalizedCoords ? 3 : 1) - 0.5);
      auto green = [&](int right, int down) { return plane.texel(t, {x + right, y + down, 0})[1]; };
      return Value{green(0, 1), green(1, 1), green(1, 0), green(0, 0)};
    });
  }
}

static void cubes() {
  for (int count : {1, 2}) {
    Stored p(oneFloat, 3, 3, 6 * count, hipArrayCubemap | (count > 1 ? hipArrayLayered : 0));
    hipTextureDesc t = {.addressMode = {hipAddressModeClamp, hipAddressModeClamp}, .normalizedCoords = 1};
    agree(p, p.resource, t, count > 1 ? CubeLayered : Cube, [&](Probe q) {
      auto [x, y, z] = q.at;
      float faces[6][3] = {{x, -z, -y}, {-x, z, -y}, {y, x, z}, {-y, x, -z}, {z, x, -y}, {-z, -x, -y}};
      int face = 0;
      for (int f = 0; f < 6; f++) face = faces[f][0] >= faces[face][0] ? f : face;
      float at[] = {(faces[face][1] / faces[face][0] + 1) / 2, (faces[face][2] / faces[face][0] + 1) / 2};
      return p.sample(t, at, 2, {0, 0, 6 * std::clamp(q.layer, 0, count - 1) + face});
    });
  }
}

static void plainMemory() {
  Picture p({16, 16, 0, 0, Signed}, 5, 3, 0);
  hipResourceDesc r = {hipResourceTypePitch2D, {.pitch2D = {nullptr, p.format, 5, 3, 0}}};
  CHECK_OK(hipMallocPitch(&r.res.pitch2D.devPtr, &r.res.pitch2D.pitchInBytes, p.rowBytes(), 3));
  CHECK_OK(hipMemcpy2D(r.res.pitch2D.devPtr, r.res.pitch2D.pitchInBytes, p.bytes.data(), p.rowBytes(), p.rowBytes(), 3,
                       hipMemcpyHostToDevice));
  hipTextureDesc t = {.filterMode = hipFilterModeLinear, .readMode = hipReadModeNormalizedFloat, .normalizedCoords = 1};
  agree(p, r, t, Tex2D, [&](Probe q) { return p.sample(t, q.at, 2); });
  r = {hipResourceTypeLinear, {.linear = {r.res.pitch2D.devPtr, p.format, p.rowBytes()}}};
  t = {};
  agree(p, r, t, Fetch, [&](Probe q) { return q.at[0] > -1 && q.at[0] < 5 ? p.texel(t, {int(q.at[0]), 0, 0}) : Value{}; });
}

static void mipmaps() {
  hipResourceDesc r = {hipResourceTypeMipmappedArray, {}};
  hipMipmappedArray_t& mipmap = r.res.mipmap.mipmap;
  CHECK_EQ(hipMallocMipmappedArray(&mipmap, &twoFloats, make_hipExtent(8, 3, 0), 5, 0), hipErrorInvalidValue);
  CHECK_OK(hipMallocMipmappedArray(&mipmap, &twoFloats, make_hipExtent(8, 3, 0), 4, 0));
  CHECK(mipmap->width == 8 && mipmap->height == 3 && mipmap->max_mipmap_level == 3 && mipmap->format == HIP_AD_FORMAT_FLOAT);
  std::vector<Picture> levels;
  hipArray_t array;
  for (int level = 0; level < 4; level++) {
    CHECK_OK(hipGetMipmappedArrayLevel(&array, mipmap, level));
    transfer(levels.emplace_back(twoFloats, 8 >> level, 3 >> level, 0), array, hipMemcpyHostToDevice);
  }
  CHECK_OK(hipFreeArray(array));  // on AMD's runtime a level is a view, which programs free
  CHECK_EQ(hipGetMipmappedArrayLevel(&array, mipmap, 4), hipErrorInvalidValue);
  hipTextureDesc t = {.filterMode = hipFilterModeLinear, .normalizedCoords = 1};
  auto at = [&](Probe q, double level) {
    level = std::clamp(level, 0.0, 3.0);
    if (t.mipmapFilterMode == hipFilterModePoint) return levels[level + 0.5].sample(t, q.at, 2);
    return mix(levels[level].sample(t, q.at, 2), levels[std::ceil(level)].sample(t, q.at, 2), level - int(level));
  };
  agree(levels[0], r, t, Lod2D, [&](Probe q) { return at(q, q.level); });
  t.mipmapFilterMode = hipFilterModeLinear;
  agree(levels[0], r, t, Grad2D, [&](Probe q) { return at(q, std::log2(q.level * 8)); });
  hipResourceViewDesc view = {.width = 8, .height = 3, .firstMipmapLevel = 1, .lastMipmapLevel = 2};
  agree(levels[0], r, t, Lod2D, [&](Probe q) { return at(q, 1 + std::min(q.level, 1.0f)); }, &view);
  t.mipmapLevelBias = -0.5, t.minMipmapLevelClamp = 0.25, t.maxMipmapLevelClamp = 2.5;
  agree(levels[0], r, t, Lod2D, [&](Probe q) { return at(q, std::clamp(q.level - 0.5, 0.25, 2.5)); });
  CHECK_OK(hipFreeMipmappedArray(mipmap));
  CHECK_EQ(hipFreeMipmappedArray(mipmap), hipErrorContextIsDestroyed);
  hipTextureObject_t object;
  CHECK_EQ(hipCreateTextureObject(&object, &r, &t, nullptr), hipErrorInvalidValue);
}

template <class T>
void checkIncremented(Stored& p) {
  transfer(p, p.array, hipMemcpyDeviceToHost);
  for (size_t i = 0; i < p.numbers.size(); i++) CHECK(reinterpret_cast<T*>(p.bytes.data())[i] == T(T(p.numbers[i]) + 1));
}

static void surfaces() {
  const unsigned store = hipArraySurfaceLoadStore;
  Stored all[] = {{{32, 0, 0, 0, Signed}, 5, 0, 0, store},
                  {{8, 8, 8, 8, Unsigned}, 5, 3, 0},
                  {twoFloats, 5, 3, 2, store},
                  {{16, 0, 0, 0, Signed}, 5, 3, 2, store | hipArrayLayered}};
  hipSurfaceObject_t s[4];
  for (int i = 0; i < 4; i++) CHECK_OK(hipCreateSurfaceObject(&s[i], &all[i].resource));
  int* readOutside = toDevice<int>({0});
  increment<<<1, dim3(7, 5, 4)>>>(s[0], s[1], s[2], s[3], readOutside);
  CHECK_EQ(hipDestroyTextureObject(hipTextureObject_t(s[0])), hipErrorInvalidValue);
  for (auto surface : s) CHECK_OK(hipDestroySurfaceObject(surface));
  CHECK_EQ(hipDestroySurfaceObject(s[0]), hipErrorInvalidValue);
  CHECK_EQ(valueAt(readOutside), 0);
  checkIncremented<int>(all[0]), checkIncremented<unsigned char>(all[1]), checkIncremented<float>(all[2]),
      checkIncremented<short>(all[3]);
}

static void references() {
  Stored p(oneFloat, 5, 3, 0);
  int* numbers = toDevice<int>({10, 11, 12, 13, 14, 15});
  float* out = toDevice<float>({0, 0});
  auto read = [&] {
    readReferences<<<1, 1>>>(out);
    return toHost(out, 2);
  };
  planeReference.filterMode = hipFilterModeLinear;
  CHECK_OK(hipBindTextureToArray(planeReference, p.array));
  CHECK_OK(hipBindTexture(nullptr, lineReference, numbers));
  CHECK(read() == std::vector<float>{float(p.numbers[6] + p.numbers[7]) / 2, 13});
  hipArray_t array;
  CHECK_OK(hipTexRefGetArray(&array, &planeReference));
  CHECK(array == p.array);
  size_t offset;
  CHECK_EQ(hipBindTexture(nullptr, lineReference, numbers + 1), hipErrorInvalidValue);
  CHECK_OK(hipBindTexture(&offset, lineReference, numbers + 1, 12));
  CHECK_EQ(offset, 4);
  CHECK_OK(hipUnbindTexture(planeReference));
  CHECK(read() == std::vector<float>{0, 13});
  CHECK_EQ(hipTexRefGetArray(&array, &planeReference), hipErrorInvalidValue);
  textureReference unregistered = {};
  CHECK_EQ(hipBindTextureToArray(&unregistered, p.array, &oneFloat), hipErrorInvalidSymbol);
}

// The driver-style calls. What they set shows in what a kernel reads, and in their getters.
static void driverReferences() {
  textureReference *plane = &planeReference, *line = &lineReference;
  float* out = toDevice<float>({0, 0});
  auto read = [&] {
    readReferences<<<1, 1>>>(out);
    return toHost(out, 2);
  };
  Stored p(oneFloat, 5, 3, 0);
  int* numbers = toDevice<int>({20, 21, 22, 23, 24, 25});
  CHECK_OK(hipTexRefSetFormat(line, HIP_AD_FORMAT_SIGNED_INT32, 1));
  CHECK_OK(hipTexRefSetFlags(line, HIP_TRSF_READ_AS_INTEGER));
  CHECK_OK(hipTexRefSetAddress(nullptr, line, numbers, 24));
  CHECK_OK(hipTexRefSetFilterMode(plane, hipFilterModePoint));
  CHECK_EQ(hipTexRefSetArray(plane, p.array, 0), hipErrorInvalidValue);
  CHECK_OK(hipTexRefSetArray(plane, p.array, HIP_TRSA_OVERRIDE_FORMAT));
  CHECK(read() == std::vector<float>{float(p.numbers[7]), 23});

  // The kernel's column is just outside this rectangle.
  std::vector<float> rows(128);
  rows[65] = 5;
  float* pitched = toDevice(rows);
  const HIP_ARRAY_DESCRIPTOR shape = {2, 2, HIP_AD_FORMAT_FLOAT, 1};
  for (auto mode : {hipAddressModeClamp, hipAddressModeBorder}) {
    CHECK_OK(hipTexRefSetAddressMode(plane, 0, mode));
    CHECK_OK(hipTexRefSetAddress2D(plane, &shape, pitched, 256));
    CHECK_EQ(read()[0], mode == hipAddressModeClamp ? 5 : 0);
  }
  void* address;
  CHECK_OK(hipTexRefGetAddress(&address, plane));
  CHECK(address == pitched);

  textureReference r = {};
  hipTextureAddressMode mode;
  hipTextureFilterMode filter;
  hipArray_Format format;
  unsigned flags;
  int count;
  float low, high;
  CHECK(!hipTexRefSetAddressMode(&r, 1, hipAddressModeMirror) && !hipTexRefGetAddressMode(&mode, &r, 1) &&
        mode == hipAddressModeMirror);
  CHECK(!hipTexRefSetFilterMode(&r, hipFilterModeLinear) && !hipTexRefGetFilterMode(&filter, &r) && filter == hipFilterModeLinear);
  CHECK(!hipTexRefGetMipmapFilterMode(&filter, &r) && filter == hipFilterModePoint);
  CHECK(!hipTexRefSetMipmapFilterMode(&r, hipFilterModeLinear) && r.mipmapFilterMode == hipFilterModeLinear);
  CHECK(!hipTexRefSetFormat(&r, HIP_AD_FORMAT_HALF, 4) && !hipTexRefGetFormat(&format, &count, &r) &&
        format == HIP_AD_FORMAT_HALF && count == 4);
  CHECK(!hipTexRefSetMaxAnisotropy(&r, 3) && !hipTexRefGetMaxAnisotropy(&count, &r) && count == 3);
  CHECK(!hipTexRefSetMipmapLevelBias(&r, 1.5f) && !hipTexRefGetMipmapLevelBias(&low, &r) && low == 1.5f);
  CHECK(!hipTexRefSetMipmapLevelClamp(&r, 1, 2) && !hipTexRefGetMipmapLevelClamp(&low, &high, &r) && low == 1 && high == 2);
  for (unsigned set : {HIP_TRSF_READ_AS_INTEGER, HIP_TRSF_NORMALIZED_COORDINATES | HIP_TRSF_SRGB}) {
    CHECK(!hipTexRefSetFlags(&r, set) && !hipTexRefGetFlags(&flags, &r) && flags == set);
  }
  for (hipError_t refused :
       {hipTexRefSetAddressMode(&r, 3, mode), hipTexRefGetFlags(nullptr, &r), hipTexRefSetFilterMode(nullptr, filter),
        hipTexRefGetAddress(&address, &r), hipTexRefSetAddress2D(plane, nullptr, pitched, 256)}) {
    CHECK_EQ(refused, hipErrorInvalidValue);
  }
}

static void objects() {
  char* memory = toDevice(std::vector<char>(1024));
  hipTextureObject_t object;
  hipTextureDesc t = {.addressMode = {hipAddressModeMirror}, .borderColor = {1, 2, 3, 4}, .normalizedCoords = 1}, gotTexture;
  auto create = [&](hipResourceDesc r) { return hipCreateTextureObject(&object, &r, &t, nullptr); };
  for (hipResourceDesc bad :
       std::vector<hipResourceDesc>{{hipResourceTypeArray, {.array = {hipArray_t(memory)}}},
                                    {hipResourceTypeLinear, {.linear = {&t, oneFloat, 4}}},
                                    {hipResourceTypeLinear, {.linear = {memory + 4, oneFloat, 4}}},
                                    {hipResourceTypeLinear, {.linear = {memory, oneFloat, 1028}}},
                                    {hipResourceTypeLinear, {.linear = {memory, {32, 32, 32, 0, Float}, 12}}},
                                    {hipResourceTypePitch2D, {.pitch2D = {memory, oneFloat, 4, 5, 256}}},
                                    {hipResourceTypePitch2D, {.pitch2D = {memory, oneFloat, 65, 2, 256}}},
                                    {hipResourceTypePitch2D, {.pitch2D = {memory, oneFloat, 4, 3, size_t(1) << 63}}}}) {
    CHECK_EQ(create(bad), hipErrorInvalidValue);
  }
  size_t widest;
  hipDeviceProp_t properties;
  CHECK_OK(hipGetDeviceProperties(&properties, 0));
  CHECK_OK(hipDeviceGetTexture1DLinearMaxWidth(&widest, &oneFloat, 0));
  CHECK(widest > 0 && widest == size_t(properties.maxTexture1DLinear));
  hipResourceDesc good = {hipResourceTypeLinear, {.linear = {memory, twoFloats, 1024}}}, got;
  CHECK_OK(create(good));
  CHECK_OK(hipGetTextureObjectResourceDesc(&got, object));
  CHECK(got.resType == hipResourceTypeLinear && got.res.linear.devPtr == memory && got.res.linear.desc.y == 32);
  CHECK_OK(hipGetTextureObjectTextureDesc(&gotTexture, object));
  CHECK(memcmp(&gotTexture, &t, sizeof t) == 0);
  CHECK_EQ(hipFree(object), hipErrorInvalidValue);

  HIP_RESOURCE_DESC driverResource;
  HIP_TEXTURE_DESC driverTexture;
  hipTextureObject_t twin;
  CHECK_OK(hipTexObjectGetResourceDesc(&driverResource, object));
  CHECK(driverResource.res.linear.format == HIP_AD_FORMAT_FLOAT && driverResource.res.linear.numChannels == 2);
  CHECK_OK(hipTexObjectGetTextureDesc(&driverTexture, object));
  CHECK_EQ(driverTexture.flags, HIP_TRSF_READ_AS_INTEGER | HIP_TRSF_NORMALIZED_COORDINATES);
  CHECK_OK(hipTexObjectCreate(&twin, &driverResource, &driverTexture, nullptr));
  CHECK_OK(hipGetTextureObjectTextureDesc(&gotTexture, twin));
  CHECK(memcmp(&gotTexture, &t, sizeof t) == 0);
  CHECK_OK(hipTexObjectDestroy(twin));
  CHECK_OK(hipDestroyTextureObject(nullptr));
  for (auto dead : {twin, hipTextureObject_t(8), hipTextureObject_t(memory)}) {
    CHECK_EQ(hipDestroyTextureObject(dead), hipErrorInvalidValue);
    CHECK_EQ(hipGetTextureObjectResourceDesc(&got, dead), hipErrorInvalidValue);
  }

  hipMipmappedArray_t mipmap;
  CHECK_OK(hipMallocMipmappedArray(&mipmap, &oneFloat, make_hipExtent(4, 4, 4), 3, 0));
  CHECK_OK(hipDeviceReset());
  CHECK_EQ(hipDestroyTextureObject(object), hipErrorInvalidValue);
  CHECK_EQ(hipFreeMipmappedArray(mipmap), hipErrorContextIsDestroyed);
  // These are left for the exit to free. The reference lost its object to the reset.
  CHECK_OK(hipMallocMipmappedArray(&mipmap, &oneFloat, make_hipExtent(4, 4, 4), 3, 0));
  CHECK_OK(hipBindTexture(nullptr, lineReference, toDevice<int>({1})));
}

int main() {
  for (auto check : {formats, addressing, cubes, plainMemory, mipmaps, surfaces, references, driverReferences, objects}) check();
  return passed();
}

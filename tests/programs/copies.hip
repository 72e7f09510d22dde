// Copies, fills, pitched memory and arrays. The memory lies on all the devices that there are.
#include <atomic>
#include <random>
#include <thread>

#include "check.h"
#include "device_memory.h"

#pragma clang diagnostic ignored "-Wdeprecated-declarations"  // hipMemcpyToArray

struct PeerParms {
  hipArray_t srcArray;
  hipPos srcPos;
  hipPitchedPtr srcPtr;
  int srcDevice;
  hipArray_t dstArray;
  hipPos dstPos;
  hipPitchedPtr dstPtr;
  int dstDevice;
  hipExtent extent;
};

struct CopyAttributes {
  int order, hints[4];
  unsigned flags;
};

// ROCm 5.2 lacks these, so they are found at run time.
extern "C" {
#define LATER(name, ...) hipError_t name(__VA_ARGS__) __attribute__((weak))
LATER(hipArrayGetInfo, hipChannelFormatDesc*, hipExtent*, unsigned*, hipArray_t);
LATER(hipArray3DGetDescriptor, HIP_ARRAY3D_DESCRIPTOR*, hipArray_t);
LATER(hipMemcpyAtoA, hipArray_t, size_t, hipArray_t, size_t, size_t);
LATER(hipMemcpy2DArrayToArray, hipArray_t, size_t, size_t, hipArray_t, size_t, size_t, size_t, size_t, hipMemcpyKind);
LATER(hipMemsetD2D16Async, void*, size_t, unsigned short, size_t, size_t, hipStream_t);
LATER(hipMemsetD2D32Async, void*, size_t, unsigned, size_t, size_t, hipStream_t);
LATER(hipMemcpy3DPeer, PeerParms*);
LATER(hipMemcpyBatchAsync, void**, void**, size_t*, size_t, CopyAttributes*, size_t*, size_t, size_t*, hipStream_t);
}

using Bytes = std::vector<unsigned char>;
static std::mt19937 seeded(5);
static size_t below(size_t limit) { return seeded() % limit; }

static Bytes noise(size_t size) {
  Bytes bytes(size);
  for (auto& byte : bytes) byte = seeded();
  return bytes;
}

static int lastDevice() {
  int count;
  CHECK_OK(hipGetDeviceCount(&count));
  return count - 1;
}

static const hipChannelFormatDesc words = {16, 16, 0, 0, hipChannelFormatKindUnsigned};

enum Kind { Pageable, Pinned, Registered, Linear, Array, Kinds };

// Memory of any kind, and a model of what it holds. Widths are in 4-byte words.
struct Volume {
  Kind kind;
  hipExtent extent;
  hipArray_t array = nullptr;
  hipPitchedPtr memory = {};
  Bytes model;

  Volume(Kind kind, int device, hipExtent extent)
      : kind(kind), extent(extent), model(noise(4 * extent.width * extent.height * extent.depth)) {
    CHECK_OK(hipSetDevice(device));
    size_t width = 4 * extent.width, pitch = width + 4 * below(2), size = pitch * extent.height * extent.depth;
    if (kind < Linear) memory = {kind == Pinned ? nullptr : malloc(size), pitch, width, extent.height};
    if (kind == Pinned) CHECK_OK(hipHostMalloc(&memory.ptr, size));
    if (kind == Registered) CHECK_OK(hipHostRegister(memory.ptr, size, 0));
    if (kind == Linear) CHECK_OK(hipMalloc3D(&memory, {width, extent.height, extent.depth}));
    if (kind == Array) CHECK_OK(hipMalloc3DArray(&array, &words, extent, 0));
    hipMemcpy3DParms load = {nullptr, {}, packed(model), array, {}, memory, whole(), hipMemcpyDefault};
    CHECK_OK(hipMemcpy3D(&load));
  }

  hipPitchedPtr packed(Bytes& bytes) const { return {bytes.data(), 4 * extent.width, 4 * extent.width, extent.height}; }
  hipExtent whole() const { return {extent.width * (array ? 1 : 4), extent.height, extent.depth}; }
  hipPos given(hipPos at) const { return {at.x * (array ? 1 : 4), at.y, at.z}; }
  hipMemoryType type() const { return array ? hipMemoryTypeArray : kind == Linear ? hipMemoryTypeDevice : hipMemoryTypeHost; }
  char* address(hipPos at) const { return (char*)memory.ptr + (at.z * memory.ysize + at.y) * memory.pitch + 4 * at.x; }
  unsigned char* row(hipPos at, size_t y, size_t z) {
    return &model[4 * (((at.z + z) * extent.height + at.y + y) * extent.width + at.x)];
  }

  hipPos placeFor(hipExtent box) const {
    return {below(extent.width - box.width + 1), below(extent.height - box.height + 1), below(extent.depth - box.depth + 1)};
  }

  void verifyAndFree() {
    Bytes held(model.size());
    hipMemcpy3DParms read = {array, {}, memory, nullptr, {}, packed(held), whole(), hipMemcpyDefault};
    CHECK_OK(hipMemcpy3D(&read));
    CHECK(held == model);
    if (kind == Registered) CHECK_OK(hipHostUnregister(memory.ptr));
    if (kind == Pageable || kind == Registered) free(memory.ptr);
    if (kind == Pinned) CHECK_OK(hipHostFree(memory.ptr));
    if (kind == Linear) CHECK_OK(hipFree(memory.ptr));
    if (kind == Array) CHECK_OK(hipFreeArray(array));
  }
};

static hipError_t copyBox(Volume& to, hipPos d, Volume& from, hipPos s, hipExtent box, bool driverStyle, hipStream_t stream) {
  if (!driverStyle) {
    hipExtent extent = {box.width * (to.array || from.array ? 1 : 4), box.height, box.depth};
    hipMemcpy3DParms p = {from.array, from.given(s), from.memory, to.array, to.given(d), to.memory, extent, hipMemcpyDefault};
    return hipMemcpy3DAsync(&p, stream);
  }
  HIP_MEMCPY3D p = {};
  p.srcXInBytes = 4 * s.x, p.srcY = s.y, p.srcZ = s.z, p.srcMemoryType = from.type(), p.srcArray = from.array;
  p.srcHost = p.srcDevice = from.memory.ptr, p.srcPitch = from.memory.pitch, p.srcHeight = from.memory.ysize;
  p.dstXInBytes = 4 * d.x, p.dstY = d.y, p.dstZ = d.z, p.dstMemoryType = to.type(), p.dstArray = to.array;
  p.dstHost = p.dstDevice = to.memory.ptr, p.dstPitch = to.memory.pitch, p.dstHeight = to.memory.ysize;
  p.WidthInBytes = 4 * box.width, p.Height = box.height, p.Depth = box.depth;
  return hipDrvMemcpy3DAsync(&p, stream);
}

static void copyAndModel(Volume& to, Volume& from, hipExtent box, hipStream_t stream) {
  hipPos d = to.placeFor(box), s = from.placeFor(box);
  CHECK_OK(copyBox(to, d, from, s, box, below(2), stream));
  for (size_t z = 0; z < box.depth; z++) {
    for (size_t y = 0; y < box.height; y++) memcpy(to.row(d, y, z), from.row(s, y, z), 4 * box.width);
  }
  if (to.kind == Pageable || (to.kind < Linear && lastDevice() > 0)) return;  // a library knows only its own host memory
  // Its first slices would fit, and must stay as they are.
  d.z = to.extent.depth - box.depth + 1;
  CHECK_EQ(copyBox(to, d, from, s, box, below(2), stream), hipErrorInvalidValue);
}

static void fillAndModel(Volume& to, hipExtent box, hipStream_t stream) {
  unsigned value = seeded(), unit = 1 << below(3);
  if (unit > 1) box.depth = 1;
  hipPos at = to.placeFor(box);
  size_t pitch = to.memory.pitch;
  hipPitchedPtr corner = {to.address(at), pitch, to.memory.xsize, to.memory.ysize};
  CHECK_OK(unit == 1   ? hipMemset3DAsync(corner, value, {4 * box.width, box.height, box.depth}, stream)
           : unit == 2 ? hipMemsetD2D16Async(corner.ptr, pitch, value, 2 * box.width, box.height, stream)
                       : hipMemsetD2D32Async(corner.ptr, pitch, value, box.width, box.height, stream));
  for (size_t z = 0; z < box.depth; z++) {
    for (size_t y = 0; y < box.height; y++) {
      for (size_t x = 0; x < 4 * box.width; x += unit) memcpy(to.row(at, y, z) + x, &value, unit);
    }
  }
  CHECK_EQ(hipMemset3DAsync(corner, 1, {4, 1, to.extent.depth - at.z + 1}, stream), hipErrorInvalidValue);
  CHECK_EQ(hipMemsetD2D32Async(corner.ptr, pitch, 1, pitch / 4 + 1, 1, stream), hipErrorInvalidValue);
}

// Every pair of kinds and devices, on a stream and on the null stream, against the models.
static void randomBoxes() {
  const hipExtent extent = {7, 4, 3};
  std::vector<Volume> all;
  for (int device = 0; device <= lastDevice(); device++) {
    for (int kind = 0; kind < Kinds; kind++) all.emplace_back(Kind(kind), device, extent);
    all.emplace_back(Linear, device, extent);
    all.emplace_back(Array, device, extent);
  }
  auto someBox = [&] { return below(4) ? hipExtent{1 + below(7), 1 + below(4), 1 + below(3)} : extent; };
  hipStream_t created;
  CHECK_OK(hipStreamCreate(&created));
  for (hipStream_t stream : {created, hipStream_t{}}) {
    CHECK_OK(hipSetDevice(0));
    for (Volume& to : all) {
      for (Volume& from : all) {
        if (&to != &from) copyAndModel(to, from, someBox(), stream);
        if (from.kind != Pageable && from.kind != Array && !below(3)) fillAndModel(from, someBox(), stream);
      }
    }
    CHECK_OK(hipStreamSynchronize(stream));
  }
  CHECK_OK(hipStreamDestroy(created));
  for (Volume& volume : all) volume.verifyAndFree();
}

// Between two drivers, these need several parts: of slices, and of rows.
static void largeBoxes() {
  for (hipExtent extent : {hipExtent{16000, 12, 7}, hipExtent{16000, 70, 1}}) {
    Volume from(Linear, 0, extent), to(Array, lastDevice(), extent);
    copyAndModel(to, from, {extent.width - 1, extent.height - 1, extent.depth}, hipStreamPerThread);
    CHECK_OK(hipStreamSynchronize(hipStreamPerThread));
    from.verifyAndFree();
    to.verifyAndFree();
  }
}

static void arrayShapes() {
  hipArray_t array;
  CHECK_OK(hipMalloc3DArray(&array, &words, {5, 5, 12}, hipArrayCubemap | hipArrayLayered));
  CHECK(array->width == 5 && array->height == 5 && array->depth == 12 && array->desc.y == 16 && array->NumChannels == 2);
  HIP_ARRAY3D_DESCRIPTOR shape;
  CHECK_OK(hipArray3DGetDescriptor(&shape, array));
  CHECK(shape.Format == HIP_AD_FORMAT_UNSIGNED_INT16 && shape.Depth == 12 && shape.Flags == (hipArrayCubemap | hipArrayLayered));
  hipMemoryType type;
  CHECK_OK(hipPointerGetAttribute(&type, HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, array));
  CHECK_EQ(type, hipMemoryTypeArray);
  CHECK_OK(hipArrayDestroy(array));
  CHECK_EQ(hipPointerGetAttribute(&type, HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, array), hipErrorInvalidValue);
  hipChannelFormatDesc desc;
  for (hipArray_t dead : {array, (hipArray_t)64}) {
    CHECK_EQ(hipGetChannelDesc(&desc, dead), hipErrorInvalidHandle);
    CHECK_EQ(hipMemcpyAtoH(&desc, dead, 0, 4), hipErrorInvalidValue);
    CHECK_EQ(hipFreeArray(dead), hipErrorContextIsDestroyed);
  }

  hipDeviceProp_t limits;
  CHECK_OK(hipGetDeviceProperties(&limits, 0));
  size_t longest = limits.maxTexture1D;
  const struct {
    hipExtent extent;
    unsigned flags;
  } bad[] = {{{0, 1, 1}, 0},
             {{4, 0, 2}, 0},
             {{4, 4, 0}, hipArrayLayered},
             {{4, 5, 6}, hipArrayCubemap},
             {{4, 4, 12}, hipArrayCubemap},
             {{4, 0, 0}, hipArrayTextureGather},
             {{4, 4, 0}, 1 << 10},
             {{longest + 1, 0, 0}, 0}};
  for (auto& b : bad) CHECK_EQ(hipMalloc3DArray(&array, &words, b.extent, b.flags), hipErrorInvalidValue);
  for (hipChannelFormatDesc format : {hipChannelFormatDesc{8, 8, 8, 0, hipChannelFormatKindSigned},
                                      {8, 16, 0, 0, hipChannelFormatKindSigned},
                                      {8, 0, 8, 0, hipChannelFormatKindSigned},
                                      {8, 0, 0, 0, hipChannelFormatKindFloat}}) {
    CHECK_EQ(hipMallocArray(&array, &format, 4, 4), hipErrorInvalidValue);
  }
  CHECK_OK(hipMallocArray(&array, &words, longest));
  hipExtent extent;
  CHECK_OK(hipArrayGetInfo(&desc, &extent, nullptr, array));
  CHECK(!memcmp(&desc, &words, sizeof desc) && extent.width == longest && extent.height == 0);
  CHECK_OK(hipDeviceReset());
  CHECK_EQ(hipArrayGetInfo(&desc, &extent, nullptr, array), hipErrorInvalidHandle);
}

static void otherForms() {
  hipArray_t near, far;  // left for the end of the process to free
  CHECK_OK(hipSetDevice(lastDevice()));
  CHECK_OK(hipMallocArray(&far, &words, 4, 4));
  unsigned char* linear = toDevice(Bytes(64));
  CHECK_OK(hipSetDevice(0));
  CHECK_OK(hipMallocArray(&near, &words, 4, 4));
  Bytes model = noise(64), part = noise(64), got(64);
  CHECK_OK(hipMemcpy2DToArray(near, 0, 0, model.data(), 16, 16, 4, hipMemcpyHostToDevice));
  CHECK_OK(hipMemcpyToArray(near, 8, 0, part.data(), 44, hipMemcpyHostToDevice));
  memcpy(&model[8], part.data(), 44);
  CHECK_EQ(hipMemcpyToArray(near, 8, 0, got.data(), 60, hipMemcpyHostToDevice), hipErrorInvalidValue);
  CHECK_OK(hipMemcpy2DArrayToArray(far, 0, 0, near, 0, 0, 16, 4, hipMemcpyDefault));
  CHECK_OK(hipMemcpyHtoA(near, 4, &part[50], 8));
  CHECK_OK(hipMemcpyAtoA(far, 0, near, 4, 8));
  memcpy(&model[0], &part[50], 8);
  CHECK_OK(hipMemcpy2DFromArray(got.data(), 16, far, 0, 0, 16, 4, hipMemcpyDeviceToHost));
  CHECK(got == model);
  CHECK_EQ(hipMemcpy2DFromArray(got.data(), 8, far, 0, 0, 16, 4, hipMemcpyDeviceToHost), hipErrorInvalidPitchValue);
  CHECK_EQ(hipMemcpy2DToArray(nullptr, 0, 0, got.data(), 16, 16, 4, hipMemcpyHostToDevice), hipErrorInvalidHandle);
  CHECK_EQ(hipMemcpy2DToArray(far, 0, 0, got.data(), 16, 16, 4, hipMemcpyKind(9)), hipErrorInvalidMemcpyDirection);

  PeerParms peer = {far, {}, {}, lastDevice(), nullptr, {}, {linear, 16, 16, 4}, lastDevice(), {4, 4, 1}};
  CHECK_OK(hipMemcpy3DPeer(&peer));
  peer.dstDevice++;
  CHECK_EQ(hipMemcpy3DPeer(&peer), hipErrorInvalidDevice);
  // The rows of these two rectangles alternate.
  CHECK_OK(hipMemcpy2D(linear + 8, 16, linear, 16, 8, 4, hipMemcpyDeviceToDevice));
  for (int y = 0; y < 4; y++) memcpy(&model[16 * y + 8], &model[16 * y], 8);
  CHECK_EQ(hipMemcpy2D(linear + 4, 16, linear, 16, 8, 4, hipMemcpyDeviceToDevice), hipErrorInvalidValue);

  void *dsts[] = {linear, linear + 60}, *srcs[] = {&part[0], &part[9]};
  size_t sizes[] = {3, 5}, first = 0, failed;
  CopyAttributes inOrder = {1, {}, 0};
  CHECK_EQ(hipMemcpyBatchAsync(dsts, srcs, sizes, 2, &inOrder, &first, 1, &failed, nullptr), hipErrorInvalidValue);
  CHECK(failed == 1 && toHost(linear, 64) == model);
  sizes[1] = 4;
  CHECK_OK(hipMemcpyBatchAsync(dsts, srcs, sizes, 2, &inOrder, &first, 1, &failed, nullptr));
  memcpy(&model[0], &part[0], 3), memcpy(&model[60], &part[9], 4);
  CHECK(failed == SIZE_MAX && toHost(linear, 64) == model);
}

// Holds the current device's null stream. A call that waits for it by mistake never returns.
static std::atomic<bool> held;
static void hold() {
  held = true;
  CHECK_OK(hipStreamAddCallback(
      nullptr,
      [](hipStream_t, hipError_t, void*) {
        while (held) std::this_thread::yield();
      },
      nullptr, 0));
}

static void waiting() {
  CHECK_OK(hipSetDevice(0));
  Bytes data = noise(64), registered(64);
  unsigned char *a = toDevice(data), *b = toDevice(Bytes(64));
  CHECK_OK(hipHostRegister(registered.data(), 64, 0));
  hold();
  CHECK_OK(hipMemcpy(b, a, 16, hipMemcpyDeviceToDevice));
  CHECK_OK(hipMemcpyPeer(b + 16, 0, a + 16, 0, 16));
  CHECK_OK(hipMemcpy2D(b + 32, 16, a + 32, 16, 16, 2, hipMemcpyDeviceToDevice));
  CHECK_OK(hipMemset3D({a, 16, 16, 2}, 7, {16, 2, 2}));
  CHECK_OK(hipMemsetD16Async(registered.data(), 0x0201, 31, nullptr));
  CHECK(registered == Bytes(64));
  held = false;
  CHECK(toHost(b, 64) == data && toHost(a, 64) == Bytes(64, 7));
  for (int i = 0; i < 64; i++) CHECK_EQ(registered[i], i < 62 ? 1 + i % 2 : 0);
  CHECK_OK(hipHostUnregister(registered.data()));

  // A copy follows the work of the device that has the memory, whichever is current.
  hold();
  CHECK_OK(hipMemsetAsync(a, 9, 64, nullptr));
  CHECK_OK(hipSetDevice(lastDevice()));
  std::thread release([] { std::this_thread::sleep_for(std::chrono::milliseconds(20)), held = false; });
  CHECK(toHost(a, 64) == Bytes(64, 9));
  release.join();
}

__global__ void spin(volatile int* flag) {
  while (!*flag) __threadfence_system();
}

// A rectangle of pageable memory waits for no held stream, is read before the call returns, and yet follows a host function.
static void pageableRectangles() {
  CHECK_OK(hipSetDevice(0));
  Bytes data = noise(64), source = data;
  unsigned char* onDevice = toDevice(Bytes(64));
  auto upload = [&] { CHECK_OK(hipMemcpy2DAsync(onDevice, 8, source.data(), 16, 8, 4, hipMemcpyHostToDevice, nullptr)); };
  auto verify = [&] {
    Bytes got = toHost(onDevice, 32);
    for (int y = 0; y < 4; y++) CHECK(!memcmp(&got[8 * y], &data[16 * y], 8));
  };
  int *flag, coherent;
  CHECK_OK(hipDeviceGetAttribute(&coherent, hipDeviceAttributeHostNativeAtomicSupported, 0));
  if (coherent) {
    CHECK_OK(hipHostMalloc(&flag, sizeof *flag));
    spin<<<1, 1>>>(flag);
    upload();
    source.assign(64, 0);
    __atomic_store_n(flag, 1, __ATOMIC_RELEASE);
    verify();
  }
  static Bytes next = data = noise(64);
  CHECK_OK(hipStreamAddCallback(
      nullptr,
      [](hipStream_t, hipError_t, void* to) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        memcpy(to, next.data(), 64);
      },
      source.data(), 0));
  upload();
  verify();
}

__global__ void copyLate(unsigned char* to, const unsigned char* from, volatile int* flag) {
  while (!*flag) __threadfence_system();
  to[threadIdx.x] = from[threadIdx.x];
}

// Each form of copy, to the last device, follows the work of the first that writes its pageable source.
static void pageableSourcesWrittenLate() {
  int reaches, *flag;
  CHECK_OK(hipSetDevice(lastDevice()));
  hipArray_t array;
  hipChannelFormatDesc bytes = hipCreateChannelDesc<unsigned char>();
  CHECK_OK(hipMallocArray(&array, &bytes, 8, 8));
  unsigned char* linear = toDevice(Bytes(64));
  hipStream_t writer, reader;
  hipEvent_t written;
  CHECK_OK(hipStreamCreate(&reader));
  CHECK_OK(hipSetDevice(0));
  CHECK_OK(hipDeviceGetAttribute(&reaches, hipDeviceAttributePageableMemoryAccess, 0));
  CHECK_OK(hipStreamCreate(&writer));
  CHECK_OK(hipEventCreate(&written));
  CHECK_OK(hipHostMalloc(&flag, sizeof *flag));
  enum { byKernel, byGraph };
  enum { flat, deep, toArray, forms };
  for (int writes = reaches ? byKernel : byGraph; writes <= byGraph; writes++) {
    for (int form = flat; form < 2 * forms; form++) {
      Bytes data = noise(64), source(64), got(64);
      unsigned char* from = toDevice(data);
      hipStream_t stream = form < forms ? writer : reader;
      *flag = 0;
      if (writes == byKernel) {
        copyLate<<<1, 64, 0, writer>>>(source.data(), from, flag);
      } else {
        hipGraph_t graph;
        hipGraphExec_t exec;
        CHECK_OK(hipStreamBeginCapture(writer, hipStreamCaptureModeGlobal));
        if (reaches) spin<<<1, 1, 0, writer>>>(flag);
        CHECK_OK(hipMemcpyAsync(source.data(), from, 64, hipMemcpyDeviceToHost, writer));
        CHECK_OK(hipStreamEndCapture(writer, &graph));
        CHECK_OK(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0));
        CHECK_OK(hipGraphLaunch(exec, writer));
        CHECK_OK(hipGraphExecDestroy(exec));
        CHECK_OK(hipGraphDestroy(graph));
      }
      CHECK_OK(hipEventRecord(written, writer));
      CHECK_OK(hipStreamWaitEvent(stream, written, 0));
      std::thread release([=] {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        __atomic_store_n(flag, 1, __ATOMIC_RELEASE);
      });
      hipMemcpy3DParms box = {};
      box.srcPtr = {source.data(), 8, 8, 4}, box.dstPtr = {linear, 8, 8, 4}, box.extent = {8, 4, 2},
      box.kind = hipMemcpyHostToDevice;
      CHECK_OK(form % forms == flat   ? hipMemcpy2DAsync(linear, 8, source.data(), 8, 8, 8, box.kind, stream)
               : form % forms == deep ? hipMemcpy3DAsync(&box, stream)
                                      : hipMemcpy2DToArrayAsync(array, 0, 0, source.data(), 8, 8, 8, box.kind, stream));
      source.assign(64, 0);
      release.join();
      CHECK_OK(hipStreamSynchronize(stream));
      CHECK_OK(form % forms == toArray ? hipMemcpy2DFromArray(got.data(), 8, array, 0, 0, 8, 8, hipMemcpyDeviceToHost)
                                       : hipMemcpy(got.data(), linear, 64, hipMemcpyDeviceToHost));
      CHECK(got == data);
    }
  }
}

int main() {
  arrayShapes();
  randomBoxes();
  largeBoxes();
  otherForms();
  waiting();
  pageableRectangles();
  pageableSourcesWrittenLate();
  return passed();
}

// Behaves as a program built for the ROCm release in its argument. No package here has the newer
// headers, so what they change is declared by offset.
#include <dlfcn.h>

#include "check.h"
#include "device_memory.h"

extern "C" hipError_t hipGetDevicePropertiesR0600(void* properties, int device);
extern "C" hipError_t hipExtGetLastError();
extern "C" hipError_t hipGraphGetId(void* graph, unsigned* id);

__global__ void square(int* values) { values[threadIdx.x] *= values[threadIdx.x]; }

template <class T>
static T at(const char* bytes, size_t offset) {
  T value;
  memcpy(&value, bytes + offset, sizeof value);
  return value;
}

static void checkProperties() {
  char current[1472 + 1], old[792 + 1];
  current[1472] = old[792] = 'x';
  CHECK_OK(hipGetDevicePropertiesR0600(current, 0));
  CHECK_OK(hipGetDeviceProperties((hipDeviceProp_t*)old, 0));
  CHECK(current[1472] == 'x' && old[792] == 'x');
  size_t total;
  CHECK_OK(hipDeviceTotalMem(&total, 0));
  CHECK(at<size_t>(current, 288) == total && at<size_t>(old, 256) == total);
  CHECK(at<int>(current, 308) == 32 && at<int>(old, 276) == 32);
  CHECK(!strcmp(current + 1160, "gfx10-1-generic") && !strcmp(old + 396, "gfx10-1-generic"));
}

static void checkHalves() {
  auto narrow = (uint16_t (*)(float))dlsym(RTLD_DEFAULT, "__gnu_f2h_ieee");
  auto widen = (float (*)(uint16_t))dlsym(RTLD_DEFAULT, "__gnu_h2f_ieee");
  CHECK(widen(0x3c00) == 1 && widen(0xfbff) == -65504 && widen(1) == 0x1p-24f && widen(0x7e00) != widen(0x7e00));
  for (uint16_t half = 0; half < 0x7bff; half++) {
    CHECK_EQ(narrow(-widen(half)), half | 0x8000);
    CHECK_EQ(narrow((widen(half) + widen(half + 1)) / 2), half + half % 2);
  }
  CHECK_EQ(narrow(65520), 0x7c00);
}

// Each attribute is as wide as in AMD's library, whose widths are the same in every release.
static void checkWidthsOfPointerAttributes(int* twoInts) {
  const struct {
    hipPointer_attribute attribute;
    size_t width;
  } all[] = {{HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, 4},    {HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, 8},
             {HIP_POINTER_ATTRIBUTE_HOST_POINTER, 8},   {HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, 1},
             {HIP_POINTER_ATTRIBUTE_BUFFER_ID, 4},      {HIP_POINTER_ATTRIBUTE_IS_MANAGED, 1},
             {HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, 4}, {HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR, 8},
             {HIP_POINTER_ATTRIBUTE_RANGE_SIZE, 4},     {HIP_POINTER_ATTRIBUTE_MAPPED, 1},
             {HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS, 4},   {HIP_POINTER_ATTRIBUTE_CONTEXT, 8},
             {HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, 8}};
  int onStack;
  for (auto [attribute, width] : all) {
    for (int* pointer : {twoInts, &onStack}) {
      for (bool many : {false, true}) {
        alignas(size_t) char bytes[16];
        void* data = memset(bytes, 'x', sizeof bytes);
        if (many) {
          CHECK_OK(hipDrvPointerGetAttributes(1, &attribute, &data, pointer));
        } else {
          bool has = pointer == twoInts && attribute != HIP_POINTER_ATTRIBUTE_HOST_POINTER;
          CHECK_EQ(hipPointerGetAttribute(data, attribute, pointer), has ? hipSuccess : hipErrorInvalidValue);
        }
        CHECK(bytes[width - 1] != 'x' && !memcmp(bytes + width, "xxxxxxxx", 8));
        if (attribute == HIP_POINTER_ATTRIBUTE_RANGE_SIZE) CHECK_EQ(at<uint32_t>(bytes, 0), pointer == twoInts ? 8 : 0);
      }
    }
  }
}

int main(int, char** argv) {
  const int abi = atoi(argv[1]);
  int version, *values = toDevice<int>({2, 3});
  CHECK_OK(hipRuntimeGetVersion(&version));
  CHECK_EQ(version / 10000000, abi);
  square<<<1, 2>>>(values);
  CHECK(toHost(values, 2) == std::vector<int>{4, 9});
  checkProperties();
  checkHalves();
  checkWidthsOfPointerAttributes(values);

  int attributes[8], *managed;
  auto query = [&](void* pointer) { return hipPointerGetAttributes((hipPointerAttribute_t*)attributes, pointer); };
  CHECK_OK(hipMallocManaged(&managed, 4));
  CHECK(query(values) == hipSuccess && attributes[0] == (abi == 5 ? 1 : 2));
  CHECK(query(managed) == hipSuccess && attributes[0] == (abi == 5 ? 0 : 3));
  CHECK_EQ(query(&version), abi == 5 ? hipErrorInvalidValue : hipSuccess);
  CHECK(abi == 5 || (attributes[0] == 0 && attributes[1] == -2));
  CHECK_EQ(query(nullptr), abi == 7 ? hipSuccess : hipErrorInvalidValue);

  square<<<0, 1>>>(values);
  CHECK_EQ(hipGetLastError(), abi == 6 ? hipErrorInvalidConfiguration : hipErrorInvalidValue);
  square<<<1, 2048>>>(values);
  CHECK_EQ(hipPeekAtLastError(), abi == 7 ? hipErrorInvalidConfiguration : hipErrorInvalidValue);
  CHECK_OK(hipDeviceSynchronize());
  CHECK_OK(hipExtGetLastError());
  CHECK_EQ(hipGetLastError(), abi == 7 ? hipErrorInvalidConfiguration : hipSuccess);
  CHECK_OK(hipGetLastError());

  hipStream_t stream;
  hipGraph_t graph;
  CHECK_OK(hipStreamCreate(&stream));
  for (bool copies : {true, false}) {
    CHECK_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    CHECK_EQ(copies ? hipMemcpyWithStream(values, &version, sizeof version, hipMemcpyHostToDevice, stream)
                    : hipMallocManaged(&managed, 4),
             abi == 7 ? hipErrorStreamCaptureUnsupported : hipSuccess);
    CHECK_EQ(hipStreamEndCapture(stream, &graph), abi == 7 ? hipErrorStreamCaptureInvalidated : hipSuccess);
  }

  CHECK_EQ(hipGraphGetId(nullptr, nullptr), hipErrorNotSupported);
  CHECK_EQ(hipGetLastError(), hipErrorNotSupported);
  CHECK_EQ(hipGraphGetId(nullptr, nullptr), hipErrorNotSupported);
  return passed();
}

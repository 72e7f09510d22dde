// Does what the host code of chipStar's hipcc does, with chipstar.spvasm as its bundle.
#include <hip/hip_runtime_api.h>

#include "check.h"

void** __hipRegisterFatBinary(const void* wrapper);
void __hipRegisterFunction(void**, const void*, const char*, const char*, int, void*, void*, void*, void*, void*);
void __hipRegisterVar(void**, const void*, const char*, const char*, int, size_t, int, int);
hipError_t hipGetDevicePropertiesR0600(void* properties, int device);
int hipGetBackendNativeHandles(size_t stream, size_t* handles, int* count);

#define LEGACY ((hipStream_t)3)
enum { THREADS = 64, ROW = 10 };

static void** binary;
static int *device, host[THREADS][ROW], table[3];

// A kernel's name also serves as its address.
static hipError_t launch(const char* name, unsigned threads, size_t shared, void** args) {
  __hipRegisterFunction(binary, name, name, name, -1, NULL, NULL, NULL, NULL, NULL);
  hipError_t error = hipLaunchKernel(name, (dim3){1, 1, 1}, (dim3){threads, 1, 1}, args, shared, LEGACY);
  if (!error) error = hipStreamSynchronize(LEGACY);
  return error ? error : hipMemcpy(host, device, sizeof host, hipMemcpyDeviceToHost);
}

// The kernel adds *cursor, which points at table[1], a static 600, and a counter at the heap's end.
static void variables(void) {
  void* args[] = {&device};
  CHECK_OK(launch("variables", 1, 0, args));
  CHECK_EQ(host[0][0], 632);
  CHECK_EQ(host[0][2] & 0xffff, 0x3fff);  // 1.9999 as a half, rounded towards zero
  size_t size;
  CHECK_OK(hipGetSymbolSize(&size, table));
  CHECK_EQ(size, sizeof table);
  CHECK_OK(hipMemcpyToSymbol(table, (int[]){7, 100}, 2 * sizeof(int), 0, hipMemcpyHostToDevice));
  CHECK_OK(launch("variables", 1, 0, args));
  CHECK_EQ(host[0][0], 701);
  CHECK_OK(launch("byArgument", 1, 0, args));
  CHECK_EQ(host[0][0], 7);
}

static void spills(void) {
  static int large[600] = {[599] = 40};
  CHECK_OK(launch("spilled", 1, 0, (void*[]){&(char){2}, large, &device}));
  CHECK_EQ(host[0][0], 42);
}

static void threads(void) {
  CHECK_OK(launch("threads", THREADS, THREADS * sizeof(int), (void*[]){&device}));
  for (int x = 0; x < THREADS; x++) {
    CHECK_EQ(host[x][0], 63 - x);  // through dynamic shared memory
    CHECK_EQ(host[x][1], x % 32);
    CHECK_EQ((unsigned)host[x][2], 0xaaaaaaaa);  // the odd lanes
    CHECK_EQ(host[x][3], 32 + 62);               // the odd threads, and thread 1's first result
    CHECK_EQ(host[x][4], x < 32 ? 0 : x ^ 1);    // shuffles that only one warp makes
    CHECK_EQ(host[x][5], x < 32 ? 0 : 37);
  }
  CHECK(memcmp(&host[0][6], &(float){THREADS * 0.5f}, sizeof(float)) == 0);
}

int main(int argc, char** argv) {
  static char image[1 << 16];
  FILE* file = argc > 1 ? fopen(argv[1], "rb") : NULL;
  CHECK(file && fread(image, 1, sizeof image, file) > 0 && feof(file));
  static const struct {
    unsigned magic, version;
    const void *image, *unused;
  } wrapper = {0x48495046, 1, image, NULL};
  binary = __hipRegisterFatBinary(&wrapper);
  __hipRegisterVar(binary, table, "table", "table", 0, sizeof table, 0, 0);

  int properties[1472 / sizeof(int)];
  CHECK_OK(hipGetDevicePropertiesR0600(properties, 0));
  CHECK_EQ(properties[308 / sizeof(int)], 32);  // warpSize
  CHECK_EQ(hipGetBackendNativeHandles(0, NULL, NULL), hipErrorNotSupported);
  CHECK_OK(hipMalloc((void**)&device, sizeof host));
  CHECK_OK(hipMemset(device, 0, sizeof host));

  threads();
  variables();
  spills();
  void* args[] = {&device};
  CHECK_EQ(launch("narrow", 1, 0, args), hipErrorNotSupported);
  CHECK_EQ(launch("__chip_var_init_all", 1, 0, args), hipErrorInvalidDeviceFunction);
  CHECK_OK(hipMemcpy(device, "text", sizeof "text", hipMemcpyHostToDevice));
  CHECK_OK(launch("prints", THREADS, 0, args));
  CHECK_EQ(launch("aborts", 1, 0, args), hipErrorLaunchFailure);

  CHECK_OK(hipDeviceReset());
  CHECK_OK(hipMalloc((void**)&device, sizeof host));
  variables();  // they have their first values again
  CHECK_EQ(launch("aborts", 1, 0, args), hipErrorLaunchFailure);
  return passed();
}

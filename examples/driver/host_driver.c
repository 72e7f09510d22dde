// A small hipicd driver: one device whose memory is the host's, and which runs no kernels.
//
//   cc -shared -fPIC -I HIPICD/include host_driver.c -o libhost_driver.so
//   HIPICD_ADD_DRIVER_FILES=host_driver.yaml hipicd list
#include <hipicd/driver.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static hipError_t get_device_count(int* count) {
  *count = 1;
  return hipSuccess;
}

static hipError_t get_properties(hipDeviceProp_tR0600* properties, hipDevice_t device) {
  if (!properties || device != 0) return hipErrorInvalidValue;
  *properties = (hipDeviceProp_tR0600){
      .name = "Host memory", .totalGlobalMem = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE), .integrated = 1};
  return hipSuccess;
}

static hipError_t allocate(void** pointer, size_t size) {
  if (!pointer) return hipErrorInvalidValue;
  *pointer = NULL;
  return size == 0 || posix_memalign(pointer, 256, size) == 0 ? hipSuccess : hipErrorOutOfMemory;
}

// A real driver would check that the pointer is one of its own.
static hipError_t release(void* pointer) {
  free(pointer);
  return hipSuccess;
}

static hipError_t copy(void* dst, const void* src, size_t size, hipMemcpyKind kind) {
  (void)kind;
  if (size && (!dst || !src)) return hipErrorInvalidValue;
  memmove(dst, src, size);
  return hipSuccess;
}

static hipError_t fill(void* dst, int value, size_t size) {
  if (size && !dst) return hipErrorInvalidValue;
  memset(dst, value, size);
  return hipSuccess;
}

// Every call above has finished when it returns.
static hipError_t synchronize(void) { return hipSuccess; }

static const struct hipicd_table functions = {
    .size = sizeof functions,
    .hipGetDeviceCount = get_device_count,
    .hipGetDevicePropertiesR0600 = get_properties,
    .hipMalloc = allocate,
    .hipFree = release,
    .hipMemcpy = copy,
    .hipMemset = fill,
    .hipDeviceSynchronize = synchronize,
};

hipError_t hipicdGetDriver(unsigned* version, const struct hipicd_table** table) {
  *version = HIPICD_DRIVER_VERSION;
  *table = &functions;
  return hipSuccess;
}

// An OpenCL 1.2 library with one GPU, which therefore takes no SPIR-V.
#include <stdint.h>
#include <string.h>

static int answer(const char* text, size_t room, void* value, size_t* size) {
  if (size) *size = strlen(text) + 1;
  if (value) memcpy(memset(value, 0, room), text, room < strlen(text) ? room : strlen(text));
  return 0;
}

int clGetPlatformIDs(uint32_t room, void** ids, uint32_t* count) {
  if (room) *ids = ids;
  if (count) *count = 1;
  return 0;
}

int clGetPlatformInfo(void* platform, uint32_t what, size_t room, void* value, size_t* size) {
  (void)platform, (void)what;
  return answer("OpenCL 1.2", room, value, size);
}

int clGetDeviceIDs(void* platform, uint64_t type, uint32_t room, void** ids, uint32_t* count) {
  (void)platform, (void)type;
  return clGetPlatformIDs(room, ids, count);
}

int clGetDeviceInfo(void* device, uint32_t what, size_t room, void* value, size_t* size) {
  enum { NAME = 0x102B };
  (void)device;
  return answer(what == NAME ? "Old GPU" : "", room, value, size);
}

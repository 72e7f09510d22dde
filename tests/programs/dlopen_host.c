// Is linked against no HIP library, and loads the ones that its arguments name.
#include <dlfcn.h>

#include "check.h"

static char** paths;

static void* load(int index) {
  void* library = dlopen(paths[index], RTLD_NOW | RTLD_LOCAL);
  if (!library) puts(dlerror());
  CHECK(library);
  return library;
}

#define CALL(library, name, ...) ((int (*)())dlsym(library, name))(__VA_ARGS__)

// Arguments: libamdhip64.
static void reopen(void) {
  CHECK_OK(dlclose(load(0)));
  void *library = load(0), *memory;
  CHECK_OK(CALL(library, "hipMalloc", &memory, (size_t)16));
  CHECK_OK(dlclose(library));
  library = load(0);
  CHECK_OK(CALL(library, "hipFree", memory));
  CHECK_OK(dlclose(library));
}

// Arguments: plugins, which bring in their own libamdhip64.
static void plugins(void) {
  for (int i = 0; paths[i]; i++) {
    void* plugin = load(i);
    CHECK_EQ(CALL(plugin, "tripleOnDevice", 14), 42);
    CHECK_OK(dlclose(plugin));
  }
}

// Arguments: libamdhip64.so.5 and .so.7. They share one runtime, and each keeps its ABI.
static void twoSonames(void) {
  void *five = load(0), *seven = load(1), *stream, *memory;
  CHECK_OK(CALL(seven, "hipStreamCreate", &stream));
  CHECK_OK(CALL(five, "hipStreamSynchronize", stream));
  CHECK_OK(CALL(five, "hipMalloc", &memory, (size_t)16));
  int attributes[8];
  CHECK_OK(CALL(five, "hipPointerGetAttributes", attributes, memory));
  CHECK_EQ(attributes[0], 1);
  CHECK_OK(CALL(seven, "hipPointerGetAttributes", attributes, memory));
  CHECK_EQ(attributes[0], 2);
  CHECK_EQ(CALL(five, "hipSetDevice", 9), 101);
  CHECK_EQ(CALL(seven, "hipGetLastError", 0), 101);
}

int main(int argc, char** argv) {
  const Case cases[] = {{"reopen", reopen}, {"plugins", plugins}, {"twoSonames", twoSonames}};
  paths = argv + 2;
  return RUN_CASE(cases, argc, argv);
}

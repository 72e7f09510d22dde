// Prints the file that provides HIP, and LD_PRELOAD. With an argument, it opens that soname first.
#define _GNU_SOURCE
#include <dlfcn.h>

#include "check.h"

int main(int argc, char** argv) {
  if (argc > 1) CHECK(dlopen(argv[1], RTLD_NOW | RTLD_GLOBAL));
  Dl_info provider;
  CHECK(dladdr(dlsym(RTLD_DEFAULT, "hipGetDeviceCount"), &provider));
  char* path = realpath(provider.dli_fname, NULL);
  const char* preload = getenv("LD_PRELOAD");
  printf("%s\n%s\n", path, preload ? preload : "");
  free(path);
  return 0;
}

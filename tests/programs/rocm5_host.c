// Has no HIP of its own. It runs each of the plug-ins, built from rocm5.c, that its arguments name.
#include <dlfcn.h>

#include "check.h"

int main(int argc, char** argv) {
  for (int i = 1; i < argc; i++) {
    void* library = dlopen(argv[i], RTLD_NOW);
    CHECK(library);
    (*(void (**)(void))dlsym(library, "plugIn"))();
  }
  return passed();
}

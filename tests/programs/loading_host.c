// Reaches libraryMain in a library, which it is linked against or opens, and passes it the arguments.
#define _GNU_SOURCE
#include <dlfcn.h>

#include "check.h"

#ifdef LINKED
int libraryMain(int argc, char** argv);
#endif

int main(int argc, char** argv) {
#ifndef LINKED
  int flags = atoi(getenv("DLOPEN_FLAGS"));
  void* library = getenv("NEW_NAMESPACE") ? dlmopen(LM_ID_NEWLM, getenv("LIBRARY"), flags) : dlopen(getenv("LIBRARY"), flags);
  if (!library) puts(dlerror());
  CHECK(library);
  int (*libraryMain)(int, char**) = dlsym(library, "libraryMain");
#endif
  return libraryMain(argc, argv);
}

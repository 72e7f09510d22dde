// hipicd-check LIBRARY ORDINAL < CODE: runs kernel.hip on one device as a C++ program would, and prints the
// device's name. It is a program of its own because the library and the command each hold a Go runtime.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "hipicd/table.gen.h"

static void* library;

static void fail(const char* step, const char* why) {
  fprintf(stderr, "%s: %s\n", step, why);
  exit(1);
}

static void* find(const char* name) {
  void* function = dlsym(library, name);
  if (!function) fail(name, dlerror());
  return function;
}

#define FUNCTION(name) ((__typeof__(((struct hipicd_table*)0)->name))find(#name))

static void check(const char* step, hipError_t error) {
  if (error != hipSuccess) fail(step, FUNCTION(hipGetErrorName)(error));
}

#define CALL(name, ...) check(#name, FUNCTION(name)(__VA_ARGS__))

int main(int argc, char** argv) {
  enum { BLOCKS = 4, THREADS = 64, COUNT = BLOCKS * THREADS };
  static _Alignas(8) char code[1 << 16];
  if (argc != 3 || !fread(code, 1, sizeof code, stdin)) fail(argv[0], "this is for \"hipicd doctor\" to call");
  dlopen("libstdc++.so.6", RTLD_NOW | RTLD_GLOBAL);  // a machine without one has no clash to show
  if (!(library = dlopen(argv[1], RTLD_NOW))) fail("loading hipicd", dlerror());

  char name[256];
  CALL(hipSetDevice, atoi(argv[2]));
  CALL(hipDeviceGetName, name, sizeof name, atoi(argv[2]));
  printf("device: %s\n", name);
  fflush(stdout);

  unsigned values[COUNT];
  for (unsigned i = 0; i < COUNT; i++) values[i] = i;
  void* memory;
  hipModule_t module;
  hipFunction_t square;
  CALL(hipMalloc, &memory, sizeof values);
  CALL(hipMemcpy, memory, values, sizeof values, hipMemcpyHostToDevice);
  CALL(hipModuleLoadData, &module, code);
  CALL(hipModuleGetFunction, &square, module, "square");
  CALL(hipModuleLaunchKernel, square, BLOCKS, 1, 1, THREADS, 1, 1, 0, NULL, (void*[]){&memory}, NULL);
  CALL(hipMemcpy, values, memory, sizeof values, hipMemcpyDeviceToHost);
  for (unsigned i = 0; i < COUNT; i++) {
    if (values[i] != i * i + 1) fail("checking the result", "the kernel gave a wrong answer");
  }
  return 0;
}

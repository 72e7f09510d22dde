// The fat binaries that clang's constructors register, one for each translation unit.
#pragma once
#include <pthread.h>

#include "hipicd/types.gen.h"
#include "internal/process/thread.h"

enum { HIPICD_WRAPPER_MAGIC = 0x48495046, HIPICD_KPACK_MAGIC = 0x4b504948 };

enum hipicd_symbol_kind { HIPICD_KERNEL, HIPICD_VARIABLE, HIPICD_MANAGED };

struct hipicd_symbol {
  struct hipicd_symbol* next;
  struct hipicd_binary* binary;
  enum hipicd_symbol_kind kind;
  const void* host;  // the address by which the program names it
  const char* name;
  size_t size;
  unsigned align;
  void** managed;            // the pointer through which the program reaches a managed variable
  const void* moved;         // where that variable was after its registration, which also names it
  hipFunction_t* functions;  // by ordinal; NULL until the kernel's first use
};

struct hipicd_binary {
  struct hipicd_binary* next;
  const struct hipicd_wrapper {
    uint32_t magic, version;
    const void* image;
  }* wrapper;
  struct hipicd_symbol* symbols;
  pthread_mutex_t loading;
  struct hipicd_loaded {
    hipModule_t module;
    hipError_t error;                    // why it cannot be loaded
    bool offered;                        // to the device's forwarded library
    void** registered;                   // that library's handle, kept under its first device
    const struct hipicd_symbol* newest;  // of the symbols that it has been told of
  }* loaded;                             // by ordinal; NULL until the first use
};

// Records a managed variable, which starts out where its initial value is. Returns NULL when memory runs out.
struct hipicd_symbol* hipicd_fatbin_add_managed(void** binary, void** pointer, const void* initial, const char* name, size_t size,
                                                unsigned align);

// Returns NULL for an address that was not registered. It takes no lock.
struct hipicd_symbol* hipicd_fatbin_symbol(const void* host);

// Makes a second address name a symbol.
void hipicd_fatbin_alias(struct hipicd_symbol* symbol, const void* host);

// Hands over the binaries that were unregistered and may still have modules.
struct hipicd_binary* hipicd_fatbin_take_retired(void);

// Returns binary->loaded, or NULL when memory runs out. The caller holds binary->loading.
struct hipicd_loaded* hipicd_fatbin_loaded(struct hipicd_binary* binary);

hipError_t hipicd_fatbin_check_wrapper(const struct hipicd_binary* binary);

// Calls visit with each registered symbol.
void hipicd_fatbin_each_symbol(void (*visit)(struct hipicd_symbol*));

// Registration only records. It runs in constructors, often under the dynamic loader's lock,
// in programs that may never use a device.
#include <stdlib.h>

#include "dispatch/loader.gen.h"
#include "fatbin.h"
#include "handles/devices.h"
#include "handles/pointers/pointers.h"
#include "internal/process/call_site.h"
#include "internal/process/log.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct hipicd_binary *registered, *retired;
static struct hipicd_ranges symbols = HIPICD_RANGES_INITIALIZER;

static void* allocate(size_t size) {
  void* memory = calloc(1, size);
  if (!memory) hipicd_error("out of memory while registering kernels: they will not launch");
  return memory;
}

// Several binaries register the same template instance under one address. The first keeps it.
void hipicd_fatbin_alias(struct hipicd_symbol* symbol, const void* host) {
  hipicd_ranges_add(&symbols, &(struct hipicd_range){.base = (uintptr_t)host, .size = 1, .owner = (uintptr_t)symbol});
}

struct hipicd_symbol* hipicd_fatbin_symbol(const void* host) {
  struct hipicd_range range;
  return hipicd_ranges_find(&symbols, (uintptr_t)host, &range) ? (struct hipicd_symbol*)range.owner : NULL;
}

void** hipicd_loader___hipRegisterFatBinary(const void* wrapper) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, hipicd_call_site_watch_for_exit);
  struct hipicd_binary* binary = allocate(sizeof *binary);
  if (!binary) return NULL;
  pthread_mutex_lock(&lock);
  *binary = (struct hipicd_binary){.next = registered, .wrapper = wrapper, .loading = PTHREAD_MUTEX_INITIALIZER};
  registered = binary;
  pthread_mutex_unlock(&lock);
  return (void**)binary;
}

static struct hipicd_symbol* add(void** handle, struct hipicd_symbol fields) {
  struct hipicd_symbol* symbol = handle ? allocate(sizeof *symbol) : NULL;
  if (!symbol) return NULL;
  pthread_mutex_lock(&lock);
  *symbol = fields;
  symbol->binary = (struct hipicd_binary*)handle;
  symbol->next = symbol->binary->symbols;
  symbol->binary->symbols = symbol;
  hipicd_fatbin_alias(symbol, symbol->host);
  pthread_mutex_unlock(&lock);
  return symbol;
}

#define UNUSED __attribute__((unused))

void hipicd_loader___hipRegisterFunction(void** binary, const void* host, UNUSED const char* function, const char* name,
                                         UNUSED unsigned limit, UNUSED const void* tid, UNUSED const void* bid,
                                         UNUSED const dim3* block, UNUSED const dim3* grid, UNUSED const int* warp) {
  add(binary, (struct hipicd_symbol){.kind = HIPICD_KERNEL, .host = host, .name = name});
}

void hipicd_loader___hipRegisterVar(void** binary, const void* host, UNUSED const char* host_name, const char* name,
                                    UNUSED int external, size_t size, UNUSED int constant, UNUSED int global) {
  add(binary, (struct hipicd_symbol){.kind = HIPICD_VARIABLE, .host = host, .name = name, .size = size});
}

void hipicd_loader___hipRegisterTexture(void** binary, const void* host, const char* host_name, const char* name, UNUSED int type,
                                        UNUSED int normalized, int external) {
  hipicd_loader___hipRegisterVar(binary, host, host_name, name, external, sizeof(textureReference), 0, 0);
}

struct hipicd_symbol* hipicd_fatbin_add_managed(void** binary, void** pointer, const void* initial, const char* name, size_t size,
                                                unsigned align) {
  if (!*pointer) *pointer = (void*)initial;
  hipicd_ranges_add(&hipicd_pointers,
                    &(struct hipicd_range){.base = (uintptr_t)initial, .size = size, .kind = HIPICD_MANAGED_VARIABLE});
  return add(binary, (struct hipicd_symbol){
                         .kind = HIPICD_MANAGED, .host = initial, .name = name, .size = size, .align = align, .managed = pointer});
}

static void forget(const struct hipicd_symbol* symbol, const void* host) {
  if (hipicd_fatbin_symbol(host) != symbol) return;
  hipicd_ranges_remove(&symbols, (uintptr_t)host);
  if (symbol->managed && host == symbol->host) hipicd_ranges_remove(&hipicd_pointers, (uintptr_t)host);
}

static void each_symbol(void (*visit)(struct hipicd_symbol*)) {
  for (struct hipicd_binary* binary = registered; binary; binary = binary->next) {
    for (struct hipicd_symbol* symbol = binary->symbols; symbol; symbol = symbol->next) visit(symbol);
  }
}

void hipicd_fatbin_each_symbol(void (*visit)(struct hipicd_symbol*)) {
  pthread_mutex_lock(&lock);
  each_symbol(visit);
  pthread_mutex_unlock(&lock);
}

static void claim_address(struct hipicd_symbol* symbol) { hipicd_fatbin_alias(symbol, symbol->host); }

void hipicd_loader___hipUnregisterFatBinary(void** handle) {
  // At exit nothing is unmapped, and a destructor that runs later may still launch these kernels.
  if (hipicd_call_site() == HIPICD_SITE_EXIT) return;
  pthread_mutex_lock(&lock);
  struct hipicd_binary** link = &registered;
  while (*link && *link != (struct hipicd_binary*)handle) link = &(*link)->next;
  struct hipicd_binary* binary = *link;
  if (binary) {
    *link = binary->next;
    binary->next = retired;
    retired = binary;
    for (struct hipicd_symbol* symbol = binary->symbols; symbol; symbol = symbol->next) {
      forget(symbol, symbol->host);
      if (symbol->managed) forget(symbol, symbol->moved);
    }
    each_symbol(claim_address);
  }
  pthread_mutex_unlock(&lock);
}

struct hipicd_binary* hipicd_fatbin_take_retired(void) {
  pthread_mutex_lock(&lock);
  struct hipicd_binary* taken = retired;
  retired = NULL;
  pthread_mutex_unlock(&lock);
  return taken;
}

hipError_t hipicd_fatbin_check_wrapper(const struct hipicd_binary* binary) {
  const struct hipicd_wrapper* wrapper = binary->wrapper;
  if (wrapper && wrapper->magic == HIPICD_KPACK_MAGIC) {
    hipicd_error(
        "hipErrorNoBinaryForGpu: this binary keeps its kernels in a kpack archive for AMD GPUs; "
        "rebuild it with --offload-arch=amdgcnspirv");
    return hipErrorNoBinaryForGpu;
  }
  if (!wrapper || wrapper->magic != HIPICD_WRAPPER_MAGIC || wrapper->version != 1) {
    hipicd_error("hipErrorInvalidImage: a registered fat binary has a damaged header");
    return hipErrorInvalidImage;
  }
  return hipSuccess;
}

struct hipicd_loaded* hipicd_fatbin_loaded(struct hipicd_binary* binary) {
  if (!binary->loaded) __atomic_store_n(&binary->loaded, calloc(hipicd_device_count, sizeof *binary->loaded), __ATOMIC_RELEASE);
  return binary->loaded;
}

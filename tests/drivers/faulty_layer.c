// A layer from a time when the tables were shorter, which breaks the contract as FAULT says.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hipicd/layer.h"

static const struct hipicd_table* next;

static hipError_t count(int* devices) {
  puts("the old layer counts");
  return next->hipGetDeviceCount(devices);
}

static hipError_t never_allocate(void** address, size_t size) {
  (void)address, (void)size;
  abort();
}

hipError_t hipicdGetLayer(unsigned* version, const struct hipicd_layer_host* host, const struct hipicd_layer** layer) {
  // What lies beyond the sizes must never be used.
  static struct hipicd_table table = {.size = offsetof(struct hipicd_table, hipGetDeviceCount) + sizeof(void*),
                                      .hipGetDeviceCount = count,
                                      .hipMalloc = never_allocate};
  static const struct hipicd_layer self = {offsetof(struct hipicd_layer, finish), &table, abort, abort};
  const char* fault = getenv("FAULT") ? getenv("FAULT") : "";
  next = host->next;
  *version = strcmp(fault, "version") ? 1 : 99;
  if (!strcmp(fault, "size")) table.size = 0;
  if (strcmp(fault, "nothing")) *layer = &self;
  return strcmp(fault, "error") ? hipSuccess : hipErrorNotInitialized;
}

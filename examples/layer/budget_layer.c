// A layer that makes hipMalloc fail above a size, to test how a program copes with a small device.
#include <stdlib.h>

#include "hipicd/layer.h"

static const struct hipicd_table* next;
static size_t budget = 1 << 20;

static hipError_t allocate(void** address, size_t size) {
  return size > budget ? hipErrorOutOfMemory : next->hipMalloc(address, size);
}

hipError_t hipicdGetLayer(unsigned* version, const struct hipicd_layer_host* host, const struct hipicd_layer** layer) {
  static const struct hipicd_table table = {.size = sizeof table, .hipMalloc = allocate};
  static const struct hipicd_layer self = {.size = sizeof self, .table = &table};
  const char* bytes = getenv("BUDGET_BYTES");
  if (bytes) budget = strtoull(bytes, NULL, 0);
  next = host->next;
  *version = HIPICD_LAYER_VERSION;
  *layer = &self;
  return hipSuccess;
}

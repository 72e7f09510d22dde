// The JIT interface of gdb: a list of objects in memory, and a function at which the debugger stops when that has changed.
#pragma once
#include <stdint.h>

struct hipicd_jit_entry {
  struct hipicd_jit_entry *next, *previous;
  const char* object;
  uint64_t size;
};

// Returns the entry for a copy of an ELF object, or NULL if there is no memory.
struct hipicd_jit_entry* hipicd_jit_register(const void* object, uint64_t size);

void hipicd_jit_unregister(struct hipicd_jit_entry* entry);

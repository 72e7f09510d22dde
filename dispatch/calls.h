// What the C of every part uses to make and to offer HIP calls.
#pragma once
#include <stddef.h>

#include "hipicd/table.gen.h"

#define HIPICD_EXPORT __attribute__((visibility("default")))

#define HIPICD_TRY(call)                     \
  do {                                       \
    hipError_t error_ = (call);              \
    if (error_ != hipSuccess) return error_; \
  } while (0)

// A table's functions as an array.
typedef void (*hipicd_slot)(void) __attribute__((may_alias));
enum { HIPICD_SLOTS = (sizeof(struct hipicd_table) - sizeof(size_t)) / sizeof(hipicd_slot) };
#define HIPICD_SLOT(name) ((offsetof(struct hipicd_table, name) - sizeof(size_t)) / sizeof(hipicd_slot))
static inline hipicd_slot* hipicd_slots(const struct hipicd_table* table) { return (hipicd_slot*)(&table->size + 1); }

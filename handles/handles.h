// Handles: the structs behind hipCtx_t, hipStream_t and the rest.
//
// They live in one arena that is never unmapped, so any value can be checked without a fault.
// A slot is reused only after many others have been freed, so a dead handle stays dead for long.
#pragma once
#include <stdbool.h>
#include <stdint.h>

struct hipicd_table;

enum hipicd_kind {
  HIPICD_DEAD,
  HIPICD_CONTEXT,
  HIPICD_STREAM,
  HIPICD_EVENT,
  HIPICD_MODULE,
  HIPICD_FUNCTION,
  HIPICD_POOL,
  HIPICD_GRAPH,
  HIPICD_GRAPH_NODE,
  HIPICD_GRAPH_EXEC,
  HIPICD_USER_OBJECT,
  HIPICD_PHYSICAL_MEMORY,
  HIPICD_EXTERNAL_MEMORY,
  HIPICD_EXTERNAL_SEMAPHORE,
  HIPICD_GRAPHICS_RESOURCE,
  HIPICD_CODE_LIBRARY,
  HIPICD_LINK_STATE,
  HIPICD_EXECUTION_CONTEXT,
  HIPICD_KINDS,
};

struct hipicd_handle {
  const struct hipicd_table* table;  // the owning driver's; always the first word
  uint32_t kind;                     // an enum hipicd_kind, read and written atomically
  int32_t ordinal;                   // the device it belongs to
  uintptr_t object;                  // the driver's own
  union {
    struct hipicd_handle* next_free;
    const struct hipicd_handle* parent;  // for the driver, while the handle lives
  };
};

enum {
  HIPICD_MAX_HANDLES = 1 << 23,
  HIPICD_REUSE_DELAY = 1 << 16,  // how many later frees a slot waits for
};

// Returns NULL when HIPICD_MAX_HANDLES are alive.
struct hipicd_handle* hipicd_handle_new(const struct hipicd_table* table, enum hipicd_kind kind, int32_t ordinal, uintptr_t object);

// Returns NULL unless value is a live handle of that kind. It takes no lock.
struct hipicd_handle* hipicd_handle_find(uintptr_t value, enum hipicd_kind kind);

// Kills a handle. Of several callers, one gets true.
bool hipicd_handle_free(uintptr_t value, enum hipicd_kind kind);

// The address of the first slot, once there is a handle.
uintptr_t hipicd_handle_arena(void);

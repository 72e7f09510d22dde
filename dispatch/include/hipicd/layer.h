// What a hipicd layer implements, and what the loader offers it. docs/layers.md explains it.
#pragma once
#include <stdbool.h>

#include "table.gen.h"

// The version of this contract. Tables and the two structs that start with `size` grow without it changing.
#define HIPICD_LAYER_VERSION 1

#ifdef __cplusplus
extern "C" {
#endif

enum hipicd_layer_memory_kind {
  HIPICD_LAYER_UNKNOWN_MEMORY,  // no driver has handed it out
  HIPICD_LAYER_DEVICE_MEMORY,
  HIPICD_LAYER_PINNED_MEMORY,
  HIPICD_LAYER_MANAGED_MEMORY,
};

struct hipicd_layer_memory {
  enum hipicd_layer_memory_kind kind;
  hipDevice_t device;
  uintptr_t base;
  size_t size;
  unsigned flags;
};

// A launch, with its kernel named by `symbol` or by `function`, and its arguments in `arguments` or in `extra`.
struct hipicd_layer_launch {
  hipicd_symbol_t symbol;
  hipFunction_t function;
  void **arguments, **extra;
};

// One of a kernel's parameters that is a pointer.
struct hipicd_layer_pointer {
  size_t index;
  uintptr_t value;
};

// A kernel, copy or fill of a graph's launch, between two events that the layer must destroy.
struct hipicd_layer_step {
  hipGraphNodeType type;
  hipDevice_t device;
  hipFunction_t function;  // a kernel's
  hipEvent_t start, end;
  size_t branch;  // steps of one branch run in order
};

// It lasts as long as the process. No function here changes the program's last error.
struct hipicd_layer_host {
  size_t size;
  // `next` leads through the later layers, and `loader` past them, for calls of a layer's own. A function
  // that hipicd never implements is null in both, and no layer is called for it.
  const struct hipicd_table *next, *loader;

  // Replaces a special stream by the one that it stands for on this thread, which is NULL for the null stream.
  // Returns the stream's device, or -1 if it is invalid.
  hipDevice_t (*resolve_stream)(hipStream_t* stream);
  // The stream of the call in progress, if that has no parameter for one.
  hipStream_t (*default_stream)(void);
  // Makes a valid device the thread's current one with no other effect, and returns the one to put back.
  hipDevice_t (*swap_device)(hipDevice_t device);
  // Whether two valid devices are one forwarded library's, or peers, so that one call can use the memory of both.
  bool (*same_driver)(hipDevice_t a, hipDevice_t b);

  // The live allocation that holds an address.
  struct hipicd_layer_memory (*memory_at)(uintptr_t address);
  // Whether a built-in driver keeps the freed memory at an address for reuse, so that it cannot be the program's.
  bool (*is_spare)(uintptr_t address);

  // Stores a kernel's demangled name, cut to fit. It is empty if it is not known.
  void (*kernel_name)(const struct hipicd_layer_launch* launch, char* text, size_t size);
  // Stores the pointers that a launch on the current device passes, and returns how many it stored.
  // It finds none inside structs, and on a forwarded library none in `extra` or of an extern "C" kernel.
  size_t (*kernel_pointers)(const struct hipicd_layer_launch* launch, struct hipicd_layer_pointer* pointers, size_t capacity);
  // Stores the function, source line and file of an address of host code, as far as they are known.
  void (*describe_code)(uintptr_t address, char* text, size_t size);

  // HIPICD_RUN: the same text in a program and in all that it starts.
  const char* run;

  // Makes an exec's next launch record events around its steps. A forwarded library's has none.
  void (*time_graph)(hipGraphExec_t exec);
  // Hands over the oldest of those steps, or returns false.
  bool (*take_graph_step)(hipGraphExec_t exec, struct hipicd_layer_step* step);
  // Whether a stream's work is over. Unlike hipStreamQuery, it takes no error away from the program, and spoils no other stream's
  // capture.
  bool (*is_idle)(hipStream_t stream);
};

// It must last as long as the process. Any member but `size` may be null.
struct hipicd_layer {
  size_t size;
  // A call whose slot is null, or lies beyond the table's own `size`, passes the layer by.
  const struct hipicd_table* table;
  // Called during exit, for the last calls of the layer's own, before the drivers shut down.
  void (*finish)(void);
  // Called after that, once the program's destructors have run. A forked child calls it too.
  void (*end)(void);
};

// The layer's one export, called before the first HIP call. On entry *version is the newest that the
// loader knows. The layer stores the one that it speaks, which must not be newer.
__attribute__((visibility("default"))) hipError_t hipicdGetLayer(unsigned* version, const struct hipicd_layer_host* host,
                                                                 const struct hipicd_layer** layer);

#ifdef __cplusplus
}
#endif

// What the loader and a driver ask of each other, beyond the HIP calls of the dispatch table.
#pragma once
#include "handles.h"
#include "hipicd/layer.h"

struct hipicd_binary;
struct hipicd_range;
struct hipicd_symbol;

// The settings of the thread that makes the call in progress.
struct hipicd_calling_thread {
  int32_t device, capture_mode;
  bool default_is_per_thread;
};

struct hipicd_lookup {
  hipError_t error;
  uintptr_t value;  // a kernel's hipFunction_t, or a variable's address
  size_t size;
};

// A driver gets these with its first device, and may call them during any of its own calls.
struct hipicd_loader_callbacks {
  struct hipicd_calling_thread (*calling_thread)(void);
  // Find what the program names by a host address on a device, and load its binary there if need be.
  struct hipicd_lookup (*find_kernel)(int32_t ordinal, uintptr_t host);
  struct hipicd_lookup (*find_variable)(int32_t ordinal, uintptr_t host);
  // The inverse of find_kernel. It gives 0 for a function of a module that the program loaded itself.
  uintptr_t (*kernel_address)(int32_t ordinal, uintptr_t function);
  // Releases, on every device, the binaries that the program has unregistered.
  void (*unload_retired_binaries)(void);
};

// A device that a backend has found, and that has its ordinal.
struct hipicd_new_device {
  uintptr_t device;  // a cgo.Handle of the backend's own description of it
  int32_t ordinal, domain, device_count;
};

// Only attach is required. Where an operation is null, the driver has no need of it, or the loader does without.
struct hipicd_driver_ops {
  // Takes a device on, and returns its context, or NULL. Devices come in the order of their ordinals.
  const struct hipicd_handle* (*attach)(struct hipicd_new_device device, const struct hipicd_loader_callbacks* loader);
  // At exit: lets the work in flight finish, and tells whether it did.
  bool (*drain)(void);
  // Follows the last drain, if that left every driver idle. No HIP call follows it.
  void (*close)(void);

  // Tell a domain, through its first device, of another domain's portable pinned memory, and of its end.
  void (*share_host_memory)(const struct hipicd_handle* device, const struct hipicd_range* range);
  void (*unshare_host_memory)(const struct hipicd_handle* device, const struct hipicd_range* range);
  // Like hipMemcpyAsync on the routed device, from a device of another domain whose memory is on the host.
  hipError_t (*copy_from_other_domain)(void* dst, const void* src, size_t size, hipStream_t stream);
  // Whether its streams can wait on, and write, a value in another driver's pinned memory.
  bool reaches_all_pinned_values;
  // Whether they can wait on a value in the memory of any device that has these operations, whatever its domain.
  bool waits_on_all_its_devices;
  // Finds the pool of one of its allocations.
  hipMemPool_t (*pool_of)(const struct hipicd_range* range);
  // Allocates managed memory on the routed device that hipDeviceReset keeps, for a __managed__ variable.
  hipError_t (*allocate_managed_variable)(void** address, size_t size);
  // Has a driver that registers binaries by itself take on a __managed__ variable, which it may move. It tells whether
  // it did, which it does not for a binary without code for the device.
  bool (*adopt_managed_variable)(const struct hipicd_handle* device, struct hipicd_symbol* symbol);

  // Tells a domain, through its first device, the calling thread's new capture mode.
  hipError_t (*set_capture_mode)(const struct hipicd_handle* device, hipStreamCaptureMode mode);
  // Returns the mangled name of a live function of the routed device, or NULL.
  const char* (*kernel_name)(hipFunction_t function);
  // Forgets a binary that it has registered by itself, under the first device of a domain.
  void (*unregister_binary)(const struct hipicd_handle* device, struct hipicd_binary* binary);

  // These two are a forwarded library's. They return its own functions, and the handle that wraps one of its own, or NULL.
  const struct hipicd_table* (*own_functions)(const struct hipicd_handle* device);
  const struct hipicd_handle* (*find_wrapper)(const struct hipicd_handle* device, const void* own, enum hipicd_kind kind);

  // These serve the functions of the same names in struct hipicd_layer_host.
  bool (*is_spare)(uintptr_t address);
  void (*time_graph)(hipGraphExec_t exec);
  bool (*take_graph_step)(hipGraphExec_t exec, struct hipicd_layer_step* step);
  // Stores the indices of a function's pointer parameters, and returns how many it stored. Given a launch's
  // `extra`, it stores their values too, and only those that are in it.
  size_t (*pointer_parameters)(hipFunction_t function, void** extra, struct hipicd_layer_pointer* pointers, size_t capacity);
};

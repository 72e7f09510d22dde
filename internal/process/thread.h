// What HIP keeps for each thread of the program.
#pragma once
#include <stdbool.h>

#include "hipicd/table.gen.h"

#define HIPICD_THREAD_LOCAL __thread __attribute__((tls_model("initial-exec")))

#define HIPICD_STREAM_LEGACY ((hipStream_t)1)
#define HIPICD_STREAM_PER_THREAD ((hipStream_t)2)

// The arguments of <<<...>>>, between the push and the pop that clang emits.
struct hipicd_launch {
  dim3 grid, block;
  size_t shared;
  hipStream_t stream;
};

// A device that was current before hipCtxPushCurrent.
struct hipicd_pushed {
  struct hipicd_pushed* next;
  int device;
};

// Keep this small: a library that is loaded by dlopen shares about 1.6 KB of static TLS with all others.
struct hipicd_thread {
  hipError_t latest;           // the result of the latest call
  hipError_t unread;           // the latest failure that hipGetLastError has not returned
  int device;                  // the current one
  unsigned char abi;           // 5, 6 or 7: the ROCm release that the call in progress was built for
  unsigned char rocm5_minor;   // with 5, the minor version; exact only during a call that reports it
  bool keeps_errors;           // a success does not erase the last error; exact only during a call that reads it
  bool default_is_per_thread;  // during an _spt call that has no stream parameter
  bool chose_device;           // so hipSetValidDevices leaves it alone
  unsigned char capture_mode;  // a hipStreamCaptureMode
  bool ready_for_go;
  bool in_driver;                        // during a call that may run a driver's code
  const struct hipicd_handle* routed;    // what picked the driver for the call in progress
  const struct hipicd_handle* selected;  // the device that was last made current in a forwarded library
  struct hipicd_pushed* pushed;
  struct hipicd_launch* launches;  // a stack, since a kernel's argument may launch another
  unsigned launch_count, launch_capacity;
  unsigned argument_bytes;
  unsigned char* arguments;       // from hipSetupArgument
  hipStream_t* streams;           // the per-thread streams, by ordinal
  void (*destroy_streams)(void);  // set with them, and called when the thread ends
  void* signal_stack;
};

extern HIPICD_THREAD_LOCAL struct hipicd_thread hipicd_self;

// Arranges for what the calling thread's state holds to be released when the thread ends.
void hipicd_thread_holds_resources(void);

// The stream for calls that take none.
static inline hipStream_t hipicd_default_stream(void) {
  return hipicd_self.default_is_per_thread ? HIPICD_STREAM_PER_THREAD : NULL;
}

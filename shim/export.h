// What the exported functions are made of. This is the only code that runs in a copy of the
// library that does not own the runtime.
#pragma once
#include "dispatch/calls.h"
#include "internal/process/log.h"
#include "internal/process/thread.h"

// These are set by hipicd_attach.
extern const struct hipicd_table* hipicd_top;     // the first table that a call passes
extern const struct hipicd_table* hipicd_bottom;  // the one below all layers
extern unsigned char hipicd_abi;
extern bool hipicd_keeps_errors;
extern hipStream_t hipicd_legacy_stream;  // hipStreamLegacy in the program's headers
extern HIPICD_THREAD_LOCAL struct hipicd_thread* hipicd_attached;

// Connects the calling thread to the library that owns the runtime.
struct hipicd_thread* hipicd_attach(void);

// Sets all of the above but hipicd_top. Registration uses it: finding layers would start Go in
// a constructor, and the program could not fork afterwards.
struct hipicd_thread* hipicd_enter_past_layers(void);

static inline struct hipicd_thread* hipicd_enter(void) {
  struct hipicd_thread* thread = hipicd_attached;
  if (__builtin_expect(!thread, 0)) thread = hipicd_attach();
  thread->abi = hipicd_abi;
  return thread;
}

static inline hipStream_t hipicd_stream_in(hipStream_t stream) {
  return stream == hipicd_legacy_stream ? HIPICD_STREAM_LEGACY : stream;
}

static inline hipError_t hipicd_record(struct hipicd_thread* thread, hipError_t result) {
  thread->latest = result;
  if (result != hipSuccess && result != hipErrorNotReady) thread->unread = result;
  return result;
}

// The parameters are left out: the caller cleans up after a call, so they do not matter.
#define HIPICD_UNSUPPORTED(type, name, result)                       \
  HIPICD_EXPORT type name(void) {                                    \
    hipicd_record(hipicd_enter_past_layers(), HIPICD_REFUSE(#name)); \
    return result;                                                   \
  }

// Work that spans drivers. It makes only ordinary HIP calls on each, so it serves any pair.
#pragma once
#include "icd/router/router.h"

// Makes portable pinned memory known to the other drivers.
hipError_t hipicd_across_share(const void* pointer);

// Waits for the other drivers' streams, if any has a transfer queued that may use the routed driver's memory.
void hipicd_across_wait(void);

// A copy or fill without a stream goes to the memory's owner, but follows the current device's work too.
hipError_t hipicd_across_follow_current(void);

// Before memory is freed: waits for the other drivers that may use it, and makes them forget it.
void hipicd_across_unshare(const void* pointer);

// Returns, once, the failure of a transfer that a stream of the routed device ran earlier.
hipError_t hipicd_across_failure(void);

// Before the routed device is reset: gives up the streams and buffers that are kept on it, and takes
// its host memory from the other drivers.
void hipicd_across_reset(void);

// After that: gives it the other drivers' portable memory again.
hipError_t hipicd_across_share_all(void);

// At exit: gives the waits for a value in another driver's memory some time, and tells whether all have ended.
bool hipicd_across_drain_waits(void);

// Tells whether any operation names memory outside the routed device's domain.
bool hipicd_foreign_batch(unsigned count, const hipStreamBatchMemOpParams* batch);

// Fails, and invalidates the capture, if the routed stream is capturing: no driver's graph can hold such work.
hipError_t hipicd_across_refuse_capture(hipStream_t stream);

// What follows is private to this folder.

// Runs a call with another device current.
#define HIPICD_ON_DEVICE(ordinal, call) \
  __extension__({                       \
    int current_ = hipicd_self.device;  \
    int other_ = (ordinal);             \
    hipicd_self.device = other_;        \
    hipError_t result_ = (call);        \
    hipicd_self.device = current_;      \
    result_;                            \
  })

// Runs a call of the loader's own, which is no reason to invalidate a capture.
#define HIPICD_RELAXED(call)                                \
  __extension__({                                           \
    unsigned char mode_ = hipicd_self.capture_mode;         \
    hipicd_self.capture_mode = hipStreamCaptureModeRelaxed; \
    hipError_t relaxed_ = (call);                           \
    hipicd_self.capture_mode = mode_;                       \
    relaxed_;                                               \
  })

// Waits for a stream of a device, if its driver has streams. It leaves hipicd_across_failure alone.
hipError_t hipicd_across_finish(int ordinal, hipStream_t stream);

// Waits for every device outside the routed one's domain.
void hipicd_across_finish_others(void);

// Undoes all sharing of host memory with the routed device or by it, once the other drivers' work is over.
void hipicd_across_unshare_all(void);

enum { HIPICD_STAGING_SIZE = 4 << 20 };

// A stream of the loader's own, or a pinned buffer of HIPICD_STAGING_SIZE.
enum hipicd_resource_kind { HIPICD_HELPER_STREAM, HIPICD_STAGING, HIPICD_RESOURCE_KINDS };

struct hipicd_resource {
  struct hipicd_resource* next;
  enum hipicd_resource_kind kind;
  int ordinal;
  hipStream_t stream;
  void* buffer;
};

hipError_t hipicd_resource_take(int ordinal, enum hipicd_resource_kind kind, struct hipicd_resource** resource);

// A surplus helper stream is destroyed. Giving a buffer makes no HIP call, so its own driver's callback may.
void hipicd_resource_give(struct hipicd_resource* resource);

// Has the host call `run` in the order of a stream of the given device, which waits meanwhile.
// run gets a copy of the argument, and must not call that device's driver.
hipError_t hipicd_across_enqueue(int ordinal, hipStream_t stream, hipError_t (*run)(void*), const void* argument, size_t size);

// Makes the freeing of other drivers' memory wait for a stream's work so far.
hipError_t hipicd_across_note_use(int ordinal, hipStream_t stream);

// Runs work on a helper stream of a device, apart from the program's streams there, and waits.
hipError_t hipicd_across_on_helper_stream(int ordinal, hipError_t (*start)(const void*, hipStream_t), const void* work);

// Whether a stream can wait for work on another device's memory, or on the host's if other is negative.
// On the null stream the work must be ordered with the other device's null stream too, so it is done at once.
bool hipicd_across_can_defer(int ordinal, hipStream_t stream, int other);

// Copies and fills whose memory is not all the routed driver's.
#include <pthread.h>
#include <stdlib.h>

#include "across.h"
#include "icd/pointers/ranges.h"

enum { ON_HOST = -1 };

// One end of a copy.
struct end {
  char* address;
  int ordinal;  // of the device that has the memory, or ON_HOST
  bool pageable;
};

static hipError_t find_end(const void* address, size_t size, struct end* end) {
  struct hipicd_range range;
  bool known = hipicd_ranges_find(&hipicd_pointers, (uintptr_t)address, &range);
  if (!address || (known && size > range.size - ((uintptr_t)address - range.base))) return hipErrorInvalidValue;
  *end = (struct end){(char*)address, known && hipicd_on_device(&range) ? range.ordinal : ON_HOST, !known};
  return hipSuccess;
}

static struct end advanced(struct end end, size_t offset) { return (struct end){end.address + offset, end.ordinal, false}; }

static struct end buffer_of(const struct hipicd_resource* staging) { return (struct end){staging->buffer, ON_HOST, false}; }

static size_t next_part(size_t size, size_t done) { return size - done < HIPICD_STAGING_SIZE ? size - done : HIPICD_STAGING_SIZE; }

// A copy that one driver can make.
struct hop {
  struct end to, from;
  size_t size;
};

static int owner_of(const struct hop* hop) { return hop->from.ordinal == ON_HOST ? hop->to.ordinal : hop->from.ordinal; }

static hipMemcpyKind direction_of(const struct hop* hop) {
  return hop->from.ordinal == ON_HOST ? hipMemcpyHostToDevice
         : hop->to.ordinal == ON_HOST ? hipMemcpyDeviceToHost
                                      : hipMemcpyDeviceToDevice;
}

static bool is_one_hop(struct end to, struct end from) {
  return to.ordinal == ON_HOST || from.ordinal == ON_HOST || hipicd_domains[to.ordinal] == hipicd_domains[from.ordinal];
}

static hipError_t start_hop(const void* data, hipStream_t stream) {
  const struct hop* hop = data;
  return hipicd_loader_hipMemcpyAsync(hop->to.address, hop->from.address, hop->size, direction_of(hop), stream);
}

// Copies in the order of the owner's null stream.
static hipError_t hop_now(struct hop hop) {
  int owner = owner_of(&hop);
  HIPICD_TRY(HIPICD_ON_DEVICE(owner, hipicd_loader_hipMemcpy(hop.to.address, hop.from.address, hop.size, direction_of(&hop))));
  return hipicd_across_finish(owner, hipicd_default_stream());
}

static hipError_t copy_now(struct end to, struct end from, size_t size) {
  if (is_one_hop(to, from)) return hop_now((struct hop){to, from, size});
  struct hipicd_resource* staging;
  int lender = hipicd_contexts[from.ordinal]->table->hipHostMalloc ? from.ordinal : to.ordinal;
  HIPICD_TRY(hipicd_resource_take(lender, HIPICD_STAGING, &staging));
  hipError_t error = hipSuccess;
  for (size_t done = 0; done < size && error == hipSuccess; done += HIPICD_STAGING_SIZE) {
    error = hop_now((struct hop){buffer_of(staging), advanced(from, done), next_part(size, done)});
    if (error == hipSuccess) error = hop_now((struct hop){advanced(to, done), buffer_of(staging), next_part(size, done)});
  }
  hipicd_resource_give(staging);
  return error;
}

hipError_t hipicd_across_on_lane(int ordinal, hipError_t (*start)(const void*, hipStream_t), const void* work) {
  struct hipicd_resource* lane;
  HIPICD_TRY(hipicd_resource_take(ordinal, HIPICD_LANE, &lane));
  hipError_t error = start(work, lane->stream);
  if (error == hipSuccess) error = hipicd_across_finish(ordinal, lane->stream);
  hipicd_resource_give(lane);
  return error;
}

static hipError_t run_hop(void* hop) { return hipicd_across_on_lane(owner_of(hop), start_hop, hop); }

// Adds a hop to a stream: as a copy if the stream's driver can make it, else as a job for the host.
static hipError_t hop_later(struct hop hop, int ordinal, hipStream_t stream) {
  if (hipicd_domains[owner_of(&hop)] == hipicd_domains[ordinal]) return start_hop(&hop, stream);
  return hipicd_across_enqueue(ordinal, stream, run_hop, &hop, sizeof hop);
}

// All the staged copies that wait in one stream share one buffer, since they run in order.
struct passage {
  struct passage* next;
  hipStream_t stream;
  unsigned copies;
  pthread_mutex_t enqueuing;
  struct hipicd_resource* staging;
};

static pthread_mutex_t passages_lock = PTHREAD_MUTEX_INITIALIZER;
static struct passage* passages;

static struct passage** find_passage(hipStream_t stream) {
  struct passage** link = &passages;
  while (*link && (*link)->stream != stream) link = &(*link)->next;
  return link;
}

static struct passage* enter_passage(hipStream_t stream) {
  pthread_mutex_lock(&passages_lock);
  struct passage** link = find_passage(stream);
  if (!*link && (*link = malloc(sizeof **link))) {
    **link = (struct passage){.stream = stream, .enqueuing = PTHREAD_MUTEX_INITIALIZER};
  }
  struct passage* passage = *link;
  if (passage) passage->copies += 2;  // one for the caller, and one for the stream
  pthread_mutex_unlock(&passages_lock);
  return passage;
}

static hipError_t leave_passage(void* argument) {
  struct passage* passage = *(struct passage**)argument;
  pthread_mutex_lock(&passages_lock);
  bool last = --passage->copies == 0;
  if (last) *find_passage(passage->stream) = passage->next;
  pthread_mutex_unlock(&passages_lock);
  if (last) {
    hipicd_resource_give(passage->staging);
    free(passage);
  }
  return hipSuccess;
}

static hipError_t copy_later(struct end to, struct end from, size_t size, int ordinal, hipStream_t stream) {
  if (is_one_hop(to, from)) return hop_later((struct hop){to, from, size}, ordinal, stream);
  struct passage* passage = enter_passage(stream);
  if (!passage) return hipErrorOutOfMemory;
  pthread_mutex_lock(&passage->enqueuing);
  hipError_t error = passage->staging ? hipSuccess : hipicd_resource_take(ordinal, HIPICD_STAGING, &passage->staging);
  for (size_t done = 0; done < size && error == hipSuccess; done += HIPICD_STAGING_SIZE) {
    struct end buffer = buffer_of(passage->staging);
    size_t part = next_part(size, done);
    error = hop_later((struct hop){buffer, advanced(from, done), part}, ordinal, stream);
    if (error == hipSuccess) error = hop_later((struct hop){advanced(to, done), buffer, part}, ordinal, stream);
  }
  pthread_mutex_unlock(&passage->enqueuing);
  if (hipicd_across_enqueue(ordinal, stream, leave_passage, &passage, sizeof passage) != hipSuccess) {
    hipicd_across_finish(ordinal, stream);
    leave_passage(&passage);
  }
  leave_passage(&passage);
  return error;
}

// On the null stream the work must be ordered with the other device's null stream too, so it is done at once.
static bool can_defer(int ordinal, hipStream_t stream, int other) {
  const struct hipicd_table* owner = hipicd_contexts[other == ON_HOST ? ordinal : other]->table;
  const struct hipicd_table* own = hipicd_contexts[ordinal]->table;
  return stream && own->hipStreamAddCallback && own->hipHostMalloc && owner->hipMemcpyAsync && owner->hipStreamSynchronize &&
         (owner->hipStreamCreateWithFlags || owner->hipStreamCreateWithPriority);
}

static hipError_t copy(void* dst, const void* src, size_t size, hipMemcpyKind kind, hipStream_t stream, bool wait) {
  int ordinal = hipicd_self.routed->ordinal;
  if (!size) return hipSuccess;
  struct end to, from;
  HIPICD_TRY(find_end(dst, size, &to));
  HIPICD_TRY(find_end(src, size, &from));
  if (kind > hipMemcpyDefault && kind != hipMemcpyDeviceToDeviceNoCU) return hipErrorInvalidMemcpyDirection;
  if (to.ordinal == ON_HOST && from.ordinal == ON_HOST) return hipErrorInvalidValue;  // freed since the router looked
  if (!can_defer(ordinal, stream, to.ordinal) || !can_defer(ordinal, stream, from.ordinal)) {
    HIPICD_TRY(hipicd_across_finish(ordinal, stream));
    return copy_now(to, from, size);
  }
  HIPICD_TRY(copy_later(to, from, size, ordinal, stream));
  return wait || to.pageable || from.pageable ? hipicd_loader_hipStreamSynchronize(stream) : hipSuccess;
}

hipError_t hipicd_across_hipMemcpyWithStream(void* dst, const void* src, size_t size, hipMemcpyKind kind, hipStream_t stream) {
  return copy(dst, src, size, kind, stream, true);
}

hipError_t hipicd_across_hipMemcpyAsync(void* dst, const void* src, size_t size, hipMemcpyKind kind, hipStream_t stream) {
  return copy(dst, src, size, kind, stream, false);
}

hipError_t hipicd_across_hipMemcpy2DAsync(void* dst, size_t dst_pitch, const void* src, size_t src_pitch, size_t width,
                                          size_t height, hipMemcpyKind kind, hipStream_t stream) {
  if (width > dst_pitch || width > src_pitch) return hipErrorInvalidPitchValue;
  for (size_t row = 0; width && row < height; row++) {
    HIPICD_TRY(hipicd_loader_hipMemcpyAsync((char*)dst + row * dst_pitch, (const char*)src + row * src_pitch, width, kind, stream));
  }
  return hipSuccess;
}

struct fill {
  void* dst;
  int value, owner;
  size_t width, count;
};

static hipError_t start_fill(const void* data, hipStream_t stream) {
  const struct fill* fill = data;
  return fill->width == 1   ? hipicd_loader_hipMemsetAsync(fill->dst, fill->value, fill->count, stream)
         : fill->width == 2 ? hipicd_loader_hipMemsetD16Async(fill->dst, (unsigned short)fill->value, fill->count, stream)
                            : hipicd_loader_hipMemsetD32Async(fill->dst, fill->value, fill->count, stream);
}

static hipError_t run_fill(void* fill) { return hipicd_across_on_lane(((struct fill*)fill)->owner, start_fill, fill); }

static hipError_t fill(void* dst, int value, size_t width, size_t count, hipStream_t stream) {
  int ordinal = hipicd_self.routed->ordinal;
  struct hipicd_range range;
  if (!hipicd_ranges_find(&hipicd_pointers, (uintptr_t)dst, &range) || (uintptr_t)dst % width ||
      count > (range.size - ((uintptr_t)dst - range.base)) / width) {
    return hipErrorInvalidValue;
  }
  struct fill work = {dst, value, range.ordinal, width, count};
  if (can_defer(ordinal, stream, work.owner)) return hipicd_across_enqueue(ordinal, stream, run_fill, &work, sizeof work);
  HIPICD_TRY(hipicd_across_finish(ordinal, stream));
  HIPICD_TRY(HIPICD_ON_DEVICE(work.owner, start_fill(&work, NULL)));
  return hipicd_across_finish(work.owner, NULL);
}

hipError_t hipicd_across_hipMemsetD8Async(hipDeviceptr_t dst, unsigned char value, size_t count, hipStream_t stream) {
  return fill(dst, value, sizeof value, count, stream);
}

hipError_t hipicd_across_hipMemsetD16Async(hipDeviceptr_t dst, unsigned short value, size_t count, hipStream_t stream) {
  return fill(dst, value, sizeof value, count, stream);
}

hipError_t hipicd_across_hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream) {
  return fill(dst, value, sizeof value, count, stream);
}

hipError_t hipicd_across_hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream) {
  if (width > pitch) return hipErrorInvalidValue;
  for (size_t row = 0; width && row < height; row++) {
    HIPICD_TRY(hipicd_loader_hipMemsetAsync((char*)dst + row * pitch, value, width, stream));
  }
  return hipSuccess;
}

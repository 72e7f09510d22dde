// Copies whose memory is not all the routed driver's. A hop is a copy that one driver can make.
#include <pthread.h>
#include <stdlib.h>
#include <sys/param.h>

#include "boxes.h"

static int owner_of(const struct hipicd_copy* hop) {
  return hop->from.ordinal == HIPICD_ON_HOST ? hop->to.ordinal : hop->from.ordinal;
}

static hipMemcpyKind direction_of(const struct hipicd_copy* hop) {
  return hop->from.ordinal == HIPICD_ON_HOST ? hipMemcpyHostToDevice
         : hop->to.ordinal == HIPICD_ON_HOST ? hipMemcpyDeviceToHost
                                             : hipMemcpyDeviceToDevice;
}

static bool is_one_hop(const struct hipicd_copy* copy) {
  int to = copy->to.ordinal, from = copy->from.ordinal;
  return to == HIPICD_ON_HOST || from == HIPICD_ON_HOST || hipicd_domains[to] == hipicd_domains[from];
}

// A driver may have nothing but the plain copies, which do for one row of linear memory.
static bool is_plain(const struct hipicd_copy* hop) {
  return !hop->to.array && !hop->from.array && hop->extent.height == 1 && hop->extent.depth == 1;
}

static char* first_byte(const struct hipicd_end* end) { return end->address + hipicd_box_offset(end->pitch, end->height, end->at); }

// Some drivers read a CPU device's memory as they would any of the host's, so that takes no staging.
static bool is_direct(const struct hipicd_copy* copy) {
  return !is_one_hop(copy) && is_plain(copy) && hipicd_memory_on_host[copy->from.ordinal] &&
         hipicd_ops[copy->to.ordinal]->copy_from_other_domain;
}

// The stream is in the destination's domain.
static hipError_t start_direct(const void* data, hipStream_t stream) {
  const struct hipicd_copy* copy = data;
  HIPICD_TRY(HIPICD_ON_DEVICE(copy->to.ordinal, hipicd_route_stream(&stream, hipErrorContextIsDestroyed)));
  return hipicd_routed_ops()->copy_from_other_domain(first_byte(&copy->to), first_byte(&copy->from), copy->extent.width, stream);
}

static hipError_t direct_now(const struct hipicd_copy* copy) {
  HIPICD_TRY(hipicd_across_finish(copy->from.ordinal, hipicd_default_stream()));
  HIPICD_TRY(start_direct(copy, hipicd_default_stream()));
  return hipicd_across_finish(copy->to.ordinal, hipicd_default_stream());
}

static hipError_t run_direct(void* copy) {
  return hipicd_across_on_helper_stream(((struct hipicd_copy*)copy)->to.ordinal, start_direct, copy);
}

static hipError_t start_hop(const void* data, hipStream_t stream) {
  const struct hipicd_copy* hop = data;
  if (is_plain(hop)) {
    return hipicd_loader_hipMemcpyAsync(first_byte(&hop->to), first_byte(&hop->from), hop->extent.width, direction_of(hop), stream);
  }
  HIP_MEMCPY3D box = hipicd_describe(hop);
  return hipicd_loader_hipDrvMemcpy3DAsync(&box, stream);
}

// The stream that a copy is added to.
struct target_stream {
  int ordinal;
  hipStream_t stream;
};

// Copies in the order of the owner's null stream.
static hipError_t hop_now(const struct hipicd_copy* hop) {
  int owner = owner_of(hop);
  HIPICD_TRY(HIPICD_ON_DEVICE(owner, is_plain(hop) ? hipicd_loader_hipMemcpy(first_byte(&hop->to), first_byte(&hop->from),
                                                                             hop->extent.width, direction_of(hop))
                                                   : start_hop(hop, hipicd_default_stream())));
  return hipicd_across_finish(owner, hipicd_default_stream());
}

static hipError_t run_hop(void* hop) { return hipicd_across_on_helper_stream(owner_of(hop), start_hop, hop); }

// Without a stream, the hop is made at once. Else it is a copy if the stream's driver can make it, or a job for the host.
static hipError_t make_hop(struct hipicd_copy hop, const struct target_stream* on) {
  if (!on) return hop_now(&hop);
  if (hipicd_domains[owner_of(&hop)] == hipicd_domains[on->ordinal]) return start_hop(&hop, on->stream);
  return hipicd_across_enqueue(on->ordinal, on->stream, run_hop, &hop, sizeof hop);
}

static bool copies_boxes(const struct hipicd_end* end) {
  return end->ordinal == HIPICD_ON_HOST || hipicd_contexts[end->ordinal]->table->hipDrvMemcpy3DAsync;
}

// The largest part of a copy that has at most room bytes, and that both drivers take in one call.
static hipExtent largest_part(const struct hipicd_copy* copy, size_t room) {
  hipExtent part = {MIN(copy->extent.width, room), 1, 1};
  if (copies_boxes(&copy->to) && copies_boxes(&copy->from)) {
    part.height = MIN(copy->extent.height, room / part.width);
    part.depth = MIN(copy->extent.depth, room / part.width / part.height);
  }
  return part;
}

static struct hipicd_end advanced(struct hipicd_end end, hipPos by) {
  end.at = (hipPos){end.at.x + by.x, end.at.y + by.y, end.at.z + by.z};
  return end;
}

// Each part passes through the staging buffer, if there is one.
static hipError_t copy_parts(const struct hipicd_copy* copy, const struct hipicd_resource* staging,
                             const struct target_stream* on) {
  hipExtent whole = copy->extent, step = largest_part(copy, staging ? HIPICD_STAGING_SIZE : SIZE_MAX);
  for (hipPos at = {0}; at.z < whole.depth; at.z += step.depth) {
    for (at.y = 0; at.y < whole.height; at.y += step.height) {
      for (at.x = 0; at.x < whole.width; at.x += step.width) {
        hipExtent part = {MIN(step.width, whole.width - at.x), MIN(step.height, whole.height - at.y),
                          MIN(step.depth, whole.depth - at.z)};
        struct hipicd_end from = advanced(copy->from, at);
        if (staging) {
          struct hipicd_end buffer = {
              .address = staging->buffer, .pitch = part.width, .height = part.height, .ordinal = HIPICD_ON_HOST};
          HIPICD_TRY(make_hop((struct hipicd_copy){buffer, from, part}, on));
          from = buffer;
        }
        HIPICD_TRY(make_hop((struct hipicd_copy){advanced(copy->to, at), from, part}, on));
      }
    }
  }
  return hipSuccess;
}

static hipError_t copy_now(const struct hipicd_copy* copy) {
  if (is_direct(copy)) return direct_now(copy);
  struct hipicd_resource* staging = NULL;
  if (!is_one_hop(copy)) {
    int lender = hipicd_contexts[copy->from.ordinal]->table->hipHostMalloc ? copy->from.ordinal : copy->to.ordinal;
    HIPICD_TRY(hipicd_resource_take(lender, HIPICD_STAGING, &staging));
  }
  hipError_t error = copy_parts(copy, staging, NULL);
  hipicd_resource_give(staging);
  return error;
}

// All the staged copies that wait in one stream share one buffer, since they run in order.
struct shared_staging {
  struct shared_staging* next;
  hipStream_t stream;
  unsigned copies;
  pthread_mutex_t enqueuing;
  struct hipicd_resource* staging;
};

static pthread_mutex_t stagings_lock = PTHREAD_MUTEX_INITIALIZER;
static struct shared_staging* stagings;

static struct shared_staging** find_staging(hipStream_t stream) {
  struct shared_staging** link = &stagings;
  while (*link && (*link)->stream != stream) link = &(*link)->next;
  return link;
}

static struct shared_staging* enter_staging(hipStream_t stream) {
  pthread_mutex_lock(&stagings_lock);
  struct shared_staging** link = find_staging(stream);
  if (!*link && (*link = malloc(sizeof **link))) {
    **link = (struct shared_staging){.stream = stream, .enqueuing = PTHREAD_MUTEX_INITIALIZER};
  }
  struct shared_staging* shared = *link;
  if (shared) shared->copies += 2;  // one for the caller, and one for the stream
  pthread_mutex_unlock(&stagings_lock);
  return shared;
}

static hipError_t leave_staging(void* argument) {
  struct shared_staging* shared = *(struct shared_staging**)argument;
  pthread_mutex_lock(&stagings_lock);
  bool last = --shared->copies == 0;
  if (last) *find_staging(shared->stream) = shared->next;
  pthread_mutex_unlock(&stagings_lock);
  if (last) {
    hipicd_resource_give(shared->staging);
    free(shared);
  }
  return hipSuccess;
}

static hipError_t direct_later(const struct hipicd_copy* copy, const struct target_stream* on) {
  if (hipicd_domains[on->ordinal] != hipicd_domains[copy->to.ordinal]) {
    return hipicd_across_enqueue(on->ordinal, on->stream, run_direct, copy, sizeof *copy);
  }
  HIPICD_TRY(start_direct(copy, on->stream));
  return hipicd_across_note_use(on->ordinal, on->stream);
}

static hipError_t copy_later(const struct hipicd_copy* copy, int ordinal, hipStream_t stream) {
  const struct target_stream on = {ordinal, stream};
  if (is_one_hop(copy)) return copy_parts(copy, NULL, &on);
  if (is_direct(copy)) return direct_later(copy, &on);
  struct shared_staging* shared = enter_staging(stream);
  if (!shared) return hipErrorOutOfMemory;
  pthread_mutex_lock(&shared->enqueuing);
  hipError_t error = shared->staging ? hipSuccess : hipicd_resource_take(ordinal, HIPICD_STAGING, &shared->staging);
  if (error == hipSuccess) error = copy_parts(copy, shared->staging, &on);
  pthread_mutex_unlock(&shared->enqueuing);
  if (hipicd_across_enqueue(ordinal, stream, leave_staging, &shared, sizeof shared) != hipSuccess) {
    hipicd_across_finish(ordinal, stream);
    leave_staging(&shared);
  }
  leave_staging(&shared);
  return error;
}

// The whole copy is checked before any of it is made. ordinal is that of the stream's device.
static hipError_t copy(struct hipicd_copy work, hipMemcpyKind kind, int ordinal, hipStream_t stream, bool wait) {
  if (hipicd_is_empty(work.extent)) return hipSuccess;
  HIPICD_TRY(hipicd_locate(&work.to, work.extent));
  HIPICD_TRY(hipicd_locate(&work.from, work.extent));
  if (!hipicd_is_direction(kind)) return hipErrorInvalidMemcpyDirection;
  if (owner_of(&work) == HIPICD_ON_HOST) return hipErrorInvalidValue;  // freed since the router looked
  if (!hipicd_across_can_defer(ordinal, stream, work.to.ordinal) || !hipicd_across_can_defer(ordinal, stream, work.from.ordinal)) {
    HIPICD_TRY(hipicd_across_finish(ordinal, stream));
    return copy_now(&work);
  }
  HIPICD_TRY(copy_later(&work, ordinal, stream));
  return wait || work.to.pageable || work.from.pageable ? hipicd_loader_hipStreamSynchronize(stream) : hipSuccess;
}

static struct hipicd_copy rectangle(void* dst, size_t dst_pitch, const void* src, size_t src_pitch, size_t width, size_t height) {
  return (struct hipicd_copy){
      {.address = dst, .pitch = dst_pitch}, {.address = (char*)src, .pitch = src_pitch}, {width, height, 1}};
}

hipError_t hipicd_across_hipMemcpyWithStream(void* dst, const void* src, size_t size, hipMemcpyKind kind, hipStream_t stream) {
  return copy(rectangle(dst, size, src, size, size, 1), kind, hipicd_self.routed->ordinal, stream, true);
}

hipError_t hipicd_across_hipMemcpyAsync(void* dst, const void* src, size_t size, hipMemcpyKind kind, hipStream_t stream) {
  return copy(rectangle(dst, size, src, size, size, 1), kind, hipicd_self.routed->ordinal, stream, false);
}

hipError_t hipicd_across_hipMemcpy2DAsync(void* dst, size_t dst_pitch, const void* src, size_t src_pitch, size_t width,
                                          size_t height, hipMemcpyKind kind, hipStream_t stream) {
  if (height && (width > dst_pitch || width > src_pitch)) return hipErrorInvalidPitchValue;
  return copy(rectangle(dst, dst_pitch, src, src_pitch, width, height), kind, hipicd_self.routed->ordinal, stream, false);
}

hipError_t hipicd_across_hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* p, hipStream_t stream) {
  return copy(hipicd_copy_of(p), hipMemcpyDefault, hipicd_self.routed->ordinal, stream, false);
}

// Reads one end of a hipMemcpy3DParms. element_size is 0 until an end is an array, whose columns are elements.
static hipError_t read_end(hipArray_t array, hipPitchedPtr memory, hipPos at, size_t* element_size, struct hipicd_end* end) {
  if (!array == !memory.ptr) return hipErrorInvalidValue;
  *end = (struct hipicd_end){.array = array, .address = memory.ptr, .pitch = memory.pitch, .height = memory.ysize, .at = at};
  if (!array) return memory.pitch < memory.xsize ? hipErrorInvalidPitchValue : hipSuccess;
  size_t other = *element_size;
  HIPICD_TRY(hipicd_measure_array(array, &(hipExtent){0}, element_size));
  return (other && other != *element_size) || __builtin_mul_overflow(at.x, *element_size, &end->at.x) ? hipErrorInvalidValue
                                                                                                      : hipSuccess;
}

hipError_t hipicd_across_hipMemcpy3DAsync(const hipMemcpy3DParms* p, hipStream_t stream) {
  int ordinal = hipicd_self.routed->ordinal;
  struct hipicd_copy work = {.extent = p->extent};
  size_t element_size = 0;
  HIPICD_TRY(read_end(p->dstArray, p->dstPtr, p->dstPos, &element_size, &work.to));
  HIPICD_TRY(read_end(p->srcArray, p->srcPtr, p->srcPos, &element_size, &work.from));
  if (element_size && __builtin_mul_overflow(p->extent.width, element_size, &work.extent.width)) return hipErrorInvalidValue;
  return copy(work, p->kind, ordinal, stream, false);
}

// Work is timed by two events of the layer's own, on the stream that runs it. They wait for nothing
// that the work does not wait for, and are only ever polled.
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "internal/process/log.h"
#include "trace.h"

enum {
  MAX_PENDING = 8192,
  FIRST_TRACK = 1 << 22,  // above every thread's id
};

// How long to wait for any work to finish: during a call, and before the events must go.
static const int64_t patience_in_call = 200e6, patience_at_end = 5e9;

// Where work runs in order.
struct place {
  hipStream_t stream;
  hipDevice_t device;
  size_t branch;  // 0 for the stream itself, and from 1 for those of the graphs that are launched on it
};

struct work {
  struct work* next;
  struct place on;
  hipEvent_t start, end;
  int64_t issued;
  const char* category;
  char* name;
  bool began_idle;  // the stream had nothing before start
};

// A place that has had work.
struct lane {
  struct lane* next;
  struct place on;
  int track;
  bool named;
  int64_t busy_until;
  struct work *first, **last;
};

// HIP gives only the time between two events, as a float, so each is measured from the one before.
static struct anchor {
  hipEvent_t event;
  int64_t time;
} anchors[HIPICD_MAX_DEVICES];

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct lane* lanes;
static int pending;
static bool stalled;  // too much is pending, and waiting did not help
static bool forked;

static void discard(struct work* work) {
  if (work->start) host->loader->hipEventDestroy(work->start);
  if (work->end) host->loader->hipEventDestroy(work->end);
  free(work->name);
  free(work);
}

static bool time_between(hipEvent_t from, hipEvent_t to, int64_t* nanoseconds) {
  float milliseconds;
  if (host->loader->hipEventElapsedTime(&milliseconds, from, to) != hipSuccess) return false;
  *nanoseconds = (int64_t)(milliseconds * 1e6);
  return true;
}

static void name_lane(struct lane* lane) {
  char name[96];
  int used = snprintf(name, sizeof name, lane->on.stream ? "device %d, stream %p" : "device %d, null stream", lane->on.device,
                      lane->on.stream);
  if (lane->on.branch) snprintf(name + used, sizeof name - used, ", graph branch %zu", lane->on.branch);
  write_track_name(lane->track, name);
  lane->named = true;
}

static void write_work(struct lane* lane, struct work* work) {
  struct anchor* anchor = &anchors[work->on.device];
  int64_t length, gap, start = work->issued;
  if (!time_between(work->start, work->end, &length)) return;
  if (length < 0) length = 0;
  // The device's clock is fitted to the host's by two facts: work starts after its call does, and has ended by now.
  if (anchor->event && time_between(anchor->event, work->start, &gap)) start = anchor->time + gap;
  int64_t latest = now() - length;
  if (start > latest) start = latest;
  if (start < work->issued) start = work->issued;
  hipEvent_t previous = anchor->event;
  *anchor = (struct anchor){work->start, start};
  work->start = previous;

  // Viewers drop slices that overlap on one track.
  int64_t end = start + length;
  if (start < lane->busy_until) start = lane->busy_until;
  lane->busy_until = end > start ? end : start;
  record_begin();
  if (!lane->named) name_lane(lane);
  put_slice(work->category, work->name, lane->track, start, lane->busy_until);
  put_key("device");
  put_number(work->on.device);
  write_record();
  record_end();
}

static void drop_first(struct lane* lane) {
  struct work* work = lane->first;
  if (!(lane->first = work->next)) lane->last = &lane->first;
  discard(work);
  pending--;
  stalled = false;
}

// AMD's library spoils a capture at a query of an event whose stream is in it, and in global mode at any query.
static void collect(struct lane* lane) {
  if (!lane->first || (lane->on.stream && stream_is_capturing(lane->on.stream))) return;
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  host->loader->hipThreadExchangeStreamCaptureMode(&mode);
  for (hipError_t state; lane->first && (state = host->loader->hipEventQuery(lane->first->end)) != hipErrorNotReady;
       drop_first(lane)) {
    if (state == hipSuccess) write_work(lane, lane->first);
  }
  host->loader->hipThreadExchangeStreamCaptureMode(&mode);
}

// Returns whether a device, or any for -1, still has work. It forgets the streams that are gone.
static bool collect_all(hipDevice_t device) {
  bool busy = false;
  for (struct lane **link = &lanes, *lane; (lane = *link);) {
    collect(lane);
    busy |= lane->first && (device < 0 || device == lane->on.device);
    if (!lane->first && lane->on.stream && host->resolve_stream(&(hipStream_t){lane->on.stream}) < 0) {
      *link = lane->next;
      free(lane);
    } else {
      link = &lane->next;
    }
  }
  return busy;
}

// Collects until at most so much is pending, or the device is idle, or nothing has finished for too long.
static void await(hipDevice_t device, int most, int64_t patience) {
  int64_t deadline = now() + patience;
  for (int before = pending; collect_all(device) && pending > most && now() < deadline; before = pending) {
    if (pending < before) deadline = now() + patience;
    pthread_mutex_unlock(&lock);
    nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    pthread_mutex_lock(&lock);
  }
}

static bool make_room(void) {
  pthread_mutex_lock(&lock);
  if (pending >= MAX_PENDING) await(-1, MAX_PENDING - 1, stalled ? 0 : patience_in_call);
  bool room = !(stalled = pending >= MAX_PENDING);
  static bool warned;
  if (!room && !warned) hipicd_warning("trace: %d kernels and copies are waiting, so some get no time on the device", pending);
  warned |= !room;
  pthread_mutex_unlock(&lock);
  return room;
}

// A kernel's first launch builds it, which is not time on the device. Asking about it does that sooner.
static void build_kernel(const struct call* call, hipDevice_t device) {
  static uintptr_t built[1024];
  struct hipicd_layer_launch launch = call_launch(call);
  uintptr_t key = ((uintptr_t)launch.symbol | (uintptr_t)launch.function) * HIPICD_MAX_DEVICES + device;
  if (__atomic_exchange_n(&built[key * 0x9e3779b97f4a7c15 >> 54], key, __ATOMIC_RELAXED) == key) return;
  if (launch.function) {
    host->loader->hipFuncGetAttribute(&(int){0}, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, launch.function);
  } else {
    host->loader->hipFuncGetAttributes(&(hipFuncAttributes){0}, launch.symbol);
  }
}

// A copy or fill that names no stream runs where its memory is. Returns -1 if the call does not tell.
static hipDevice_t owner_of_memory(const struct call* call) {
  if (!(call->function->traits & (DOES_COPY | DOES_FILL)) || call_find(call, MEANS_STREAM)) return -1;
  struct span spans[2];
  for (int i = 0, count = transfer_spans(call, spans); i < count; i++) {
    struct hipicd_layer_memory memory = host->memory_at(spans[i].address);
    if (memory.kind == HIPICD_LAYER_DEVICE_MEMORY) return memory.device;
  }
  return -1;
}

static struct place place_of(const struct call* call) {
  struct place place = {.stream = call_stream(call)};
  hipDevice_t owner = owner_of_memory(call), current = owner < 0 ? -1 : host->swap_device(owner);
  place.device = host->resolve_stream(&place.stream);
  if (owner >= 0) host->swap_device(current);
  return place;
}

// The work's device is current.
static bool mark_start(struct work* work, const struct call* call) {
  if (stream_is_capturing(work->on.stream) || !make_room()) return false;
  if (call->function->traits & DOES_KERNEL) build_kernel(call, work->on.device);
  if (host->loader->hipEventCreate(&work->start) != hipSuccess || host->loader->hipEventCreate(&work->end) != hipSuccess)
    return false;
  work->began_idle = host->is_idle(work->on.stream);
  work->issued = now();
  return host->loader->hipEventRecord(work->start, work->on.stream) == hipSuccess;
}

struct work* work_begin(const struct call* call) {
  if (forked) return NULL;
  unsigned traits = call->function->traits;
  struct place on = place_of(call);
  struct work* work = on.device < 0 ? NULL : calloc(1, sizeof *work);
  if (!work) return NULL;
  work->on = on;
  work->category = traits & DOES_KERNEL ? "kernel" : traits & DOES_COPY ? "copy" : traits & DOES_FILL ? "fill" : "graph";
  hipDevice_t current = host->swap_device(on.device);
  bool marked = mark_start(work, call);
  host->swap_device(current);
  if (!marked) {
    discard(work);
    return NULL;
  }
  if (traits & DOES_GRAPH) host->time_graph(call_pointer(call, MEANS_OBJECT));
  return work;
}

static struct lane* lane_of(struct place on) {
  static int next_track = FIRST_TRACK;
  struct lane* lane = lanes;
  while (lane && (lane->on.stream != on.stream || lane->on.device != on.device || lane->on.branch != on.branch)) lane = lane->next;
  if (lane) return lane;
  collect_all(-1);
  if (!(lane = malloc(sizeof *lane))) return NULL;
  *lane = (struct lane){.next = lanes, .on = on, .track = next_track++, .last = &lane->first};
  return lanes = lane;
}

// Takes over work whose events have been recorded.
static void watch(struct work* work, const char* name) {
  pthread_mutex_lock(&lock);
  struct lane* lane = (work->name = strdup(name)) ? lane_of(work->on) : NULL;
  if (lane) {
    *lane->last = work;
    lane->last = &work->next;
    pending++;
    collect(lane);
  }
  pthread_mutex_unlock(&lock);
  if (!lane) discard(work);
}

static void watch_steps(hipGraphExec_t exec, const struct work* launch) {
  for (struct hipicd_layer_step step; host->take_graph_step(exec, &step);) {
    struct work* work = malloc(sizeof *work);
    if (!work) return;
    *work = (struct work){
        .on = {launch->on.stream, step.device, step.branch + 1}, .start = step.start, .end = step.end, .issued = launch->issued};
    work->category = step.type == hipGraphNodeTypeKernel ? "kernel" : step.type == hipGraphNodeTypeMemcpy ? "copy" : "fill";
    char kernel[MAX_NAME] = "";
    if (step.function) host->kernel_name(&(struct hipicd_layer_launch){.function = step.function}, kernel, sizeof kernel);
    watch(work, step.function ? kernel : step.type == hipGraphNodeTypeMemcpy ? "memcpy node" : "memset node");
  }
}

// The stream had nothing before the event, so this is brief.
static void await_start(const struct work* work) {
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  host->loader->hipThreadExchangeStreamCaptureMode(&mode);
  for (int64_t deadline = now() + patience_at_end;
       host->loader->hipEventQuery(work->start) == hipErrorNotReady && now() < deadline;)
    sched_yield();
  host->loader->hipThreadExchangeStreamCaptureMode(&mode);
}

// A call may have failed, had nothing to do or waited for its stream, and the program may count on that being idle.
// The layer's own events must not keep it busy then. The work's device is current.
static bool mark_end(const struct work* work, const struct call* call) {
  hipStream_t stream = work->on.stream;
  if (stream_is_capturing(stream)) return false;
  bool failed = call_error(call) != hipSuccess, may_be_idle = failed || !(call->function->traits & DOES_KERNEL);
  if (may_be_idle && work->began_idle) await_start(work);
  if (failed) return false;
  bool was_idle = may_be_idle && host->is_idle(stream);
  if (host->loader->hipEventRecord(work->end, stream) != hipSuccess) return false;
  for (int64_t deadline = now() + patience_in_call; was_idle && !host->is_idle(stream) && now() < deadline;) sched_yield();
  return true;
}

void work_end(struct work* work, const struct call* call, const char* name) {
  hipDevice_t current = host->swap_device(work->on.device);
  bool timed = mark_end(work, call);
  host->swap_device(current);
  if (call->function->traits & DOES_GRAPH) watch_steps(call_pointer(call, MEANS_OBJECT), work);
  if (!timed) return discard(work);
  watch(work, name);
}

void work_collect(void) {
  pthread_mutex_lock(&lock);
  if (pending > 0) collect_all(-1);
  pthread_mutex_unlock(&lock);
}

void work_release(hipDevice_t device) {
  pthread_mutex_lock(&lock);
  await(device, 0, patience_at_end);
  for (struct lane* lane = lanes; lane; lane = lane->next) {
    while (lane->first && (device < 0 || device == lane->on.device)) drop_first(lane);
  }
  for (hipDevice_t i = 0; i < HIPICD_MAX_DEVICES; i++) {
    if (!anchors[i].event || (device >= 0 && device != i)) continue;
    host->loader->hipEventDestroy(anchors[i].event);
    anchors[i].event = NULL;
  }
  pthread_mutex_unlock(&lock);
}

// No driver works there.
void work_forget_in_child(void) {
  lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
  forked = true;
  lanes = NULL;
  pending = 0;
  memset(anchors, 0, sizeof anchors);
}

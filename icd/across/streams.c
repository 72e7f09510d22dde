// One driver's stream waiting for another driver, and what that needs on each device.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "across.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct hipicd_resource* idle[HIPICD_MAX_DEVICES][HIPICD_RESOURCE_KINDS];
static int idle_count[HIPICD_MAX_DEVICES][HIPICD_RESOURCE_KINDS];
static hipError_t failures[HIPICD_MAX_DEVICES];
static long pending_jobs;

enum { MAX_IDLE_STREAMS = 8 };

hipError_t hipicd_across_finish(int ordinal, hipStream_t stream) {
  if (!hipicd_contexts[ordinal]->table->hipStreamSynchronize) return hipSuccess;
  HIPICD_TRY(HIPICD_ON_DEVICE(ordinal, hipicd_route_stream(&stream, hipErrorContextIsDestroyed)));
  return HIPICD_RELAXED(hipicd_driver()->hipStreamSynchronize(stream));
}

// A failure there is for that device's own calls to report.
void hipicd_across_finish_others(void) {
  const struct hipicd_handle* routed = hipicd_self.routed;
  for (int i = 0; i < hipicd_device_count; i++) {
    hipicd_route_device(i);
    if (hipicd_domains[i] != hipicd_domains[routed->ordinal] && hipicd_driver()->hipDeviceSynchronize) {
      HIPICD_RELAXED(hipicd_driver()->hipDeviceSynchronize());
    }
  }
  hipicd_self.routed = routed;
}

void hipicd_across_wait(void) {
  if (__atomic_load_n(&pending_jobs, __ATOMIC_ACQUIRE)) hipicd_across_finish_others();
}

hipError_t hipicd_across_follow_current(void) {
  if (hipicd_self.routed->ordinal == hipicd_self.device) return hipSuccess;
  const struct hipicd_handle* routed = hipicd_self.routed;
  hipError_t error = hipicd_across_finish(hipicd_self.device, hipicd_default_stream());
  hipicd_self.routed = routed;
  return error;
}

static struct hipicd_resource* take_idle(int ordinal, enum hipicd_resource_kind kind) {
  pthread_mutex_lock(&lock);
  struct hipicd_resource* resource = idle[ordinal][kind];
  if (resource) idle[ordinal][kind] = resource->next, idle_count[ordinal][kind]--;
  pthread_mutex_unlock(&lock);
  return resource;
}

hipError_t hipicd_resource_take(int ordinal, enum hipicd_resource_kind kind, struct hipicd_resource** resource) {
  if ((*resource = take_idle(ordinal, kind))) return hipSuccess;
  struct hipicd_resource* made = malloc(sizeof *made);
  if (!made) return hipErrorOutOfMemory;
  *made = (struct hipicd_resource){.kind = kind, .ordinal = ordinal};
  hipError_t error = HIPICD_ON_DEVICE(
      ordinal, kind == HIPICD_HELPER_STREAM ? hipicd_loader_hipStreamCreateWithFlags(&made->stream, hipStreamNonBlocking)
                                            : HIPICD_RELAXED(hipicd_loader_hipHostMalloc(&made->buffer, HIPICD_STAGING_SIZE, 0)));
  if (error != hipSuccess) free(made);
  *resource = error == hipSuccess ? made : NULL;
  return error;
}

static void destroy(struct hipicd_resource* resource) {
  resource->kind == HIPICD_HELPER_STREAM ? hipicd_loader_hipStreamDestroy(resource->stream)
                                         : hipicd_loader_hipHostFree(resource->buffer);
  free(resource);
}

void hipicd_resource_give(struct hipicd_resource* resource) {
  if (!resource) return;
  pthread_mutex_lock(&lock);
  int* count = &idle_count[resource->ordinal][resource->kind];
  bool surplus = resource->kind == HIPICD_HELPER_STREAM && *count == MAX_IDLE_STREAMS;
  if (!surplus) {
    resource->next = idle[resource->ordinal][resource->kind];
    idle[resource->ordinal][resource->kind] = resource;
    ++*count;
  }
  pthread_mutex_unlock(&lock);
  if (surplus) destroy(resource);
}

void hipicd_across_reset(void) {
  const struct hipicd_handle* device = hipicd_self.routed;
  if (__atomic_load_n(&pending_jobs, __ATOMIC_ACQUIRE)) {  // they hold resources
    hipicd_across_finish_others();
    if (hipicd_driver()->hipDeviceSynchronize) hipicd_driver()->hipDeviceSynchronize();
  }
  for (enum hipicd_resource_kind kind = 0; kind < HIPICD_RESOURCE_KINDS; kind++) {
    for (struct hipicd_resource* resource; (resource = take_idle(device->ordinal, kind));) destroy(resource);
  }
  hipicd_self.routed = device;
  hipicd_across_unshare_all();
}

hipError_t hipicd_across_failure(void) {
  hipError_t* failure = &failures[hipicd_self.routed->ordinal];
  return __atomic_load_n(failure, __ATOMIC_RELAXED) ? __atomic_exchange_n(failure, hipSuccess, __ATOMIC_RELAXED) : hipSuccess;
}

struct job {
  int ordinal;
  unsigned char abi;
  hipError_t (*run)(void*);
  max_align_t argument[];
};

static void run_job(hipStream_t stream, hipError_t status, void* data) {
  (void)stream, (void)status;
  struct job* job = data;
  // Some drivers run callbacks inside one of the program's calls.
  const struct hipicd_handle* routed = hipicd_self.routed;
  hipicd_self.abi = job->abi;
  hipError_t error = HIPICD_RELAXED(job->run(job->argument));
  hipicd_self.routed = routed;
  if (error != hipSuccess) {
    hipicd_error("%s: another driver failed in work that a stream of device %d waited for", hipicd_loader_hipGetErrorName(error),
                 job->ordinal);
    __atomic_store_n(&failures[job->ordinal], error, __ATOMIC_RELAXED);
  }
  free(job);
  __atomic_fetch_sub(&pending_jobs, 1, __ATOMIC_RELEASE);
}

hipError_t hipicd_across_enqueue(int ordinal, hipStream_t stream, hipError_t (*run)(void*), const void* argument, size_t size) {
  struct job* job = malloc(sizeof *job + size);
  if (!job) return hipErrorOutOfMemory;
  *job = (struct job){ordinal, hipicd_self.abi, run};
  memcpy(job->argument, argument, size);
  __atomic_fetch_add(&pending_jobs, 1, __ATOMIC_RELAXED);
  hipError_t error = HIPICD_ON_DEVICE(ordinal, hipicd_loader_hipStreamAddCallback(stream, run_job, job, 0));
  if (error != hipSuccess) {
    free(job);
    __atomic_fetch_sub(&pending_jobs, 1, __ATOMIC_RELAXED);
  }
  return error;
}

static hipError_t do_nothing(void* unused) {
  (void)unused;
  return hipSuccess;
}

// While any job is pending, a free waits.
hipError_t hipicd_across_note_use(int ordinal, hipStream_t stream) {
  return hipicd_across_enqueue(ordinal, stream, do_nothing, "", 0);
}

// A wait is over when the other device fails, too. No data is lost, so only that device reports it.
static hipError_t finish_helper(void* argument) {
  struct hipicd_resource* helper = *(struct hipicd_resource**)argument;
  hipicd_across_finish(helper->ordinal, helper->stream);
  hipicd_resource_give(helper);
  return hipSuccess;
}

// The event may be recorded again or destroyed meanwhile, so a helper stream on its device waits in its place.
hipError_t hipicd_across_hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  if (flags) return hipErrorInvalidValue;
  int ordinal = hipicd_self.routed->ordinal;
  hipError_t error = hipicd_loader_hipEventQuery(event);
  if (error != hipErrorNotReady) return error;
  struct hipicd_resource* helper;
  HIPICD_TRY(hipicd_resource_take(hipicd_self.routed->ordinal, HIPICD_HELPER_STREAM, &helper));
  error = hipicd_loader_hipStreamWaitEvent(helper->stream, event, 0);
  if (error == hipSuccess) error = hipicd_across_enqueue(ordinal, stream, finish_helper, &helper, sizeof helper);
  if (error != hipSuccess) finish_helper(&helper);
  return error;
}

hipError_t hipicd_across_on_helper_stream(int ordinal, hipError_t (*start)(const void*, hipStream_t), const void* work) {
  struct hipicd_resource* helper;
  HIPICD_TRY(hipicd_resource_take(ordinal, HIPICD_HELPER_STREAM, &helper));
  hipError_t error = start(work, helper->stream);
  if (error == hipSuccess) error = hipicd_across_finish(ordinal, helper->stream);
  hipicd_resource_give(helper);
  return error;
}

bool hipicd_across_can_defer(int ordinal, hipStream_t stream, int other) {
  const struct hipicd_table* owner = hipicd_contexts[other < 0 ? ordinal : other]->table;
  const struct hipicd_table* own = hipicd_contexts[ordinal]->table;
  return stream && own->hipStreamAddCallback && own->hipHostMalloc && owner->hipMemcpyAsync && owner->hipStreamSynchronize &&
         (owner->hipStreamCreateWithFlags || owner->hipStreamCreateWithPriority);
}

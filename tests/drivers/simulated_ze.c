// Stands before the real loader where Intel's driver runs without a GPU, and answers the calls that need one.
// Every command counts as done once the driver has taken it. dlsym finds all other functions in the loader.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <level_zero/ze_api.h>
#include <stdlib.h>

#define NEXT(name) ((__typeof__(name)*)dlsym(RTLD_NEXT, #name))

ze_result_t zeDeviceGetGlobalTimestamps(ze_device_handle_t device, uint64_t* host_time, uint64_t* device_time) {
  *host_time = *device_time = 0;
  return device ? ZE_RESULT_SUCCESS : ZE_RESULT_ERROR_INVALID_NULL_HANDLE;
}

ze_result_t zeEventQueryStatus(ze_event_handle_t event) { return event ? ZE_RESULT_SUCCESS : ZE_RESULT_ERROR_INVALID_NULL_HANDLE; }

ze_result_t zeEventHostSynchronize(ze_event_handle_t event, uint64_t timeout) {
  (void)timeout;
  return zeEventQueryStatus(event);
}

// The driver never sees an event signalled, so it goes on writing to the event's list. Lists therefore last as long as the context.
static struct ended {
  ze_command_list_handle_t list;
  struct ended* next;
}* ended;

ze_result_t zeCommandListDestroy(ze_command_list_handle_t list) {
  struct ended* latest = malloc(sizeof *latest);
  latest->list = list, latest->next = __atomic_exchange_n(&ended, latest, __ATOMIC_ACQ_REL);
  return ZE_RESULT_SUCCESS;
}

ze_result_t zeContextDestroy(ze_context_handle_t context) {
  ze_result_t result = ZE_RESULT_SUCCESS;
  for (; ended && !result; ended = ended->next) result = NEXT(zeCommandListDestroy)(ended->list);
  return result ? result : NEXT(zeContextDestroy)(context);
}

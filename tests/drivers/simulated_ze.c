// Stands before the real loader where Intel's driver runs without a GPU, and answers the calls that need one.
// Every command counts as done once the driver has taken it. dlsym finds all other functions in the loader.
#include <level_zero/ze_api.h>

ze_result_t zeDeviceGetGlobalTimestamps(ze_device_handle_t device, uint64_t* host_time, uint64_t* device_time) {
  *host_time = *device_time = 0;
  return device ? ZE_RESULT_SUCCESS : ZE_RESULT_ERROR_INVALID_NULL_HANDLE;
}

ze_result_t zeEventQueryStatus(ze_event_handle_t event) { return event ? ZE_RESULT_SUCCESS : ZE_RESULT_ERROR_INVALID_NULL_HANDLE; }

ze_result_t zeEventHostSynchronize(ze_event_handle_t event, uint64_t timeout) {
  (void)timeout;
  return zeEventQueryStatus(event);
}

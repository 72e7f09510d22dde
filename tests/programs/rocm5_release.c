// Prints what depends on the release of ROCm 5 and needs no device, and how many threads that has left running.
#include <dirent.h>
#include <hip/hip_runtime_api.h>

#include "check.h"

// This dates it, and HIPICD_ROCM_VERSION must outrank that.
hipError_t (*needed)(enum hipLimit_t, size_t) = hipDeviceSetLimit;

int main(void) {
  const char* hiprtcGetErrorString(int result);
  int version = 0, threads = 0;
  hipError_t result = hipRuntimeGetVersion(&version);
  printf("result %d, version %d, 8 is %s, ", result, version, hiprtcGetErrorString(8));
  DIR* tasks = opendir("/proc/self/task");
  for (struct dirent* task; (task = readdir(tasks));) threads += task->d_name[0] != '.';
  printf("threads %d\n", threads);
  return 0;
}

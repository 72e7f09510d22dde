// What only libCHIP exports: chipStar's access to the OpenCL and Level Zero objects behind HIP's.
// A program that names these still starts.
#include "shim/export.h"

HIPICD_UNSUPPORTED(hipError_t, hipGetBackendNativeHandles, hipErrorNotSupported)
HIPICD_UNSUPPORTED(hipError_t, hipInitFromNativeHandles, hipErrorNotSupported)
HIPICD_UNSUPPORTED(void*, hipGetNativeEventFromHipEvent, NULL)
HIPICD_UNSUPPORTED(void*, hipGetHipEventFromNativeEvent, NULL)

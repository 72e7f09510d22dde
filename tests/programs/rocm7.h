// ROCm 7.2's host API, and some of the calls that later releases add.
#include <hip/hip_runtime_api.h>

#include "check.h"

#if HIP_VERSION < 70300000
typedef struct ihipExecutionCtx_t* hipExecutionCtx_t;
#ifdef __cplusplus
extern "C" {
#endif
hipError_t hipLibraryGetGlobal(void** address, size_t* size, hipLibrary_t library, const char* name);
hipError_t hipLibraryGetManaged(void** address, size_t* size, hipLibrary_t library, const char* name);
hipError_t hipLibraryGetModule(hipModule_t* module, hipLibrary_t library);
hipError_t hipKernelGetFunction(hipFunction_t* function, hipKernel_t kernel);
hipError_t hipKernelGetParamInfo(hipKernel_t kernel, size_t index, size_t* offset, size_t* size);
hipError_t hipKernelGetAttribute(int* value, hipFunction_attribute attribute, hipKernel_t kernel, hipDevice_t device);
hipError_t hipKernelSetAttribute(hipFunction_attribute attribute, int value, hipKernel_t kernel, hipDevice_t device);
hipError_t hipDeviceGetExecutionCtx(hipExecutionCtx_t* context, int device);
hipError_t hipExecutionCtxGetDevice(int* device, hipExecutionCtx_t context);
hipError_t hipExecutionCtxStreamCreate(hipStream_t* stream, hipExecutionCtx_t context, unsigned flags, int priority);
hipError_t hipExecutionCtxDestroy(hipExecutionCtx_t context);
hipError_t hipMemGetMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type);
hipError_t hipExtSetLoggingParams(size_t level, size_t size, size_t mask);
#ifdef __cplusplus
}
#endif
#endif

// No header declares these two. The mock gives a tracer one of its own streams as `data`.
#ifdef __cplusplus
extern "C" {
#endif
void hipRegisterTracerCallback(int (*tracer)(int domain, unsigned operation, void* data));
const char* hipGetCmdName(unsigned operation);
#ifdef __cplusplus
}
#endif

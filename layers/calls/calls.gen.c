// Code generated from dispatch/api.yaml. DO NOT EDIT.

#include "calls.h"

static const struct type type_pointer = {SHAPE_POINTER, sizeof(void*), NULL, NULL};
static const struct type type_to_pointer = {SHAPE_POINTER, sizeof(void*), NULL, &type_pointer};
static const struct type type_unsigned = {(unsigned)-1 > 0 ? SHAPE_UNSIGNED : SHAPE_SIGNED, sizeof(unsigned), NULL, NULL};
static const struct type type_to_unsigned = {SHAPE_POINTER, sizeof(void*), NULL, &type_unsigned};
static const struct type type_opaque = {SHAPE_OPAQUE, 0, NULL, NULL};
static const struct parameter __hipGetPCH_parameters[] = {{"pch", &type_to_pointer, MEANS_NOTHING}, {"size", &type_to_unsigned, MEANS_NOTHING}, {0}};
static void on___hipGetPCH(const char** pch, unsigned* size) {
  static const struct function function_ = {"__hipGetPCH", offsetof(struct hipicd_table, __hipGetPCH), 0, 1, &type_opaque, __hipGetPCH_parameters};
  const void* arguments_[] = {&pch, &size, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  host->next->__hipGetPCH(pch, size);
  call_end(&call_, NULL);
}

static const struct type type_text = {SHAPE_TEXT, sizeof(char*), NULL, NULL};
static const struct parameter hipGetCmdName_parameters[] = {{"op", &type_unsigned, MEANS_NOTHING}, {0}};
static const char* on_hipGetCmdName(unsigned op) {
  static const struct function function_ = {"hipGetCmdName", offsetof(struct hipicd_table, hipGetCmdName), 0, 1, &type_text, hipGetCmdName_parameters};
  const void* arguments_[] = {&op, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  const char* result_ = host->next->hipGetCmdName(op);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter amd_dbgapi_get_build_name_parameters[] = {{0}};
static const char* on_amd_dbgapi_get_build_name(void) {
  static const struct function function_ = {"amd_dbgapi_get_build_name", offsetof(struct hipicd_table, amd_dbgapi_get_build_name), 0, 1, &type_text, amd_dbgapi_get_build_name_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  const char* result_ = host->next->amd_dbgapi_get_build_name();
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter amd_dbgapi_get_git_hash_parameters[] = {{0}};
static const char* on_amd_dbgapi_get_git_hash(void) {
  static const struct function function_ = {"amd_dbgapi_get_git_hash", offsetof(struct hipicd_table, amd_dbgapi_get_git_hash), 0, 1, &type_text, amd_dbgapi_get_git_hash_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  const char* result_ = host->next->amd_dbgapi_get_git_hash();
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_size_t = {(size_t)-1 > 0 ? SHAPE_UNSIGNED : SHAPE_SIGNED, sizeof(size_t), NULL, NULL};
static const struct parameter amd_dbgapi_get_build_id_parameters[] = {{0}};
static size_t on_amd_dbgapi_get_build_id(void) {
  static const struct function function_ = {"amd_dbgapi_get_build_id", offsetof(struct hipicd_table, amd_dbgapi_get_build_id), 0, 1, &type_size_t, amd_dbgapi_get_build_id_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  size_t result_ = host->next->amd_dbgapi_get_build_id();
  call_end(&call_, &result_);
  return result_;
}

const struct type type_hipError_t = {SHAPE_ENUM, sizeof(hipError_t), (const struct member[]){{"hipSuccess", hipSuccess, NULL}, {"hipErrorInvalidValue", hipErrorInvalidValue, NULL}, {"hipErrorOutOfMemory", hipErrorOutOfMemory, NULL}, {"hipErrorNotInitialized", hipErrorNotInitialized, NULL}, {"hipErrorDeinitialized", hipErrorDeinitialized, NULL}, {"hipErrorProfilerDisabled", hipErrorProfilerDisabled, NULL}, {"hipErrorProfilerNotInitialized", hipErrorProfilerNotInitialized, NULL}, {"hipErrorProfilerAlreadyStarted", hipErrorProfilerAlreadyStarted, NULL}, {"hipErrorProfilerAlreadyStopped", hipErrorProfilerAlreadyStopped, NULL}, {"hipErrorInvalidConfiguration", hipErrorInvalidConfiguration, NULL}, {"hipErrorInvalidPitchValue", hipErrorInvalidPitchValue, NULL}, {"hipErrorInvalidSymbol", hipErrorInvalidSymbol, NULL}, {"hipErrorInvalidDevicePointer", hipErrorInvalidDevicePointer, NULL}, {"hipErrorInvalidMemcpyDirection", hipErrorInvalidMemcpyDirection, NULL}, {"hipErrorInsufficientDriver", hipErrorInsufficientDriver, NULL}, {"hipErrorMissingConfiguration", hipErrorMissingConfiguration, NULL}, {"hipErrorPriorLaunchFailure", hipErrorPriorLaunchFailure, NULL}, {"hipErrorInvalidDeviceFunction", hipErrorInvalidDeviceFunction, NULL}, {"hipErrorNoDevice", hipErrorNoDevice, NULL}, {"hipErrorInvalidDevice", hipErrorInvalidDevice, NULL}, {"hipErrorInvalidImage", hipErrorInvalidImage, NULL}, {"hipErrorInvalidContext", hipErrorInvalidContext, NULL}, {"hipErrorContextAlreadyCurrent", hipErrorContextAlreadyCurrent, NULL}, {"hipErrorMapFailed", hipErrorMapFailed, NULL}, {"hipErrorUnmapFailed", hipErrorUnmapFailed, NULL}, {"hipErrorArrayIsMapped", hipErrorArrayIsMapped, NULL}, {"hipErrorAlreadyMapped", hipErrorAlreadyMapped, NULL}, {"hipErrorNoBinaryForGpu", hipErrorNoBinaryForGpu, NULL}, {"hipErrorAlreadyAcquired", hipErrorAlreadyAcquired, NULL}, {"hipErrorNotMapped", hipErrorNotMapped, NULL}, {"hipErrorNotMappedAsArray", hipErrorNotMappedAsArray, NULL}, {"hipErrorNotMappedAsPointer", hipErrorNotMappedAsPointer, NULL}, {"hipErrorECCNotCorrectable", hipErrorECCNotCorrectable, NULL}, {"hipErrorUnsupportedLimit", hipErrorUnsupportedLimit, NULL}, {"hipErrorContextAlreadyInUse", hipErrorContextAlreadyInUse, NULL}, {"hipErrorPeerAccessUnsupported", hipErrorPeerAccessUnsupported, NULL}, {"hipErrorInvalidKernelFile", hipErrorInvalidKernelFile, NULL}, {"hipErrorInvalidGraphicsContext", hipErrorInvalidGraphicsContext, NULL}, {"hipErrorInvalidSource", hipErrorInvalidSource, NULL}, {"hipErrorFileNotFound", hipErrorFileNotFound, NULL}, {"hipErrorSharedObjectSymbolNotFound", hipErrorSharedObjectSymbolNotFound, NULL}, {"hipErrorSharedObjectInitFailed", hipErrorSharedObjectInitFailed, NULL}, {"hipErrorOperatingSystem", hipErrorOperatingSystem, NULL}, {"hipErrorInvalidHandle", hipErrorInvalidHandle, NULL}, {"hipErrorIllegalState", hipErrorIllegalState, NULL}, {"hipErrorNotFound", hipErrorNotFound, NULL}, {"hipErrorNotReady", hipErrorNotReady, NULL}, {"hipErrorIllegalAddress", hipErrorIllegalAddress, NULL}, {"hipErrorLaunchOutOfResources", hipErrorLaunchOutOfResources, NULL}, {"hipErrorLaunchTimeOut", hipErrorLaunchTimeOut, NULL}, {"hipErrorPeerAccessAlreadyEnabled", hipErrorPeerAccessAlreadyEnabled, NULL}, {"hipErrorPeerAccessNotEnabled", hipErrorPeerAccessNotEnabled, NULL}, {"hipErrorSetOnActiveProcess", hipErrorSetOnActiveProcess, NULL}, {"hipErrorContextIsDestroyed", hipErrorContextIsDestroyed, NULL}, {"hipErrorAssert", hipErrorAssert, NULL}, {"hipErrorHostMemoryAlreadyRegistered", hipErrorHostMemoryAlreadyRegistered, NULL}, {"hipErrorHostMemoryNotRegistered", hipErrorHostMemoryNotRegistered, NULL}, {"hipErrorLaunchFailure", hipErrorLaunchFailure, NULL}, {"hipErrorCooperativeLaunchTooLarge", hipErrorCooperativeLaunchTooLarge, NULL}, {"hipErrorNotSupported", hipErrorNotSupported, NULL}, {"hipErrorStreamCaptureUnsupported", hipErrorStreamCaptureUnsupported, NULL}, {"hipErrorStreamCaptureInvalidated", hipErrorStreamCaptureInvalidated, NULL}, {"hipErrorStreamCaptureMerge", hipErrorStreamCaptureMerge, NULL}, {"hipErrorStreamCaptureUnmatched", hipErrorStreamCaptureUnmatched, NULL}, {"hipErrorStreamCaptureUnjoined", hipErrorStreamCaptureUnjoined, NULL}, {"hipErrorStreamCaptureIsolation", hipErrorStreamCaptureIsolation, NULL}, {"hipErrorStreamCaptureImplicit", hipErrorStreamCaptureImplicit, NULL}, {"hipErrorCapturedEvent", hipErrorCapturedEvent, NULL}, {"hipErrorStreamCaptureWrongThread", hipErrorStreamCaptureWrongThread, NULL}, {"hipErrorGraphExecUpdateFailure", hipErrorGraphExecUpdateFailure, NULL}, {"hipErrorInvalidChannelDescriptor", hipErrorInvalidChannelDescriptor, NULL}, {"hipErrorInvalidTexture", hipErrorInvalidTexture, NULL}, {"hipErrorUnknown", hipErrorUnknown, NULL}, {"hipErrorRuntimeMemory", hipErrorRuntimeMemory, NULL}, {"hipErrorRuntimeOther", hipErrorRuntimeOther, NULL}, {0}}, NULL};
static const struct parameter hipEventRecordWithFlags_parameters[] = {{"event", &type_pointer, MEANS_OBJECT}, {"stream", &type_pointer, MEANS_STREAM}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  static const struct function function_ = {"hipEventRecordWithFlags", offsetof(struct hipicd_table, hipEventRecordWithFlags), 0, 1, &type_hipError_t, hipEventRecordWithFlags_parameters};
  const void* arguments_[] = {&event, &stream, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipEventRecordWithFlags(event, stream, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_int = {(int)-1 > 0 ? SHAPE_UNSIGNED : SHAPE_SIGNED, sizeof(int), NULL, NULL};
static const struct type type_hipChannelFormatKind = {SHAPE_ENUM, sizeof(hipChannelFormatKind), (const struct member[]){{"hipChannelFormatKindSigned", hipChannelFormatKindSigned, NULL}, {"hipChannelFormatKindUnsigned", hipChannelFormatKindUnsigned, NULL}, {"hipChannelFormatKindFloat", hipChannelFormatKindFloat, NULL}, {"hipChannelFormatKindNone", hipChannelFormatKindNone, NULL}, {0}}, NULL};
static const struct type type_hipChannelFormatDesc = {SHAPE_STRUCT, sizeof(hipChannelFormatDesc), (const struct member[]){{"x", offsetof(hipChannelFormatDesc, x), &type_int}, {"y", offsetof(hipChannelFormatDesc, y), &type_int}, {"z", offsetof(hipChannelFormatDesc, z), &type_int}, {"w", offsetof(hipChannelFormatDesc, w), &type_int}, {"f", offsetof(hipChannelFormatDesc, f), &type_hipChannelFormatKind}, {0}}, NULL};
static const struct parameter hipCreateChannelDesc_parameters[] = {{"x", &type_int, MEANS_NOTHING}, {"y", &type_int, MEANS_NOTHING}, {"z", &type_int, MEANS_NOTHING}, {"w", &type_int, MEANS_NOTHING}, {"f", &type_hipChannelFormatKind, MEANS_NOTHING}, {0}};
static hipChannelFormatDesc on_hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind f) {
  static const struct function function_ = {"hipCreateChannelDesc", offsetof(struct hipicd_table, hipCreateChannelDesc), 0, 1, &type_hipChannelFormatDesc, hipCreateChannelDesc_parameters};
  const void* arguments_[] = {&x, &y, &z, &w, &f, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipChannelFormatDesc result_ = host->next->hipCreateChannelDesc(x, y, z, w, f);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipInit_parameters[] = {{"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipInit(unsigned flags) {
  static const struct function function_ = {"hipInit", offsetof(struct hipicd_table, hipInit), 0, 1, &type_hipError_t, hipInit_parameters};
  const void* arguments_[] = {&flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipInit(flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_to_int = {SHAPE_POINTER, sizeof(void*), NULL, &type_int};
static const struct parameter hipDriverGetVersion_parameters[] = {{"driverVersion", &type_to_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipDriverGetVersion(int* driverVersion) {
  static const struct function function_ = {"hipDriverGetVersion", offsetof(struct hipicd_table, hipDriverGetVersion), 0, 1, &type_hipError_t, hipDriverGetVersion_parameters};
  const void* arguments_[] = {&driverVersion, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDriverGetVersion(driverVersion);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipRuntimeGetVersion_parameters[] = {{"runtimeVersion", &type_to_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipRuntimeGetVersion(int* runtimeVersion) {
  static const struct function function_ = {"hipRuntimeGetVersion", offsetof(struct hipicd_table, hipRuntimeGetVersion), 0, 1, &type_hipError_t, hipRuntimeGetVersion_parameters};
  const void* arguments_[] = {&runtimeVersion, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipRuntimeGetVersion(runtimeVersion);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceGet_parameters[] = {{"device", &type_to_int, MEANS_NOTHING}, {"ordinal", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceGet(hipDevice_t* device, hipDevice_t ordinal) {
  static const struct function function_ = {"hipDeviceGet", offsetof(struct hipicd_table, hipDeviceGet), 0, 1, &type_hipError_t, hipDeviceGet_parameters};
  const void* arguments_[] = {&device, &ordinal, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGet(device, ordinal);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceComputeCapability_parameters[] = {{"major", &type_to_int, MEANS_NOTHING}, {"minor", &type_to_int, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  static const struct function function_ = {"hipDeviceComputeCapability", offsetof(struct hipicd_table, hipDeviceComputeCapability), 0, 1, &type_hipError_t, hipDeviceComputeCapability_parameters};
  const void* arguments_[] = {&major, &minor, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceComputeCapability(major, minor, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceGetName_parameters[] = {{"name", &type_pointer, MEANS_NOTHING}, {"len", &type_int, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceGetName(char* name, int len, hipDevice_t device) {
  static const struct function function_ = {"hipDeviceGetName", offsetof(struct hipicd_table, hipDeviceGetName), 0, 1, &type_hipError_t, hipDeviceGetName_parameters};
  const void* arguments_[] = {&name, &len, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetName(name, len, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipUUID = {SHAPE_STRUCT, sizeof(hipUUID), (const struct member[]){{0}}, NULL};
static const struct type type_to_hipUUID = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipUUID};
static const struct parameter hipDeviceGetUuid_parameters[] = {{"uuid", &type_to_hipUUID, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  static const struct function function_ = {"hipDeviceGetUuid", offsetof(struct hipicd_table, hipDeviceGetUuid), 0, 1, &type_hipError_t, hipDeviceGetUuid_parameters};
  const void* arguments_[] = {&uuid, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetUuid(uuid, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipDeviceP2PAttr = {SHAPE_ENUM, sizeof(hipDeviceP2PAttr), (const struct member[]){{"hipDevP2PAttrPerformanceRank", hipDevP2PAttrPerformanceRank, NULL}, {"hipDevP2PAttrAccessSupported", hipDevP2PAttrAccessSupported, NULL}, {"hipDevP2PAttrNativeAtomicSupported", hipDevP2PAttrNativeAtomicSupported, NULL}, {"hipDevP2PAttrHipArrayAccessSupported", hipDevP2PAttrHipArrayAccessSupported, NULL}, {0}}, NULL};
static const struct parameter hipDeviceGetP2PAttribute_parameters[] = {{"value", &type_to_int, MEANS_NOTHING}, {"attr", &type_hipDeviceP2PAttr, MEANS_NOTHING}, {"srcDevice", &type_int, MEANS_DEVICE}, {"dstDevice", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attr, hipDevice_t srcDevice, hipDevice_t dstDevice) {
  static const struct function function_ = {"hipDeviceGetP2PAttribute", offsetof(struct hipicd_table, hipDeviceGetP2PAttribute), 0, 1, &type_hipError_t, hipDeviceGetP2PAttribute_parameters};
  const void* arguments_[] = {&value, &attr, &srcDevice, &dstDevice, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetP2PAttribute(value, attr, srcDevice, dstDevice);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceGetPCIBusId_parameters[] = {{"pciBusId", &type_pointer, MEANS_NOTHING}, {"len", &type_int, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceGetPCIBusId(char* pciBusId, int len, hipDevice_t device) {
  static const struct function function_ = {"hipDeviceGetPCIBusId", offsetof(struct hipicd_table, hipDeviceGetPCIBusId), 0, 1, &type_hipError_t, hipDeviceGetPCIBusId_parameters};
  const void* arguments_[] = {&pciBusId, &len, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetPCIBusId(pciBusId, len, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceGetByPCIBusId_parameters[] = {{"device", &type_to_int, MEANS_NOTHING}, {"pciBusId", &type_text, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceGetByPCIBusId(hipDevice_t* device, const char* pciBusId) {
  static const struct function function_ = {"hipDeviceGetByPCIBusId", offsetof(struct hipicd_table, hipDeviceGetByPCIBusId), 0, 1, &type_hipError_t, hipDeviceGetByPCIBusId_parameters};
  const void* arguments_[] = {&device, &pciBusId, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetByPCIBusId(device, pciBusId);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_to_size_t = {SHAPE_POINTER, sizeof(void*), NULL, &type_size_t};
static const struct parameter hipDeviceTotalMem_parameters[] = {{"bytes", &type_to_size_t, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  static const struct function function_ = {"hipDeviceTotalMem", offsetof(struct hipicd_table, hipDeviceTotalMem), 0, 1, &type_hipError_t, hipDeviceTotalMem_parameters};
  const void* arguments_[] = {&bytes, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceTotalMem(bytes, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceSynchronize_parameters[] = {{0}};
static hipError_t on_hipDeviceSynchronize(void) {
  static const struct function function_ = {"hipDeviceSynchronize", offsetof(struct hipicd_table, hipDeviceSynchronize), DOES_WAIT, 1, &type_hipError_t, hipDeviceSynchronize_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceSynchronize();
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceReset_parameters[] = {{0}};
static hipError_t on_hipDeviceReset(void) {
  static const struct function function_ = {"hipDeviceReset", offsetof(struct hipicd_table, hipDeviceReset), DOES_RESET, 1, &type_hipError_t, hipDeviceReset_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceReset();
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipSetDevice_parameters[] = {{"deviceId", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipSetDevice(hipDevice_t deviceId) {
  static const struct function function_ = {"hipSetDevice", offsetof(struct hipicd_table, hipSetDevice), 0, 1, &type_hipError_t, hipSetDevice_parameters};
  const void* arguments_[] = {&deviceId, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipSetDevice(deviceId);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipSetValidDevices_parameters[] = {{"device_arr", &type_pointer, MEANS_NOTHING}, {"len", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipSetValidDevices(hipDevice_t* device_arr, int len) {
  static const struct function function_ = {"hipSetValidDevices", offsetof(struct hipicd_table, hipSetValidDevices), 0, 1, &type_hipError_t, hipSetValidDevices_parameters};
  const void* arguments_[] = {&device_arr, &len, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipSetValidDevices(device_arr, len);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetDevice_parameters[] = {{"deviceId", &type_to_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipGetDevice(hipDevice_t* deviceId) {
  static const struct function function_ = {"hipGetDevice", offsetof(struct hipicd_table, hipGetDevice), 0, 1, &type_hipError_t, hipGetDevice_parameters};
  const void* arguments_[] = {&deviceId, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetDevice(deviceId);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetDeviceCount_parameters[] = {{"count", &type_to_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipGetDeviceCount(int* count) {
  static const struct function function_ = {"hipGetDeviceCount", offsetof(struct hipicd_table, hipGetDeviceCount), 0, 1, &type_hipError_t, hipGetDeviceCount_parameters};
  const void* arguments_[] = {&count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetDeviceCount(count);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipDeviceAttribute_t = {SHAPE_ENUM, sizeof(hipDeviceAttribute_t), (const struct member[]){{"hipDeviceAttributeCudaCompatibleBegin", hipDeviceAttributeCudaCompatibleBegin, NULL}, {"hipDeviceAttributeEccEnabled", hipDeviceAttributeEccEnabled, NULL}, {"hipDeviceAttributeAccessPolicyMaxWindowSize", hipDeviceAttributeAccessPolicyMaxWindowSize, NULL}, {"hipDeviceAttributeAsyncEngineCount", hipDeviceAttributeAsyncEngineCount, NULL}, {"hipDeviceAttributeCanMapHostMemory", hipDeviceAttributeCanMapHostMemory, NULL}, {"hipDeviceAttributeCanUseHostPointerForRegisteredMem", hipDeviceAttributeCanUseHostPointerForRegisteredMem, NULL}, {"hipDeviceAttributeClockRate", hipDeviceAttributeClockRate, NULL}, {"hipDeviceAttributeComputeMode", hipDeviceAttributeComputeMode, NULL}, {"hipDeviceAttributeComputePreemptionSupported", hipDeviceAttributeComputePreemptionSupported, NULL}, {"hipDeviceAttributeConcurrentKernels", hipDeviceAttributeConcurrentKernels, NULL}, {"hipDeviceAttributeConcurrentManagedAccess", hipDeviceAttributeConcurrentManagedAccess, NULL}, {"hipDeviceAttributeCooperativeLaunch", hipDeviceAttributeCooperativeLaunch, NULL}, {"hipDeviceAttributeCooperativeMultiDeviceLaunch", hipDeviceAttributeCooperativeMultiDeviceLaunch, NULL}, {"hipDeviceAttributeDeviceOverlap", hipDeviceAttributeDeviceOverlap, NULL}, {"hipDeviceAttributeDirectManagedMemAccessFromHost", hipDeviceAttributeDirectManagedMemAccessFromHost, NULL}, {"hipDeviceAttributeGlobalL1CacheSupported", hipDeviceAttributeGlobalL1CacheSupported, NULL}, {"hipDeviceAttributeHostNativeAtomicSupported", hipDeviceAttributeHostNativeAtomicSupported, NULL}, {"hipDeviceAttributeIntegrated", hipDeviceAttributeIntegrated, NULL}, {"hipDeviceAttributeIsMultiGpuBoard", hipDeviceAttributeIsMultiGpuBoard, NULL}, {"hipDeviceAttributeKernelExecTimeout", hipDeviceAttributeKernelExecTimeout, NULL}, {"hipDeviceAttributeL2CacheSize", hipDeviceAttributeL2CacheSize, NULL}, {"hipDeviceAttributeLocalL1CacheSupported", hipDeviceAttributeLocalL1CacheSupported, NULL}, {"hipDeviceAttributeLuid", hipDeviceAttributeLuid, NULL}, {"hipDeviceAttributeLuidDeviceNodeMask", hipDeviceAttributeLuidDeviceNodeMask, NULL}, {"hipDeviceAttributeComputeCapabilityMajor", hipDeviceAttributeComputeCapabilityMajor, NULL}, {"hipDeviceAttributeManagedMemory", hipDeviceAttributeManagedMemory, NULL}, {"hipDeviceAttributeMaxBlocksPerMultiProcessor", hipDeviceAttributeMaxBlocksPerMultiProcessor, NULL}, {"hipDeviceAttributeMaxBlockDimX", hipDeviceAttributeMaxBlockDimX, NULL}, {"hipDeviceAttributeMaxBlockDimY", hipDeviceAttributeMaxBlockDimY, NULL}, {"hipDeviceAttributeMaxBlockDimZ", hipDeviceAttributeMaxBlockDimZ, NULL}, {"hipDeviceAttributeMaxGridDimX", hipDeviceAttributeMaxGridDimX, NULL}, {"hipDeviceAttributeMaxGridDimY", hipDeviceAttributeMaxGridDimY, NULL}, {"hipDeviceAttributeMaxGridDimZ", hipDeviceAttributeMaxGridDimZ, NULL}, {"hipDeviceAttributeMaxSurface1D", hipDeviceAttributeMaxSurface1D, NULL}, {"hipDeviceAttributeMaxSurface1DLayered", hipDeviceAttributeMaxSurface1DLayered, NULL}, {"hipDeviceAttributeMaxSurface2D", hipDeviceAttributeMaxSurface2D, NULL}, {"hipDeviceAttributeMaxSurface2DLayered", hipDeviceAttributeMaxSurface2DLayered, NULL}, {"hipDeviceAttributeMaxSurface3D", hipDeviceAttributeMaxSurface3D, NULL}, {"hipDeviceAttributeMaxSurfaceCubemap", hipDeviceAttributeMaxSurfaceCubemap, NULL}, {"hipDeviceAttributeMaxSurfaceCubemapLayered", hipDeviceAttributeMaxSurfaceCubemapLayered, NULL}, {"hipDeviceAttributeMaxTexture1DWidth", hipDeviceAttributeMaxTexture1DWidth, NULL}, {"hipDeviceAttributeMaxTexture1DLayered", hipDeviceAttributeMaxTexture1DLayered, NULL}, {"hipDeviceAttributeMaxTexture1DLinear", hipDeviceAttributeMaxTexture1DLinear, NULL}, {"hipDeviceAttributeMaxTexture1DMipmap", hipDeviceAttributeMaxTexture1DMipmap, NULL}, {"hipDeviceAttributeMaxTexture2DWidth", hipDeviceAttributeMaxTexture2DWidth, NULL}, {"hipDeviceAttributeMaxTexture2DHeight", hipDeviceAttributeMaxTexture2DHeight, NULL}, {"hipDeviceAttributeMaxTexture2DGather", hipDeviceAttributeMaxTexture2DGather, NULL}, {"hipDeviceAttributeMaxTexture2DLayered", hipDeviceAttributeMaxTexture2DLayered, NULL}, {"hipDeviceAttributeMaxTexture2DLinear", hipDeviceAttributeMaxTexture2DLinear, NULL}, {"hipDeviceAttributeMaxTexture2DMipmap", hipDeviceAttributeMaxTexture2DMipmap, NULL}, {"hipDeviceAttributeMaxTexture3DWidth", hipDeviceAttributeMaxTexture3DWidth, NULL}, {"hipDeviceAttributeMaxTexture3DHeight", hipDeviceAttributeMaxTexture3DHeight, NULL}, {"hipDeviceAttributeMaxTexture3DDepth", hipDeviceAttributeMaxTexture3DDepth, NULL}, {"hipDeviceAttributeMaxTexture3DAlt", hipDeviceAttributeMaxTexture3DAlt, NULL}, {"hipDeviceAttributeMaxTextureCubemap", hipDeviceAttributeMaxTextureCubemap, NULL}, {"hipDeviceAttributeMaxTextureCubemapLayered", hipDeviceAttributeMaxTextureCubemapLayered, NULL}, {"hipDeviceAttributeMaxThreadsDim", hipDeviceAttributeMaxThreadsDim, NULL}, {"hipDeviceAttributeMaxThreadsPerBlock", hipDeviceAttributeMaxThreadsPerBlock, NULL}, {"hipDeviceAttributeMaxThreadsPerMultiProcessor", hipDeviceAttributeMaxThreadsPerMultiProcessor, NULL}, {"hipDeviceAttributeMaxPitch", hipDeviceAttributeMaxPitch, NULL}, {"hipDeviceAttributeMemoryBusWidth", hipDeviceAttributeMemoryBusWidth, NULL}, {"hipDeviceAttributeMemoryClockRate", hipDeviceAttributeMemoryClockRate, NULL}, {"hipDeviceAttributeComputeCapabilityMinor", hipDeviceAttributeComputeCapabilityMinor, NULL}, {"hipDeviceAttributeMultiGpuBoardGroupID", hipDeviceAttributeMultiGpuBoardGroupID, NULL}, {"hipDeviceAttributeMultiprocessorCount", hipDeviceAttributeMultiprocessorCount, NULL}, {"hipDeviceAttributePageableMemoryAccess", hipDeviceAttributePageableMemoryAccess, NULL}, {"hipDeviceAttributePageableMemoryAccessUsesHostPageTables", hipDeviceAttributePageableMemoryAccessUsesHostPageTables, NULL}, {"hipDeviceAttributePciBusId", hipDeviceAttributePciBusId, NULL}, {"hipDeviceAttributePciDeviceId", hipDeviceAttributePciDeviceId, NULL}, {"hipDeviceAttributePciDomainID", hipDeviceAttributePciDomainID, NULL}, {"hipDeviceAttributePersistingL2CacheMaxSize", hipDeviceAttributePersistingL2CacheMaxSize, NULL}, {"hipDeviceAttributeMaxRegistersPerBlock", hipDeviceAttributeMaxRegistersPerBlock, NULL}, {"hipDeviceAttributeMaxRegistersPerMultiprocessor", hipDeviceAttributeMaxRegistersPerMultiprocessor, NULL}, {"hipDeviceAttributeReservedSharedMemPerBlock", hipDeviceAttributeReservedSharedMemPerBlock, NULL}, {"hipDeviceAttributeMaxSharedMemoryPerBlock", hipDeviceAttributeMaxSharedMemoryPerBlock, NULL}, {"hipDeviceAttributeSharedMemPerBlockOptin", hipDeviceAttributeSharedMemPerBlockOptin, NULL}, {"hipDeviceAttributeSharedMemPerMultiprocessor", hipDeviceAttributeSharedMemPerMultiprocessor, NULL}, {"hipDeviceAttributeSingleToDoublePrecisionPerfRatio", hipDeviceAttributeSingleToDoublePrecisionPerfRatio, NULL}, {"hipDeviceAttributeStreamPrioritiesSupported", hipDeviceAttributeStreamPrioritiesSupported, NULL}, {"hipDeviceAttributeSurfaceAlignment", hipDeviceAttributeSurfaceAlignment, NULL}, {"hipDeviceAttributeTccDriver", hipDeviceAttributeTccDriver, NULL}, {"hipDeviceAttributeTextureAlignment", hipDeviceAttributeTextureAlignment, NULL}, {"hipDeviceAttributeTexturePitchAlignment", hipDeviceAttributeTexturePitchAlignment, NULL}, {"hipDeviceAttributeTotalConstantMemory", hipDeviceAttributeTotalConstantMemory, NULL}, {"hipDeviceAttributeTotalGlobalMem", hipDeviceAttributeTotalGlobalMem, NULL}, {"hipDeviceAttributeUnifiedAddressing", hipDeviceAttributeUnifiedAddressing, NULL}, {"hipDeviceAttributeWarpSize", hipDeviceAttributeWarpSize, NULL}, {"hipDeviceAttributeMemoryPoolsSupported", hipDeviceAttributeMemoryPoolsSupported, NULL}, {"hipDeviceAttributeVirtualMemoryManagementSupported", hipDeviceAttributeVirtualMemoryManagementSupported, NULL}, {"hipDeviceAttributeHostRegisterSupported", hipDeviceAttributeHostRegisterSupported, NULL}, {"hipDeviceAttributeMemoryPoolSupportedHandleTypes", hipDeviceAttributeMemoryPoolSupportedHandleTypes, NULL}, {"hipDeviceAttributeHostNumaId", hipDeviceAttributeHostNumaId, NULL}, {"hipDeviceAttributeDmaBufSupported", hipDeviceAttributeDmaBufSupported, NULL}, {"hipDeviceAttributeGPUDirectRDMAWithHipVMMSupported", hipDeviceAttributeGPUDirectRDMAWithHipVMMSupported, NULL}, {"hipDeviceAttributeCudaCompatibleEnd", hipDeviceAttributeCudaCompatibleEnd, NULL}, {"hipDeviceAttributeAmdSpecificBegin", hipDeviceAttributeAmdSpecificBegin, NULL}, {"hipDeviceAttributeClockInstructionRate", hipDeviceAttributeClockInstructionRate, NULL}, {"hipDeviceAttributeMaxSharedMemoryPerMultiprocessor", hipDeviceAttributeMaxSharedMemoryPerMultiprocessor, NULL}, {"hipDeviceAttributeHdpMemFlushCntl", hipDeviceAttributeHdpMemFlushCntl, NULL}, {"hipDeviceAttributeHdpRegFlushCntl", hipDeviceAttributeHdpRegFlushCntl, NULL}, {"hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc", hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc, NULL}, {"hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim", hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim, NULL}, {"hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim", hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim, NULL}, {"hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem", hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem, NULL}, {"hipDeviceAttributeIsLargeBar", hipDeviceAttributeIsLargeBar, NULL}, {"hipDeviceAttributeAsicRevision", hipDeviceAttributeAsicRevision, NULL}, {"hipDeviceAttributeCanUseStreamWaitValue", hipDeviceAttributeCanUseStreamWaitValue, NULL}, {"hipDeviceAttributeImageSupport", hipDeviceAttributeImageSupport, NULL}, {"hipDeviceAttributePhysicalMultiProcessorCount", hipDeviceAttributePhysicalMultiProcessorCount, NULL}, {"hipDeviceAttributeFineGrainSupport", hipDeviceAttributeFineGrainSupport, NULL}, {"hipDeviceAttributeWallClockRate", hipDeviceAttributeWallClockRate, NULL}, {"hipDeviceAttributeNumberOfXccs", hipDeviceAttributeNumberOfXccs, NULL}, {"hipDeviceAttributeMaxAvailableVgprsPerThread", hipDeviceAttributeMaxAvailableVgprsPerThread, NULL}, {"hipDeviceAttributePciChipId", hipDeviceAttributePciChipId, NULL}, {"hipDeviceAttributeAmdSpecificEnd", hipDeviceAttributeAmdSpecificEnd, NULL}, {"hipDeviceAttributeVendorSpecificBegin", hipDeviceAttributeVendorSpecificBegin, NULL}, {0}}, NULL};
static const struct parameter hipDeviceGetAttribute_parameters[] = {{"pi", &type_to_int, MEANS_NOTHING}, {"attr", &type_hipDeviceAttribute_t, MEANS_NOTHING}, {"deviceId", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, hipDevice_t deviceId) {
  static const struct function function_ = {"hipDeviceGetAttribute", offsetof(struct hipicd_table, hipDeviceGetAttribute), 0, 1, &type_hipError_t, hipDeviceGetAttribute_parameters};
  const void* arguments_[] = {&pi, &attr, &deviceId, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetAttribute(pi, attr, deviceId);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceGetDefaultMemPool_parameters[] = {{"mem_pool", &type_to_pointer, MEANS_OBJECT_MADE}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceGetDefaultMemPool(hipMemPool_t* mem_pool, hipDevice_t device) {
  static const struct function function_ = {"hipDeviceGetDefaultMemPool", offsetof(struct hipicd_table, hipDeviceGetDefaultMemPool), 0, 1, &type_hipError_t, hipDeviceGetDefaultMemPool_parameters};
  const void* arguments_[] = {&mem_pool, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetDefaultMemPool(mem_pool, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceSetMemPool_parameters[] = {{"device", &type_int, MEANS_DEVICE}, {"mem_pool", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipDeviceSetMemPool(hipDevice_t device, hipMemPool_t mem_pool) {
  static const struct function function_ = {"hipDeviceSetMemPool", offsetof(struct hipicd_table, hipDeviceSetMemPool), 0, 1, &type_hipError_t, hipDeviceSetMemPool_parameters};
  const void* arguments_[] = {&device, &mem_pool, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceSetMemPool(device, mem_pool);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceGetMemPool_parameters[] = {{"mem_pool", &type_to_pointer, MEANS_OBJECT_MADE}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceGetMemPool(hipMemPool_t* mem_pool, hipDevice_t device) {
  static const struct function function_ = {"hipDeviceGetMemPool", offsetof(struct hipicd_table, hipDeviceGetMemPool), 0, 1, &type_hipError_t, hipDeviceGetMemPool_parameters};
  const void* arguments_[] = {&mem_pool, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetMemPool(mem_pool, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipDeviceProp_tR0600 = {SHAPE_STRUCT, sizeof(hipDeviceProp_tR0600), (const struct member[]){{"uuid", offsetof(hipDeviceProp_tR0600, uuid), &type_hipUUID}, {"luidDeviceNodeMask", offsetof(hipDeviceProp_tR0600, luidDeviceNodeMask), &type_unsigned}, {"totalGlobalMem", offsetof(hipDeviceProp_tR0600, totalGlobalMem), &type_size_t}, {"sharedMemPerBlock", offsetof(hipDeviceProp_tR0600, sharedMemPerBlock), &type_size_t}, {"regsPerBlock", offsetof(hipDeviceProp_tR0600, regsPerBlock), &type_int}, {"warpSize", offsetof(hipDeviceProp_tR0600, warpSize), &type_int}, {"memPitch", offsetof(hipDeviceProp_tR0600, memPitch), &type_size_t}, {"maxThreadsPerBlock", offsetof(hipDeviceProp_tR0600, maxThreadsPerBlock), &type_int}, {"clockRate", offsetof(hipDeviceProp_tR0600, clockRate), &type_int}, {"totalConstMem", offsetof(hipDeviceProp_tR0600, totalConstMem), &type_size_t}, {"major", offsetof(hipDeviceProp_tR0600, major), &type_int}, {"minor", offsetof(hipDeviceProp_tR0600, minor), &type_int}, {"textureAlignment", offsetof(hipDeviceProp_tR0600, textureAlignment), &type_size_t}, {"texturePitchAlignment", offsetof(hipDeviceProp_tR0600, texturePitchAlignment), &type_size_t}, {"deviceOverlap", offsetof(hipDeviceProp_tR0600, deviceOverlap), &type_int}, {"multiProcessorCount", offsetof(hipDeviceProp_tR0600, multiProcessorCount), &type_int}, {"kernelExecTimeoutEnabled", offsetof(hipDeviceProp_tR0600, kernelExecTimeoutEnabled), &type_int}, {"integrated", offsetof(hipDeviceProp_tR0600, integrated), &type_int}, {"canMapHostMemory", offsetof(hipDeviceProp_tR0600, canMapHostMemory), &type_int}, {"computeMode", offsetof(hipDeviceProp_tR0600, computeMode), &type_int}, {"maxTexture1D", offsetof(hipDeviceProp_tR0600, maxTexture1D), &type_int}, {"maxTexture1DMipmap", offsetof(hipDeviceProp_tR0600, maxTexture1DMipmap), &type_int}, {"maxTexture1DLinear", offsetof(hipDeviceProp_tR0600, maxTexture1DLinear), &type_int}, {"maxTextureCubemap", offsetof(hipDeviceProp_tR0600, maxTextureCubemap), &type_int}, {"maxSurface1D", offsetof(hipDeviceProp_tR0600, maxSurface1D), &type_int}, {"maxSurfaceCubemap", offsetof(hipDeviceProp_tR0600, maxSurfaceCubemap), &type_int}, {"surfaceAlignment", offsetof(hipDeviceProp_tR0600, surfaceAlignment), &type_size_t}, {"concurrentKernels", offsetof(hipDeviceProp_tR0600, concurrentKernels), &type_int}, {"ECCEnabled", offsetof(hipDeviceProp_tR0600, ECCEnabled), &type_int}, {"pciBusID", offsetof(hipDeviceProp_tR0600, pciBusID), &type_int}, {"pciDeviceID", offsetof(hipDeviceProp_tR0600, pciDeviceID), &type_int}, {"pciDomainID", offsetof(hipDeviceProp_tR0600, pciDomainID), &type_int}, {"tccDriver", offsetof(hipDeviceProp_tR0600, tccDriver), &type_int}, {"asyncEngineCount", offsetof(hipDeviceProp_tR0600, asyncEngineCount), &type_int}, {"unifiedAddressing", offsetof(hipDeviceProp_tR0600, unifiedAddressing), &type_int}, {"memoryClockRate", offsetof(hipDeviceProp_tR0600, memoryClockRate), &type_int}, {"memoryBusWidth", offsetof(hipDeviceProp_tR0600, memoryBusWidth), &type_int}, {"l2CacheSize", offsetof(hipDeviceProp_tR0600, l2CacheSize), &type_int}, {"persistingL2CacheMaxSize", offsetof(hipDeviceProp_tR0600, persistingL2CacheMaxSize), &type_int}, {"maxThreadsPerMultiProcessor", offsetof(hipDeviceProp_tR0600, maxThreadsPerMultiProcessor), &type_int}, {"streamPrioritiesSupported", offsetof(hipDeviceProp_tR0600, streamPrioritiesSupported), &type_int}, {"globalL1CacheSupported", offsetof(hipDeviceProp_tR0600, globalL1CacheSupported), &type_int}, {"localL1CacheSupported", offsetof(hipDeviceProp_tR0600, localL1CacheSupported), &type_int}, {"sharedMemPerMultiprocessor", offsetof(hipDeviceProp_tR0600, sharedMemPerMultiprocessor), &type_size_t}, {"regsPerMultiprocessor", offsetof(hipDeviceProp_tR0600, regsPerMultiprocessor), &type_int}, {"managedMemory", offsetof(hipDeviceProp_tR0600, managedMemory), &type_int}, {"isMultiGpuBoard", offsetof(hipDeviceProp_tR0600, isMultiGpuBoard), &type_int}, {"multiGpuBoardGroupID", offsetof(hipDeviceProp_tR0600, multiGpuBoardGroupID), &type_int}, {"hostNativeAtomicSupported", offsetof(hipDeviceProp_tR0600, hostNativeAtomicSupported), &type_int}, {"singleToDoublePrecisionPerfRatio", offsetof(hipDeviceProp_tR0600, singleToDoublePrecisionPerfRatio), &type_int}, {"pageableMemoryAccess", offsetof(hipDeviceProp_tR0600, pageableMemoryAccess), &type_int}, {"concurrentManagedAccess", offsetof(hipDeviceProp_tR0600, concurrentManagedAccess), &type_int}, {"computePreemptionSupported", offsetof(hipDeviceProp_tR0600, computePreemptionSupported), &type_int}, {"canUseHostPointerForRegisteredMem", offsetof(hipDeviceProp_tR0600, canUseHostPointerForRegisteredMem), &type_int}, {"cooperativeLaunch", offsetof(hipDeviceProp_tR0600, cooperativeLaunch), &type_int}, {"cooperativeMultiDeviceLaunch", offsetof(hipDeviceProp_tR0600, cooperativeMultiDeviceLaunch), &type_int}, {"sharedMemPerBlockOptin", offsetof(hipDeviceProp_tR0600, sharedMemPerBlockOptin), &type_size_t}, {"pageableMemoryAccessUsesHostPageTables", offsetof(hipDeviceProp_tR0600, pageableMemoryAccessUsesHostPageTables), &type_int}, {"directManagedMemAccessFromHost", offsetof(hipDeviceProp_tR0600, directManagedMemAccessFromHost), &type_int}, {"maxBlocksPerMultiProcessor", offsetof(hipDeviceProp_tR0600, maxBlocksPerMultiProcessor), &type_int}, {"accessPolicyMaxWindowSize", offsetof(hipDeviceProp_tR0600, accessPolicyMaxWindowSize), &type_int}, {"reservedSharedMemPerBlock", offsetof(hipDeviceProp_tR0600, reservedSharedMemPerBlock), &type_size_t}, {"hostRegisterSupported", offsetof(hipDeviceProp_tR0600, hostRegisterSupported), &type_int}, {"sparseHipArraySupported", offsetof(hipDeviceProp_tR0600, sparseHipArraySupported), &type_int}, {"hostRegisterReadOnlySupported", offsetof(hipDeviceProp_tR0600, hostRegisterReadOnlySupported), &type_int}, {"timelineSemaphoreInteropSupported", offsetof(hipDeviceProp_tR0600, timelineSemaphoreInteropSupported), &type_int}, {"memoryPoolsSupported", offsetof(hipDeviceProp_tR0600, memoryPoolsSupported), &type_int}, {"gpuDirectRDMASupported", offsetof(hipDeviceProp_tR0600, gpuDirectRDMASupported), &type_int}, {"gpuDirectRDMAFlushWritesOptions", offsetof(hipDeviceProp_tR0600, gpuDirectRDMAFlushWritesOptions), &type_unsigned}, {"gpuDirectRDMAWritesOrdering", offsetof(hipDeviceProp_tR0600, gpuDirectRDMAWritesOrdering), &type_int}, {"memoryPoolSupportedHandleTypes", offsetof(hipDeviceProp_tR0600, memoryPoolSupportedHandleTypes), &type_unsigned}, {"deferredMappingHipArraySupported", offsetof(hipDeviceProp_tR0600, deferredMappingHipArraySupported), &type_int}, {"ipcEventSupported", offsetof(hipDeviceProp_tR0600, ipcEventSupported), &type_int}, {"clusterLaunch", offsetof(hipDeviceProp_tR0600, clusterLaunch), &type_int}, {"unifiedFunctionPointers", offsetof(hipDeviceProp_tR0600, unifiedFunctionPointers), &type_int}, {"maxSharedMemoryPerMultiProcessor", offsetof(hipDeviceProp_tR0600, maxSharedMemoryPerMultiProcessor), &type_size_t}, {"clockInstructionRate", offsetof(hipDeviceProp_tR0600, clockInstructionRate), &type_int}, {"arch", offsetof(hipDeviceProp_tR0600, arch), &type_unsigned}, {"hdpMemFlushCntl", offsetof(hipDeviceProp_tR0600, hdpMemFlushCntl), &type_pointer}, {"hdpRegFlushCntl", offsetof(hipDeviceProp_tR0600, hdpRegFlushCntl), &type_pointer}, {"cooperativeMultiDeviceUnmatchedFunc", offsetof(hipDeviceProp_tR0600, cooperativeMultiDeviceUnmatchedFunc), &type_int}, {"cooperativeMultiDeviceUnmatchedGridDim", offsetof(hipDeviceProp_tR0600, cooperativeMultiDeviceUnmatchedGridDim), &type_int}, {"cooperativeMultiDeviceUnmatchedBlockDim", offsetof(hipDeviceProp_tR0600, cooperativeMultiDeviceUnmatchedBlockDim), &type_int}, {"cooperativeMultiDeviceUnmatchedSharedMem", offsetof(hipDeviceProp_tR0600, cooperativeMultiDeviceUnmatchedSharedMem), &type_int}, {"isLargeBar", offsetof(hipDeviceProp_tR0600, isLargeBar), &type_int}, {"asicRevision", offsetof(hipDeviceProp_tR0600, asicRevision), &type_int}, {0}}, NULL};
static const struct type type_to_hipDeviceProp_tR0600 = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipDeviceProp_tR0600};
static const struct parameter hipGetDevicePropertiesR0600_parameters[] = {{"prop", &type_to_hipDeviceProp_tR0600, MEANS_NOTHING}, {"deviceId", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, hipDevice_t deviceId) {
  static const struct function function_ = {"hipGetDevicePropertiesR0600", offsetof(struct hipicd_table, hipGetDevicePropertiesR0600), 0, 1, &type_hipError_t, hipGetDevicePropertiesR0600_parameters};
  const void* arguments_[] = {&prop, &deviceId, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetDevicePropertiesR0600(prop, deviceId);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipFuncCache_t = {SHAPE_ENUM, sizeof(hipFuncCache_t), (const struct member[]){{"hipFuncCachePreferNone", hipFuncCachePreferNone, NULL}, {"hipFuncCachePreferShared", hipFuncCachePreferShared, NULL}, {"hipFuncCachePreferL1", hipFuncCachePreferL1, NULL}, {"hipFuncCachePreferEqual", hipFuncCachePreferEqual, NULL}, {0}}, NULL};
static const struct parameter hipDeviceSetCacheConfig_parameters[] = {{"cacheConfig", &type_hipFuncCache_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceSetCacheConfig(hipFuncCache_t cacheConfig) {
  static const struct function function_ = {"hipDeviceSetCacheConfig", offsetof(struct hipicd_table, hipDeviceSetCacheConfig), 0, 1, &type_hipError_t, hipDeviceSetCacheConfig_parameters};
  const void* arguments_[] = {&cacheConfig, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceSetCacheConfig(cacheConfig);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_to_hipFuncCache_t = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipFuncCache_t};
static const struct parameter hipDeviceGetCacheConfig_parameters[] = {{"cacheConfig", &type_to_hipFuncCache_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceGetCacheConfig(hipFuncCache_t* cacheConfig) {
  static const struct function function_ = {"hipDeviceGetCacheConfig", offsetof(struct hipicd_table, hipDeviceGetCacheConfig), 0, 1, &type_hipError_t, hipDeviceGetCacheConfig_parameters};
  const void* arguments_[] = {&cacheConfig, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetCacheConfig(cacheConfig);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipLimit_t = {SHAPE_ENUM, sizeof(hipLimit_t), (const struct member[]){{"hipLimitStackSize", hipLimitStackSize, NULL}, {"hipLimitPrintfFifoSize", hipLimitPrintfFifoSize, NULL}, {"hipLimitMallocHeapSize", hipLimitMallocHeapSize, NULL}, {"hipLimitRange", hipLimitRange, NULL}, {0}}, NULL};
static const struct parameter hipDeviceGetLimit_parameters[] = {{"pValue", &type_to_size_t, MEANS_NOTHING}, {"limit", &type_hipLimit_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceGetLimit(size_t* pValue, hipLimit_t limit) {
  static const struct function function_ = {"hipDeviceGetLimit", offsetof(struct hipicd_table, hipDeviceGetLimit), 0, 1, &type_hipError_t, hipDeviceGetLimit_parameters};
  const void* arguments_[] = {&pValue, &limit, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetLimit(pValue, limit);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceSetLimit_parameters[] = {{"limit", &type_hipLimit_t, MEANS_NOTHING}, {"value", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  static const struct function function_ = {"hipDeviceSetLimit", offsetof(struct hipicd_table, hipDeviceSetLimit), 0, 1, &type_hipError_t, hipDeviceSetLimit_parameters};
  const void* arguments_[] = {&limit, &value, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceSetLimit(limit, value);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipSharedMemConfig = {SHAPE_ENUM, sizeof(hipSharedMemConfig), (const struct member[]){{"hipSharedMemBankSizeDefault", hipSharedMemBankSizeDefault, NULL}, {"hipSharedMemBankSizeFourByte", hipSharedMemBankSizeFourByte, NULL}, {"hipSharedMemBankSizeEightByte", hipSharedMemBankSizeEightByte, NULL}, {0}}, NULL};
static const struct type type_to_hipSharedMemConfig = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipSharedMemConfig};
static const struct parameter hipDeviceGetSharedMemConfig_parameters[] = {{"pConfig", &type_to_hipSharedMemConfig, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceGetSharedMemConfig(hipSharedMemConfig* pConfig) {
  static const struct function function_ = {"hipDeviceGetSharedMemConfig", offsetof(struct hipicd_table, hipDeviceGetSharedMemConfig), 0, 1, &type_hipError_t, hipDeviceGetSharedMemConfig_parameters};
  const void* arguments_[] = {&pConfig, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetSharedMemConfig(pConfig);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetDeviceFlags_parameters[] = {{"flags", &type_to_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGetDeviceFlags(unsigned* flags) {
  static const struct function function_ = {"hipGetDeviceFlags", offsetof(struct hipicd_table, hipGetDeviceFlags), 0, 1, &type_hipError_t, hipGetDeviceFlags_parameters};
  const void* arguments_[] = {&flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetDeviceFlags(flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceSetSharedMemConfig_parameters[] = {{"config", &type_hipSharedMemConfig, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceSetSharedMemConfig(hipSharedMemConfig config) {
  static const struct function function_ = {"hipDeviceSetSharedMemConfig", offsetof(struct hipicd_table, hipDeviceSetSharedMemConfig), 0, 1, &type_hipError_t, hipDeviceSetSharedMemConfig_parameters};
  const void* arguments_[] = {&config, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceSetSharedMemConfig(config);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipSetDeviceFlags_parameters[] = {{"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipSetDeviceFlags(unsigned flags) {
  static const struct function function_ = {"hipSetDeviceFlags", offsetof(struct hipicd_table, hipSetDeviceFlags), 0, 1, &type_hipError_t, hipSetDeviceFlags_parameters};
  const void* arguments_[] = {&flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipSetDeviceFlags(flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipChooseDeviceR0600_parameters[] = {{"device", &type_to_int, MEANS_NOTHING}, {"prop", &type_to_hipDeviceProp_tR0600, MEANS_NOTHING}, {0}};
static hipError_t on_hipChooseDeviceR0600(hipDevice_t* device, const hipDeviceProp_tR0600* prop) {
  static const struct function function_ = {"hipChooseDeviceR0600", offsetof(struct hipicd_table, hipChooseDeviceR0600), 0, 1, &type_hipError_t, hipChooseDeviceR0600_parameters};
  const void* arguments_[] = {&device, &prop, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipChooseDeviceR0600(device, prop);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_uint32_t = {(uint32_t)-1 > 0 ? SHAPE_UNSIGNED : SHAPE_SIGNED, sizeof(uint32_t), NULL, NULL};
static const struct type type_to_uint32_t = {SHAPE_POINTER, sizeof(void*), NULL, &type_uint32_t};
static const struct parameter hipExtGetLinkTypeAndHopCount_parameters[] = {{"device1", &type_int, MEANS_DEVICE}, {"device2", &type_int, MEANS_DEVICE}, {"linktype", &type_to_uint32_t, MEANS_NOTHING}, {"hopcount", &type_to_uint32_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipExtGetLinkTypeAndHopCount(hipDevice_t device1, hipDevice_t device2, uint32_t* linktype, uint32_t* hopcount) {
  static const struct function function_ = {"hipExtGetLinkTypeAndHopCount", offsetof(struct hipicd_table, hipExtGetLinkTypeAndHopCount), 0, 1, &type_hipError_t, hipExtGetLinkTypeAndHopCount_parameters};
  const void* arguments_[] = {&device1, &device2, &linktype, &hopcount, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExtGetLinkTypeAndHopCount(device1, device2, linktype, hopcount);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipIpcMemHandle_t = {SHAPE_STRUCT, sizeof(hipIpcMemHandle_t), (const struct member[]){{0}}, NULL};
static const struct type type_to_hipIpcMemHandle_t = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipIpcMemHandle_t};
static const struct parameter hipIpcGetMemHandle_parameters[] = {{"handle", &type_to_hipIpcMemHandle_t, MEANS_NOTHING}, {"devPtr", &type_pointer, MEANS_ADDRESS}, {0}};
static hipError_t on_hipIpcGetMemHandle(hipIpcMemHandle_t* handle, void* devPtr) {
  static const struct function function_ = {"hipIpcGetMemHandle", offsetof(struct hipicd_table, hipIpcGetMemHandle), DOES_IMPORT, 1, &type_hipError_t, hipIpcGetMemHandle_parameters};
  const void* arguments_[] = {&handle, &devPtr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipIpcGetMemHandle(handle, devPtr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipIpcOpenMemHandle_parameters[] = {{"devPtr", &type_to_pointer, MEANS_NOTHING}, {"handle", &type_hipIpcMemHandle_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipIpcOpenMemHandle(void** devPtr, hipIpcMemHandle_t handle, unsigned flags) {
  static const struct function function_ = {"hipIpcOpenMemHandle", offsetof(struct hipicd_table, hipIpcOpenMemHandle), DOES_IMPORT, 1, &type_hipError_t, hipIpcOpenMemHandle_parameters};
  const void* arguments_[] = {&devPtr, &handle, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipIpcOpenMemHandle(devPtr, handle, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipIpcCloseMemHandle_parameters[] = {{"devPtr", &type_pointer, MEANS_ADDRESS}, {0}};
static hipError_t on_hipIpcCloseMemHandle(void* devPtr) {
  static const struct function function_ = {"hipIpcCloseMemHandle", offsetof(struct hipicd_table, hipIpcCloseMemHandle), DOES_IMPORT, 1, &type_hipError_t, hipIpcCloseMemHandle_parameters};
  const void* arguments_[] = {&devPtr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipIpcCloseMemHandle(devPtr);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipIpcEventHandle_t = {SHAPE_STRUCT, sizeof(hipIpcEventHandle_t), (const struct member[]){{0}}, NULL};
static const struct type type_to_hipIpcEventHandle_t = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipIpcEventHandle_t};
static const struct parameter hipIpcGetEventHandle_parameters[] = {{"handle", &type_to_hipIpcEventHandle_t, MEANS_NOTHING}, {"event", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipIpcGetEventHandle(hipIpcEventHandle_t* handle, hipEvent_t event) {
  static const struct function function_ = {"hipIpcGetEventHandle", offsetof(struct hipicd_table, hipIpcGetEventHandle), DOES_IMPORT, 1, &type_hipError_t, hipIpcGetEventHandle_parameters};
  const void* arguments_[] = {&handle, &event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipIpcGetEventHandle(handle, event);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipIpcOpenEventHandle_parameters[] = {{"event", &type_to_pointer, MEANS_OBJECT_MADE}, {"handle", &type_hipIpcEventHandle_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipIpcOpenEventHandle(hipEvent_t* event, hipIpcEventHandle_t handle) {
  static const struct function function_ = {"hipIpcOpenEventHandle", offsetof(struct hipicd_table, hipIpcOpenEventHandle), DOES_IMPORT, 1, &type_hipError_t, hipIpcOpenEventHandle_parameters};
  const void* arguments_[] = {&event, &handle, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipIpcOpenEventHandle(event, handle);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipFuncAttribute = {SHAPE_ENUM, sizeof(hipFuncAttribute), (const struct member[]){{"hipFuncAttributeMaxDynamicSharedMemorySize", hipFuncAttributeMaxDynamicSharedMemorySize, NULL}, {"hipFuncAttributePreferredSharedMemoryCarveout", hipFuncAttributePreferredSharedMemoryCarveout, NULL}, {"hipFuncAttributeMax", hipFuncAttributeMax, NULL}, {0}}, NULL};
static const struct parameter hipFuncSetAttribute_parameters[] = {{"func", &type_pointer, MEANS_SYMBOL}, {"attr", &type_hipFuncAttribute, MEANS_NOTHING}, {"value", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipFuncSetAttribute(hipicd_symbol_t func, hipFuncAttribute attr, int value) {
  static const struct function function_ = {"hipFuncSetAttribute", offsetof(struct hipicd_table, hipFuncSetAttribute), 0, 1, &type_hipError_t, hipFuncSetAttribute_parameters};
  const void* arguments_[] = {&func, &attr, &value, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipFuncSetAttribute(func, attr, value);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipFuncSetCacheConfig_parameters[] = {{"func", &type_pointer, MEANS_SYMBOL}, {"config", &type_hipFuncCache_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipFuncSetCacheConfig(hipicd_symbol_t func, hipFuncCache_t config) {
  static const struct function function_ = {"hipFuncSetCacheConfig", offsetof(struct hipicd_table, hipFuncSetCacheConfig), 0, 1, &type_hipError_t, hipFuncSetCacheConfig_parameters};
  const void* arguments_[] = {&func, &config, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipFuncSetCacheConfig(func, config);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipFuncSetSharedMemConfig_parameters[] = {{"func", &type_pointer, MEANS_SYMBOL}, {"config", &type_hipSharedMemConfig, MEANS_NOTHING}, {0}};
static hipError_t on_hipFuncSetSharedMemConfig(hipicd_symbol_t func, hipSharedMemConfig config) {
  static const struct function function_ = {"hipFuncSetSharedMemConfig", offsetof(struct hipicd_table, hipFuncSetSharedMemConfig), 0, 1, &type_hipError_t, hipFuncSetSharedMemConfig_parameters};
  const void* arguments_[] = {&func, &config, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipFuncSetSharedMemConfig(func, config);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetLastError_parameters[] = {{0}};
static hipError_t on_hipGetLastError(void) {
  static const struct function function_ = {"hipGetLastError", offsetof(struct hipicd_table, hipGetLastError), DOES_READ_ERROR, 1, &type_hipError_t, hipGetLastError_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetLastError();
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExtGetLastError_parameters[] = {{0}};
static hipError_t on_hipExtGetLastError(void) {
  static const struct function function_ = {"hipExtGetLastError", offsetof(struct hipicd_table, hipExtGetLastError), DOES_READ_ERROR, 1, &type_hipError_t, hipExtGetLastError_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExtGetLastError();
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipPeekAtLastError_parameters[] = {{0}};
static hipError_t on_hipPeekAtLastError(void) {
  static const struct function function_ = {"hipPeekAtLastError", offsetof(struct hipicd_table, hipPeekAtLastError), DOES_READ_ERROR, 1, &type_hipError_t, hipPeekAtLastError_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipPeekAtLastError();
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetErrorName_parameters[] = {{"hip_error", &type_hipError_t, MEANS_ERROR}, {0}};
static const char* on_hipGetErrorName(hipError_t hip_error) {
  static const struct function function_ = {"hipGetErrorName", offsetof(struct hipicd_table, hipGetErrorName), 0, 1, &type_text, hipGetErrorName_parameters};
  const void* arguments_[] = {&hip_error, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  const char* result_ = host->next->hipGetErrorName(hip_error);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetErrorString_parameters[] = {{"hipError", &type_hipError_t, MEANS_ERROR}, {0}};
static const char* on_hipGetErrorString(hipError_t hipError) {
  static const struct function function_ = {"hipGetErrorString", offsetof(struct hipicd_table, hipGetErrorString), 0, 1, &type_text, hipGetErrorString_parameters};
  const void* arguments_[] = {&hipError, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  const char* result_ = host->next->hipGetErrorString(hipError);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvGetErrorName_parameters[] = {{"hipError", &type_hipError_t, MEANS_ERROR}, {"errorString", &type_to_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipDrvGetErrorName(hipError_t hipError, const char** errorString) {
  static const struct function function_ = {"hipDrvGetErrorName", offsetof(struct hipicd_table, hipDrvGetErrorName), 0, 1, &type_hipError_t, hipDrvGetErrorName_parameters};
  const void* arguments_[] = {&hipError, &errorString, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvGetErrorName(hipError, errorString);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvGetErrorString_parameters[] = {{"hipError", &type_hipError_t, MEANS_ERROR}, {"errorString", &type_to_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipDrvGetErrorString(hipError_t hipError, const char** errorString) {
  static const struct function function_ = {"hipDrvGetErrorString", offsetof(struct hipicd_table, hipDrvGetErrorString), 0, 1, &type_hipError_t, hipDrvGetErrorString_parameters};
  const void* arguments_[] = {&hipError, &errorString, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvGetErrorString(hipError, errorString);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamCreate_parameters[] = {{"stream", &type_to_pointer, MEANS_OBJECT_MADE}, {0}};
static hipError_t on_hipStreamCreate(hipStream_t* stream) {
  static const struct function function_ = {"hipStreamCreate", offsetof(struct hipicd_table, hipStreamCreate), 0, 1, &type_hipError_t, hipStreamCreate_parameters};
  const void* arguments_[] = {&stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamCreate(stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamCreateWithFlags_parameters[] = {{"stream", &type_to_pointer, MEANS_OBJECT_MADE}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  static const struct function function_ = {"hipStreamCreateWithFlags", offsetof(struct hipicd_table, hipStreamCreateWithFlags), 0, 1, &type_hipError_t, hipStreamCreateWithFlags_parameters};
  const void* arguments_[] = {&stream, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamCreateWithFlags(stream, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamCreateWithPriority_parameters[] = {{"stream", &type_to_pointer, MEANS_OBJECT_MADE}, {"flags", &type_unsigned, MEANS_NOTHING}, {"priority", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority) {
  static const struct function function_ = {"hipStreamCreateWithPriority", offsetof(struct hipicd_table, hipStreamCreateWithPriority), 0, 1, &type_hipError_t, hipStreamCreateWithPriority_parameters};
  const void* arguments_[] = {&stream, &flags, &priority, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamCreateWithPriority(stream, flags, priority);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceGetStreamPriorityRange_parameters[] = {{"leastPriority", &type_to_int, MEANS_NOTHING}, {"greatestPriority", &type_to_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority) {
  static const struct function function_ = {"hipDeviceGetStreamPriorityRange", offsetof(struct hipicd_table, hipDeviceGetStreamPriorityRange), 0, 1, &type_hipError_t, hipDeviceGetStreamPriorityRange_parameters};
  const void* arguments_[] = {&leastPriority, &greatestPriority, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetStreamPriorityRange(leastPriority, greatestPriority);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamDestroy_parameters[] = {{"stream", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipStreamDestroy(hipStream_t stream) {
  static const struct function function_ = {"hipStreamDestroy", offsetof(struct hipicd_table, hipStreamDestroy), 0, 1, &type_hipError_t, hipStreamDestroy_parameters};
  const void* arguments_[] = {&stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamDestroy(stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamQuery_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipStreamQuery(hipStream_t stream) {
  static const struct function function_ = {"hipStreamQuery", offsetof(struct hipicd_table, hipStreamQuery), DOES_WAIT, 1, &type_hipError_t, hipStreamQuery_parameters};
  const void* arguments_[] = {&stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamQuery(stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamSynchronize_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipStreamSynchronize(hipStream_t stream) {
  static const struct function function_ = {"hipStreamSynchronize", offsetof(struct hipicd_table, hipStreamSynchronize), DOES_WAIT, 1, &type_hipError_t, hipStreamSynchronize_parameters};
  const void* arguments_[] = {&stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamSynchronize(stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamWaitEvent_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"event", &type_pointer, MEANS_OBJECT}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  static const struct function function_ = {"hipStreamWaitEvent", offsetof(struct hipicd_table, hipStreamWaitEvent), 0, 1, &type_hipError_t, hipStreamWaitEvent_parameters};
  const void* arguments_[] = {&stream, &event, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamWaitEvent(stream, event, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamGetFlags_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"flags", &type_to_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  static const struct function function_ = {"hipStreamGetFlags", offsetof(struct hipicd_table, hipStreamGetFlags), 0, 1, &type_hipError_t, hipStreamGetFlags_parameters};
  const void* arguments_[] = {&stream, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamGetFlags(stream, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamGetPriority_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"priority", &type_to_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamGetPriority(hipStream_t stream, int* priority) {
  static const struct function function_ = {"hipStreamGetPriority", offsetof(struct hipicd_table, hipStreamGetPriority), 0, 1, &type_hipError_t, hipStreamGetPriority_parameters};
  const void* arguments_[] = {&stream, &priority, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamGetPriority(stream, priority);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamGetDevice_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"device", &type_to_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  static const struct function function_ = {"hipStreamGetDevice", offsetof(struct hipicd_table, hipStreamGetDevice), 0, 1, &type_hipError_t, hipStreamGetDevice_parameters};
  const void* arguments_[] = {&stream, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamGetDevice(stream, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExtStreamCreateWithCUMask_parameters[] = {{"stream", &type_to_pointer, MEANS_OBJECT_MADE}, {"cuMaskSize", &type_uint32_t, MEANS_NOTHING}, {"cuMask", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipExtStreamCreateWithCUMask(hipStream_t* stream, uint32_t cuMaskSize, const uint32_t* cuMask) {
  static const struct function function_ = {"hipExtStreamCreateWithCUMask", offsetof(struct hipicd_table, hipExtStreamCreateWithCUMask), 0, 1, &type_hipError_t, hipExtStreamCreateWithCUMask_parameters};
  const void* arguments_[] = {&stream, &cuMaskSize, &cuMask, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExtStreamCreateWithCUMask(stream, cuMaskSize, cuMask);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExtStreamGetCUMask_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"cuMaskSize", &type_uint32_t, MEANS_NOTHING}, {"cuMask", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipExtStreamGetCUMask(hipStream_t stream, uint32_t cuMaskSize, uint32_t* cuMask) {
  static const struct function function_ = {"hipExtStreamGetCUMask", offsetof(struct hipicd_table, hipExtStreamGetCUMask), 0, 1, &type_hipError_t, hipExtStreamGetCUMask_parameters};
  const void* arguments_[] = {&stream, &cuMaskSize, &cuMask, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExtStreamGetCUMask(stream, cuMaskSize, cuMask);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamAddCallback_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"callback", &type_pointer, MEANS_NOTHING}, {"userData", &type_pointer, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned flags) {
  static const struct function function_ = {"hipStreamAddCallback", offsetof(struct hipicd_table, hipStreamAddCallback), 0, 1, &type_hipError_t, hipStreamAddCallback_parameters};
  const void* arguments_[] = {&stream, &callback, &userData, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamAddCallback(stream, callback, userData, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamWaitValue32_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"ptr", &type_pointer, MEANS_ADDRESS}, {"value", &type_uint32_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {"mask", &type_uint32_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamWaitValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags, uint32_t mask) {
  static const struct function function_ = {"hipStreamWaitValue32", offsetof(struct hipicd_table, hipStreamWaitValue32), 0, 1, &type_hipError_t, hipStreamWaitValue32_parameters};
  const void* arguments_[] = {&stream, &ptr, &value, &flags, &mask, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamWaitValue32(stream, ptr, value, flags, mask);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_uint64_t = {(uint64_t)-1 > 0 ? SHAPE_UNSIGNED : SHAPE_SIGNED, sizeof(uint64_t), NULL, NULL};
static const struct parameter hipStreamWaitValue64_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"ptr", &type_pointer, MEANS_ADDRESS}, {"value", &type_uint64_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {"mask", &type_uint64_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamWaitValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags, uint64_t mask) {
  static const struct function function_ = {"hipStreamWaitValue64", offsetof(struct hipicd_table, hipStreamWaitValue64), 0, 1, &type_hipError_t, hipStreamWaitValue64_parameters};
  const void* arguments_[] = {&stream, &ptr, &value, &flags, &mask, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamWaitValue64(stream, ptr, value, flags, mask);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamWriteValue32_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"ptr", &type_pointer, MEANS_ADDRESS}, {"value", &type_uint32_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamWriteValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned flags) {
  static const struct function function_ = {"hipStreamWriteValue32", offsetof(struct hipicd_table, hipStreamWriteValue32), 0, 1, &type_hipError_t, hipStreamWriteValue32_parameters};
  const void* arguments_[] = {&stream, &ptr, &value, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamWriteValue32(stream, ptr, value, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamWriteValue64_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"ptr", &type_pointer, MEANS_ADDRESS}, {"value", &type_uint64_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamWriteValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned flags) {
  static const struct function function_ = {"hipStreamWriteValue64", offsetof(struct hipicd_table, hipStreamWriteValue64), 0, 1, &type_hipError_t, hipStreamWriteValue64_parameters};
  const void* arguments_[] = {&stream, &ptr, &value, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamWriteValue64(stream, ptr, value, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamBatchMemOp_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"count", &type_unsigned, MEANS_NOTHING}, {"paramArray", &type_pointer, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamBatchMemOp(hipStream_t stream, unsigned count, hipStreamBatchMemOpParams* paramArray, unsigned flags) {
  static const struct function function_ = {"hipStreamBatchMemOp", offsetof(struct hipicd_table, hipStreamBatchMemOp), 0, 1, &type_hipError_t, hipStreamBatchMemOp_parameters};
  const void* arguments_[] = {&stream, &count, &paramArray, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamBatchMemOp(stream, count, paramArray, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipBatchMemOpNodeParams = {SHAPE_STRUCT, sizeof(hipBatchMemOpNodeParams), (const struct member[]){{"ctx", offsetof(hipBatchMemOpNodeParams, ctx), &type_pointer}, {"count", offsetof(hipBatchMemOpNodeParams, count), &type_unsigned}, {"paramArray", offsetof(hipBatchMemOpNodeParams, paramArray), &type_pointer}, {"flags", offsetof(hipBatchMemOpNodeParams, flags), &type_unsigned}, {0}}, NULL};
static const struct type type_to_hipBatchMemOpNodeParams = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipBatchMemOpNodeParams};
static const struct parameter hipGraphAddBatchMemOpNode_parameters[] = {{"phGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"hGraph", &type_pointer, MEANS_OBJECT}, {"dependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"nodeParams", &type_to_hipBatchMemOpNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphAddBatchMemOpNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipBatchMemOpNodeParams* nodeParams) {
  static const struct function function_ = {"hipGraphAddBatchMemOpNode", offsetof(struct hipicd_table, hipGraphAddBatchMemOpNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddBatchMemOpNode_parameters};
  const void* arguments_[] = {&phGraphNode, &hGraph, &dependencies, &numDependencies, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddBatchMemOpNode(phGraphNode, hGraph, dependencies, numDependencies, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphBatchMemOpNodeGetParams_parameters[] = {{"hNode", &type_pointer, MEANS_OBJECT}, {"nodeParams_out", &type_to_hipBatchMemOpNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphBatchMemOpNodeGetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams_out) {
  static const struct function function_ = {"hipGraphBatchMemOpNodeGetParams", offsetof(struct hipicd_table, hipGraphBatchMemOpNodeGetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphBatchMemOpNodeGetParams_parameters};
  const void* arguments_[] = {&hNode, &nodeParams_out, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphBatchMemOpNodeGetParams(hNode, nodeParams_out);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphBatchMemOpNodeSetParams_parameters[] = {{"hNode", &type_pointer, MEANS_OBJECT}, {"nodeParams", &type_to_hipBatchMemOpNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphBatchMemOpNodeSetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams) {
  static const struct function function_ = {"hipGraphBatchMemOpNodeSetParams", offsetof(struct hipicd_table, hipGraphBatchMemOpNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphBatchMemOpNodeSetParams_parameters};
  const void* arguments_[] = {&hNode, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphBatchMemOpNodeSetParams(hNode, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecBatchMemOpNodeSetParams_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"hNode", &type_pointer, MEANS_OBJECT}, {"nodeParams", &type_to_hipBatchMemOpNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipBatchMemOpNodeParams* nodeParams) {
  static const struct function function_ = {"hipGraphExecBatchMemOpNodeSetParams", offsetof(struct hipicd_table, hipGraphExecBatchMemOpNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphExecBatchMemOpNodeSetParams_parameters};
  const void* arguments_[] = {&hGraphExec, &hNode, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecBatchMemOpNodeSetParams(hGraphExec, hNode, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipEventCreateWithFlags_parameters[] = {{"event", &type_to_pointer, MEANS_OBJECT_MADE}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  static const struct function function_ = {"hipEventCreateWithFlags", offsetof(struct hipicd_table, hipEventCreateWithFlags), 0, 1, &type_hipError_t, hipEventCreateWithFlags_parameters};
  const void* arguments_[] = {&event, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipEventCreateWithFlags(event, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipEventCreate_parameters[] = {{"event", &type_to_pointer, MEANS_OBJECT_MADE}, {0}};
static hipError_t on_hipEventCreate(hipEvent_t* event) {
  static const struct function function_ = {"hipEventCreate", offsetof(struct hipicd_table, hipEventCreate), 0, 1, &type_hipError_t, hipEventCreate_parameters};
  const void* arguments_[] = {&event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipEventCreate(event);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipEventRecord_parameters[] = {{"event", &type_pointer, MEANS_OBJECT}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipEventRecord(hipEvent_t event, hipStream_t stream) {
  static const struct function function_ = {"hipEventRecord", offsetof(struct hipicd_table, hipEventRecord), 0, 1, &type_hipError_t, hipEventRecord_parameters};
  const void* arguments_[] = {&event, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipEventRecord(event, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipEventDestroy_parameters[] = {{"event", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipEventDestroy(hipEvent_t event) {
  static const struct function function_ = {"hipEventDestroy", offsetof(struct hipicd_table, hipEventDestroy), 0, 1, &type_hipError_t, hipEventDestroy_parameters};
  const void* arguments_[] = {&event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipEventDestroy(event);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipEventSynchronize_parameters[] = {{"event", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipEventSynchronize(hipEvent_t event) {
  static const struct function function_ = {"hipEventSynchronize", offsetof(struct hipicd_table, hipEventSynchronize), DOES_WAIT, 1, &type_hipError_t, hipEventSynchronize_parameters};
  const void* arguments_[] = {&event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipEventSynchronize(event);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_float = {SHAPE_FLOAT, sizeof(float), NULL, NULL};
static const struct type type_to_float = {SHAPE_POINTER, sizeof(void*), NULL, &type_float};
static const struct parameter hipEventElapsedTime_parameters[] = {{"ms", &type_to_float, MEANS_NOTHING}, {"start", &type_pointer, MEANS_OBJECT}, {"stop", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop) {
  static const struct function function_ = {"hipEventElapsedTime", offsetof(struct hipicd_table, hipEventElapsedTime), 0, 1, &type_hipError_t, hipEventElapsedTime_parameters};
  const void* arguments_[] = {&ms, &start, &stop, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipEventElapsedTime(ms, start, stop);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipEventQuery_parameters[] = {{"event", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipEventQuery(hipEvent_t event) {
  static const struct function function_ = {"hipEventQuery", offsetof(struct hipicd_table, hipEventQuery), DOES_WAIT, 1, &type_hipError_t, hipEventQuery_parameters};
  const void* arguments_[] = {&event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipEventQuery(event);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipPointer_attribute = {SHAPE_ENUM, sizeof(hipPointer_attribute), (const struct member[]){{"HIP_POINTER_ATTRIBUTE_CONTEXT", HIP_POINTER_ATTRIBUTE_CONTEXT, NULL}, {"HIP_POINTER_ATTRIBUTE_MEMORY_TYPE", HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, NULL}, {"HIP_POINTER_ATTRIBUTE_DEVICE_POINTER", HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, NULL}, {"HIP_POINTER_ATTRIBUTE_HOST_POINTER", HIP_POINTER_ATTRIBUTE_HOST_POINTER, NULL}, {"HIP_POINTER_ATTRIBUTE_P2P_TOKENS", HIP_POINTER_ATTRIBUTE_P2P_TOKENS, NULL}, {"HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS", HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, NULL}, {"HIP_POINTER_ATTRIBUTE_BUFFER_ID", HIP_POINTER_ATTRIBUTE_BUFFER_ID, NULL}, {"HIP_POINTER_ATTRIBUTE_IS_MANAGED", HIP_POINTER_ATTRIBUTE_IS_MANAGED, NULL}, {"HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL", HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, NULL}, {"HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE", HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE, NULL}, {"HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR", HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR, NULL}, {"HIP_POINTER_ATTRIBUTE_RANGE_SIZE", HIP_POINTER_ATTRIBUTE_RANGE_SIZE, NULL}, {"HIP_POINTER_ATTRIBUTE_MAPPED", HIP_POINTER_ATTRIBUTE_MAPPED, NULL}, {"HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES", HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES, NULL}, {"HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE", HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE, NULL}, {"HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS", HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS, NULL}, {"HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE", HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, NULL}, {0}}, NULL};
static const struct parameter hipPointerSetAttribute_parameters[] = {{"value", &type_pointer, MEANS_NOTHING}, {"attribute", &type_hipPointer_attribute, MEANS_NOTHING}, {"ptr", &type_pointer, MEANS_ADDRESS}, {0}};
static hipError_t on_hipPointerSetAttribute(const void* value, hipPointer_attribute attribute, hipDeviceptr_t ptr) {
  static const struct function function_ = {"hipPointerSetAttribute", offsetof(struct hipicd_table, hipPointerSetAttribute), 0, 1, &type_hipError_t, hipPointerSetAttribute_parameters};
  const void* arguments_[] = {&value, &attribute, &ptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipPointerSetAttribute(value, attribute, ptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemoryType = {SHAPE_ENUM, sizeof(hipMemoryType), (const struct member[]){{"hipMemoryTypeUnregistered", hipMemoryTypeUnregistered, NULL}, {"hipMemoryTypeHost", hipMemoryTypeHost, NULL}, {"hipMemoryTypeDevice", hipMemoryTypeDevice, NULL}, {"hipMemoryTypeManaged", hipMemoryTypeManaged, NULL}, {"hipMemoryTypeArray", hipMemoryTypeArray, NULL}, {"hipMemoryTypeUnified", hipMemoryTypeUnified, NULL}, {0}}, NULL};
static const struct type type_hipPointerAttribute_t = {SHAPE_STRUCT, sizeof(hipPointerAttribute_t), (const struct member[]){{"type", offsetof(hipPointerAttribute_t, type), &type_hipMemoryType}, {"device", offsetof(hipPointerAttribute_t, device), &type_int}, {"devicePointer", offsetof(hipPointerAttribute_t, devicePointer), &type_pointer}, {"hostPointer", offsetof(hipPointerAttribute_t, hostPointer), &type_pointer}, {"isManaged", offsetof(hipPointerAttribute_t, isManaged), &type_int}, {"allocationFlags", offsetof(hipPointerAttribute_t, allocationFlags), &type_unsigned}, {0}}, NULL};
static const struct type type_to_hipPointerAttribute_t = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipPointerAttribute_t};
static const struct parameter hipPointerGetAttributes_parameters[] = {{"attributes", &type_to_hipPointerAttribute_t, MEANS_NOTHING}, {"ptr", &type_pointer, MEANS_ADDRESS}, {0}};
static hipError_t on_hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr) {
  static const struct function function_ = {"hipPointerGetAttributes", offsetof(struct hipicd_table, hipPointerGetAttributes), 0, 1, &type_hipError_t, hipPointerGetAttributes_parameters};
  const void* arguments_[] = {&attributes, &ptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipPointerGetAttributes(attributes, ptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipPointerGetAttribute_parameters[] = {{"data", &type_pointer, MEANS_NOTHING}, {"attribute", &type_hipPointer_attribute, MEANS_NOTHING}, {"ptr", &type_pointer, MEANS_ADDRESS}, {0}};
static hipError_t on_hipPointerGetAttribute(void* data, hipPointer_attribute attribute, hipDeviceptr_t ptr) {
  static const struct function function_ = {"hipPointerGetAttribute", offsetof(struct hipicd_table, hipPointerGetAttribute), 0, 1, &type_hipError_t, hipPointerGetAttribute_parameters};
  const void* arguments_[] = {&data, &attribute, &ptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipPointerGetAttribute(data, attribute, ptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvPointerGetAttributes_parameters[] = {{"numAttributes", &type_unsigned, MEANS_NOTHING}, {"attributes", &type_pointer, MEANS_NOTHING}, {"data", &type_pointer, MEANS_NOTHING}, {"ptr", &type_pointer, MEANS_ADDRESS}, {0}};
static hipError_t on_hipDrvPointerGetAttributes(unsigned numAttributes, hipPointer_attribute* attributes, void** data, hipDeviceptr_t ptr) {
  static const struct function function_ = {"hipDrvPointerGetAttributes", offsetof(struct hipicd_table, hipDrvPointerGetAttributes), 0, 1, &type_hipError_t, hipDrvPointerGetAttributes_parameters};
  const void* arguments_[] = {&numAttributes, &attributes, &data, &ptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvPointerGetAttributes(numAttributes, attributes, data, ptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipExternalSemaphoreHandleType = {SHAPE_ENUM, sizeof(hipExternalSemaphoreHandleType), (const struct member[]){{"hipExternalSemaphoreHandleTypeOpaqueFd", hipExternalSemaphoreHandleTypeOpaqueFd, NULL}, {"hipExternalSemaphoreHandleTypeOpaqueWin32", hipExternalSemaphoreHandleTypeOpaqueWin32, NULL}, {"hipExternalSemaphoreHandleTypeOpaqueWin32Kmt", hipExternalSemaphoreHandleTypeOpaqueWin32Kmt, NULL}, {"hipExternalSemaphoreHandleTypeD3D12Fence", hipExternalSemaphoreHandleTypeD3D12Fence, NULL}, {"hipExternalSemaphoreHandleTypeD3D11Fence", hipExternalSemaphoreHandleTypeD3D11Fence, NULL}, {"hipExternalSemaphoreHandleTypeNvSciSync", hipExternalSemaphoreHandleTypeNvSciSync, NULL}, {"hipExternalSemaphoreHandleTypeKeyedMutex", hipExternalSemaphoreHandleTypeKeyedMutex, NULL}, {"hipExternalSemaphoreHandleTypeKeyedMutexKmt", hipExternalSemaphoreHandleTypeKeyedMutexKmt, NULL}, {"hipExternalSemaphoreHandleTypeTimelineSemaphoreFd", hipExternalSemaphoreHandleTypeTimelineSemaphoreFd, NULL}, {"hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32", hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32, NULL}, {0}}, NULL};
static const struct type type_hipExternalSemaphoreHandleDesc = {SHAPE_STRUCT, sizeof(hipExternalSemaphoreHandleDesc), (const struct member[]){{"type", offsetof(hipExternalSemaphoreHandleDesc, type), &type_hipExternalSemaphoreHandleType}, {"flags", offsetof(hipExternalSemaphoreHandleDesc, flags), &type_unsigned}, {0}}, NULL};
static const struct type type_to_hipExternalSemaphoreHandleDesc = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipExternalSemaphoreHandleDesc};
static const struct parameter hipImportExternalSemaphore_parameters[] = {{"extSem_out", &type_to_pointer, MEANS_OBJECT_MADE}, {"semHandleDesc", &type_to_hipExternalSemaphoreHandleDesc, MEANS_NOTHING}, {0}};
static hipError_t on_hipImportExternalSemaphore(hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc) {
  static const struct function function_ = {"hipImportExternalSemaphore", offsetof(struct hipicd_table, hipImportExternalSemaphore), DOES_IMPORT, 1, &type_hipError_t, hipImportExternalSemaphore_parameters};
  const void* arguments_[] = {&extSem_out, &semHandleDesc, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipImportExternalSemaphore(extSem_out, semHandleDesc);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipSignalExternalSemaphoresAsync_parameters[] = {{"extSemArray", &type_pointer, MEANS_NOTHING}, {"paramsArray", &type_pointer, MEANS_NOTHING}, {"numExtSems", &type_unsigned, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray, unsigned numExtSems, hipStream_t stream) {
  static const struct function function_ = {"hipSignalExternalSemaphoresAsync", offsetof(struct hipicd_table, hipSignalExternalSemaphoresAsync), DOES_IMPORT, 1, &type_hipError_t, hipSignalExternalSemaphoresAsync_parameters};
  const void* arguments_[] = {&extSemArray, &paramsArray, &numExtSems, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipSignalExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipWaitExternalSemaphoresAsync_parameters[] = {{"extSemArray", &type_pointer, MEANS_NOTHING}, {"paramsArray", &type_pointer, MEANS_NOTHING}, {"numExtSems", &type_unsigned, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray, unsigned numExtSems, hipStream_t stream) {
  static const struct function function_ = {"hipWaitExternalSemaphoresAsync", offsetof(struct hipicd_table, hipWaitExternalSemaphoresAsync), DOES_IMPORT, 1, &type_hipError_t, hipWaitExternalSemaphoresAsync_parameters};
  const void* arguments_[] = {&extSemArray, &paramsArray, &numExtSems, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipWaitExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDestroyExternalSemaphore_parameters[] = {{"extSem", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipDestroyExternalSemaphore(hipExternalSemaphore_t extSem) {
  static const struct function function_ = {"hipDestroyExternalSemaphore", offsetof(struct hipicd_table, hipDestroyExternalSemaphore), DOES_IMPORT, 1, &type_hipError_t, hipDestroyExternalSemaphore_parameters};
  const void* arguments_[] = {&extSem, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDestroyExternalSemaphore(extSem);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipExternalMemoryHandleType = {SHAPE_ENUM, sizeof(hipExternalMemoryHandleType), (const struct member[]){{"hipExternalMemoryHandleTypeOpaqueFd", hipExternalMemoryHandleTypeOpaqueFd, NULL}, {"hipExternalMemoryHandleTypeOpaqueWin32", hipExternalMemoryHandleTypeOpaqueWin32, NULL}, {"hipExternalMemoryHandleTypeOpaqueWin32Kmt", hipExternalMemoryHandleTypeOpaqueWin32Kmt, NULL}, {"hipExternalMemoryHandleTypeD3D12Heap", hipExternalMemoryHandleTypeD3D12Heap, NULL}, {"hipExternalMemoryHandleTypeD3D12Resource", hipExternalMemoryHandleTypeD3D12Resource, NULL}, {"hipExternalMemoryHandleTypeD3D11Resource", hipExternalMemoryHandleTypeD3D11Resource, NULL}, {"hipExternalMemoryHandleTypeD3D11ResourceKmt", hipExternalMemoryHandleTypeD3D11ResourceKmt, NULL}, {"hipExternalMemoryHandleTypeNvSciBuf", hipExternalMemoryHandleTypeNvSciBuf, NULL}, {0}}, NULL};
static const struct type type_unsigned_long_long = {(unsigned long long)-1 > 0 ? SHAPE_UNSIGNED : SHAPE_SIGNED, sizeof(unsigned long long), NULL, NULL};
static const struct type type_hipExternalMemoryHandleDesc = {SHAPE_STRUCT, sizeof(hipExternalMemoryHandleDesc), (const struct member[]){{"type", offsetof(hipExternalMemoryHandleDesc, type), &type_hipExternalMemoryHandleType}, {"size", offsetof(hipExternalMemoryHandleDesc, size), &type_unsigned_long_long}, {"flags", offsetof(hipExternalMemoryHandleDesc, flags), &type_unsigned}, {0}}, NULL};
static const struct type type_to_hipExternalMemoryHandleDesc = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipExternalMemoryHandleDesc};
static const struct parameter hipImportExternalMemory_parameters[] = {{"extMem_out", &type_to_pointer, MEANS_OBJECT_MADE}, {"memHandleDesc", &type_to_hipExternalMemoryHandleDesc, MEANS_NOTHING}, {0}};
static hipError_t on_hipImportExternalMemory(hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc) {
  static const struct function function_ = {"hipImportExternalMemory", offsetof(struct hipicd_table, hipImportExternalMemory), DOES_IMPORT, 1, &type_hipError_t, hipImportExternalMemory_parameters};
  const void* arguments_[] = {&extMem_out, &memHandleDesc, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipImportExternalMemory(extMem_out, memHandleDesc);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipExternalMemoryBufferDesc = {SHAPE_STRUCT, sizeof(hipExternalMemoryBufferDesc), (const struct member[]){{"offset", offsetof(hipExternalMemoryBufferDesc, offset), &type_unsigned_long_long}, {"size", offsetof(hipExternalMemoryBufferDesc, size), &type_unsigned_long_long}, {"flags", offsetof(hipExternalMemoryBufferDesc, flags), &type_unsigned}, {0}}, NULL};
static const struct type type_to_hipExternalMemoryBufferDesc = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipExternalMemoryBufferDesc};
static const struct parameter hipExternalMemoryGetMappedBuffer_parameters[] = {{"devPtr", &type_to_pointer, MEANS_NOTHING}, {"extMem", &type_pointer, MEANS_OBJECT}, {"bufferDesc", &type_to_hipExternalMemoryBufferDesc, MEANS_NOTHING}, {0}};
static hipError_t on_hipExternalMemoryGetMappedBuffer(void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc) {
  static const struct function function_ = {"hipExternalMemoryGetMappedBuffer", offsetof(struct hipicd_table, hipExternalMemoryGetMappedBuffer), DOES_IMPORT, 1, &type_hipError_t, hipExternalMemoryGetMappedBuffer_parameters};
  const void* arguments_[] = {&devPtr, &extMem, &bufferDesc, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExternalMemoryGetMappedBuffer(devPtr, extMem, bufferDesc);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDestroyExternalMemory_parameters[] = {{"extMem", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipDestroyExternalMemory(hipExternalMemory_t extMem) {
  static const struct function function_ = {"hipDestroyExternalMemory", offsetof(struct hipicd_table, hipDestroyExternalMemory), DOES_IMPORT, 1, &type_hipError_t, hipDestroyExternalMemory_parameters};
  const void* arguments_[] = {&extMem, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDestroyExternalMemory(extMem);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipExtent = {SHAPE_STRUCT, sizeof(hipExtent), (const struct member[]){{"width", offsetof(hipExtent, width), &type_size_t}, {"height", offsetof(hipExtent, height), &type_size_t}, {"depth", offsetof(hipExtent, depth), &type_size_t}, {0}}, NULL};
static const struct type type_hipExternalMemoryMipmappedArrayDesc = {SHAPE_STRUCT, sizeof(hipExternalMemoryMipmappedArrayDesc), (const struct member[]){{"offset", offsetof(hipExternalMemoryMipmappedArrayDesc, offset), &type_unsigned_long_long}, {"formatDesc", offsetof(hipExternalMemoryMipmappedArrayDesc, formatDesc), &type_hipChannelFormatDesc}, {"extent", offsetof(hipExternalMemoryMipmappedArrayDesc, extent), &type_hipExtent}, {"flags", offsetof(hipExternalMemoryMipmappedArrayDesc, flags), &type_unsigned}, {"numLevels", offsetof(hipExternalMemoryMipmappedArrayDesc, numLevels), &type_unsigned}, {0}}, NULL};
static const struct type type_to_hipExternalMemoryMipmappedArrayDesc = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipExternalMemoryMipmappedArrayDesc};
static const struct parameter hipExternalMemoryGetMappedMipmappedArray_parameters[] = {{"mipmap", &type_to_pointer, MEANS_OBJECT_MADE}, {"extMem", &type_pointer, MEANS_OBJECT}, {"mipmapDesc", &type_to_hipExternalMemoryMipmappedArrayDesc, MEANS_NOTHING}, {0}};
static hipError_t on_hipExternalMemoryGetMappedMipmappedArray(hipMipmappedArray_t* mipmap, hipExternalMemory_t extMem, const hipExternalMemoryMipmappedArrayDesc* mipmapDesc) {
  static const struct function function_ = {"hipExternalMemoryGetMappedMipmappedArray", offsetof(struct hipicd_table, hipExternalMemoryGetMappedMipmappedArray), DOES_IMPORT, 1, &type_hipError_t, hipExternalMemoryGetMappedMipmappedArray_parameters};
  const void* arguments_[] = {&mipmap, &extMem, &mipmapDesc, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExternalMemoryGetMappedMipmappedArray(mipmap, extMem, mipmapDesc);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMalloc_parameters[] = {{"ptr", &type_to_pointer, MEANS_ALLOCATED}, {"size", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMalloc(void** ptr, size_t size) {
  static const struct function function_ = {"hipMalloc", offsetof(struct hipicd_table, hipMalloc), 0, 1, &type_hipError_t, hipMalloc_parameters};
  const void* arguments_[] = {&ptr, &size, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMalloc(ptr, size);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExtMallocWithFlags_parameters[] = {{"ptr", &type_to_pointer, MEANS_ALLOCATED}, {"sizeBytes", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipExtMallocWithFlags(void** ptr, size_t sizeBytes, unsigned flags) {
  static const struct function function_ = {"hipExtMallocWithFlags", offsetof(struct hipicd_table, hipExtMallocWithFlags), 0, 1, &type_hipError_t, hipExtMallocWithFlags_parameters};
  const void* arguments_[] = {&ptr, &sizeBytes, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExtMallocWithFlags(ptr, sizeBytes, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMallocHost_parameters[] = {{"ptr", &type_to_pointer, MEANS_ALLOCATED}, {"size", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMallocHost(void** ptr, size_t size) {
  static const struct function function_ = {"hipMallocHost", offsetof(struct hipicd_table, hipMallocHost), 0, 1, &type_hipError_t, hipMallocHost_parameters};
  const void* arguments_[] = {&ptr, &size, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMallocHost(ptr, size);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemAllocHost_parameters[] = {{"ptr", &type_to_pointer, MEANS_ALLOCATED}, {"size", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemAllocHost(void** ptr, size_t size) {
  static const struct function function_ = {"hipMemAllocHost", offsetof(struct hipicd_table, hipMemAllocHost), 0, 1, &type_hipError_t, hipMemAllocHost_parameters};
  const void* arguments_[] = {&ptr, &size, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemAllocHost(ptr, size);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipHostMalloc_parameters[] = {{"ptr", &type_to_pointer, MEANS_ALLOCATED}, {"size", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipHostMalloc(void** ptr, size_t size, unsigned flags) {
  static const struct function function_ = {"hipHostMalloc", offsetof(struct hipicd_table, hipHostMalloc), 0, 1, &type_hipError_t, hipHostMalloc_parameters};
  const void* arguments_[] = {&ptr, &size, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipHostMalloc(ptr, size, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMallocManaged_parameters[] = {{"dev_ptr", &type_to_pointer, MEANS_ALLOCATED}, {"size", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipMallocManaged(void** dev_ptr, size_t size, unsigned flags) {
  static const struct function function_ = {"hipMallocManaged", offsetof(struct hipicd_table, hipMallocManaged), 0, 1, &type_hipError_t, hipMallocManaged_parameters};
  const void* arguments_[] = {&dev_ptr, &size, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMallocManaged(dev_ptr, size, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemPrefetchAsync_parameters[] = {{"dev_ptr", &type_pointer, MEANS_ADDRESS}, {"count", &type_size_t, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemPrefetchAsync(const void* dev_ptr, size_t count, hipDevice_t device, hipStream_t stream) {
  static const struct function function_ = {"hipMemPrefetchAsync", offsetof(struct hipicd_table, hipMemPrefetchAsync), 0, 1, &type_hipError_t, hipMemPrefetchAsync_parameters};
  const void* arguments_[] = {&dev_ptr, &count, &device, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPrefetchAsync(dev_ptr, count, device, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemoryAdvise = {SHAPE_ENUM, sizeof(hipMemoryAdvise), (const struct member[]){{"hipMemAdviseSetReadMostly", hipMemAdviseSetReadMostly, NULL}, {"hipMemAdviseUnsetReadMostly", hipMemAdviseUnsetReadMostly, NULL}, {"hipMemAdviseSetPreferredLocation", hipMemAdviseSetPreferredLocation, NULL}, {"hipMemAdviseUnsetPreferredLocation", hipMemAdviseUnsetPreferredLocation, NULL}, {"hipMemAdviseSetAccessedBy", hipMemAdviseSetAccessedBy, NULL}, {"hipMemAdviseUnsetAccessedBy", hipMemAdviseUnsetAccessedBy, NULL}, {"hipMemAdviseSetCoarseGrain", hipMemAdviseSetCoarseGrain, NULL}, {"hipMemAdviseUnsetCoarseGrain", hipMemAdviseUnsetCoarseGrain, NULL}, {0}}, NULL};
static const struct parameter hipMemAdvise_parameters[] = {{"dev_ptr", &type_pointer, MEANS_ADDRESS}, {"count", &type_size_t, MEANS_NOTHING}, {"advice", &type_hipMemoryAdvise, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipMemAdvise(const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipDevice_t device) {
  static const struct function function_ = {"hipMemAdvise", offsetof(struct hipicd_table, hipMemAdvise), 0, 1, &type_hipError_t, hipMemAdvise_parameters};
  const void* arguments_[] = {&dev_ptr, &count, &advice, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemAdvise(dev_ptr, count, advice, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemRangeAttribute = {SHAPE_ENUM, sizeof(hipMemRangeAttribute), (const struct member[]){{"hipMemRangeAttributeReadMostly", hipMemRangeAttributeReadMostly, NULL}, {"hipMemRangeAttributePreferredLocation", hipMemRangeAttributePreferredLocation, NULL}, {"hipMemRangeAttributeAccessedBy", hipMemRangeAttributeAccessedBy, NULL}, {"hipMemRangeAttributeLastPrefetchLocation", hipMemRangeAttributeLastPrefetchLocation, NULL}, {"hipMemRangeAttributeCoherencyMode", hipMemRangeAttributeCoherencyMode, NULL}, {0}}, NULL};
static const struct parameter hipMemRangeGetAttribute_parameters[] = {{"data", &type_pointer, MEANS_NOTHING}, {"data_size", &type_size_t, MEANS_NOTHING}, {"attribute", &type_hipMemRangeAttribute, MEANS_NOTHING}, {"dev_ptr", &type_pointer, MEANS_ADDRESS}, {"count", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemRangeGetAttribute(void* data, size_t data_size, hipMemRangeAttribute attribute, const void* dev_ptr, size_t count) {
  static const struct function function_ = {"hipMemRangeGetAttribute", offsetof(struct hipicd_table, hipMemRangeGetAttribute), 0, 1, &type_hipError_t, hipMemRangeGetAttribute_parameters};
  const void* arguments_[] = {&data, &data_size, &attribute, &dev_ptr, &count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemRangeGetAttribute(data, data_size, attribute, dev_ptr, count);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemRangeGetAttributes_parameters[] = {{"data", &type_pointer, MEANS_NOTHING}, {"data_sizes", &type_pointer, MEANS_NOTHING}, {"attributes", &type_pointer, MEANS_NOTHING}, {"num_attributes", &type_size_t, MEANS_NOTHING}, {"dev_ptr", &type_pointer, MEANS_ADDRESS}, {"count", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemRangeGetAttributes(void** data, size_t* data_sizes, hipMemRangeAttribute* attributes, size_t num_attributes, const void* dev_ptr, size_t count) {
  static const struct function function_ = {"hipMemRangeGetAttributes", offsetof(struct hipicd_table, hipMemRangeGetAttributes), 0, 1, &type_hipError_t, hipMemRangeGetAttributes_parameters};
  const void* arguments_[] = {&data, &data_sizes, &attributes, &num_attributes, &dev_ptr, &count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemRangeGetAttributes(data, data_sizes, attributes, num_attributes, dev_ptr, count);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamAttachMemAsync_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"dev_ptr", &type_pointer, MEANS_ADDRESS}, {"length", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamAttachMemAsync(hipStream_t stream, void* dev_ptr, size_t length, unsigned flags) {
  static const struct function function_ = {"hipStreamAttachMemAsync", offsetof(struct hipicd_table, hipStreamAttachMemAsync), 0, 1, &type_hipError_t, hipStreamAttachMemAsync_parameters};
  const void* arguments_[] = {&stream, &dev_ptr, &length, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamAttachMemAsync(stream, dev_ptr, length, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMallocAsync_parameters[] = {{"dev_ptr", &type_to_pointer, MEANS_ALLOCATED}, {"size", &type_size_t, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMallocAsync(void** dev_ptr, size_t size, hipStream_t stream) {
  static const struct function function_ = {"hipMallocAsync", offsetof(struct hipicd_table, hipMallocAsync), 0, 1, &type_hipError_t, hipMallocAsync_parameters};
  const void* arguments_[] = {&dev_ptr, &size, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMallocAsync(dev_ptr, size, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipFreeAsync_parameters[] = {{"dev_ptr", &type_pointer, MEANS_FREED}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipFreeAsync(void* dev_ptr, hipStream_t stream) {
  static const struct function function_ = {"hipFreeAsync", offsetof(struct hipicd_table, hipFreeAsync), 0, 1, &type_hipError_t, hipFreeAsync_parameters};
  const void* arguments_[] = {&dev_ptr, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipFreeAsync(dev_ptr, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemPoolTrimTo_parameters[] = {{"mem_pool", &type_pointer, MEANS_OBJECT}, {"min_bytes_to_hold", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemPoolTrimTo(hipMemPool_t mem_pool, size_t min_bytes_to_hold) {
  static const struct function function_ = {"hipMemPoolTrimTo", offsetof(struct hipicd_table, hipMemPoolTrimTo), 0, 1, &type_hipError_t, hipMemPoolTrimTo_parameters};
  const void* arguments_[] = {&mem_pool, &min_bytes_to_hold, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPoolTrimTo(mem_pool, min_bytes_to_hold);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemPoolAttr = {SHAPE_ENUM, sizeof(hipMemPoolAttr), (const struct member[]){{"hipMemPoolReuseFollowEventDependencies", hipMemPoolReuseFollowEventDependencies, NULL}, {"hipMemPoolReuseAllowOpportunistic", hipMemPoolReuseAllowOpportunistic, NULL}, {"hipMemPoolReuseAllowInternalDependencies", hipMemPoolReuseAllowInternalDependencies, NULL}, {"hipMemPoolAttrReleaseThreshold", hipMemPoolAttrReleaseThreshold, NULL}, {"hipMemPoolAttrReservedMemCurrent", hipMemPoolAttrReservedMemCurrent, NULL}, {"hipMemPoolAttrReservedMemHigh", hipMemPoolAttrReservedMemHigh, NULL}, {"hipMemPoolAttrUsedMemCurrent", hipMemPoolAttrUsedMemCurrent, NULL}, {"hipMemPoolAttrUsedMemHigh", hipMemPoolAttrUsedMemHigh, NULL}, {0}}, NULL};
static const struct parameter hipMemPoolSetAttribute_parameters[] = {{"mem_pool", &type_pointer, MEANS_OBJECT}, {"attr", &type_hipMemPoolAttr, MEANS_NOTHING}, {"value", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemPoolSetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  static const struct function function_ = {"hipMemPoolSetAttribute", offsetof(struct hipicd_table, hipMemPoolSetAttribute), 0, 1, &type_hipError_t, hipMemPoolSetAttribute_parameters};
  const void* arguments_[] = {&mem_pool, &attr, &value, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPoolSetAttribute(mem_pool, attr, value);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemPoolGetAttribute_parameters[] = {{"mem_pool", &type_pointer, MEANS_OBJECT}, {"attr", &type_hipMemPoolAttr, MEANS_NOTHING}, {"value", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemPoolGetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value) {
  static const struct function function_ = {"hipMemPoolGetAttribute", offsetof(struct hipicd_table, hipMemPoolGetAttribute), 0, 1, &type_hipError_t, hipMemPoolGetAttribute_parameters};
  const void* arguments_[] = {&mem_pool, &attr, &value, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPoolGetAttribute(mem_pool, attr, value);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemPoolSetAccess_parameters[] = {{"mem_pool", &type_pointer, MEANS_OBJECT}, {"desc_list", &type_pointer, MEANS_NOTHING}, {"count", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemPoolSetAccess(hipMemPool_t mem_pool, const hipMemAccessDesc* desc_list, size_t count) {
  static const struct function function_ = {"hipMemPoolSetAccess", offsetof(struct hipicd_table, hipMemPoolSetAccess), DOES_GRANT_ACCESS, 1, &type_hipError_t, hipMemPoolSetAccess_parameters};
  const void* arguments_[] = {&mem_pool, &desc_list, &count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPoolSetAccess(mem_pool, desc_list, count);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemAccessFlags = {SHAPE_ENUM, sizeof(hipMemAccessFlags), (const struct member[]){{"hipMemAccessFlagsProtNone", hipMemAccessFlagsProtNone, NULL}, {"hipMemAccessFlagsProtRead", hipMemAccessFlagsProtRead, NULL}, {"hipMemAccessFlagsProtReadWrite", hipMemAccessFlagsProtReadWrite, NULL}, {0}}, NULL};
static const struct type type_to_hipMemAccessFlags = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipMemAccessFlags};
static const struct type type_hipMemLocationType = {SHAPE_ENUM, sizeof(hipMemLocationType), (const struct member[]){{"hipMemLocationTypeInvalid", hipMemLocationTypeInvalid, NULL}, {"hipMemLocationTypeDevice", hipMemLocationTypeDevice, NULL}, {"hipMemLocationTypeHost", hipMemLocationTypeHost, NULL}, {"hipMemLocationTypeHostNuma", hipMemLocationTypeHostNuma, NULL}, {"hipMemLocationTypeHostNumaCurrent", hipMemLocationTypeHostNumaCurrent, NULL}, {0}}, NULL};
static const struct type type_hipMemLocation = {SHAPE_STRUCT, sizeof(hipMemLocation), (const struct member[]){{"type", offsetof(hipMemLocation, type), &type_hipMemLocationType}, {"id", offsetof(hipMemLocation, id), &type_int}, {0}}, NULL};
static const struct type type_to_hipMemLocation = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipMemLocation};
static const struct parameter hipMemPoolGetAccess_parameters[] = {{"flags", &type_to_hipMemAccessFlags, MEANS_NOTHING}, {"mem_pool", &type_pointer, MEANS_OBJECT}, {"location", &type_to_hipMemLocation, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t mem_pool, hipMemLocation* location) {
  static const struct function function_ = {"hipMemPoolGetAccess", offsetof(struct hipicd_table, hipMemPoolGetAccess), 0, 1, &type_hipError_t, hipMemPoolGetAccess_parameters};
  const void* arguments_[] = {&flags, &mem_pool, &location, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPoolGetAccess(flags, mem_pool, location);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemAllocationType = {SHAPE_ENUM, sizeof(hipMemAllocationType), (const struct member[]){{"hipMemAllocationTypeInvalid", hipMemAllocationTypeInvalid, NULL}, {"hipMemAllocationTypePinned", hipMemAllocationTypePinned, NULL}, {"hipMemAllocationTypeUncached", hipMemAllocationTypeUncached, NULL}, {"hipMemAllocationTypeMax", hipMemAllocationTypeMax, NULL}, {0}}, NULL};
static const struct type type_hipMemAllocationHandleType = {SHAPE_ENUM, sizeof(hipMemAllocationHandleType), (const struct member[]){{"hipMemHandleTypeNone", hipMemHandleTypeNone, NULL}, {"hipMemHandleTypePosixFileDescriptor", hipMemHandleTypePosixFileDescriptor, NULL}, {"hipMemHandleTypeWin32", hipMemHandleTypeWin32, NULL}, {"hipMemHandleTypeWin32Kmt", hipMemHandleTypeWin32Kmt, NULL}, {0}}, NULL};
static const struct type type_hipMemPoolProps = {SHAPE_STRUCT, sizeof(hipMemPoolProps), (const struct member[]){{"allocType", offsetof(hipMemPoolProps, allocType), &type_hipMemAllocationType}, {"handleTypes", offsetof(hipMemPoolProps, handleTypes), &type_hipMemAllocationHandleType}, {"location", offsetof(hipMemPoolProps, location), &type_hipMemLocation}, {"win32SecurityAttributes", offsetof(hipMemPoolProps, win32SecurityAttributes), &type_pointer}, {"maxSize", offsetof(hipMemPoolProps, maxSize), &type_size_t}, {0}}, NULL};
static const struct type type_to_hipMemPoolProps = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipMemPoolProps};
static const struct parameter hipMemPoolCreate_parameters[] = {{"mem_pool", &type_to_pointer, MEANS_OBJECT_MADE}, {"pool_props", &type_to_hipMemPoolProps, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemPoolCreate(hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props) {
  static const struct function function_ = {"hipMemPoolCreate", offsetof(struct hipicd_table, hipMemPoolCreate), 0, 1, &type_hipError_t, hipMemPoolCreate_parameters};
  const void* arguments_[] = {&mem_pool, &pool_props, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPoolCreate(mem_pool, pool_props);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemPoolDestroy_parameters[] = {{"mem_pool", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipMemPoolDestroy(hipMemPool_t mem_pool) {
  static const struct function function_ = {"hipMemPoolDestroy", offsetof(struct hipicd_table, hipMemPoolDestroy), 0, 1, &type_hipError_t, hipMemPoolDestroy_parameters};
  const void* arguments_[] = {&mem_pool, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPoolDestroy(mem_pool);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMallocFromPoolAsync_parameters[] = {{"dev_ptr", &type_to_pointer, MEANS_ALLOCATED}, {"size", &type_size_t, MEANS_NOTHING}, {"mem_pool", &type_pointer, MEANS_OBJECT}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMallocFromPoolAsync(void** dev_ptr, size_t size, hipMemPool_t mem_pool, hipStream_t stream) {
  static const struct function function_ = {"hipMallocFromPoolAsync", offsetof(struct hipicd_table, hipMallocFromPoolAsync), 0, 1, &type_hipError_t, hipMallocFromPoolAsync_parameters};
  const void* arguments_[] = {&dev_ptr, &size, &mem_pool, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMallocFromPoolAsync(dev_ptr, size, mem_pool, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemPoolExportToShareableHandle_parameters[] = {{"shared_handle", &type_pointer, MEANS_NOTHING}, {"mem_pool", &type_pointer, MEANS_OBJECT}, {"handle_type", &type_hipMemAllocationHandleType, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemPoolExportToShareableHandle(void* shared_handle, hipMemPool_t mem_pool, hipMemAllocationHandleType handle_type, unsigned flags) {
  static const struct function function_ = {"hipMemPoolExportToShareableHandle", offsetof(struct hipicd_table, hipMemPoolExportToShareableHandle), 0, 1, &type_hipError_t, hipMemPoolExportToShareableHandle_parameters};
  const void* arguments_[] = {&shared_handle, &mem_pool, &handle_type, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPoolExportToShareableHandle(shared_handle, mem_pool, handle_type, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemPoolImportFromShareableHandle_parameters[] = {{"mem_pool", &type_to_pointer, MEANS_OBJECT_MADE}, {"shared_handle", &type_pointer, MEANS_NOTHING}, {"handle_type", &type_hipMemAllocationHandleType, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemPoolImportFromShareableHandle(hipMemPool_t* mem_pool, void* shared_handle, hipMemAllocationHandleType handle_type, unsigned flags) {
  static const struct function function_ = {"hipMemPoolImportFromShareableHandle", offsetof(struct hipicd_table, hipMemPoolImportFromShareableHandle), DOES_IMPORT, 1, &type_hipError_t, hipMemPoolImportFromShareableHandle_parameters};
  const void* arguments_[] = {&mem_pool, &shared_handle, &handle_type, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPoolImportFromShareableHandle(mem_pool, shared_handle, handle_type, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemPoolPtrExportData = {SHAPE_STRUCT, sizeof(hipMemPoolPtrExportData), (const struct member[]){{0}}, NULL};
static const struct type type_to_hipMemPoolPtrExportData = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipMemPoolPtrExportData};
static const struct parameter hipMemPoolExportPointer_parameters[] = {{"export_data", &type_to_hipMemPoolPtrExportData, MEANS_NOTHING}, {"dev_ptr", &type_pointer, MEANS_ADDRESS}, {0}};
static hipError_t on_hipMemPoolExportPointer(hipMemPoolPtrExportData* export_data, void* dev_ptr) {
  static const struct function function_ = {"hipMemPoolExportPointer", offsetof(struct hipicd_table, hipMemPoolExportPointer), 0, 1, &type_hipError_t, hipMemPoolExportPointer_parameters};
  const void* arguments_[] = {&export_data, &dev_ptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPoolExportPointer(export_data, dev_ptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemPoolImportPointer_parameters[] = {{"dev_ptr", &type_to_pointer, MEANS_NOTHING}, {"mem_pool", &type_pointer, MEANS_OBJECT}, {"export_data", &type_to_hipMemPoolPtrExportData, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemPoolImportPointer(void** dev_ptr, hipMemPool_t mem_pool, hipMemPoolPtrExportData* export_data) {
  static const struct function function_ = {"hipMemPoolImportPointer", offsetof(struct hipicd_table, hipMemPoolImportPointer), DOES_IMPORT, 1, &type_hipError_t, hipMemPoolImportPointer_parameters};
  const void* arguments_[] = {&dev_ptr, &mem_pool, &export_data, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPoolImportPointer(dev_ptr, mem_pool, export_data);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipHostAlloc_parameters[] = {{"ptr", &type_to_pointer, MEANS_ALLOCATED}, {"size", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipHostAlloc(void** ptr, size_t size, unsigned flags) {
  static const struct function function_ = {"hipHostAlloc", offsetof(struct hipicd_table, hipHostAlloc), 0, 1, &type_hipError_t, hipHostAlloc_parameters};
  const void* arguments_[] = {&ptr, &size, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipHostAlloc(ptr, size, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipHostGetDevicePointer_parameters[] = {{"devPtr", &type_to_pointer, MEANS_NOTHING}, {"hstPtr", &type_pointer, MEANS_ADDRESS}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned flags) {
  static const struct function function_ = {"hipHostGetDevicePointer", offsetof(struct hipicd_table, hipHostGetDevicePointer), 0, 1, &type_hipError_t, hipHostGetDevicePointer_parameters};
  const void* arguments_[] = {&devPtr, &hstPtr, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipHostGetDevicePointer(devPtr, hstPtr, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipHostGetFlags_parameters[] = {{"flagsPtr", &type_to_unsigned, MEANS_NOTHING}, {"hostPtr", &type_pointer, MEANS_ADDRESS}, {0}};
static hipError_t on_hipHostGetFlags(unsigned* flagsPtr, void* hostPtr) {
  static const struct function function_ = {"hipHostGetFlags", offsetof(struct hipicd_table, hipHostGetFlags), 0, 1, &type_hipError_t, hipHostGetFlags_parameters};
  const void* arguments_[] = {&flagsPtr, &hostPtr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipHostGetFlags(flagsPtr, hostPtr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipHostRegister_parameters[] = {{"hostPtr", &type_pointer, MEANS_ADDRESS}, {"sizeBytes", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned flags) {
  static const struct function function_ = {"hipHostRegister", offsetof(struct hipicd_table, hipHostRegister), DOES_IMPORT, 1, &type_hipError_t, hipHostRegister_parameters};
  const void* arguments_[] = {&hostPtr, &sizeBytes, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipHostRegister(hostPtr, sizeBytes, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipHostUnregister_parameters[] = {{"hostPtr", &type_pointer, MEANS_FREED}, {0}};
static hipError_t on_hipHostUnregister(void* hostPtr) {
  static const struct function function_ = {"hipHostUnregister", offsetof(struct hipicd_table, hipHostUnregister), DOES_IMPORT, 1, &type_hipError_t, hipHostUnregister_parameters};
  const void* arguments_[] = {&hostPtr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipHostUnregister(hostPtr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMallocPitch_parameters[] = {{"ptr", &type_to_pointer, MEANS_ALLOCATED}, {"pitch", &type_to_size_t, MEANS_NOTHING}, {"width", &type_size_t, MEANS_NOTHING}, {"height", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height) {
  static const struct function function_ = {"hipMallocPitch", offsetof(struct hipicd_table, hipMallocPitch), 0, 1, &type_hipError_t, hipMallocPitch_parameters};
  const void* arguments_[] = {&ptr, &pitch, &width, &height, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMallocPitch(ptr, pitch, width, height);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemAllocPitch_parameters[] = {{"dptr", &type_to_pointer, MEANS_ALLOCATED}, {"pitch", &type_to_size_t, MEANS_NOTHING}, {"widthInBytes", &type_size_t, MEANS_NOTHING}, {"height", &type_size_t, MEANS_NOTHING}, {"elementSizeBytes", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemAllocPitch(hipDeviceptr_t* dptr, size_t* pitch, size_t widthInBytes, size_t height, unsigned elementSizeBytes) {
  static const struct function function_ = {"hipMemAllocPitch", offsetof(struct hipicd_table, hipMemAllocPitch), 0, 1, &type_hipError_t, hipMemAllocPitch_parameters};
  const void* arguments_[] = {&dptr, &pitch, &widthInBytes, &height, &elementSizeBytes, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemAllocPitch(dptr, pitch, widthInBytes, height, elementSizeBytes);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipFree_parameters[] = {{"ptr", &type_pointer, MEANS_FREED}, {0}};
static hipError_t on_hipFree(void* ptr) {
  static const struct function function_ = {"hipFree", offsetof(struct hipicd_table, hipFree), DOES_WAIT, 1, &type_hipError_t, hipFree_parameters};
  const void* arguments_[] = {&ptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipFree(ptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipFreeHost_parameters[] = {{"ptr", &type_pointer, MEANS_FREED}, {0}};
static hipError_t on_hipFreeHost(void* ptr) {
  static const struct function function_ = {"hipFreeHost", offsetof(struct hipicd_table, hipFreeHost), 0, 1, &type_hipError_t, hipFreeHost_parameters};
  const void* arguments_[] = {&ptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipFreeHost(ptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipHostFree_parameters[] = {{"ptr", &type_pointer, MEANS_FREED}, {0}};
static hipError_t on_hipHostFree(void* ptr) {
  static const struct function function_ = {"hipHostFree", offsetof(struct hipicd_table, hipHostFree), 0, 1, &type_hipError_t, hipHostFree_parameters};
  const void* arguments_[] = {&ptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipHostFree(ptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemcpyKind = {SHAPE_ENUM, sizeof(hipMemcpyKind), (const struct member[]){{"hipMemcpyHostToHost", hipMemcpyHostToHost, NULL}, {"hipMemcpyHostToDevice", hipMemcpyHostToDevice, NULL}, {"hipMemcpyDeviceToHost", hipMemcpyDeviceToHost, NULL}, {"hipMemcpyDeviceToDevice", hipMemcpyDeviceToDevice, NULL}, {"hipMemcpyDefault", hipMemcpyDefault, NULL}, {"hipMemcpyDeviceToDeviceNoCU", hipMemcpyDeviceToDeviceNoCU, NULL}, {0}}, NULL};
static const struct parameter hipMemcpy_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"src", &type_pointer, MEANS_SOURCE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipMemcpy(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind) {
  static const struct function function_ = {"hipMemcpy", offsetof(struct hipicd_table, hipMemcpy), DOES_COPY, 1, &type_hipError_t, hipMemcpy_parameters};
  const void* arguments_[] = {&dst, &src, &sizeBytes, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy(dst, src, sizeBytes, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyWithStream_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"src", &type_pointer, MEANS_SOURCE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpyWithStream", offsetof(struct hipicd_table, hipMemcpyWithStream), DOES_COPY, 1, &type_hipError_t, hipMemcpyWithStream_parameters};
  const void* arguments_[] = {&dst, &src, &sizeBytes, &kind, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyWithStream(dst, src, sizeBytes, kind, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyHtoD_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"src", &type_pointer, MEANS_SOURCE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemcpyHtoD(hipDeviceptr_t dst, void* src, size_t sizeBytes) {
  static const struct function function_ = {"hipMemcpyHtoD", offsetof(struct hipicd_table, hipMemcpyHtoD), DOES_COPY | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemcpyHtoD_parameters};
  const void* arguments_[] = {&dst, &src, &sizeBytes, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyHtoD(dst, src, sizeBytes);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyDtoH_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"src", &type_pointer, MEANS_SOURCE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t sizeBytes) {
  static const struct function function_ = {"hipMemcpyDtoH", offsetof(struct hipicd_table, hipMemcpyDtoH), DOES_COPY | DOES_FROM_DEVICE, 1, &type_hipError_t, hipMemcpyDtoH_parameters};
  const void* arguments_[] = {&dst, &src, &sizeBytes, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyDtoH(dst, src, sizeBytes);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyDtoD_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"src", &type_pointer, MEANS_SOURCE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes) {
  static const struct function function_ = {"hipMemcpyDtoD", offsetof(struct hipicd_table, hipMemcpyDtoD), DOES_COPY | DOES_TO_DEVICE | DOES_FROM_DEVICE, 1, &type_hipError_t, hipMemcpyDtoD_parameters};
  const void* arguments_[] = {&dst, &src, &sizeBytes, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyDtoD(dst, src, sizeBytes);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyAtoD_parameters[] = {{"dstDevice", &type_pointer, MEANS_DESTINATION}, {"srcArray", &type_pointer, MEANS_OBJECT}, {"srcOffset", &type_size_t, MEANS_NOTHING}, {"ByteCount", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemcpyAtoD(hipDeviceptr_t dstDevice, hipArray_t srcArray, size_t srcOffset, size_t ByteCount) {
  static const struct function function_ = {"hipMemcpyAtoD", offsetof(struct hipicd_table, hipMemcpyAtoD), DOES_COPY | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemcpyAtoD_parameters};
  const void* arguments_[] = {&dstDevice, &srcArray, &srcOffset, &ByteCount, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyAtoD(dstDevice, srcArray, srcOffset, ByteCount);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyDtoA_parameters[] = {{"dstArray", &type_pointer, MEANS_OBJECT}, {"dstOffset", &type_size_t, MEANS_NOTHING}, {"srcDevice", &type_pointer, MEANS_SOURCE}, {"ByteCount", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemcpyDtoA(hipArray_t dstArray, size_t dstOffset, hipDeviceptr_t srcDevice, size_t ByteCount) {
  static const struct function function_ = {"hipMemcpyDtoA", offsetof(struct hipicd_table, hipMemcpyDtoA), DOES_COPY | DOES_FROM_DEVICE, 1, &type_hipError_t, hipMemcpyDtoA_parameters};
  const void* arguments_[] = {&dstArray, &dstOffset, &srcDevice, &ByteCount, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyDtoA(dstArray, dstOffset, srcDevice, ByteCount);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyAtoA_parameters[] = {{"dstArray", &type_pointer, MEANS_OBJECT}, {"dstOffset", &type_size_t, MEANS_NOTHING}, {"srcArray", &type_pointer, MEANS_OBJECT}, {"srcOffset", &type_size_t, MEANS_NOTHING}, {"ByteCount", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemcpyAtoA(hipArray_t dstArray, size_t dstOffset, hipArray_t srcArray, size_t srcOffset, size_t ByteCount) {
  static const struct function function_ = {"hipMemcpyAtoA", offsetof(struct hipicd_table, hipMemcpyAtoA), DOES_COPY, 1, &type_hipError_t, hipMemcpyAtoA_parameters};
  const void* arguments_[] = {&dstArray, &dstOffset, &srcArray, &srcOffset, &ByteCount, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyAtoA(dstArray, dstOffset, srcArray, srcOffset, ByteCount);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyHtoDAsync_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"src", &type_pointer, MEANS_SOURCE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpyHtoDAsync(hipDeviceptr_t dst, void* src, size_t sizeBytes, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpyHtoDAsync", offsetof(struct hipicd_table, hipMemcpyHtoDAsync), DOES_COPY | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemcpyHtoDAsync_parameters};
  const void* arguments_[] = {&dst, &src, &sizeBytes, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyHtoDAsync(dst, src, sizeBytes, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyDtoHAsync_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"src", &type_pointer, MEANS_SOURCE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpyDtoHAsync(void* dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpyDtoHAsync", offsetof(struct hipicd_table, hipMemcpyDtoHAsync), DOES_COPY | DOES_FROM_DEVICE, 1, &type_hipError_t, hipMemcpyDtoHAsync_parameters};
  const void* arguments_[] = {&dst, &src, &sizeBytes, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyDtoHAsync(dst, src, sizeBytes, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyDtoDAsync_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"src", &type_pointer, MEANS_SOURCE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpyDtoDAsync", offsetof(struct hipicd_table, hipMemcpyDtoDAsync), DOES_COPY | DOES_TO_DEVICE | DOES_FROM_DEVICE, 1, &type_hipError_t, hipMemcpyDtoDAsync_parameters};
  const void* arguments_[] = {&dst, &src, &sizeBytes, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyDtoDAsync(dst, src, sizeBytes, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyAtoHAsync_parameters[] = {{"dstHost", &type_pointer, MEANS_DESTINATION}, {"srcArray", &type_pointer, MEANS_OBJECT}, {"srcOffset", &type_size_t, MEANS_NOTHING}, {"ByteCount", &type_size_t, MEANS_WIDTH}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpyAtoHAsync(void* dstHost, hipArray_t srcArray, size_t srcOffset, size_t ByteCount, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpyAtoHAsync", offsetof(struct hipicd_table, hipMemcpyAtoHAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpyAtoHAsync_parameters};
  const void* arguments_[] = {&dstHost, &srcArray, &srcOffset, &ByteCount, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyAtoHAsync(dstHost, srcArray, srcOffset, ByteCount, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyHtoAAsync_parameters[] = {{"dstArray", &type_pointer, MEANS_OBJECT}, {"dstOffset", &type_size_t, MEANS_NOTHING}, {"srcHost", &type_pointer, MEANS_SOURCE}, {"ByteCount", &type_size_t, MEANS_WIDTH}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpyHtoAAsync(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t ByteCount, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpyHtoAAsync", offsetof(struct hipicd_table, hipMemcpyHtoAAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpyHtoAAsync_parameters};
  const void* arguments_[] = {&dstArray, &dstOffset, &srcHost, &ByteCount, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyHtoAAsync(dstArray, dstOffset, srcHost, ByteCount, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleGetGlobal_parameters[] = {{"dptr", &type_to_pointer, MEANS_NOTHING}, {"bytes", &type_to_size_t, MEANS_NOTHING}, {"hmod", &type_pointer, MEANS_OBJECT}, {"name", &type_text, MEANS_NOTHING}, {0}};
static hipError_t on_hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name) {
  static const struct function function_ = {"hipModuleGetGlobal", offsetof(struct hipicd_table, hipModuleGetGlobal), 0, 1, &type_hipError_t, hipModuleGetGlobal_parameters};
  const void* arguments_[] = {&dptr, &bytes, &hmod, &name, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleGetGlobal(dptr, bytes, hmod, name);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetSymbolAddress_parameters[] = {{"devPtr", &type_to_pointer, MEANS_NOTHING}, {"symbol", &type_pointer, MEANS_SYMBOL}, {0}};
static hipError_t on_hipGetSymbolAddress(void** devPtr, hipicd_symbol_t symbol) {
  static const struct function function_ = {"hipGetSymbolAddress", offsetof(struct hipicd_table, hipGetSymbolAddress), 0, 1, &type_hipError_t, hipGetSymbolAddress_parameters};
  const void* arguments_[] = {&devPtr, &symbol, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetSymbolAddress(devPtr, symbol);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetSymbolSize_parameters[] = {{"size", &type_to_size_t, MEANS_NOTHING}, {"symbol", &type_pointer, MEANS_SYMBOL}, {0}};
static hipError_t on_hipGetSymbolSize(size_t* size, hipicd_symbol_t symbol) {
  static const struct function function_ = {"hipGetSymbolSize", offsetof(struct hipicd_table, hipGetSymbolSize), 0, 1, &type_hipError_t, hipGetSymbolSize_parameters};
  const void* arguments_[] = {&size, &symbol, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetSymbolSize(size, symbol);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipDriverProcAddressQueryResult = {SHAPE_ENUM, sizeof(hipDriverProcAddressQueryResult), (const struct member[]){{"HIP_GET_PROC_ADDRESS_SUCCESS", HIP_GET_PROC_ADDRESS_SUCCESS, NULL}, {"HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND", HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND, NULL}, {"HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT", HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT, NULL}, {0}}, NULL};
static const struct type type_to_hipDriverProcAddressQueryResult = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipDriverProcAddressQueryResult};
static const struct parameter hipGetProcAddress_parameters[] = {{"symbol", &type_text, MEANS_NOTHING}, {"pfn", &type_to_pointer, MEANS_NOTHING}, {"hipVersion", &type_int, MEANS_NOTHING}, {"flags", &type_uint64_t, MEANS_NOTHING}, {"symbolStatus", &type_to_hipDriverProcAddressQueryResult, MEANS_NOTHING}, {0}};
static hipError_t on_hipGetProcAddress(const char* symbol, void** pfn, int hipVersion, uint64_t flags, hipDriverProcAddressQueryResult* symbolStatus) {
  static const struct function function_ = {"hipGetProcAddress", offsetof(struct hipicd_table, hipGetProcAddress), 0, 1, &type_hipError_t, hipGetProcAddress_parameters};
  const void* arguments_[] = {&symbol, &pfn, &hipVersion, &flags, &symbolStatus, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetProcAddress(symbol, pfn, hipVersion, flags, symbolStatus);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyToSymbol_parameters[] = {{"symbol", &type_pointer, MEANS_SYMBOL}, {"src", &type_pointer, MEANS_SOURCE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {"offset", &type_size_t, MEANS_OFFSET}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipMemcpyToSymbol(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  static const struct function function_ = {"hipMemcpyToSymbol", offsetof(struct hipicd_table, hipMemcpyToSymbol), DOES_COPY, 1, &type_hipError_t, hipMemcpyToSymbol_parameters};
  const void* arguments_[] = {&symbol, &src, &sizeBytes, &offset, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyToSymbol(symbol, src, sizeBytes, offset, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyToSymbolAsync_parameters[] = {{"symbol", &type_pointer, MEANS_SYMBOL}, {"src", &type_pointer, MEANS_SOURCE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {"offset", &type_size_t, MEANS_OFFSET}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpyToSymbolAsync(hipicd_symbol_t symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpyToSymbolAsync", offsetof(struct hipicd_table, hipMemcpyToSymbolAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpyToSymbolAsync_parameters};
  const void* arguments_[] = {&symbol, &src, &sizeBytes, &offset, &kind, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyToSymbolAsync(symbol, src, sizeBytes, offset, kind, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyFromSymbol_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"symbol", &type_pointer, MEANS_SYMBOL}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {"offset", &type_size_t, MEANS_OFFSET}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipMemcpyFromSymbol(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind) {
  static const struct function function_ = {"hipMemcpyFromSymbol", offsetof(struct hipicd_table, hipMemcpyFromSymbol), DOES_COPY, 1, &type_hipError_t, hipMemcpyFromSymbol_parameters};
  const void* arguments_[] = {&dst, &symbol, &sizeBytes, &offset, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyFromSymbol(dst, symbol, sizeBytes, offset, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyFromSymbolAsync_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"symbol", &type_pointer, MEANS_SYMBOL}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {"offset", &type_size_t, MEANS_OFFSET}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpyFromSymbolAsync(void* dst, hipicd_symbol_t symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpyFromSymbolAsync", offsetof(struct hipicd_table, hipMemcpyFromSymbolAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpyFromSymbolAsync_parameters};
  const void* arguments_[] = {&dst, &symbol, &sizeBytes, &offset, &kind, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyFromSymbolAsync(dst, symbol, sizeBytes, offset, kind, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyAsync_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"src", &type_pointer, MEANS_SOURCE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpyAsync", offsetof(struct hipicd_table, hipMemcpyAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpyAsync_parameters};
  const void* arguments_[] = {&dst, &src, &sizeBytes, &kind, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyAsync(dst, src, sizeBytes, kind, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemset_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"value", &type_int, MEANS_NOTHING}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemset(void* dst, int value, size_t sizeBytes) {
  static const struct function function_ = {"hipMemset", offsetof(struct hipicd_table, hipMemset), DOES_FILL | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemset_parameters};
  const void* arguments_[] = {&dst, &value, &sizeBytes, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemset(dst, value, sizeBytes);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_unsigned_char = {(unsigned char)-1 > 0 ? SHAPE_UNSIGNED : SHAPE_SIGNED, sizeof(unsigned char), NULL, NULL};
static const struct parameter hipMemsetD8_parameters[] = {{"dest", &type_pointer, MEANS_DESTINATION}, {"value", &type_unsigned_char, MEANS_NOTHING}, {"count", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemsetD8(hipDeviceptr_t dest, unsigned char value, size_t count) {
  static const struct function function_ = {"hipMemsetD8", offsetof(struct hipicd_table, hipMemsetD8), DOES_FILL | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemsetD8_parameters};
  const void* arguments_[] = {&dest, &value, &count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetD8(dest, value, count);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemsetD8Async_parameters[] = {{"dest", &type_pointer, MEANS_DESTINATION}, {"value", &type_unsigned_char, MEANS_NOTHING}, {"count", &type_size_t, MEANS_WIDTH}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemsetD8Async(hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream) {
  static const struct function function_ = {"hipMemsetD8Async", offsetof(struct hipicd_table, hipMemsetD8Async), DOES_FILL | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemsetD8Async_parameters};
  const void* arguments_[] = {&dest, &value, &count, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetD8Async(dest, value, count, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_unsigned_short = {(unsigned short)-1 > 0 ? SHAPE_UNSIGNED : SHAPE_SIGNED, sizeof(unsigned short), NULL, NULL};
static const struct parameter hipMemsetD16_parameters[] = {{"dest", &type_pointer, MEANS_DESTINATION}, {"value", &type_unsigned_short, MEANS_NOTHING}, {"count", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemsetD16(hipDeviceptr_t dest, unsigned short value, size_t count) {
  static const struct function function_ = {"hipMemsetD16", offsetof(struct hipicd_table, hipMemsetD16), DOES_FILL | DOES_TO_DEVICE, 2, &type_hipError_t, hipMemsetD16_parameters};
  const void* arguments_[] = {&dest, &value, &count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetD16(dest, value, count);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemsetD16Async_parameters[] = {{"dest", &type_pointer, MEANS_DESTINATION}, {"value", &type_unsigned_short, MEANS_NOTHING}, {"count", &type_size_t, MEANS_WIDTH}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream) {
  static const struct function function_ = {"hipMemsetD16Async", offsetof(struct hipicd_table, hipMemsetD16Async), DOES_FILL | DOES_TO_DEVICE, 2, &type_hipError_t, hipMemsetD16Async_parameters};
  const void* arguments_[] = {&dest, &value, &count, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetD16Async(dest, value, count, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemsetD32_parameters[] = {{"dest", &type_pointer, MEANS_DESTINATION}, {"value", &type_int, MEANS_NOTHING}, {"count", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemsetD32(hipDeviceptr_t dest, int value, size_t count) {
  static const struct function function_ = {"hipMemsetD32", offsetof(struct hipicd_table, hipMemsetD32), DOES_FILL | DOES_TO_DEVICE, 4, &type_hipError_t, hipMemsetD32_parameters};
  const void* arguments_[] = {&dest, &value, &count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetD32(dest, value, count);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemsetAsync_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"value", &type_int, MEANS_NOTHING}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemsetAsync(void* dst, int value, size_t sizeBytes, hipStream_t stream) {
  static const struct function function_ = {"hipMemsetAsync", offsetof(struct hipicd_table, hipMemsetAsync), DOES_FILL | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemsetAsync_parameters};
  const void* arguments_[] = {&dst, &value, &sizeBytes, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetAsync(dst, value, sizeBytes, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemsetD32Async_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"value", &type_int, MEANS_NOTHING}, {"count", &type_size_t, MEANS_WIDTH}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream) {
  static const struct function function_ = {"hipMemsetD32Async", offsetof(struct hipicd_table, hipMemsetD32Async), DOES_FILL | DOES_TO_DEVICE, 4, &type_hipError_t, hipMemsetD32Async_parameters};
  const void* arguments_[] = {&dst, &value, &count, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetD32Async(dst, value, count, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemset2D_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"pitch", &type_size_t, MEANS_DESTINATION_PITCH}, {"value", &type_int, MEANS_NOTHING}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {0}};
static hipError_t on_hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height) {
  static const struct function function_ = {"hipMemset2D", offsetof(struct hipicd_table, hipMemset2D), DOES_FILL | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemset2D_parameters};
  const void* arguments_[] = {&dst, &pitch, &value, &width, &height, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemset2D(dst, pitch, value, width, height);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemset2DAsync_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"pitch", &type_size_t, MEANS_DESTINATION_PITCH}, {"value", &type_int, MEANS_NOTHING}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream) {
  static const struct function function_ = {"hipMemset2DAsync", offsetof(struct hipicd_table, hipMemset2DAsync), DOES_FILL | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemset2DAsync_parameters};
  const void* arguments_[] = {&dst, &pitch, &value, &width, &height, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemset2DAsync(dst, pitch, value, width, height, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipPitchedPtr = {SHAPE_STRUCT, sizeof(hipPitchedPtr), (const struct member[]){{"ptr", offsetof(hipPitchedPtr, ptr), &type_pointer}, {"pitch", offsetof(hipPitchedPtr, pitch), &type_size_t}, {"xsize", offsetof(hipPitchedPtr, xsize), &type_size_t}, {"ysize", offsetof(hipPitchedPtr, ysize), &type_size_t}, {0}}, NULL};
static const struct parameter hipMemset3D_parameters[] = {{"pitchedDevPtr", &type_hipPitchedPtr, MEANS_hipPitchedPtr}, {"value", &type_int, MEANS_NOTHING}, {"extent", &type_hipExtent, MEANS_hipExtent}, {0}};
static hipError_t on_hipMemset3D(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent) {
  static const struct function function_ = {"hipMemset3D", offsetof(struct hipicd_table, hipMemset3D), DOES_FILL | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemset3D_parameters};
  const void* arguments_[] = {&pitchedDevPtr, &value, &extent, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemset3D(pitchedDevPtr, value, extent);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemset3DAsync_parameters[] = {{"pitchedDevPtr", &type_hipPitchedPtr, MEANS_hipPitchedPtr}, {"value", &type_int, MEANS_NOTHING}, {"extent", &type_hipExtent, MEANS_hipExtent}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemset3DAsync(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream) {
  static const struct function function_ = {"hipMemset3DAsync", offsetof(struct hipicd_table, hipMemset3DAsync), DOES_FILL | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemset3DAsync_parameters};
  const void* arguments_[] = {&pitchedDevPtr, &value, &extent, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemset3DAsync(pitchedDevPtr, value, extent, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemGetInfo_parameters[] = {{"free", &type_to_size_t, MEANS_NOTHING}, {"total", &type_to_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemGetInfo(size_t* free, size_t* total) {
  static const struct function function_ = {"hipMemGetInfo", offsetof(struct hipicd_table, hipMemGetInfo), 0, 1, &type_hipError_t, hipMemGetInfo_parameters};
  const void* arguments_[] = {&free, &total, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemGetInfo(free, total);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemPtrGetInfo_parameters[] = {{"ptr", &type_pointer, MEANS_ADDRESS}, {"size", &type_to_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemPtrGetInfo(void* ptr, size_t* size) {
  static const struct function function_ = {"hipMemPtrGetInfo", offsetof(struct hipicd_table, hipMemPtrGetInfo), 0, 1, &type_hipError_t, hipMemPtrGetInfo_parameters};
  const void* arguments_[] = {&ptr, &size, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPtrGetInfo(ptr, size);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_to_hipChannelFormatDesc = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipChannelFormatDesc};
static const struct parameter hipMallocArray_parameters[] = {{"array", &type_to_pointer, MEANS_ARRAY_ALLOCATED}, {"desc", &type_to_hipChannelFormatDesc, MEANS_NOTHING}, {"width", &type_size_t, MEANS_NOTHING}, {"height", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* desc, size_t width, size_t height, unsigned flags) {
  static const struct function function_ = {"hipMallocArray", offsetof(struct hipicd_table, hipMallocArray), 0, 1, &type_hipError_t, hipMallocArray_parameters};
  const void* arguments_[] = {&array, &desc, &width, &height, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMallocArray(array, desc, width, height, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipArray_Format = {SHAPE_ENUM, sizeof(hipArray_Format), (const struct member[]){{"HIP_AD_FORMAT_UNSIGNED_INT8", HIP_AD_FORMAT_UNSIGNED_INT8, NULL}, {"HIP_AD_FORMAT_UNSIGNED_INT16", HIP_AD_FORMAT_UNSIGNED_INT16, NULL}, {"HIP_AD_FORMAT_UNSIGNED_INT32", HIP_AD_FORMAT_UNSIGNED_INT32, NULL}, {"HIP_AD_FORMAT_SIGNED_INT8", HIP_AD_FORMAT_SIGNED_INT8, NULL}, {"HIP_AD_FORMAT_SIGNED_INT16", HIP_AD_FORMAT_SIGNED_INT16, NULL}, {"HIP_AD_FORMAT_SIGNED_INT32", HIP_AD_FORMAT_SIGNED_INT32, NULL}, {"HIP_AD_FORMAT_HALF", HIP_AD_FORMAT_HALF, NULL}, {"HIP_AD_FORMAT_FLOAT", HIP_AD_FORMAT_FLOAT, NULL}, {0}}, NULL};
static const struct type type_HIP_ARRAY_DESCRIPTOR = {SHAPE_STRUCT, sizeof(HIP_ARRAY_DESCRIPTOR), (const struct member[]){{"Width", offsetof(HIP_ARRAY_DESCRIPTOR, Width), &type_size_t}, {"Height", offsetof(HIP_ARRAY_DESCRIPTOR, Height), &type_size_t}, {"Format", offsetof(HIP_ARRAY_DESCRIPTOR, Format), &type_hipArray_Format}, {"NumChannels", offsetof(HIP_ARRAY_DESCRIPTOR, NumChannels), &type_unsigned}, {0}}, NULL};
static const struct type type_to_HIP_ARRAY_DESCRIPTOR = {SHAPE_POINTER, sizeof(void*), NULL, &type_HIP_ARRAY_DESCRIPTOR};
static const struct parameter hipArrayCreate_parameters[] = {{"pHandle", &type_to_pointer, MEANS_ARRAY_ALLOCATED}, {"pAllocateArray", &type_to_HIP_ARRAY_DESCRIPTOR, MEANS_NOTHING}, {0}};
static hipError_t on_hipArrayCreate(hipArray_t* pHandle, const HIP_ARRAY_DESCRIPTOR* pAllocateArray) {
  static const struct function function_ = {"hipArrayCreate", offsetof(struct hipicd_table, hipArrayCreate), 0, 1, &type_hipError_t, hipArrayCreate_parameters};
  const void* arguments_[] = {&pHandle, &pAllocateArray, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipArrayCreate(pHandle, pAllocateArray);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipArrayDestroy_parameters[] = {{"array", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipArrayDestroy(hipArray_t array) {
  static const struct function function_ = {"hipArrayDestroy", offsetof(struct hipicd_table, hipArrayDestroy), 0, 1, &type_hipError_t, hipArrayDestroy_parameters};
  const void* arguments_[] = {&array, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipArrayDestroy(array);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_HIP_ARRAY3D_DESCRIPTOR = {SHAPE_STRUCT, sizeof(HIP_ARRAY3D_DESCRIPTOR), (const struct member[]){{"Width", offsetof(HIP_ARRAY3D_DESCRIPTOR, Width), &type_size_t}, {"Height", offsetof(HIP_ARRAY3D_DESCRIPTOR, Height), &type_size_t}, {"Depth", offsetof(HIP_ARRAY3D_DESCRIPTOR, Depth), &type_size_t}, {"Format", offsetof(HIP_ARRAY3D_DESCRIPTOR, Format), &type_hipArray_Format}, {"NumChannels", offsetof(HIP_ARRAY3D_DESCRIPTOR, NumChannels), &type_unsigned}, {"Flags", offsetof(HIP_ARRAY3D_DESCRIPTOR, Flags), &type_unsigned}, {0}}, NULL};
static const struct type type_to_HIP_ARRAY3D_DESCRIPTOR = {SHAPE_POINTER, sizeof(void*), NULL, &type_HIP_ARRAY3D_DESCRIPTOR};
static const struct parameter hipArray3DCreate_parameters[] = {{"array", &type_to_pointer, MEANS_ARRAY_ALLOCATED}, {"pAllocateArray", &type_to_HIP_ARRAY3D_DESCRIPTOR, MEANS_NOTHING}, {0}};
static hipError_t on_hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray) {
  static const struct function function_ = {"hipArray3DCreate", offsetof(struct hipicd_table, hipArray3DCreate), 0, 1, &type_hipError_t, hipArray3DCreate_parameters};
  const void* arguments_[] = {&array, &pAllocateArray, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipArray3DCreate(array, pAllocateArray);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_to_hipPitchedPtr = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipPitchedPtr};
static const struct parameter hipMalloc3D_parameters[] = {{"pitchedDevPtr", &type_to_hipPitchedPtr, MEANS_ALLOCATED}, {"extent", &type_hipExtent, MEANS_hipExtent}, {0}};
static hipError_t on_hipMalloc3D(hipPitchedPtr* pitchedDevPtr, hipExtent extent) {
  static const struct function function_ = {"hipMalloc3D", offsetof(struct hipicd_table, hipMalloc3D), 0, 1, &type_hipError_t, hipMalloc3D_parameters};
  const void* arguments_[] = {&pitchedDevPtr, &extent, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMalloc3D(pitchedDevPtr, extent);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipFreeArray_parameters[] = {{"array", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipFreeArray(hipArray_t array) {
  static const struct function function_ = {"hipFreeArray", offsetof(struct hipicd_table, hipFreeArray), 0, 1, &type_hipError_t, hipFreeArray_parameters};
  const void* arguments_[] = {&array, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipFreeArray(array);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMalloc3DArray_parameters[] = {{"array", &type_to_pointer, MEANS_ARRAY_ALLOCATED}, {"desc", &type_to_hipChannelFormatDesc, MEANS_NOTHING}, {"extent", &type_hipExtent, MEANS_hipExtent}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* desc, hipExtent extent, unsigned flags) {
  static const struct function function_ = {"hipMalloc3DArray", offsetof(struct hipicd_table, hipMalloc3DArray), 0, 1, &type_hipError_t, hipMalloc3DArray_parameters};
  const void* arguments_[] = {&array, &desc, &extent, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMalloc3DArray(array, desc, extent, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_to_hipExtent = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipExtent};
static const struct parameter hipArrayGetInfo_parameters[] = {{"desc", &type_to_hipChannelFormatDesc, MEANS_NOTHING}, {"extent", &type_to_hipExtent, MEANS_NOTHING}, {"flags", &type_to_unsigned, MEANS_NOTHING}, {"array", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipArrayGetInfo(hipChannelFormatDesc* desc, hipExtent* extent, unsigned* flags, hipArray_t array) {
  static const struct function function_ = {"hipArrayGetInfo", offsetof(struct hipicd_table, hipArrayGetInfo), 0, 1, &type_hipError_t, hipArrayGetInfo_parameters};
  const void* arguments_[] = {&desc, &extent, &flags, &array, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipArrayGetInfo(desc, extent, flags, array);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipArrayGetDescriptor_parameters[] = {{"pArrayDescriptor", &type_to_HIP_ARRAY_DESCRIPTOR, MEANS_NOTHING}, {"array", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* pArrayDescriptor, hipArray_t array) {
  static const struct function function_ = {"hipArrayGetDescriptor", offsetof(struct hipicd_table, hipArrayGetDescriptor), 0, 1, &type_hipError_t, hipArrayGetDescriptor_parameters};
  const void* arguments_[] = {&pArrayDescriptor, &array, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipArrayGetDescriptor(pArrayDescriptor, array);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipArray3DGetDescriptor_parameters[] = {{"pArrayDescriptor", &type_to_HIP_ARRAY3D_DESCRIPTOR, MEANS_NOTHING}, {"array", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor, hipArray_t array) {
  static const struct function function_ = {"hipArray3DGetDescriptor", offsetof(struct hipicd_table, hipArray3DGetDescriptor), 0, 1, &type_hipError_t, hipArray3DGetDescriptor_parameters};
  const void* arguments_[] = {&pArrayDescriptor, &array, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipArray3DGetDescriptor(pArrayDescriptor, array);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpy2D_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"dpitch", &type_size_t, MEANS_DESTINATION_PITCH}, {"src", &type_pointer, MEANS_SOURCE}, {"spitch", &type_size_t, MEANS_SOURCE_PITCH}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind) {
  static const struct function function_ = {"hipMemcpy2D", offsetof(struct hipicd_table, hipMemcpy2D), DOES_COPY, 1, &type_hipError_t, hipMemcpy2D_parameters};
  const void* arguments_[] = {&dst, &dpitch, &src, &spitch, &width, &height, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy2D(dst, dpitch, src, spitch, width, height, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hip_Memcpy2D = {SHAPE_STRUCT, sizeof(hip_Memcpy2D), (const struct member[]){{"srcXInBytes", offsetof(hip_Memcpy2D, srcXInBytes), &type_size_t}, {"srcY", offsetof(hip_Memcpy2D, srcY), &type_size_t}, {"srcMemoryType", offsetof(hip_Memcpy2D, srcMemoryType), &type_hipMemoryType}, {"srcHost", offsetof(hip_Memcpy2D, srcHost), &type_pointer}, {"srcDevice", offsetof(hip_Memcpy2D, srcDevice), &type_pointer}, {"srcArray", offsetof(hip_Memcpy2D, srcArray), &type_pointer}, {"srcPitch", offsetof(hip_Memcpy2D, srcPitch), &type_size_t}, {"dstXInBytes", offsetof(hip_Memcpy2D, dstXInBytes), &type_size_t}, {"dstY", offsetof(hip_Memcpy2D, dstY), &type_size_t}, {"dstMemoryType", offsetof(hip_Memcpy2D, dstMemoryType), &type_hipMemoryType}, {"dstHost", offsetof(hip_Memcpy2D, dstHost), &type_pointer}, {"dstDevice", offsetof(hip_Memcpy2D, dstDevice), &type_pointer}, {"dstArray", offsetof(hip_Memcpy2D, dstArray), &type_pointer}, {"dstPitch", offsetof(hip_Memcpy2D, dstPitch), &type_size_t}, {"WidthInBytes", offsetof(hip_Memcpy2D, WidthInBytes), &type_size_t}, {"Height", offsetof(hip_Memcpy2D, Height), &type_size_t}, {0}}, NULL};
static const struct type type_to_hip_Memcpy2D = {SHAPE_POINTER, sizeof(void*), NULL, &type_hip_Memcpy2D};
static const struct parameter hipMemcpyParam2D_parameters[] = {{"pCopy", &type_to_hip_Memcpy2D, MEANS_hip_Memcpy2D}, {0}};
static hipError_t on_hipMemcpyParam2D(const hip_Memcpy2D* pCopy) {
  static const struct function function_ = {"hipMemcpyParam2D", offsetof(struct hipicd_table, hipMemcpyParam2D), DOES_COPY, 1, &type_hipError_t, hipMemcpyParam2D_parameters};
  const void* arguments_[] = {&pCopy, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyParam2D(pCopy);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyParam2DAsync_parameters[] = {{"pCopy", &type_to_hip_Memcpy2D, MEANS_hip_Memcpy2D}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpyParam2DAsync(const hip_Memcpy2D* pCopy, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpyParam2DAsync", offsetof(struct hipicd_table, hipMemcpyParam2DAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpyParam2DAsync_parameters};
  const void* arguments_[] = {&pCopy, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyParam2DAsync(pCopy, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpy2DAsync_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"dpitch", &type_size_t, MEANS_DESTINATION_PITCH}, {"src", &type_pointer, MEANS_SOURCE}, {"spitch", &type_size_t, MEANS_SOURCE_PITCH}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpy2DAsync", offsetof(struct hipicd_table, hipMemcpy2DAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpy2DAsync_parameters};
  const void* arguments_[] = {&dst, &dpitch, &src, &spitch, &width, &height, &kind, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpy2DToArray_parameters[] = {{"dst", &type_pointer, MEANS_OBJECT}, {"wOffset", &type_size_t, MEANS_NOTHING}, {"hOffset", &type_size_t, MEANS_NOTHING}, {"src", &type_pointer, MEANS_SOURCE}, {"spitch", &type_size_t, MEANS_SOURCE_PITCH}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipMemcpy2DToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind) {
  static const struct function function_ = {"hipMemcpy2DToArray", offsetof(struct hipicd_table, hipMemcpy2DToArray), DOES_COPY, 1, &type_hipError_t, hipMemcpy2DToArray_parameters};
  const void* arguments_[] = {&dst, &wOffset, &hOffset, &src, &spitch, &width, &height, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy2DToArray(dst, wOffset, hOffset, src, spitch, width, height, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpy2DToArrayAsync_parameters[] = {{"dst", &type_pointer, MEANS_OBJECT}, {"wOffset", &type_size_t, MEANS_NOTHING}, {"hOffset", &type_size_t, MEANS_NOTHING}, {"src", &type_pointer, MEANS_SOURCE}, {"spitch", &type_size_t, MEANS_SOURCE_PITCH}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpy2DToArrayAsync(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpy2DToArrayAsync", offsetof(struct hipicd_table, hipMemcpy2DToArrayAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpy2DToArrayAsync_parameters};
  const void* arguments_[] = {&dst, &wOffset, &hOffset, &src, &spitch, &width, &height, &kind, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy2DToArrayAsync(dst, wOffset, hOffset, src, spitch, width, height, kind, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpy2DArrayToArray_parameters[] = {{"dst", &type_pointer, MEANS_OBJECT}, {"wOffsetDst", &type_size_t, MEANS_NOTHING}, {"hOffsetDst", &type_size_t, MEANS_NOTHING}, {"src", &type_pointer, MEANS_OBJECT}, {"wOffsetSrc", &type_size_t, MEANS_NOTHING}, {"hOffsetSrc", &type_size_t, MEANS_NOTHING}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipMemcpy2DArrayToArray(hipArray_t dst, size_t wOffsetDst, size_t hOffsetDst, hipArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind) {
  static const struct function function_ = {"hipMemcpy2DArrayToArray", offsetof(struct hipicd_table, hipMemcpy2DArrayToArray), DOES_COPY, 1, &type_hipError_t, hipMemcpy2DArrayToArray_parameters};
  const void* arguments_[] = {&dst, &wOffsetDst, &hOffsetDst, &src, &wOffsetSrc, &hOffsetSrc, &width, &height, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy2DArrayToArray(dst, wOffsetDst, hOffsetDst, src, wOffsetSrc, hOffsetSrc, width, height, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyToArray_parameters[] = {{"dst", &type_pointer, MEANS_OBJECT}, {"wOffset", &type_size_t, MEANS_NOTHING}, {"hOffset", &type_size_t, MEANS_NOTHING}, {"src", &type_pointer, MEANS_SOURCE}, {"count", &type_size_t, MEANS_WIDTH}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipMemcpyToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, hipMemcpyKind kind) {
  static const struct function function_ = {"hipMemcpyToArray", offsetof(struct hipicd_table, hipMemcpyToArray), DOES_COPY, 1, &type_hipError_t, hipMemcpyToArray_parameters};
  const void* arguments_[] = {&dst, &wOffset, &hOffset, &src, &count, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyToArray(dst, wOffset, hOffset, src, count, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyFromArray_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"srcArray", &type_pointer, MEANS_OBJECT}, {"wOffset", &type_size_t, MEANS_NOTHING}, {"hOffset", &type_size_t, MEANS_NOTHING}, {"count", &type_size_t, MEANS_WIDTH}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipMemcpyFromArray(void* dst, hipArray_const_t srcArray, size_t wOffset, size_t hOffset, size_t count, hipMemcpyKind kind) {
  static const struct function function_ = {"hipMemcpyFromArray", offsetof(struct hipicd_table, hipMemcpyFromArray), DOES_COPY, 1, &type_hipError_t, hipMemcpyFromArray_parameters};
  const void* arguments_[] = {&dst, &srcArray, &wOffset, &hOffset, &count, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyFromArray(dst, srcArray, wOffset, hOffset, count, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpy2DFromArray_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"dpitch", &type_size_t, MEANS_DESTINATION_PITCH}, {"src", &type_pointer, MEANS_OBJECT}, {"wOffset", &type_size_t, MEANS_NOTHING}, {"hOffset", &type_size_t, MEANS_NOTHING}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipMemcpy2DFromArray(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind) {
  static const struct function function_ = {"hipMemcpy2DFromArray", offsetof(struct hipicd_table, hipMemcpy2DFromArray), DOES_COPY, 1, &type_hipError_t, hipMemcpy2DFromArray_parameters};
  const void* arguments_[] = {&dst, &dpitch, &src, &wOffset, &hOffset, &width, &height, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy2DFromArray(dst, dpitch, src, wOffset, hOffset, width, height, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpy2DFromArrayAsync_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"dpitch", &type_size_t, MEANS_DESTINATION_PITCH}, {"src", &type_pointer, MEANS_OBJECT}, {"wOffset", &type_size_t, MEANS_NOTHING}, {"hOffset", &type_size_t, MEANS_NOTHING}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpy2DFromArrayAsync(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpy2DFromArrayAsync", offsetof(struct hipicd_table, hipMemcpy2DFromArrayAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpy2DFromArrayAsync_parameters};
  const void* arguments_[] = {&dst, &dpitch, &src, &wOffset, &hOffset, &width, &height, &kind, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy2DFromArrayAsync(dst, dpitch, src, wOffset, hOffset, width, height, kind, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyAtoH_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"srcArray", &type_pointer, MEANS_OBJECT}, {"srcOffset", &type_size_t, MEANS_NOTHING}, {"count", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemcpyAtoH(void* dst, hipArray_t srcArray, size_t srcOffset, size_t count) {
  static const struct function function_ = {"hipMemcpyAtoH", offsetof(struct hipicd_table, hipMemcpyAtoH), DOES_COPY, 1, &type_hipError_t, hipMemcpyAtoH_parameters};
  const void* arguments_[] = {&dst, &srcArray, &srcOffset, &count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyAtoH(dst, srcArray, srcOffset, count);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyHtoA_parameters[] = {{"dstArray", &type_pointer, MEANS_OBJECT}, {"dstOffset", &type_size_t, MEANS_NOTHING}, {"srcHost", &type_pointer, MEANS_SOURCE}, {"count", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemcpyHtoA(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t count) {
  static const struct function function_ = {"hipMemcpyHtoA", offsetof(struct hipicd_table, hipMemcpyHtoA), DOES_COPY, 1, &type_hipError_t, hipMemcpyHtoA_parameters};
  const void* arguments_[] = {&dstArray, &dstOffset, &srcHost, &count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyHtoA(dstArray, dstOffset, srcHost, count);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipPos = {SHAPE_STRUCT, sizeof(hipPos), (const struct member[]){{"x", offsetof(hipPos, x), &type_size_t}, {"y", offsetof(hipPos, y), &type_size_t}, {"z", offsetof(hipPos, z), &type_size_t}, {0}}, NULL};
static const struct type type_hipMemcpy3DParms = {SHAPE_STRUCT, sizeof(hipMemcpy3DParms), (const struct member[]){{"srcArray", offsetof(hipMemcpy3DParms, srcArray), &type_pointer}, {"srcPos", offsetof(hipMemcpy3DParms, srcPos), &type_hipPos}, {"srcPtr", offsetof(hipMemcpy3DParms, srcPtr), &type_hipPitchedPtr}, {"dstArray", offsetof(hipMemcpy3DParms, dstArray), &type_pointer}, {"dstPos", offsetof(hipMemcpy3DParms, dstPos), &type_hipPos}, {"dstPtr", offsetof(hipMemcpy3DParms, dstPtr), &type_hipPitchedPtr}, {"extent", offsetof(hipMemcpy3DParms, extent), &type_hipExtent}, {"kind", offsetof(hipMemcpy3DParms, kind), &type_hipMemcpyKind}, {0}}, NULL};
static const struct type type_to_hipMemcpy3DParms = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipMemcpy3DParms};
static const struct parameter hipMemcpy3D_parameters[] = {{"p", &type_to_hipMemcpy3DParms, MEANS_hipMemcpy3DParms}, {0}};
static hipError_t on_hipMemcpy3D(const hipMemcpy3DParms* p) {
  static const struct function function_ = {"hipMemcpy3D", offsetof(struct hipicd_table, hipMemcpy3D), DOES_COPY, 1, &type_hipError_t, hipMemcpy3D_parameters};
  const void* arguments_[] = {&p, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy3D(p);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpy3DAsync_parameters[] = {{"p", &type_to_hipMemcpy3DParms, MEANS_hipMemcpy3DParms}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpy3DAsync(const hipMemcpy3DParms* p, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpy3DAsync", offsetof(struct hipicd_table, hipMemcpy3DAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpy3DAsync_parameters};
  const void* arguments_[] = {&p, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy3DAsync(p, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_HIP_MEMCPY3D = {SHAPE_STRUCT, sizeof(HIP_MEMCPY3D), (const struct member[]){{"srcXInBytes", offsetof(HIP_MEMCPY3D, srcXInBytes), &type_size_t}, {"srcY", offsetof(HIP_MEMCPY3D, srcY), &type_size_t}, {"srcZ", offsetof(HIP_MEMCPY3D, srcZ), &type_size_t}, {"srcLOD", offsetof(HIP_MEMCPY3D, srcLOD), &type_size_t}, {"srcMemoryType", offsetof(HIP_MEMCPY3D, srcMemoryType), &type_hipMemoryType}, {"srcHost", offsetof(HIP_MEMCPY3D, srcHost), &type_pointer}, {"srcDevice", offsetof(HIP_MEMCPY3D, srcDevice), &type_pointer}, {"srcArray", offsetof(HIP_MEMCPY3D, srcArray), &type_pointer}, {"srcPitch", offsetof(HIP_MEMCPY3D, srcPitch), &type_size_t}, {"srcHeight", offsetof(HIP_MEMCPY3D, srcHeight), &type_size_t}, {"dstXInBytes", offsetof(HIP_MEMCPY3D, dstXInBytes), &type_size_t}, {"dstY", offsetof(HIP_MEMCPY3D, dstY), &type_size_t}, {"dstZ", offsetof(HIP_MEMCPY3D, dstZ), &type_size_t}, {"dstLOD", offsetof(HIP_MEMCPY3D, dstLOD), &type_size_t}, {"dstMemoryType", offsetof(HIP_MEMCPY3D, dstMemoryType), &type_hipMemoryType}, {"dstHost", offsetof(HIP_MEMCPY3D, dstHost), &type_pointer}, {"dstDevice", offsetof(HIP_MEMCPY3D, dstDevice), &type_pointer}, {"dstArray", offsetof(HIP_MEMCPY3D, dstArray), &type_pointer}, {"dstPitch", offsetof(HIP_MEMCPY3D, dstPitch), &type_size_t}, {"dstHeight", offsetof(HIP_MEMCPY3D, dstHeight), &type_size_t}, {"WidthInBytes", offsetof(HIP_MEMCPY3D, WidthInBytes), &type_size_t}, {"Height", offsetof(HIP_MEMCPY3D, Height), &type_size_t}, {"Depth", offsetof(HIP_MEMCPY3D, Depth), &type_size_t}, {0}}, NULL};
static const struct type type_to_HIP_MEMCPY3D = {SHAPE_POINTER, sizeof(void*), NULL, &type_HIP_MEMCPY3D};
static const struct parameter hipDrvMemcpy3D_parameters[] = {{"pCopy", &type_to_HIP_MEMCPY3D, MEANS_HIP_MEMCPY3D}, {0}};
static hipError_t on_hipDrvMemcpy3D(const HIP_MEMCPY3D* pCopy) {
  static const struct function function_ = {"hipDrvMemcpy3D", offsetof(struct hipicd_table, hipDrvMemcpy3D), DOES_COPY, 1, &type_hipError_t, hipDrvMemcpy3D_parameters};
  const void* arguments_[] = {&pCopy, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvMemcpy3D(pCopy);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvMemcpy3DAsync_parameters[] = {{"pCopy", &type_to_HIP_MEMCPY3D, MEANS_HIP_MEMCPY3D}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* pCopy, hipStream_t stream) {
  static const struct function function_ = {"hipDrvMemcpy3DAsync", offsetof(struct hipicd_table, hipDrvMemcpy3DAsync), DOES_COPY, 1, &type_hipError_t, hipDrvMemcpy3DAsync_parameters};
  const void* arguments_[] = {&pCopy, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvMemcpy3DAsync(pCopy, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceCanAccessPeer_parameters[] = {{"canAccessPeer", &type_to_int, MEANS_NOTHING}, {"deviceId", &type_int, MEANS_DEVICE}, {"peerDeviceId", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceCanAccessPeer(int* canAccessPeer, hipDevice_t deviceId, hipDevice_t peerDeviceId) {
  static const struct function function_ = {"hipDeviceCanAccessPeer", offsetof(struct hipicd_table, hipDeviceCanAccessPeer), 0, 1, &type_hipError_t, hipDeviceCanAccessPeer_parameters};
  const void* arguments_[] = {&canAccessPeer, &deviceId, &peerDeviceId, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceCanAccessPeer(canAccessPeer, deviceId, peerDeviceId);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceEnablePeerAccess_parameters[] = {{"peerDeviceId", &type_int, MEANS_DEVICE}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceEnablePeerAccess(hipDevice_t peerDeviceId, unsigned flags) {
  static const struct function function_ = {"hipDeviceEnablePeerAccess", offsetof(struct hipicd_table, hipDeviceEnablePeerAccess), 0, 1, &type_hipError_t, hipDeviceEnablePeerAccess_parameters};
  const void* arguments_[] = {&peerDeviceId, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceEnablePeerAccess(peerDeviceId, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceDisablePeerAccess_parameters[] = {{"peerDeviceId", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceDisablePeerAccess(hipDevice_t peerDeviceId) {
  static const struct function function_ = {"hipDeviceDisablePeerAccess", offsetof(struct hipicd_table, hipDeviceDisablePeerAccess), 0, 1, &type_hipError_t, hipDeviceDisablePeerAccess_parameters};
  const void* arguments_[] = {&peerDeviceId, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceDisablePeerAccess(peerDeviceId);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemGetAddressRange_parameters[] = {{"pbase", &type_to_pointer, MEANS_NOTHING}, {"psize", &type_to_size_t, MEANS_NOTHING}, {"dptr", &type_pointer, MEANS_ADDRESS}, {0}};
static hipError_t on_hipMemGetAddressRange(hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr) {
  static const struct function function_ = {"hipMemGetAddressRange", offsetof(struct hipicd_table, hipMemGetAddressRange), 0, 1, &type_hipError_t, hipMemGetAddressRange_parameters};
  const void* arguments_[] = {&pbase, &psize, &dptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemGetAddressRange(pbase, psize, dptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyPeer_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"dstDeviceId", &type_int, MEANS_DEVICE}, {"src", &type_pointer, MEANS_SOURCE}, {"srcDeviceId", &type_int, MEANS_DEVICE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {0}};
static hipError_t on_hipMemcpyPeer(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDeviceId, size_t sizeBytes) {
  static const struct function function_ = {"hipMemcpyPeer", offsetof(struct hipicd_table, hipMemcpyPeer), DOES_COPY | DOES_TO_DEVICE | DOES_FROM_DEVICE, 1, &type_hipError_t, hipMemcpyPeer_parameters};
  const void* arguments_[] = {&dst, &dstDeviceId, &src, &srcDeviceId, &sizeBytes, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyPeer(dst, dstDeviceId, src, srcDeviceId, sizeBytes);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyPeerAsync_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"dstDeviceId", &type_int, MEANS_DEVICE}, {"src", &type_pointer, MEANS_SOURCE}, {"srcDevice", &type_int, MEANS_DEVICE}, {"sizeBytes", &type_size_t, MEANS_WIDTH}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpyPeerAsync(void* dst, hipDevice_t dstDeviceId, const void* src, hipDevice_t srcDevice, size_t sizeBytes, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpyPeerAsync", offsetof(struct hipicd_table, hipMemcpyPeerAsync), DOES_COPY | DOES_TO_DEVICE | DOES_FROM_DEVICE, 1, &type_hipError_t, hipMemcpyPeerAsync_parameters};
  const void* arguments_[] = {&dst, &dstDeviceId, &src, &srcDevice, &sizeBytes, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyPeerAsync(dst, dstDeviceId, src, srcDevice, sizeBytes, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxCreate_parameters[] = {{"ctx", &type_to_pointer, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipCtxCreate(hipCtx_t* ctx, unsigned flags, hipDevice_t device) {
  static const struct function function_ = {"hipCtxCreate", offsetof(struct hipicd_table, hipCtxCreate), 0, 1, &type_hipError_t, hipCtxCreate_parameters};
  const void* arguments_[] = {&ctx, &flags, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxCreate(ctx, flags, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxDestroy_parameters[] = {{"ctx", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxDestroy(hipCtx_t ctx) {
  static const struct function function_ = {"hipCtxDestroy", offsetof(struct hipicd_table, hipCtxDestroy), 0, 1, &type_hipError_t, hipCtxDestroy_parameters};
  const void* arguments_[] = {&ctx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxDestroy(ctx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxPopCurrent_parameters[] = {{"ctx", &type_to_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxPopCurrent(hipCtx_t* ctx) {
  static const struct function function_ = {"hipCtxPopCurrent", offsetof(struct hipicd_table, hipCtxPopCurrent), 0, 1, &type_hipError_t, hipCtxPopCurrent_parameters};
  const void* arguments_[] = {&ctx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxPopCurrent(ctx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxPushCurrent_parameters[] = {{"ctx", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxPushCurrent(hipCtx_t ctx) {
  static const struct function function_ = {"hipCtxPushCurrent", offsetof(struct hipicd_table, hipCtxPushCurrent), 0, 1, &type_hipError_t, hipCtxPushCurrent_parameters};
  const void* arguments_[] = {&ctx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxPushCurrent(ctx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxSetCurrent_parameters[] = {{"ctx", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxSetCurrent(hipCtx_t ctx) {
  static const struct function function_ = {"hipCtxSetCurrent", offsetof(struct hipicd_table, hipCtxSetCurrent), 0, 1, &type_hipError_t, hipCtxSetCurrent_parameters};
  const void* arguments_[] = {&ctx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxSetCurrent(ctx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxGetCurrent_parameters[] = {{"ctx", &type_to_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxGetCurrent(hipCtx_t* ctx) {
  static const struct function function_ = {"hipCtxGetCurrent", offsetof(struct hipicd_table, hipCtxGetCurrent), 0, 1, &type_hipError_t, hipCtxGetCurrent_parameters};
  const void* arguments_[] = {&ctx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxGetCurrent(ctx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxGetDevice_parameters[] = {{"device", &type_to_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxGetDevice(hipDevice_t* device) {
  static const struct function function_ = {"hipCtxGetDevice", offsetof(struct hipicd_table, hipCtxGetDevice), 0, 1, &type_hipError_t, hipCtxGetDevice_parameters};
  const void* arguments_[] = {&device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxGetDevice(device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxGetApiVersion_parameters[] = {{"ctx", &type_pointer, MEANS_NOTHING}, {"apiVersion", &type_to_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxGetApiVersion(hipCtx_t ctx, int* apiVersion) {
  static const struct function function_ = {"hipCtxGetApiVersion", offsetof(struct hipicd_table, hipCtxGetApiVersion), 0, 1, &type_hipError_t, hipCtxGetApiVersion_parameters};
  const void* arguments_[] = {&ctx, &apiVersion, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxGetApiVersion(ctx, apiVersion);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxGetCacheConfig_parameters[] = {{"cacheConfig", &type_to_hipFuncCache_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxGetCacheConfig(hipFuncCache_t* cacheConfig) {
  static const struct function function_ = {"hipCtxGetCacheConfig", offsetof(struct hipicd_table, hipCtxGetCacheConfig), 0, 1, &type_hipError_t, hipCtxGetCacheConfig_parameters};
  const void* arguments_[] = {&cacheConfig, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxGetCacheConfig(cacheConfig);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxSetCacheConfig_parameters[] = {{"cacheConfig", &type_hipFuncCache_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxSetCacheConfig(hipFuncCache_t cacheConfig) {
  static const struct function function_ = {"hipCtxSetCacheConfig", offsetof(struct hipicd_table, hipCtxSetCacheConfig), 0, 1, &type_hipError_t, hipCtxSetCacheConfig_parameters};
  const void* arguments_[] = {&cacheConfig, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxSetCacheConfig(cacheConfig);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxSetSharedMemConfig_parameters[] = {{"config", &type_hipSharedMemConfig, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxSetSharedMemConfig(hipSharedMemConfig config) {
  static const struct function function_ = {"hipCtxSetSharedMemConfig", offsetof(struct hipicd_table, hipCtxSetSharedMemConfig), 0, 1, &type_hipError_t, hipCtxSetSharedMemConfig_parameters};
  const void* arguments_[] = {&config, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxSetSharedMemConfig(config);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxGetSharedMemConfig_parameters[] = {{"pConfig", &type_to_hipSharedMemConfig, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxGetSharedMemConfig(hipSharedMemConfig* pConfig) {
  static const struct function function_ = {"hipCtxGetSharedMemConfig", offsetof(struct hipicd_table, hipCtxGetSharedMemConfig), 0, 1, &type_hipError_t, hipCtxGetSharedMemConfig_parameters};
  const void* arguments_[] = {&pConfig, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxGetSharedMemConfig(pConfig);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxSynchronize_parameters[] = {{0}};
static hipError_t on_hipCtxSynchronize(void) {
  static const struct function function_ = {"hipCtxSynchronize", offsetof(struct hipicd_table, hipCtxSynchronize), DOES_WAIT, 1, &type_hipError_t, hipCtxSynchronize_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxSynchronize();
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxGetFlags_parameters[] = {{"flags", &type_to_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxGetFlags(unsigned* flags) {
  static const struct function function_ = {"hipCtxGetFlags", offsetof(struct hipicd_table, hipCtxGetFlags), 0, 1, &type_hipError_t, hipCtxGetFlags_parameters};
  const void* arguments_[] = {&flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxGetFlags(flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxEnablePeerAccess_parameters[] = {{"peerCtx", &type_pointer, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxEnablePeerAccess(hipCtx_t peerCtx, unsigned flags) {
  static const struct function function_ = {"hipCtxEnablePeerAccess", offsetof(struct hipicd_table, hipCtxEnablePeerAccess), DOES_GRANT_ACCESS, 1, &type_hipError_t, hipCtxEnablePeerAccess_parameters};
  const void* arguments_[] = {&peerCtx, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxEnablePeerAccess(peerCtx, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCtxDisablePeerAccess_parameters[] = {{"peerCtx", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipCtxDisablePeerAccess(hipCtx_t peerCtx) {
  static const struct function function_ = {"hipCtxDisablePeerAccess", offsetof(struct hipicd_table, hipCtxDisablePeerAccess), 0, 1, &type_hipError_t, hipCtxDisablePeerAccess_parameters};
  const void* arguments_[] = {&peerCtx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCtxDisablePeerAccess(peerCtx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDevicePrimaryCtxGetState_parameters[] = {{"dev", &type_int, MEANS_DEVICE}, {"flags", &type_to_unsigned, MEANS_NOTHING}, {"active", &type_to_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipDevicePrimaryCtxGetState(hipDevice_t dev, unsigned* flags, int* active) {
  static const struct function function_ = {"hipDevicePrimaryCtxGetState", offsetof(struct hipicd_table, hipDevicePrimaryCtxGetState), 0, 1, &type_hipError_t, hipDevicePrimaryCtxGetState_parameters};
  const void* arguments_[] = {&dev, &flags, &active, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDevicePrimaryCtxGetState(dev, flags, active);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDevicePrimaryCtxRelease_parameters[] = {{"dev", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDevicePrimaryCtxRelease(hipDevice_t dev) {
  static const struct function function_ = {"hipDevicePrimaryCtxRelease", offsetof(struct hipicd_table, hipDevicePrimaryCtxRelease), 0, 1, &type_hipError_t, hipDevicePrimaryCtxRelease_parameters};
  const void* arguments_[] = {&dev, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDevicePrimaryCtxRelease(dev);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDevicePrimaryCtxRetain_parameters[] = {{"pctx", &type_to_pointer, MEANS_NOTHING}, {"dev", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDevicePrimaryCtxRetain(hipCtx_t* pctx, hipDevice_t dev) {
  static const struct function function_ = {"hipDevicePrimaryCtxRetain", offsetof(struct hipicd_table, hipDevicePrimaryCtxRetain), 0, 1, &type_hipError_t, hipDevicePrimaryCtxRetain_parameters};
  const void* arguments_[] = {&pctx, &dev, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDevicePrimaryCtxRetain(pctx, dev);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDevicePrimaryCtxReset_parameters[] = {{"dev", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDevicePrimaryCtxReset(hipDevice_t dev) {
  static const struct function function_ = {"hipDevicePrimaryCtxReset", offsetof(struct hipicd_table, hipDevicePrimaryCtxReset), DOES_RESET, 1, &type_hipError_t, hipDevicePrimaryCtxReset_parameters};
  const void* arguments_[] = {&dev, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDevicePrimaryCtxReset(dev);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDevicePrimaryCtxSetFlags_parameters[] = {{"dev", &type_int, MEANS_DEVICE}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipDevicePrimaryCtxSetFlags(hipDevice_t dev, unsigned flags) {
  static const struct function function_ = {"hipDevicePrimaryCtxSetFlags", offsetof(struct hipicd_table, hipDevicePrimaryCtxSetFlags), 0, 1, &type_hipError_t, hipDevicePrimaryCtxSetFlags_parameters};
  const void* arguments_[] = {&dev, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDevicePrimaryCtxSetFlags(dev, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleLoad_parameters[] = {{"module", &type_to_pointer, MEANS_OBJECT_MADE}, {"fname", &type_text, MEANS_NOTHING}, {0}};
static hipError_t on_hipModuleLoad(hipModule_t* module, const char* fname) {
  static const struct function function_ = {"hipModuleLoad", offsetof(struct hipicd_table, hipModuleLoad), 0, 1, &type_hipError_t, hipModuleLoad_parameters};
  const void* arguments_[] = {&module, &fname, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleLoad(module, fname);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleUnload_parameters[] = {{"module", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipModuleUnload(hipModule_t module) {
  static const struct function function_ = {"hipModuleUnload", offsetof(struct hipicd_table, hipModuleUnload), 0, 1, &type_hipError_t, hipModuleUnload_parameters};
  const void* arguments_[] = {&module, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleUnload(module);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleGetFunction_parameters[] = {{"function", &type_to_pointer, MEANS_OBJECT_MADE}, {"module", &type_pointer, MEANS_OBJECT}, {"kname", &type_text, MEANS_NOTHING}, {0}};
static hipError_t on_hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* kname) {
  static const struct function function_ = {"hipModuleGetFunction", offsetof(struct hipicd_table, hipModuleGetFunction), 0, 1, &type_hipError_t, hipModuleGetFunction_parameters};
  const void* arguments_[] = {&function, &module, &kname, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleGetFunction(function, module, kname);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipFuncAttributes = {SHAPE_STRUCT, sizeof(hipFuncAttributes), (const struct member[]){{"binaryVersion", offsetof(hipFuncAttributes, binaryVersion), &type_int}, {"cacheModeCA", offsetof(hipFuncAttributes, cacheModeCA), &type_int}, {"constSizeBytes", offsetof(hipFuncAttributes, constSizeBytes), &type_size_t}, {"localSizeBytes", offsetof(hipFuncAttributes, localSizeBytes), &type_size_t}, {"maxDynamicSharedSizeBytes", offsetof(hipFuncAttributes, maxDynamicSharedSizeBytes), &type_int}, {"maxThreadsPerBlock", offsetof(hipFuncAttributes, maxThreadsPerBlock), &type_int}, {"numRegs", offsetof(hipFuncAttributes, numRegs), &type_int}, {"preferredShmemCarveout", offsetof(hipFuncAttributes, preferredShmemCarveout), &type_int}, {"ptxVersion", offsetof(hipFuncAttributes, ptxVersion), &type_int}, {"sharedSizeBytes", offsetof(hipFuncAttributes, sharedSizeBytes), &type_size_t}, {0}}, NULL};
static const struct type type_to_hipFuncAttributes = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipFuncAttributes};
static const struct parameter hipFuncGetAttributes_parameters[] = {{"attr", &type_to_hipFuncAttributes, MEANS_NOTHING}, {"func", &type_pointer, MEANS_SYMBOL}, {0}};
static hipError_t on_hipFuncGetAttributes(hipFuncAttributes* attr, hipicd_symbol_t func) {
  static const struct function function_ = {"hipFuncGetAttributes", offsetof(struct hipicd_table, hipFuncGetAttributes), 0, 1, &type_hipError_t, hipFuncGetAttributes_parameters};
  const void* arguments_[] = {&attr, &func, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipFuncGetAttributes(attr, func);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipFunction_attribute = {SHAPE_ENUM, sizeof(hipFunction_attribute), (const struct member[]){{"HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK", HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, NULL}, {"HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES", HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, NULL}, {"HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES", HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES, NULL}, {"HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES", HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, NULL}, {"HIP_FUNC_ATTRIBUTE_NUM_REGS", HIP_FUNC_ATTRIBUTE_NUM_REGS, NULL}, {"HIP_FUNC_ATTRIBUTE_PTX_VERSION", HIP_FUNC_ATTRIBUTE_PTX_VERSION, NULL}, {"HIP_FUNC_ATTRIBUTE_BINARY_VERSION", HIP_FUNC_ATTRIBUTE_BINARY_VERSION, NULL}, {"HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA", HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA, NULL}, {"HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES", HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, NULL}, {"HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT", HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, NULL}, {"HIP_FUNC_ATTRIBUTE_MAX", HIP_FUNC_ATTRIBUTE_MAX, NULL}, {0}}, NULL};
static const struct parameter hipFuncGetAttribute_parameters[] = {{"value", &type_to_int, MEANS_NOTHING}, {"attrib", &type_hipFunction_attribute, MEANS_NOTHING}, {"hfunc", &type_pointer, MEANS_FUNCTION}, {0}};
static hipError_t on_hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc) {
  static const struct function function_ = {"hipFuncGetAttribute", offsetof(struct hipicd_table, hipFuncGetAttribute), 0, 1, &type_hipError_t, hipFuncGetAttribute_parameters};
  const void* arguments_[] = {&value, &attrib, &hfunc, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipFuncGetAttribute(value, attrib, hfunc);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetFuncBySymbol_parameters[] = {{"functionPtr", &type_to_pointer, MEANS_OBJECT_MADE}, {"symbolPtr", &type_pointer, MEANS_SYMBOL}, {0}};
static hipError_t on_hipGetFuncBySymbol(hipFunction_t* functionPtr, hipicd_symbol_t symbolPtr) {
  static const struct function function_ = {"hipGetFuncBySymbol", offsetof(struct hipicd_table, hipGetFuncBySymbol), 0, 1, &type_hipError_t, hipGetFuncBySymbol_parameters};
  const void* arguments_[] = {&functionPtr, &symbolPtr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetFuncBySymbol(functionPtr, symbolPtr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleGetTexRef_parameters[] = {{"texRef", &type_to_pointer, MEANS_NOTHING}, {"hmod", &type_pointer, MEANS_OBJECT}, {"name", &type_text, MEANS_NOTHING}, {0}};
static hipError_t on_hipModuleGetTexRef(textureReference** texRef, hipModule_t hmod, const char* name) {
  static const struct function function_ = {"hipModuleGetTexRef", offsetof(struct hipicd_table, hipModuleGetTexRef), 0, 1, &type_hipError_t, hipModuleGetTexRef_parameters};
  const void* arguments_[] = {&texRef, &hmod, &name, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleGetTexRef(texRef, hmod, name);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleLoadData_parameters[] = {{"module", &type_to_pointer, MEANS_OBJECT_MADE}, {"image", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipModuleLoadData(hipModule_t* module, hipicd_image_t image) {
  static const struct function function_ = {"hipModuleLoadData", offsetof(struct hipicd_table, hipModuleLoadData), 0, 1, &type_hipError_t, hipModuleLoadData_parameters};
  const void* arguments_[] = {&module, &image, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleLoadData(module, image);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleLoadDataEx_parameters[] = {{"module", &type_to_pointer, MEANS_OBJECT_MADE}, {"image", &type_pointer, MEANS_NOTHING}, {"numOptions", &type_unsigned, MEANS_NOTHING}, {"options", &type_pointer, MEANS_NOTHING}, {"optionValues", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipModuleLoadDataEx(hipModule_t* module, hipicd_image_t image, unsigned numOptions, hipJitOption* options, void** optionValues) {
  static const struct function function_ = {"hipModuleLoadDataEx", offsetof(struct hipicd_table, hipModuleLoadDataEx), 0, 1, &type_hipError_t, hipModuleLoadDataEx_parameters};
  const void* arguments_[] = {&module, &image, &numOptions, &options, &optionValues, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleLoadDataEx(module, image, numOptions, options, optionValues);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleLaunchKernel_parameters[] = {{"f", &type_pointer, MEANS_FUNCTION}, {"gridDimX", &type_unsigned, MEANS_NOTHING}, {"gridDimY", &type_unsigned, MEANS_NOTHING}, {"gridDimZ", &type_unsigned, MEANS_NOTHING}, {"blockDimX", &type_unsigned, MEANS_NOTHING}, {"blockDimY", &type_unsigned, MEANS_NOTHING}, {"blockDimZ", &type_unsigned, MEANS_NOTHING}, {"sharedMemBytes", &type_unsigned, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {"kernelParams", &type_pointer, MEANS_ARGUMENTS}, {"extra", &type_pointer, MEANS_EXTRA}, {0}};
static hipError_t on_hipModuleLaunchKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra) {
  static const struct function function_ = {"hipModuleLaunchKernel", offsetof(struct hipicd_table, hipModuleLaunchKernel), DOES_KERNEL, 1, &type_hipError_t, hipModuleLaunchKernel_parameters};
  const void* arguments_[] = {&f, &gridDimX, &gridDimY, &gridDimZ, &blockDimX, &blockDimY, &blockDimZ, &sharedMemBytes, &stream, &kernelParams, &extra, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleLaunchKernel(f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, kernelParams, extra);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleLaunchCooperativeKernel_parameters[] = {{"f", &type_pointer, MEANS_FUNCTION}, {"gridDimX", &type_unsigned, MEANS_NOTHING}, {"gridDimY", &type_unsigned, MEANS_NOTHING}, {"gridDimZ", &type_unsigned, MEANS_NOTHING}, {"blockDimX", &type_unsigned, MEANS_NOTHING}, {"blockDimY", &type_unsigned, MEANS_NOTHING}, {"blockDimZ", &type_unsigned, MEANS_NOTHING}, {"sharedMemBytes", &type_unsigned, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {"kernelParams", &type_pointer, MEANS_ARGUMENTS}, {0}};
static hipError_t on_hipModuleLaunchCooperativeKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, hipStream_t stream, void** kernelParams) {
  static const struct function function_ = {"hipModuleLaunchCooperativeKernel", offsetof(struct hipicd_table, hipModuleLaunchCooperativeKernel), DOES_KERNEL, 1, &type_hipError_t, hipModuleLaunchCooperativeKernel_parameters};
  const void* arguments_[] = {&f, &gridDimX, &gridDimY, &gridDimZ, &blockDimX, &blockDimY, &blockDimZ, &sharedMemBytes, &stream, &kernelParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleLaunchCooperativeKernel(f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, kernelParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleLaunchCooperativeKernelMultiDevice_parameters[] = {{"launchParamsList", &type_pointer, MEANS_NOTHING}, {"numDevices", &type_unsigned, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams* launchParamsList, unsigned numDevices, unsigned flags) {
  static const struct function function_ = {"hipModuleLaunchCooperativeKernelMultiDevice", offsetof(struct hipicd_table, hipModuleLaunchCooperativeKernelMultiDevice), 0, 1, &type_hipError_t, hipModuleLaunchCooperativeKernelMultiDevice_parameters};
  const void* arguments_[] = {&launchParamsList, &numDevices, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleLaunchCooperativeKernelMultiDevice(launchParamsList, numDevices, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_dim3 = {SHAPE_STRUCT, sizeof(dim3), (const struct member[]){{"x", offsetof(dim3, x), &type_uint32_t}, {"y", offsetof(dim3, y), &type_uint32_t}, {"z", offsetof(dim3, z), &type_uint32_t}, {0}}, NULL};
static const struct parameter hipLaunchCooperativeKernel_parameters[] = {{"f", &type_pointer, MEANS_SYMBOL}, {"gridDim", &type_dim3, MEANS_NOTHING}, {"blockDimX", &type_dim3, MEANS_NOTHING}, {"kernelParams", &type_pointer, MEANS_ARGUMENTS}, {"sharedMemBytes", &type_unsigned, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipLaunchCooperativeKernel(hipicd_symbol_t f, dim3 gridDim, dim3 blockDimX, void** kernelParams, unsigned sharedMemBytes, hipStream_t stream) {
  static const struct function function_ = {"hipLaunchCooperativeKernel", offsetof(struct hipicd_table, hipLaunchCooperativeKernel), DOES_KERNEL, 1, &type_hipError_t, hipLaunchCooperativeKernel_parameters};
  const void* arguments_[] = {&f, &gridDim, &blockDimX, &kernelParams, &sharedMemBytes, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLaunchCooperativeKernel(f, gridDim, blockDimX, kernelParams, sharedMemBytes, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLaunchCooperativeKernelMultiDevice_parameters[] = {{"launchParamsList", &type_pointer, MEANS_NOTHING}, {"numDevices", &type_int, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipLaunchCooperativeKernelMultiDevice(hipLaunchParams* launchParamsList, int numDevices, unsigned flags) {
  static const struct function function_ = {"hipLaunchCooperativeKernelMultiDevice", offsetof(struct hipicd_table, hipLaunchCooperativeKernelMultiDevice), 0, 1, &type_hipError_t, hipLaunchCooperativeKernelMultiDevice_parameters};
  const void* arguments_[] = {&launchParamsList, &numDevices, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLaunchCooperativeKernelMultiDevice(launchParamsList, numDevices, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExtLaunchMultiKernelMultiDevice_parameters[] = {{"launchParamsList", &type_pointer, MEANS_NOTHING}, {"numDevices", &type_int, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipExtLaunchMultiKernelMultiDevice(hipLaunchParams* launchParamsList, int numDevices, unsigned flags) {
  static const struct function function_ = {"hipExtLaunchMultiKernelMultiDevice", offsetof(struct hipicd_table, hipExtLaunchMultiKernelMultiDevice), 0, 1, &type_hipError_t, hipExtLaunchMultiKernelMultiDevice_parameters};
  const void* arguments_[] = {&launchParamsList, &numDevices, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExtLaunchMultiKernelMultiDevice(launchParamsList, numDevices, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleOccupancyMaxPotentialBlockSize_parameters[] = {{"gridSize", &type_to_int, MEANS_NOTHING}, {"blockSize", &type_to_int, MEANS_NOTHING}, {"f", &type_pointer, MEANS_FUNCTION}, {"dynSharedMemPerBlk", &type_size_t, MEANS_NOTHING}, {"blockSizeLimit", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit) {
  static const struct function function_ = {"hipModuleOccupancyMaxPotentialBlockSize", offsetof(struct hipicd_table, hipModuleOccupancyMaxPotentialBlockSize), 0, 1, &type_hipError_t, hipModuleOccupancyMaxPotentialBlockSize_parameters};
  const void* arguments_[] = {&gridSize, &blockSize, &f, &dynSharedMemPerBlk, &blockSizeLimit, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleOccupancyMaxPotentialBlockSize(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleOccupancyMaxPotentialBlockSizeWithFlags_parameters[] = {{"gridSize", &type_to_int, MEANS_NOTHING}, {"blockSize", &type_to_int, MEANS_NOTHING}, {"f", &type_pointer, MEANS_FUNCTION}, {"dynSharedMemPerBlk", &type_size_t, MEANS_NOTHING}, {"blockSizeLimit", &type_int, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit, unsigned flags) {
  static const struct function function_ = {"hipModuleOccupancyMaxPotentialBlockSizeWithFlags", offsetof(struct hipicd_table, hipModuleOccupancyMaxPotentialBlockSizeWithFlags), 0, 1, &type_hipError_t, hipModuleOccupancyMaxPotentialBlockSizeWithFlags_parameters};
  const void* arguments_[] = {&gridSize, &blockSize, &f, &dynSharedMemPerBlk, &blockSizeLimit, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleOccupancyMaxPotentialBlockSizeWithFlags(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleOccupancyMaxActiveBlocksPerMultiprocessor_parameters[] = {{"numBlocks", &type_to_int, MEANS_NOTHING}, {"f", &type_pointer, MEANS_FUNCTION}, {"blockSize", &type_int, MEANS_NOTHING}, {"dynSharedMemPerBlk", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk) {
  static const struct function function_ = {"hipModuleOccupancyMaxActiveBlocksPerMultiprocessor", offsetof(struct hipicd_table, hipModuleOccupancyMaxActiveBlocksPerMultiprocessor), 0, 1, &type_hipError_t, hipModuleOccupancyMaxActiveBlocksPerMultiprocessor_parameters};
  const void* arguments_[] = {&numBlocks, &f, &blockSize, &dynSharedMemPerBlk, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_parameters[] = {{"numBlocks", &type_to_int, MEANS_NOTHING}, {"f", &type_pointer, MEANS_FUNCTION}, {"blockSize", &type_int, MEANS_NOTHING}, {"dynSharedMemPerBlk", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags) {
  static const struct function function_ = {"hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags", offsetof(struct hipicd_table, hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags), 0, 1, &type_hipError_t, hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_parameters};
  const void* arguments_[] = {&numBlocks, &f, &blockSize, &dynSharedMemPerBlk, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, f, blockSize, dynSharedMemPerBlk, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipOccupancyMaxActiveBlocksPerMultiprocessor_parameters[] = {{"numBlocks", &type_to_int, MEANS_NOTHING}, {"f", &type_pointer, MEANS_SYMBOL}, {"blockSize", &type_int, MEANS_NOTHING}, {"dynSharedMemPerBlk", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk) {
  static const struct function function_ = {"hipOccupancyMaxActiveBlocksPerMultiprocessor", offsetof(struct hipicd_table, hipOccupancyMaxActiveBlocksPerMultiprocessor), 0, 1, &type_hipError_t, hipOccupancyMaxActiveBlocksPerMultiprocessor_parameters};
  const void* arguments_[] = {&numBlocks, &f, &blockSize, &dynSharedMemPerBlk, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_parameters[] = {{"numBlocks", &type_to_int, MEANS_NOTHING}, {"f", &type_pointer, MEANS_SYMBOL}, {"blockSize", &type_int, MEANS_NOTHING}, {"dynSharedMemPerBlk", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipicd_symbol_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned flags) {
  static const struct function function_ = {"hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags", offsetof(struct hipicd_table, hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags), 0, 1, &type_hipError_t, hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_parameters};
  const void* arguments_[] = {&numBlocks, &f, &blockSize, &dynSharedMemPerBlk, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, f, blockSize, dynSharedMemPerBlk, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipOccupancyMaxPotentialBlockSize_parameters[] = {{"gridSize", &type_to_int, MEANS_NOTHING}, {"blockSize", &type_to_int, MEANS_NOTHING}, {"f", &type_pointer, MEANS_SYMBOL}, {"dynSharedMemPerBlk", &type_size_t, MEANS_NOTHING}, {"blockSizeLimit", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipicd_symbol_t f, size_t dynSharedMemPerBlk, int blockSizeLimit) {
  static const struct function function_ = {"hipOccupancyMaxPotentialBlockSize", offsetof(struct hipicd_table, hipOccupancyMaxPotentialBlockSize), 0, 1, &type_hipError_t, hipOccupancyMaxPotentialBlockSize_parameters};
  const void* arguments_[] = {&gridSize, &blockSize, &f, &dynSharedMemPerBlk, &blockSizeLimit, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipOccupancyMaxPotentialBlockSize(gridSize, blockSize, f, dynSharedMemPerBlk, blockSizeLimit);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipProfilerStart_parameters[] = {{0}};
static hipError_t on_hipProfilerStart(void) {
  static const struct function function_ = {"hipProfilerStart", offsetof(struct hipicd_table, hipProfilerStart), 0, 1, &type_hipError_t, hipProfilerStart_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipProfilerStart();
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipProfilerStop_parameters[] = {{0}};
static hipError_t on_hipProfilerStop(void) {
  static const struct function function_ = {"hipProfilerStop", offsetof(struct hipicd_table, hipProfilerStop), 0, 1, &type_hipError_t, hipProfilerStop_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipProfilerStop();
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipConfigureCall_parameters[] = {{"gridDim", &type_dim3, MEANS_NOTHING}, {"blockDim", &type_dim3, MEANS_NOTHING}, {"sharedMem", &type_size_t, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipConfigureCall(dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream) {
  static const struct function function_ = {"hipConfigureCall", offsetof(struct hipicd_table, hipConfigureCall), 0, 1, &type_hipError_t, hipConfigureCall_parameters};
  const void* arguments_[] = {&gridDim, &blockDim, &sharedMem, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipConfigureCall(gridDim, blockDim, sharedMem, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipSetupArgument_parameters[] = {{"arg", &type_pointer, MEANS_NOTHING}, {"size", &type_size_t, MEANS_NOTHING}, {"offset", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipSetupArgument(const void* arg, size_t size, size_t offset) {
  static const struct function function_ = {"hipSetupArgument", offsetof(struct hipicd_table, hipSetupArgument), 0, 1, &type_hipError_t, hipSetupArgument_parameters};
  const void* arguments_[] = {&arg, &size, &offset, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipSetupArgument(arg, size, offset);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLaunchByPtr_parameters[] = {{"func", &type_pointer, MEANS_SYMBOL}, {0}};
static hipError_t on_hipLaunchByPtr(const void* func) {
  static const struct function function_ = {"hipLaunchByPtr", offsetof(struct hipicd_table, hipLaunchByPtr), DOES_KERNEL, 1, &type_hipError_t, hipLaunchByPtr_parameters};
  const void* arguments_[] = {&func, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLaunchByPtr(func);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter __hipPushCallConfiguration_parameters[] = {{"gridDim", &type_dim3, MEANS_NOTHING}, {"blockDim", &type_dim3, MEANS_NOTHING}, {"sharedMem", &type_size_t, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on___hipPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream) {
  static const struct function function_ = {"__hipPushCallConfiguration", offsetof(struct hipicd_table, __hipPushCallConfiguration), 0, 1, &type_hipError_t, __hipPushCallConfiguration_parameters};
  const void* arguments_[] = {&gridDim, &blockDim, &sharedMem, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->__hipPushCallConfiguration(gridDim, blockDim, sharedMem, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_to_dim3 = {SHAPE_POINTER, sizeof(void*), NULL, &type_dim3};
static const struct parameter __hipPopCallConfiguration_parameters[] = {{"gridDim", &type_to_dim3, MEANS_NOTHING}, {"blockDim", &type_to_dim3, MEANS_NOTHING}, {"sharedMem", &type_to_size_t, MEANS_NOTHING}, {"stream", &type_to_pointer, MEANS_OBJECT_MADE}, {0}};
static hipError_t on___hipPopCallConfiguration(dim3* gridDim, dim3* blockDim, size_t* sharedMem, hipStream_t* stream) {
  static const struct function function_ = {"__hipPopCallConfiguration", offsetof(struct hipicd_table, __hipPopCallConfiguration), 0, 1, &type_hipError_t, __hipPopCallConfiguration_parameters};
  const void* arguments_[] = {&gridDim, &blockDim, &sharedMem, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->__hipPopCallConfiguration(gridDim, blockDim, sharedMem, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLaunchKernel_parameters[] = {{"function_address", &type_pointer, MEANS_SYMBOL}, {"numBlocks", &type_dim3, MEANS_NOTHING}, {"dimBlocks", &type_dim3, MEANS_NOTHING}, {"args", &type_pointer, MEANS_ARGUMENTS}, {"sharedMemBytes", &type_size_t, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipLaunchKernel(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream) {
  static const struct function function_ = {"hipLaunchKernel", offsetof(struct hipicd_table, hipLaunchKernel), DOES_KERNEL, 1, &type_hipError_t, hipLaunchKernel_parameters};
  const void* arguments_[] = {&function_address, &numBlocks, &dimBlocks, &args, &sharedMemBytes, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLaunchHostFunc_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"fn", &type_pointer, MEANS_NOTHING}, {"userData", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipLaunchHostFunc(hipStream_t stream, hipHostFn_t fn, void* userData) {
  static const struct function function_ = {"hipLaunchHostFunc", offsetof(struct hipicd_table, hipLaunchHostFunc), 0, 1, &type_hipError_t, hipLaunchHostFunc_parameters};
  const void* arguments_[] = {&stream, &fn, &userData, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLaunchHostFunc(stream, fn, userData);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvMemcpy2DUnaligned_parameters[] = {{"pCopy", &type_to_hip_Memcpy2D, MEANS_hip_Memcpy2D}, {0}};
static hipError_t on_hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* pCopy) {
  static const struct function function_ = {"hipDrvMemcpy2DUnaligned", offsetof(struct hipicd_table, hipDrvMemcpy2DUnaligned), DOES_COPY, 1, &type_hipError_t, hipDrvMemcpy2DUnaligned_parameters};
  const void* arguments_[] = {&pCopy, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvMemcpy2DUnaligned(pCopy);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExtLaunchKernel_parameters[] = {{"function_address", &type_pointer, MEANS_SYMBOL}, {"numBlocks", &type_dim3, MEANS_NOTHING}, {"dimBlocks", &type_dim3, MEANS_NOTHING}, {"args", &type_pointer, MEANS_ARGUMENTS}, {"sharedMemBytes", &type_size_t, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {"startEvent", &type_pointer, MEANS_OBJECT}, {"stopEvent", &type_pointer, MEANS_OBJECT}, {"flags", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipExtLaunchKernel(hipicd_symbol_t function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream, hipEvent_t startEvent, hipEvent_t stopEvent, int flags) {
  static const struct function function_ = {"hipExtLaunchKernel", offsetof(struct hipicd_table, hipExtLaunchKernel), DOES_KERNEL, 1, &type_hipError_t, hipExtLaunchKernel_parameters};
  const void* arguments_[] = {&function_address, &numBlocks, &dimBlocks, &args, &sharedMemBytes, &stream, &startEvent, &stopEvent, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExtLaunchKernel(function_address, numBlocks, dimBlocks, args, sharedMemBytes, stream, startEvent, stopEvent, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipResourceType = {SHAPE_ENUM, sizeof(hipResourceType), (const struct member[]){{"hipResourceTypeArray", hipResourceTypeArray, NULL}, {"hipResourceTypeMipmappedArray", hipResourceTypeMipmappedArray, NULL}, {"hipResourceTypeLinear", hipResourceTypeLinear, NULL}, {"hipResourceTypePitch2D", hipResourceTypePitch2D, NULL}, {0}}, NULL};
static const struct type type_hipResourceDesc = {SHAPE_STRUCT, sizeof(hipResourceDesc), (const struct member[]){{"resType", offsetof(hipResourceDesc, resType), &type_hipResourceType}, {0}}, NULL};
static const struct type type_to_hipResourceDesc = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipResourceDesc};
static const struct type type_hipTextureFilterMode = {SHAPE_ENUM, sizeof(hipTextureFilterMode), (const struct member[]){{"hipFilterModePoint", hipFilterModePoint, NULL}, {"hipFilterModeLinear", hipFilterModeLinear, NULL}, {0}}, NULL};
static const struct type type_hipTextureReadMode = {SHAPE_ENUM, sizeof(hipTextureReadMode), (const struct member[]){{"hipReadModeElementType", hipReadModeElementType, NULL}, {"hipReadModeNormalizedFloat", hipReadModeNormalizedFloat, NULL}, {0}}, NULL};
static const struct type type_hipTextureDesc = {SHAPE_STRUCT, sizeof(hipTextureDesc), (const struct member[]){{"filterMode", offsetof(hipTextureDesc, filterMode), &type_hipTextureFilterMode}, {"readMode", offsetof(hipTextureDesc, readMode), &type_hipTextureReadMode}, {"sRGB", offsetof(hipTextureDesc, sRGB), &type_int}, {"normalizedCoords", offsetof(hipTextureDesc, normalizedCoords), &type_int}, {"maxAnisotropy", offsetof(hipTextureDesc, maxAnisotropy), &type_unsigned}, {"mipmapFilterMode", offsetof(hipTextureDesc, mipmapFilterMode), &type_hipTextureFilterMode}, {"mipmapLevelBias", offsetof(hipTextureDesc, mipmapLevelBias), &type_float}, {"minMipmapLevelClamp", offsetof(hipTextureDesc, minMipmapLevelClamp), &type_float}, {"maxMipmapLevelClamp", offsetof(hipTextureDesc, maxMipmapLevelClamp), &type_float}, {0}}, NULL};
static const struct type type_to_hipTextureDesc = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipTextureDesc};
static const struct type type_hipResourceViewFormat = {SHAPE_ENUM, sizeof(hipResourceViewFormat), (const struct member[]){{"hipResViewFormatNone", hipResViewFormatNone, NULL}, {"hipResViewFormatUnsignedChar1", hipResViewFormatUnsignedChar1, NULL}, {"hipResViewFormatUnsignedChar2", hipResViewFormatUnsignedChar2, NULL}, {"hipResViewFormatUnsignedChar4", hipResViewFormatUnsignedChar4, NULL}, {"hipResViewFormatSignedChar1", hipResViewFormatSignedChar1, NULL}, {"hipResViewFormatSignedChar2", hipResViewFormatSignedChar2, NULL}, {"hipResViewFormatSignedChar4", hipResViewFormatSignedChar4, NULL}, {"hipResViewFormatUnsignedShort1", hipResViewFormatUnsignedShort1, NULL}, {"hipResViewFormatUnsignedShort2", hipResViewFormatUnsignedShort2, NULL}, {"hipResViewFormatUnsignedShort4", hipResViewFormatUnsignedShort4, NULL}, {"hipResViewFormatSignedShort1", hipResViewFormatSignedShort1, NULL}, {"hipResViewFormatSignedShort2", hipResViewFormatSignedShort2, NULL}, {"hipResViewFormatSignedShort4", hipResViewFormatSignedShort4, NULL}, {"hipResViewFormatUnsignedInt1", hipResViewFormatUnsignedInt1, NULL}, {"hipResViewFormatUnsignedInt2", hipResViewFormatUnsignedInt2, NULL}, {"hipResViewFormatUnsignedInt4", hipResViewFormatUnsignedInt4, NULL}, {"hipResViewFormatSignedInt1", hipResViewFormatSignedInt1, NULL}, {"hipResViewFormatSignedInt2", hipResViewFormatSignedInt2, NULL}, {"hipResViewFormatSignedInt4", hipResViewFormatSignedInt4, NULL}, {"hipResViewFormatHalf1", hipResViewFormatHalf1, NULL}, {"hipResViewFormatHalf2", hipResViewFormatHalf2, NULL}, {"hipResViewFormatHalf4", hipResViewFormatHalf4, NULL}, {"hipResViewFormatFloat1", hipResViewFormatFloat1, NULL}, {"hipResViewFormatFloat2", hipResViewFormatFloat2, NULL}, {"hipResViewFormatFloat4", hipResViewFormatFloat4, NULL}, {"hipResViewFormatUnsignedBlockCompressed1", hipResViewFormatUnsignedBlockCompressed1, NULL}, {"hipResViewFormatUnsignedBlockCompressed2", hipResViewFormatUnsignedBlockCompressed2, NULL}, {"hipResViewFormatUnsignedBlockCompressed3", hipResViewFormatUnsignedBlockCompressed3, NULL}, {"hipResViewFormatUnsignedBlockCompressed4", hipResViewFormatUnsignedBlockCompressed4, NULL}, {"hipResViewFormatSignedBlockCompressed4", hipResViewFormatSignedBlockCompressed4, NULL}, {"hipResViewFormatUnsignedBlockCompressed5", hipResViewFormatUnsignedBlockCompressed5, NULL}, {"hipResViewFormatSignedBlockCompressed5", hipResViewFormatSignedBlockCompressed5, NULL}, {"hipResViewFormatUnsignedBlockCompressed6H", hipResViewFormatUnsignedBlockCompressed6H, NULL}, {"hipResViewFormatSignedBlockCompressed6H", hipResViewFormatSignedBlockCompressed6H, NULL}, {"hipResViewFormatUnsignedBlockCompressed7", hipResViewFormatUnsignedBlockCompressed7, NULL}, {0}}, NULL};
static const struct type type_hipResourceViewDesc = {SHAPE_STRUCT, sizeof(hipResourceViewDesc), (const struct member[]){{"format", offsetof(hipResourceViewDesc, format), &type_hipResourceViewFormat}, {"width", offsetof(hipResourceViewDesc, width), &type_size_t}, {"height", offsetof(hipResourceViewDesc, height), &type_size_t}, {"depth", offsetof(hipResourceViewDesc, depth), &type_size_t}, {"firstMipmapLevel", offsetof(hipResourceViewDesc, firstMipmapLevel), &type_unsigned}, {"lastMipmapLevel", offsetof(hipResourceViewDesc, lastMipmapLevel), &type_unsigned}, {"firstLayer", offsetof(hipResourceViewDesc, firstLayer), &type_unsigned}, {"lastLayer", offsetof(hipResourceViewDesc, lastLayer), &type_unsigned}, {0}}, NULL};
static const struct type type_to_hipResourceViewDesc = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipResourceViewDesc};
static const struct parameter hipCreateTextureObject_parameters[] = {{"pTexObject", &type_to_pointer, MEANS_NOTHING}, {"pResDesc", &type_to_hipResourceDesc, MEANS_NOTHING}, {"pTexDesc", &type_to_hipTextureDesc, MEANS_NOTHING}, {"pResViewDesc", &type_to_hipResourceViewDesc, MEANS_NOTHING}, {0}};
static hipError_t on_hipCreateTextureObject(hipTextureObject_t* pTexObject, const hipResourceDesc* pResDesc, const hipTextureDesc* pTexDesc, const hipResourceViewDesc* pResViewDesc) {
  static const struct function function_ = {"hipCreateTextureObject", offsetof(struct hipicd_table, hipCreateTextureObject), 0, 1, &type_hipError_t, hipCreateTextureObject_parameters};
  const void* arguments_[] = {&pTexObject, &pResDesc, &pTexDesc, &pResViewDesc, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCreateTextureObject(pTexObject, pResDesc, pTexDesc, pResViewDesc);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDestroyTextureObject_parameters[] = {{"textureObject", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipDestroyTextureObject(hipTextureObject_t textureObject) {
  static const struct function function_ = {"hipDestroyTextureObject", offsetof(struct hipicd_table, hipDestroyTextureObject), 0, 1, &type_hipError_t, hipDestroyTextureObject_parameters};
  const void* arguments_[] = {&textureObject, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDestroyTextureObject(textureObject);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetChannelDesc_parameters[] = {{"desc", &type_to_hipChannelFormatDesc, MEANS_NOTHING}, {"array", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGetChannelDesc(hipChannelFormatDesc* desc, hipArray_const_t array) {
  static const struct function function_ = {"hipGetChannelDesc", offsetof(struct hipicd_table, hipGetChannelDesc), 0, 1, &type_hipError_t, hipGetChannelDesc_parameters};
  const void* arguments_[] = {&desc, &array, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetChannelDesc(desc, array);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetTextureObjectResourceDesc_parameters[] = {{"pResDesc", &type_to_hipResourceDesc, MEANS_NOTHING}, {"textureObject", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipGetTextureObjectResourceDesc(hipResourceDesc* pResDesc, hipTextureObject_t textureObject) {
  static const struct function function_ = {"hipGetTextureObjectResourceDesc", offsetof(struct hipicd_table, hipGetTextureObjectResourceDesc), 0, 1, &type_hipError_t, hipGetTextureObjectResourceDesc_parameters};
  const void* arguments_[] = {&pResDesc, &textureObject, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetTextureObjectResourceDesc(pResDesc, textureObject);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetTextureObjectResourceViewDesc_parameters[] = {{"pResViewDesc", &type_to_hipResourceViewDesc, MEANS_NOTHING}, {"textureObject", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipGetTextureObjectResourceViewDesc(hipResourceViewDesc* pResViewDesc, hipTextureObject_t textureObject) {
  static const struct function function_ = {"hipGetTextureObjectResourceViewDesc", offsetof(struct hipicd_table, hipGetTextureObjectResourceViewDesc), 0, 1, &type_hipError_t, hipGetTextureObjectResourceViewDesc_parameters};
  const void* arguments_[] = {&pResViewDesc, &textureObject, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetTextureObjectResourceViewDesc(pResViewDesc, textureObject);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetTextureObjectTextureDesc_parameters[] = {{"pTexDesc", &type_to_hipTextureDesc, MEANS_NOTHING}, {"textureObject", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipGetTextureObjectTextureDesc(hipTextureDesc* pTexDesc, hipTextureObject_t textureObject) {
  static const struct function function_ = {"hipGetTextureObjectTextureDesc", offsetof(struct hipicd_table, hipGetTextureObjectTextureDesc), 0, 1, &type_hipError_t, hipGetTextureObjectTextureDesc_parameters};
  const void* arguments_[] = {&pTexDesc, &textureObject, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetTextureObjectTextureDesc(pTexDesc, textureObject);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_HIPresourcetype = {SHAPE_ENUM, sizeof(HIPresourcetype), (const struct member[]){{"HIP_RESOURCE_TYPE_ARRAY", HIP_RESOURCE_TYPE_ARRAY, NULL}, {"HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY", HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY, NULL}, {"HIP_RESOURCE_TYPE_LINEAR", HIP_RESOURCE_TYPE_LINEAR, NULL}, {"HIP_RESOURCE_TYPE_PITCH2D", HIP_RESOURCE_TYPE_PITCH2D, NULL}, {0}}, NULL};
static const struct type type_HIP_RESOURCE_DESC = {SHAPE_STRUCT, sizeof(HIP_RESOURCE_DESC), (const struct member[]){{"resType", offsetof(HIP_RESOURCE_DESC, resType), &type_HIPresourcetype}, {"flags", offsetof(HIP_RESOURCE_DESC, flags), &type_unsigned}, {0}}, NULL};
static const struct type type_to_HIP_RESOURCE_DESC = {SHAPE_POINTER, sizeof(void*), NULL, &type_HIP_RESOURCE_DESC};
static const struct type type_HIPfilter_mode = {SHAPE_ENUM, sizeof(HIPfilter_mode), (const struct member[]){{"HIP_TR_FILTER_MODE_POINT", HIP_TR_FILTER_MODE_POINT, NULL}, {"HIP_TR_FILTER_MODE_LINEAR", HIP_TR_FILTER_MODE_LINEAR, NULL}, {0}}, NULL};
static const struct type type_HIP_TEXTURE_DESC = {SHAPE_STRUCT, sizeof(HIP_TEXTURE_DESC), (const struct member[]){{"filterMode", offsetof(HIP_TEXTURE_DESC, filterMode), &type_HIPfilter_mode}, {"flags", offsetof(HIP_TEXTURE_DESC, flags), &type_unsigned}, {"maxAnisotropy", offsetof(HIP_TEXTURE_DESC, maxAnisotropy), &type_unsigned}, {"mipmapFilterMode", offsetof(HIP_TEXTURE_DESC, mipmapFilterMode), &type_HIPfilter_mode}, {"mipmapLevelBias", offsetof(HIP_TEXTURE_DESC, mipmapLevelBias), &type_float}, {"minMipmapLevelClamp", offsetof(HIP_TEXTURE_DESC, minMipmapLevelClamp), &type_float}, {"maxMipmapLevelClamp", offsetof(HIP_TEXTURE_DESC, maxMipmapLevelClamp), &type_float}, {0}}, NULL};
static const struct type type_to_HIP_TEXTURE_DESC = {SHAPE_POINTER, sizeof(void*), NULL, &type_HIP_TEXTURE_DESC};
static const struct type type_HIPresourceViewFormat = {SHAPE_ENUM, sizeof(HIPresourceViewFormat), (const struct member[]){{"HIP_RES_VIEW_FORMAT_NONE", HIP_RES_VIEW_FORMAT_NONE, NULL}, {"HIP_RES_VIEW_FORMAT_UINT_1X8", HIP_RES_VIEW_FORMAT_UINT_1X8, NULL}, {"HIP_RES_VIEW_FORMAT_UINT_2X8", HIP_RES_VIEW_FORMAT_UINT_2X8, NULL}, {"HIP_RES_VIEW_FORMAT_UINT_4X8", HIP_RES_VIEW_FORMAT_UINT_4X8, NULL}, {"HIP_RES_VIEW_FORMAT_SINT_1X8", HIP_RES_VIEW_FORMAT_SINT_1X8, NULL}, {"HIP_RES_VIEW_FORMAT_SINT_2X8", HIP_RES_VIEW_FORMAT_SINT_2X8, NULL}, {"HIP_RES_VIEW_FORMAT_SINT_4X8", HIP_RES_VIEW_FORMAT_SINT_4X8, NULL}, {"HIP_RES_VIEW_FORMAT_UINT_1X16", HIP_RES_VIEW_FORMAT_UINT_1X16, NULL}, {"HIP_RES_VIEW_FORMAT_UINT_2X16", HIP_RES_VIEW_FORMAT_UINT_2X16, NULL}, {"HIP_RES_VIEW_FORMAT_UINT_4X16", HIP_RES_VIEW_FORMAT_UINT_4X16, NULL}, {"HIP_RES_VIEW_FORMAT_SINT_1X16", HIP_RES_VIEW_FORMAT_SINT_1X16, NULL}, {"HIP_RES_VIEW_FORMAT_SINT_2X16", HIP_RES_VIEW_FORMAT_SINT_2X16, NULL}, {"HIP_RES_VIEW_FORMAT_SINT_4X16", HIP_RES_VIEW_FORMAT_SINT_4X16, NULL}, {"HIP_RES_VIEW_FORMAT_UINT_1X32", HIP_RES_VIEW_FORMAT_UINT_1X32, NULL}, {"HIP_RES_VIEW_FORMAT_UINT_2X32", HIP_RES_VIEW_FORMAT_UINT_2X32, NULL}, {"HIP_RES_VIEW_FORMAT_UINT_4X32", HIP_RES_VIEW_FORMAT_UINT_4X32, NULL}, {"HIP_RES_VIEW_FORMAT_SINT_1X32", HIP_RES_VIEW_FORMAT_SINT_1X32, NULL}, {"HIP_RES_VIEW_FORMAT_SINT_2X32", HIP_RES_VIEW_FORMAT_SINT_2X32, NULL}, {"HIP_RES_VIEW_FORMAT_SINT_4X32", HIP_RES_VIEW_FORMAT_SINT_4X32, NULL}, {"HIP_RES_VIEW_FORMAT_FLOAT_1X16", HIP_RES_VIEW_FORMAT_FLOAT_1X16, NULL}, {"HIP_RES_VIEW_FORMAT_FLOAT_2X16", HIP_RES_VIEW_FORMAT_FLOAT_2X16, NULL}, {"HIP_RES_VIEW_FORMAT_FLOAT_4X16", HIP_RES_VIEW_FORMAT_FLOAT_4X16, NULL}, {"HIP_RES_VIEW_FORMAT_FLOAT_1X32", HIP_RES_VIEW_FORMAT_FLOAT_1X32, NULL}, {"HIP_RES_VIEW_FORMAT_FLOAT_2X32", HIP_RES_VIEW_FORMAT_FLOAT_2X32, NULL}, {"HIP_RES_VIEW_FORMAT_FLOAT_4X32", HIP_RES_VIEW_FORMAT_FLOAT_4X32, NULL}, {"HIP_RES_VIEW_FORMAT_UNSIGNED_BC1", HIP_RES_VIEW_FORMAT_UNSIGNED_BC1, NULL}, {"HIP_RES_VIEW_FORMAT_UNSIGNED_BC2", HIP_RES_VIEW_FORMAT_UNSIGNED_BC2, NULL}, {"HIP_RES_VIEW_FORMAT_UNSIGNED_BC3", HIP_RES_VIEW_FORMAT_UNSIGNED_BC3, NULL}, {"HIP_RES_VIEW_FORMAT_UNSIGNED_BC4", HIP_RES_VIEW_FORMAT_UNSIGNED_BC4, NULL}, {"HIP_RES_VIEW_FORMAT_SIGNED_BC4", HIP_RES_VIEW_FORMAT_SIGNED_BC4, NULL}, {"HIP_RES_VIEW_FORMAT_UNSIGNED_BC5", HIP_RES_VIEW_FORMAT_UNSIGNED_BC5, NULL}, {"HIP_RES_VIEW_FORMAT_SIGNED_BC5", HIP_RES_VIEW_FORMAT_SIGNED_BC5, NULL}, {"HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H", HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H, NULL}, {"HIP_RES_VIEW_FORMAT_SIGNED_BC6H", HIP_RES_VIEW_FORMAT_SIGNED_BC6H, NULL}, {"HIP_RES_VIEW_FORMAT_UNSIGNED_BC7", HIP_RES_VIEW_FORMAT_UNSIGNED_BC7, NULL}, {0}}, NULL};
static const struct type type_HIP_RESOURCE_VIEW_DESC = {SHAPE_STRUCT, sizeof(HIP_RESOURCE_VIEW_DESC), (const struct member[]){{"format", offsetof(HIP_RESOURCE_VIEW_DESC, format), &type_HIPresourceViewFormat}, {"width", offsetof(HIP_RESOURCE_VIEW_DESC, width), &type_size_t}, {"height", offsetof(HIP_RESOURCE_VIEW_DESC, height), &type_size_t}, {"depth", offsetof(HIP_RESOURCE_VIEW_DESC, depth), &type_size_t}, {"firstMipmapLevel", offsetof(HIP_RESOURCE_VIEW_DESC, firstMipmapLevel), &type_unsigned}, {"lastMipmapLevel", offsetof(HIP_RESOURCE_VIEW_DESC, lastMipmapLevel), &type_unsigned}, {"firstLayer", offsetof(HIP_RESOURCE_VIEW_DESC, firstLayer), &type_unsigned}, {"lastLayer", offsetof(HIP_RESOURCE_VIEW_DESC, lastLayer), &type_unsigned}, {0}}, NULL};
static const struct type type_to_HIP_RESOURCE_VIEW_DESC = {SHAPE_POINTER, sizeof(void*), NULL, &type_HIP_RESOURCE_VIEW_DESC};
static const struct parameter hipTexObjectCreate_parameters[] = {{"pTexObject", &type_to_pointer, MEANS_NOTHING}, {"pResDesc", &type_to_HIP_RESOURCE_DESC, MEANS_NOTHING}, {"pTexDesc", &type_to_HIP_TEXTURE_DESC, MEANS_NOTHING}, {"pResViewDesc", &type_to_HIP_RESOURCE_VIEW_DESC, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexObjectCreate(hipTextureObject_t* pTexObject, const HIP_RESOURCE_DESC* pResDesc, const HIP_TEXTURE_DESC* pTexDesc, const HIP_RESOURCE_VIEW_DESC* pResViewDesc) {
  static const struct function function_ = {"hipTexObjectCreate", offsetof(struct hipicd_table, hipTexObjectCreate), 0, 1, &type_hipError_t, hipTexObjectCreate_parameters};
  const void* arguments_[] = {&pTexObject, &pResDesc, &pTexDesc, &pResViewDesc, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexObjectCreate(pTexObject, pResDesc, pTexDesc, pResViewDesc);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexObjectDestroy_parameters[] = {{"texObject", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexObjectDestroy(hipTextureObject_t texObject) {
  static const struct function function_ = {"hipTexObjectDestroy", offsetof(struct hipicd_table, hipTexObjectDestroy), 0, 1, &type_hipError_t, hipTexObjectDestroy_parameters};
  const void* arguments_[] = {&texObject, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexObjectDestroy(texObject);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexObjectGetResourceDesc_parameters[] = {{"pResDesc", &type_to_HIP_RESOURCE_DESC, MEANS_NOTHING}, {"texObject", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* pResDesc, hipTextureObject_t texObject) {
  static const struct function function_ = {"hipTexObjectGetResourceDesc", offsetof(struct hipicd_table, hipTexObjectGetResourceDesc), 0, 1, &type_hipError_t, hipTexObjectGetResourceDesc_parameters};
  const void* arguments_[] = {&pResDesc, &texObject, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexObjectGetResourceDesc(pResDesc, texObject);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexObjectGetResourceViewDesc_parameters[] = {{"pResViewDesc", &type_to_HIP_RESOURCE_VIEW_DESC, MEANS_NOTHING}, {"texObject", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* pResViewDesc, hipTextureObject_t texObject) {
  static const struct function function_ = {"hipTexObjectGetResourceViewDesc", offsetof(struct hipicd_table, hipTexObjectGetResourceViewDesc), 0, 1, &type_hipError_t, hipTexObjectGetResourceViewDesc_parameters};
  const void* arguments_[] = {&pResViewDesc, &texObject, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexObjectGetResourceViewDesc(pResViewDesc, texObject);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexObjectGetTextureDesc_parameters[] = {{"pTexDesc", &type_to_HIP_TEXTURE_DESC, MEANS_NOTHING}, {"texObject", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* pTexDesc, hipTextureObject_t texObject) {
  static const struct function function_ = {"hipTexObjectGetTextureDesc", offsetof(struct hipicd_table, hipTexObjectGetTextureDesc), 0, 1, &type_hipError_t, hipTexObjectGetTextureDesc_parameters};
  const void* arguments_[] = {&pTexDesc, &texObject, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexObjectGetTextureDesc(pTexDesc, texObject);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMallocMipmappedArray_parameters[] = {{"mipmappedArray", &type_to_pointer, MEANS_ARRAY_ALLOCATED}, {"desc", &type_to_hipChannelFormatDesc, MEANS_NOTHING}, {"extent", &type_hipExtent, MEANS_hipExtent}, {"numLevels", &type_unsigned, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipMallocMipmappedArray(hipMipmappedArray_t* mipmappedArray, const hipChannelFormatDesc* desc, hipExtent extent, unsigned numLevels, unsigned flags) {
  static const struct function function_ = {"hipMallocMipmappedArray", offsetof(struct hipicd_table, hipMallocMipmappedArray), 0, 1, &type_hipError_t, hipMallocMipmappedArray_parameters};
  const void* arguments_[] = {&mipmappedArray, &desc, &extent, &numLevels, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMallocMipmappedArray(mipmappedArray, desc, extent, numLevels, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipFreeMipmappedArray_parameters[] = {{"mipmappedArray", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipFreeMipmappedArray(hipMipmappedArray_t mipmappedArray) {
  static const struct function function_ = {"hipFreeMipmappedArray", offsetof(struct hipicd_table, hipFreeMipmappedArray), 0, 1, &type_hipError_t, hipFreeMipmappedArray_parameters};
  const void* arguments_[] = {&mipmappedArray, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipFreeMipmappedArray(mipmappedArray);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetMipmappedArrayLevel_parameters[] = {{"levelArray", &type_to_pointer, MEANS_OBJECT_MADE}, {"mipmappedArray", &type_pointer, MEANS_OBJECT}, {"level", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGetMipmappedArrayLevel(hipArray_t* levelArray, hipMipmappedArray_const_t mipmappedArray, unsigned level) {
  static const struct function function_ = {"hipGetMipmappedArrayLevel", offsetof(struct hipicd_table, hipGetMipmappedArrayLevel), 0, 1, &type_hipError_t, hipGetMipmappedArrayLevel_parameters};
  const void* arguments_[] = {&levelArray, &mipmappedArray, &level, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetMipmappedArrayLevel(levelArray, mipmappedArray, level);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMipmappedArrayCreate_parameters[] = {{"pHandle", &type_to_pointer, MEANS_ARRAY_ALLOCATED}, {"pMipmappedArrayDesc", &type_to_HIP_ARRAY3D_DESCRIPTOR, MEANS_NOTHING}, {"numMipmapLevels", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipMipmappedArrayCreate(hipMipmappedArray_t* pHandle, HIP_ARRAY3D_DESCRIPTOR* pMipmappedArrayDesc, unsigned numMipmapLevels) {
  static const struct function function_ = {"hipMipmappedArrayCreate", offsetof(struct hipicd_table, hipMipmappedArrayCreate), 0, 1, &type_hipError_t, hipMipmappedArrayCreate_parameters};
  const void* arguments_[] = {&pHandle, &pMipmappedArrayDesc, &numMipmapLevels, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMipmappedArrayCreate(pHandle, pMipmappedArrayDesc, numMipmapLevels);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMipmappedArrayDestroy_parameters[] = {{"hMipmappedArray", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipMipmappedArrayDestroy(hipMipmappedArray_t hMipmappedArray) {
  static const struct function function_ = {"hipMipmappedArrayDestroy", offsetof(struct hipicd_table, hipMipmappedArrayDestroy), 0, 1, &type_hipError_t, hipMipmappedArrayDestroy_parameters};
  const void* arguments_[] = {&hMipmappedArray, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMipmappedArrayDestroy(hMipmappedArray);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMipmappedArrayGetLevel_parameters[] = {{"pLevelArray", &type_to_pointer, MEANS_OBJECT_MADE}, {"hMipMappedArray", &type_pointer, MEANS_OBJECT}, {"level", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipMipmappedArrayGetLevel(hipArray_t* pLevelArray, hipMipmappedArray_t hMipMappedArray, unsigned level) {
  static const struct function function_ = {"hipMipmappedArrayGetLevel", offsetof(struct hipicd_table, hipMipmappedArrayGetLevel), 0, 1, &type_hipError_t, hipMipmappedArrayGetLevel_parameters};
  const void* arguments_[] = {&pLevelArray, &hMipMappedArray, &level, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMipmappedArrayGetLevel(pLevelArray, hMipMappedArray, level);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_textureReference = {SHAPE_STRUCT, sizeof(textureReference), (const struct member[]){{"normalized", offsetof(textureReference, normalized), &type_int}, {"readMode", offsetof(textureReference, readMode), &type_hipTextureReadMode}, {"filterMode", offsetof(textureReference, filterMode), &type_hipTextureFilterMode}, {"channelDesc", offsetof(textureReference, channelDesc), &type_hipChannelFormatDesc}, {"sRGB", offsetof(textureReference, sRGB), &type_int}, {"maxAnisotropy", offsetof(textureReference, maxAnisotropy), &type_unsigned}, {"mipmapFilterMode", offsetof(textureReference, mipmapFilterMode), &type_hipTextureFilterMode}, {"mipmapLevelBias", offsetof(textureReference, mipmapLevelBias), &type_float}, {"minMipmapLevelClamp", offsetof(textureReference, minMipmapLevelClamp), &type_float}, {"maxMipmapLevelClamp", offsetof(textureReference, maxMipmapLevelClamp), &type_float}, {"textureObject", offsetof(textureReference, textureObject), &type_pointer}, {"numChannels", offsetof(textureReference, numChannels), &type_int}, {"format", offsetof(textureReference, format), &type_hipArray_Format}, {0}}, NULL};
static const struct type type_to_textureReference = {SHAPE_POINTER, sizeof(void*), NULL, &type_textureReference};
static const struct parameter hipBindTextureToMipmappedArray_parameters[] = {{"tex", &type_to_textureReference, MEANS_NOTHING}, {"mipmappedArray", &type_pointer, MEANS_OBJECT}, {"desc", &type_to_hipChannelFormatDesc, MEANS_NOTHING}, {0}};
static hipError_t on_hipBindTextureToMipmappedArray(const textureReference* tex, hipMipmappedArray_const_t mipmappedArray, const hipChannelFormatDesc* desc) {
  static const struct function function_ = {"hipBindTextureToMipmappedArray", offsetof(struct hipicd_table, hipBindTextureToMipmappedArray), 0, 1, &type_hipError_t, hipBindTextureToMipmappedArray_parameters};
  const void* arguments_[] = {&tex, &mipmappedArray, &desc, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipBindTextureToMipmappedArray(tex, mipmappedArray, desc);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetTextureReference_parameters[] = {{"texref", &type_to_pointer, MEANS_NOTHING}, {"symbol", &type_pointer, MEANS_SYMBOL}, {0}};
static hipError_t on_hipGetTextureReference(const textureReference** texref, hipicd_symbol_t symbol) {
  static const struct function function_ = {"hipGetTextureReference", offsetof(struct hipicd_table, hipGetTextureReference), 0, 1, &type_hipError_t, hipGetTextureReference_parameters};
  const void* arguments_[] = {&texref, &symbol, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetTextureReference(texref, symbol);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefGetBorderColor_parameters[] = {{"pBorderColor", &type_to_float, MEANS_NOTHING}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefGetBorderColor(float* pBorderColor, const textureReference* texRef) {
  static const struct function function_ = {"hipTexRefGetBorderColor", offsetof(struct hipicd_table, hipTexRefGetBorderColor), 0, 1, &type_hipError_t, hipTexRefGetBorderColor_parameters};
  const void* arguments_[] = {&pBorderColor, &texRef, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefGetBorderColor(pBorderColor, texRef);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefGetArray_parameters[] = {{"pArray", &type_to_pointer, MEANS_OBJECT_MADE}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefGetArray(hipArray_t* pArray, const textureReference* texRef) {
  static const struct function function_ = {"hipTexRefGetArray", offsetof(struct hipicd_table, hipTexRefGetArray), 0, 1, &type_hipError_t, hipTexRefGetArray_parameters};
  const void* arguments_[] = {&pArray, &texRef, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefGetArray(pArray, texRef);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipTextureAddressMode = {SHAPE_ENUM, sizeof(hipTextureAddressMode), (const struct member[]){{"hipAddressModeWrap", hipAddressModeWrap, NULL}, {"hipAddressModeClamp", hipAddressModeClamp, NULL}, {"hipAddressModeMirror", hipAddressModeMirror, NULL}, {"hipAddressModeBorder", hipAddressModeBorder, NULL}, {0}}, NULL};
static const struct parameter hipTexRefSetAddressMode_parameters[] = {{"texRef", &type_to_textureReference, MEANS_NOTHING}, {"dim", &type_int, MEANS_NOTHING}, {"am", &type_hipTextureAddressMode, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetAddressMode(textureReference* texRef, int dim, hipTextureAddressMode am) {
  static const struct function function_ = {"hipTexRefSetAddressMode", offsetof(struct hipicd_table, hipTexRefSetAddressMode), 0, 1, &type_hipError_t, hipTexRefSetAddressMode_parameters};
  const void* arguments_[] = {&texRef, &dim, &am, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetAddressMode(texRef, dim, am);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefSetArray_parameters[] = {{"tex", &type_to_textureReference, MEANS_NOTHING}, {"array", &type_pointer, MEANS_OBJECT}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetArray(textureReference* tex, hipArray_const_t array, unsigned flags) {
  static const struct function function_ = {"hipTexRefSetArray", offsetof(struct hipicd_table, hipTexRefSetArray), 0, 1, &type_hipError_t, hipTexRefSetArray_parameters};
  const void* arguments_[] = {&tex, &array, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetArray(tex, array, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefSetFilterMode_parameters[] = {{"texRef", &type_to_textureReference, MEANS_NOTHING}, {"fm", &type_hipTextureFilterMode, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetFilterMode(textureReference* texRef, hipTextureFilterMode fm) {
  static const struct function function_ = {"hipTexRefSetFilterMode", offsetof(struct hipicd_table, hipTexRefSetFilterMode), 0, 1, &type_hipError_t, hipTexRefSetFilterMode_parameters};
  const void* arguments_[] = {&texRef, &fm, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetFilterMode(texRef, fm);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefSetFlags_parameters[] = {{"texRef", &type_to_textureReference, MEANS_NOTHING}, {"Flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetFlags(textureReference* texRef, unsigned Flags) {
  static const struct function function_ = {"hipTexRefSetFlags", offsetof(struct hipicd_table, hipTexRefSetFlags), 0, 1, &type_hipError_t, hipTexRefSetFlags_parameters};
  const void* arguments_[] = {&texRef, &Flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetFlags(texRef, Flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefSetFormat_parameters[] = {{"texRef", &type_to_textureReference, MEANS_NOTHING}, {"fmt", &type_hipArray_Format, MEANS_NOTHING}, {"NumPackedComponents", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetFormat(textureReference* texRef, hipArray_Format fmt, int NumPackedComponents) {
  static const struct function function_ = {"hipTexRefSetFormat", offsetof(struct hipicd_table, hipTexRefSetFormat), 0, 1, &type_hipError_t, hipTexRefSetFormat_parameters};
  const void* arguments_[] = {&texRef, &fmt, &NumPackedComponents, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetFormat(texRef, fmt, NumPackedComponents);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipBindTexture_parameters[] = {{"offset", &type_to_size_t, MEANS_NOTHING}, {"tex", &type_to_textureReference, MEANS_NOTHING}, {"devPtr", &type_pointer, MEANS_ADDRESS}, {"desc", &type_to_hipChannelFormatDesc, MEANS_NOTHING}, {"size", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipBindTexture(size_t* offset, const textureReference* tex, const void* devPtr, const hipChannelFormatDesc* desc, size_t size) {
  static const struct function function_ = {"hipBindTexture", offsetof(struct hipicd_table, hipBindTexture), 0, 1, &type_hipError_t, hipBindTexture_parameters};
  const void* arguments_[] = {&offset, &tex, &devPtr, &desc, &size, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipBindTexture(offset, tex, devPtr, desc, size);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipBindTexture2D_parameters[] = {{"offset", &type_to_size_t, MEANS_NOTHING}, {"tex", &type_to_textureReference, MEANS_NOTHING}, {"devPtr", &type_pointer, MEANS_ADDRESS}, {"desc", &type_to_hipChannelFormatDesc, MEANS_NOTHING}, {"width", &type_size_t, MEANS_NOTHING}, {"height", &type_size_t, MEANS_NOTHING}, {"pitch", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipBindTexture2D(size_t* offset, const textureReference* tex, const void* devPtr, const hipChannelFormatDesc* desc, size_t width, size_t height, size_t pitch) {
  static const struct function function_ = {"hipBindTexture2D", offsetof(struct hipicd_table, hipBindTexture2D), 0, 1, &type_hipError_t, hipBindTexture2D_parameters};
  const void* arguments_[] = {&offset, &tex, &devPtr, &desc, &width, &height, &pitch, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipBindTexture2D(offset, tex, devPtr, desc, width, height, pitch);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipBindTextureToArray_parameters[] = {{"tex", &type_to_textureReference, MEANS_NOTHING}, {"array", &type_pointer, MEANS_OBJECT}, {"desc", &type_to_hipChannelFormatDesc, MEANS_NOTHING}, {0}};
static hipError_t on_hipBindTextureToArray(const textureReference* tex, hipArray_const_t array, const hipChannelFormatDesc* desc) {
  static const struct function function_ = {"hipBindTextureToArray", offsetof(struct hipicd_table, hipBindTextureToArray), 0, 1, &type_hipError_t, hipBindTextureToArray_parameters};
  const void* arguments_[] = {&tex, &array, &desc, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipBindTextureToArray(tex, array, desc);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetTextureAlignmentOffset_parameters[] = {{"offset", &type_to_size_t, MEANS_NOTHING}, {"texref", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipGetTextureAlignmentOffset(size_t* offset, const textureReference* texref) {
  static const struct function function_ = {"hipGetTextureAlignmentOffset", offsetof(struct hipicd_table, hipGetTextureAlignmentOffset), 0, 1, &type_hipError_t, hipGetTextureAlignmentOffset_parameters};
  const void* arguments_[] = {&offset, &texref, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetTextureAlignmentOffset(offset, texref);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipUnbindTexture_parameters[] = {{"tex", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipUnbindTexture(const textureReference* tex) {
  static const struct function function_ = {"hipUnbindTexture", offsetof(struct hipicd_table, hipUnbindTexture), 0, 1, &type_hipError_t, hipUnbindTexture_parameters};
  const void* arguments_[] = {&tex, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipUnbindTexture(tex);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefGetAddress_parameters[] = {{"dev_ptr", &type_to_pointer, MEANS_NOTHING}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefGetAddress(hipDeviceptr_t* dev_ptr, const textureReference* texRef) {
  static const struct function function_ = {"hipTexRefGetAddress", offsetof(struct hipicd_table, hipTexRefGetAddress), 0, 1, &type_hipError_t, hipTexRefGetAddress_parameters};
  const void* arguments_[] = {&dev_ptr, &texRef, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefGetAddress(dev_ptr, texRef);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_to_hipTextureAddressMode = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipTextureAddressMode};
static const struct parameter hipTexRefGetAddressMode_parameters[] = {{"pam", &type_to_hipTextureAddressMode, MEANS_NOTHING}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {"dim", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefGetAddressMode(hipTextureAddressMode* pam, const textureReference* texRef, int dim) {
  static const struct function function_ = {"hipTexRefGetAddressMode", offsetof(struct hipicd_table, hipTexRefGetAddressMode), 0, 1, &type_hipError_t, hipTexRefGetAddressMode_parameters};
  const void* arguments_[] = {&pam, &texRef, &dim, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefGetAddressMode(pam, texRef, dim);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_to_hipTextureFilterMode = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipTextureFilterMode};
static const struct parameter hipTexRefGetFilterMode_parameters[] = {{"pfm", &type_to_hipTextureFilterMode, MEANS_NOTHING}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefGetFilterMode(hipTextureFilterMode* pfm, const textureReference* texRef) {
  static const struct function function_ = {"hipTexRefGetFilterMode", offsetof(struct hipicd_table, hipTexRefGetFilterMode), 0, 1, &type_hipError_t, hipTexRefGetFilterMode_parameters};
  const void* arguments_[] = {&pfm, &texRef, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefGetFilterMode(pfm, texRef);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefGetFlags_parameters[] = {{"pFlags", &type_to_unsigned, MEANS_NOTHING}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefGetFlags(unsigned* pFlags, const textureReference* texRef) {
  static const struct function function_ = {"hipTexRefGetFlags", offsetof(struct hipicd_table, hipTexRefGetFlags), 0, 1, &type_hipError_t, hipTexRefGetFlags_parameters};
  const void* arguments_[] = {&pFlags, &texRef, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefGetFlags(pFlags, texRef);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_to_hipArray_Format = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipArray_Format};
static const struct parameter hipTexRefGetFormat_parameters[] = {{"pFormat", &type_to_hipArray_Format, MEANS_NOTHING}, {"pNumChannels", &type_to_int, MEANS_NOTHING}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefGetFormat(hipArray_Format* pFormat, int* pNumChannels, const textureReference* texRef) {
  static const struct function function_ = {"hipTexRefGetFormat", offsetof(struct hipicd_table, hipTexRefGetFormat), 0, 1, &type_hipError_t, hipTexRefGetFormat_parameters};
  const void* arguments_[] = {&pFormat, &pNumChannels, &texRef, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefGetFormat(pFormat, pNumChannels, texRef);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefGetMaxAnisotropy_parameters[] = {{"pmaxAnsio", &type_to_int, MEANS_NOTHING}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefGetMaxAnisotropy(int* pmaxAnsio, const textureReference* texRef) {
  static const struct function function_ = {"hipTexRefGetMaxAnisotropy", offsetof(struct hipicd_table, hipTexRefGetMaxAnisotropy), 0, 1, &type_hipError_t, hipTexRefGetMaxAnisotropy_parameters};
  const void* arguments_[] = {&pmaxAnsio, &texRef, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefGetMaxAnisotropy(pmaxAnsio, texRef);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefGetMipmapFilterMode_parameters[] = {{"pfm", &type_to_hipTextureFilterMode, MEANS_NOTHING}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefGetMipmapFilterMode(hipTextureFilterMode* pfm, const textureReference* texRef) {
  static const struct function function_ = {"hipTexRefGetMipmapFilterMode", offsetof(struct hipicd_table, hipTexRefGetMipmapFilterMode), 0, 1, &type_hipError_t, hipTexRefGetMipmapFilterMode_parameters};
  const void* arguments_[] = {&pfm, &texRef, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefGetMipmapFilterMode(pfm, texRef);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefGetMipmapLevelBias_parameters[] = {{"pbias", &type_to_float, MEANS_NOTHING}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefGetMipmapLevelBias(float* pbias, const textureReference* texRef) {
  static const struct function function_ = {"hipTexRefGetMipmapLevelBias", offsetof(struct hipicd_table, hipTexRefGetMipmapLevelBias), 0, 1, &type_hipError_t, hipTexRefGetMipmapLevelBias_parameters};
  const void* arguments_[] = {&pbias, &texRef, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefGetMipmapLevelBias(pbias, texRef);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefGetMipmapLevelClamp_parameters[] = {{"pminMipmapLevelClamp", &type_to_float, MEANS_NOTHING}, {"pmaxMipmapLevelClamp", &type_to_float, MEANS_NOTHING}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefGetMipmapLevelClamp(float* pminMipmapLevelClamp, float* pmaxMipmapLevelClamp, const textureReference* texRef) {
  static const struct function function_ = {"hipTexRefGetMipmapLevelClamp", offsetof(struct hipicd_table, hipTexRefGetMipmapLevelClamp), 0, 1, &type_hipError_t, hipTexRefGetMipmapLevelClamp_parameters};
  const void* arguments_[] = {&pminMipmapLevelClamp, &pmaxMipmapLevelClamp, &texRef, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefGetMipmapLevelClamp(pminMipmapLevelClamp, pmaxMipmapLevelClamp, texRef);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefGetMipMappedArray_parameters[] = {{"pArray", &type_to_pointer, MEANS_OBJECT_MADE}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefGetMipMappedArray(hipMipmappedArray_t* pArray, const textureReference* texRef) {
  static const struct function function_ = {"hipTexRefGetMipMappedArray", offsetof(struct hipicd_table, hipTexRefGetMipMappedArray), 0, 1, &type_hipError_t, hipTexRefGetMipMappedArray_parameters};
  const void* arguments_[] = {&pArray, &texRef, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefGetMipMappedArray(pArray, texRef);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefSetAddress_parameters[] = {{"ByteOffset", &type_to_size_t, MEANS_NOTHING}, {"texRef", &type_to_textureReference, MEANS_NOTHING}, {"dptr", &type_pointer, MEANS_ADDRESS}, {"bytes", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetAddress(size_t* ByteOffset, textureReference* texRef, hipDeviceptr_t dptr, size_t bytes) {
  static const struct function function_ = {"hipTexRefSetAddress", offsetof(struct hipicd_table, hipTexRefSetAddress), 0, 1, &type_hipError_t, hipTexRefSetAddress_parameters};
  const void* arguments_[] = {&ByteOffset, &texRef, &dptr, &bytes, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetAddress(ByteOffset, texRef, dptr, bytes);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefSetAddress2D_parameters[] = {{"texRef", &type_to_textureReference, MEANS_NOTHING}, {"desc", &type_to_HIP_ARRAY_DESCRIPTOR, MEANS_NOTHING}, {"dptr", &type_pointer, MEANS_ADDRESS}, {"Pitch", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetAddress2D(textureReference* texRef, const HIP_ARRAY_DESCRIPTOR* desc, hipDeviceptr_t dptr, size_t Pitch) {
  static const struct function function_ = {"hipTexRefSetAddress2D", offsetof(struct hipicd_table, hipTexRefSetAddress2D), 0, 1, &type_hipError_t, hipTexRefSetAddress2D_parameters};
  const void* arguments_[] = {&texRef, &desc, &dptr, &Pitch, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetAddress2D(texRef, desc, dptr, Pitch);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefSetMaxAnisotropy_parameters[] = {{"texRef", &type_to_textureReference, MEANS_NOTHING}, {"maxAniso", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetMaxAnisotropy(textureReference* texRef, unsigned maxAniso) {
  static const struct function function_ = {"hipTexRefSetMaxAnisotropy", offsetof(struct hipicd_table, hipTexRefSetMaxAnisotropy), 0, 1, &type_hipError_t, hipTexRefSetMaxAnisotropy_parameters};
  const void* arguments_[] = {&texRef, &maxAniso, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetMaxAnisotropy(texRef, maxAniso);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefSetBorderColor_parameters[] = {{"texRef", &type_to_textureReference, MEANS_NOTHING}, {"pBorderColor", &type_to_float, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetBorderColor(textureReference* texRef, float* pBorderColor) {
  static const struct function function_ = {"hipTexRefSetBorderColor", offsetof(struct hipicd_table, hipTexRefSetBorderColor), 0, 1, &type_hipError_t, hipTexRefSetBorderColor_parameters};
  const void* arguments_[] = {&texRef, &pBorderColor, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetBorderColor(texRef, pBorderColor);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefSetMipmapFilterMode_parameters[] = {{"texRef", &type_to_textureReference, MEANS_NOTHING}, {"fm", &type_hipTextureFilterMode, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetMipmapFilterMode(textureReference* texRef, hipTextureFilterMode fm) {
  static const struct function function_ = {"hipTexRefSetMipmapFilterMode", offsetof(struct hipicd_table, hipTexRefSetMipmapFilterMode), 0, 1, &type_hipError_t, hipTexRefSetMipmapFilterMode_parameters};
  const void* arguments_[] = {&texRef, &fm, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetMipmapFilterMode(texRef, fm);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefSetMipmapLevelBias_parameters[] = {{"texRef", &type_to_textureReference, MEANS_NOTHING}, {"bias", &type_float, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetMipmapLevelBias(textureReference* texRef, float bias) {
  static const struct function function_ = {"hipTexRefSetMipmapLevelBias", offsetof(struct hipicd_table, hipTexRefSetMipmapLevelBias), 0, 1, &type_hipError_t, hipTexRefSetMipmapLevelBias_parameters};
  const void* arguments_[] = {&texRef, &bias, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetMipmapLevelBias(texRef, bias);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefSetMipmapLevelClamp_parameters[] = {{"texRef", &type_to_textureReference, MEANS_NOTHING}, {"minMipMapLevelClamp", &type_float, MEANS_NOTHING}, {"maxMipMapLevelClamp", &type_float, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetMipmapLevelClamp(textureReference* texRef, float minMipMapLevelClamp, float maxMipMapLevelClamp) {
  static const struct function function_ = {"hipTexRefSetMipmapLevelClamp", offsetof(struct hipicd_table, hipTexRefSetMipmapLevelClamp), 0, 1, &type_hipError_t, hipTexRefSetMipmapLevelClamp_parameters};
  const void* arguments_[] = {&texRef, &minMipMapLevelClamp, &maxMipMapLevelClamp, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetMipmapLevelClamp(texRef, minMipMapLevelClamp, maxMipMapLevelClamp);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipTexRefSetMipmappedArray_parameters[] = {{"texRef", &type_to_textureReference, MEANS_NOTHING}, {"mipmappedArray", &type_pointer, MEANS_OBJECT}, {"Flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipTexRefSetMipmappedArray(textureReference* texRef, hipMipmappedArray_t mipmappedArray, unsigned Flags) {
  static const struct function function_ = {"hipTexRefSetMipmappedArray", offsetof(struct hipicd_table, hipTexRefSetMipmappedArray), 0, 1, &type_hipError_t, hipTexRefSetMipmappedArray_parameters};
  const void* arguments_[] = {&texRef, &mipmappedArray, &Flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipTexRefSetMipmappedArray(texRef, mipmappedArray, Flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipApiName_parameters[] = {{"id", &type_uint32_t, MEANS_NOTHING}, {0}};
static const char* on_hipApiName(uint32_t id) {
  static const struct function function_ = {"hipApiName", offsetof(struct hipicd_table, hipApiName), 0, 1, &type_text, hipApiName_parameters};
  const void* arguments_[] = {&id, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  const char* result_ = host->next->hipApiName(id);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipKernelNameRef_parameters[] = {{"f", &type_pointer, MEANS_FUNCTION}, {0}};
static const char* on_hipKernelNameRef(hipFunction_t f) {
  static const struct function function_ = {"hipKernelNameRef", offsetof(struct hipicd_table, hipKernelNameRef), 0, 1, &type_text, hipKernelNameRef_parameters};
  const void* arguments_[] = {&f, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  const char* result_ = host->next->hipKernelNameRef(f);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipKernelNameRefByPtr_parameters[] = {{"hostFunction", &type_pointer, MEANS_SYMBOL}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static const char* on_hipKernelNameRefByPtr(hipicd_symbol_t hostFunction, hipStream_t stream) {
  static const struct function function_ = {"hipKernelNameRefByPtr", offsetof(struct hipicd_table, hipKernelNameRefByPtr), 0, 1, &type_text, hipKernelNameRefByPtr_parameters};
  const void* arguments_[] = {&hostFunction, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  const char* result_ = host->next->hipKernelNameRefByPtr(hostFunction, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetStreamDeviceId_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {0}};
static int on_hipGetStreamDeviceId(hipStream_t stream) {
  static const struct function function_ = {"hipGetStreamDeviceId", offsetof(struct hipicd_table, hipGetStreamDeviceId), 0, 1, &type_int, hipGetStreamDeviceId_parameters};
  const void* arguments_[] = {&stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  int result_ = host->next->hipGetStreamDeviceId(stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipStreamCaptureMode = {SHAPE_ENUM, sizeof(hipStreamCaptureMode), (const struct member[]){{"hipStreamCaptureModeGlobal", hipStreamCaptureModeGlobal, NULL}, {"hipStreamCaptureModeThreadLocal", hipStreamCaptureModeThreadLocal, NULL}, {"hipStreamCaptureModeRelaxed", hipStreamCaptureModeRelaxed, NULL}, {0}}, NULL};
static const struct parameter hipStreamBeginCapture_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"mode", &type_hipStreamCaptureMode, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  static const struct function function_ = {"hipStreamBeginCapture", offsetof(struct hipicd_table, hipStreamBeginCapture), DOES_BEGIN_CAPTURE, 1, &type_hipError_t, hipStreamBeginCapture_parameters};
  const void* arguments_[] = {&stream, &mode, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamBeginCapture(stream, mode);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamBeginCaptureToGraph_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"graph", &type_pointer, MEANS_OBJECT}, {"dependencies", &type_pointer, MEANS_NOTHING}, {"dependencyData", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"mode", &type_hipStreamCaptureMode, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph, const hipGraphNode_t* dependencies, const hipGraphEdgeData* dependencyData, size_t numDependencies, hipStreamCaptureMode mode) {
  static const struct function function_ = {"hipStreamBeginCaptureToGraph", offsetof(struct hipicd_table, hipStreamBeginCaptureToGraph), DOES_BEGIN_CAPTURE, 1, &type_hipError_t, hipStreamBeginCaptureToGraph_parameters};
  const void* arguments_[] = {&stream, &graph, &dependencies, &dependencyData, &numDependencies, &mode, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamBeginCaptureToGraph(stream, graph, dependencies, dependencyData, numDependencies, mode);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamEndCapture_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"pGraph", &type_to_pointer, MEANS_OBJECT_MADE}, {0}};
static hipError_t on_hipStreamEndCapture(hipStream_t stream, hipGraph_t* pGraph) {
  static const struct function function_ = {"hipStreamEndCapture", offsetof(struct hipicd_table, hipStreamEndCapture), 0, 1, &type_hipError_t, hipStreamEndCapture_parameters};
  const void* arguments_[] = {&stream, &pGraph, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamEndCapture(stream, pGraph);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipStreamCaptureStatus = {SHAPE_ENUM, sizeof(hipStreamCaptureStatus), (const struct member[]){{"hipStreamCaptureStatusNone", hipStreamCaptureStatusNone, NULL}, {"hipStreamCaptureStatusActive", hipStreamCaptureStatusActive, NULL}, {"hipStreamCaptureStatusInvalidated", hipStreamCaptureStatusInvalidated, NULL}, {0}}, NULL};
static const struct type type_to_hipStreamCaptureStatus = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipStreamCaptureStatus};
static const struct type type_to_unsigned_long_long = {SHAPE_POINTER, sizeof(void*), NULL, &type_unsigned_long_long};
static const struct parameter hipStreamGetCaptureInfo_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"pCaptureStatus", &type_to_hipStreamCaptureStatus, MEANS_NOTHING}, {"pId", &type_to_unsigned_long_long, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId) {
  static const struct function function_ = {"hipStreamGetCaptureInfo", offsetof(struct hipicd_table, hipStreamGetCaptureInfo), 0, 1, &type_hipError_t, hipStreamGetCaptureInfo_parameters};
  const void* arguments_[] = {&stream, &pCaptureStatus, &pId, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamGetCaptureInfo(stream, pCaptureStatus, pId);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamGetCaptureInfo_v2_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"captureStatus_out", &type_to_hipStreamCaptureStatus, MEANS_NOTHING}, {"id_out", &type_to_unsigned_long_long, MEANS_NOTHING}, {"graph_out", &type_to_pointer, MEANS_OBJECT_MADE}, {"dependencies_out", &type_to_pointer, MEANS_NOTHING}, {"numDependencies_out", &type_to_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out) {
  static const struct function function_ = {"hipStreamGetCaptureInfo_v2", offsetof(struct hipicd_table, hipStreamGetCaptureInfo_v2), 0, 1, &type_hipError_t, hipStreamGetCaptureInfo_v2_parameters};
  const void* arguments_[] = {&stream, &captureStatus_out, &id_out, &graph_out, &dependencies_out, &numDependencies_out, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamGetCaptureInfo_v2(stream, captureStatus_out, id_out, graph_out, dependencies_out, numDependencies_out);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamIsCapturing_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"pCaptureStatus", &type_to_hipStreamCaptureStatus, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus) {
  static const struct function function_ = {"hipStreamIsCapturing", offsetof(struct hipicd_table, hipStreamIsCapturing), 0, 1, &type_hipError_t, hipStreamIsCapturing_parameters};
  const void* arguments_[] = {&stream, &pCaptureStatus, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamIsCapturing(stream, pCaptureStatus);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamUpdateCaptureDependencies_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"dependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies, size_t numDependencies, unsigned flags) {
  static const struct function function_ = {"hipStreamUpdateCaptureDependencies", offsetof(struct hipicd_table, hipStreamUpdateCaptureDependencies), 0, 1, &type_hipError_t, hipStreamUpdateCaptureDependencies_parameters};
  const void* arguments_[] = {&stream, &dependencies, &numDependencies, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamUpdateCaptureDependencies(stream, dependencies, numDependencies, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_to_hipStreamCaptureMode = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipStreamCaptureMode};
static const struct parameter hipThreadExchangeStreamCaptureMode_parameters[] = {{"mode", &type_to_hipStreamCaptureMode, MEANS_NOTHING}, {0}};
static hipError_t on_hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
  static const struct function function_ = {"hipThreadExchangeStreamCaptureMode", offsetof(struct hipicd_table, hipThreadExchangeStreamCaptureMode), 0, 1, &type_hipError_t, hipThreadExchangeStreamCaptureMode_parameters};
  const void* arguments_[] = {&mode, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipThreadExchangeStreamCaptureMode(mode);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphCreate_parameters[] = {{"pGraph", &type_to_pointer, MEANS_OBJECT_MADE}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphCreate(hipGraph_t* pGraph, unsigned flags) {
  static const struct function function_ = {"hipGraphCreate", offsetof(struct hipicd_table, hipGraphCreate), 0, 1, &type_hipError_t, hipGraphCreate_parameters};
  const void* arguments_[] = {&pGraph, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphCreate(pGraph, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphDestroy_parameters[] = {{"graph", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipGraphDestroy(hipGraph_t graph) {
  static const struct function function_ = {"hipGraphDestroy", offsetof(struct hipicd_table, hipGraphDestroy), 0, 1, &type_hipError_t, hipGraphDestroy_parameters};
  const void* arguments_[] = {&graph, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphDestroy(graph);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphAddDependencies_parameters[] = {{"graph", &type_pointer, MEANS_OBJECT}, {"from", &type_pointer, MEANS_NOTHING}, {"to", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies) {
  static const struct function function_ = {"hipGraphAddDependencies", offsetof(struct hipicd_table, hipGraphAddDependencies), 0, 1, &type_hipError_t, hipGraphAddDependencies_parameters};
  const void* arguments_[] = {&graph, &from, &to, &numDependencies, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddDependencies(graph, from, to, numDependencies);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphRemoveDependencies_parameters[] = {{"graph", &type_pointer, MEANS_OBJECT}, {"from", &type_pointer, MEANS_NOTHING}, {"to", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies) {
  static const struct function function_ = {"hipGraphRemoveDependencies", offsetof(struct hipicd_table, hipGraphRemoveDependencies), 0, 1, &type_hipError_t, hipGraphRemoveDependencies_parameters};
  const void* arguments_[] = {&graph, &from, &to, &numDependencies, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphRemoveDependencies(graph, from, to, numDependencies);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphGetEdges_parameters[] = {{"graph", &type_pointer, MEANS_OBJECT}, {"from", &type_pointer, MEANS_NOTHING}, {"to", &type_pointer, MEANS_NOTHING}, {"numEdges", &type_to_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* numEdges) {
  static const struct function function_ = {"hipGraphGetEdges", offsetof(struct hipicd_table, hipGraphGetEdges), 0, 1, &type_hipError_t, hipGraphGetEdges_parameters};
  const void* arguments_[] = {&graph, &from, &to, &numEdges, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphGetEdges(graph, from, to, numEdges);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphGetNodes_parameters[] = {{"graph", &type_pointer, MEANS_OBJECT}, {"nodes", &type_pointer, MEANS_NOTHING}, {"numNodes", &type_to_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* numNodes) {
  static const struct function function_ = {"hipGraphGetNodes", offsetof(struct hipicd_table, hipGraphGetNodes), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphGetNodes_parameters};
  const void* arguments_[] = {&graph, &nodes, &numNodes, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphGetNodes(graph, nodes, numNodes);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphGetRootNodes_parameters[] = {{"graph", &type_pointer, MEANS_OBJECT}, {"pRootNodes", &type_pointer, MEANS_NOTHING}, {"pNumRootNodes", &type_to_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* pRootNodes, size_t* pNumRootNodes) {
  static const struct function function_ = {"hipGraphGetRootNodes", offsetof(struct hipicd_table, hipGraphGetRootNodes), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphGetRootNodes_parameters};
  const void* arguments_[] = {&graph, &pRootNodes, &pNumRootNodes, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphGetRootNodes(graph, pRootNodes, pNumRootNodes);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphNodeGetDependencies_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"pNumDependencies", &type_to_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* pDependencies, size_t* pNumDependencies) {
  static const struct function function_ = {"hipGraphNodeGetDependencies", offsetof(struct hipicd_table, hipGraphNodeGetDependencies), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphNodeGetDependencies_parameters};
  const void* arguments_[] = {&node, &pDependencies, &pNumDependencies, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphNodeGetDependencies(node, pDependencies, pNumDependencies);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphNodeGetDependentNodes_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pDependentNodes", &type_pointer, MEANS_NOTHING}, {"pNumDependentNodes", &type_to_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* pDependentNodes, size_t* pNumDependentNodes) {
  static const struct function function_ = {"hipGraphNodeGetDependentNodes", offsetof(struct hipicd_table, hipGraphNodeGetDependentNodes), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphNodeGetDependentNodes_parameters};
  const void* arguments_[] = {&node, &pDependentNodes, &pNumDependentNodes, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphNodeGetDependentNodes(node, pDependentNodes, pNumDependentNodes);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipGraphNodeType = {SHAPE_ENUM, sizeof(hipGraphNodeType), (const struct member[]){{"hipGraphNodeTypeKernel", hipGraphNodeTypeKernel, NULL}, {"hipGraphNodeTypeMemcpy", hipGraphNodeTypeMemcpy, NULL}, {"hipGraphNodeTypeMemset", hipGraphNodeTypeMemset, NULL}, {"hipGraphNodeTypeHost", hipGraphNodeTypeHost, NULL}, {"hipGraphNodeTypeGraph", hipGraphNodeTypeGraph, NULL}, {"hipGraphNodeTypeEmpty", hipGraphNodeTypeEmpty, NULL}, {"hipGraphNodeTypeWaitEvent", hipGraphNodeTypeWaitEvent, NULL}, {"hipGraphNodeTypeEventRecord", hipGraphNodeTypeEventRecord, NULL}, {"hipGraphNodeTypeExtSemaphoreSignal", hipGraphNodeTypeExtSemaphoreSignal, NULL}, {"hipGraphNodeTypeExtSemaphoreWait", hipGraphNodeTypeExtSemaphoreWait, NULL}, {"hipGraphNodeTypeMemAlloc", hipGraphNodeTypeMemAlloc, NULL}, {"hipGraphNodeTypeMemFree", hipGraphNodeTypeMemFree, NULL}, {"hipGraphNodeTypeMemcpyFromSymbol", hipGraphNodeTypeMemcpyFromSymbol, NULL}, {"hipGraphNodeTypeMemcpyToSymbol", hipGraphNodeTypeMemcpyToSymbol, NULL}, {"hipGraphNodeTypeBatchMemOp", hipGraphNodeTypeBatchMemOp, NULL}, {0}}, NULL};
static const struct type type_to_hipGraphNodeType = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipGraphNodeType};
static const struct parameter hipGraphNodeGetType_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pType", &type_to_hipGraphNodeType, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* pType) {
  static const struct function function_ = {"hipGraphNodeGetType", offsetof(struct hipicd_table, hipGraphNodeGetType), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphNodeGetType_parameters};
  const void* arguments_[] = {&node, &pType, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphNodeGetType(node, pType);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphDestroyNode_parameters[] = {{"node", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipGraphDestroyNode(hipGraphNode_t node) {
  static const struct function function_ = {"hipGraphDestroyNode", offsetof(struct hipicd_table, hipGraphDestroyNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphDestroyNode_parameters};
  const void* arguments_[] = {&node, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphDestroyNode(node);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphClone_parameters[] = {{"pGraphClone", &type_to_pointer, MEANS_OBJECT_MADE}, {"originalGraph", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGraphClone(hipGraph_t* pGraphClone, hipGraph_t originalGraph) {
  static const struct function function_ = {"hipGraphClone", offsetof(struct hipicd_table, hipGraphClone), 0, 1, &type_hipError_t, hipGraphClone_parameters};
  const void* arguments_[] = {&pGraphClone, &originalGraph, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphClone(pGraphClone, originalGraph);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphNodeFindInClone_parameters[] = {{"pNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"originalNode", &type_pointer, MEANS_OBJECT}, {"clonedGraph", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGraphNodeFindInClone(hipGraphNode_t* pNode, hipGraphNode_t originalNode, hipGraph_t clonedGraph) {
  static const struct function function_ = {"hipGraphNodeFindInClone", offsetof(struct hipicd_table, hipGraphNodeFindInClone), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphNodeFindInClone_parameters};
  const void* arguments_[] = {&pNode, &originalNode, &clonedGraph, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphNodeFindInClone(pNode, originalNode, clonedGraph);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphInstantiate_parameters[] = {{"pGraphExec", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pErrorNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"pLogBuffer", &type_pointer, MEANS_NOTHING}, {"bufferSize", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphInstantiate(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphNode_t* pErrorNode, char* pLogBuffer, size_t bufferSize) {
  static const struct function function_ = {"hipGraphInstantiate", offsetof(struct hipicd_table, hipGraphInstantiate), 0, 1, &type_hipError_t, hipGraphInstantiate_parameters};
  const void* arguments_[] = {&pGraphExec, &graph, &pErrorNode, &pLogBuffer, &bufferSize, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphInstantiate(pGraphExec, graph, pErrorNode, pLogBuffer, bufferSize);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphInstantiateWithFlags_parameters[] = {{"pGraphExec", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphInstantiateWithFlags(hipGraphExec_t* pGraphExec, hipGraph_t graph, unsigned long long flags) {
  static const struct function function_ = {"hipGraphInstantiateWithFlags", offsetof(struct hipicd_table, hipGraphInstantiateWithFlags), 0, 1, &type_hipError_t, hipGraphInstantiateWithFlags_parameters};
  const void* arguments_[] = {&pGraphExec, &graph, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphInstantiateWithFlags(pGraphExec, graph, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipGraphInstantiateResult = {SHAPE_ENUM, sizeof(hipGraphInstantiateResult), (const struct member[]){{"hipGraphInstantiateSuccess", hipGraphInstantiateSuccess, NULL}, {"hipGraphInstantiateError", hipGraphInstantiateError, NULL}, {"hipGraphInstantiateInvalidStructure", hipGraphInstantiateInvalidStructure, NULL}, {"hipGraphInstantiateNodeOperationNotSupported", hipGraphInstantiateNodeOperationNotSupported, NULL}, {"hipGraphInstantiateMultipleDevicesNotSupported", hipGraphInstantiateMultipleDevicesNotSupported, NULL}, {0}}, NULL};
static const struct type type_hipGraphInstantiateParams = {SHAPE_STRUCT, sizeof(hipGraphInstantiateParams), (const struct member[]){{"errNode_out", offsetof(hipGraphInstantiateParams, errNode_out), &type_pointer}, {"flags", offsetof(hipGraphInstantiateParams, flags), &type_unsigned_long_long}, {"result_out", offsetof(hipGraphInstantiateParams, result_out), &type_hipGraphInstantiateResult}, {"uploadStream", offsetof(hipGraphInstantiateParams, uploadStream), &type_pointer}, {0}}, NULL};
static const struct type type_to_hipGraphInstantiateParams = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipGraphInstantiateParams};
static const struct parameter hipGraphInstantiateWithParams_parameters[] = {{"pGraphExec", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"instantiateParams", &type_to_hipGraphInstantiateParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphInstantiateWithParams(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphInstantiateParams* instantiateParams) {
  static const struct function function_ = {"hipGraphInstantiateWithParams", offsetof(struct hipicd_table, hipGraphInstantiateWithParams), 0, 1, &type_hipError_t, hipGraphInstantiateWithParams_parameters};
  const void* arguments_[] = {&pGraphExec, &graph, &instantiateParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphInstantiateWithParams(pGraphExec, graph, instantiateParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphLaunch_parameters[] = {{"graphExec", &type_pointer, MEANS_OBJECT}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream) {
  static const struct function function_ = {"hipGraphLaunch", offsetof(struct hipicd_table, hipGraphLaunch), DOES_GRAPH, 1, &type_hipError_t, hipGraphLaunch_parameters};
  const void* arguments_[] = {&graphExec, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphLaunch(graphExec, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphUpload_parameters[] = {{"graphExec", &type_pointer, MEANS_OBJECT}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipGraphUpload(hipGraphExec_t graphExec, hipStream_t stream) {
  static const struct function function_ = {"hipGraphUpload", offsetof(struct hipicd_table, hipGraphUpload), 0, 1, &type_hipError_t, hipGraphUpload_parameters};
  const void* arguments_[] = {&graphExec, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphUpload(graphExec, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_long_long = {(long long)-1 > 0 ? SHAPE_UNSIGNED : SHAPE_SIGNED, sizeof(long long), NULL, NULL};
static const struct type type_hipGraphNodeParams = {SHAPE_STRUCT, sizeof(hipGraphNodeParams), (const struct member[]){{"type", offsetof(hipGraphNodeParams, type), &type_hipGraphNodeType}, {"reserved2", offsetof(hipGraphNodeParams, reserved2), &type_long_long}, {0}}, NULL};
static const struct type type_to_hipGraphNodeParams = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipGraphNodeParams};
static const struct parameter hipGraphAddNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"nodeParams", &type_to_hipGraphNodeParams, MEANS_hipGraphNodeParams}, {0}};
static hipError_t on_hipGraphAddNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams) {
  static const struct function function_ = {"hipGraphAddNode", offsetof(struct hipicd_table, hipGraphAddNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddNode(pGraphNode, graph, pDependencies, numDependencies, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecGetFlags_parameters[] = {{"graphExec", &type_pointer, MEANS_OBJECT}, {"flags", &type_to_unsigned_long_long, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphExecGetFlags(hipGraphExec_t graphExec, unsigned long long* flags) {
  static const struct function function_ = {"hipGraphExecGetFlags", offsetof(struct hipicd_table, hipGraphExecGetFlags), 0, 1, &type_hipError_t, hipGraphExecGetFlags_parameters};
  const void* arguments_[] = {&graphExec, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecGetFlags(graphExec, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphNodeSetParams_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"nodeParams", &type_to_hipGraphNodeParams, MEANS_hipGraphNodeParams}, {0}};
static hipError_t on_hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* nodeParams) {
  static const struct function function_ = {"hipGraphNodeSetParams", offsetof(struct hipicd_table, hipGraphNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphNodeSetParams_parameters};
  const void* arguments_[] = {&node, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphNodeSetParams(node, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecNodeSetParams_parameters[] = {{"graphExec", &type_pointer, MEANS_OBJECT}, {"node", &type_pointer, MEANS_OBJECT}, {"nodeParams", &type_to_hipGraphNodeParams, MEANS_hipGraphNodeParams}, {0}};
static hipError_t on_hipGraphExecNodeSetParams(hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams) {
  static const struct function function_ = {"hipGraphExecNodeSetParams", offsetof(struct hipicd_table, hipGraphExecNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphExecNodeSetParams_parameters};
  const void* arguments_[] = {&graphExec, &node, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecNodeSetParams(graphExec, node, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecDestroy_parameters[] = {{"graphExec", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipGraphExecDestroy(hipGraphExec_t graphExec) {
  static const struct function function_ = {"hipGraphExecDestroy", offsetof(struct hipicd_table, hipGraphExecDestroy), 0, 1, &type_hipError_t, hipGraphExecDestroy_parameters};
  const void* arguments_[] = {&graphExec, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecDestroy(graphExec);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipGraphExecUpdateResult = {SHAPE_ENUM, sizeof(hipGraphExecUpdateResult), (const struct member[]){{"hipGraphExecUpdateSuccess", hipGraphExecUpdateSuccess, NULL}, {"hipGraphExecUpdateError", hipGraphExecUpdateError, NULL}, {"hipGraphExecUpdateErrorTopologyChanged", hipGraphExecUpdateErrorTopologyChanged, NULL}, {"hipGraphExecUpdateErrorNodeTypeChanged", hipGraphExecUpdateErrorNodeTypeChanged, NULL}, {"hipGraphExecUpdateErrorFunctionChanged", hipGraphExecUpdateErrorFunctionChanged, NULL}, {"hipGraphExecUpdateErrorParametersChanged", hipGraphExecUpdateErrorParametersChanged, NULL}, {"hipGraphExecUpdateErrorNotSupported", hipGraphExecUpdateErrorNotSupported, NULL}, {"hipGraphExecUpdateErrorUnsupportedFunctionChange", hipGraphExecUpdateErrorUnsupportedFunctionChange, NULL}, {0}}, NULL};
static const struct type type_to_hipGraphExecUpdateResult = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipGraphExecUpdateResult};
static const struct parameter hipGraphExecUpdate_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"hGraph", &type_pointer, MEANS_OBJECT}, {"hErrorNode_out", &type_to_pointer, MEANS_OBJECT_MADE}, {"updateResult_out", &type_to_hipGraphExecUpdateResult, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphExecUpdate(hipGraphExec_t hGraphExec, hipGraph_t hGraph, hipGraphNode_t* hErrorNode_out, hipGraphExecUpdateResult* updateResult_out) {
  static const struct function function_ = {"hipGraphExecUpdate", offsetof(struct hipicd_table, hipGraphExecUpdate), 0, 1, &type_hipError_t, hipGraphExecUpdate_parameters};
  const void* arguments_[] = {&hGraphExec, &hGraph, &hErrorNode_out, &updateResult_out, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecUpdate(hGraphExec, hGraph, hErrorNode_out, updateResult_out);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipKernelNodeParams = {SHAPE_STRUCT, sizeof(hipKernelNodeParams), (const struct member[]){{"blockDim", offsetof(hipKernelNodeParams, blockDim), &type_dim3}, {"extra", offsetof(hipKernelNodeParams, extra), &type_pointer}, {"func", offsetof(hipKernelNodeParams, func), &type_pointer}, {"gridDim", offsetof(hipKernelNodeParams, gridDim), &type_dim3}, {"kernelParams", offsetof(hipKernelNodeParams, kernelParams), &type_pointer}, {"sharedMemBytes", offsetof(hipKernelNodeParams, sharedMemBytes), &type_unsigned}, {0}}, NULL};
static const struct type type_to_hipKernelNodeParams = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipKernelNodeParams};
static const struct parameter hipGraphAddKernelNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"pNodeParams", &type_to_hipKernelNodeParams, MEANS_hipKernelNodeParams}, {0}};
static hipError_t on_hipGraphAddKernelNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipKernelNodeParams* pNodeParams) {
  static const struct function function_ = {"hipGraphAddKernelNode", offsetof(struct hipicd_table, hipGraphAddKernelNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddKernelNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddKernelNode(pGraphNode, graph, pDependencies, numDependencies, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphKernelNodeGetParams_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipKernelNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* pNodeParams) {
  static const struct function function_ = {"hipGraphKernelNodeGetParams", offsetof(struct hipicd_table, hipGraphKernelNodeGetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphKernelNodeGetParams_parameters};
  const void* arguments_[] = {&node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphKernelNodeGetParams(node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphKernelNodeSetParams_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipKernelNodeParams, MEANS_hipKernelNodeParams}, {0}};
static hipError_t on_hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* pNodeParams) {
  static const struct function function_ = {"hipGraphKernelNodeSetParams", offsetof(struct hipicd_table, hipGraphKernelNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphKernelNodeSetParams_parameters};
  const void* arguments_[] = {&node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphKernelNodeSetParams(node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecKernelNodeSetParams_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipKernelNodeParams, MEANS_hipKernelNodeParams}, {0}};
static hipError_t on_hipGraphExecKernelNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipKernelNodeParams* pNodeParams) {
  static const struct function function_ = {"hipGraphExecKernelNodeSetParams", offsetof(struct hipicd_table, hipGraphExecKernelNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphExecKernelNodeSetParams_parameters};
  const void* arguments_[] = {&hGraphExec, &node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecKernelNodeSetParams(hGraphExec, node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvGraphAddMemcpyNode_parameters[] = {{"phGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"hGraph", &type_pointer, MEANS_OBJECT}, {"dependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"copyParams", &type_to_HIP_MEMCPY3D, MEANS_HIP_MEMCPY3D}, {"ctx", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipDrvGraphAddMemcpyNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx) {
  static const struct function function_ = {"hipDrvGraphAddMemcpyNode", offsetof(struct hipicd_table, hipDrvGraphAddMemcpyNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipDrvGraphAddMemcpyNode_parameters};
  const void* arguments_[] = {&phGraphNode, &hGraph, &dependencies, &numDependencies, &copyParams, &ctx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvGraphAddMemcpyNode(phGraphNode, hGraph, dependencies, numDependencies, copyParams, ctx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphAddMemcpyNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"pCopyParams", &type_to_hipMemcpy3DParms, MEANS_hipMemcpy3DParms}, {0}};
static hipError_t on_hipGraphAddMemcpyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemcpy3DParms* pCopyParams) {
  static const struct function function_ = {"hipGraphAddMemcpyNode", offsetof(struct hipicd_table, hipGraphAddMemcpyNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddMemcpyNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &pCopyParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddMemcpyNode(pGraphNode, graph, pDependencies, numDependencies, pCopyParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphMemcpyNodeGetParams_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipMemcpy3DParms, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* pNodeParams) {
  static const struct function function_ = {"hipGraphMemcpyNodeGetParams", offsetof(struct hipicd_table, hipGraphMemcpyNodeGetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphMemcpyNodeGetParams_parameters};
  const void* arguments_[] = {&node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphMemcpyNodeGetParams(node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphMemcpyNodeSetParams_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipMemcpy3DParms, MEANS_hipMemcpy3DParms}, {0}};
static hipError_t on_hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* pNodeParams) {
  static const struct function function_ = {"hipGraphMemcpyNodeSetParams", offsetof(struct hipicd_table, hipGraphMemcpyNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphMemcpyNodeSetParams_parameters};
  const void* arguments_[] = {&node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphMemcpyNodeSetParams(node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipLaunchAttributeID = {SHAPE_ENUM, sizeof(hipLaunchAttributeID), (const struct member[]){{"hipLaunchAttributeIgnore", hipLaunchAttributeIgnore, NULL}, {"hipLaunchAttributeAccessPolicyWindow", hipLaunchAttributeAccessPolicyWindow, NULL}, {"hipLaunchAttributeCooperative", hipLaunchAttributeCooperative, NULL}, {"hipLaunchAttributeSynchronizationPolicy", hipLaunchAttributeSynchronizationPolicy, NULL}, {"hipLaunchAttributeClusterDimension", hipLaunchAttributeClusterDimension, NULL}, {"hipLaunchAttributeClusterSchedulingPolicyPreference", hipLaunchAttributeClusterSchedulingPolicyPreference, NULL}, {"hipLaunchAttributePriority", hipLaunchAttributePriority, NULL}, {"hipLaunchAttributeMemSyncDomainMap", hipLaunchAttributeMemSyncDomainMap, NULL}, {"hipLaunchAttributeMemSyncDomain", hipLaunchAttributeMemSyncDomain, NULL}, {"hipLaunchAttributeExtDynDataPrefetch", hipLaunchAttributeExtDynDataPrefetch, NULL}, {0}}, NULL};
static const struct type type_hipLaunchAttributeValue = {SHAPE_STRUCT, sizeof(hipLaunchAttributeValue), (const struct member[]){{0}}, NULL};
static const struct type type_to_hipLaunchAttributeValue = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipLaunchAttributeValue};
static const struct parameter hipGraphKernelNodeSetAttribute_parameters[] = {{"hNode", &type_pointer, MEANS_OBJECT}, {"attr", &type_hipLaunchAttributeID, MEANS_NOTHING}, {"value", &type_to_hipLaunchAttributeValue, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphKernelNodeSetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value) {
  static const struct function function_ = {"hipGraphKernelNodeSetAttribute", offsetof(struct hipicd_table, hipGraphKernelNodeSetAttribute), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphKernelNodeSetAttribute_parameters};
  const void* arguments_[] = {&hNode, &attr, &value, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphKernelNodeSetAttribute(hNode, attr, value);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphKernelNodeGetAttribute_parameters[] = {{"hNode", &type_pointer, MEANS_OBJECT}, {"attr", &type_hipLaunchAttributeID, MEANS_NOTHING}, {"value", &type_to_hipLaunchAttributeValue, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphKernelNodeGetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, hipLaunchAttributeValue* value) {
  static const struct function function_ = {"hipGraphKernelNodeGetAttribute", offsetof(struct hipicd_table, hipGraphKernelNodeGetAttribute), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphKernelNodeGetAttribute_parameters};
  const void* arguments_[] = {&hNode, &attr, &value, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphKernelNodeGetAttribute(hNode, attr, value);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecMemcpyNodeSetParams_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipMemcpy3DParms, MEANS_hipMemcpy3DParms}, {0}};
static hipError_t on_hipGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipMemcpy3DParms* pNodeParams) {
  static const struct function function_ = {"hipGraphExecMemcpyNodeSetParams", offsetof(struct hipicd_table, hipGraphExecMemcpyNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphExecMemcpyNodeSetParams_parameters};
  const void* arguments_[] = {&hGraphExec, &node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecMemcpyNodeSetParams(hGraphExec, node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphAddMemcpyNode1D_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"dst", &type_pointer, MEANS_DESTINATION}, {"src", &type_pointer, MEANS_SOURCE}, {"count", &type_size_t, MEANS_WIDTH}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipGraphAddMemcpyNode1D(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  static const struct function function_ = {"hipGraphAddMemcpyNode1D", offsetof(struct hipicd_table, hipGraphAddMemcpyNode1D), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddMemcpyNode1D_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &dst, &src, &count, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddMemcpyNode1D(pGraphNode, graph, pDependencies, numDependencies, dst, src, count, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphMemcpyNodeSetParams1D_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"dst", &type_pointer, MEANS_DESTINATION}, {"src", &type_pointer, MEANS_SOURCE}, {"count", &type_size_t, MEANS_WIDTH}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  static const struct function function_ = {"hipGraphMemcpyNodeSetParams1D", offsetof(struct hipicd_table, hipGraphMemcpyNodeSetParams1D), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphMemcpyNodeSetParams1D_parameters};
  const void* arguments_[] = {&node, &dst, &src, &count, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphMemcpyNodeSetParams1D(node, dst, src, count, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecMemcpyNodeSetParams1D_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"node", &type_pointer, MEANS_OBJECT}, {"dst", &type_pointer, MEANS_DESTINATION}, {"src", &type_pointer, MEANS_SOURCE}, {"count", &type_size_t, MEANS_WIDTH}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind) {
  static const struct function function_ = {"hipGraphExecMemcpyNodeSetParams1D", offsetof(struct hipicd_table, hipGraphExecMemcpyNodeSetParams1D), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphExecMemcpyNodeSetParams1D_parameters};
  const void* arguments_[] = {&hGraphExec, &node, &dst, &src, &count, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecMemcpyNodeSetParams1D(hGraphExec, node, dst, src, count, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphAddMemcpyNodeFromSymbol_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"dst", &type_pointer, MEANS_DESTINATION}, {"symbol", &type_pointer, MEANS_SYMBOL}, {"count", &type_size_t, MEANS_WIDTH}, {"offset", &type_size_t, MEANS_OFFSET}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  static const struct function function_ = {"hipGraphAddMemcpyNodeFromSymbol", offsetof(struct hipicd_table, hipGraphAddMemcpyNodeFromSymbol), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddMemcpyNodeFromSymbol_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &dst, &symbol, &count, &offset, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddMemcpyNodeFromSymbol(pGraphNode, graph, pDependencies, numDependencies, dst, symbol, count, offset, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphMemcpyNodeSetParamsFromSymbol_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"dst", &type_pointer, MEANS_DESTINATION}, {"symbol", &type_pointer, MEANS_SYMBOL}, {"count", &type_size_t, MEANS_WIDTH}, {"offset", &type_size_t, MEANS_OFFSET}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  static const struct function function_ = {"hipGraphMemcpyNodeSetParamsFromSymbol", offsetof(struct hipicd_table, hipGraphMemcpyNodeSetParamsFromSymbol), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphMemcpyNodeSetParamsFromSymbol_parameters};
  const void* arguments_[] = {&node, &dst, &symbol, &count, &offset, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphMemcpyNodeSetParamsFromSymbol(node, dst, symbol, count, offset, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecMemcpyNodeSetParamsFromSymbol_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"node", &type_pointer, MEANS_OBJECT}, {"dst", &type_pointer, MEANS_DESTINATION}, {"symbol", &type_pointer, MEANS_SYMBOL}, {"count", &type_size_t, MEANS_WIDTH}, {"offset", &type_size_t, MEANS_OFFSET}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, hipicd_symbol_t symbol, size_t count, size_t offset, hipMemcpyKind kind) {
  static const struct function function_ = {"hipGraphExecMemcpyNodeSetParamsFromSymbol", offsetof(struct hipicd_table, hipGraphExecMemcpyNodeSetParamsFromSymbol), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphExecMemcpyNodeSetParamsFromSymbol_parameters};
  const void* arguments_[] = {&hGraphExec, &node, &dst, &symbol, &count, &offset, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecMemcpyNodeSetParamsFromSymbol(hGraphExec, node, dst, symbol, count, offset, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphAddMemcpyNodeToSymbol_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"symbol", &type_pointer, MEANS_SYMBOL}, {"src", &type_pointer, MEANS_SOURCE}, {"count", &type_size_t, MEANS_WIDTH}, {"offset", &type_size_t, MEANS_OFFSET}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  static const struct function function_ = {"hipGraphAddMemcpyNodeToSymbol", offsetof(struct hipicd_table, hipGraphAddMemcpyNodeToSymbol), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddMemcpyNodeToSymbol_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &symbol, &src, &count, &offset, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddMemcpyNodeToSymbol(pGraphNode, graph, pDependencies, numDependencies, symbol, src, count, offset, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphMemcpyNodeSetParamsToSymbol_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"symbol", &type_pointer, MEANS_SYMBOL}, {"src", &type_pointer, MEANS_SOURCE}, {"count", &type_size_t, MEANS_WIDTH}, {"offset", &type_size_t, MEANS_OFFSET}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  static const struct function function_ = {"hipGraphMemcpyNodeSetParamsToSymbol", offsetof(struct hipicd_table, hipGraphMemcpyNodeSetParamsToSymbol), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphMemcpyNodeSetParamsToSymbol_parameters};
  const void* arguments_[] = {&node, &symbol, &src, &count, &offset, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphMemcpyNodeSetParamsToSymbol(node, symbol, src, count, offset, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecMemcpyNodeSetParamsToSymbol_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"node", &type_pointer, MEANS_OBJECT}, {"symbol", &type_pointer, MEANS_SYMBOL}, {"src", &type_pointer, MEANS_SOURCE}, {"count", &type_size_t, MEANS_WIDTH}, {"offset", &type_size_t, MEANS_OFFSET}, {"kind", &type_hipMemcpyKind, MEANS_DIRECTION}, {0}};
static hipError_t on_hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipicd_symbol_t symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind) {
  static const struct function function_ = {"hipGraphExecMemcpyNodeSetParamsToSymbol", offsetof(struct hipicd_table, hipGraphExecMemcpyNodeSetParamsToSymbol), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphExecMemcpyNodeSetParamsToSymbol_parameters};
  const void* arguments_[] = {&hGraphExec, &node, &symbol, &src, &count, &offset, &kind, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecMemcpyNodeSetParamsToSymbol(hGraphExec, node, symbol, src, count, offset, kind);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemsetParams = {SHAPE_STRUCT, sizeof(hipMemsetParams), (const struct member[]){{"dst", offsetof(hipMemsetParams, dst), &type_pointer}, {"elementSize", offsetof(hipMemsetParams, elementSize), &type_unsigned}, {"height", offsetof(hipMemsetParams, height), &type_size_t}, {"pitch", offsetof(hipMemsetParams, pitch), &type_size_t}, {"value", offsetof(hipMemsetParams, value), &type_unsigned}, {"width", offsetof(hipMemsetParams, width), &type_size_t}, {0}}, NULL};
static const struct type type_to_hipMemsetParams = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipMemsetParams};
static const struct parameter hipGraphAddMemsetNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"pMemsetParams", &type_to_hipMemsetParams, MEANS_hipMemsetParams}, {0}};
static hipError_t on_hipGraphAddMemsetNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemsetParams* pMemsetParams) {
  static const struct function function_ = {"hipGraphAddMemsetNode", offsetof(struct hipicd_table, hipGraphAddMemsetNode), DOES_EDIT_GRAPH | DOES_TO_DEVICE, 1, &type_hipError_t, hipGraphAddMemsetNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &pMemsetParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddMemsetNode(pGraphNode, graph, pDependencies, numDependencies, pMemsetParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphMemsetNodeGetParams_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipMemsetParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* pNodeParams) {
  static const struct function function_ = {"hipGraphMemsetNodeGetParams", offsetof(struct hipicd_table, hipGraphMemsetNodeGetParams), DOES_EDIT_GRAPH | DOES_TO_DEVICE, 1, &type_hipError_t, hipGraphMemsetNodeGetParams_parameters};
  const void* arguments_[] = {&node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphMemsetNodeGetParams(node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphMemsetNodeSetParams_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipMemsetParams, MEANS_hipMemsetParams}, {0}};
static hipError_t on_hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams* pNodeParams) {
  static const struct function function_ = {"hipGraphMemsetNodeSetParams", offsetof(struct hipicd_table, hipGraphMemsetNodeSetParams), DOES_EDIT_GRAPH | DOES_TO_DEVICE, 1, &type_hipError_t, hipGraphMemsetNodeSetParams_parameters};
  const void* arguments_[] = {&node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphMemsetNodeSetParams(node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecMemsetNodeSetParams_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipMemsetParams, MEANS_hipMemsetParams}, {0}};
static hipError_t on_hipGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipMemsetParams* pNodeParams) {
  static const struct function function_ = {"hipGraphExecMemsetNodeSetParams", offsetof(struct hipicd_table, hipGraphExecMemsetNodeSetParams), DOES_EDIT_GRAPH | DOES_TO_DEVICE, 1, &type_hipError_t, hipGraphExecMemsetNodeSetParams_parameters};
  const void* arguments_[] = {&hGraphExec, &node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecMemsetNodeSetParams(hGraphExec, node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipHostNodeParams = {SHAPE_STRUCT, sizeof(hipHostNodeParams), (const struct member[]){{"fn", offsetof(hipHostNodeParams, fn), &type_pointer}, {"userData", offsetof(hipHostNodeParams, userData), &type_pointer}, {0}}, NULL};
static const struct type type_to_hipHostNodeParams = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipHostNodeParams};
static const struct parameter hipGraphAddHostNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"pNodeParams", &type_to_hipHostNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphAddHostNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipHostNodeParams* pNodeParams) {
  static const struct function function_ = {"hipGraphAddHostNode", offsetof(struct hipicd_table, hipGraphAddHostNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddHostNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddHostNode(pGraphNode, graph, pDependencies, numDependencies, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphHostNodeGetParams_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipHostNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* pNodeParams) {
  static const struct function function_ = {"hipGraphHostNodeGetParams", offsetof(struct hipicd_table, hipGraphHostNodeGetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphHostNodeGetParams_parameters};
  const void* arguments_[] = {&node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphHostNodeGetParams(node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphHostNodeSetParams_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipHostNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams* pNodeParams) {
  static const struct function function_ = {"hipGraphHostNodeSetParams", offsetof(struct hipicd_table, hipGraphHostNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphHostNodeSetParams_parameters};
  const void* arguments_[] = {&node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphHostNodeSetParams(node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecHostNodeSetParams_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipHostNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphExecHostNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipHostNodeParams* pNodeParams) {
  static const struct function function_ = {"hipGraphExecHostNodeSetParams", offsetof(struct hipicd_table, hipGraphExecHostNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphExecHostNodeSetParams_parameters};
  const void* arguments_[] = {&hGraphExec, &node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecHostNodeSetParams(hGraphExec, node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphAddChildGraphNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"childGraph", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGraphAddChildGraphNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraph_t childGraph) {
  static const struct function function_ = {"hipGraphAddChildGraphNode", offsetof(struct hipicd_table, hipGraphAddChildGraphNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddChildGraphNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &childGraph, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddChildGraphNode(pGraphNode, graph, pDependencies, numDependencies, childGraph);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphChildGraphNodeGetGraph_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pGraph", &type_to_pointer, MEANS_OBJECT_MADE}, {0}};
static hipError_t on_hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* pGraph) {
  static const struct function function_ = {"hipGraphChildGraphNodeGetGraph", offsetof(struct hipicd_table, hipGraphChildGraphNodeGetGraph), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphChildGraphNodeGetGraph_parameters};
  const void* arguments_[] = {&node, &pGraph, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphChildGraphNodeGetGraph(node, pGraph);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecChildGraphNodeSetParams_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"node", &type_pointer, MEANS_OBJECT}, {"childGraph", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGraphExecChildGraphNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipGraph_t childGraph) {
  static const struct function function_ = {"hipGraphExecChildGraphNodeSetParams", offsetof(struct hipicd_table, hipGraphExecChildGraphNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphExecChildGraphNodeSetParams_parameters};
  const void* arguments_[] = {&hGraphExec, &node, &childGraph, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecChildGraphNodeSetParams(hGraphExec, node, childGraph);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphAddEmptyNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphAddEmptyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies) {
  static const struct function function_ = {"hipGraphAddEmptyNode", offsetof(struct hipicd_table, hipGraphAddEmptyNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddEmptyNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddEmptyNode(pGraphNode, graph, pDependencies, numDependencies);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphAddEventRecordNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"event", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGraphAddEventRecordNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event) {
  static const struct function function_ = {"hipGraphAddEventRecordNode", offsetof(struct hipicd_table, hipGraphAddEventRecordNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddEventRecordNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddEventRecordNode(pGraphNode, graph, pDependencies, numDependencies, event);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphEventRecordNodeGetEvent_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"event_out", &type_to_pointer, MEANS_OBJECT_MADE}, {0}};
static hipError_t on_hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out) {
  static const struct function function_ = {"hipGraphEventRecordNodeGetEvent", offsetof(struct hipicd_table, hipGraphEventRecordNodeGetEvent), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphEventRecordNodeGetEvent_parameters};
  const void* arguments_[] = {&node, &event_out, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphEventRecordNodeGetEvent(node, event_out);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphEventRecordNodeSetEvent_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"event", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  static const struct function function_ = {"hipGraphEventRecordNodeSetEvent", offsetof(struct hipicd_table, hipGraphEventRecordNodeSetEvent), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphEventRecordNodeSetEvent_parameters};
  const void* arguments_[] = {&node, &event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphEventRecordNodeSetEvent(node, event);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecEventRecordNodeSetEvent_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"hNode", &type_pointer, MEANS_OBJECT}, {"event", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event) {
  static const struct function function_ = {"hipGraphExecEventRecordNodeSetEvent", offsetof(struct hipicd_table, hipGraphExecEventRecordNodeSetEvent), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphExecEventRecordNodeSetEvent_parameters};
  const void* arguments_[] = {&hGraphExec, &hNode, &event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecEventRecordNodeSetEvent(hGraphExec, hNode, event);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphAddEventWaitNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"event", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGraphAddEventWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event) {
  static const struct function function_ = {"hipGraphAddEventWaitNode", offsetof(struct hipicd_table, hipGraphAddEventWaitNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddEventWaitNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddEventWaitNode(pGraphNode, graph, pDependencies, numDependencies, event);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphEventWaitNodeGetEvent_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"event_out", &type_to_pointer, MEANS_OBJECT_MADE}, {0}};
static hipError_t on_hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out) {
  static const struct function function_ = {"hipGraphEventWaitNodeGetEvent", offsetof(struct hipicd_table, hipGraphEventWaitNodeGetEvent), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphEventWaitNodeGetEvent_parameters};
  const void* arguments_[] = {&node, &event_out, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphEventWaitNodeGetEvent(node, event_out);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphEventWaitNodeSetEvent_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"event", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  static const struct function function_ = {"hipGraphEventWaitNodeSetEvent", offsetof(struct hipicd_table, hipGraphEventWaitNodeSetEvent), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphEventWaitNodeSetEvent_parameters};
  const void* arguments_[] = {&node, &event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphEventWaitNodeSetEvent(node, event);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecEventWaitNodeSetEvent_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"hNode", &type_pointer, MEANS_OBJECT}, {"event", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event) {
  static const struct function function_ = {"hipGraphExecEventWaitNodeSetEvent", offsetof(struct hipicd_table, hipGraphExecEventWaitNodeSetEvent), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphExecEventWaitNodeSetEvent_parameters};
  const void* arguments_[] = {&hGraphExec, &hNode, &event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecEventWaitNodeSetEvent(hGraphExec, hNode, event);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemAllocNodeParams = {SHAPE_STRUCT, sizeof(hipMemAllocNodeParams), (const struct member[]){{"poolProps", offsetof(hipMemAllocNodeParams, poolProps), &type_hipMemPoolProps}, {"accessDescs", offsetof(hipMemAllocNodeParams, accessDescs), &type_pointer}, {"accessDescCount", offsetof(hipMemAllocNodeParams, accessDescCount), &type_size_t}, {"bytesize", offsetof(hipMemAllocNodeParams, bytesize), &type_size_t}, {"dptr", offsetof(hipMemAllocNodeParams, dptr), &type_pointer}, {0}}, NULL};
static const struct type type_to_hipMemAllocNodeParams = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipMemAllocNodeParams};
static const struct parameter hipGraphAddMemAllocNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"pNodeParams", &type_to_hipMemAllocNodeParams, MEANS_hipMemAllocNodeParams}, {0}};
static hipError_t on_hipGraphAddMemAllocNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams) {
  static const struct function function_ = {"hipGraphAddMemAllocNode", offsetof(struct hipicd_table, hipGraphAddMemAllocNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddMemAllocNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddMemAllocNode(pGraphNode, graph, pDependencies, numDependencies, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphMemAllocNodeGetParams_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"pNodeParams", &type_to_hipMemAllocNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams) {
  static const struct function function_ = {"hipGraphMemAllocNodeGetParams", offsetof(struct hipicd_table, hipGraphMemAllocNodeGetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphMemAllocNodeGetParams_parameters};
  const void* arguments_[] = {&node, &pNodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphMemAllocNodeGetParams(node, pNodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphAddMemFreeNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"dev_ptr", &type_pointer, MEANS_FREED}, {0}};
static hipError_t on_hipGraphAddMemFreeNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dev_ptr) {
  static const struct function function_ = {"hipGraphAddMemFreeNode", offsetof(struct hipicd_table, hipGraphAddMemFreeNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphAddMemFreeNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &dev_ptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddMemFreeNode(pGraphNode, graph, pDependencies, numDependencies, dev_ptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphMemFreeNodeGetParams_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"dev_ptr", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* dev_ptr) {
  static const struct function function_ = {"hipGraphMemFreeNodeGetParams", offsetof(struct hipicd_table, hipGraphMemFreeNodeGetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphMemFreeNodeGetParams_parameters};
  const void* arguments_[] = {&node, &dev_ptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphMemFreeNodeGetParams(node, dev_ptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipGraphMemAttributeType = {SHAPE_ENUM, sizeof(hipGraphMemAttributeType), (const struct member[]){{"hipGraphMemAttrUsedMemCurrent", hipGraphMemAttrUsedMemCurrent, NULL}, {"hipGraphMemAttrUsedMemHigh", hipGraphMemAttrUsedMemHigh, NULL}, {"hipGraphMemAttrReservedMemCurrent", hipGraphMemAttrReservedMemCurrent, NULL}, {"hipGraphMemAttrReservedMemHigh", hipGraphMemAttrReservedMemHigh, NULL}, {0}}, NULL};
static const struct parameter hipDeviceGetGraphMemAttribute_parameters[] = {{"device", &type_int, MEANS_DEVICE}, {"attr", &type_hipGraphMemAttributeType, MEANS_NOTHING}, {"value", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceGetGraphMemAttribute(hipDevice_t device, hipGraphMemAttributeType attr, void* value) {
  static const struct function function_ = {"hipDeviceGetGraphMemAttribute", offsetof(struct hipicd_table, hipDeviceGetGraphMemAttribute), 0, 1, &type_hipError_t, hipDeviceGetGraphMemAttribute_parameters};
  const void* arguments_[] = {&device, &attr, &value, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetGraphMemAttribute(device, attr, value);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceSetGraphMemAttribute_parameters[] = {{"device", &type_int, MEANS_DEVICE}, {"attr", &type_hipGraphMemAttributeType, MEANS_NOTHING}, {"value", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceSetGraphMemAttribute(hipDevice_t device, hipGraphMemAttributeType attr, void* value) {
  static const struct function function_ = {"hipDeviceSetGraphMemAttribute", offsetof(struct hipicd_table, hipDeviceSetGraphMemAttribute), 0, 1, &type_hipError_t, hipDeviceSetGraphMemAttribute_parameters};
  const void* arguments_[] = {&device, &attr, &value, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceSetGraphMemAttribute(device, attr, value);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceGraphMemTrim_parameters[] = {{"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceGraphMemTrim(hipDevice_t device) {
  static const struct function function_ = {"hipDeviceGraphMemTrim", offsetof(struct hipicd_table, hipDeviceGraphMemTrim), 0, 1, &type_hipError_t, hipDeviceGraphMemTrim_parameters};
  const void* arguments_[] = {&device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGraphMemTrim(device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipUserObjectCreate_parameters[] = {{"object_out", &type_to_pointer, MEANS_OBJECT_MADE}, {"ptr", &type_pointer, MEANS_NOTHING}, {"destroy", &type_pointer, MEANS_NOTHING}, {"initialRefcount", &type_unsigned, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipUserObjectCreate(hipUserObject_t* object_out, void* ptr, hipHostFn_t destroy, unsigned initialRefcount, unsigned flags) {
  static const struct function function_ = {"hipUserObjectCreate", offsetof(struct hipicd_table, hipUserObjectCreate), 0, 1, &type_hipError_t, hipUserObjectCreate_parameters};
  const void* arguments_[] = {&object_out, &ptr, &destroy, &initialRefcount, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipUserObjectCreate(object_out, ptr, destroy, initialRefcount, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipUserObjectRelease_parameters[] = {{"object", &type_pointer, MEANS_OBJECT}, {"count", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipUserObjectRelease(hipUserObject_t object, unsigned count) {
  static const struct function function_ = {"hipUserObjectRelease", offsetof(struct hipicd_table, hipUserObjectRelease), 0, 1, &type_hipError_t, hipUserObjectRelease_parameters};
  const void* arguments_[] = {&object, &count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipUserObjectRelease(object, count);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipUserObjectRetain_parameters[] = {{"object", &type_pointer, MEANS_OBJECT}, {"count", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipUserObjectRetain(hipUserObject_t object, unsigned count) {
  static const struct function function_ = {"hipUserObjectRetain", offsetof(struct hipicd_table, hipUserObjectRetain), 0, 1, &type_hipError_t, hipUserObjectRetain_parameters};
  const void* arguments_[] = {&object, &count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipUserObjectRetain(object, count);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphRetainUserObject_parameters[] = {{"graph", &type_pointer, MEANS_OBJECT}, {"object", &type_pointer, MEANS_OBJECT}, {"count", &type_unsigned, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count, unsigned flags) {
  static const struct function function_ = {"hipGraphRetainUserObject", offsetof(struct hipicd_table, hipGraphRetainUserObject), 0, 1, &type_hipError_t, hipGraphRetainUserObject_parameters};
  const void* arguments_[] = {&graph, &object, &count, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphRetainUserObject(graph, object, count, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphReleaseUserObject_parameters[] = {{"graph", &type_pointer, MEANS_OBJECT}, {"object", &type_pointer, MEANS_OBJECT}, {"count", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count) {
  static const struct function function_ = {"hipGraphReleaseUserObject", offsetof(struct hipicd_table, hipGraphReleaseUserObject), 0, 1, &type_hipError_t, hipGraphReleaseUserObject_parameters};
  const void* arguments_[] = {&graph, &object, &count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphReleaseUserObject(graph, object, count);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphDebugDotPrint_parameters[] = {{"graph", &type_pointer, MEANS_OBJECT}, {"path", &type_text, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphDebugDotPrint(hipGraph_t graph, const char* path, unsigned flags) {
  static const struct function function_ = {"hipGraphDebugDotPrint", offsetof(struct hipicd_table, hipGraphDebugDotPrint), 0, 1, &type_hipError_t, hipGraphDebugDotPrint_parameters};
  const void* arguments_[] = {&graph, &path, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphDebugDotPrint(graph, path, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphKernelNodeCopyAttributes_parameters[] = {{"hSrc", &type_pointer, MEANS_OBJECT}, {"hDst", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGraphKernelNodeCopyAttributes(hipGraphNode_t hSrc, hipGraphNode_t hDst) {
  static const struct function function_ = {"hipGraphKernelNodeCopyAttributes", offsetof(struct hipicd_table, hipGraphKernelNodeCopyAttributes), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphKernelNodeCopyAttributes_parameters};
  const void* arguments_[] = {&hSrc, &hDst, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphKernelNodeCopyAttributes(hSrc, hDst);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphNodeSetEnabled_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"hNode", &type_pointer, MEANS_OBJECT}, {"isEnabled", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphNodeSetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned isEnabled) {
  static const struct function function_ = {"hipGraphNodeSetEnabled", offsetof(struct hipicd_table, hipGraphNodeSetEnabled), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphNodeSetEnabled_parameters};
  const void* arguments_[] = {&hGraphExec, &hNode, &isEnabled, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphNodeSetEnabled(hGraphExec, hNode, isEnabled);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphNodeGetEnabled_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"hNode", &type_pointer, MEANS_OBJECT}, {"isEnabled", &type_to_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphNodeGetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned* isEnabled) {
  static const struct function function_ = {"hipGraphNodeGetEnabled", offsetof(struct hipicd_table, hipGraphNodeGetEnabled), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphNodeGetEnabled_parameters};
  const void* arguments_[] = {&hGraphExec, &hNode, &isEnabled, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphNodeGetEnabled(hGraphExec, hNode, isEnabled);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipExternalSemaphoreWaitNodeParams = {SHAPE_STRUCT, sizeof(hipExternalSemaphoreWaitNodeParams), (const struct member[]){{"extSemArray", offsetof(hipExternalSemaphoreWaitNodeParams, extSemArray), &type_pointer}, {"paramsArray", offsetof(hipExternalSemaphoreWaitNodeParams, paramsArray), &type_pointer}, {"numExtSems", offsetof(hipExternalSemaphoreWaitNodeParams, numExtSems), &type_unsigned}, {0}}, NULL};
static const struct type type_to_hipExternalSemaphoreWaitNodeParams = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipExternalSemaphoreWaitNodeParams};
static const struct parameter hipGraphAddExternalSemaphoresWaitNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"nodeParams", &type_to_hipExternalSemaphoreWaitNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreWaitNodeParams* nodeParams) {
  static const struct function function_ = {"hipGraphAddExternalSemaphoresWaitNode", offsetof(struct hipicd_table, hipGraphAddExternalSemaphoresWaitNode), DOES_EDIT_GRAPH | DOES_IMPORT, 1, &type_hipError_t, hipGraphAddExternalSemaphoresWaitNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddExternalSemaphoresWaitNode(pGraphNode, graph, pDependencies, numDependencies, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipExternalSemaphoreSignalNodeParams = {SHAPE_STRUCT, sizeof(hipExternalSemaphoreSignalNodeParams), (const struct member[]){{"extSemArray", offsetof(hipExternalSemaphoreSignalNodeParams, extSemArray), &type_pointer}, {"paramsArray", offsetof(hipExternalSemaphoreSignalNodeParams, paramsArray), &type_pointer}, {"numExtSems", offsetof(hipExternalSemaphoreSignalNodeParams, numExtSems), &type_unsigned}, {0}}, NULL};
static const struct type type_to_hipExternalSemaphoreSignalNodeParams = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipExternalSemaphoreSignalNodeParams};
static const struct parameter hipGraphAddExternalSemaphoresSignalNode_parameters[] = {{"pGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"graph", &type_pointer, MEANS_OBJECT}, {"pDependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"nodeParams", &type_to_hipExternalSemaphoreSignalNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphAddExternalSemaphoresSignalNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreSignalNodeParams* nodeParams) {
  static const struct function function_ = {"hipGraphAddExternalSemaphoresSignalNode", offsetof(struct hipicd_table, hipGraphAddExternalSemaphoresSignalNode), DOES_EDIT_GRAPH | DOES_IMPORT, 1, &type_hipError_t, hipGraphAddExternalSemaphoresSignalNode_parameters};
  const void* arguments_[] = {&pGraphNode, &graph, &pDependencies, &numDependencies, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphAddExternalSemaphoresSignalNode(pGraphNode, graph, pDependencies, numDependencies, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExternalSemaphoresSignalNodeSetParams_parameters[] = {{"hNode", &type_pointer, MEANS_OBJECT}, {"nodeParams", &type_to_hipExternalSemaphoreSignalNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphExternalSemaphoresSignalNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams) {
  static const struct function function_ = {"hipGraphExternalSemaphoresSignalNodeSetParams", offsetof(struct hipicd_table, hipGraphExternalSemaphoresSignalNodeSetParams), DOES_EDIT_GRAPH | DOES_IMPORT, 1, &type_hipError_t, hipGraphExternalSemaphoresSignalNodeSetParams_parameters};
  const void* arguments_[] = {&hNode, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExternalSemaphoresSignalNodeSetParams(hNode, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExternalSemaphoresWaitNodeSetParams_parameters[] = {{"hNode", &type_pointer, MEANS_OBJECT}, {"nodeParams", &type_to_hipExternalSemaphoreWaitNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphExternalSemaphoresWaitNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams) {
  static const struct function function_ = {"hipGraphExternalSemaphoresWaitNodeSetParams", offsetof(struct hipicd_table, hipGraphExternalSemaphoresWaitNodeSetParams), DOES_EDIT_GRAPH | DOES_IMPORT, 1, &type_hipError_t, hipGraphExternalSemaphoresWaitNodeSetParams_parameters};
  const void* arguments_[] = {&hNode, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExternalSemaphoresWaitNodeSetParams(hNode, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExternalSemaphoresSignalNodeGetParams_parameters[] = {{"hNode", &type_pointer, MEANS_OBJECT}, {"params_out", &type_to_hipExternalSemaphoreSignalNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphExternalSemaphoresSignalNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreSignalNodeParams* params_out) {
  static const struct function function_ = {"hipGraphExternalSemaphoresSignalNodeGetParams", offsetof(struct hipicd_table, hipGraphExternalSemaphoresSignalNodeGetParams), DOES_EDIT_GRAPH | DOES_IMPORT, 1, &type_hipError_t, hipGraphExternalSemaphoresSignalNodeGetParams_parameters};
  const void* arguments_[] = {&hNode, &params_out, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExternalSemaphoresSignalNodeGetParams(hNode, params_out);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExternalSemaphoresWaitNodeGetParams_parameters[] = {{"hNode", &type_pointer, MEANS_OBJECT}, {"params_out", &type_to_hipExternalSemaphoreWaitNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreWaitNodeParams* params_out) {
  static const struct function function_ = {"hipGraphExternalSemaphoresWaitNodeGetParams", offsetof(struct hipicd_table, hipGraphExternalSemaphoresWaitNodeGetParams), DOES_EDIT_GRAPH | DOES_IMPORT, 1, &type_hipError_t, hipGraphExternalSemaphoresWaitNodeGetParams_parameters};
  const void* arguments_[] = {&hNode, &params_out, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExternalSemaphoresWaitNodeGetParams(hNode, params_out);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecExternalSemaphoresSignalNodeSetParams_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"hNode", &type_pointer, MEANS_OBJECT}, {"nodeParams", &type_to_hipExternalSemaphoreSignalNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphExecExternalSemaphoresSignalNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams) {
  static const struct function function_ = {"hipGraphExecExternalSemaphoresSignalNodeSetParams", offsetof(struct hipicd_table, hipGraphExecExternalSemaphoresSignalNodeSetParams), DOES_EDIT_GRAPH | DOES_IMPORT, 1, &type_hipError_t, hipGraphExecExternalSemaphoresSignalNodeSetParams_parameters};
  const void* arguments_[] = {&hGraphExec, &hNode, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec, hNode, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecExternalSemaphoresWaitNodeSetParams_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"hNode", &type_pointer, MEANS_OBJECT}, {"nodeParams", &type_to_hipExternalSemaphoreWaitNodeParams, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphExecExternalSemaphoresWaitNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams) {
  static const struct function function_ = {"hipGraphExecExternalSemaphoresWaitNodeSetParams", offsetof(struct hipicd_table, hipGraphExecExternalSemaphoresWaitNodeSetParams), DOES_EDIT_GRAPH | DOES_IMPORT, 1, &type_hipError_t, hipGraphExecExternalSemaphoresWaitNodeSetParams_parameters};
  const void* arguments_[] = {&hGraphExec, &hNode, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec, hNode, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvGraphMemcpyNodeGetParams_parameters[] = {{"hNode", &type_pointer, MEANS_OBJECT}, {"nodeParams", &type_to_HIP_MEMCPY3D, MEANS_NOTHING}, {0}};
static hipError_t on_hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams) {
  static const struct function function_ = {"hipDrvGraphMemcpyNodeGetParams", offsetof(struct hipicd_table, hipDrvGraphMemcpyNodeGetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipDrvGraphMemcpyNodeGetParams_parameters};
  const void* arguments_[] = {&hNode, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvGraphMemcpyNodeGetParams(hNode, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvGraphMemcpyNodeSetParams_parameters[] = {{"hNode", &type_pointer, MEANS_OBJECT}, {"nodeParams", &type_to_HIP_MEMCPY3D, MEANS_HIP_MEMCPY3D}, {0}};
static hipError_t on_hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams) {
  static const struct function function_ = {"hipDrvGraphMemcpyNodeSetParams", offsetof(struct hipicd_table, hipDrvGraphMemcpyNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipDrvGraphMemcpyNodeSetParams_parameters};
  const void* arguments_[] = {&hNode, &nodeParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvGraphMemcpyNodeSetParams(hNode, nodeParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvGraphAddMemsetNode_parameters[] = {{"phGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"hGraph", &type_pointer, MEANS_OBJECT}, {"dependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"memsetParams", &type_to_hipMemsetParams, MEANS_hipMemsetParams}, {"ctx", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipDrvGraphAddMemsetNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipMemsetParams* memsetParams, hipCtx_t ctx) {
  static const struct function function_ = {"hipDrvGraphAddMemsetNode", offsetof(struct hipicd_table, hipDrvGraphAddMemsetNode), DOES_EDIT_GRAPH | DOES_TO_DEVICE, 1, &type_hipError_t, hipDrvGraphAddMemsetNode_parameters};
  const void* arguments_[] = {&phGraphNode, &hGraph, &dependencies, &numDependencies, &memsetParams, &ctx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvGraphAddMemsetNode(phGraphNode, hGraph, dependencies, numDependencies, memsetParams, ctx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvGraphAddMemFreeNode_parameters[] = {{"phGraphNode", &type_to_pointer, MEANS_OBJECT_MADE}, {"hGraph", &type_pointer, MEANS_OBJECT}, {"dependencies", &type_pointer, MEANS_NOTHING}, {"numDependencies", &type_size_t, MEANS_NOTHING}, {"dptr", &type_pointer, MEANS_FREED}, {0}};
static hipError_t on_hipDrvGraphAddMemFreeNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, hipDeviceptr_t dptr) {
  static const struct function function_ = {"hipDrvGraphAddMemFreeNode", offsetof(struct hipicd_table, hipDrvGraphAddMemFreeNode), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipDrvGraphAddMemFreeNode_parameters};
  const void* arguments_[] = {&phGraphNode, &hGraph, &dependencies, &numDependencies, &dptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvGraphAddMemFreeNode(phGraphNode, hGraph, dependencies, numDependencies, dptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvGraphExecMemcpyNodeSetParams_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"hNode", &type_pointer, MEANS_OBJECT}, {"copyParams", &type_to_HIP_MEMCPY3D, MEANS_HIP_MEMCPY3D}, {"ctx", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx) {
  static const struct function function_ = {"hipDrvGraphExecMemcpyNodeSetParams", offsetof(struct hipicd_table, hipDrvGraphExecMemcpyNodeSetParams), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipDrvGraphExecMemcpyNodeSetParams_parameters};
  const void* arguments_[] = {&hGraphExec, &hNode, &copyParams, &ctx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvGraphExecMemcpyNodeSetParams(hGraphExec, hNode, copyParams, ctx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvGraphExecMemsetNodeSetParams_parameters[] = {{"hGraphExec", &type_pointer, MEANS_OBJECT}, {"hNode", &type_pointer, MEANS_OBJECT}, {"memsetParams", &type_to_hipMemsetParams, MEANS_hipMemsetParams}, {"ctx", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipMemsetParams* memsetParams, hipCtx_t ctx) {
  static const struct function function_ = {"hipDrvGraphExecMemsetNodeSetParams", offsetof(struct hipicd_table, hipDrvGraphExecMemsetNodeSetParams), DOES_EDIT_GRAPH | DOES_TO_DEVICE, 1, &type_hipError_t, hipDrvGraphExecMemsetNodeSetParams_parameters};
  const void* arguments_[] = {&hGraphExec, &hNode, &memsetParams, &ctx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvGraphExecMemsetNodeSetParams(hGraphExec, hNode, memsetParams, ctx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemAddressFree_parameters[] = {{"devPtr", &type_pointer, MEANS_FREED}, {"size", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemAddressFree(void* devPtr, size_t size) {
  static const struct function function_ = {"hipMemAddressFree", offsetof(struct hipicd_table, hipMemAddressFree), DOES_IMPORT, 1, &type_hipError_t, hipMemAddressFree_parameters};
  const void* arguments_[] = {&devPtr, &size, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemAddressFree(devPtr, size);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemAddressReserve_parameters[] = {{"ptr", &type_to_pointer, MEANS_ALLOCATED}, {"size", &type_size_t, MEANS_NOTHING}, {"alignment", &type_size_t, MEANS_NOTHING}, {"addr", &type_pointer, MEANS_NOTHING}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemAddressReserve(void** ptr, size_t size, size_t alignment, void* addr, unsigned long long flags) {
  static const struct function function_ = {"hipMemAddressReserve", offsetof(struct hipicd_table, hipMemAddressReserve), DOES_IMPORT, 1, &type_hipError_t, hipMemAddressReserve_parameters};
  const void* arguments_[] = {&ptr, &size, &alignment, &addr, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemAddressReserve(ptr, size, alignment, addr, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemAllocationProp = {SHAPE_STRUCT, sizeof(hipMemAllocationProp), (const struct member[]){{"type", offsetof(hipMemAllocationProp, type), &type_hipMemAllocationType}, {"requestedHandleType", offsetof(hipMemAllocationProp, requestedHandleType), &type_hipMemAllocationHandleType}, {"location", offsetof(hipMemAllocationProp, location), &type_hipMemLocation}, {"win32HandleMetaData", offsetof(hipMemAllocationProp, win32HandleMetaData), &type_pointer}, {0}}, NULL};
static const struct type type_to_hipMemAllocationProp = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipMemAllocationProp};
static const struct parameter hipMemCreate_parameters[] = {{"handle", &type_to_pointer, MEANS_OBJECT_MADE}, {"size", &type_size_t, MEANS_NOTHING}, {"prop", &type_to_hipMemAllocationProp, MEANS_NOTHING}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags) {
  static const struct function function_ = {"hipMemCreate", offsetof(struct hipicd_table, hipMemCreate), 0, 1, &type_hipError_t, hipMemCreate_parameters};
  const void* arguments_[] = {&handle, &size, &prop, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemCreate(handle, size, prop, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemExportToShareableHandle_parameters[] = {{"shareableHandle", &type_pointer, MEANS_NOTHING}, {"handle", &type_pointer, MEANS_OBJECT}, {"handleType", &type_hipMemAllocationHandleType, MEANS_NOTHING}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemExportToShareableHandle(void* shareableHandle, hipMemGenericAllocationHandle_t handle, hipMemAllocationHandleType handleType, unsigned long long flags) {
  static const struct function function_ = {"hipMemExportToShareableHandle", offsetof(struct hipicd_table, hipMemExportToShareableHandle), 0, 1, &type_hipError_t, hipMemExportToShareableHandle_parameters};
  const void* arguments_[] = {&shareableHandle, &handle, &handleType, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemExportToShareableHandle(shareableHandle, handle, handleType, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemGetAccess_parameters[] = {{"flags", &type_to_unsigned_long_long, MEANS_NOTHING}, {"location", &type_to_hipMemLocation, MEANS_NOTHING}, {"ptr", &type_pointer, MEANS_ADDRESS}, {0}};
static hipError_t on_hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location, void* ptr) {
  static const struct function function_ = {"hipMemGetAccess", offsetof(struct hipicd_table, hipMemGetAccess), 0, 1, &type_hipError_t, hipMemGetAccess_parameters};
  const void* arguments_[] = {&flags, &location, &ptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemGetAccess(flags, location, ptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemAllocationGranularity_flags = {SHAPE_ENUM, sizeof(hipMemAllocationGranularity_flags), (const struct member[]){{"hipMemAllocationGranularityMinimum", hipMemAllocationGranularityMinimum, NULL}, {"hipMemAllocationGranularityRecommended", hipMemAllocationGranularityRecommended, NULL}, {0}}, NULL};
static const struct parameter hipMemGetAllocationGranularity_parameters[] = {{"granularity", &type_to_size_t, MEANS_NOTHING}, {"prop", &type_to_hipMemAllocationProp, MEANS_NOTHING}, {"option", &type_hipMemAllocationGranularity_flags, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemGetAllocationGranularity(size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option) {
  static const struct function function_ = {"hipMemGetAllocationGranularity", offsetof(struct hipicd_table, hipMemGetAllocationGranularity), 0, 1, &type_hipError_t, hipMemGetAllocationGranularity_parameters};
  const void* arguments_[] = {&granularity, &prop, &option, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemGetAllocationGranularity(granularity, prop, option);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemGetAllocationPropertiesFromHandle_parameters[] = {{"prop", &type_to_hipMemAllocationProp, MEANS_NOTHING}, {"handle", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle) {
  static const struct function function_ = {"hipMemGetAllocationPropertiesFromHandle", offsetof(struct hipicd_table, hipMemGetAllocationPropertiesFromHandle), 0, 1, &type_hipError_t, hipMemGetAllocationPropertiesFromHandle_parameters};
  const void* arguments_[] = {&prop, &handle, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemGetAllocationPropertiesFromHandle(prop, handle);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemImportFromShareableHandle_parameters[] = {{"handle", &type_to_pointer, MEANS_OBJECT_MADE}, {"osHandle", &type_pointer, MEANS_NOTHING}, {"shHandleType", &type_hipMemAllocationHandleType, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* handle, void* osHandle, hipMemAllocationHandleType shHandleType) {
  static const struct function function_ = {"hipMemImportFromShareableHandle", offsetof(struct hipicd_table, hipMemImportFromShareableHandle), DOES_IMPORT, 1, &type_hipError_t, hipMemImportFromShareableHandle_parameters};
  const void* arguments_[] = {&handle, &osHandle, &shHandleType, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemImportFromShareableHandle(handle, osHandle, shHandleType);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemMap_parameters[] = {{"ptr", &type_pointer, MEANS_ADDRESS}, {"size", &type_size_t, MEANS_NOTHING}, {"offset", &type_size_t, MEANS_NOTHING}, {"handle", &type_pointer, MEANS_OBJECT}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemMap(void* ptr, size_t size, size_t offset, hipMemGenericAllocationHandle_t handle, unsigned long long flags) {
  static const struct function function_ = {"hipMemMap", offsetof(struct hipicd_table, hipMemMap), 0, 1, &type_hipError_t, hipMemMap_parameters};
  const void* arguments_[] = {&ptr, &size, &offset, &handle, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemMap(ptr, size, offset, handle, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemMapArrayAsync_parameters[] = {{"mapInfoList", &type_pointer, MEANS_NOTHING}, {"count", &type_unsigned, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemMapArrayAsync(hipArrayMapInfo* mapInfoList, unsigned count, hipStream_t stream) {
  static const struct function function_ = {"hipMemMapArrayAsync", offsetof(struct hipicd_table, hipMemMapArrayAsync), 0, 1, &type_hipError_t, hipMemMapArrayAsync_parameters};
  const void* arguments_[] = {&mapInfoList, &count, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemMapArrayAsync(mapInfoList, count, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemRelease_parameters[] = {{"handle", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipMemRelease(hipMemGenericAllocationHandle_t handle) {
  static const struct function function_ = {"hipMemRelease", offsetof(struct hipicd_table, hipMemRelease), 0, 1, &type_hipError_t, hipMemRelease_parameters};
  const void* arguments_[] = {&handle, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemRelease(handle);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemRetainAllocationHandle_parameters[] = {{"handle", &type_to_pointer, MEANS_OBJECT_MADE}, {"addr", &type_pointer, MEANS_ADDRESS}, {0}};
static hipError_t on_hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* handle, void* addr) {
  static const struct function function_ = {"hipMemRetainAllocationHandle", offsetof(struct hipicd_table, hipMemRetainAllocationHandle), 0, 1, &type_hipError_t, hipMemRetainAllocationHandle_parameters};
  const void* arguments_[] = {&handle, &addr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemRetainAllocationHandle(handle, addr);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemSetAccess_parameters[] = {{"ptr", &type_pointer, MEANS_ADDRESS}, {"size", &type_size_t, MEANS_NOTHING}, {"desc", &type_pointer, MEANS_NOTHING}, {"count", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemSetAccess(void* ptr, size_t size, const hipMemAccessDesc* desc, size_t count) {
  static const struct function function_ = {"hipMemSetAccess", offsetof(struct hipicd_table, hipMemSetAccess), DOES_GRANT_ACCESS, 1, &type_hipError_t, hipMemSetAccess_parameters};
  const void* arguments_[] = {&ptr, &size, &desc, &count, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemSetAccess(ptr, size, desc, count);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemUnmap_parameters[] = {{"ptr", &type_pointer, MEANS_ADDRESS}, {"size", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemUnmap(void* ptr, size_t size) {
  static const struct function function_ = {"hipMemUnmap", offsetof(struct hipicd_table, hipMemUnmap), 0, 1, &type_hipError_t, hipMemUnmap_parameters};
  const void* arguments_[] = {&ptr, &size, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemUnmap(ptr, size);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphicsMapResources_parameters[] = {{"count", &type_int, MEANS_NOTHING}, {"resources", &type_pointer, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipGraphicsMapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream) {
  static const struct function function_ = {"hipGraphicsMapResources", offsetof(struct hipicd_table, hipGraphicsMapResources), 0, 1, &type_hipError_t, hipGraphicsMapResources_parameters};
  const void* arguments_[] = {&count, &resources, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphicsMapResources(count, resources, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphicsSubResourceGetMappedArray_parameters[] = {{"array", &type_to_pointer, MEANS_OBJECT_MADE}, {"resource", &type_pointer, MEANS_OBJECT}, {"arrayIndex", &type_unsigned, MEANS_NOTHING}, {"mipLevel", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphicsSubResourceGetMappedArray(hipArray_t* array, hipGraphicsResource_t resource, unsigned arrayIndex, unsigned mipLevel) {
  static const struct function function_ = {"hipGraphicsSubResourceGetMappedArray", offsetof(struct hipicd_table, hipGraphicsSubResourceGetMappedArray), 0, 1, &type_hipError_t, hipGraphicsSubResourceGetMappedArray_parameters};
  const void* arguments_[] = {&array, &resource, &arrayIndex, &mipLevel, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphicsSubResourceGetMappedArray(array, resource, arrayIndex, mipLevel);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphicsResourceGetMappedPointer_parameters[] = {{"devPtr", &type_to_pointer, MEANS_NOTHING}, {"size", &type_to_size_t, MEANS_NOTHING}, {"resource", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipGraphicsResourceGetMappedPointer(void** devPtr, size_t* size, hipGraphicsResource_t resource) {
  static const struct function function_ = {"hipGraphicsResourceGetMappedPointer", offsetof(struct hipicd_table, hipGraphicsResourceGetMappedPointer), 0, 1, &type_hipError_t, hipGraphicsResourceGetMappedPointer_parameters};
  const void* arguments_[] = {&devPtr, &size, &resource, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphicsResourceGetMappedPointer(devPtr, size, resource);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphicsUnmapResources_parameters[] = {{"count", &type_int, MEANS_NOTHING}, {"resources", &type_pointer, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipGraphicsUnmapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream) {
  static const struct function function_ = {"hipGraphicsUnmapResources", offsetof(struct hipicd_table, hipGraphicsUnmapResources), 0, 1, &type_hipError_t, hipGraphicsUnmapResources_parameters};
  const void* arguments_[] = {&count, &resources, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphicsUnmapResources(count, resources, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphicsUnregisterResource_parameters[] = {{"resource", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipGraphicsUnregisterResource(hipGraphicsResource_t resource) {
  static const struct function function_ = {"hipGraphicsUnregisterResource", offsetof(struct hipicd_table, hipGraphicsUnregisterResource), 0, 1, &type_hipError_t, hipGraphicsUnregisterResource_parameters};
  const void* arguments_[] = {&resource, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphicsUnregisterResource(resource);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipCreateSurfaceObject_parameters[] = {{"pSurfObject", &type_to_pointer, MEANS_NOTHING}, {"pResDesc", &type_to_hipResourceDesc, MEANS_NOTHING}, {0}};
static hipError_t on_hipCreateSurfaceObject(hipSurfaceObject_t* pSurfObject, const hipResourceDesc* pResDesc) {
  static const struct function function_ = {"hipCreateSurfaceObject", offsetof(struct hipicd_table, hipCreateSurfaceObject), 0, 1, &type_hipError_t, hipCreateSurfaceObject_parameters};
  const void* arguments_[] = {&pSurfObject, &pResDesc, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipCreateSurfaceObject(pSurfObject, pResDesc);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDestroySurfaceObject_parameters[] = {{"surfaceObject", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipDestroySurfaceObject(hipSurfaceObject_t surfaceObject) {
  static const struct function function_ = {"hipDestroySurfaceObject", offsetof(struct hipicd_table, hipDestroySurfaceObject), 0, 1, &type_hipError_t, hipDestroySurfaceObject_parameters};
  const void* arguments_[] = {&surfaceObject, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDestroySurfaceObject(surfaceObject);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hiprtcResult = {SHAPE_ENUM, sizeof(hiprtcResult), (const struct member[]){{"HIPRTC_SUCCESS", HIPRTC_SUCCESS, NULL}, {"HIPRTC_ERROR_OUT_OF_MEMORY", HIPRTC_ERROR_OUT_OF_MEMORY, NULL}, {"HIPRTC_ERROR_PROGRAM_CREATION_FAILURE", HIPRTC_ERROR_PROGRAM_CREATION_FAILURE, NULL}, {"HIPRTC_ERROR_INVALID_INPUT", HIPRTC_ERROR_INVALID_INPUT, NULL}, {"HIPRTC_ERROR_INVALID_PROGRAM", HIPRTC_ERROR_INVALID_PROGRAM, NULL}, {"HIPRTC_ERROR_INVALID_OPTION", HIPRTC_ERROR_INVALID_OPTION, NULL}, {"HIPRTC_ERROR_COMPILATION", HIPRTC_ERROR_COMPILATION, NULL}, {"HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE", HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE, NULL}, {"HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION", HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION, NULL}, {"HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION", HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION, NULL}, {"HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID", HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID, NULL}, {"HIPRTC_ERROR_INTERNAL_ERROR", HIPRTC_ERROR_INTERNAL_ERROR, NULL}, {"HIPRTC_ERROR_LINKING", HIPRTC_ERROR_LINKING, NULL}, {0}}, NULL};
static const struct parameter hiprtcGetErrorString_parameters[] = {{"result", &type_hiprtcResult, MEANS_NOTHING}, {0}};
static const char* on_hiprtcGetErrorString(hiprtcResult result) {
  static const struct function function_ = {"hiprtcGetErrorString", offsetof(struct hipicd_table, hiprtcGetErrorString), 0, 1, &type_text, hiprtcGetErrorString_parameters};
  const void* arguments_[] = {&result, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  const char* result_ = host->next->hiprtcGetErrorString(result);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcVersion_parameters[] = {{"major", &type_to_int, MEANS_NOTHING}, {"minor", &type_to_int, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcVersion(int* major, int* minor) {
  static const struct function function_ = {"hiprtcVersion", offsetof(struct hipicd_table, hiprtcVersion), 0, 1, &type_hiprtcResult, hiprtcVersion_parameters};
  const void* arguments_[] = {&major, &minor, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcVersion(major, minor);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcAddNameExpression_parameters[] = {{"prog", &type_pointer, MEANS_NOTHING}, {"name_expression", &type_text, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcAddNameExpression(hiprtcProgram prog, const char* name_expression) {
  static const struct function function_ = {"hiprtcAddNameExpression", offsetof(struct hipicd_table, hiprtcAddNameExpression), 0, 1, &type_hiprtcResult, hiprtcAddNameExpression_parameters};
  const void* arguments_[] = {&prog, &name_expression, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcAddNameExpression(prog, name_expression);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcCompileProgram_parameters[] = {{"prog", &type_pointer, MEANS_NOTHING}, {"numOptions", &type_int, MEANS_NOTHING}, {"options", &type_pointer, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcCompileProgram(hiprtcProgram prog, int numOptions, const char** options) {
  static const struct function function_ = {"hiprtcCompileProgram", offsetof(struct hipicd_table, hiprtcCompileProgram), 0, 1, &type_hiprtcResult, hiprtcCompileProgram_parameters};
  const void* arguments_[] = {&prog, &numOptions, &options, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcCompileProgram(prog, numOptions, options);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcCreateProgram_parameters[] = {{"prog", &type_to_pointer, MEANS_NOTHING}, {"src", &type_text, MEANS_NOTHING}, {"name", &type_text, MEANS_NOTHING}, {"numHeaders", &type_int, MEANS_NOTHING}, {"headers", &type_pointer, MEANS_NOTHING}, {"includeNames", &type_pointer, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcCreateProgram(hiprtcProgram* prog, const char* src, const char* name, int numHeaders, const char** headers, const char** includeNames) {
  static const struct function function_ = {"hiprtcCreateProgram", offsetof(struct hipicd_table, hiprtcCreateProgram), 0, 1, &type_hiprtcResult, hiprtcCreateProgram_parameters};
  const void* arguments_[] = {&prog, &src, &name, &numHeaders, &headers, &includeNames, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcCreateProgram(prog, src, name, numHeaders, headers, includeNames);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcDestroyProgram_parameters[] = {{"prog", &type_to_pointer, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcDestroyProgram(hiprtcProgram* prog) {
  static const struct function function_ = {"hiprtcDestroyProgram", offsetof(struct hipicd_table, hiprtcDestroyProgram), 0, 1, &type_hiprtcResult, hiprtcDestroyProgram_parameters};
  const void* arguments_[] = {&prog, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcDestroyProgram(prog);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcGetLoweredName_parameters[] = {{"prog", &type_pointer, MEANS_NOTHING}, {"name_expression", &type_text, MEANS_NOTHING}, {"lowered_name", &type_to_pointer, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcGetLoweredName(hiprtcProgram prog, const char* name_expression, const char** lowered_name) {
  static const struct function function_ = {"hiprtcGetLoweredName", offsetof(struct hipicd_table, hiprtcGetLoweredName), 0, 1, &type_hiprtcResult, hiprtcGetLoweredName_parameters};
  const void* arguments_[] = {&prog, &name_expression, &lowered_name, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcGetLoweredName(prog, name_expression, lowered_name);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcGetProgramLog_parameters[] = {{"prog", &type_pointer, MEANS_NOTHING}, {"log", &type_pointer, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcGetProgramLog(hiprtcProgram prog, char* log) {
  static const struct function function_ = {"hiprtcGetProgramLog", offsetof(struct hipicd_table, hiprtcGetProgramLog), 0, 1, &type_hiprtcResult, hiprtcGetProgramLog_parameters};
  const void* arguments_[] = {&prog, &log, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcGetProgramLog(prog, log);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcGetProgramLogSize_parameters[] = {{"prog", &type_pointer, MEANS_NOTHING}, {"logSizeRet", &type_to_size_t, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcGetProgramLogSize(hiprtcProgram prog, size_t* logSizeRet) {
  static const struct function function_ = {"hiprtcGetProgramLogSize", offsetof(struct hipicd_table, hiprtcGetProgramLogSize), 0, 1, &type_hiprtcResult, hiprtcGetProgramLogSize_parameters};
  const void* arguments_[] = {&prog, &logSizeRet, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcGetProgramLogSize(prog, logSizeRet);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcGetCode_parameters[] = {{"prog", &type_pointer, MEANS_NOTHING}, {"code", &type_pointer, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcGetCode(hiprtcProgram prog, char* code) {
  static const struct function function_ = {"hiprtcGetCode", offsetof(struct hipicd_table, hiprtcGetCode), 0, 1, &type_hiprtcResult, hiprtcGetCode_parameters};
  const void* arguments_[] = {&prog, &code, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcGetCode(prog, code);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcGetCodeSize_parameters[] = {{"prog", &type_pointer, MEANS_NOTHING}, {"codeSizeRet", &type_to_size_t, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcGetCodeSize(hiprtcProgram prog, size_t* codeSizeRet) {
  static const struct function function_ = {"hiprtcGetCodeSize", offsetof(struct hipicd_table, hiprtcGetCodeSize), 0, 1, &type_hiprtcResult, hiprtcGetCodeSize_parameters};
  const void* arguments_[] = {&prog, &codeSizeRet, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcGetCodeSize(prog, codeSizeRet);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcGetBitcode_parameters[] = {{"prog", &type_pointer, MEANS_NOTHING}, {"bitcode", &type_pointer, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcGetBitcode(hiprtcProgram prog, char* bitcode) {
  static const struct function function_ = {"hiprtcGetBitcode", offsetof(struct hipicd_table, hiprtcGetBitcode), 0, 1, &type_hiprtcResult, hiprtcGetBitcode_parameters};
  const void* arguments_[] = {&prog, &bitcode, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcGetBitcode(prog, bitcode);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcGetBitcodeSize_parameters[] = {{"prog", &type_pointer, MEANS_NOTHING}, {"bitcode_size", &type_to_size_t, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcGetBitcodeSize(hiprtcProgram prog, size_t* bitcode_size) {
  static const struct function function_ = {"hiprtcGetBitcodeSize", offsetof(struct hipicd_table, hiprtcGetBitcodeSize), 0, 1, &type_hiprtcResult, hiprtcGetBitcodeSize_parameters};
  const void* arguments_[] = {&prog, &bitcode_size, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcGetBitcodeSize(prog, bitcode_size);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcLinkCreate_parameters[] = {{"num_options", &type_unsigned, MEANS_NOTHING}, {"option_ptr", &type_pointer, MEANS_NOTHING}, {"option_vals_pptr", &type_pointer, MEANS_NOTHING}, {"hip_link_state_ptr", &type_to_pointer, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcLinkCreate(unsigned num_options, hiprtcJIT_option* option_ptr, void** option_vals_pptr, hiprtcLinkState* hip_link_state_ptr) {
  static const struct function function_ = {"hiprtcLinkCreate", offsetof(struct hipicd_table, hiprtcLinkCreate), 0, 1, &type_hiprtcResult, hiprtcLinkCreate_parameters};
  const void* arguments_[] = {&num_options, &option_ptr, &option_vals_pptr, &hip_link_state_ptr, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcLinkCreate(num_options, option_ptr, option_vals_pptr, hip_link_state_ptr);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hiprtcJITInputType = {SHAPE_ENUM, sizeof(hiprtcJITInputType), (const struct member[]){{"HIPRTC_JIT_INPUT_CUBIN", HIPRTC_JIT_INPUT_CUBIN, NULL}, {"HIPRTC_JIT_INPUT_PTX", HIPRTC_JIT_INPUT_PTX, NULL}, {"HIPRTC_JIT_INPUT_FATBINARY", HIPRTC_JIT_INPUT_FATBINARY, NULL}, {"HIPRTC_JIT_INPUT_OBJECT", HIPRTC_JIT_INPUT_OBJECT, NULL}, {"HIPRTC_JIT_INPUT_LIBRARY", HIPRTC_JIT_INPUT_LIBRARY, NULL}, {"HIPRTC_JIT_INPUT_NVVM", HIPRTC_JIT_INPUT_NVVM, NULL}, {"HIPRTC_JIT_NUM_LEGACY_INPUT_TYPES", HIPRTC_JIT_NUM_LEGACY_INPUT_TYPES, NULL}, {"HIPRTC_JIT_INPUT_LLVM_BITCODE", HIPRTC_JIT_INPUT_LLVM_BITCODE, NULL}, {"HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE", HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE, NULL}, {"HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE", HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE, NULL}, {"HIPRTC_JIT_NUM_INPUT_TYPES", HIPRTC_JIT_NUM_INPUT_TYPES, NULL}, {0}}, NULL};
static const struct parameter hiprtcLinkAddFile_parameters[] = {{"hip_link_state", &type_pointer, MEANS_NOTHING}, {"input_type", &type_hiprtcJITInputType, MEANS_NOTHING}, {"file_path", &type_text, MEANS_NOTHING}, {"num_options", &type_unsigned, MEANS_NOTHING}, {"options_ptr", &type_pointer, MEANS_NOTHING}, {"option_values", &type_pointer, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcLinkAddFile(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, const char* file_path, unsigned num_options, hiprtcJIT_option* options_ptr, void** option_values) {
  static const struct function function_ = {"hiprtcLinkAddFile", offsetof(struct hipicd_table, hiprtcLinkAddFile), 0, 1, &type_hiprtcResult, hiprtcLinkAddFile_parameters};
  const void* arguments_[] = {&hip_link_state, &input_type, &file_path, &num_options, &options_ptr, &option_values, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcLinkAddFile(hip_link_state, input_type, file_path, num_options, options_ptr, option_values);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcLinkAddData_parameters[] = {{"hip_link_state", &type_pointer, MEANS_NOTHING}, {"input_type", &type_hiprtcJITInputType, MEANS_NOTHING}, {"image", &type_pointer, MEANS_NOTHING}, {"image_size", &type_size_t, MEANS_NOTHING}, {"name", &type_text, MEANS_NOTHING}, {"num_options", &type_unsigned, MEANS_NOTHING}, {"options_ptr", &type_pointer, MEANS_NOTHING}, {"option_values", &type_pointer, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcLinkAddData(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, void* image, size_t image_size, const char* name, unsigned num_options, hiprtcJIT_option* options_ptr, void** option_values) {
  static const struct function function_ = {"hiprtcLinkAddData", offsetof(struct hipicd_table, hiprtcLinkAddData), 0, 1, &type_hiprtcResult, hiprtcLinkAddData_parameters};
  const void* arguments_[] = {&hip_link_state, &input_type, &image, &image_size, &name, &num_options, &options_ptr, &option_values, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcLinkAddData(hip_link_state, input_type, image, image_size, name, num_options, options_ptr, option_values);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcLinkComplete_parameters[] = {{"hip_link_state", &type_pointer, MEANS_NOTHING}, {"bin_out", &type_to_pointer, MEANS_NOTHING}, {"size_out", &type_to_size_t, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcLinkComplete(hiprtcLinkState hip_link_state, void** bin_out, size_t* size_out) {
  static const struct function function_ = {"hiprtcLinkComplete", offsetof(struct hipicd_table, hiprtcLinkComplete), 0, 1, &type_hiprtcResult, hiprtcLinkComplete_parameters};
  const void* arguments_[] = {&hip_link_state, &bin_out, &size_out, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcLinkComplete(hip_link_state, bin_out, size_out);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hiprtcLinkDestroy_parameters[] = {{"hip_link_state", &type_pointer, MEANS_NOTHING}, {0}};
static hiprtcResult on_hiprtcLinkDestroy(hiprtcLinkState hip_link_state) {
  static const struct function function_ = {"hiprtcLinkDestroy", offsetof(struct hipicd_table, hiprtcLinkDestroy), 0, 1, &type_hiprtcResult, hiprtcLinkDestroy_parameters};
  const void* arguments_[] = {&hip_link_state, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hiprtcResult result_ = host->next->hiprtcLinkDestroy(hip_link_state);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipGLDeviceList = {SHAPE_ENUM, sizeof(hipGLDeviceList), (const struct member[]){{"hipGLDeviceListAll", hipGLDeviceListAll, NULL}, {"hipGLDeviceListCurrentFrame", hipGLDeviceListCurrentFrame, NULL}, {"hipGLDeviceListNextFrame", hipGLDeviceListNextFrame, NULL}, {0}}, NULL};
static const struct parameter hipGLGetDevices_parameters[] = {{"pHipDeviceCount", &type_to_unsigned, MEANS_NOTHING}, {"pHipDevices", &type_pointer, MEANS_NOTHING}, {"hipDeviceCount", &type_unsigned, MEANS_NOTHING}, {"deviceList", &type_hipGLDeviceList, MEANS_NOTHING}, {0}};
static hipError_t on_hipGLGetDevices(unsigned* pHipDeviceCount, hipDevice_t* pHipDevices, unsigned hipDeviceCount, hipGLDeviceList deviceList) {
  static const struct function function_ = {"hipGLGetDevices", offsetof(struct hipicd_table, hipGLGetDevices), 0, 1, &type_hipError_t, hipGLGetDevices_parameters};
  const void* arguments_[] = {&pHipDeviceCount, &pHipDevices, &hipDeviceCount, &deviceList, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGLGetDevices(pHipDeviceCount, pHipDevices, hipDeviceCount, deviceList);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphicsGLRegisterBuffer_parameters[] = {{"resource", &type_to_pointer, MEANS_OBJECT_MADE}, {"buffer", &type_unsigned, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphicsGLRegisterBuffer(hipGraphicsResource_t* resource, unsigned buffer, unsigned flags) {
  static const struct function function_ = {"hipGraphicsGLRegisterBuffer", offsetof(struct hipicd_table, hipGraphicsGLRegisterBuffer), 0, 1, &type_hipError_t, hipGraphicsGLRegisterBuffer_parameters};
  const void* arguments_[] = {&resource, &buffer, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphicsGLRegisterBuffer(resource, buffer, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphicsGLRegisterImage_parameters[] = {{"resource", &type_to_pointer, MEANS_OBJECT_MADE}, {"image", &type_unsigned, MEANS_NOTHING}, {"target", &type_unsigned, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphicsGLRegisterImage(hipGraphicsResource_t* resource, unsigned image, unsigned target, unsigned flags) {
  static const struct function function_ = {"hipGraphicsGLRegisterImage", offsetof(struct hipicd_table, hipGraphicsGLRegisterImage), 0, 1, &type_hipError_t, hipGraphicsGLRegisterImage_parameters};
  const void* arguments_[] = {&resource, &image, &target, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphicsGLRegisterImage(resource, image, target, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExtModuleLaunchKernel_parameters[] = {{"f", &type_pointer, MEANS_FUNCTION}, {"globalX", &type_uint32_t, MEANS_NOTHING}, {"globalY", &type_uint32_t, MEANS_NOTHING}, {"globalZ", &type_uint32_t, MEANS_NOTHING}, {"localX", &type_uint32_t, MEANS_NOTHING}, {"localY", &type_uint32_t, MEANS_NOTHING}, {"localZ", &type_uint32_t, MEANS_NOTHING}, {"sharedMemBytes", &type_size_t, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {"kernelParams", &type_pointer, MEANS_ARGUMENTS}, {"extra", &type_pointer, MEANS_EXTRA}, {"startEvent", &type_pointer, MEANS_OBJECT}, {"stopEvent", &type_pointer, MEANS_OBJECT}, {"flags", &type_uint32_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipExtModuleLaunchKernel(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent, uint32_t flags) {
  static const struct function function_ = {"hipExtModuleLaunchKernel", offsetof(struct hipicd_table, hipExtModuleLaunchKernel), DOES_KERNEL, 1, &type_hipError_t, hipExtModuleLaunchKernel_parameters};
  const void* arguments_[] = {&f, &globalX, &globalY, &globalZ, &localX, &localY, &localZ, &sharedMemBytes, &stream, &kernelParams, &extra, &startEvent, &stopEvent, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExtModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipHccModuleLaunchKernel_parameters[] = {{"f", &type_pointer, MEANS_FUNCTION}, {"globalX", &type_uint32_t, MEANS_NOTHING}, {"globalY", &type_uint32_t, MEANS_NOTHING}, {"globalZ", &type_uint32_t, MEANS_NOTHING}, {"localX", &type_uint32_t, MEANS_NOTHING}, {"localY", &type_uint32_t, MEANS_NOTHING}, {"localZ", &type_uint32_t, MEANS_NOTHING}, {"sharedMemBytes", &type_size_t, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {"kernelParams", &type_pointer, MEANS_ARGUMENTS}, {"extra", &type_pointer, MEANS_EXTRA}, {"startEvent", &type_pointer, MEANS_OBJECT}, {"stopEvent", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipHccModuleLaunchKernel(hipFunction_t f, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t localX, uint32_t localY, uint32_t localZ, size_t sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent) {
  static const struct function function_ = {"hipHccModuleLaunchKernel", offsetof(struct hipicd_table, hipHccModuleLaunchKernel), DOES_KERNEL, 1, &type_hipError_t, hipHccModuleLaunchKernel_parameters};
  const void* arguments_[] = {&f, &globalX, &globalY, &globalZ, &localX, &localY, &localZ, &sharedMemBytes, &stream, &kernelParams, &extra, &startEvent, &stopEvent, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipHccModuleLaunchKernel(f, globalX, globalY, globalZ, localX, localY, localZ, sharedMemBytes, stream, kernelParams, extra, startEvent, stopEvent);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGetDriverEntryPoint_parameters[] = {{"symbol", &type_text, MEANS_NOTHING}, {"funcPtr", &type_to_pointer, MEANS_NOTHING}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {"status", &type_to_hipDriverProcAddressQueryResult, MEANS_NOTHING}, {0}};
static hipError_t on_hipGetDriverEntryPoint(const char* symbol, void** funcPtr, unsigned long long flags, hipDriverProcAddressQueryResult* status) {
  static const struct function function_ = {"hipGetDriverEntryPoint", offsetof(struct hipicd_table, hipGetDriverEntryPoint), 0, 1, &type_hipError_t, hipGetDriverEntryPoint_parameters};
  const void* arguments_[] = {&symbol, &funcPtr, &flags, &status, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGetDriverEntryPoint(symbol, funcPtr, flags, status);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamGetId_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"streamId", &type_to_unsigned_long_long, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamGetId(hipStream_t stream, unsigned long long* streamId) {
  static const struct function function_ = {"hipStreamGetId", offsetof(struct hipicd_table, hipStreamGetId), 0, 1, &type_hipError_t, hipStreamGetId_parameters};
  const void* arguments_[] = {&stream, &streamId, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamGetId(stream, streamId);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamGetAttribute_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"attr", &type_hipLaunchAttributeID, MEANS_NOTHING}, {"value_out", &type_to_hipLaunchAttributeValue, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID attr, hipLaunchAttributeValue* value_out) {
  static const struct function function_ = {"hipStreamGetAttribute", offsetof(struct hipicd_table, hipStreamGetAttribute), 0, 1, &type_hipError_t, hipStreamGetAttribute_parameters};
  const void* arguments_[] = {&stream, &attr, &value_out, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamGetAttribute(stream, attr, value_out);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamSetAttribute_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"attr", &type_hipLaunchAttributeID, MEANS_NOTHING}, {"value", &type_to_hipLaunchAttributeValue, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value) {
  static const struct function function_ = {"hipStreamSetAttribute", offsetof(struct hipicd_table, hipStreamSetAttribute), 0, 1, &type_hipError_t, hipStreamSetAttribute_parameters};
  const void* arguments_[] = {&stream, &attr, &value, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamSetAttribute(stream, attr, value);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamCopyAttributes_parameters[] = {{"dst", &type_pointer, MEANS_STREAM}, {"src", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipStreamCopyAttributes(hipStream_t dst, hipStream_t src) {
  static const struct function function_ = {"hipStreamCopyAttributes", offsetof(struct hipicd_table, hipStreamCopyAttributes), 0, 1, &type_hipError_t, hipStreamCopyAttributes_parameters};
  const void* arguments_[] = {&dst, &src, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamCopyAttributes(dst, src);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipLaunchConfig_t = {SHAPE_STRUCT, sizeof(hipLaunchConfig_t), (const struct member[]){{"gridDim", offsetof(hipLaunchConfig_t, gridDim), &type_dim3}, {"blockDim", offsetof(hipLaunchConfig_t, blockDim), &type_dim3}, {"dynamicSmemBytes", offsetof(hipLaunchConfig_t, dynamicSmemBytes), &type_size_t}, {"stream", offsetof(hipLaunchConfig_t, stream), &type_pointer}, {"attrs", offsetof(hipLaunchConfig_t, attrs), &type_pointer}, {"numAttrs", offsetof(hipLaunchConfig_t, numAttrs), &type_unsigned}, {0}}, NULL};
static const struct type type_to_hipLaunchConfig_t = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipLaunchConfig_t};
static const struct parameter hipLaunchKernelExC_parameters[] = {{"config", &type_to_hipLaunchConfig_t, MEANS_hipLaunchConfig_t}, {"fPtr", &type_pointer, MEANS_SYMBOL}, {"args", &type_pointer, MEANS_ARGUMENTS}, {0}};
static hipError_t on_hipLaunchKernelExC(const hipLaunchConfig_t* config, hipicd_symbol_t fPtr, void** args) {
  static const struct function function_ = {"hipLaunchKernelExC", offsetof(struct hipicd_table, hipLaunchKernelExC), DOES_KERNEL, 1, &type_hipError_t, hipLaunchKernelExC_parameters};
  const void* arguments_[] = {&config, &fPtr, &args, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLaunchKernelExC(config, fPtr, args);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_HIP_LAUNCH_CONFIG = {SHAPE_STRUCT, sizeof(HIP_LAUNCH_CONFIG), (const struct member[]){{"gridDimX", offsetof(HIP_LAUNCH_CONFIG, gridDimX), &type_unsigned}, {"gridDimY", offsetof(HIP_LAUNCH_CONFIG, gridDimY), &type_unsigned}, {"gridDimZ", offsetof(HIP_LAUNCH_CONFIG, gridDimZ), &type_unsigned}, {"blockDimX", offsetof(HIP_LAUNCH_CONFIG, blockDimX), &type_unsigned}, {"blockDimY", offsetof(HIP_LAUNCH_CONFIG, blockDimY), &type_unsigned}, {"blockDimZ", offsetof(HIP_LAUNCH_CONFIG, blockDimZ), &type_unsigned}, {"sharedMemBytes", offsetof(HIP_LAUNCH_CONFIG, sharedMemBytes), &type_unsigned}, {"hStream", offsetof(HIP_LAUNCH_CONFIG, hStream), &type_pointer}, {"attrs", offsetof(HIP_LAUNCH_CONFIG, attrs), &type_pointer}, {"numAttrs", offsetof(HIP_LAUNCH_CONFIG, numAttrs), &type_unsigned}, {0}}, NULL};
static const struct type type_to_HIP_LAUNCH_CONFIG = {SHAPE_POINTER, sizeof(void*), NULL, &type_HIP_LAUNCH_CONFIG};
static const struct parameter hipDrvLaunchKernelEx_parameters[] = {{"config", &type_to_HIP_LAUNCH_CONFIG, MEANS_HIP_LAUNCH_CONFIG}, {"f", &type_pointer, MEANS_FUNCTION}, {"params", &type_pointer, MEANS_ARGUMENTS}, {"extra", &type_pointer, MEANS_EXTRA}, {0}};
static hipError_t on_hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG* config, hipFunction_t f, void** params, void** extra) {
  static const struct function function_ = {"hipDrvLaunchKernelEx", offsetof(struct hipicd_table, hipDrvLaunchKernelEx), DOES_KERNEL, 1, &type_hipError_t, hipDrvLaunchKernelEx_parameters};
  const void* arguments_[] = {&config, &f, &params, &extra, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvLaunchKernelEx(config, f, params, extra);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleGetFunctionCount_parameters[] = {{"count", &type_to_unsigned, MEANS_NOTHING}, {"mod", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipModuleGetFunctionCount(unsigned* count, hipModule_t mod) {
  static const struct function function_ = {"hipModuleGetFunctionCount", offsetof(struct hipicd_table, hipModuleGetFunctionCount), 0, 1, &type_hipError_t, hipModuleGetFunctionCount_parameters};
  const void* arguments_[] = {&count, &mod, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleGetFunctionCount(count, mod);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleLoadFatBinary_parameters[] = {{"module", &type_to_pointer, MEANS_OBJECT_MADE}, {"fatbin", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipModuleLoadFatBinary(hipModule_t* module, hipicd_image_t fatbin) {
  static const struct function function_ = {"hipModuleLoadFatBinary", offsetof(struct hipicd_table, hipModuleLoadFatBinary), 0, 1, &type_hipError_t, hipModuleLoadFatBinary_parameters};
  const void* arguments_[] = {&module, &fatbin, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleLoadFatBinary(module, fatbin);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipKernelGetName_parameters[] = {{"name", &type_to_pointer, MEANS_NOTHING}, {"kernel", &type_pointer, MEANS_FUNCTION}, {0}};
static hipError_t on_hipKernelGetName(const char** name, hipFunction_t kernel) {
  static const struct function function_ = {"hipKernelGetName", offsetof(struct hipicd_table, hipKernelGetName), 0, 1, &type_hipError_t, hipKernelGetName_parameters};
  const void* arguments_[] = {&name, &kernel, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipKernelGetName(name, kernel);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemAdvise_v2_parameters[] = {{"dev_ptr", &type_pointer, MEANS_ADDRESS}, {"count", &type_size_t, MEANS_NOTHING}, {"advice", &type_hipMemoryAdvise, MEANS_NOTHING}, {"location", &type_hipMemLocation, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemAdvise_v2(const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipMemLocation location) {
  static const struct function function_ = {"hipMemAdvise_v2", offsetof(struct hipicd_table, hipMemAdvise_v2), 0, 1, &type_hipError_t, hipMemAdvise_v2_parameters};
  const void* arguments_[] = {&dev_ptr, &count, &advice, &location, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemAdvise_v2(dev_ptr, count, advice, location);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemPrefetchAsync_v2_parameters[] = {{"dev_ptr", &type_pointer, MEANS_ADDRESS}, {"count", &type_size_t, MEANS_NOTHING}, {"location", &type_hipMemLocation, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemPrefetchAsync_v2(const void* dev_ptr, size_t count, hipMemLocation location, unsigned flags, hipStream_t stream) {
  static const struct function function_ = {"hipMemPrefetchAsync_v2", offsetof(struct hipicd_table, hipMemPrefetchAsync_v2), 0, 1, &type_hipError_t, hipMemPrefetchAsync_v2_parameters};
  const void* arguments_[] = {&dev_ptr, &count, &location, &flags, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPrefetchAsync_v2(dev_ptr, count, location, flags, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExtHostAlloc_parameters[] = {{"ptr", &type_to_pointer, MEANS_NOTHING}, {"size", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipExtHostAlloc(void** ptr, size_t size, unsigned flags) {
  static const struct function function_ = {"hipExtHostAlloc", offsetof(struct hipicd_table, hipExtHostAlloc), 0, 1, &type_hipError_t, hipExtHostAlloc_parameters};
  const void* arguments_[] = {&ptr, &size, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExtHostAlloc(ptr, size, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemRangeHandleType = {SHAPE_ENUM, sizeof(hipMemRangeHandleType), (const struct member[]){{"hipMemRangeHandleTypeDmaBufFd", hipMemRangeHandleTypeDmaBufFd, NULL}, {0}}, NULL};
static const struct parameter hipMemGetHandleForAddressRange_parameters[] = {{"handle", &type_pointer, MEANS_NOTHING}, {"dptr", &type_pointer, MEANS_ADDRESS}, {"size", &type_size_t, MEANS_NOTHING}, {"handleType", &type_hipMemRangeHandleType, MEANS_NOTHING}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemGetHandleForAddressRange(void* handle, hipDeviceptr_t dptr, size_t size, hipMemRangeHandleType handleType, unsigned long long flags) {
  static const struct function function_ = {"hipMemGetHandleForAddressRange", offsetof(struct hipicd_table, hipMemGetHandleForAddressRange), 0, 1, &type_hipError_t, hipMemGetHandleForAddressRange_parameters};
  const void* arguments_[] = {&handle, &dptr, &size, &handleType, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemGetHandleForAddressRange(handle, dptr, size, handleType, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemsetD2D8_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"dstPitch", &type_size_t, MEANS_DESTINATION_PITCH}, {"value", &type_unsigned_char, MEANS_NOTHING}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {0}};
static hipError_t on_hipMemsetD2D8(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height) {
  static const struct function function_ = {"hipMemsetD2D8", offsetof(struct hipicd_table, hipMemsetD2D8), DOES_FILL | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemsetD2D8_parameters};
  const void* arguments_[] = {&dst, &dstPitch, &value, &width, &height, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetD2D8(dst, dstPitch, value, width, height);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemsetD2D8Async_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"dstPitch", &type_size_t, MEANS_DESTINATION_PITCH}, {"value", &type_unsigned_char, MEANS_NOTHING}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemsetD2D8Async(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height, hipStream_t stream) {
  static const struct function function_ = {"hipMemsetD2D8Async", offsetof(struct hipicd_table, hipMemsetD2D8Async), DOES_FILL | DOES_TO_DEVICE, 1, &type_hipError_t, hipMemsetD2D8Async_parameters};
  const void* arguments_[] = {&dst, &dstPitch, &value, &width, &height, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetD2D8Async(dst, dstPitch, value, width, height, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemsetD2D16_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"dstPitch", &type_size_t, MEANS_DESTINATION_PITCH}, {"value", &type_unsigned_short, MEANS_NOTHING}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {0}};
static hipError_t on_hipMemsetD2D16(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height) {
  static const struct function function_ = {"hipMemsetD2D16", offsetof(struct hipicd_table, hipMemsetD2D16), DOES_FILL | DOES_TO_DEVICE, 2, &type_hipError_t, hipMemsetD2D16_parameters};
  const void* arguments_[] = {&dst, &dstPitch, &value, &width, &height, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetD2D16(dst, dstPitch, value, width, height);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemsetD2D16Async_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"dstPitch", &type_size_t, MEANS_DESTINATION_PITCH}, {"value", &type_unsigned_short, MEANS_NOTHING}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemsetD2D16Async(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height, hipStream_t stream) {
  static const struct function function_ = {"hipMemsetD2D16Async", offsetof(struct hipicd_table, hipMemsetD2D16Async), DOES_FILL | DOES_TO_DEVICE, 2, &type_hipError_t, hipMemsetD2D16Async_parameters};
  const void* arguments_[] = {&dst, &dstPitch, &value, &width, &height, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetD2D16Async(dst, dstPitch, value, width, height, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemsetD2D32_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"dstPitch", &type_size_t, MEANS_DESTINATION_PITCH}, {"value", &type_unsigned, MEANS_NOTHING}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {0}};
static hipError_t on_hipMemsetD2D32(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height) {
  static const struct function function_ = {"hipMemsetD2D32", offsetof(struct hipicd_table, hipMemsetD2D32), DOES_FILL | DOES_TO_DEVICE, 4, &type_hipError_t, hipMemsetD2D32_parameters};
  const void* arguments_[] = {&dst, &dstPitch, &value, &width, &height, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetD2D32(dst, dstPitch, value, width, height);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemsetD2D32Async_parameters[] = {{"dst", &type_pointer, MEANS_DESTINATION}, {"dstPitch", &type_size_t, MEANS_DESTINATION_PITCH}, {"value", &type_unsigned, MEANS_NOTHING}, {"width", &type_size_t, MEANS_WIDTH}, {"height", &type_size_t, MEANS_HEIGHT}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemsetD2D32Async(hipDeviceptr_t dst, size_t dstPitch, unsigned value, size_t width, size_t height, hipStream_t stream) {
  static const struct function function_ = {"hipMemsetD2D32Async", offsetof(struct hipicd_table, hipMemsetD2D32Async), DOES_FILL | DOES_TO_DEVICE, 4, &type_hipError_t, hipMemsetD2D32Async_parameters};
  const void* arguments_[] = {&dst, &dstPitch, &value, &width, &height, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemsetD2D32Async(dst, dstPitch, value, width, height, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipMemcpy3DPeerParms = {SHAPE_STRUCT, sizeof(hipMemcpy3DPeerParms), (const struct member[]){{"srcArray", offsetof(hipMemcpy3DPeerParms, srcArray), &type_pointer}, {"srcPos", offsetof(hipMemcpy3DPeerParms, srcPos), &type_hipPos}, {"srcPtr", offsetof(hipMemcpy3DPeerParms, srcPtr), &type_hipPitchedPtr}, {"srcDevice", offsetof(hipMemcpy3DPeerParms, srcDevice), &type_int}, {"dstArray", offsetof(hipMemcpy3DPeerParms, dstArray), &type_pointer}, {"dstPos", offsetof(hipMemcpy3DPeerParms, dstPos), &type_hipPos}, {"dstPtr", offsetof(hipMemcpy3DPeerParms, dstPtr), &type_hipPitchedPtr}, {"dstDevice", offsetof(hipMemcpy3DPeerParms, dstDevice), &type_int}, {"extent", offsetof(hipMemcpy3DPeerParms, extent), &type_hipExtent}, {0}}, NULL};
static const struct type type_to_hipMemcpy3DPeerParms = {SHAPE_POINTER, sizeof(void*), NULL, &type_hipMemcpy3DPeerParms};
static const struct parameter hipMemcpy3DPeer_parameters[] = {{"p", &type_to_hipMemcpy3DPeerParms, MEANS_hipMemcpy3DPeerParms}, {0}};
static hipError_t on_hipMemcpy3DPeer(hipMemcpy3DPeerParms* p) {
  static const struct function function_ = {"hipMemcpy3DPeer", offsetof(struct hipicd_table, hipMemcpy3DPeer), DOES_COPY, 1, &type_hipError_t, hipMemcpy3DPeer_parameters};
  const void* arguments_[] = {&p, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy3DPeer(p);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpy3DPeerAsync_parameters[] = {{"p", &type_to_hipMemcpy3DPeerParms, MEANS_hipMemcpy3DPeerParms}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpy3DPeerAsync(hipMemcpy3DPeerParms* p, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpy3DPeerAsync", offsetof(struct hipicd_table, hipMemcpy3DPeerAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpy3DPeerAsync_parameters};
  const void* arguments_[] = {&p, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy3DPeerAsync(p, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpyBatchAsync_parameters[] = {{"dsts", &type_pointer, MEANS_NOTHING}, {"srcs", &type_pointer, MEANS_NOTHING}, {"sizes", &type_pointer, MEANS_NOTHING}, {"count", &type_size_t, MEANS_WIDTH}, {"attrs", &type_pointer, MEANS_NOTHING}, {"attrsIdxs", &type_pointer, MEANS_NOTHING}, {"numAttrs", &type_size_t, MEANS_NOTHING}, {"failIdx", &type_to_size_t, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpyBatchAsync(void** dsts, void** srcs, size_t* sizes, size_t count, hipMemcpyAttributes* attrs, size_t* attrsIdxs, size_t numAttrs, size_t* failIdx, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpyBatchAsync", offsetof(struct hipicd_table, hipMemcpyBatchAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpyBatchAsync_parameters};
  const void* arguments_[] = {&dsts, &srcs, &sizes, &count, &attrs, &attrsIdxs, &numAttrs, &failIdx, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, failIdx, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceGetTexture1DLinearMaxWidth_parameters[] = {{"width", &type_to_size_t, MEANS_NOTHING}, {"desc", &type_to_hipChannelFormatDesc, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceGetTexture1DLinearMaxWidth(size_t* width, const hipChannelFormatDesc* desc, hipDevice_t device) {
  static const struct function function_ = {"hipDeviceGetTexture1DLinearMaxWidth", offsetof(struct hipicd_table, hipDeviceGetTexture1DLinearMaxWidth), 0, 1, &type_hipError_t, hipDeviceGetTexture1DLinearMaxWidth_parameters};
  const void* arguments_[] = {&width, &desc, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetTexture1DLinearMaxWidth(width, desc, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLibraryLoadData_parameters[] = {{"lib", &type_to_pointer, MEANS_OBJECT_MADE}, {"code", &type_pointer, MEANS_NOTHING}, {"jitOptions", &type_pointer, MEANS_NOTHING}, {"jitOptionsValues", &type_pointer, MEANS_NOTHING}, {"numJitOptions", &type_unsigned, MEANS_NOTHING}, {"libraryOptions", &type_pointer, MEANS_NOTHING}, {"libraryOptionValues", &type_pointer, MEANS_NOTHING}, {"numLibraryOptions", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipLibraryLoadData(hipLibrary_t* lib, hipicd_image_t code, hipJitOption* jitOptions, void** jitOptionsValues, unsigned numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned numLibraryOptions) {
  static const struct function function_ = {"hipLibraryLoadData", offsetof(struct hipicd_table, hipLibraryLoadData), 0, 1, &type_hipError_t, hipLibraryLoadData_parameters};
  const void* arguments_[] = {&lib, &code, &jitOptions, &jitOptionsValues, &numJitOptions, &libraryOptions, &libraryOptionValues, &numLibraryOptions, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLibraryLoadData(lib, code, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLibraryLoadFromFile_parameters[] = {{"lib", &type_to_pointer, MEANS_OBJECT_MADE}, {"fileName", &type_text, MEANS_NOTHING}, {"jitOptions", &type_pointer, MEANS_NOTHING}, {"jitOptionsValues", &type_pointer, MEANS_NOTHING}, {"numJitOptions", &type_unsigned, MEANS_NOTHING}, {"libraryOptions", &type_pointer, MEANS_NOTHING}, {"libraryOptionValues", &type_pointer, MEANS_NOTHING}, {"numLibraryOptions", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipLibraryLoadFromFile(hipLibrary_t* lib, const char* fileName, hipJitOption* jitOptions, void** jitOptionsValues, unsigned numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned numLibraryOptions) {
  static const struct function function_ = {"hipLibraryLoadFromFile", offsetof(struct hipicd_table, hipLibraryLoadFromFile), 0, 1, &type_hipError_t, hipLibraryLoadFromFile_parameters};
  const void* arguments_[] = {&lib, &fileName, &jitOptions, &jitOptionsValues, &numJitOptions, &libraryOptions, &libraryOptionValues, &numLibraryOptions, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLibraryLoadFromFile(lib, fileName, jitOptions, jitOptionsValues, numJitOptions, libraryOptions, libraryOptionValues, numLibraryOptions);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLibraryUnload_parameters[] = {{"lib", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipLibraryUnload(hipLibrary_t lib) {
  static const struct function function_ = {"hipLibraryUnload", offsetof(struct hipicd_table, hipLibraryUnload), 0, 1, &type_hipError_t, hipLibraryUnload_parameters};
  const void* arguments_[] = {&lib, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLibraryUnload(lib);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLibraryGetKernel_parameters[] = {{"kernel", &type_to_pointer, MEANS_OBJECT_MADE}, {"lib", &type_pointer, MEANS_OBJECT}, {"name", &type_text, MEANS_NOTHING}, {0}};
static hipError_t on_hipLibraryGetKernel(hipFunction_t* kernel, hipLibrary_t lib, const char* name) {
  static const struct function function_ = {"hipLibraryGetKernel", offsetof(struct hipicd_table, hipLibraryGetKernel), 0, 1, &type_hipError_t, hipLibraryGetKernel_parameters};
  const void* arguments_[] = {&kernel, &lib, &name, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLibraryGetKernel(kernel, lib, name);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLibraryGetKernelCount_parameters[] = {{"count", &type_to_unsigned, MEANS_NOTHING}, {"lib", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipLibraryGetKernelCount(unsigned* count, hipLibrary_t lib) {
  static const struct function function_ = {"hipLibraryGetKernelCount", offsetof(struct hipicd_table, hipLibraryGetKernelCount), 0, 1, &type_hipError_t, hipLibraryGetKernelCount_parameters};
  const void* arguments_[] = {&count, &lib, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLibraryGetKernelCount(count, lib);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLibraryEnumerateKernels_parameters[] = {{"kernels", &type_pointer, MEANS_NOTHING}, {"numKernels", &type_unsigned, MEANS_NOTHING}, {"lib", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipLibraryEnumerateKernels(hipFunction_t* kernels, unsigned numKernels, hipLibrary_t lib) {
  static const struct function function_ = {"hipLibraryEnumerateKernels", offsetof(struct hipicd_table, hipLibraryEnumerateKernels), 0, 1, &type_hipError_t, hipLibraryEnumerateKernels_parameters};
  const void* arguments_[] = {&kernels, &numKernels, &lib, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLibraryEnumerateKernels(kernels, numKernels, lib);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLibraryGetGlobal_parameters[] = {{"dptr", &type_to_pointer, MEANS_NOTHING}, {"bytes", &type_to_size_t, MEANS_NOTHING}, {"lib", &type_pointer, MEANS_OBJECT}, {"name", &type_text, MEANS_NOTHING}, {0}};
static hipError_t on_hipLibraryGetGlobal(void** dptr, size_t* bytes, hipLibrary_t lib, const char* name) {
  static const struct function function_ = {"hipLibraryGetGlobal", offsetof(struct hipicd_table, hipLibraryGetGlobal), 0, 1, &type_hipError_t, hipLibraryGetGlobal_parameters};
  const void* arguments_[] = {&dptr, &bytes, &lib, &name, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLibraryGetGlobal(dptr, bytes, lib, name);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLibraryGetManaged_parameters[] = {{"dptr", &type_to_pointer, MEANS_NOTHING}, {"bytes", &type_to_size_t, MEANS_NOTHING}, {"lib", &type_pointer, MEANS_OBJECT}, {"name", &type_text, MEANS_NOTHING}, {0}};
static hipError_t on_hipLibraryGetManaged(void** dptr, size_t* bytes, hipLibrary_t lib, const char* name) {
  static const struct function function_ = {"hipLibraryGetManaged", offsetof(struct hipicd_table, hipLibraryGetManaged), 0, 1, &type_hipError_t, hipLibraryGetManaged_parameters};
  const void* arguments_[] = {&dptr, &bytes, &lib, &name, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLibraryGetManaged(dptr, bytes, lib, name);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLibraryGetModule_parameters[] = {{"module", &type_to_pointer, MEANS_OBJECT_MADE}, {"lib", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipLibraryGetModule(hipModule_t* module, hipLibrary_t lib) {
  static const struct function function_ = {"hipLibraryGetModule", offsetof(struct hipicd_table, hipLibraryGetModule), 0, 1, &type_hipError_t, hipLibraryGetModule_parameters};
  const void* arguments_[] = {&module, &lib, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLibraryGetModule(module, lib);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipKernelGetLibrary_parameters[] = {{"lib", &type_to_pointer, MEANS_OBJECT_MADE}, {"kernel", &type_pointer, MEANS_FUNCTION}, {0}};
static hipError_t on_hipKernelGetLibrary(hipLibrary_t* lib, hipFunction_t kernel) {
  static const struct function function_ = {"hipKernelGetLibrary", offsetof(struct hipicd_table, hipKernelGetLibrary), 0, 1, &type_hipError_t, hipKernelGetLibrary_parameters};
  const void* arguments_[] = {&lib, &kernel, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipKernelGetLibrary(lib, kernel);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipKernelGetFunction_parameters[] = {{"function", &type_to_pointer, MEANS_OBJECT_MADE}, {"kernel", &type_pointer, MEANS_FUNCTION}, {0}};
static hipError_t on_hipKernelGetFunction(hipFunction_t* function, hipFunction_t kernel) {
  static const struct function function_ = {"hipKernelGetFunction", offsetof(struct hipicd_table, hipKernelGetFunction), 0, 1, &type_hipError_t, hipKernelGetFunction_parameters};
  const void* arguments_[] = {&function, &kernel, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipKernelGetFunction(function, kernel);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipKernelGetParamInfo_parameters[] = {{"kernel", &type_pointer, MEANS_FUNCTION}, {"paramIndex", &type_size_t, MEANS_NOTHING}, {"paramOffset", &type_to_size_t, MEANS_NOTHING}, {"paramSize", &type_to_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipKernelGetParamInfo(hipFunction_t kernel, size_t paramIndex, size_t* paramOffset, size_t* paramSize) {
  static const struct function function_ = {"hipKernelGetParamInfo", offsetof(struct hipicd_table, hipKernelGetParamInfo), 0, 1, &type_hipError_t, hipKernelGetParamInfo_parameters};
  const void* arguments_[] = {&kernel, &paramIndex, &paramOffset, &paramSize, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipKernelGetParamInfo(kernel, paramIndex, paramOffset, paramSize);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipKernelGetAttribute_parameters[] = {{"value", &type_to_int, MEANS_NOTHING}, {"attrib", &type_hipFunction_attribute, MEANS_NOTHING}, {"kernel", &type_pointer, MEANS_FUNCTION}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipKernelGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t kernel, hipDevice_t device) {
  static const struct function function_ = {"hipKernelGetAttribute", offsetof(struct hipicd_table, hipKernelGetAttribute), 0, 1, &type_hipError_t, hipKernelGetAttribute_parameters};
  const void* arguments_[] = {&value, &attrib, &kernel, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipKernelGetAttribute(value, attrib, kernel, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipKernelSetAttribute_parameters[] = {{"attrib", &type_hipFunction_attribute, MEANS_NOTHING}, {"value", &type_int, MEANS_NOTHING}, {"kernel", &type_pointer, MEANS_FUNCTION}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipKernelSetAttribute(hipFunction_attribute attrib, int value, hipFunction_t kernel, hipDevice_t device) {
  static const struct function function_ = {"hipKernelSetAttribute", offsetof(struct hipicd_table, hipKernelSetAttribute), 0, 1, &type_hipError_t, hipKernelSetAttribute_parameters};
  const void* arguments_[] = {&attrib, &value, &kernel, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipKernelSetAttribute(attrib, value, kernel, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipKernelSetAttributeForDevice_parameters[] = {{"kernel", &type_pointer, MEANS_FUNCTION}, {"attr", &type_hipFuncAttribute, MEANS_NOTHING}, {"value", &type_int, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipKernelSetAttributeForDevice(hipFunction_t kernel, hipFuncAttribute attr, int value, hipDevice_t device) {
  static const struct function function_ = {"hipKernelSetAttributeForDevice", offsetof(struct hipicd_table, hipKernelSetAttributeForDevice), 0, 1, &type_hipError_t, hipKernelSetAttributeForDevice_parameters};
  const void* arguments_[] = {&kernel, &attr, &value, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipKernelSetAttributeForDevice(kernel, attr, value, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipKernelSetCacheConfig_parameters[] = {{"kernel", &type_pointer, MEANS_FUNCTION}, {"config", &type_hipFuncCache_t, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipKernelSetCacheConfig(hipFunction_t kernel, hipFuncCache_t config, hipDevice_t device) {
  static const struct function function_ = {"hipKernelSetCacheConfig", offsetof(struct hipicd_table, hipKernelSetCacheConfig), 0, 1, &type_hipError_t, hipKernelSetCacheConfig_parameters};
  const void* arguments_[] = {&kernel, &config, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipKernelSetCacheConfig(kernel, config, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipModuleEnumerateFunctions_parameters[] = {{"functions", &type_pointer, MEANS_NOTHING}, {"numFunctions", &type_unsigned, MEANS_NOTHING}, {"module", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipModuleEnumerateFunctions(hipFunction_t* functions, unsigned numFunctions, hipModule_t module) {
  static const struct function function_ = {"hipModuleEnumerateFunctions", offsetof(struct hipicd_table, hipModuleEnumerateFunctions), 0, 1, &type_hipError_t, hipModuleEnumerateFunctions_parameters};
  const void* arguments_[] = {&functions, &numFunctions, &module, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipModuleEnumerateFunctions(functions, numFunctions, module);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLinkCreate_parameters[] = {{"numOptions", &type_unsigned, MEANS_NOTHING}, {"options", &type_pointer, MEANS_NOTHING}, {"optionValues", &type_pointer, MEANS_NOTHING}, {"state", &type_to_pointer, MEANS_OBJECT_MADE}, {0}};
static hipError_t on_hipLinkCreate(unsigned numOptions, hipJitOption* options, void** optionValues, hipLinkState_t* state) {
  static const struct function function_ = {"hipLinkCreate", offsetof(struct hipicd_table, hipLinkCreate), 0, 1, &type_hipError_t, hipLinkCreate_parameters};
  const void* arguments_[] = {&numOptions, &options, &optionValues, &state, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLinkCreate(numOptions, options, optionValues, state);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_hipJitInputType = {SHAPE_ENUM, sizeof(hipJitInputType), (const struct member[]){{"hipJitInputCubin", hipJitInputCubin, NULL}, {"hipJitInputPtx", hipJitInputPtx, NULL}, {"hipJitInputFatBinary", hipJitInputFatBinary, NULL}, {"hipJitInputObject", hipJitInputObject, NULL}, {"hipJitInputLibrary", hipJitInputLibrary, NULL}, {"hipJitInputNvvm", hipJitInputNvvm, NULL}, {"hipJitInputLLVMBitcode", hipJitInputLLVMBitcode, NULL}, {"hipJitInputLLVMBundledBitcode", hipJitInputLLVMBundledBitcode, NULL}, {"hipJitInputLLVMArchivesOfBundledBitcode", hipJitInputLLVMArchivesOfBundledBitcode, NULL}, {"hipJitInputSpirv", hipJitInputSpirv, NULL}, {0}}, NULL};
static const struct parameter hipLinkAddData_parameters[] = {{"state", &type_pointer, MEANS_OBJECT}, {"kind", &type_hipJitInputType, MEANS_NOTHING}, {"data", &type_pointer, MEANS_NOTHING}, {"size", &type_size_t, MEANS_NOTHING}, {"name", &type_text, MEANS_NOTHING}, {"numOptions", &type_unsigned, MEANS_NOTHING}, {"options", &type_pointer, MEANS_NOTHING}, {"optionValues", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipLinkAddData(hipLinkState_t state, hipJitInputType kind, void* data, size_t size, const char* name, unsigned numOptions, hipJitOption* options, void** optionValues) {
  static const struct function function_ = {"hipLinkAddData", offsetof(struct hipicd_table, hipLinkAddData), 0, 1, &type_hipError_t, hipLinkAddData_parameters};
  const void* arguments_[] = {&state, &kind, &data, &size, &name, &numOptions, &options, &optionValues, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLinkAddData(state, kind, data, size, name, numOptions, options, optionValues);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLinkAddFile_parameters[] = {{"state", &type_pointer, MEANS_OBJECT}, {"kind", &type_hipJitInputType, MEANS_NOTHING}, {"path", &type_text, MEANS_NOTHING}, {"numOptions", &type_unsigned, MEANS_NOTHING}, {"options", &type_pointer, MEANS_NOTHING}, {"optionValues", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipLinkAddFile(hipLinkState_t state, hipJitInputType kind, const char* path, unsigned numOptions, hipJitOption* options, void** optionValues) {
  static const struct function function_ = {"hipLinkAddFile", offsetof(struct hipicd_table, hipLinkAddFile), 0, 1, &type_hipError_t, hipLinkAddFile_parameters};
  const void* arguments_[] = {&state, &kind, &path, &numOptions, &options, &optionValues, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLinkAddFile(state, kind, path, numOptions, options, optionValues);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLinkComplete_parameters[] = {{"state", &type_pointer, MEANS_OBJECT}, {"image", &type_to_pointer, MEANS_NOTHING}, {"size", &type_to_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipLinkComplete(hipLinkState_t state, void** image, size_t* size) {
  static const struct function function_ = {"hipLinkComplete", offsetof(struct hipicd_table, hipLinkComplete), 0, 1, &type_hipError_t, hipLinkComplete_parameters};
  const void* arguments_[] = {&state, &image, &size, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLinkComplete(state, image, size);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipLinkDestroy_parameters[] = {{"state", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipLinkDestroy(hipLinkState_t state) {
  static const struct function function_ = {"hipLinkDestroy", offsetof(struct hipicd_table, hipLinkDestroy), 0, 1, &type_hipError_t, hipLinkDestroy_parameters};
  const void* arguments_[] = {&state, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipLinkDestroy(state);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipOccupancyMaxPotentialClusterSize_parameters[] = {{"clusterSize", &type_to_int, MEANS_NOTHING}, {"f", &type_pointer, MEANS_SYMBOL}, {"config", &type_to_hipLaunchConfig_t, MEANS_hipLaunchConfig_t}, {0}};
static hipError_t on_hipOccupancyMaxPotentialClusterSize(int* clusterSize, hipicd_symbol_t f, const hipLaunchConfig_t* config) {
  static const struct function function_ = {"hipOccupancyMaxPotentialClusterSize", offsetof(struct hipicd_table, hipOccupancyMaxPotentialClusterSize), 0, 1, &type_hipError_t, hipOccupancyMaxPotentialClusterSize_parameters};
  const void* arguments_[] = {&clusterSize, &f, &config, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipOccupancyMaxPotentialClusterSize(clusterSize, f, config);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipOccupancyMaxActiveClusters_parameters[] = {{"numClusters", &type_to_int, MEANS_NOTHING}, {"f", &type_pointer, MEANS_SYMBOL}, {"config", &type_to_hipLaunchConfig_t, MEANS_hipLaunchConfig_t}, {0}};
static hipError_t on_hipOccupancyMaxActiveClusters(int* numClusters, hipicd_symbol_t f, const hipLaunchConfig_t* config) {
  static const struct function function_ = {"hipOccupancyMaxActiveClusters", offsetof(struct hipicd_table, hipOccupancyMaxActiveClusters), 0, 1, &type_hipError_t, hipOccupancyMaxActiveClusters_parameters};
  const void* arguments_[] = {&numClusters, &f, &config, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipOccupancyMaxActiveClusters(numClusters, f, config);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipOccupancyAvailableDynamicSMemPerBlock_parameters[] = {{"dynamicSmemSize", &type_to_size_t, MEANS_NOTHING}, {"f", &type_pointer, MEANS_SYMBOL}, {"numBlocks", &type_int, MEANS_NOTHING}, {"blockSize", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipOccupancyAvailableDynamicSMemPerBlock(size_t* dynamicSmemSize, hipicd_symbol_t f, int numBlocks, int blockSize) {
  static const struct function function_ = {"hipOccupancyAvailableDynamicSMemPerBlock", offsetof(struct hipicd_table, hipOccupancyAvailableDynamicSMemPerBlock), 0, 1, &type_hipError_t, hipOccupancyAvailableDynamicSMemPerBlock_parameters};
  const void* arguments_[] = {&dynamicSmemSize, &f, &numBlocks, &blockSize, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize, f, numBlocks, blockSize);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemcpy3DBatchAsync_parameters[] = {{"numOps", &type_size_t, MEANS_NOTHING}, {"opList", &type_pointer, MEANS_NOTHING}, {"failIdx", &type_to_size_t, MEANS_NOTHING}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemcpy3DBatchAsync(size_t numOps, hipMemcpy3DBatchOp* opList, size_t* failIdx, unsigned long long flags, hipStream_t stream) {
  static const struct function function_ = {"hipMemcpy3DBatchAsync", offsetof(struct hipicd_table, hipMemcpy3DBatchAsync), DOES_COPY, 1, &type_hipError_t, hipMemcpy3DBatchAsync_parameters};
  const void* arguments_[] = {&numOps, &opList, &failIdx, &flags, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemcpy3DBatchAsync(numOps, opList, failIdx, flags, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemPrefetchBatchAsync_parameters[] = {{"ptrs", &type_pointer, MEANS_NOTHING}, {"sizes", &type_pointer, MEANS_NOTHING}, {"count", &type_size_t, MEANS_NOTHING}, {"locations", &type_pointer, MEANS_NOTHING}, {"locationIdxs", &type_pointer, MEANS_NOTHING}, {"numLocations", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream) {
  static const struct function function_ = {"hipMemPrefetchBatchAsync", offsetof(struct hipicd_table, hipMemPrefetchBatchAsync), 0, 1, &type_hipError_t, hipMemPrefetchBatchAsync_parameters};
  const void* arguments_[] = {&ptrs, &sizes, &count, &locations, &locationIdxs, &numLocations, &flags, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemPrefetchBatchAsync(ptrs, sizes, count, locations, locationIdxs, numLocations, flags, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemDiscardBatchAsync_parameters[] = {{"ptrs", &type_pointer, MEANS_NOTHING}, {"sizes", &type_pointer, MEANS_NOTHING}, {"count", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemDiscardBatchAsync(void** ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream) {
  static const struct function function_ = {"hipMemDiscardBatchAsync", offsetof(struct hipicd_table, hipMemDiscardBatchAsync), 0, 1, &type_hipError_t, hipMemDiscardBatchAsync_parameters};
  const void* arguments_[] = {&ptrs, &sizes, &count, &flags, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemDiscardBatchAsync(ptrs, sizes, count, flags, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvMemDiscardBatchAsync_parameters[] = {{"ptrs", &type_pointer, MEANS_NOTHING}, {"sizes", &type_pointer, MEANS_NOTHING}, {"count", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipDrvMemDiscardBatchAsync(void** ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream) {
  static const struct function function_ = {"hipDrvMemDiscardBatchAsync", offsetof(struct hipicd_table, hipDrvMemDiscardBatchAsync), 0, 1, &type_hipError_t, hipDrvMemDiscardBatchAsync_parameters};
  const void* arguments_[] = {&ptrs, &sizes, &count, &flags, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvMemDiscardBatchAsync(ptrs, sizes, count, flags, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemDiscardAndPrefetchBatchAsync_parameters[] = {{"ptrs", &type_pointer, MEANS_NOTHING}, {"sizes", &type_pointer, MEANS_NOTHING}, {"count", &type_size_t, MEANS_NOTHING}, {"locations", &type_pointer, MEANS_NOTHING}, {"locationIdxs", &type_pointer, MEANS_NOTHING}, {"numLocations", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipMemDiscardAndPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream) {
  static const struct function function_ = {"hipMemDiscardAndPrefetchBatchAsync", offsetof(struct hipicd_table, hipMemDiscardAndPrefetchBatchAsync), 0, 1, &type_hipError_t, hipMemDiscardAndPrefetchBatchAsync_parameters};
  const void* arguments_[] = {&ptrs, &sizes, &count, &locations, &locationIdxs, &numLocations, &flags, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemDiscardAndPrefetchBatchAsync(ptrs, sizes, count, locations, locationIdxs, numLocations, flags, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDrvMemDiscardAndPrefetchBatchAsync_parameters[] = {{"ptrs", &type_pointer, MEANS_NOTHING}, {"sizes", &type_pointer, MEANS_NOTHING}, {"count", &type_size_t, MEANS_NOTHING}, {"locations", &type_pointer, MEANS_NOTHING}, {"locationIdxs", &type_pointer, MEANS_NOTHING}, {"numLocations", &type_size_t, MEANS_NOTHING}, {"flags", &type_unsigned_long_long, MEANS_NOTHING}, {"stream", &type_pointer, MEANS_STREAM}, {0}};
static hipError_t on_hipDrvMemDiscardAndPrefetchBatchAsync(void** ptrs, size_t* sizes, size_t count, hipMemLocation* locations, size_t* locationIdxs, size_t numLocations, unsigned long long flags, hipStream_t stream) {
  static const struct function function_ = {"hipDrvMemDiscardAndPrefetchBatchAsync", offsetof(struct hipicd_table, hipDrvMemDiscardAndPrefetchBatchAsync), 0, 1, &type_hipError_t, hipDrvMemDiscardAndPrefetchBatchAsync_parameters};
  const void* arguments_[] = {&ptrs, &sizes, &count, &locations, &locationIdxs, &numLocations, &flags, &stream, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDrvMemDiscardAndPrefetchBatchAsync(ptrs, sizes, count, locations, locationIdxs, numLocations, flags, stream);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemSetMemPool_parameters[] = {{"location", &type_to_hipMemLocation, MEANS_NOTHING}, {"type", &type_hipMemAllocationType, MEANS_NOTHING}, {"pool", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipMemSetMemPool(hipMemLocation* location, hipMemAllocationType type, hipMemPool_t pool) {
  static const struct function function_ = {"hipMemSetMemPool", offsetof(struct hipicd_table, hipMemSetMemPool), 0, 1, &type_hipError_t, hipMemSetMemPool_parameters};
  const void* arguments_[] = {&location, &type, &pool, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemSetMemPool(location, type, pool);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemGetMemPool_parameters[] = {{"pool", &type_to_pointer, MEANS_OBJECT_MADE}, {"location", &type_to_hipMemLocation, MEANS_NOTHING}, {"type", &type_hipMemAllocationType, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemGetMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type) {
  static const struct function function_ = {"hipMemGetMemPool", offsetof(struct hipicd_table, hipMemGetMemPool), 0, 1, &type_hipError_t, hipMemGetMemPool_parameters};
  const void* arguments_[] = {&pool, &location, &type, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemGetMemPool(pool, location, type);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMemGetDefaultMemPool_parameters[] = {{"pool", &type_to_pointer, MEANS_OBJECT_MADE}, {"location", &type_to_hipMemLocation, MEANS_NOTHING}, {"type", &type_hipMemAllocationType, MEANS_NOTHING}, {0}};
static hipError_t on_hipMemGetDefaultMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type) {
  static const struct function function_ = {"hipMemGetDefaultMemPool", offsetof(struct hipicd_table, hipMemGetDefaultMemPool), 0, 1, &type_hipError_t, hipMemGetDefaultMemPool_parameters};
  const void* arguments_[] = {&pool, &location, &type, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMemGetDefaultMemPool(pool, location, type);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipMipmappedArrayGetMemoryRequirements_parameters[] = {{"requirements", &type_pointer, MEANS_NOTHING}, {"mipmap", &type_pointer, MEANS_OBJECT}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipMipmappedArrayGetMemoryRequirements(void* requirements, hipMipmappedArray_t mipmap, hipDevice_t device) {
  static const struct function function_ = {"hipMipmappedArrayGetMemoryRequirements", offsetof(struct hipicd_table, hipMipmappedArrayGetMemoryRequirements), 0, 1, &type_hipError_t, hipMipmappedArrayGetMemoryRequirements_parameters};
  const void* arguments_[] = {&requirements, &mipmap, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipMipmappedArrayGetMemoryRequirements(requirements, mipmap, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceGetLuid_parameters[] = {{"luid", &type_pointer, MEANS_NOTHING}, {"deviceNodeMask", &type_to_unsigned, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceGetLuid(char* luid, unsigned* deviceNodeMask, hipDevice_t device) {
  static const struct function function_ = {"hipDeviceGetLuid", offsetof(struct hipicd_table, hipDeviceGetLuid), 0, 1, &type_hipError_t, hipDeviceGetLuid_parameters};
  const void* arguments_[] = {&luid, &deviceNodeMask, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetLuid(luid, deviceNodeMask, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipInitDevice_parameters[] = {{"device", &type_int, MEANS_DEVICE}, {"deviceFlags", &type_unsigned, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipInitDevice(hipDevice_t device, unsigned deviceFlags, unsigned flags) {
  static const struct function function_ = {"hipInitDevice", offsetof(struct hipicd_table, hipInitDevice), 0, 1, &type_hipError_t, hipInitDevice_parameters};
  const void* arguments_[] = {&device, &deviceFlags, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipInitDevice(device, deviceFlags, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceFlushGPUDirectRDMAWrites_parameters[] = {{"target", &type_int, MEANS_NOTHING}, {"scope", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceFlushGPUDirectRDMAWrites(int target, int scope) {
  static const struct function function_ = {"hipDeviceFlushGPUDirectRDMAWrites", offsetof(struct hipicd_table, hipDeviceFlushGPUDirectRDMAWrites), 0, 1, &type_hipError_t, hipDeviceFlushGPUDirectRDMAWrites_parameters};
  const void* arguments_[] = {&target, &scope, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceFlushGPUDirectRDMAWrites(target, scope);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphGetId_parameters[] = {{"graph", &type_pointer, MEANS_OBJECT}, {"id", &type_to_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphGetId(hipGraph_t graph, unsigned* id) {
  static const struct function function_ = {"hipGraphGetId", offsetof(struct hipicd_table, hipGraphGetId), 0, 1, &type_hipError_t, hipGraphGetId_parameters};
  const void* arguments_[] = {&graph, &id, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphGetId(graph, id);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphExecGetId_parameters[] = {{"graphExec", &type_pointer, MEANS_OBJECT}, {"id", &type_to_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphExecGetId(hipGraphExec_t graphExec, unsigned* id) {
  static const struct function function_ = {"hipGraphExecGetId", offsetof(struct hipicd_table, hipGraphExecGetId), 0, 1, &type_hipError_t, hipGraphExecGetId_parameters};
  const void* arguments_[] = {&graphExec, &id, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphExecGetId(graphExec, id);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphNodeGetLocalId_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"id", &type_to_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphNodeGetLocalId(hipGraphNode_t node, unsigned* id) {
  static const struct function function_ = {"hipGraphNodeGetLocalId", offsetof(struct hipicd_table, hipGraphNodeGetLocalId), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphNodeGetLocalId_parameters};
  const void* arguments_[] = {&node, &id, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphNodeGetLocalId(node, id);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGraphNodeGetToolsId_parameters[] = {{"node", &type_pointer, MEANS_OBJECT}, {"id", &type_to_unsigned_long_long, MEANS_NOTHING}, {0}};
static hipError_t on_hipGraphNodeGetToolsId(hipGraphNode_t node, unsigned long long* id) {
  static const struct function function_ = {"hipGraphNodeGetToolsId", offsetof(struct hipicd_table, hipGraphNodeGetToolsId), DOES_EDIT_GRAPH, 1, &type_hipError_t, hipGraphNodeGetToolsId_parameters};
  const void* arguments_[] = {&node, &id, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGraphNodeGetToolsId(node, id);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceGetDevResource_parameters[] = {{"device", &type_int, MEANS_DEVICE}, {"resource", &type_pointer, MEANS_NOTHING}, {"type", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipDeviceGetDevResource(hipDevice_t device, void* resource, int type) {
  static const struct function function_ = {"hipDeviceGetDevResource", offsetof(struct hipicd_table, hipDeviceGetDevResource), 0, 1, &type_hipError_t, hipDeviceGetDevResource_parameters};
  const void* arguments_[] = {&device, &resource, &type, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetDevResource(device, resource, type);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipStreamGetDevResource_parameters[] = {{"stream", &type_pointer, MEANS_STREAM}, {"resource", &type_pointer, MEANS_NOTHING}, {"type", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipStreamGetDevResource(hipStream_t stream, void* resource, int type) {
  static const struct function function_ = {"hipStreamGetDevResource", offsetof(struct hipicd_table, hipStreamGetDevResource), 0, 1, &type_hipError_t, hipStreamGetDevResource_parameters};
  const void* arguments_[] = {&stream, &resource, &type, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipStreamGetDevResource(stream, resource, type);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDevSmResourceSplitByCount_parameters[] = {{"groups", &type_pointer, MEANS_NOTHING}, {"numGroups", &type_to_unsigned, MEANS_NOTHING}, {"input", &type_pointer, MEANS_NOTHING}, {"remainder", &type_pointer, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {"minCount", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipDevSmResourceSplitByCount(void* groups, unsigned* numGroups, const void* input, void* remainder, unsigned flags, unsigned minCount) {
  static const struct function function_ = {"hipDevSmResourceSplitByCount", offsetof(struct hipicd_table, hipDevSmResourceSplitByCount), 0, 1, &type_hipError_t, hipDevSmResourceSplitByCount_parameters};
  const void* arguments_[] = {&groups, &numGroups, &input, &remainder, &flags, &minCount, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDevSmResourceSplitByCount(groups, numGroups, input, remainder, flags, minCount);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDevSmResourceSplit_parameters[] = {{"groups", &type_pointer, MEANS_NOTHING}, {"numGroups", &type_unsigned, MEANS_NOTHING}, {"input", &type_pointer, MEANS_NOTHING}, {"remainder", &type_pointer, MEANS_NOTHING}, {"flags", &type_unsigned, MEANS_NOTHING}, {"groupParams", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipDevSmResourceSplit(void* groups, unsigned numGroups, const void* input, void* remainder, unsigned flags, void* groupParams) {
  static const struct function function_ = {"hipDevSmResourceSplit", offsetof(struct hipicd_table, hipDevSmResourceSplit), 0, 1, &type_hipError_t, hipDevSmResourceSplit_parameters};
  const void* arguments_[] = {&groups, &numGroups, &input, &remainder, &flags, &groupParams, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDevSmResourceSplit(groups, numGroups, input, remainder, flags, groupParams);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDevResourceGenerateDesc_parameters[] = {{"desc", &type_to_pointer, MEANS_NOTHING}, {"resources", &type_pointer, MEANS_NOTHING}, {"numResources", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipDevResourceGenerateDesc(void** desc, void* resources, unsigned numResources) {
  static const struct function function_ = {"hipDevResourceGenerateDesc", offsetof(struct hipicd_table, hipDevResourceGenerateDesc), 0, 1, &type_hipError_t, hipDevResourceGenerateDesc_parameters};
  const void* arguments_[] = {&desc, &resources, &numResources, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDevResourceGenerateDesc(desc, resources, numResources);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipGreenCtxCreate_parameters[] = {{"ctx", &type_to_pointer, MEANS_OBJECT_MADE}, {"desc", &type_pointer, MEANS_NOTHING}, {"device", &type_int, MEANS_DEVICE}, {"flags", &type_unsigned, MEANS_NOTHING}, {0}};
static hipError_t on_hipGreenCtxCreate(hipExecutionCtx_t* ctx, void* desc, hipDevice_t device, unsigned flags) {
  static const struct function function_ = {"hipGreenCtxCreate", offsetof(struct hipicd_table, hipGreenCtxCreate), 0, 1, &type_hipError_t, hipGreenCtxCreate_parameters};
  const void* arguments_[] = {&ctx, &desc, &device, &flags, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipGreenCtxCreate(ctx, desc, device, flags);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipDeviceGetExecutionCtx_parameters[] = {{"ctx", &type_to_pointer, MEANS_OBJECT_MADE}, {"device", &type_int, MEANS_DEVICE}, {0}};
static hipError_t on_hipDeviceGetExecutionCtx(hipExecutionCtx_t* ctx, hipDevice_t device) {
  static const struct function function_ = {"hipDeviceGetExecutionCtx", offsetof(struct hipicd_table, hipDeviceGetExecutionCtx), 0, 1, &type_hipError_t, hipDeviceGetExecutionCtx_parameters};
  const void* arguments_[] = {&ctx, &device, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipDeviceGetExecutionCtx(ctx, device);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExecutionCtxDestroy_parameters[] = {{"ctx", &type_pointer, MEANS_OBJECT_DESTROYED}, {0}};
static hipError_t on_hipExecutionCtxDestroy(hipExecutionCtx_t ctx) {
  static const struct function function_ = {"hipExecutionCtxDestroy", offsetof(struct hipicd_table, hipExecutionCtxDestroy), 0, 1, &type_hipError_t, hipExecutionCtxDestroy_parameters};
  const void* arguments_[] = {&ctx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExecutionCtxDestroy(ctx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExecutionCtxStreamCreate_parameters[] = {{"stream", &type_to_pointer, MEANS_OBJECT_MADE}, {"ctx", &type_pointer, MEANS_OBJECT}, {"flags", &type_unsigned, MEANS_NOTHING}, {"priority", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipExecutionCtxStreamCreate(hipStream_t* stream, hipExecutionCtx_t ctx, unsigned flags, int priority) {
  static const struct function function_ = {"hipExecutionCtxStreamCreate", offsetof(struct hipicd_table, hipExecutionCtxStreamCreate), 0, 1, &type_hipError_t, hipExecutionCtxStreamCreate_parameters};
  const void* arguments_[] = {&stream, &ctx, &flags, &priority, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExecutionCtxStreamCreate(stream, ctx, flags, priority);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExecutionCtxGetDevResource_parameters[] = {{"ctx", &type_pointer, MEANS_OBJECT}, {"resource", &type_pointer, MEANS_NOTHING}, {"type", &type_int, MEANS_NOTHING}, {0}};
static hipError_t on_hipExecutionCtxGetDevResource(hipExecutionCtx_t ctx, void* resource, int type) {
  static const struct function function_ = {"hipExecutionCtxGetDevResource", offsetof(struct hipicd_table, hipExecutionCtxGetDevResource), 0, 1, &type_hipError_t, hipExecutionCtxGetDevResource_parameters};
  const void* arguments_[] = {&ctx, &resource, &type, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExecutionCtxGetDevResource(ctx, resource, type);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExecutionCtxGetDevice_parameters[] = {{"device", &type_to_int, MEANS_NOTHING}, {"ctx", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipExecutionCtxGetDevice(hipDevice_t* device, hipExecutionCtx_t ctx) {
  static const struct function function_ = {"hipExecutionCtxGetDevice", offsetof(struct hipicd_table, hipExecutionCtxGetDevice), 0, 1, &type_hipError_t, hipExecutionCtxGetDevice_parameters};
  const void* arguments_[] = {&device, &ctx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExecutionCtxGetDevice(device, ctx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExecutionCtxGetId_parameters[] = {{"ctx", &type_pointer, MEANS_OBJECT}, {"id", &type_to_unsigned_long_long, MEANS_NOTHING}, {0}};
static hipError_t on_hipExecutionCtxGetId(hipExecutionCtx_t ctx, unsigned long long* id) {
  static const struct function function_ = {"hipExecutionCtxGetId", offsetof(struct hipicd_table, hipExecutionCtxGetId), 0, 1, &type_hipError_t, hipExecutionCtxGetId_parameters};
  const void* arguments_[] = {&ctx, &id, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExecutionCtxGetId(ctx, id);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExecutionCtxRecordEvent_parameters[] = {{"ctx", &type_pointer, MEANS_OBJECT}, {"event", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipExecutionCtxRecordEvent(hipExecutionCtx_t ctx, hipEvent_t event) {
  static const struct function function_ = {"hipExecutionCtxRecordEvent", offsetof(struct hipicd_table, hipExecutionCtxRecordEvent), 0, 1, &type_hipError_t, hipExecutionCtxRecordEvent_parameters};
  const void* arguments_[] = {&ctx, &event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExecutionCtxRecordEvent(ctx, event);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExecutionCtxWaitEvent_parameters[] = {{"ctx", &type_pointer, MEANS_OBJECT}, {"event", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipExecutionCtxWaitEvent(hipExecutionCtx_t ctx, hipEvent_t event) {
  static const struct function function_ = {"hipExecutionCtxWaitEvent", offsetof(struct hipicd_table, hipExecutionCtxWaitEvent), 0, 1, &type_hipError_t, hipExecutionCtxWaitEvent_parameters};
  const void* arguments_[] = {&ctx, &event, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExecutionCtxWaitEvent(ctx, event);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExecutionCtxSynchronize_parameters[] = {{"ctx", &type_pointer, MEANS_OBJECT}, {0}};
static hipError_t on_hipExecutionCtxSynchronize(hipExecutionCtx_t ctx) {
  static const struct function function_ = {"hipExecutionCtxSynchronize", offsetof(struct hipicd_table, hipExecutionCtxSynchronize), DOES_WAIT, 1, &type_hipError_t, hipExecutionCtxSynchronize_parameters};
  const void* arguments_[] = {&ctx, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExecutionCtxSynchronize(ctx);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExtEnableLogging_parameters[] = {{0}};
static hipError_t on_hipExtEnableLogging(void) {
  static const struct function function_ = {"hipExtEnableLogging", offsetof(struct hipicd_table, hipExtEnableLogging), 0, 1, &type_hipError_t, hipExtEnableLogging_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExtEnableLogging();
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExtDisableLogging_parameters[] = {{0}};
static hipError_t on_hipExtDisableLogging(void) {
  static const struct function function_ = {"hipExtDisableLogging", offsetof(struct hipicd_table, hipExtDisableLogging), 0, 1, &type_hipError_t, hipExtDisableLogging_parameters};
  const void* arguments_[] = {NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExtDisableLogging();
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipExtSetLoggingParams_parameters[] = {{"level", &type_size_t, MEANS_NOTHING}, {"size", &type_size_t, MEANS_NOTHING}, {"mask", &type_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipExtSetLoggingParams(size_t level, size_t size, size_t mask) {
  static const struct function function_ = {"hipExtSetLoggingParams", offsetof(struct hipicd_table, hipExtSetLoggingParams), 0, 1, &type_hipError_t, hipExtSetLoggingParams_parameters};
  const void* arguments_[] = {&level, &size, &mask, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipExtSetLoggingParams(level, size, mask);
  call_end(&call_, &result_);
  return result_;
}

static const struct type type_to_uint64_t = {SHAPE_POINTER, sizeof(void*), NULL, &type_uint64_t};
static const struct parameter hipProfilerEnableExt_parameters[] = {{"firstRecord", &type_to_uint64_t, MEANS_NOTHING}, {"state", &type_uint64_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipProfilerEnableExt(uint64_t* firstRecord, uint64_t state) {
  static const struct function function_ = {"hipProfilerEnableExt", offsetof(struct hipicd_table, hipProfilerEnableExt), 0, 1, &type_hipError_t, hipProfilerEnableExt_parameters};
  const void* arguments_[] = {&firstRecord, &state, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipProfilerEnableExt(firstRecord, state);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipProfilerDisableExt_parameters[] = {{"endRecord", &type_to_uint64_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipProfilerDisableExt(uint64_t* endRecord) {
  static const struct function function_ = {"hipProfilerDisableExt", offsetof(struct hipicd_table, hipProfilerDisableExt), 0, 1, &type_hipError_t, hipProfilerDisableExt_parameters};
  const void* arguments_[] = {&endRecord, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipProfilerDisableExt(endRecord);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipProfilerGetRecordsExt_parameters[] = {{"chunks", &type_to_pointer, MEANS_NOTHING}, {"chunkCount", &type_to_size_t, MEANS_NOTHING}, {"chunkSize", &type_to_size_t, MEANS_NOTHING}, {"totalCount", &type_to_size_t, MEANS_NOTHING}, {0}};
static hipError_t on_hipProfilerGetRecordsExt(const void** chunks, size_t* chunkCount, size_t* chunkSize, size_t* totalCount) {
  static const struct function function_ = {"hipProfilerGetRecordsExt", offsetof(struct hipicd_table, hipProfilerGetRecordsExt), 0, 1, &type_hipError_t, hipProfilerGetRecordsExt_parameters};
  const void* arguments_[] = {&chunks, &chunkCount, &chunkSize, &totalCount, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipProfilerGetRecordsExt(chunks, chunkCount, chunkSize, totalCount);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipProfilerRegisterChunkCallbackExt_parameters[] = {{"callback", &type_pointer, MEANS_NOTHING}, {"userData", &type_pointer, MEANS_NOTHING}, {0}};
static hipError_t on_hipProfilerRegisterChunkCallbackExt(void* callback, void* userData) {
  static const struct function function_ = {"hipProfilerRegisterChunkCallbackExt", offsetof(struct hipicd_table, hipProfilerRegisterChunkCallbackExt), 0, 1, &type_hipError_t, hipProfilerRegisterChunkCallbackExt_parameters};
  const void* arguments_[] = {&callback, &userData, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  hipError_t result_ = host->next->hipProfilerRegisterChunkCallbackExt(callback, userData);
  call_end(&call_, &result_);
  return result_;
}

static const struct parameter hipRegisterTracerCallback_parameters[] = {{"callback", &type_pointer, MEANS_NOTHING}, {0}};
static void on_hipRegisterTracerCallback(void* callback) {
  static const struct function function_ = {"hipRegisterTracerCallback", offsetof(struct hipicd_table, hipRegisterTracerCallback), 0, 1, &type_opaque, hipRegisterTracerCallback_parameters};
  const void* arguments_[] = {&callback, NULL};
  struct call call_;
  call_begin(&call_, &function_, arguments_);
  host->next->hipRegisterTracerCallback(callback);
  call_end(&call_, NULL);
}

const struct hipicd_table calls_table = {
  .size = sizeof(struct hipicd_table),
  .__hipGetPCH = on___hipGetPCH,
  .hipGetCmdName = on_hipGetCmdName,
  .amd_dbgapi_get_build_name = on_amd_dbgapi_get_build_name,
  .amd_dbgapi_get_git_hash = on_amd_dbgapi_get_git_hash,
  .amd_dbgapi_get_build_id = on_amd_dbgapi_get_build_id,
  .hipEventRecordWithFlags = on_hipEventRecordWithFlags,
  .hipCreateChannelDesc = on_hipCreateChannelDesc,
  .hipInit = on_hipInit,
  .hipDriverGetVersion = on_hipDriverGetVersion,
  .hipRuntimeGetVersion = on_hipRuntimeGetVersion,
  .hipDeviceGet = on_hipDeviceGet,
  .hipDeviceComputeCapability = on_hipDeviceComputeCapability,
  .hipDeviceGetName = on_hipDeviceGetName,
  .hipDeviceGetUuid = on_hipDeviceGetUuid,
  .hipDeviceGetP2PAttribute = on_hipDeviceGetP2PAttribute,
  .hipDeviceGetPCIBusId = on_hipDeviceGetPCIBusId,
  .hipDeviceGetByPCIBusId = on_hipDeviceGetByPCIBusId,
  .hipDeviceTotalMem = on_hipDeviceTotalMem,
  .hipDeviceSynchronize = on_hipDeviceSynchronize,
  .hipDeviceReset = on_hipDeviceReset,
  .hipSetDevice = on_hipSetDevice,
  .hipSetValidDevices = on_hipSetValidDevices,
  .hipGetDevice = on_hipGetDevice,
  .hipGetDeviceCount = on_hipGetDeviceCount,
  .hipDeviceGetAttribute = on_hipDeviceGetAttribute,
  .hipDeviceGetDefaultMemPool = on_hipDeviceGetDefaultMemPool,
  .hipDeviceSetMemPool = on_hipDeviceSetMemPool,
  .hipDeviceGetMemPool = on_hipDeviceGetMemPool,
  .hipGetDevicePropertiesR0600 = on_hipGetDevicePropertiesR0600,
  .hipDeviceSetCacheConfig = on_hipDeviceSetCacheConfig,
  .hipDeviceGetCacheConfig = on_hipDeviceGetCacheConfig,
  .hipDeviceGetLimit = on_hipDeviceGetLimit,
  .hipDeviceSetLimit = on_hipDeviceSetLimit,
  .hipDeviceGetSharedMemConfig = on_hipDeviceGetSharedMemConfig,
  .hipGetDeviceFlags = on_hipGetDeviceFlags,
  .hipDeviceSetSharedMemConfig = on_hipDeviceSetSharedMemConfig,
  .hipSetDeviceFlags = on_hipSetDeviceFlags,
  .hipChooseDeviceR0600 = on_hipChooseDeviceR0600,
  .hipExtGetLinkTypeAndHopCount = on_hipExtGetLinkTypeAndHopCount,
  .hipIpcGetMemHandle = on_hipIpcGetMemHandle,
  .hipIpcOpenMemHandle = on_hipIpcOpenMemHandle,
  .hipIpcCloseMemHandle = on_hipIpcCloseMemHandle,
  .hipIpcGetEventHandle = on_hipIpcGetEventHandle,
  .hipIpcOpenEventHandle = on_hipIpcOpenEventHandle,
  .hipFuncSetAttribute = on_hipFuncSetAttribute,
  .hipFuncSetCacheConfig = on_hipFuncSetCacheConfig,
  .hipFuncSetSharedMemConfig = on_hipFuncSetSharedMemConfig,
  .hipGetLastError = on_hipGetLastError,
  .hipExtGetLastError = on_hipExtGetLastError,
  .hipPeekAtLastError = on_hipPeekAtLastError,
  .hipGetErrorName = on_hipGetErrorName,
  .hipGetErrorString = on_hipGetErrorString,
  .hipDrvGetErrorName = on_hipDrvGetErrorName,
  .hipDrvGetErrorString = on_hipDrvGetErrorString,
  .hipStreamCreate = on_hipStreamCreate,
  .hipStreamCreateWithFlags = on_hipStreamCreateWithFlags,
  .hipStreamCreateWithPriority = on_hipStreamCreateWithPriority,
  .hipDeviceGetStreamPriorityRange = on_hipDeviceGetStreamPriorityRange,
  .hipStreamDestroy = on_hipStreamDestroy,
  .hipStreamQuery = on_hipStreamQuery,
  .hipStreamSynchronize = on_hipStreamSynchronize,
  .hipStreamWaitEvent = on_hipStreamWaitEvent,
  .hipStreamGetFlags = on_hipStreamGetFlags,
  .hipStreamGetPriority = on_hipStreamGetPriority,
  .hipStreamGetDevice = on_hipStreamGetDevice,
  .hipExtStreamCreateWithCUMask = on_hipExtStreamCreateWithCUMask,
  .hipExtStreamGetCUMask = on_hipExtStreamGetCUMask,
  .hipStreamAddCallback = on_hipStreamAddCallback,
  .hipStreamWaitValue32 = on_hipStreamWaitValue32,
  .hipStreamWaitValue64 = on_hipStreamWaitValue64,
  .hipStreamWriteValue32 = on_hipStreamWriteValue32,
  .hipStreamWriteValue64 = on_hipStreamWriteValue64,
  .hipStreamBatchMemOp = on_hipStreamBatchMemOp,
  .hipGraphAddBatchMemOpNode = on_hipGraphAddBatchMemOpNode,
  .hipGraphBatchMemOpNodeGetParams = on_hipGraphBatchMemOpNodeGetParams,
  .hipGraphBatchMemOpNodeSetParams = on_hipGraphBatchMemOpNodeSetParams,
  .hipGraphExecBatchMemOpNodeSetParams = on_hipGraphExecBatchMemOpNodeSetParams,
  .hipEventCreateWithFlags = on_hipEventCreateWithFlags,
  .hipEventCreate = on_hipEventCreate,
  .hipEventRecord = on_hipEventRecord,
  .hipEventDestroy = on_hipEventDestroy,
  .hipEventSynchronize = on_hipEventSynchronize,
  .hipEventElapsedTime = on_hipEventElapsedTime,
  .hipEventQuery = on_hipEventQuery,
  .hipPointerSetAttribute = on_hipPointerSetAttribute,
  .hipPointerGetAttributes = on_hipPointerGetAttributes,
  .hipPointerGetAttribute = on_hipPointerGetAttribute,
  .hipDrvPointerGetAttributes = on_hipDrvPointerGetAttributes,
  .hipImportExternalSemaphore = on_hipImportExternalSemaphore,
  .hipSignalExternalSemaphoresAsync = on_hipSignalExternalSemaphoresAsync,
  .hipWaitExternalSemaphoresAsync = on_hipWaitExternalSemaphoresAsync,
  .hipDestroyExternalSemaphore = on_hipDestroyExternalSemaphore,
  .hipImportExternalMemory = on_hipImportExternalMemory,
  .hipExternalMemoryGetMappedBuffer = on_hipExternalMemoryGetMappedBuffer,
  .hipDestroyExternalMemory = on_hipDestroyExternalMemory,
  .hipExternalMemoryGetMappedMipmappedArray = on_hipExternalMemoryGetMappedMipmappedArray,
  .hipMalloc = on_hipMalloc,
  .hipExtMallocWithFlags = on_hipExtMallocWithFlags,
  .hipMallocHost = on_hipMallocHost,
  .hipMemAllocHost = on_hipMemAllocHost,
  .hipHostMalloc = on_hipHostMalloc,
  .hipMallocManaged = on_hipMallocManaged,
  .hipMemPrefetchAsync = on_hipMemPrefetchAsync,
  .hipMemAdvise = on_hipMemAdvise,
  .hipMemRangeGetAttribute = on_hipMemRangeGetAttribute,
  .hipMemRangeGetAttributes = on_hipMemRangeGetAttributes,
  .hipStreamAttachMemAsync = on_hipStreamAttachMemAsync,
  .hipMallocAsync = on_hipMallocAsync,
  .hipFreeAsync = on_hipFreeAsync,
  .hipMemPoolTrimTo = on_hipMemPoolTrimTo,
  .hipMemPoolSetAttribute = on_hipMemPoolSetAttribute,
  .hipMemPoolGetAttribute = on_hipMemPoolGetAttribute,
  .hipMemPoolSetAccess = on_hipMemPoolSetAccess,
  .hipMemPoolGetAccess = on_hipMemPoolGetAccess,
  .hipMemPoolCreate = on_hipMemPoolCreate,
  .hipMemPoolDestroy = on_hipMemPoolDestroy,
  .hipMallocFromPoolAsync = on_hipMallocFromPoolAsync,
  .hipMemPoolExportToShareableHandle = on_hipMemPoolExportToShareableHandle,
  .hipMemPoolImportFromShareableHandle = on_hipMemPoolImportFromShareableHandle,
  .hipMemPoolExportPointer = on_hipMemPoolExportPointer,
  .hipMemPoolImportPointer = on_hipMemPoolImportPointer,
  .hipHostAlloc = on_hipHostAlloc,
  .hipHostGetDevicePointer = on_hipHostGetDevicePointer,
  .hipHostGetFlags = on_hipHostGetFlags,
  .hipHostRegister = on_hipHostRegister,
  .hipHostUnregister = on_hipHostUnregister,
  .hipMallocPitch = on_hipMallocPitch,
  .hipMemAllocPitch = on_hipMemAllocPitch,
  .hipFree = on_hipFree,
  .hipFreeHost = on_hipFreeHost,
  .hipHostFree = on_hipHostFree,
  .hipMemcpy = on_hipMemcpy,
  .hipMemcpyWithStream = on_hipMemcpyWithStream,
  .hipMemcpyHtoD = on_hipMemcpyHtoD,
  .hipMemcpyDtoH = on_hipMemcpyDtoH,
  .hipMemcpyDtoD = on_hipMemcpyDtoD,
  .hipMemcpyAtoD = on_hipMemcpyAtoD,
  .hipMemcpyDtoA = on_hipMemcpyDtoA,
  .hipMemcpyAtoA = on_hipMemcpyAtoA,
  .hipMemcpyHtoDAsync = on_hipMemcpyHtoDAsync,
  .hipMemcpyDtoHAsync = on_hipMemcpyDtoHAsync,
  .hipMemcpyDtoDAsync = on_hipMemcpyDtoDAsync,
  .hipMemcpyAtoHAsync = on_hipMemcpyAtoHAsync,
  .hipMemcpyHtoAAsync = on_hipMemcpyHtoAAsync,
  .hipModuleGetGlobal = on_hipModuleGetGlobal,
  .hipGetSymbolAddress = on_hipGetSymbolAddress,
  .hipGetSymbolSize = on_hipGetSymbolSize,
  .hipGetProcAddress = on_hipGetProcAddress,
  .hipMemcpyToSymbol = on_hipMemcpyToSymbol,
  .hipMemcpyToSymbolAsync = on_hipMemcpyToSymbolAsync,
  .hipMemcpyFromSymbol = on_hipMemcpyFromSymbol,
  .hipMemcpyFromSymbolAsync = on_hipMemcpyFromSymbolAsync,
  .hipMemcpyAsync = on_hipMemcpyAsync,
  .hipMemset = on_hipMemset,
  .hipMemsetD8 = on_hipMemsetD8,
  .hipMemsetD8Async = on_hipMemsetD8Async,
  .hipMemsetD16 = on_hipMemsetD16,
  .hipMemsetD16Async = on_hipMemsetD16Async,
  .hipMemsetD32 = on_hipMemsetD32,
  .hipMemsetAsync = on_hipMemsetAsync,
  .hipMemsetD32Async = on_hipMemsetD32Async,
  .hipMemset2D = on_hipMemset2D,
  .hipMemset2DAsync = on_hipMemset2DAsync,
  .hipMemset3D = on_hipMemset3D,
  .hipMemset3DAsync = on_hipMemset3DAsync,
  .hipMemGetInfo = on_hipMemGetInfo,
  .hipMemPtrGetInfo = on_hipMemPtrGetInfo,
  .hipMallocArray = on_hipMallocArray,
  .hipArrayCreate = on_hipArrayCreate,
  .hipArrayDestroy = on_hipArrayDestroy,
  .hipArray3DCreate = on_hipArray3DCreate,
  .hipMalloc3D = on_hipMalloc3D,
  .hipFreeArray = on_hipFreeArray,
  .hipMalloc3DArray = on_hipMalloc3DArray,
  .hipArrayGetInfo = on_hipArrayGetInfo,
  .hipArrayGetDescriptor = on_hipArrayGetDescriptor,
  .hipArray3DGetDescriptor = on_hipArray3DGetDescriptor,
  .hipMemcpy2D = on_hipMemcpy2D,
  .hipMemcpyParam2D = on_hipMemcpyParam2D,
  .hipMemcpyParam2DAsync = on_hipMemcpyParam2DAsync,
  .hipMemcpy2DAsync = on_hipMemcpy2DAsync,
  .hipMemcpy2DToArray = on_hipMemcpy2DToArray,
  .hipMemcpy2DToArrayAsync = on_hipMemcpy2DToArrayAsync,
  .hipMemcpy2DArrayToArray = on_hipMemcpy2DArrayToArray,
  .hipMemcpyToArray = on_hipMemcpyToArray,
  .hipMemcpyFromArray = on_hipMemcpyFromArray,
  .hipMemcpy2DFromArray = on_hipMemcpy2DFromArray,
  .hipMemcpy2DFromArrayAsync = on_hipMemcpy2DFromArrayAsync,
  .hipMemcpyAtoH = on_hipMemcpyAtoH,
  .hipMemcpyHtoA = on_hipMemcpyHtoA,
  .hipMemcpy3D = on_hipMemcpy3D,
  .hipMemcpy3DAsync = on_hipMemcpy3DAsync,
  .hipDrvMemcpy3D = on_hipDrvMemcpy3D,
  .hipDrvMemcpy3DAsync = on_hipDrvMemcpy3DAsync,
  .hipDeviceCanAccessPeer = on_hipDeviceCanAccessPeer,
  .hipDeviceEnablePeerAccess = on_hipDeviceEnablePeerAccess,
  .hipDeviceDisablePeerAccess = on_hipDeviceDisablePeerAccess,
  .hipMemGetAddressRange = on_hipMemGetAddressRange,
  .hipMemcpyPeer = on_hipMemcpyPeer,
  .hipMemcpyPeerAsync = on_hipMemcpyPeerAsync,
  .hipCtxCreate = on_hipCtxCreate,
  .hipCtxDestroy = on_hipCtxDestroy,
  .hipCtxPopCurrent = on_hipCtxPopCurrent,
  .hipCtxPushCurrent = on_hipCtxPushCurrent,
  .hipCtxSetCurrent = on_hipCtxSetCurrent,
  .hipCtxGetCurrent = on_hipCtxGetCurrent,
  .hipCtxGetDevice = on_hipCtxGetDevice,
  .hipCtxGetApiVersion = on_hipCtxGetApiVersion,
  .hipCtxGetCacheConfig = on_hipCtxGetCacheConfig,
  .hipCtxSetCacheConfig = on_hipCtxSetCacheConfig,
  .hipCtxSetSharedMemConfig = on_hipCtxSetSharedMemConfig,
  .hipCtxGetSharedMemConfig = on_hipCtxGetSharedMemConfig,
  .hipCtxSynchronize = on_hipCtxSynchronize,
  .hipCtxGetFlags = on_hipCtxGetFlags,
  .hipCtxEnablePeerAccess = on_hipCtxEnablePeerAccess,
  .hipCtxDisablePeerAccess = on_hipCtxDisablePeerAccess,
  .hipDevicePrimaryCtxGetState = on_hipDevicePrimaryCtxGetState,
  .hipDevicePrimaryCtxRelease = on_hipDevicePrimaryCtxRelease,
  .hipDevicePrimaryCtxRetain = on_hipDevicePrimaryCtxRetain,
  .hipDevicePrimaryCtxReset = on_hipDevicePrimaryCtxReset,
  .hipDevicePrimaryCtxSetFlags = on_hipDevicePrimaryCtxSetFlags,
  .hipModuleLoad = on_hipModuleLoad,
  .hipModuleUnload = on_hipModuleUnload,
  .hipModuleGetFunction = on_hipModuleGetFunction,
  .hipFuncGetAttributes = on_hipFuncGetAttributes,
  .hipFuncGetAttribute = on_hipFuncGetAttribute,
  .hipGetFuncBySymbol = on_hipGetFuncBySymbol,
  .hipModuleGetTexRef = on_hipModuleGetTexRef,
  .hipModuleLoadData = on_hipModuleLoadData,
  .hipModuleLoadDataEx = on_hipModuleLoadDataEx,
  .hipModuleLaunchKernel = on_hipModuleLaunchKernel,
  .hipModuleLaunchCooperativeKernel = on_hipModuleLaunchCooperativeKernel,
  .hipModuleLaunchCooperativeKernelMultiDevice = on_hipModuleLaunchCooperativeKernelMultiDevice,
  .hipLaunchCooperativeKernel = on_hipLaunchCooperativeKernel,
  .hipLaunchCooperativeKernelMultiDevice = on_hipLaunchCooperativeKernelMultiDevice,
  .hipExtLaunchMultiKernelMultiDevice = on_hipExtLaunchMultiKernelMultiDevice,
  .hipModuleOccupancyMaxPotentialBlockSize = on_hipModuleOccupancyMaxPotentialBlockSize,
  .hipModuleOccupancyMaxPotentialBlockSizeWithFlags = on_hipModuleOccupancyMaxPotentialBlockSizeWithFlags,
  .hipModuleOccupancyMaxActiveBlocksPerMultiprocessor = on_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor,
  .hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags = on_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
  .hipOccupancyMaxActiveBlocksPerMultiprocessor = on_hipOccupancyMaxActiveBlocksPerMultiprocessor,
  .hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags = on_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
  .hipOccupancyMaxPotentialBlockSize = on_hipOccupancyMaxPotentialBlockSize,
  .hipProfilerStart = on_hipProfilerStart,
  .hipProfilerStop = on_hipProfilerStop,
  .hipConfigureCall = on_hipConfigureCall,
  .hipSetupArgument = on_hipSetupArgument,
  .hipLaunchByPtr = on_hipLaunchByPtr,
  .__hipPushCallConfiguration = on___hipPushCallConfiguration,
  .__hipPopCallConfiguration = on___hipPopCallConfiguration,
  .hipLaunchKernel = on_hipLaunchKernel,
  .hipLaunchHostFunc = on_hipLaunchHostFunc,
  .hipDrvMemcpy2DUnaligned = on_hipDrvMemcpy2DUnaligned,
  .hipExtLaunchKernel = on_hipExtLaunchKernel,
  .hipCreateTextureObject = on_hipCreateTextureObject,
  .hipDestroyTextureObject = on_hipDestroyTextureObject,
  .hipGetChannelDesc = on_hipGetChannelDesc,
  .hipGetTextureObjectResourceDesc = on_hipGetTextureObjectResourceDesc,
  .hipGetTextureObjectResourceViewDesc = on_hipGetTextureObjectResourceViewDesc,
  .hipGetTextureObjectTextureDesc = on_hipGetTextureObjectTextureDesc,
  .hipTexObjectCreate = on_hipTexObjectCreate,
  .hipTexObjectDestroy = on_hipTexObjectDestroy,
  .hipTexObjectGetResourceDesc = on_hipTexObjectGetResourceDesc,
  .hipTexObjectGetResourceViewDesc = on_hipTexObjectGetResourceViewDesc,
  .hipTexObjectGetTextureDesc = on_hipTexObjectGetTextureDesc,
  .hipMallocMipmappedArray = on_hipMallocMipmappedArray,
  .hipFreeMipmappedArray = on_hipFreeMipmappedArray,
  .hipGetMipmappedArrayLevel = on_hipGetMipmappedArrayLevel,
  .hipMipmappedArrayCreate = on_hipMipmappedArrayCreate,
  .hipMipmappedArrayDestroy = on_hipMipmappedArrayDestroy,
  .hipMipmappedArrayGetLevel = on_hipMipmappedArrayGetLevel,
  .hipBindTextureToMipmappedArray = on_hipBindTextureToMipmappedArray,
  .hipGetTextureReference = on_hipGetTextureReference,
  .hipTexRefGetBorderColor = on_hipTexRefGetBorderColor,
  .hipTexRefGetArray = on_hipTexRefGetArray,
  .hipTexRefSetAddressMode = on_hipTexRefSetAddressMode,
  .hipTexRefSetArray = on_hipTexRefSetArray,
  .hipTexRefSetFilterMode = on_hipTexRefSetFilterMode,
  .hipTexRefSetFlags = on_hipTexRefSetFlags,
  .hipTexRefSetFormat = on_hipTexRefSetFormat,
  .hipBindTexture = on_hipBindTexture,
  .hipBindTexture2D = on_hipBindTexture2D,
  .hipBindTextureToArray = on_hipBindTextureToArray,
  .hipGetTextureAlignmentOffset = on_hipGetTextureAlignmentOffset,
  .hipUnbindTexture = on_hipUnbindTexture,
  .hipTexRefGetAddress = on_hipTexRefGetAddress,
  .hipTexRefGetAddressMode = on_hipTexRefGetAddressMode,
  .hipTexRefGetFilterMode = on_hipTexRefGetFilterMode,
  .hipTexRefGetFlags = on_hipTexRefGetFlags,
  .hipTexRefGetFormat = on_hipTexRefGetFormat,
  .hipTexRefGetMaxAnisotropy = on_hipTexRefGetMaxAnisotropy,
  .hipTexRefGetMipmapFilterMode = on_hipTexRefGetMipmapFilterMode,
  .hipTexRefGetMipmapLevelBias = on_hipTexRefGetMipmapLevelBias,
  .hipTexRefGetMipmapLevelClamp = on_hipTexRefGetMipmapLevelClamp,
  .hipTexRefGetMipMappedArray = on_hipTexRefGetMipMappedArray,
  .hipTexRefSetAddress = on_hipTexRefSetAddress,
  .hipTexRefSetAddress2D = on_hipTexRefSetAddress2D,
  .hipTexRefSetMaxAnisotropy = on_hipTexRefSetMaxAnisotropy,
  .hipTexRefSetBorderColor = on_hipTexRefSetBorderColor,
  .hipTexRefSetMipmapFilterMode = on_hipTexRefSetMipmapFilterMode,
  .hipTexRefSetMipmapLevelBias = on_hipTexRefSetMipmapLevelBias,
  .hipTexRefSetMipmapLevelClamp = on_hipTexRefSetMipmapLevelClamp,
  .hipTexRefSetMipmappedArray = on_hipTexRefSetMipmappedArray,
  .hipApiName = on_hipApiName,
  .hipKernelNameRef = on_hipKernelNameRef,
  .hipKernelNameRefByPtr = on_hipKernelNameRefByPtr,
  .hipGetStreamDeviceId = on_hipGetStreamDeviceId,
  .hipStreamBeginCapture = on_hipStreamBeginCapture,
  .hipStreamBeginCaptureToGraph = on_hipStreamBeginCaptureToGraph,
  .hipStreamEndCapture = on_hipStreamEndCapture,
  .hipStreamGetCaptureInfo = on_hipStreamGetCaptureInfo,
  .hipStreamGetCaptureInfo_v2 = on_hipStreamGetCaptureInfo_v2,
  .hipStreamIsCapturing = on_hipStreamIsCapturing,
  .hipStreamUpdateCaptureDependencies = on_hipStreamUpdateCaptureDependencies,
  .hipThreadExchangeStreamCaptureMode = on_hipThreadExchangeStreamCaptureMode,
  .hipGraphCreate = on_hipGraphCreate,
  .hipGraphDestroy = on_hipGraphDestroy,
  .hipGraphAddDependencies = on_hipGraphAddDependencies,
  .hipGraphRemoveDependencies = on_hipGraphRemoveDependencies,
  .hipGraphGetEdges = on_hipGraphGetEdges,
  .hipGraphGetNodes = on_hipGraphGetNodes,
  .hipGraphGetRootNodes = on_hipGraphGetRootNodes,
  .hipGraphNodeGetDependencies = on_hipGraphNodeGetDependencies,
  .hipGraphNodeGetDependentNodes = on_hipGraphNodeGetDependentNodes,
  .hipGraphNodeGetType = on_hipGraphNodeGetType,
  .hipGraphDestroyNode = on_hipGraphDestroyNode,
  .hipGraphClone = on_hipGraphClone,
  .hipGraphNodeFindInClone = on_hipGraphNodeFindInClone,
  .hipGraphInstantiate = on_hipGraphInstantiate,
  .hipGraphInstantiateWithFlags = on_hipGraphInstantiateWithFlags,
  .hipGraphInstantiateWithParams = on_hipGraphInstantiateWithParams,
  .hipGraphLaunch = on_hipGraphLaunch,
  .hipGraphUpload = on_hipGraphUpload,
  .hipGraphAddNode = on_hipGraphAddNode,
  .hipGraphExecGetFlags = on_hipGraphExecGetFlags,
  .hipGraphNodeSetParams = on_hipGraphNodeSetParams,
  .hipGraphExecNodeSetParams = on_hipGraphExecNodeSetParams,
  .hipGraphExecDestroy = on_hipGraphExecDestroy,
  .hipGraphExecUpdate = on_hipGraphExecUpdate,
  .hipGraphAddKernelNode = on_hipGraphAddKernelNode,
  .hipGraphKernelNodeGetParams = on_hipGraphKernelNodeGetParams,
  .hipGraphKernelNodeSetParams = on_hipGraphKernelNodeSetParams,
  .hipGraphExecKernelNodeSetParams = on_hipGraphExecKernelNodeSetParams,
  .hipDrvGraphAddMemcpyNode = on_hipDrvGraphAddMemcpyNode,
  .hipGraphAddMemcpyNode = on_hipGraphAddMemcpyNode,
  .hipGraphMemcpyNodeGetParams = on_hipGraphMemcpyNodeGetParams,
  .hipGraphMemcpyNodeSetParams = on_hipGraphMemcpyNodeSetParams,
  .hipGraphKernelNodeSetAttribute = on_hipGraphKernelNodeSetAttribute,
  .hipGraphKernelNodeGetAttribute = on_hipGraphKernelNodeGetAttribute,
  .hipGraphExecMemcpyNodeSetParams = on_hipGraphExecMemcpyNodeSetParams,
  .hipGraphAddMemcpyNode1D = on_hipGraphAddMemcpyNode1D,
  .hipGraphMemcpyNodeSetParams1D = on_hipGraphMemcpyNodeSetParams1D,
  .hipGraphExecMemcpyNodeSetParams1D = on_hipGraphExecMemcpyNodeSetParams1D,
  .hipGraphAddMemcpyNodeFromSymbol = on_hipGraphAddMemcpyNodeFromSymbol,
  .hipGraphMemcpyNodeSetParamsFromSymbol = on_hipGraphMemcpyNodeSetParamsFromSymbol,
  .hipGraphExecMemcpyNodeSetParamsFromSymbol = on_hipGraphExecMemcpyNodeSetParamsFromSymbol,
  .hipGraphAddMemcpyNodeToSymbol = on_hipGraphAddMemcpyNodeToSymbol,
  .hipGraphMemcpyNodeSetParamsToSymbol = on_hipGraphMemcpyNodeSetParamsToSymbol,
  .hipGraphExecMemcpyNodeSetParamsToSymbol = on_hipGraphExecMemcpyNodeSetParamsToSymbol,
  .hipGraphAddMemsetNode = on_hipGraphAddMemsetNode,
  .hipGraphMemsetNodeGetParams = on_hipGraphMemsetNodeGetParams,
  .hipGraphMemsetNodeSetParams = on_hipGraphMemsetNodeSetParams,
  .hipGraphExecMemsetNodeSetParams = on_hipGraphExecMemsetNodeSetParams,
  .hipGraphAddHostNode = on_hipGraphAddHostNode,
  .hipGraphHostNodeGetParams = on_hipGraphHostNodeGetParams,
  .hipGraphHostNodeSetParams = on_hipGraphHostNodeSetParams,
  .hipGraphExecHostNodeSetParams = on_hipGraphExecHostNodeSetParams,
  .hipGraphAddChildGraphNode = on_hipGraphAddChildGraphNode,
  .hipGraphChildGraphNodeGetGraph = on_hipGraphChildGraphNodeGetGraph,
  .hipGraphExecChildGraphNodeSetParams = on_hipGraphExecChildGraphNodeSetParams,
  .hipGraphAddEmptyNode = on_hipGraphAddEmptyNode,
  .hipGraphAddEventRecordNode = on_hipGraphAddEventRecordNode,
  .hipGraphEventRecordNodeGetEvent = on_hipGraphEventRecordNodeGetEvent,
  .hipGraphEventRecordNodeSetEvent = on_hipGraphEventRecordNodeSetEvent,
  .hipGraphExecEventRecordNodeSetEvent = on_hipGraphExecEventRecordNodeSetEvent,
  .hipGraphAddEventWaitNode = on_hipGraphAddEventWaitNode,
  .hipGraphEventWaitNodeGetEvent = on_hipGraphEventWaitNodeGetEvent,
  .hipGraphEventWaitNodeSetEvent = on_hipGraphEventWaitNodeSetEvent,
  .hipGraphExecEventWaitNodeSetEvent = on_hipGraphExecEventWaitNodeSetEvent,
  .hipGraphAddMemAllocNode = on_hipGraphAddMemAllocNode,
  .hipGraphMemAllocNodeGetParams = on_hipGraphMemAllocNodeGetParams,
  .hipGraphAddMemFreeNode = on_hipGraphAddMemFreeNode,
  .hipGraphMemFreeNodeGetParams = on_hipGraphMemFreeNodeGetParams,
  .hipDeviceGetGraphMemAttribute = on_hipDeviceGetGraphMemAttribute,
  .hipDeviceSetGraphMemAttribute = on_hipDeviceSetGraphMemAttribute,
  .hipDeviceGraphMemTrim = on_hipDeviceGraphMemTrim,
  .hipUserObjectCreate = on_hipUserObjectCreate,
  .hipUserObjectRelease = on_hipUserObjectRelease,
  .hipUserObjectRetain = on_hipUserObjectRetain,
  .hipGraphRetainUserObject = on_hipGraphRetainUserObject,
  .hipGraphReleaseUserObject = on_hipGraphReleaseUserObject,
  .hipGraphDebugDotPrint = on_hipGraphDebugDotPrint,
  .hipGraphKernelNodeCopyAttributes = on_hipGraphKernelNodeCopyAttributes,
  .hipGraphNodeSetEnabled = on_hipGraphNodeSetEnabled,
  .hipGraphNodeGetEnabled = on_hipGraphNodeGetEnabled,
  .hipGraphAddExternalSemaphoresWaitNode = on_hipGraphAddExternalSemaphoresWaitNode,
  .hipGraphAddExternalSemaphoresSignalNode = on_hipGraphAddExternalSemaphoresSignalNode,
  .hipGraphExternalSemaphoresSignalNodeSetParams = on_hipGraphExternalSemaphoresSignalNodeSetParams,
  .hipGraphExternalSemaphoresWaitNodeSetParams = on_hipGraphExternalSemaphoresWaitNodeSetParams,
  .hipGraphExternalSemaphoresSignalNodeGetParams = on_hipGraphExternalSemaphoresSignalNodeGetParams,
  .hipGraphExternalSemaphoresWaitNodeGetParams = on_hipGraphExternalSemaphoresWaitNodeGetParams,
  .hipGraphExecExternalSemaphoresSignalNodeSetParams = on_hipGraphExecExternalSemaphoresSignalNodeSetParams,
  .hipGraphExecExternalSemaphoresWaitNodeSetParams = on_hipGraphExecExternalSemaphoresWaitNodeSetParams,
  .hipDrvGraphMemcpyNodeGetParams = on_hipDrvGraphMemcpyNodeGetParams,
  .hipDrvGraphMemcpyNodeSetParams = on_hipDrvGraphMemcpyNodeSetParams,
  .hipDrvGraphAddMemsetNode = on_hipDrvGraphAddMemsetNode,
  .hipDrvGraphAddMemFreeNode = on_hipDrvGraphAddMemFreeNode,
  .hipDrvGraphExecMemcpyNodeSetParams = on_hipDrvGraphExecMemcpyNodeSetParams,
  .hipDrvGraphExecMemsetNodeSetParams = on_hipDrvGraphExecMemsetNodeSetParams,
  .hipMemAddressFree = on_hipMemAddressFree,
  .hipMemAddressReserve = on_hipMemAddressReserve,
  .hipMemCreate = on_hipMemCreate,
  .hipMemExportToShareableHandle = on_hipMemExportToShareableHandle,
  .hipMemGetAccess = on_hipMemGetAccess,
  .hipMemGetAllocationGranularity = on_hipMemGetAllocationGranularity,
  .hipMemGetAllocationPropertiesFromHandle = on_hipMemGetAllocationPropertiesFromHandle,
  .hipMemImportFromShareableHandle = on_hipMemImportFromShareableHandle,
  .hipMemMap = on_hipMemMap,
  .hipMemMapArrayAsync = on_hipMemMapArrayAsync,
  .hipMemRelease = on_hipMemRelease,
  .hipMemRetainAllocationHandle = on_hipMemRetainAllocationHandle,
  .hipMemSetAccess = on_hipMemSetAccess,
  .hipMemUnmap = on_hipMemUnmap,
  .hipGraphicsMapResources = on_hipGraphicsMapResources,
  .hipGraphicsSubResourceGetMappedArray = on_hipGraphicsSubResourceGetMappedArray,
  .hipGraphicsResourceGetMappedPointer = on_hipGraphicsResourceGetMappedPointer,
  .hipGraphicsUnmapResources = on_hipGraphicsUnmapResources,
  .hipGraphicsUnregisterResource = on_hipGraphicsUnregisterResource,
  .hipCreateSurfaceObject = on_hipCreateSurfaceObject,
  .hipDestroySurfaceObject = on_hipDestroySurfaceObject,
  .hiprtcGetErrorString = on_hiprtcGetErrorString,
  .hiprtcVersion = on_hiprtcVersion,
  .hiprtcAddNameExpression = on_hiprtcAddNameExpression,
  .hiprtcCompileProgram = on_hiprtcCompileProgram,
  .hiprtcCreateProgram = on_hiprtcCreateProgram,
  .hiprtcDestroyProgram = on_hiprtcDestroyProgram,
  .hiprtcGetLoweredName = on_hiprtcGetLoweredName,
  .hiprtcGetProgramLog = on_hiprtcGetProgramLog,
  .hiprtcGetProgramLogSize = on_hiprtcGetProgramLogSize,
  .hiprtcGetCode = on_hiprtcGetCode,
  .hiprtcGetCodeSize = on_hiprtcGetCodeSize,
  .hiprtcGetBitcode = on_hiprtcGetBitcode,
  .hiprtcGetBitcodeSize = on_hiprtcGetBitcodeSize,
  .hiprtcLinkCreate = on_hiprtcLinkCreate,
  .hiprtcLinkAddFile = on_hiprtcLinkAddFile,
  .hiprtcLinkAddData = on_hiprtcLinkAddData,
  .hiprtcLinkComplete = on_hiprtcLinkComplete,
  .hiprtcLinkDestroy = on_hiprtcLinkDestroy,
  .hipGLGetDevices = on_hipGLGetDevices,
  .hipGraphicsGLRegisterBuffer = on_hipGraphicsGLRegisterBuffer,
  .hipGraphicsGLRegisterImage = on_hipGraphicsGLRegisterImage,
  .hipExtModuleLaunchKernel = on_hipExtModuleLaunchKernel,
  .hipHccModuleLaunchKernel = on_hipHccModuleLaunchKernel,
  .hipGetDriverEntryPoint = on_hipGetDriverEntryPoint,
  .hipStreamGetId = on_hipStreamGetId,
  .hipStreamGetAttribute = on_hipStreamGetAttribute,
  .hipStreamSetAttribute = on_hipStreamSetAttribute,
  .hipStreamCopyAttributes = on_hipStreamCopyAttributes,
  .hipLaunchKernelExC = on_hipLaunchKernelExC,
  .hipDrvLaunchKernelEx = on_hipDrvLaunchKernelEx,
  .hipModuleGetFunctionCount = on_hipModuleGetFunctionCount,
  .hipModuleLoadFatBinary = on_hipModuleLoadFatBinary,
  .hipKernelGetName = on_hipKernelGetName,
  .hipMemAdvise_v2 = on_hipMemAdvise_v2,
  .hipMemPrefetchAsync_v2 = on_hipMemPrefetchAsync_v2,
  .hipExtHostAlloc = on_hipExtHostAlloc,
  .hipMemGetHandleForAddressRange = on_hipMemGetHandleForAddressRange,
  .hipMemsetD2D8 = on_hipMemsetD2D8,
  .hipMemsetD2D8Async = on_hipMemsetD2D8Async,
  .hipMemsetD2D16 = on_hipMemsetD2D16,
  .hipMemsetD2D16Async = on_hipMemsetD2D16Async,
  .hipMemsetD2D32 = on_hipMemsetD2D32,
  .hipMemsetD2D32Async = on_hipMemsetD2D32Async,
  .hipMemcpy3DPeer = on_hipMemcpy3DPeer,
  .hipMemcpy3DPeerAsync = on_hipMemcpy3DPeerAsync,
  .hipMemcpyBatchAsync = on_hipMemcpyBatchAsync,
  .hipDeviceGetTexture1DLinearMaxWidth = on_hipDeviceGetTexture1DLinearMaxWidth,
  .hipLibraryLoadData = on_hipLibraryLoadData,
  .hipLibraryLoadFromFile = on_hipLibraryLoadFromFile,
  .hipLibraryUnload = on_hipLibraryUnload,
  .hipLibraryGetKernel = on_hipLibraryGetKernel,
  .hipLibraryGetKernelCount = on_hipLibraryGetKernelCount,
  .hipLibraryEnumerateKernels = on_hipLibraryEnumerateKernels,
  .hipLibraryGetGlobal = on_hipLibraryGetGlobal,
  .hipLibraryGetManaged = on_hipLibraryGetManaged,
  .hipLibraryGetModule = on_hipLibraryGetModule,
  .hipKernelGetLibrary = on_hipKernelGetLibrary,
  .hipKernelGetFunction = on_hipKernelGetFunction,
  .hipKernelGetParamInfo = on_hipKernelGetParamInfo,
  .hipKernelGetAttribute = on_hipKernelGetAttribute,
  .hipKernelSetAttribute = on_hipKernelSetAttribute,
  .hipKernelSetAttributeForDevice = on_hipKernelSetAttributeForDevice,
  .hipKernelSetCacheConfig = on_hipKernelSetCacheConfig,
  .hipModuleEnumerateFunctions = on_hipModuleEnumerateFunctions,
  .hipLinkCreate = on_hipLinkCreate,
  .hipLinkAddData = on_hipLinkAddData,
  .hipLinkAddFile = on_hipLinkAddFile,
  .hipLinkComplete = on_hipLinkComplete,
  .hipLinkDestroy = on_hipLinkDestroy,
  .hipOccupancyMaxPotentialClusterSize = on_hipOccupancyMaxPotentialClusterSize,
  .hipOccupancyMaxActiveClusters = on_hipOccupancyMaxActiveClusters,
  .hipOccupancyAvailableDynamicSMemPerBlock = on_hipOccupancyAvailableDynamicSMemPerBlock,
  .hipMemcpy3DBatchAsync = on_hipMemcpy3DBatchAsync,
  .hipMemPrefetchBatchAsync = on_hipMemPrefetchBatchAsync,
  .hipMemDiscardBatchAsync = on_hipMemDiscardBatchAsync,
  .hipDrvMemDiscardBatchAsync = on_hipDrvMemDiscardBatchAsync,
  .hipMemDiscardAndPrefetchBatchAsync = on_hipMemDiscardAndPrefetchBatchAsync,
  .hipDrvMemDiscardAndPrefetchBatchAsync = on_hipDrvMemDiscardAndPrefetchBatchAsync,
  .hipMemSetMemPool = on_hipMemSetMemPool,
  .hipMemGetMemPool = on_hipMemGetMemPool,
  .hipMemGetDefaultMemPool = on_hipMemGetDefaultMemPool,
  .hipMipmappedArrayGetMemoryRequirements = on_hipMipmappedArrayGetMemoryRequirements,
  .hipDeviceGetLuid = on_hipDeviceGetLuid,
  .hipInitDevice = on_hipInitDevice,
  .hipDeviceFlushGPUDirectRDMAWrites = on_hipDeviceFlushGPUDirectRDMAWrites,
  .hipGraphGetId = on_hipGraphGetId,
  .hipGraphExecGetId = on_hipGraphExecGetId,
  .hipGraphNodeGetLocalId = on_hipGraphNodeGetLocalId,
  .hipGraphNodeGetToolsId = on_hipGraphNodeGetToolsId,
  .hipDeviceGetDevResource = on_hipDeviceGetDevResource,
  .hipStreamGetDevResource = on_hipStreamGetDevResource,
  .hipDevSmResourceSplitByCount = on_hipDevSmResourceSplitByCount,
  .hipDevSmResourceSplit = on_hipDevSmResourceSplit,
  .hipDevResourceGenerateDesc = on_hipDevResourceGenerateDesc,
  .hipGreenCtxCreate = on_hipGreenCtxCreate,
  .hipDeviceGetExecutionCtx = on_hipDeviceGetExecutionCtx,
  .hipExecutionCtxDestroy = on_hipExecutionCtxDestroy,
  .hipExecutionCtxStreamCreate = on_hipExecutionCtxStreamCreate,
  .hipExecutionCtxGetDevResource = on_hipExecutionCtxGetDevResource,
  .hipExecutionCtxGetDevice = on_hipExecutionCtxGetDevice,
  .hipExecutionCtxGetId = on_hipExecutionCtxGetId,
  .hipExecutionCtxRecordEvent = on_hipExecutionCtxRecordEvent,
  .hipExecutionCtxWaitEvent = on_hipExecutionCtxWaitEvent,
  .hipExecutionCtxSynchronize = on_hipExecutionCtxSynchronize,
  .hipExtEnableLogging = on_hipExtEnableLogging,
  .hipExtDisableLogging = on_hipExtDisableLogging,
  .hipExtSetLoggingParams = on_hipExtSetLoggingParams,
  .hipProfilerEnableExt = on_hipProfilerEnableExt,
  .hipProfilerDisableExt = on_hipProfilerDisableExt,
  .hipProfilerGetRecordsExt = on_hipProfilerGetRecordsExt,
  .hipProfilerRegisterChunkCallbackExt = on_hipProfilerRegisterChunkCallbackExt,
  .hipRegisterTracerCallback = on_hipRegisterTracerCallback,
};

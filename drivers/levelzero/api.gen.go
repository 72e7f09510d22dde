// Code generated from ze_api.h and gen/names.yaml. DO NOT EDIT.

package levelzero

import (
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/internal/dl"
)

type functions struct {
	zeInit                                     func(flags ze_init_flags_t) ze_result_t
	zeDriverGet                                func(pCount *uint32, phDrivers *ze_driver_handle_t) ze_result_t
	zeDriverGetApiVersion                      func(hDriver ze_driver_handle_t, version *ze_api_version_t) ze_result_t
	zeDriverGetProperties                      func(hDriver ze_driver_handle_t, pDriverProperties *ze_driver_properties_t) ze_result_t
	zeDriverGetExtensionProperties             func(hDriver ze_driver_handle_t, pCount *uint32, pExtensionProperties *ze_driver_extension_properties_t) ze_result_t
	zeDeviceGet                                func(hDriver ze_driver_handle_t, pCount *uint32, phDevices *ze_device_handle_t) ze_result_t
	zeDeviceGetProperties                      func(hDevice ze_device_handle_t, pDeviceProperties *ze_device_properties_t) ze_result_t
	zeDeviceGetComputeProperties               func(hDevice ze_device_handle_t, pComputeProperties *ze_device_compute_properties_t) ze_result_t
	zeDeviceGetModuleProperties                func(hDevice ze_device_handle_t, pModuleProperties *ze_device_module_properties_t) ze_result_t
	zeDeviceGetMemoryAccessProperties          func(hDevice ze_device_handle_t, pMemAccessProperties *ze_device_memory_access_properties_t) ze_result_t
	zeDeviceGetCommandQueueGroupProperties     func(hDevice ze_device_handle_t, pCount *uint32, pCommandQueueGroupProperties *ze_command_queue_group_properties_t) ze_result_t
	zeDeviceGetMemoryProperties                func(hDevice ze_device_handle_t, pCount *uint32, pMemProperties *ze_device_memory_properties_t) ze_result_t
	zeDeviceGetCacheProperties                 func(hDevice ze_device_handle_t, pCount *uint32, pCacheProperties *ze_device_cache_properties_t) ze_result_t
	zeDeviceGetGlobalTimestamps                func(hDevice ze_device_handle_t, hostTimestamp *uint64, deviceTimestamp *uint64) ze_result_t
	zeContextCreate                            func(hDriver ze_driver_handle_t, desc *ze_context_desc_t, phContext *ze_context_handle_t) ze_result_t
	zeContextDestroy                           func(hContext ze_context_handle_t) ze_result_t
	zeMemAllocDevice                           func(hContext ze_context_handle_t, device_desc *ze_device_mem_alloc_desc_t, size uint64, alignment uint64, hDevice ze_device_handle_t, pptr *hip.Address) ze_result_t
	zeMemAllocHost                             func(hContext ze_context_handle_t, host_desc *ze_host_mem_alloc_desc_t, size uint64, alignment uint64, pptr *hip.Address) ze_result_t
	zeMemAllocShared                           func(hContext ze_context_handle_t, device_desc *ze_device_mem_alloc_desc_t, host_desc *ze_host_mem_alloc_desc_t, size uint64, alignment uint64, hDevice ze_device_handle_t, pptr *hip.Address) ze_result_t
	zeMemFree                                  func(hContext ze_context_handle_t, ptr hip.Address) ze_result_t
	zeCommandListCreateImmediate               func(hContext ze_context_handle_t, hDevice ze_device_handle_t, altdesc *ze_command_queue_desc_t, phCommandList *ze_command_list_handle_t) ze_result_t
	zeCommandListDestroy                       func(hCommandList ze_command_list_handle_t) ze_result_t
	zeCommandListAppendMemoryCopy              func(hCommandList ze_command_list_handle_t, dstptr hip.Address, srcptr hip.Address, size uint64, hSignalEvent ze_event_handle_t, numWaitEvents uint32, phWaitEvents *ze_event_handle_t) ze_result_t
	zeCommandListAppendMemoryCopyRegion        func(hCommandList ze_command_list_handle_t, dstptr hip.Address, dstRegion *ze_copy_region_t, dstPitch uint32, dstSlicePitch uint32, srcptr hip.Address, srcRegion *ze_copy_region_t, srcPitch uint32, srcSlicePitch uint32, hSignalEvent ze_event_handle_t, numWaitEvents uint32, phWaitEvents *ze_event_handle_t) ze_result_t
	zeCommandListAppendMemoryFill              func(hCommandList ze_command_list_handle_t, ptr hip.Address, pattern unsafe.Pointer, pattern_size uint64, size uint64, hSignalEvent ze_event_handle_t, numWaitEvents uint32, phWaitEvents *ze_event_handle_t) ze_result_t
	zeCommandListAppendMemoryPrefetch          func(hCommandList ze_command_list_handle_t, ptr hip.Address, size uint64) ze_result_t
	zeCommandListAppendMemAdvise               func(hCommandList ze_command_list_handle_t, hDevice ze_device_handle_t, ptr hip.Address, size uint64, advice ze_memory_advice_t) ze_result_t
	zeCommandListAppendWriteGlobalTimestamp    func(hCommandList ze_command_list_handle_t, dstptr *uint64, hSignalEvent ze_event_handle_t, numWaitEvents uint32, phWaitEvents *ze_event_handle_t) ze_result_t
	zeEventPoolCreate                          func(hContext ze_context_handle_t, desc *ze_event_pool_desc_t, numDevices uint32, phDevices *ze_device_handle_t, phEventPool *ze_event_pool_handle_t) ze_result_t
	zeEventPoolDestroy                         func(hEventPool ze_event_pool_handle_t) ze_result_t
	zeEventCreate                              func(hEventPool ze_event_pool_handle_t, desc *ze_event_desc_t, phEvent *ze_event_handle_t) ze_result_t
	zeEventDestroy                             func(hEvent ze_event_handle_t) ze_result_t
	zeEventHostSignal                          func(hEvent ze_event_handle_t) ze_result_t
	zeEventHostReset                           func(hEvent ze_event_handle_t) ze_result_t
	zeEventQueryStatus                         func(hEvent ze_event_handle_t) ze_result_t
	zeEventHostSynchronize                     func(hEvent ze_event_handle_t, timeout uint64) ze_result_t
	zeModuleCreate                             func(hContext ze_context_handle_t, hDevice ze_device_handle_t, desc *ze_module_desc_t, phModule *ze_module_handle_t, phBuildLog *ze_module_build_log_handle_t) ze_result_t
	zeModuleDestroy                            func(hModule ze_module_handle_t) ze_result_t
	zeModuleGetNativeBinary                    func(hModule ze_module_handle_t, pSize *uint64, pModuleNativeBinary *byte) ze_result_t
	zeModuleBuildLogGetString                  func(hModuleBuildLog ze_module_build_log_handle_t, pSize *uint64, pBuildLog *byte) ze_result_t
	zeModuleBuildLogDestroy                    func(hModuleBuildLog ze_module_build_log_handle_t) ze_result_t
	zeKernelCreate                             func(hModule ze_module_handle_t, desc *ze_kernel_desc_t, phKernel *ze_kernel_handle_t) ze_result_t
	zeKernelDestroy                            func(hKernel ze_kernel_handle_t) ze_result_t
	zeKernelGetProperties                      func(hKernel ze_kernel_handle_t, pKernelProperties *ze_kernel_properties_t) ze_result_t
	zeKernelSetIndirectAccess                  func(hKernel ze_kernel_handle_t, flags ze_kernel_indirect_access_flags_t) ze_result_t
	zeDriverGetIpcProperties                   func(hDriver ze_driver_handle_t, pIpcProperties *ze_driver_ipc_properties_t) ze_result_t
	zeDeviceGetExternalMemoryProperties        func(hDevice ze_device_handle_t, pExternalMemoryProperties *ze_device_external_memory_properties_t) ze_result_t
	zeVirtualMemQueryPageSize                  func(hContext ze_context_handle_t, hDevice ze_device_handle_t, size uint64, pagesize *uint64) ze_result_t
	zeVirtualMemReserve                        func(hContext ze_context_handle_t, pStart hip.Address, size uint64, pptr *hip.Address) ze_result_t
	zeVirtualMemFree                           func(hContext ze_context_handle_t, ptr hip.Address, size uint64) ze_result_t
	zeVirtualMemMap                            func(hContext ze_context_handle_t, ptr hip.Address, size uint64, hPhysicalMemory ze_physical_mem_handle_t, offset uint64, access ze_memory_access_attribute_t) ze_result_t
	zeVirtualMemUnmap                          func(hContext ze_context_handle_t, ptr hip.Address, size uint64) ze_result_t
	zeVirtualMemSetAccessAttribute             func(hContext ze_context_handle_t, ptr hip.Address, size uint64, access ze_memory_access_attribute_t) ze_result_t
	zePhysicalMemCreate                        func(hContext ze_context_handle_t, hDevice ze_device_handle_t, desc *ze_physical_mem_desc_t, phPhysicalMemory *ze_physical_mem_handle_t) ze_result_t
	zePhysicalMemDestroy                       func(hContext ze_context_handle_t, hPhysicalMemory ze_physical_mem_handle_t) ze_result_t
	zeMemGetAllocProperties                    func(hContext ze_context_handle_t, ptr hip.Address, pMemAllocProperties *ze_memory_allocation_properties_t, phDevice *ze_device_handle_t) ze_result_t
	zeMemGetIpcHandle                          func(hContext ze_context_handle_t, ptr hip.Address, pIpcHandle *ze_ipc_mem_handle_t) ze_result_t
	zeMemOpenIpcHandle                         func(hContext ze_context_handle_t, hDevice ze_device_handle_t, handle ze_ipc_mem_handle_t, flags ze_ipc_memory_flags_t, pptr *hip.Address) ze_result_t
	zeMemCloseIpcHandle                        func(hContext ze_context_handle_t, ptr hip.Address) ze_result_t
	zeContextMakeMemoryResident                func(hContext ze_context_handle_t, hDevice ze_device_handle_t, ptr hip.Address, size uint64) ze_result_t
	zeKernelSuggestMaxCooperativeGroupCount    func(hKernel ze_kernel_handle_t, totalGroupCount *uint32) ze_result_t
	zeCommandListAppendLaunchCooperativeKernel func(hCommandList ze_command_list_handle_t, hKernel ze_kernel_handle_t, pLaunchFuncArgs *ze_group_count_t, hSignalEvent ze_event_handle_t, numWaitEvents uint32, phWaitEvents *ze_event_handle_t) ze_result_t
	zeKernelSetArgumentValue                   func(hKernel ze_kernel_handle_t, argIndex uint32, argSize uint64, pArgValue unsafe.Pointer) ze_result_t
	zeKernelSetGroupSize                       func(hKernel ze_kernel_handle_t, groupSizeX uint32, groupSizeY uint32, groupSizeZ uint32) ze_result_t
	zeCommandListAppendBarrier                 func(hCommandList ze_command_list_handle_t, hSignalEvent ze_event_handle_t, numWaitEvents uint32, phWaitEvents *ze_event_handle_t) ze_result_t
	zeCommandListAppendLaunchKernel            func(hCommandList ze_command_list_handle_t, hKernel ze_kernel_handle_t, pLaunchFuncArgs *ze_group_count_t, hSignalEvent ze_event_handle_t, numWaitEvents uint32, phWaitEvents *ze_event_handle_t) ze_result_t
	zeInitDrivers                              func(count *uint32, drivers *ze_driver_handle_t, desc *ze_init_driver_type_desc_t) ze_result_t
	zeDevicePciGetPropertiesExt                func(hDevice ze_device_handle_t, pPciProperties *ze_pci_ext_properties_t) ze_result_t
	zePhysicalMemGetProperties                 func(context ze_context_handle_t, memory ze_physical_mem_handle_t, properties *ze_physical_mem_properties_t) ze_result_t
	zeMemPutIpcHandle                          func(context ze_context_handle_t, handle ze_ipc_mem_handle_t) ze_result_t
}

func (f *functions) bindAll(optional, required func(name string) dl.Function) {
	dl.Bind(&f.zeInit, required("zeInit"))
	dl.Bind(&f.zeDriverGet, required("zeDriverGet"))
	dl.Bind(&f.zeDriverGetApiVersion, required("zeDriverGetApiVersion"))
	dl.Bind(&f.zeDriverGetProperties, required("zeDriverGetProperties"))
	dl.Bind(&f.zeDriverGetExtensionProperties, required("zeDriverGetExtensionProperties"))
	dl.Bind(&f.zeDeviceGet, required("zeDeviceGet"))
	dl.Bind(&f.zeDeviceGetProperties, required("zeDeviceGetProperties"))
	dl.Bind(&f.zeDeviceGetComputeProperties, required("zeDeviceGetComputeProperties"))
	dl.Bind(&f.zeDeviceGetModuleProperties, required("zeDeviceGetModuleProperties"))
	dl.Bind(&f.zeDeviceGetMemoryAccessProperties, required("zeDeviceGetMemoryAccessProperties"))
	dl.Bind(&f.zeDeviceGetCommandQueueGroupProperties, required("zeDeviceGetCommandQueueGroupProperties"))
	dl.Bind(&f.zeDeviceGetMemoryProperties, required("zeDeviceGetMemoryProperties"))
	dl.Bind(&f.zeDeviceGetCacheProperties, required("zeDeviceGetCacheProperties"))
	dl.Bind(&f.zeDeviceGetGlobalTimestamps, required("zeDeviceGetGlobalTimestamps"))
	dl.Bind(&f.zeContextCreate, required("zeContextCreate"))
	dl.Bind(&f.zeContextDestroy, required("zeContextDestroy"))
	dl.Bind(&f.zeMemAllocDevice, required("zeMemAllocDevice"))
	dl.Bind(&f.zeMemAllocHost, required("zeMemAllocHost"))
	dl.Bind(&f.zeMemAllocShared, required("zeMemAllocShared"))
	dl.Bind(&f.zeMemFree, required("zeMemFree"))
	dl.Bind(&f.zeCommandListCreateImmediate, required("zeCommandListCreateImmediate"))
	dl.Bind(&f.zeCommandListDestroy, required("zeCommandListDestroy"))
	dl.Bind(&f.zeCommandListAppendMemoryCopy, required("zeCommandListAppendMemoryCopy"))
	dl.Bind(&f.zeCommandListAppendMemoryCopyRegion, required("zeCommandListAppendMemoryCopyRegion"))
	dl.Bind(&f.zeCommandListAppendMemoryFill, required("zeCommandListAppendMemoryFill"))
	dl.Bind(&f.zeCommandListAppendMemoryPrefetch, required("zeCommandListAppendMemoryPrefetch"))
	dl.Bind(&f.zeCommandListAppendMemAdvise, required("zeCommandListAppendMemAdvise"))
	dl.Bind(&f.zeCommandListAppendWriteGlobalTimestamp, required("zeCommandListAppendWriteGlobalTimestamp"))
	dl.Bind(&f.zeEventPoolCreate, required("zeEventPoolCreate"))
	dl.Bind(&f.zeEventPoolDestroy, required("zeEventPoolDestroy"))
	dl.Bind(&f.zeEventCreate, required("zeEventCreate"))
	dl.Bind(&f.zeEventDestroy, required("zeEventDestroy"))
	dl.Bind(&f.zeEventHostSignal, required("zeEventHostSignal"))
	dl.Bind(&f.zeEventHostReset, required("zeEventHostReset"))
	dl.Bind(&f.zeEventQueryStatus, required("zeEventQueryStatus"))
	dl.Bind(&f.zeEventHostSynchronize, required("zeEventHostSynchronize"))
	dl.Bind(&f.zeModuleCreate, required("zeModuleCreate"))
	dl.Bind(&f.zeModuleDestroy, required("zeModuleDestroy"))
	dl.Bind(&f.zeModuleGetNativeBinary, required("zeModuleGetNativeBinary"))
	dl.Bind(&f.zeModuleBuildLogGetString, required("zeModuleBuildLogGetString"))
	dl.Bind(&f.zeModuleBuildLogDestroy, required("zeModuleBuildLogDestroy"))
	dl.Bind(&f.zeKernelCreate, required("zeKernelCreate"))
	dl.Bind(&f.zeKernelDestroy, required("zeKernelDestroy"))
	dl.Bind(&f.zeKernelGetProperties, required("zeKernelGetProperties"))
	dl.Bind(&f.zeKernelSetIndirectAccess, required("zeKernelSetIndirectAccess"))
	dl.Bind(&f.zeDriverGetIpcProperties, required("zeDriverGetIpcProperties"))
	dl.Bind(&f.zeDeviceGetExternalMemoryProperties, required("zeDeviceGetExternalMemoryProperties"))
	dl.Bind(&f.zeVirtualMemQueryPageSize, required("zeVirtualMemQueryPageSize"))
	dl.Bind(&f.zeVirtualMemReserve, required("zeVirtualMemReserve"))
	dl.Bind(&f.zeVirtualMemFree, required("zeVirtualMemFree"))
	dl.Bind(&f.zeVirtualMemMap, required("zeVirtualMemMap"))
	dl.Bind(&f.zeVirtualMemUnmap, required("zeVirtualMemUnmap"))
	dl.Bind(&f.zeVirtualMemSetAccessAttribute, required("zeVirtualMemSetAccessAttribute"))
	dl.Bind(&f.zePhysicalMemCreate, required("zePhysicalMemCreate"))
	dl.Bind(&f.zePhysicalMemDestroy, required("zePhysicalMemDestroy"))
	dl.Bind(&f.zeMemGetAllocProperties, required("zeMemGetAllocProperties"))
	dl.Bind(&f.zeMemGetIpcHandle, required("zeMemGetIpcHandle"))
	dl.Bind(&f.zeMemOpenIpcHandle, required("zeMemOpenIpcHandle"))
	dl.Bind(&f.zeMemCloseIpcHandle, required("zeMemCloseIpcHandle"))
	dl.Bind(&f.zeContextMakeMemoryResident, required("zeContextMakeMemoryResident"))
	dl.Bind(&f.zeKernelSuggestMaxCooperativeGroupCount, required("zeKernelSuggestMaxCooperativeGroupCount"))
	dl.Bind(&f.zeCommandListAppendLaunchCooperativeKernel, required("zeCommandListAppendLaunchCooperativeKernel"))
	dl.Bind(&f.zeKernelSetArgumentValue, required("zeKernelSetArgumentValue"))
	dl.Bind(&f.zeKernelSetGroupSize, required("zeKernelSetGroupSize"))
	dl.Bind(&f.zeCommandListAppendBarrier, required("zeCommandListAppendBarrier"))
	dl.Bind(&f.zeCommandListAppendLaunchKernel, required("zeCommandListAppendLaunchKernel"))
	dl.Bind(&f.zeInitDrivers, optional("zeInitDrivers"))
	dl.Bind(&f.zeDevicePciGetPropertiesExt, optional("zeDevicePciGetPropertiesExt"))
	dl.Bind(&f.zePhysicalMemGetProperties, optional("zePhysicalMemGetProperties"))
	dl.Bind(&f.zeMemPutIpcHandle, optional("zeMemPutIpcHandle"))
}

var resultNames = map[ze_result_t]string{
	ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE:       "ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE",
	ZE_RESULT_ERROR_DEVICE_LOST:                  "ZE_RESULT_ERROR_DEVICE_LOST",
	ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET:        "ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET",
	ZE_RESULT_ERROR_HANDLE_OBJECT_IN_USE:         "ZE_RESULT_ERROR_HANDLE_OBJECT_IN_USE",
	ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS:     "ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS",
	ZE_RESULT_ERROR_INVALID_ARGUMENT:             "ZE_RESULT_ERROR_INVALID_ARGUMENT",
	ZE_RESULT_ERROR_INVALID_ENUMERATION:          "ZE_RESULT_ERROR_INVALID_ENUMERATION",
	ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION: "ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION",
	ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE: "ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE",
	ZE_RESULT_ERROR_INVALID_KERNEL_NAME:          "ZE_RESULT_ERROR_INVALID_KERNEL_NAME",
	ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED:      "ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED",
	ZE_RESULT_ERROR_INVALID_NATIVE_BINARY:        "ZE_RESULT_ERROR_INVALID_NATIVE_BINARY",
	ZE_RESULT_ERROR_INVALID_NULL_HANDLE:          "ZE_RESULT_ERROR_INVALID_NULL_HANDLE",
	ZE_RESULT_ERROR_INVALID_NULL_POINTER:         "ZE_RESULT_ERROR_INVALID_NULL_POINTER",
	ZE_RESULT_ERROR_INVALID_SIZE:                 "ZE_RESULT_ERROR_INVALID_SIZE",
	ZE_RESULT_ERROR_MODULE_BUILD_FAILURE:         "ZE_RESULT_ERROR_MODULE_BUILD_FAILURE",
	ZE_RESULT_ERROR_MODULE_LINK_FAILURE:          "ZE_RESULT_ERROR_MODULE_LINK_FAILURE",
	ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY:         "ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY",
	ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY:           "ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY",
	ZE_RESULT_ERROR_UNINITIALIZED:                "ZE_RESULT_ERROR_UNINITIALIZED",
	ZE_RESULT_ERROR_UNSUPPORTED_FEATURE:          "ZE_RESULT_ERROR_UNSUPPORTED_FEATURE",
	ZE_RESULT_ERROR_UNSUPPORTED_SIZE:             "ZE_RESULT_ERROR_UNSUPPORTED_SIZE",
	ZE_RESULT_ERROR_UNSUPPORTED_VERSION:          "ZE_RESULT_ERROR_UNSUPPORTED_VERSION",
}

// Code generated from ze_api.h and gen/names.yaml. DO NOT EDIT.

#pragma once
#include <stddef.h>
#include <stdint.h>

typedef uint32_t ze_result_t;
typedef uintptr_t ze_kernel_handle_t;
typedef ze_result_t zeKernelSetArgumentValue_t(ze_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const void* pArgValue);
typedef ze_result_t zeKernelSetGroupSize_t(ze_kernel_handle_t hKernel, uint32_t groupSizeX, uint32_t groupSizeY, uint32_t groupSizeZ);
typedef uintptr_t ze_command_list_handle_t;
typedef uintptr_t ze_event_handle_t;
typedef ze_result_t zeCommandListAppendBarrier_t(ze_command_list_handle_t hCommandList, ze_event_handle_t hSignalEvent, uint32_t numWaitEvents, ze_event_handle_t* phWaitEvents);
typedef struct { uint32_t groupCountX; uint32_t groupCountY; uint32_t groupCountZ; } ze_group_count_t;
typedef ze_result_t zeCommandListAppendLaunchKernel_t(ze_command_list_handle_t hCommandList, ze_kernel_handle_t hKernel, const ze_group_count_t* pLaunchFuncArgs, ze_event_handle_t hSignalEvent, uint32_t numWaitEvents, ze_event_handle_t* phWaitEvents);

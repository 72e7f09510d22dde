// Code generated from ze_api.h and gen/names.yaml. DO NOT EDIT.

package levelzero

import (
	"structs"
	"unsafe"
)

const (
	ZE_API_VERSION_1_15                                                                   = 0x1000f
	ZE_API_VERSION_1_2                                       ze_api_version_t             = 0x10002
	ZE_API_VERSION_1_6                                                                    = 0x10006
	ZE_API_VERSION_1_7                                                                    = 0x10007
	ZE_COMMAND_QUEUE_FLAG_IN_ORDER                                                        = 0x2
	ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE                                          = 0x1
	ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY                                             = 0x2
	ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS                       ze_command_queue_mode_t      = 0x2
	ZE_COMMAND_QUEUE_PRIORITY_NORMAL                         ze_command_queue_priority_t  = 0x0
	ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_HIGH                  ze_command_queue_priority_t  = 0x2
	ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_LOW                   ze_command_queue_priority_t  = 0x1
	ZE_DEVICE_FP_FLAG_ROUNDED_DIVIDE_SQRT                                                 = 0x40
	ZE_FLOAT_ATOMICS_EXT_NAME                                                             = "ZE_extension_float_atomics"
	ZE_STRUCTURE_TYPE_FLOAT_ATOMIC_EXT_PROPERTIES            ze_structure_type_t          = 0x10003
	ZE_DEVICE_MODULE_FLAG_FP16                                                            = 0x1
	ZE_DEVICE_MODULE_FLAG_FP64                                                            = 0x2
	ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS                                                   = 0x4
	ZE_DEVICE_PROPERTY_FLAG_ECC                                                           = 0x4
	ZE_DEVICE_PROPERTY_FLAG_INTEGRATED                                                    = 0x1
	ZE_DEVICE_TYPE_CPU                                       ze_device_type_t             = 0x2
	ZE_EVENT_POOL_FLAG_HOST_VISIBLE                                                       = 0x1
	ZE_EVENT_SCOPE_FLAG_HOST                                                              = 0x4
	ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF                                                  = 0x2
	ZE_INIT_DRIVER_TYPE_FLAG_GPU                                                          = 0x1
	ZE_INIT_FLAG_GPU_ONLY                                                                 = 0x1
	ZE_IPC_PROPERTY_FLAG_MEMORY                                                           = 0x1
	ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE                                                 = 0x2
	ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST                                                   = 0x1
	ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED                                                 = 0x4
	ZE_MEMORY_ACCESS_ATTRIBUTE_NONE                          ze_memory_access_attribute_t = 0x0
	ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY                      ze_memory_access_attribute_t = 0x2
	ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE                     ze_memory_access_attribute_t = 0x1
	ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT                                                  = 0x4
	ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT_ATOMIC                                           = 0x8
	ZE_MEMORY_ACCESS_CAP_FLAG_RW                                                          = 0x1
	ZE_MEMORY_ADVICE_CLEAR_PREFERRED_LOCATION                ze_memory_advice_t           = 0x3
	ZE_MEMORY_ADVICE_CLEAR_READ_MOSTLY                       ze_memory_advice_t           = 0x1
	ZE_MEMORY_ADVICE_SET_PREFERRED_LOCATION                  ze_memory_advice_t           = 0x2
	ZE_MEMORY_ADVICE_SET_READ_MOSTLY                         ze_memory_advice_t           = 0x0
	ZE_MEMORY_TYPE_UNKNOWN                                   ze_memory_type_t             = 0x0
	ZE_MODULE_FORMAT_IL_SPIRV                                ze_module_format_t           = 0x0
	ZE_MODULE_FORMAT_NATIVE                                  ze_module_format_t           = 0x1
	ZE_RELAXED_ALLOCATION_LIMITS_EXP_FLAG_MAX_SIZE                                        = 0x1
	ZE_RELAXED_ALLOCATION_LIMITS_EXP_NAME                                                 = "ZE_experimental_relaxed_allocation_limits"
	ZE_EXTERNAL_MEMORY_MAPPING_EXT_NAME                                                   = "ZE_extension_external_memmap_sysmem"
	ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COOPERATIVE_KERNELS                              = 0x4
	ZE_DEVICE_PROPERTY_FLAG_ONDEMANDPAGING                                                = 0x8
	ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC                     ze_structure_type_t          = 0xe
	ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES         ze_structure_type_t          = 0x6
	ZE_STRUCTURE_TYPE_CONTEXT_DESC                           ze_structure_type_t          = 0xd
	ZE_STRUCTURE_TYPE_DEVICE_CACHE_PROPERTIES                ze_structure_type_t          = 0x9
	ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES              ze_structure_type_t          = 0x4
	ZE_STRUCTURE_TYPE_DEVICE_EXTERNAL_MEMORY_PROPERTIES      ze_structure_type_t          = 0xc
	ZE_STRUCTURE_TYPE_DEVICE_MEMORY_ACCESS_PROPERTIES        ze_structure_type_t          = 0x8
	ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES               ze_structure_type_t          = 0x7
	ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC                  ze_structure_type_t          = 0x15
	ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES               ze_structure_type_t          = 0x5
	ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2                  ze_structure_type_t          = 0x20006
	ZE_STRUCTURE_TYPE_DRIVER_IPC_PROPERTIES                  ze_structure_type_t          = 0x2
	ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES                      ze_structure_type_t          = 0x1
	ZE_STRUCTURE_TYPE_EVENT_DESC                             ze_structure_type_t          = 0x11
	ZE_STRUCTURE_TYPE_EVENT_POOL_DESC                        ze_structure_type_t          = 0x10
	ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_DESC            ze_structure_type_t          = 0x18
	ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_FD              ze_structure_type_t          = 0x1a
	ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_IMPORT_FD              ze_structure_type_t          = 0x19
	ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC                    ze_structure_type_t          = 0x16
	ZE_STRUCTURE_TYPE_INIT_DRIVER_TYPE_DESC                                               = 0x20021
	ZE_STRUCTURE_TYPE_KERNEL_DESC                            ze_structure_type_t          = 0x1d
	ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES                      ze_structure_type_t          = 0x1e
	ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES           ze_structure_type_t          = 0x17
	ZE_STRUCTURE_TYPE_MODULE_DESC                            ze_structure_type_t          = 0x1b
	ZE_STRUCTURE_TYPE_PCI_EXT_PROPERTIES                     ze_structure_type_t          = 0x10008
	ZE_STRUCTURE_TYPE_PHYSICAL_MEM_DESC                      ze_structure_type_t          = 0x20
	ZE_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES                                             = 0x20040
	ZE_STRUCTURE_TYPE_RELAXED_ALLOCATION_LIMITS_EXP_DESC     ze_structure_type_t          = 0x20001
	ZE_STRUCTURE_TYPE_EXTERNAL_MEMMAP_SYSMEM_EXT_DESC                                     = 0x20037
	ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE                   ze_result_t                  = 0x70020000
	ZE_RESULT_ERROR_DEVICE_LOST                              ze_result_t                  = 0x70000001
	ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET                    ze_result_t                  = 0x70000006
	ZE_RESULT_ERROR_HANDLE_OBJECT_IN_USE                     ze_result_t                  = 0x78000006
	ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS                 ze_result_t                  = 0x70010000
	ZE_RESULT_ERROR_INVALID_ARGUMENT                         ze_result_t                  = 0x78000004
	ZE_RESULT_ERROR_INVALID_ENUMERATION                      ze_result_t                  = 0x7800000c
	ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION             ze_result_t                  = 0x78000013
	ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE             ze_result_t                  = 0x78000016
	ZE_RESULT_ERROR_INVALID_KERNEL_NAME                      ze_result_t                  = 0x78000011
	ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED                  ze_result_t                  = 0x78000018
	ZE_RESULT_ERROR_INVALID_NATIVE_BINARY                    ze_result_t                  = 0x7800000f
	ZE_RESULT_ERROR_INVALID_NULL_HANDLE                      ze_result_t                  = 0x78000005
	ZE_RESULT_ERROR_INVALID_NULL_POINTER                     ze_result_t                  = 0x78000007
	ZE_RESULT_ERROR_INVALID_SIZE                             ze_result_t                  = 0x78000008
	ZE_RESULT_ERROR_MODULE_BUILD_FAILURE                     ze_result_t                  = 0x70000004
	ZE_RESULT_ERROR_MODULE_LINK_FAILURE                      ze_result_t                  = 0x70000005
	ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY                     ze_result_t                  = 0x70000003
	ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY                       ze_result_t                  = 0x70000002
	ZE_RESULT_ERROR_UNINITIALIZED                            ze_result_t                  = 0x78000001
	ZE_RESULT_ERROR_UNSUPPORTED_FEATURE                      ze_result_t                  = 0x78000003
	ZE_RESULT_ERROR_UNSUPPORTED_SIZE                         ze_result_t                  = 0x78000009
	ZE_RESULT_ERROR_UNSUPPORTED_VERSION                      ze_result_t                  = 0x78000002
	ZE_RESULT_NOT_READY                                      ze_result_t                  = 0x1
	ZE_RESULT_SUCCESS                                        ze_result_t                  = 0x0
)

type ze_api_version_t uint32

type ze_command_list_handle_t uintptr

type ze_command_queue_desc_t struct {
	_        structs.HostLayout
	stype    ze_structure_type_t
	pNext    unsafe.Pointer
	ordinal  uint32
	index    uint32
	flags    ze_command_queue_flags_t
	mode     ze_command_queue_mode_t
	priority ze_command_queue_priority_t
}

type ze_command_queue_flags_t uint32

type ze_command_queue_group_properties_t struct {
	_                        structs.HostLayout
	stype                    ze_structure_type_t
	pNext                    unsafe.Pointer
	flags                    ze_command_queue_group_property_flags_t
	maxMemoryFillPatternSize uint64
	numQueues                uint32
}

type ze_command_queue_group_property_flags_t uint32

type ze_command_queue_mode_t uint32

type ze_command_queue_priority_t uint32

type ze_context_desc_t struct {
	_     structs.HostLayout
	stype ze_structure_type_t
	pNext unsafe.Pointer
	flags ze_context_flags_t
}

type ze_context_flags_t uint32

type ze_context_handle_t uintptr

type ze_copy_region_t struct {
	_       structs.HostLayout
	originX uint32
	originY uint32
	originZ uint32
	width   uint32
	height  uint32
	depth   uint32
}

type ze_device_cache_properties_t struct {
	_         structs.HostLayout
	stype     ze_structure_type_t
	pNext     unsafe.Pointer
	flags     ze_device_cache_property_flags_t
	cacheSize uint64
}

type ze_device_cache_property_flags_t uint32

type ze_device_compute_properties_t struct {
	_                    structs.HostLayout
	stype                ze_structure_type_t
	pNext                unsafe.Pointer
	maxTotalGroupSize    uint32
	maxGroupSizeX        uint32
	maxGroupSizeY        uint32
	maxGroupSizeZ        uint32
	maxGroupCountX       uint32
	maxGroupCountY       uint32
	maxGroupCountZ       uint32
	maxSharedLocalMemory uint32
	numSubGroupSizes     uint32
	subGroupSizes        [8]uint32
}

type ze_device_external_memory_properties_t struct {
	_                           structs.HostLayout
	stype                       ze_structure_type_t
	pNext                       unsafe.Pointer
	memoryAllocationImportTypes ze_external_memory_type_flags_t
	memoryAllocationExportTypes ze_external_memory_type_flags_t
	imageImportTypes            ze_external_memory_type_flags_t
	imageExportTypes            ze_external_memory_type_flags_t
}

type ze_device_fp_atomic_ext_flags_t uint32

type ze_device_fp_flags_t uint32

type ze_device_handle_t uintptr

type ze_device_mem_alloc_desc_t struct {
	_       structs.HostLayout
	stype   ze_structure_type_t
	pNext   unsafe.Pointer
	flags   ze_device_mem_alloc_flags_t
	ordinal uint32
}

type ze_device_mem_alloc_flags_t uint32

type ze_device_memory_access_properties_t struct {
	_                                   structs.HostLayout
	stype                               ze_structure_type_t
	pNext                               unsafe.Pointer
	hostAllocCapabilities               ze_memory_access_cap_flags_t
	deviceAllocCapabilities             ze_memory_access_cap_flags_t
	sharedSingleDeviceAllocCapabilities ze_memory_access_cap_flags_t
	sharedCrossDeviceAllocCapabilities  ze_memory_access_cap_flags_t
	sharedSystemAllocCapabilities       ze_memory_access_cap_flags_t
}

type ze_device_memory_properties_t struct {
	_            structs.HostLayout
	stype        ze_structure_type_t
	pNext        unsafe.Pointer
	flags        ze_device_memory_property_flags_t
	maxClockRate uint32
	maxBusWidth  uint32
	totalSize    uint64
	name         [256]byte
}

type ze_device_memory_property_flags_t uint32

type ze_device_module_flags_t uint32

type ze_device_module_properties_t struct {
	_                     structs.HostLayout
	stype                 ze_structure_type_t
	pNext                 unsafe.Pointer
	spirvVersionSupported uint32
	flags                 ze_device_module_flags_t
	fp16flags             ze_device_fp_flags_t
	fp32flags             ze_device_fp_flags_t
	fp64flags             ze_device_fp_flags_t
	maxArgumentsSize      uint32
	printfBufferSize      uint32
	nativeKernelSupported ze_native_kernel_uuid_t
}

type ze_device_properties_t struct {
	_                        structs.HostLayout
	stype                    ze_structure_type_t
	pNext                    unsafe.Pointer
	_type                    ze_device_type_t
	vendorId                 uint32
	deviceId                 uint32
	flags                    ze_device_property_flags_t
	subdeviceId              uint32
	coreClockRate            uint32
	maxMemAllocSize          uint64
	maxHardwareContexts      uint32
	maxCommandQueuePriority  uint32
	numThreadsPerEU          uint32
	physicalEUSimdWidth      uint32
	numEUsPerSubslice        uint32
	numSubslicesPerSlice     uint32
	numSlices                uint32
	timerResolution          uint64
	timestampValidBits       uint32
	kernelTimestampValidBits uint32
	uuid                     ze_device_uuid_t
	name                     [256]byte
}

type ze_device_property_flags_t uint32

type ze_device_type_t uint32

type ze_device_uuid_t struct {
	_  structs.HostLayout
	id [16]byte
}

type ze_driver_extension_properties_t struct {
	_       structs.HostLayout
	name    [256]byte
	version uint32
}

type ze_driver_handle_t uintptr

type ze_driver_ipc_properties_t struct {
	_     structs.HostLayout
	stype ze_structure_type_t
	pNext unsafe.Pointer
	flags ze_ipc_property_flags_t
}

type ze_driver_properties_t struct {
	_             structs.HostLayout
	stype         ze_structure_type_t
	pNext         unsafe.Pointer
	uuid          ze_driver_uuid_t
	driverVersion uint32
}

type ze_driver_uuid_t struct {
	_  structs.HostLayout
	id [16]byte
}

type ze_event_desc_t struct {
	_      structs.HostLayout
	stype  ze_structure_type_t
	pNext  unsafe.Pointer
	index  uint32
	signal ze_event_scope_flags_t
	wait   ze_event_scope_flags_t
}

type ze_event_handle_t uintptr

type ze_event_pool_desc_t struct {
	_     structs.HostLayout
	stype ze_structure_type_t
	pNext unsafe.Pointer
	flags ze_event_pool_flags_t
	count uint32
}

type ze_event_pool_flags_t uint32

type ze_event_pool_handle_t uintptr

type ze_event_scope_flags_t uint32

type ze_external_memmap_sysmem_ext_desc_t struct {
	_             structs.HostLayout
	stype         ze_structure_type_t
	pNext         unsafe.Pointer
	pSystemMemory uint64
	size          uint64
}

type ze_external_memory_export_desc_t struct {
	_     structs.HostLayout
	stype ze_structure_type_t
	pNext unsafe.Pointer
	flags ze_external_memory_type_flags_t
}

type ze_external_memory_export_fd_t struct {
	_     structs.HostLayout
	stype ze_structure_type_t
	pNext unsafe.Pointer
	flags ze_external_memory_type_flags_t
	fd    int32
}

type ze_external_memory_import_fd_t struct {
	_     structs.HostLayout
	stype ze_structure_type_t
	pNext unsafe.Pointer
	flags ze_external_memory_type_flags_t
	fd    int32
}

type ze_external_memory_type_flags_t uint32

type ze_float_atomic_ext_properties_t struct {
	_         structs.HostLayout
	stype     ze_structure_type_t
	pNext     unsafe.Pointer
	fp16Flags ze_device_fp_atomic_ext_flags_t
	fp32Flags ze_device_fp_atomic_ext_flags_t
	fp64Flags ze_device_fp_atomic_ext_flags_t
}

type ze_group_count_t struct {
	_           structs.HostLayout
	groupCountX uint32
	groupCountY uint32
	groupCountZ uint32
}

type ze_host_mem_alloc_desc_t struct {
	_     structs.HostLayout
	stype ze_structure_type_t
	pNext unsafe.Pointer
	flags ze_host_mem_alloc_flags_t
}

type ze_host_mem_alloc_flags_t uint32

type ze_init_driver_type_desc_t struct {
	_     structs.HostLayout
	stype ze_structure_type_t
	pNext unsafe.Pointer
	flags uint32
}

type ze_init_flags_t uint32

type ze_ipc_mem_handle_t struct {
	_    structs.HostLayout
	data [64]byte
}

type ze_ipc_memory_flags_t uint32

type ze_ipc_property_flags_t uint32

type ze_kernel_desc_t struct {
	_           structs.HostLayout
	stype       ze_structure_type_t
	pNext       unsafe.Pointer
	flags       ze_kernel_flags_t
	pKernelName *byte
}

type ze_kernel_flags_t uint32

type ze_kernel_handle_t uintptr

type ze_kernel_indirect_access_flags_t uint32

type ze_kernel_properties_t struct {
	_                    structs.HostLayout
	stype                ze_structure_type_t
	pNext                unsafe.Pointer
	numKernelArgs        uint32
	requiredGroupSizeX   uint32
	requiredGroupSizeY   uint32
	requiredGroupSizeZ   uint32
	requiredNumSubGroups uint32
	requiredSubgroupSize uint32
	maxSubgroupSize      uint32
	maxNumSubgroups      uint32
	localMemSize         uint32
	privateMemSize       uint32
	spillMemSize         uint32
	uuid                 ze_kernel_uuid_t
}

type ze_kernel_uuid_t struct {
	_   structs.HostLayout
	kid [16]byte
	mid [16]byte
}

type ze_memory_access_attribute_t uint32

type ze_memory_access_cap_flags_t uint32

type ze_memory_advice_t uint32

type ze_memory_allocation_properties_t struct {
	_        structs.HostLayout
	stype    ze_structure_type_t
	pNext    unsafe.Pointer
	_type    ze_memory_type_t
	id       uint64
	pageSize uint64
}

type ze_memory_type_t uint32

type ze_module_build_log_handle_t uintptr

type ze_module_constants_t struct {
	_               structs.HostLayout
	numConstants    uint32
	pConstantIds    *uint32
	pConstantValues *unsafe.Pointer
}

type ze_module_desc_t struct {
	_            structs.HostLayout
	stype        ze_structure_type_t
	pNext        unsafe.Pointer
	format       ze_module_format_t
	inputSize    uint64
	pInputModule *byte
	pBuildFlags  *byte
	pConstants   *ze_module_constants_t
}

type ze_module_format_t uint32

type ze_module_handle_t uintptr

type ze_native_kernel_uuid_t struct {
	_  structs.HostLayout
	id [16]byte
}

type ze_pci_address_ext_t struct {
	_        structs.HostLayout
	domain   uint32
	bus      uint32
	device   uint32
	function uint32
}

type ze_pci_ext_properties_t struct {
	_        structs.HostLayout
	stype    ze_structure_type_t
	pNext    unsafe.Pointer
	address  ze_pci_address_ext_t
	maxSpeed ze_pci_speed_ext_t
}

type ze_pci_speed_ext_t struct {
	_            structs.HostLayout
	genVersion   int32
	width        int32
	maxBandwidth int64
}

type ze_physical_mem_desc_t struct {
	_     structs.HostLayout
	stype ze_structure_type_t
	pNext unsafe.Pointer
	flags ze_physical_mem_flags_t
	size  uint64
}

type ze_physical_mem_flags_t uint32

type ze_physical_mem_handle_t uintptr

type ze_physical_mem_properties_t struct {
	_     structs.HostLayout
	stype ze_structure_type_t
	pNext unsafe.Pointer
	id    uint64
	size  uint64
}

type ze_relaxed_allocation_limits_exp_desc_t struct {
	_     structs.HostLayout
	stype ze_structure_type_t
	pNext unsafe.Pointer
	flags ze_relaxed_allocation_limits_exp_flags_t
}

type ze_relaxed_allocation_limits_exp_flags_t uint32

type ze_result_t uint32

type ze_structure_type_t uint32

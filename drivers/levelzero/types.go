package levelzero

import (
	"structs"
	"unsafe"
)

// This file mirrors ze_api.h. Each constant and struct ends with its name there, and a field has
// the same name or a tag, so that types_test.go can hold all of them against the header.

// Level Zero's handles.
type (
	driverID   uintptr
	deviceID   uintptr
	contextID  uintptr
	listID     uintptr
	poolID     uintptr
	eventID    uintptr
	moduleID   uintptr
	logID      uintptr
	kernelID   uintptr
	physicalID uintptr
)

// result is what every call returns.
type result uint32

const (
	success             result = 0          // ZE_RESULT_SUCCESS
	notReady            result = 1          // ZE_RESULT_NOT_READY
	deviceLost          result = 0x70000001 // ZE_RESULT_ERROR_DEVICE_LOST
	outOfHostMemory     result = 0x70000002 // ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY
	outOfDeviceMemory   result = 0x70000003 // ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY
	buildFailure        result = 0x70000004 // ZE_RESULT_ERROR_MODULE_BUILD_FAILURE
	linkFailure         result = 0x70000005 // ZE_RESULT_ERROR_MODULE_LINK_FAILURE
	requiresReset       result = 0x70000006 // ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET
	notPermitted        result = 0x70010000 // ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS
	missingDependency   result = 0x70020000 // ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE
	uninitialized       result = 0x78000001 // ZE_RESULT_ERROR_UNINITIALIZED
	unsupportedVersion  result = 0x78000002 // ZE_RESULT_ERROR_UNSUPPORTED_VERSION
	unsupportedFeature  result = 0x78000003 // ZE_RESULT_ERROR_UNSUPPORTED_FEATURE
	invalidArgument     result = 0x78000004 // ZE_RESULT_ERROR_INVALID_ARGUMENT
	nullHandle          result = 0x78000005 // ZE_RESULT_ERROR_INVALID_NULL_HANDLE
	objectInUse         result = 0x78000006 // ZE_RESULT_ERROR_HANDLE_OBJECT_IN_USE
	nullPointer         result = 0x78000007 // ZE_RESULT_ERROR_INVALID_NULL_POINTER
	invalidSize         result = 0x78000008 // ZE_RESULT_ERROR_INVALID_SIZE
	unsupportedSize     result = 0x78000009 // ZE_RESULT_ERROR_UNSUPPORTED_SIZE
	invalidEnumeration  result = 0x7800000c // ZE_RESULT_ERROR_INVALID_ENUMERATION
	invalidBinary       result = 0x7800000f // ZE_RESULT_ERROR_INVALID_NATIVE_BINARY
	invalidKernelName   result = 0x78000011 // ZE_RESULT_ERROR_INVALID_KERNEL_NAME
	invalidGroupSize    result = 0x78000013 // ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION
	invalidArgumentSize result = 0x78000016 // ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE
	moduleUnlinked      result = 0x78000018 // ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED
)

// structType opens every struct that a call takes.
type structType uint32

const (
	typeDriverProperties  structType = 0x1     // ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES
	typeComputeProperties structType = 0x4     // ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES
	typeModuleProperties  structType = 0x5     // ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES
	typeGroupProperties   structType = 0x6     // ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES
	typeMemoryProperties  structType = 0x7     // ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES
	typeAccessProperties  structType = 0x8     // ZE_STRUCTURE_TYPE_DEVICE_MEMORY_ACCESS_PROPERTIES
	typeCacheProperties   structType = 0x9     // ZE_STRUCTURE_TYPE_DEVICE_CACHE_PROPERTIES
	typeContextDesc       structType = 0xd     // ZE_STRUCTURE_TYPE_CONTEXT_DESC
	typeQueueDesc         structType = 0xe     // ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC
	typePoolDesc          structType = 0x10    // ZE_STRUCTURE_TYPE_EVENT_POOL_DESC
	typeEventDesc         structType = 0x11    // ZE_STRUCTURE_TYPE_EVENT_DESC
	typeDeviceAllocDesc   structType = 0x15    // ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC
	typeHostAllocDesc     structType = 0x16    // ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC
	typeModuleDesc        structType = 0x1b    // ZE_STRUCTURE_TYPE_MODULE_DESC
	typeKernelDesc        structType = 0x1d    // ZE_STRUCTURE_TYPE_KERNEL_DESC
	typeKernelProperties  structType = 0x1e    // ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES
	typePCIProperties     structType = 0x10008 // ZE_STRUCTURE_TYPE_PCI_EXT_PROPERTIES
	typeRelaxedDesc       structType = 0x20001 // ZE_STRUCTURE_TYPE_RELAXED_ALLOCATION_LIMITS_EXP_DESC
	typeDeviceProperties  structType = 0x20006 // ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2
	typeInitDesc          structType = 0x20021 // ZE_STRUCTURE_TYPE_INIT_DRIVER_TYPE_DESC

	typeIPCProperties        structType = 0x2     // ZE_STRUCTURE_TYPE_DRIVER_IPC_PROPERTIES
	typeExternalProperties   structType = 0xc     // ZE_STRUCTURE_TYPE_DEVICE_EXTERNAL_MEMORY_PROPERTIES
	typeAllocationProperties structType = 0x17    // ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES
	typeExportDesc           structType = 0x18    // ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_DESC
	typeImportFile           structType = 0x19    // ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_IMPORT_FD
	typeExportFile           structType = 0x1a    // ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_FD
	typePhysicalDesc         structType = 0x20    // ZE_STRUCTURE_TYPE_PHYSICAL_MEM_DESC
	typePhysicalProperties   structType = 0x20040 // ZE_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES
)

// version holds a major version in its high half and a minor one in its low half.
type version uint32

const (
	oldestVersion  version = 0x10002 // ZE_API_VERSION_1_2
	inOrderVersion version = 0x10007 // ZE_API_VERSION_1_7

	putIPCVersion        version = 0x10006 // ZE_API_VERSION_1_6
	physicalFilesVersion version = 0x1000f // ZE_API_VERSION_1_15
)

const (
	initGPUOnly   = 1 << 0 // ZE_INIT_FLAG_GPU_ONLY
	driverTypeGPU = 1 << 0 // ZE_INIT_DRIVER_TYPE_FLAG_GPU

	deviceTypeCPU    = 2      // ZE_DEVICE_TYPE_CPU
	deviceIntegrated = 1 << 0 // ZE_DEVICE_PROPERTY_FLAG_INTEGRATED
	deviceECC        = 1 << 2 // ZE_DEVICE_PROPERTY_FLAG_ECC

	hasFP16         = 1 << 0 // ZE_DEVICE_MODULE_FLAG_FP16
	hasFP64         = 1 << 1 // ZE_DEVICE_MODULE_FLAG_FP64
	hasInt64Atomics = 1 << 2 // ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS

	accessible        = 1 << 0 // ZE_MEMORY_ACCESS_CAP_FLAG_RW
	concurrent        = 1 << 2 // ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT
	concurrentAtomics = 1 << 3 // ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT_ATOMIC

	groupComputes = 1 << 0 // ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE
	groupCopies   = 1 << 1 // ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY

	queueInOrder      = 1 << 1 // ZE_COMMAND_QUEUE_FLAG_IN_ORDER
	queueAsynchronous = 2      // ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS
	priorityNormal    = 0      // ZE_COMMAND_QUEUE_PRIORITY_NORMAL
	priorityLow       = 1      // ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_LOW
	priorityHigh      = 2      // ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_HIGH

	poolHostVisible = 1 << 0 // ZE_EVENT_POOL_FLAG_HOST_VISIBLE
	scopeHost       = 1 << 2 // ZE_EVENT_SCOPE_FLAG_HOST

	relaxedExtension = "ZE_experimental_relaxed_allocation_limits" // ZE_RELAXED_ALLOCATION_LIMITS_EXP_NAME
	relaxMaxSize     = 1 << 0                                      // ZE_RELAXED_ALLOCATION_LIMITS_EXP_FLAG_MAX_SIZE

	formatSPIRV  = 0 // ZE_MODULE_FORMAT_IL_SPIRV
	formatNative = 1 // ZE_MODULE_FORMAT_NATIVE

	indirectHost   = 1 << 0 // ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST
	indirectDevice = 1 << 1 // ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE
	indirectShared = 1 << 2 // ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED

	accessNone      = 0 // ZE_MEMORY_ACCESS_ATTRIBUTE_NONE
	accessReadWrite = 1 // ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE
	accessReadOnly  = 2 // ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY

	ipcMemory = 1 << 0 // ZE_IPC_PROPERTY_FLAG_MEMORY
	dmaBuf    = 1 << 1 // ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF
)

type initDesc struct {
	_     structs.HostLayout
	stype structType
	pNext unsafe.Pointer
	flags uint32
} // ze_init_driver_type_desc_t

type driverProperties struct {
	_             structs.HostLayout
	stype         structType
	pNext         unsafe.Pointer
	uuid          [16]byte
	driverVersion uint32
} // ze_driver_properties_t

type extensionProperties struct {
	_       structs.HostLayout
	name    [256]byte
	version version
} // ze_driver_extension_properties_t

type deviceProperties struct {
	_                                                  structs.HostLayout
	stype                                              structType
	pNext                                              unsafe.Pointer
	kind                                               uint32 `c:"type"`
	_                                                  [2]uint32
	flags, _, coreClockRate                            uint32
	maxMemAllocSize                                    uint64
	_, maxCommandQueuePriority                         uint32
	_                                                  [2]uint32
	numEUsPerSubslice, numSubslicesPerSlice, numSlices uint32
	timerResolution                                    uint64 // ticks a second
	timestampValidBits, _                              uint32
	uuid                                               [16]byte
	name                                               [256]byte
} // ze_device_properties_t

type computeProperties struct {
	_                                              structs.HostLayout
	stype                                          structType
	pNext                                          unsafe.Pointer
	maxTotalGroupSize                              uint32
	maxGroupSizeX, maxGroupSizeY, maxGroupSizeZ    uint32
	maxGroupCountX, maxGroupCountY, maxGroupCountZ uint32
	maxSharedLocalMemory                           uint32
	_                                              [9]uint32
} // ze_device_compute_properties_t

type moduleProperties struct {
	_                     structs.HostLayout
	stype                 structType
	pNext                 unsafe.Pointer
	spirvVersionSupported version
	flags                 uint32
	_                     [3]uint32
	maxArgumentsSize      uint32
	_                     [5]uint32
} // ze_device_module_properties_t

type groupProperties struct {
	_                        structs.HostLayout
	stype                    structType
	pNext                    unsafe.Pointer
	flags                    uint32
	maxMemoryFillPatternSize uint64
	numQueues                uint32
} // ze_command_queue_group_properties_t

type memoryProperties struct {
	_         structs.HostLayout
	stype     structType
	pNext     unsafe.Pointer
	_         [3]uint32
	totalSize uint64
	name      [256]byte
} // ze_device_memory_properties_t

type accessProperties struct {
	_                                              structs.HostLayout
	stype                                          structType
	pNext                                          unsafe.Pointer
	hostAllocCapabilities, deviceAllocCapabilities uint32
	sharedSingleDeviceAllocCapabilities, _         uint32
	sharedSystemAllocCapabilities                  uint32
} // ze_device_memory_access_properties_t

type cacheProperties struct {
	_         structs.HostLayout
	stype     structType
	pNext     unsafe.Pointer
	flags     uint32
	cacheSize uint64
} // ze_device_cache_properties_t

type pciAddress struct {
	_                             structs.HostLayout
	domain, bus, device, function uint32
} // ze_pci_address_ext_t

type pciProperties struct {
	_        structs.HostLayout
	stype    structType
	pNext    unsafe.Pointer
	address  pciAddress
	maxSpeed [2]uint64
} // ze_pci_ext_properties_t

type contextDesc struct {
	_     structs.HostLayout
	stype structType
	pNext unsafe.Pointer
	flags uint32
} // ze_context_desc_t

type queueDesc struct {
	_                                     structs.HostLayout
	stype                                 structType
	pNext                                 unsafe.Pointer
	ordinal, index, flags, mode, priority uint32
} // ze_command_queue_desc_t

type copyRegion struct {
	_                         structs.HostLayout
	originX, originY, originZ uint32
	width, height, depth      uint32
} // ze_copy_region_t

type poolDesc struct {
	_            structs.HostLayout
	stype        structType
	pNext        unsafe.Pointer
	flags, count uint32
} // ze_event_pool_desc_t

type eventDesc struct {
	_                   structs.HostLayout
	stype               structType
	pNext               unsafe.Pointer
	index, signal, wait uint32
} // ze_event_desc_t

type deviceAllocDesc struct {
	_              structs.HostLayout
	stype          structType
	pNext          unsafe.Pointer
	flags, ordinal uint32
} // ze_device_mem_alloc_desc_t

type hostAllocDesc struct {
	_     structs.HostLayout
	stype structType
	pNext unsafe.Pointer
	flags uint32
} // ze_host_mem_alloc_desc_t

type relaxedDesc struct {
	_     structs.HostLayout
	stype structType
	pNext unsafe.Pointer
	flags uint32
} // ze_relaxed_allocation_limits_exp_desc_t

type moduleDesc struct {
	_                         structs.HostLayout
	stype                     structType
	pNext                     unsafe.Pointer
	format                    uint32
	inputSize                 uint64
	pInputModule, pBuildFlags *byte
	pConstants                unsafe.Pointer
} // ze_module_desc_t

type kernelDesc struct {
	_           structs.HostLayout
	stype       structType
	pNext       unsafe.Pointer
	flags       uint32
	pKernelName *byte
} // ze_kernel_desc_t

type kernelProperties struct {
	_                                structs.HostLayout
	stype                            structType
	pNext                            unsafe.Pointer
	numKernelArgs                    uint32
	_                                [5]uint32
	maxSubgroupSize, maxNumSubgroups uint32
	_, privateMemSize, spillMemSize  uint32
	uuid                             [32]byte
} // ze_kernel_properties_t

type ipcProperties struct {
	_     structs.HostLayout
	stype structType
	pNext unsafe.Pointer
	flags uint32
} // ze_driver_ipc_properties_t

type externalProperties struct {
	_                                                        structs.HostLayout
	stype                                                    structType
	pNext                                                    unsafe.Pointer
	memoryAllocationImportTypes, memoryAllocationExportTypes uint32
	_                                                        [2]uint32
} // ze_device_external_memory_properties_t

type allocationProperties struct {
	_     structs.HostLayout
	stype structType
	pNext unsafe.Pointer
	_     uint32
	_     [2]uint64
} // ze_memory_allocation_properties_t

type exportDesc struct {
	_     structs.HostLayout
	stype structType
	pNext unsafe.Pointer
	flags uint32
} // ze_external_memory_export_desc_t

type importFile struct {
	_     structs.HostLayout
	stype structType
	pNext unsafe.Pointer
	flags uint32
	fd    int32
} // ze_external_memory_import_fd_t

type exportFile struct {
	_     structs.HostLayout
	stype structType
	pNext unsafe.Pointer
	flags uint32
	fd    int32
} // ze_external_memory_export_fd_t

type physicalDesc struct {
	_     structs.HostLayout
	stype structType
	pNext unsafe.Pointer
	_     uint32
	size  uint64
} // ze_physical_mem_desc_t

type physicalProperties struct {
	_     structs.HostLayout
	stype structType
	pNext unsafe.Pointer
	_     [2]uint64
} // ze_physical_mem_properties_t

type ipcHandle struct {
	_    structs.HostLayout
	data [8]uint64
} // ze_ipc_mem_handle_t

package levelzero

import (
	"fmt"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/dl"
	"hipicd/internal/log"
)

var resultNames = map[result]string{
	deviceLost: "DEVICE_LOST", outOfHostMemory: "OUT_OF_HOST_MEMORY", outOfDeviceMemory: "OUT_OF_DEVICE_MEMORY",
	buildFailure: "MODULE_BUILD_FAILURE", linkFailure: "MODULE_LINK_FAILURE", requiresReset: "DEVICE_REQUIRES_RESET",
	notPermitted: "INSUFFICIENT_PERMISSIONS", missingDependency: "DEPENDENCY_UNAVAILABLE", uninitialized: "UNINITIALIZED",
	unsupportedVersion: "UNSUPPORTED_VERSION", unsupportedFeature: "UNSUPPORTED_FEATURE", invalidArgument: "INVALID_ARGUMENT",
	nullHandle: "INVALID_NULL_HANDLE", objectInUse: "HANDLE_OBJECT_IN_USE", nullPointer: "INVALID_NULL_POINTER",
	invalidSize: "INVALID_SIZE", unsupportedSize: "UNSUPPORTED_SIZE", invalidEnumeration: "INVALID_ENUMERATION",
	invalidBinary: "INVALID_NATIVE_BINARY", invalidKernelName: "INVALID_KERNEL_NAME", moduleUnlinked: "INVALID_MODULE_UNLINKED",
	invalidGroupSize: "INVALID_GROUP_SIZE_DIMENSION", invalidArgumentSize: "INVALID_KERNEL_ARGUMENT_SIZE",
}

func (r result) Error() string {
	if name, ok := resultNames[r]; ok {
		return "ZE_RESULT_ERROR_" + name
	}
	return fmt.Sprintf("Level Zero error %#x", uint32(r))
}

// from returns nil for success, and else an error that names the call.
func (r result) from(call string) error {
	switch r {
	case success:
		return nil
	case outOfHostMemory, outOfDeviceMemory, unsupportedSize:
		return fmt.Errorf("%w: %s: %w", device.ErrOutOfMemory, call, r)
	default:
		return fmt.Errorf("%s: %w", call, r)
	}
}

// warn is for a failure that no caller could act on. The loss of a device is reported by other calls.
func (r result) warn(call string) {
	if r != success && r != deviceLost {
		log.Warnf("%s: %v", call, r)
	}
}

func (v version) String() string { return fmt.Sprintf("%d.%d", v>>16, v.minor()) }

func (v version) minor() int { return int(v & 0xffff) }

// api holds the loader's functions.
type api struct {
	sharingAPI

	initDrivers func(count *uint32, drivers *driverID, desc *initDesc) result // nil in old loaders
	getPCI      func(deviceID, *pciProperties) result                         // nil in old loaders

	init                func(flags uint32) result
	getDrivers          func(*uint32, *driverID) result
	getVersion          func(driverID, *version) result
	getDriverProperties func(driverID, *driverProperties) result
	getExtensions       func(driverID, *uint32, *extensionProperties) result
	getDevices          func(driverID, *uint32, *deviceID) result
	getProperties       func(deviceID, *deviceProperties) result
	getCompute          func(deviceID, *computeProperties) result
	getModule           func(deviceID, *moduleProperties) result
	getAccess           func(deviceID, *accessProperties) result
	getGroups           func(deviceID, *uint32, *groupProperties) result
	getMemories         func(deviceID, *uint32, *memoryProperties) result
	getCaches           func(deviceID, *uint32, *cacheProperties) result
	getTimestamps       func(d deviceID, host, device *uint64) result

	createContext  func(driverID, *contextDesc, *contextID) result
	destroyContext func(contextID) result
	allocDevice    func(c contextID, desc *deviceAllocDesc, size, alignment uint64, d deviceID, address *hip.Address) result
	allocHost      func(c contextID, desc *hostAllocDesc, size, alignment uint64, address *hip.Address) result
	allocShared    func(c contextID, desc *deviceAllocDesc, host *hostAllocDesc, size, alignment uint64, d deviceID, address *hip.Address) result
	freeMemory     func(contextID, hip.Address) result

	createList    func(contextID, deviceID, *queueDesc, *listID) result
	destroyList   func(listID) result
	appendBarrier func(l listID, signal eventID, waits uint32, waitFor *eventID) result
	appendCopy    func(l listID, dst, src hip.Address, size uint64, signal eventID, waits uint32, waitFor *eventID) result
	appendRegion  func(l listID, dst hip.Address, to *copyRegion, dstPitch, dstSlicePitch uint32,
		src hip.Address, from *copyRegion, srcPitch, srcSlicePitch uint32, signal eventID, waits uint32, waitFor *eventID) result
	appendFill      func(l listID, dst hip.Address, pattern *byte, patternSize, size uint64, signal eventID, waits uint32, waitFor *eventID) result
	appendPrefetch  func(l listID, address hip.Address, size uint64) result
	appendAdvice    func(l listID, d deviceID, address hip.Address, size uint64, advice uint32) result
	appendTimestamp func(l listID, dst hip.Address, signal eventID, waits uint32, waitFor *eventID) result

	createPool   func(c contextID, desc *poolDesc, count uint32, devices *deviceID, pool *poolID) result
	destroyPool  func(poolID) result
	createEvent  func(poolID, *eventDesc, *eventID) result
	destroyEvent func(eventID) result
	signalEvent  func(eventID) result
	resetEvent   func(eventID) result
	queryEvent   func(eventID) result
	waitForEvent func(e eventID, timeout uint64) result

	createModule        func(contextID, deviceID, *moduleDesc, *moduleID, *logID) result
	destroyModule       func(moduleID) result
	getBinary           func(moduleID, *uint64, *byte) result
	getLog              func(logID, *uint64, *byte) result
	destroyLog          func(logID) result
	createKernel        func(moduleID, *kernelDesc, *kernelID) result
	destroyKernel       func(kernelID) result
	getKernelProperties func(kernelID, *kernelProperties) result
	setIndirectAccess   func(k kernelID, flags uint32) result
	launcher            launcher
}

func bind(library dl.Library) (*api, error) {
	var err error
	find := func(name string) dl.Function {
		f := library.Find(name)
		if f == 0 && err == nil {
			err = fmt.Errorf("it lacks %s", name)
		}
		return f
	}
	a := new(api)
	dl.Bind(&a.initDrivers, library.Find("zeInitDrivers"))
	dl.Bind(&a.getPCI, library.Find("zeDevicePciGetPropertiesExt"))
	dl.Bind(&a.init, find("zeInit"))
	dl.Bind(&a.getDrivers, find("zeDriverGet"))
	dl.Bind(&a.getVersion, find("zeDriverGetApiVersion"))
	dl.Bind(&a.getDriverProperties, find("zeDriverGetProperties"))
	dl.Bind(&a.getExtensions, find("zeDriverGetExtensionProperties"))
	dl.Bind(&a.getDevices, find("zeDeviceGet"))
	dl.Bind(&a.getProperties, find("zeDeviceGetProperties"))
	dl.Bind(&a.getCompute, find("zeDeviceGetComputeProperties"))
	dl.Bind(&a.getModule, find("zeDeviceGetModuleProperties"))
	dl.Bind(&a.getAccess, find("zeDeviceGetMemoryAccessProperties"))
	dl.Bind(&a.getGroups, find("zeDeviceGetCommandQueueGroupProperties"))
	dl.Bind(&a.getMemories, find("zeDeviceGetMemoryProperties"))
	dl.Bind(&a.getCaches, find("zeDeviceGetCacheProperties"))
	dl.Bind(&a.getTimestamps, find("zeDeviceGetGlobalTimestamps"))
	dl.Bind(&a.createContext, find("zeContextCreate"))
	dl.Bind(&a.destroyContext, find("zeContextDestroy"))
	dl.Bind(&a.allocDevice, find("zeMemAllocDevice"))
	dl.Bind(&a.allocHost, find("zeMemAllocHost"))
	dl.Bind(&a.allocShared, find("zeMemAllocShared"))
	dl.Bind(&a.freeMemory, find("zeMemFree"))
	dl.Bind(&a.createList, find("zeCommandListCreateImmediate"))
	dl.Bind(&a.destroyList, find("zeCommandListDestroy"))
	barrier := find("zeCommandListAppendBarrier")
	dl.Bind(&a.appendBarrier, barrier)
	dl.Bind(&a.appendCopy, find("zeCommandListAppendMemoryCopy"))
	dl.Bind(&a.appendRegion, find("zeCommandListAppendMemoryCopyRegion"))
	dl.Bind(&a.appendFill, find("zeCommandListAppendMemoryFill"))
	dl.Bind(&a.appendPrefetch, find("zeCommandListAppendMemoryPrefetch"))
	dl.Bind(&a.appendAdvice, find("zeCommandListAppendMemAdvise"))
	dl.Bind(&a.appendTimestamp, find("zeCommandListAppendWriteGlobalTimestamp"))
	dl.Bind(&a.createPool, find("zeEventPoolCreate"))
	dl.Bind(&a.destroyPool, find("zeEventPoolDestroy"))
	dl.Bind(&a.createEvent, find("zeEventCreate"))
	dl.Bind(&a.destroyEvent, find("zeEventDestroy"))
	dl.Bind(&a.signalEvent, find("zeEventHostSignal"))
	dl.Bind(&a.resetEvent, find("zeEventHostReset"))
	dl.Bind(&a.queryEvent, find("zeEventQueryStatus"))
	dl.Bind(&a.waitForEvent, find("zeEventHostSynchronize"))
	dl.Bind(&a.createModule, find("zeModuleCreate"))
	dl.Bind(&a.destroyModule, find("zeModuleDestroy"))
	dl.Bind(&a.getBinary, find("zeModuleGetNativeBinary"))
	dl.Bind(&a.getLog, find("zeModuleBuildLogGetString"))
	dl.Bind(&a.destroyLog, find("zeModuleBuildLogDestroy"))
	dl.Bind(&a.createKernel, find("zeKernelCreate"))
	dl.Bind(&a.destroyKernel, find("zeKernelDestroy"))
	dl.Bind(&a.getKernelProperties, find("zeKernelGetProperties"))
	dl.Bind(&a.setIndirectAccess, find("zeKernelSetIndirectAccess"))
	a.bindSharing(library, find)
	a.launcher = newLauncher(find("zeKernelSetArgumentValue"), find("zeKernelSetGroupSize"), barrier,
		find("zeCommandListAppendLaunchKernel"))
	return a, err
}

// list asks for a count, and then for that many items, each of which starts as blank.
func list[Count uint32 | uint64, Item any](enumerate func(*Count, *Item) result, blank Item) ([]Item, result) {
	var count Count
	if r := enumerate(&count, nil); r != success || count == 0 {
		return nil, r
	}
	items := make([]Item, count)
	for i := range items {
		items[i] = blank
	}
	if r := enumerate(&count, &items[0]); r != success {
		return nil, r
	}
	return items[:min(int(count), len(items))], success
}

// listOf is list for the items of an object.
func listOf[ID ~uintptr, Count uint32 | uint64, Item any](id ID, enumerate func(ID, *Count, *Item) result, blank Item) ([]Item, result) {
	return list(func(count *Count, items *Item) result { return enumerate(id, count, items) }, blank)
}

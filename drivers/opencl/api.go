package opencl

import (
	"fmt"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/dl"
)

// OpenCL's handles.
type (
	platformID uintptr
	deviceID   uintptr
	contextID  uintptr
	queueID    uintptr
	programID  uintptr
	kernelID   uintptr
	eventID    uintptr
)

// query names what a clGet*Info call is asked for.
type query uint32

const (
	platformVersion    query = 0x0901
	platformName       query = 0x0902
	platformExtensions query = 0x0904

	deviceType             query = 0x1000
	deviceComputeUnits     query = 0x1002
	deviceMaxBlock         query = 0x1004
	deviceMaxBlockDims     query = 0x1005
	deviceClock            query = 0x100c
	deviceAddressBits      query = 0x100d
	deviceMaxAllocation    query = 0x1010
	deviceMaxArgBytes      query = 0x1017
	deviceFloats           query = 0x101b
	deviceCache            query = 0x101e
	deviceMemory           query = 0x101f
	deviceLocalMemory      query = 0x1023
	deviceECC              query = 0x1024
	deviceAvailable        query = 0x1027
	deviceExecution        query = 0x1029
	deviceName             query = 0x102b
	deviceDriverVersion    query = 0x102d
	deviceVersion          query = 0x102f
	deviceExtensions       query = 0x1030
	deviceUnifiedMemory    query = 0x1035
	deviceSVM              query = 0x1053
	deviceILVersion        query = 0x105b
	deviceSubGroupSizes    query = 0x4108
	deviceGenericPointers  query = 0x1069
	deviceUUID             query = 0x106a
	devicePCI              query = 0x410f
	deviceUSMHost          query = 0x4190
	deviceUSMDevice        query = 0x4191
	deviceUSMShared        query = 0x4192
	deviceUSMSystem        query = 0x4194
	deviceFloatAtomics     query = 0x4231
	deviceDoubleAtomics    query = 0x4232
	deviceUnitsPerSubslice query = 0x4254
	deviceThreadsPerUnit   query = 0x4255

	programBinarySizes query = 0x1165
	programBinaries    query = 0x1166
	programBuildLog    query = 0x1183

	kernelMaxBlock       query = 0x11b0
	kernelPrivateMemory  query = 0x11b4
	kernelSVMPointers    query = 0x11b6
	kernelIndirectHost   query = 0x4200
	kernelIndirectDevice query = 0x4201
	kernelIndirectShared query = 0x4202

	eventEndTime query = 0x1283
)

// status is an OpenCL error code, or an event's state.
type status int32

const (
	success           status = 0
	deviceNotFound    status = -1
	allocationFailure status = -4
	outOfResources    status = -5
	outOfHostMemory   status = -6
	invalidBlockSize  status = -54
	invalidBufferSize status = -61
	platformNotFound  status = -1001
)

var statusNames = map[status]string{
	-2: "CL_DEVICE_NOT_AVAILABLE", -3: "CL_COMPILER_NOT_AVAILABLE", allocationFailure: "CL_MEM_OBJECT_ALLOCATION_FAILURE",
	outOfResources: "CL_OUT_OF_RESOURCES", outOfHostMemory: "CL_OUT_OF_HOST_MEMORY", -8: "CL_MEM_COPY_OVERLAP",
	-11: "CL_BUILD_PROGRAM_FAILURE", -14: "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST", -30: "CL_INVALID_VALUE",
	-32: "CL_INVALID_PLATFORM", -33: "CL_INVALID_DEVICE", -42: "CL_INVALID_BINARY", -46: "CL_INVALID_KERNEL_NAME",
	-50: "CL_INVALID_ARG_VALUE", -51: "CL_INVALID_ARG_SIZE", invalidBlockSize: "CL_INVALID_WORK_GROUP_SIZE",
	-59: "CL_INVALID_OPERATION", invalidBufferSize: "CL_INVALID_BUFFER_SIZE",
}

func (s status) Error() string {
	if name, ok := statusNames[s]; ok {
		return fmt.Sprintf("%s (%d)", name, int32(s))
	}
	return fmt.Sprintf("OpenCL error %d", int32(s))
}

// asError returns nil for success, and else an error that names the call.
func (s status) asError(call string) error {
	switch s {
	case success:
		return nil
	case allocationFailure, outOfHostMemory, invalidBufferSize:
		return fmt.Errorf("%w: %s: %w", device.ErrOutOfMemory, call, s)
	default:
		return fmt.Errorf("%s: %w", call, s)
	}
}

// getter is the form of a clGet*Info function, once its object is known.
type getter func(what query, size uint64, value unsafe.Pointer, needed *uint64) status

// api holds the functions of one platform. Those after the first group are missing before OpenCL 2.1.
type api struct {
	getPlatformInfo func(platformID, query, uint64, unsafe.Pointer, *uint64) status
	getDeviceIDs    func(p platformID, types uint64, capacity uint32, devices *deviceID, count *uint32) status
	getDeviceInfo   func(deviceID, query, uint64, unsafe.Pointer, *uint64) status

	getExtension    func(platformID, string) dl.Function
	createContext   func(properties *uint64, count uint32, devices *deviceID, notify, data hip.Address, s *status) contextID
	releaseContext  func(contextID)
	createQueue     func(c contextID, d deviceID, properties *uint64, s *status) queueID
	releaseQueue    func(queueID)
	getEventTime    func(eventID, query, uint64, unsafe.Pointer, *uint64) status
	retainEvent     func(eventID)
	createUserEvent func(contextID, *status) eventID
	setUserEvent    func(eventID, status) status
	createProgram   func(c contextID, spirv *byte, size uint64, s *status) programID
	buildProgram    func(p programID, count uint32, devices *deviceID, options string, notify, data hip.Address) status
	loadProgram     func(c contextID, count uint32, devices *deviceID, sizes *uint64, binaries **byte, each, s *status) programID
	getProgramInfo  func(programID, query, uint64, unsafe.Pointer, *uint64) status
	getBuildInfo    func(programID, deviceID, query, uint64, unsafe.Pointer, *uint64) status
	releaseProgram  func(programID)
	createKernel    func(programID, string, *status) kernelID
	getKernelInfo   func(kernelID, deviceID, query, uint64, unsafe.Pointer, *uint64) status
	setKernelInfo   func(kernelID, query, uint64, unsafe.Pointer) status
	releaseKernel   func(kernelID)
	svmAlloc        func(c contextID, flags, size uint64, alignment uint32) hip.Address
	svmFree         func(contextID, hip.Address)
	svmCopy         dl.Function
	svmFill         dl.Function
	svmMigrate      func(q queueID, count uint32, addresses *hip.Address, sizes *uint64, flags uint64, waits uint32, waitFor, event *eventID) status
	enqueueNative   dl.Function
	svmSetArg       dl.Function
	common          calls // without those of a memory model
}

// resolver finds a function by its name or by its slot in the cl_khr_icd dispatch table.
type resolver func(name string, slot int) dl.Function

// binder binds functions, and remembers one that is missing.
type binder struct {
	resolve resolver
	missing string
}

func (b *binder) find(name string, slot int) dl.Function {
	f := b.resolve(name, slot)
	if f == 0 {
		b.missing = name
	}
	return f
}

func (b *binder) err() error {
	if b.missing != "" {
		return fmt.Errorf("the library lacks %s", b.missing)
	}
	return nil
}

const platformInfoSlot = 1

// bindQueries binds what every version of OpenCL has.
func (a *api) bindQueries(resolve resolver) error {
	b := binder{resolve: resolve}
	dl.Bind(&a.getPlatformInfo, b.find("clGetPlatformInfo", platformInfoSlot))
	dl.Bind(&a.getDeviceIDs, b.find("clGetDeviceIDs", 2))
	dl.Bind(&a.getDeviceInfo, b.find("clGetDeviceInfo", 3))
	return b.err()
}

// bindRest reads slots that the table of a platform older than OpenCL 2.1 does not have.
func (a *api) bindRest(resolve resolver) error {
	b := binder{resolve: resolve}
	dl.Bind(&a.getExtension, b.find("clGetExtensionFunctionAddressForPlatform", 107))
	dl.Bind(&a.createContext, b.find("clCreateContext", 4))
	dl.Bind(&a.releaseContext, b.find("clReleaseContext", 7))
	dl.Bind(&a.createQueue, b.find("clCreateCommandQueueWithProperties", 123))
	dl.Bind(&a.releaseQueue, b.find("clReleaseCommandQueue", 11))
	dl.Bind(&a.getEventTime, b.find("clGetEventProfilingInfo", 45))
	dl.Bind(&a.retainEvent, b.find("clRetainEvent", 43))
	dl.Bind(&a.createUserEvent, b.find("clCreateUserEvent", 84))
	dl.Bind(&a.setUserEvent, b.find("clSetUserEventStatus", 85))
	dl.Bind(&a.createProgram, b.find("clCreateProgramWithIL", 138))
	dl.Bind(&a.buildProgram, b.find("clBuildProgram", 30))
	dl.Bind(&a.loadProgram, b.find("clCreateProgramWithBinary", 27))
	dl.Bind(&a.getProgramInfo, b.find("clGetProgramInfo", 32))
	dl.Bind(&a.getBuildInfo, b.find("clGetProgramBuildInfo", 33))
	dl.Bind(&a.releaseProgram, b.find("clReleaseProgram", 29))
	dl.Bind(&a.createKernel, b.find("clCreateKernel", 34))
	dl.Bind(&a.getKernelInfo, b.find("clGetKernelWorkGroupInfo", 40))
	dl.Bind(&a.setKernelInfo, b.find("clSetKernelExecInfo", 135))
	dl.Bind(&a.releaseKernel, b.find("clReleaseKernel", 37))
	dl.Bind(&a.svmAlloc, b.find("clSVMAlloc", 126))
	dl.Bind(&a.svmFree, b.find("clSVMFree", 127))
	a.svmCopy = b.find("clEnqueueSVMMemcpy", 129)
	a.svmFill = b.find("clEnqueueSVMMemFill", 130)
	dl.Bind(&a.svmMigrate, b.find("clEnqueueSVMMigrateMem", 139))
	a.enqueueNative = b.find("clEnqueueNativeKernel", 61)
	a.svmSetArg = b.find("clSetKernelArgSVMPointer", 134)
	a.common = bindCalls(&b)
	return b.err()
}

// get returns a value of fixed size, or zero if the object does not know the query.
func get[T any](getInfo getter, what query) (value T) {
	if getInfo(what, uint64(unsafe.Sizeof(value)), unsafe.Pointer(&value), nil) != success {
		return *new(T)
	}
	return value
}

// getText returns a string, or "" if the object does not know the query.
func getText(getInfo getter, what query) string {
	var size uint64
	if getInfo(what, 0, nil, &size) != success || size == 0 {
		return ""
	}
	text := make([]byte, size)
	if getInfo(what, size, unsafe.Pointer(&text[0]), nil) != success {
		return ""
	}
	return strings.TrimSpace(unix.ByteSliceToString(text))
}

// infoOf binds a clGet*Info function to its object.
func infoOf[ID ~uintptr](info func(ID, query, uint64, unsafe.Pointer, *uint64) status, id ID) getter {
	return func(what query, size uint64, value unsafe.Pointer, needed *uint64) status {
		return info(id, what, size, value, needed)
	}
}

// infoOnDevice is infoOf for the functions that also take a device.
func infoOnDevice[ID ~uintptr](info func(ID, deviceID, query, uint64, unsafe.Pointer, *uint64) status, id ID, d deviceID) getter {
	return func(what query, size uint64, value unsafe.Pointer, needed *uint64) status {
		return info(id, d, what, size, value, needed)
	}
}

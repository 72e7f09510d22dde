package module

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ianlancetaylor/demangle"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
	"hipicd/handles"
	"hipicd/kernel/abi"
)

// Function is a kernel of a module.
type Function struct {
	*abi.Kernel
	module *module
	data   hip.Address // of the module's variables; it may be 0 if the kernel uses none

	// instances is nil until the function is compiled, and is replaced rather than changed.
	// The fields after it are set before it.
	instances              atomic.Pointer[[]*instance]
	maxBlock, privateBytes uint64
	hardwareBlock          uint64 // maxBlock without the launch bounds
	copyBlock              bool   // the kernel reads its arguments from memory
	takesShape             bool   // the device is given each block as one row
	scratch                hip.Address

	// runs has, for each shape of block that the driver has taken, the most dynamic shared memory
	// that came with it. It is replaced rather than changed.
	runs atomic.Pointer[map[[3]uint32]uint32]
	// latestRun is the shape that was last added to runs. Most functions have only one, and comparing costs less than a search.
	latestRun     atomic.Pointer[device.Launch]
	recentTargets recentTargets

	mu       sync.Mutex // guards what follows, and the replacing of instances and runs
	reported bool       // the user has been told that it is unsupported
}

var functionHandles = handles.Type[hip.Function, Function]{Kind: handles.Function, Invalid: hip.ErrorInvalidHandle}

const pointerSize = 8

// shapeOffset is where the shape lies among the hidden arguments, which follow the argument block.
const shapeOffset = 2*pointerSize + 4

func newFunction(m *module, k *abi.Kernel) *Function {
	f := &Function{Kernel: k, module: m}
	f.runs.Store(&map[[3]uint32]uint32{})
	f.copyBlock = slices.ContainsFunc(k.Args, func(a abi.Arg) bool { return a.Kind == abi.ArgBlock })
	f.takesShape = slices.ContainsFunc(k.Args, func(a abi.Arg) bool { return a.Kind == abi.ArgShape })
	return f
}

// prepare compiles the function if this is its first use.
func (f *Function) prepare(caller caller.Caller) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.instances.Load() != nil {
		return nil
	}
	if f.Unsupported != "" {
		if f.reported {
			return hip.ErrorNotSupported
		}
		f.reported = true
		return hip.ErrorNotSupported.Because("kernel %s: %s", demangle.Filter(f.Name), f.Unsupported)
	}
	if !f.hasRoomFor(0) { // the compiler may have left it out, and checkFit refuses each launch
		f.maxBlock, f.hardwareBlock = f.module.registry.MaxBlock(), f.module.registry.MaxBlock()
		f.instances.Store(&[]*instance{})
		return nil
	}
	if err := f.mayCompile(caller); err != nil {
		return err
	}
	var err error
	if f.scratch, err = f.module.registry.scratchFor(f.Scratch); err != nil {
		return hip.ErrorOutOfMemory.Because("kernel %s has %d bytes of private variables in each thread, and there is no room for them: %w",
			demangle.Filter(f.Name), f.PrivateBytes, err)
	}
	first, err := f.newInstance()
	if err != nil {
		return err
	}
	f.hardwareBlock = max(1, min(f.module.registry.MaxBlock(), first.kernel.MaxBlock()))
	f.maxBlock = min(f.hardwareBlock, uint64(cmp.Or(f.MaxThreads, math.MaxInt32)))
	// A CPU's driver reports nothing, or the bytes of a whole vector of threads.
	if f.privateBytes = uint64(f.PrivateBytes); f.module.registry.Info.GPU {
		f.privateBytes = max(f.privateBytes, first.kernel.PrivateBytes())
	}
	f.instances.Store(&[]*instance{first})
	return nil
}

func (f *Function) deviceArgs() []device.Arg {
	args := make([]device.Arg, len(f.Args))
	for i, a := range f.Args {
		args[i] = device.Arg{Kind: device.Pointer, Offset: uint32(a.Span.Offset), Size: uint32(a.Span.Size)}
		switch a.Kind {
		case abi.ArgPointer:
		case abi.ArgValue:
			args[i].Kind = device.Value
		case abi.ArgShared:
			args[i].Kind = device.Shared
		case abi.ArgData:
			args[i].Offset = uint32(f.BlockSize)
		case abi.ArgBlock:
			args[i].Offset = uint32(f.BlockSize + pointerSize)
		case abi.ArgSharedSize:
			args[i] = device.Arg{Kind: device.Value, Offset: uint32(f.BlockSize + 2*pointerSize), Size: 4}
		case abi.ArgShape:
			args[i] = device.Arg{Kind: device.Value, Offset: uint32(f.BlockSize + shapeOffset), Size: 4}
		case abi.ArgScratch:
			args[i].Offset = uint32(f.BlockSize + 3*pointerSize)
		}
	}
	return args
}

// hasRun reports whether the driver has taken a launch that asked for as much.
func (f *Function) hasRun(shape *device.Launch) bool {
	if latest := f.latestRun.Load(); latest != nil && latest.Block == shape.Block && latest.Shared >= shape.Shared {
		return true
	}
	shared, known := (*f.runs.Load())[shape.Block]
	return known && shape.Shared <= shared
}

// noteRun is given the driver's answer to a launch, and returns it.
func (f *Function) noteRun(shape *device.Launch, refusal error) error {
	if refusal != nil || f.hasRun(shape) {
		return refusal
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	runs := maps.Clone(*f.runs.Load())
	runs[shape.Block] = max(runs[shape.Block], shape.Shared)
	f.runs.Store(&runs)
	f.latestRun.Store(&device.Launch{Block: shape.Block, Shared: shape.Shared})
	return nil
}

// checkFirstRun guards the first launch with a shape of block, for which some drivers compile a kernel again.
func (f *Function) checkFirstRun(shape *device.Launch, caller caller.Caller) error {
	if f.hasRun(&device.Launch{Block: shape.Block}) {
		return nil
	}
	return f.mayCompile(caller)
}

func (f *Function) mayCompile(caller caller.Caller) error {
	if f.module.registry.Info.CompilesUnderLoader {
		return nil
	}
	return caller.MayCompile()
}

// maxDynamicShared is what a block has left for dynamic shared memory. It is negative if the
// function needs more than the device has.
func (f *Function) maxDynamicShared() int64 {
	c := f.module.registry
	return min(int64(c.SharedPerBlock()), int64(c.Info.SharedMemory)-int64(f.ScratchShared-f.SpillableShared)) - int64(f.StaticShared)
}

// hasRoomFor reports whether this version of the function leaves a block so much dynamic shared memory.
func (f *Function) hasRoomFor(dynamic uint32) bool {
	return uint64(f.StaticShared+f.ScratchShared)+uint64(dynamic) <= f.module.registry.Info.SharedMemory
}

// function finds a function, and compiles it if need be.
func (c call) function(handle hip.Function) (*Function, error) {
	f, err := functionHandles.Find(handle)
	if err == nil && f.instances.Load() == nil {
		err = f.prepare(c.Caller)
	}
	return f, err
}

func (c call) HipFuncGetAttribute(value *int32, attribute hip.FunctionAttribute, handle hip.Function) error {
	f, err := c.function(handle)
	if err != nil {
		return err
	}
	switch attribute {
	case hip.DrvFuncAttributeMaxThreadsPerBlock:
		return reply.Store(value, reply.Clamp(f.maxBlock))
	case hip.DrvFuncAttributeSharedSizeBytes:
		return reply.Store(value, int32(f.StaticShared))
	case hip.DrvFuncAttributeMaxDynamicSharedSizeBytes:
		return reply.Store(value, reply.Clamp(uint64(max(f.maxDynamicShared(), 0))))
	case hip.DrvFuncAttributeLocalSizeBytes:
		return reply.Store(value, reply.Clamp(f.privateBytes))
	case hip.DrvFuncAttributePtxVersion, hip.DrvFuncAttributeBinaryVersion:
		return reply.Store(value, 10*CapabilityMajor+CapabilityMinor)
	case hip.DrvFuncAttributeNumRegs:
		return reply.Store(value, reply.Clamp(f.registers()))
	case hip.DrvFuncAttributeConstSizeBytes, hip.DrvFuncAttributeCacheModeCa, hip.DrvFuncAttributePreferredSharedMemoryCarveout:
		return reply.Store(value, 0) // no portable API tells
	default:
		return hip.ErrorInvalidValue
	}
}

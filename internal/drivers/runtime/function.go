package runtime

import (
	"cmp"
	"math"
	"sync"

	"github.com/ianlancetaylor/demangle"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/device"
	"hipicd/internal/drivers/kernel"
	"hipicd/internal/handles"
)

// function is a kernel of a module.
type function struct {
	*kernel.Kernel
	module *module

	mu       sync.Mutex // held during a launch, and guards what follows
	kernel   device.Kernel
	maxBlock uint64
	// launch.Values holds the argument block, then the module's data address, then the block's.
	launch    device.Launch
	copyBlock bool               // the kernel reads its arguments from memory
	blocks    map[[3]uint32]bool // the block shapes that it has been launched with
	reported  bool               // that it is unsupported
}

var functionHandles = handles.Type[hip.Function, function]{Kind: handles.Function, Invalid: hip.ErrorInvalidHandle}

const pointerSize = 8

func newFunction(m *module, k *kernel.Kernel) *function {
	return &function{
		Kernel: k, module: m, blocks: map[[3]uint32]bool{},
		launch: device.Launch{Values: make([]byte, k.BlockSize+2*pointerSize)},
	}
}

// prepare compiles the function if this is its first use. The caller holds f.mu.
func (f *function) prepare(caller Caller) error {
	if f.kernel != nil {
		return nil
	}
	if f.Unsupported != "" {
		if f.reported {
			return hip.ErrorNotSupported
		}
		f.reported = true
		return hip.ErrorNotSupported.Because("kernel %s: %s", demangle.Filter(f.Name), f.Unsupported)
	}
	if err := caller.mayCompile(); err != nil {
		return err
	}
	built, err := f.module.build()
	if err != nil {
		return err
	}
	k, err := built.Kernel(f.Entry, f.deviceArgs())
	if err != nil {
		return hip.ErrorInvalidImage.Because("kernel %s: %w", demangle.Filter(f.Name), err)
	}
	f.kernel = k
	f.maxBlock = min(f.module.context.maxBlock(), k.MaxBlock(), uint64(cmp.Or(f.MaxThreads, math.MaxInt32)))
	return nil
}

func (f *function) deviceArgs() []device.Arg {
	args := make([]device.Arg, len(f.Args))
	for i, a := range f.Args {
		args[i] = device.Arg{Kind: device.Pointer, Offset: uint32(a.Span.Offset), Size: uint32(a.Span.Size)}
		switch a.Kind {
		case kernel.ArgPointer:
		case kernel.ArgValue:
			args[i].Kind = device.Value
		case kernel.ArgShared:
			args[i].Kind = device.Shared
		case kernel.ArgData:
			args[i].Offset = uint32(f.BlockSize)
		case kernel.ArgBlock:
			args[i].Offset = uint32(f.BlockSize + pointerSize)
			f.copyBlock = true
		}
	}
	return args
}

// mayCompile refuses where a driver's compiler would hang: it works on other threads, and
// loads its output with dlopen.
func (c Caller) mayCompile() error {
	switch c.Place {
	case placeUnknown:
		return errWhereAreYou
	case placeLoader:
		return hip.ErrorNotSupported.Because("a kernel cannot be compiled under dlopen or dlclose: " +
			"move its first launch out of the library's constructor or destructor")
	case placeOrdinary, placeExit:
	}
	return nil
}

// maxDynamicShared is what a block has left for dynamic shared memory. It is negative if the
// function needs more than the device has.
func (f *function) maxDynamicShared() int64 {
	c := f.module.context
	return min(int64(c.sharedPerBlock()), int64(c.info.SharedMemory)-int64(f.ScratchShared)) - int64(f.StaticShared)
}

// withFunction calls use with a function that is compiled and locked.
func (c call) withFunction(handle hip.Function, use func(*function) error) error {
	f, err := functionHandles.Find(handle)
	if err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.prepare(c.Caller); err != nil {
		return err
	}
	return use(f)
}

func (c call) hipFuncGetAttribute(value *int32, attribute hip.FunctionAttribute, handle hip.Function) error {
	return c.withFunction(handle, func(f *function) error {
		switch attribute {
		case hip.DrvFuncAttributeMaxThreadsPerBlock:
			return store(value, clamp(f.maxBlock))
		case hip.DrvFuncAttributeSharedSizeBytes:
			return store(value, int32(f.StaticShared))
		case hip.DrvFuncAttributeMaxDynamicSharedSizeBytes:
			return store(value, clamp(uint64(max(f.maxDynamicShared(), 0))))
		case hip.DrvFuncAttributeLocalSizeBytes:
			return store(value, clamp(f.kernel.PrivateBytes()))
		case hip.DrvFuncAttributePtxVersion, hip.DrvFuncAttributeBinaryVersion:
			return store(value, 10*capabilityMajor+capabilityMinor)
		case hip.DrvFuncAttributeConstSizeBytes, hip.DrvFuncAttributeNumRegs, hip.DrvFuncAttributeCacheModeCa,
			hip.DrvFuncAttributePreferredSharedMemoryCarveout:
			return store(value, 0) // no portable API tells
		default:
			return hip.ErrorInvalidValue
		}
	})
}

// activeBlocks is how many blocks fit on a compute unit at once, by threads and shared memory.
func (f *function) activeBlocks(threads, dynamicShared uint64) uint64 {
	c := f.module.context
	if threads > f.maxBlock || f.maxDynamicShared() < 0 || dynamicShared > uint64(f.maxDynamicShared()) {
		return 0
	}
	warps := (threads + kernel.WarpSize - 1) / kernel.WarpSize
	shared := uint64(f.StaticShared+f.ScratchShared) + dynamicShared
	return max(1, min(c.maxBlock()/kernel.WarpSize/warps, c.info.SharedMemory/max(shared, 1)))
}

func (c call) hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(blocks *int32, handle hip.Function, threads int32, shared uint64) error {
	if threads <= 0 {
		return hip.ErrorInvalidValue
	}
	return c.withFunction(handle, func(f *function) error {
		return store(blocks, clamp(f.activeBlocks(uint64(threads), shared)))
	})
}

func (c call) hipModuleOccupancyMaxPotentialBlockSize(grid, block *int32, handle hip.Function, shared uint64, limit int32) error {
	if grid == nil || block == nil || limit < 0 {
		return hip.ErrorInvalidValue
	}
	return c.withFunction(handle, func(f *function) error {
		threads := min(f.maxBlock, uint64(cmp.Or(limit, math.MaxInt32)))
		*block, *grid = clamp(threads), clamp(f.activeBlocks(threads, shared)*uint64(c.info.ComputeUnits))
		return nil
	})
}

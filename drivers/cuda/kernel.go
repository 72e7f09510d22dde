package cuda

// #include "api.h"
import "C"

import (
	"bytes"
	"cmp"
	"fmt"
	"sync/atomic"

	"hipicd/drivers/device"
	"hipicd/kernel/abi"
)

// kernel implements device.Kernel. HIP promises blocks of 1024 threads unless a kernel has launch bounds, but NVIDIA's
// compiler may then use so many registers that only a smaller block fits. Larger blocks run a copy that uses fewer.
type kernel struct {
	*module
	entry       string
	offsets     []C.uint32_t // of the parameters, in a launch's Values
	addedShared uint32       // bytes of dynamic shared memory, beyond those of the launch
	maxBlock    uint64

	fast *function
	// lean holds the copies that have been needed, by the size of their largest block in steps.
	lean [abi.MaxBlock/blockStep + 1]atomic.Pointer[function]
}

// blockStep is what the largest blocks of a kernel's copies are multiples of. Any size takes no more registers than such a one.
const blockStep = 8 * abi.WarpSize

// function is an entry point in one copy of a module.
type function struct {
	handle                  C.CUfunction
	maxBlock                uint64
	registers, privateBytes uint32
	maxDynamicShared        uint64
}

func (m *module) Kernel(entry string, args []device.Arg) (device.Kernel, error) {
	fast, err := m.function(entry, anyRegisters)
	if err != nil {
		return nil, err
	}
	k := &kernel{module: m, entry: entry, fast: fast, maxBlock: min(m.info.MaxBlock, abi.MaxBlock)}
	if bytes.Contains(m.ptx, []byte(".maxntid")) { // the module has only this kernel
		k.maxBlock = fast.maxBlock
	}
	for _, arg := range args {
		if arg.Kind == device.Shared {
			k.addedShared = arg.Size
		} else {
			k.offsets = append(k.offsets, C.uint32_t(arg.Offset))
		}
	}
	return k, nil
}

func (m *module) function(entry string, maxRegisters uint32) (*function, error) {
	loaded, err := m.withRegisters(maxRegisters)
	if err != nil {
		return nil, err
	}
	var handle C.CUfunction
	if err := m.check("cuModuleGetFunction", C.cuModuleGetFunction(m.api, &handle, loaded, cString(entry))); err != nil {
		return nil, err
	}
	get := func(attribute C.CUfunction_attribute) uint32 {
		var value C.int
		err = cmp.Or(err, m.check("cuFuncGetAttribute", C.cuFuncGetAttribute(m.api, &value, attribute, handle)))
		return uint32(value)
	}
	f := &function{
		handle: handle, maxBlock: uint64(get(C.CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK)),
		registers: get(C.CU_FUNC_ATTRIBUTE_NUM_REGS), privateBytes: get(C.CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES),
		maxDynamicShared: m.info.SharedMemory - uint64(get(C.CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES)),
	}
	// Without this, a block has at most 48 KiB.
	r := C.cuFuncSetAttribute(m.api, handle, C.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, C.int(f.maxDynamicShared))
	return f, cmp.Or(err, m.check("cuFuncSetAttribute", r))
}

// forBlock returns the function that runs blocks of so many threads, and loads it if need be.
func (k *kernel) forBlock(threads uint64) (*function, error) {
	if threads <= k.fast.maxBlock {
		return k.fast, nil
	}
	if threads > k.maxBlock {
		return nil, fmt.Errorf("%w: a block of %d threads, where the limit is %d", device.ErrTooLarge, threads, k.maxBlock)
	}
	steps := uint32(threads+blockStep-1) / blockStep
	if f := k.lean[steps].Load(); f != nil {
		return f, nil
	}
	const registerStep = 8 // a thread gets a multiple of this
	f, err := k.function(k.entry, k.info.Unit.Registers/(steps*blockStep)/registerStep*registerStep)
	if err == nil {
		k.lean[steps].Store(f)
	}
	return f, err
}

func (k *kernel) MaxBlock() uint64     { return k.maxBlock }
func (k *kernel) PrivateBytes() uint64 { return uint64(k.fast.privateBytes) }

// Release has nothing to do: functions go with their module.
func (k *kernel) Release() {}

// Registers implements device.MeasuredKernel.
func (k *kernel) Registers() uint32 { return k.fast.registers }
func (k *kernel) FastBlock() uint64 { return k.fast.maxBlock }

func (k *kernel) ActiveBlocks(threads uint64, shared uint32) (uint64, error) {
	f, err := k.forBlock(threads)
	dynamic := uint64(shared) + uint64(k.addedShared)
	if err != nil || dynamic > f.maxDynamicShared {
		return 0, err
	}
	var blocks C.int
	r := C.cuOccupancyMaxActiveBlocksPerMultiprocessor(k.api, &blocks, f.handle, C.int(threads), C.size_t(dynamic))
	return uint64(blocks), k.check("cuOccupancyMaxActiveBlocksPerMultiprocessor", r)
}

// MaxBlocks implements device.CooperativeKernel.
func (k *kernel) MaxBlocks(block [3]uint32, shared uint32) (uint64, error) {
	blocks, err := k.ActiveBlocks(threadsOf(block), shared)
	return blocks * uint64(k.info.ComputeUnits), err
}

func threadsOf(block [3]uint32) uint64 { return uint64(block[0]) * uint64(block[1]) * uint64(block[2]) }

package module

import (
	"cmp"
	"math"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
	"hipicd/kernel/abi"
)

// measured returns the driver's figures for a compiled function, or nil if it has none.
func (f *Function) measured() device.MeasuredKernel {
	all := *f.instances.Load()
	if len(all) == 0 {
		return nil
	}
	k, _ := all[0].kernel.(device.MeasuredKernel)
	return k
}

// registers is how many each thread of a compiled function has.
func (f *Function) registers() uint64 {
	if k := f.measured(); k != nil {
		return uint64(k.Registers())
	}
	return Registers / f.hardwareBlock
}

// activeBlocks is how many blocks a compute unit runs at once, or 0 if a block does not fit.
func (c call) activeBlocks(f *Function, threads, dynamicShared uint64) (uint64, error) {
	switch k := f.measured(); {
	case threads > f.maxBlock || f.maxDynamicShared() < 0 || dynamicShared > uint64(f.maxDynamicShared()):
		return 0, nil
	case k != nil && f.Waits:
		return c.activeInAnyVersion(f, threads, uint32(dynamicShared))
	case k != nil:
		return k.ActiveBlocks(threads, uint32(dynamicShared))
	case f.Waits && threads > abi.WarpSize: // more would run, but take hundreds of times as long to meet
		return 1, nil
	default:
		return c.BlocksPerUnit(threads), nil // each of which has shared memory of its own
	}
}

// activeInAnyVersion is for a measured function whose blocks wait for one another. The program sizes its grid by the
// answer, and the launch may then take the version that counts on no promise, which may need more registers.
func (c call) activeInAnyVersion(f *Function, threads uint64, shared uint32) (uint64, error) {
	breaksPromises := device.Launch{Grid: [3]uint32{1, 1, 1}, Block: [3]uint32{1, 2, 1}, Shared: shared}
	general, err := f.versionFor(&breaksPromises, arguments{})
	if err == nil {
		err = general.prepare(c.Caller)
	}
	if err != nil {
		return 0, err
	}
	blocks, err := f.measured().ActiveBlocks(threads, shared)
	if k := general.measured(); k != nil && err == nil {
		others, err := k.ActiveBlocks(threads, shared)
		return min(blocks, others), err
	}
	return blocks, err
}

func (c call) HipModuleOccupancyMaxActiveBlocksPerMultiprocessor(blocks *int32, handle hip.Function, threads int32, shared uint64) error {
	if threads <= 0 {
		return hip.ErrorInvalidValue
	}
	f, err := c.function(handle)
	if err != nil {
		return err
	}
	active, err := c.activeBlocks(f, uint64(threads), shared)
	if err != nil {
		return err
	}
	return reply.Store(blocks, reply.Clamp(active))
}

// fullestBlock returns the largest block, of at most so many threads, with which a compute unit runs the most threads.
func (c call) fullestBlock(f *Function, most, shared uint64) (threads, active uint64, err error) {
	k := f.measured()
	if k == nil {
		active, err = c.activeBlocks(f, most, shared)
		return most, active, err
	}
	threads = min(most, k.FastBlock())
	for size := threads; size > 0; size = (size - 1) / abi.WarpSize * abi.WarpSize {
		blocks, err := c.activeBlocks(f, size, shared)
		if err != nil {
			return 0, 0, err
		}
		if blocks*size > active*threads {
			threads, active = size, blocks
		}
	}
	return threads, active, nil
}

func (c call) HipModuleOccupancyMaxPotentialBlockSize(grid, block *int32, handle hip.Function, shared uint64, limit int32) error {
	if grid == nil || block == nil || limit < 0 {
		return hip.ErrorInvalidValue
	}
	f, err := c.function(handle)
	if err != nil {
		return err
	}
	threads, active, err := c.fullestBlock(f, min(f.maxBlock, uint64(cmp.Or(limit, math.MaxInt32))), shared)
	*block, *grid = reply.Clamp(threads), reply.Clamp(active*uint64(c.Info.ComputeUnits))
	return err
}

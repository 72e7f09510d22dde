package core

import "hipicd/kernel/abi"

// Programs test the compute capability for the kernel language's features, and 3.5 has warp
// shuffles but promises nothing that came later. No portable API has such a number.
const capabilityMajor, capabilityMinor = 3, 5

func (c *moduleRegistry) maxBlock() uint64 { return min(c.info.MaxBlock, abi.MaxBlock) }

func (c *moduleRegistry) maxBlockDim(d int) uint64 { return min(c.info.MaxBlockDims[d], c.maxBlock()) }

// sharedPerBlock is the shared memory that a program may count on. Room is kept for what lowering
// adds, unless that would leave less than the 64 KiB that programs for AMD's devices assume.
func (c *moduleRegistry) sharedPerBlock() uint64 {
	const scratch, assumed = 12 << 10, 64 << 10
	if c.info.SharedMemory < assumed+scratch {
		return c.info.SharedMemory
	}
	return c.info.SharedMemory - scratch
}

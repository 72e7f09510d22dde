package module

import "hipicd/kernel/abi"

// Programs test the compute capability for the kernel language's features, and 3.5 has warp
// shuffles but promises nothing that came later. No portable API has such a number.
const (
	CapabilityMajor = 3
	CapabilityMinor = 5
)

// MaxBlock is the most threads that a block may have.
func (c *Registry) MaxBlock() uint64 { return min(c.Info.MaxBlock, abi.MaxBlock) }

// MaxBlockDim is the same along one axis.
func (c *Registry) MaxBlockDim(d int) uint64 { return min(c.Info.MaxBlockDims[d], c.MaxBlock()) }

// SharedPerBlock is the shared memory that a program may count on. Room is kept for what lowering
// adds, unless that would leave less than the 64 KiB that programs for AMD's devices assume.
func (c *Registry) SharedPerBlock() uint64 {
	const scratch, assumed = 12 << 10, 64 << 10
	if c.Info.SharedMemory < assumed+scratch {
		return c.Info.SharedMemory
	}
	return c.Info.SharedMemory - scratch
}

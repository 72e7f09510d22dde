package module

import "hipicd/kernel/abi"

// Host code reads the device's name and capability to learn how its kernels were compiled, and picks their launch shapes
// to match. Portable code has warps of 32 and none of AMD's dot or matrix instructions, which is this target of AMD's.
const (
	ArchName        = abi.Processor
	CapabilityMajor = 10
	CapabilityMinor = 1
)

// Registers is how many a block is said to have. No portable API counts them, but programs divide this by a kernel's
// number to find its largest block, so both are given such that the quotient is right.
const Registers = 64 << 10

// BlocksPerUnit is how many blocks of some size a compute unit is sure to run at once. Programs whose blocks wait for one
// another size their grids by it. No portable API promises more than one, and blocks that share a core wait far longer,
// so more are offered only of single warps, of which programs take many for granted.
func (c *Registry) BlocksPerUnit(threads uint64) uint64 {
	const warpsPerUnit = 16
	if threads > abi.WarpSize {
		return 1
	}
	return uint64(min(max(c.Info.ResidentBlocks/max(c.Info.ComputeUnits, 1), 1), warpsPerUnit))
}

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

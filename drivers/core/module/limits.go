package module

import "hipicd/kernel/abi"

// Host code reads the device's name and capability to learn how its kernels were compiled, and picks their launch shapes
// to match. Portable code has warps of 32 and none of AMD's dot or matrix instructions, which is this target of AMD's.
const (
	ArchName        = abi.Processor
	CapabilityMajor = 10
	CapabilityMinor = 1
)

// Registers is how many a block has on NVIDIA's GPUs, and is said to have elsewhere. No portable API counts them, but
// programs divide this by a kernel's number to find its largest block, so both are given such that the quotient is right.
const Registers = 64 << 10

// blocksPerUnit is the most blocks that a compute unit is sure to run at once. Programs whose blocks wait for one another
// size their grids by it. No portable API promises more than one. Blocks that share a core wait longer, so a device that
// can run more offers only as many as programs take for granted: they divide by the total, or launch a fixed grid.
func (c *Registry) blocksPerUnit() uint64 {
	if unit := c.Info.Unit; unit != nil {
		return uint64(unit.Blocks)
	}
	const assumed = 32
	units := max(c.Info.ComputeUnits, 1)
	return uint64(max((min(c.Info.ResidentBlocks, assumed)+units-1)/units, 1))
}

// ThreadsPerUnit is how many threads a compute unit holds. AMD's hold two of the largest blocks.
func (c *Registry) ThreadsPerUnit() uint64 {
	if unit := c.Info.Unit; unit != nil {
		return uint64(unit.Threads)
	}
	return min(c.blocksPerUnit(), 2) * c.MaxBlock()
}

// RegistersPerUnit is how many registers a compute unit has.
func (c *Registry) RegistersPerUnit() uint64 {
	if unit := c.Info.Unit; unit != nil {
		return uint64(unit.Registers)
	}
	return Registers * c.BlocksPerUnit(c.MaxBlock())
}

// SharedPerUnit is how much shared memory a compute unit has.
func (c *Registry) SharedPerUnit() uint64 {
	if unit := c.Info.Unit; unit != nil {
		return unit.SharedMemory
	}
	return c.Info.SharedMemory
}

// BlocksPerUnit is how many blocks of some size a compute unit is sure to run at once.
func (c *Registry) BlocksPerUnit(threads uint64) uint64 {
	return max(min(c.blocksPerUnit(), c.ThreadsPerUnit()/max(threads, 1)), 1)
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

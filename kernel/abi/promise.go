package abi

// Promise is what a compiler may assume of launches, to prove that two lanes of a warp never touch the same bytes. Each Kernel
// says what it has counted on, and a launch that breaks that needs a program lowered with less. It changes nothing in the
// program's Data.
type Promise struct {
	Blocks Blocks
	// Apart says that the pointers among a kernel's arguments point into different allocations, none of which is the program's Data.
	Apart bool
	// Room says that a launch's dynamic shared memory leaves room for the kernel's SpillableShared.
	Room bool
}

// Blocks is a promise about the shapes of blocks.
type Blocks uint8

// The promises, each stronger than the one before.
const (
	AnyBlocks       Blocks = iota
	FlatBlocks             // they have one dimension
	WholeWarpsOrOne        // and a multiple of WarpSize threads, or one thread, which has no other lane to disturb
	WholeWarps             // and more than one thread
)

// BlocksOf returns the strongest promise that a block keeps.
func BlocksOf(block [3]uint32) Blocks {
	switch {
	case block[1] != 1 || block[2] != 1:
		return AnyBlocks
	case block[0] == 1:
		return WholeWarpsOrOne
	case block[0]%WarpSize != 0:
		return FlatBlocks
	default:
		return WholeWarps
	}
}

// Pair is two pointers that must point into different allocations, each given by its offset in the argument block.
// The first may be InData.
type Pair [2]int

// InData stands for the address of the program's Data in a Pair.
const InData = -1

// ShapeBits is the width of each field of a packed shape.
const ShapeBits = 10

// PackShape returns the value of an ArgShape: the size of a block along x, y and z, each less one.
func PackShape(block [3]uint32) uint32 {
	return (block[0] - 1) | (block[1]-1)<<ShapeBits | (block[2]-1)<<(2*ShapeBits)
}

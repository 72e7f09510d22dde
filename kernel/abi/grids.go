package abi

// Grids is a promise about the launches of a program, which lets lowering prove that indices do
// not wrap. It changes nothing in the program's Data.
type Grids uint8

// The promises, each stronger than the one before.
const (
	AnyGrids    Grids = iota
	SignedGrids       // an int holds the index of every thread
	SmallGrids        // and has room to scale it
)

// Limits returns the most blocks, and the most threads, along an axis.
func (g Grids) Limits() (blocks, threads uint64) {
	switch g {
	case SmallGrids:
		return 1 << 20, 1 << 28
	case SignedGrids:
		return 1 << 31, 1 << 31
	default:
		return 1<<32 - 1, 1<<32 - 1
	}
}

// Admit reports whether a launch keeps the promise.
func (g Grids) Admit(grid, block [3]uint32) bool {
	blocks, threads := g.Limits()
	for d := range grid {
		if uint64(grid[d]) > blocks || uint64(grid[d])*uint64(block[d]) > threads {
			return g == AnyGrids
		}
	}
	return true
}

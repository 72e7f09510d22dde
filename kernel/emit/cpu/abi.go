package cpu

import "hipicd/kernel/abi"

// EntryName is the function that runs consecutive blocks of a launch:
//
//	void entry(const Launch*, Fiber*, void* shared, uint32_t warp, uint64_t first, uint64_t count)
//
// With Traits.Fibers it runs one warp of each, and otherwise all of them.
const EntryName = "entry"

// The driver's functions that the code calls, each with its Fiber.
const (
	// BarrierName waits for the block's other warps. Only code with Traits.Waits calls it: without waits, each warp gets
	// from one barrier to the next in one turn, so a barrier just passes control to the next fiber.
	BarrierName = "hipicd_cpu_barrier"
	// GridBarrierName waits for all warps of the grid.
	GridBarrierName = "hipicd_cpu_grid_barrier"
	// YieldName lets the other warps run.
	YieldName = "hipicd_cpu_yield"
	// EndBlockName returns when every warp of the block has called it.
	EndBlockName = "hipicd_cpu_end_block"
)

// MaxWaitingBlocks is how many blocks of a launch the driver runs at once, when they wait for one another.
// Their stacks and guards then take up to half of the mappings that Linux allows a process.
const MaxWaitingBlocks = 512

// Launch is what the code reads of a launch. The values of its arguments follow it.
type Launch struct {
	Grid, Block [3]uint32
	Threads     uint32
	// Reciprocals divide by the block's width and height.
	Reciprocals [2]uint32
	// Only a probe uses these: the steps that it has made, and the address of the fault.
	Steps      uint32
	BadAddress uint64
	_          [4]uint32
}

// reciprocalBits makes Launch.Reciprocals exact, since neither dividend nor divisor is above abi.MaxBlock.
const reciprocalBits = 20

// NewLaunch describes a launch.
func NewLaunch(grid, block [3]uint32) Launch {
	reciprocal := func(n uint32) uint32 { return (1<<reciprocalBits + n - 1) / n }
	return Launch{
		Grid: grid, Block: block, Threads: block[0] * block[1] * block[2],
		Reciprocals: [2]uint32{reciprocal(block[0]), reciprocal(block[1])},
	}
}

// Fiber is the part of the driver's fiber that the code uses. A fiber that is not running has, on top of its stack,
// the address at which it goes on. It is entered there with its own address in rdi.
type Fiber struct {
	Stack, Next uint64
	// The code keeps these current, for the report of a fault.
	Block  uint64
	Thread uint32 // the warp's first
	// Checker is the address of one, for checked code.
	Checker uint64
}

// Shape is a class of blocks that share one version of a kernel. Knowing how a warp lies in its block tells which
// addresses are consecutive, and that decides the speed.
type Shape uint8

// The shapes. Those from Line on have only whole warps.
const (
	AnyShape    Shape = iota
	PartialLine       // one row
	Line              // one row
	WideRows          // rows of whole warps
	RowsOf16
	RowsOf8
	// deep is added to the last three for a block of several planes.
	deep = 3

	// Shapes is how many there are.
	Shapes = int(RowsOf8+deep) + 1
)

// ShapeOf returns the narrowest class of a block.
func ShapeOf(block [3]uint32) Shape {
	rows := block[1] * block[2]
	whole := block[0]*rows%abi.WarpSize == 0
	var planes Shape
	if block[2] > 1 {
		planes = deep
	}
	switch {
	case rows == 1 && whole:
		return Line
	case rows == 1:
		return PartialLine
	case block[0]%abi.WarpSize == 0:
		return WideRows + planes
	case whole && block[0] == 16:
		return RowsOf16 + planes
	case whole && block[0] == 8:
		return RowsOf8 + planes
	default:
		return AnyShape
	}
}

func (s Shape) hasWholeWarps() bool { return s >= Line }

func (s Shape) isPlane() bool { return s != AnyShape && s <= RowsOf8 }

// rowLanes is how many consecutive lanes are known to differ only in x.
func (s Shape) rowLanes() int {
	switch s {
	case RowsOf16, RowsOf16 + deep:
		return 16
	case RowsOf8, RowsOf8 + deep:
		return 8
	default:
		return abi.WarpSize
	}
}

func (s Shape) rows() int { return abi.WarpSize / s.rowLanes() }

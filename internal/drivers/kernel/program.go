package kernel

import "hipicd/internal/drivers/kernel/program"

// The contract with the runtime. Package program defines and documents it, so that the
// passes can share it.
type (
	// Target is what lowering knows about a device.
	Target = program.Target
	// Grids is a promise about launches.
	Grids = program.Grids
	// Program is a lowered module.
	Program = program.Program
	// Kernel describes one __global__ function.
	Kernel = program.Kernel
	// Needs is a set of calls to the host.
	Needs = program.Needs
	// Span is a range of bytes.
	Span = program.Span
	// ArgKind says where the runtime finds the value of an argument.
	ArgKind = program.ArgKind
	// Arg is one argument of an entry point.
	Arg = program.Arg
	// Data is the program's variables.
	Data = program.Data
	// Variable is a named part of Data.
	Variable = program.Variable
)

// WarpSize is the width of a warp in every lowered program.
const WarpSize = program.WarpSize

// MaxBlock is the most threads that a block may have.
const MaxBlock = program.MaxBlock

// The promises about launches.
const (
	AnyGrids    = program.AnyGrids
	SignedGrids = program.SignedGrids
	SmallGrids  = program.SmallGrids
)

// The calls to the host.
const (
	NeedsPrintf  = program.NeedsPrintf
	NeedsHeap    = program.NeedsHeap
	NeedsFailure = program.NeedsFailure
)

// The kinds of argument.
const (
	ArgValue   = program.ArgValue
	ArgPointer = program.ArgPointer
	ArgShared  = program.ArgShared
	ArgData    = program.ArgData
	ArgBlock   = program.ArgBlock
)

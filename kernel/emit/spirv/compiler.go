package spirv

import (
	"fmt"
	"os"
	"runtime"

	"hipicd/kernel/abi"
)

// Compiler is the abi.Compiler for a device that takes OpenCL's SPIR-V. Its fields say what the
// device's own compiler accepts, and what it gets wrong.
type Compiler struct {
	SPIRVMinor  int  // the newest SPIR-V 1.x that the device reads
	MaxArgBytes int  // the limit on the sum of a kernel's arguments
	FP16, FP64  bool // native half and double arithmetic
	// CPU says that the device's compiler runs a block as loops over its threads, which it vectorises.
	CPU   bool
	Grids abi.Grids
	// CycleCounter says that the device's compiler turns llvm.readcyclecounter into a clock
	// that all its threads share.
	CycleCounter bool
	// SimpleBarriers says that the device's compiler miscompiles barriers under branches and in
	// loops with several exits, even where all threads agree.
	SimpleBarriers bool
	// KeepsLoops says that the device's compiler does not unroll a thread's loops before it makes
	// those over the threads, which it then cannot vectorise.
	KeepsLoops bool
	// StateMachine makes a state machine of each kernel that synchronises, needed or not.
	StateMachine bool
}

// NewCompiler returns what may be assumed of a CPU, or of another device, whichever API reaches it.
func NewCompiler(cpu bool) Compiler {
	c := Compiler{CPU: cpu, StateMachine: os.Getenv("HIPICD_SYNC") == "state-machine"}
	if cpu {
		c.Grids = abi.SmallGrids
		// CPU runtimes compile with LLVM, for which this is the time-stamp counter on x86.
		c.CycleCounter = runtime.GOARCH == "amd64"
	}
	return c
}

// Target implements abi.Compiler.
func (c Compiler) Target() abi.Target {
	return abi.Target{FP64: c.FP64, CycleCounter: c.CycleCounter, Grids: c.Grids}
}

// Key implements abi.Compiler.
func (c Compiler) Key() string { return fmt.Sprintf("%#v", c) }

// Compile implements abi.Compiler.
func (c Compiler) Compile(code []byte, grids abi.Grids) (*abi.Program, error) {
	c.Grids = grids
	return Lower(code, c)
}

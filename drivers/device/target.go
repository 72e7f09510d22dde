package device

import (
	"os"
	"runtime"

	"hipicd/kernel/abi"
)

// NewTarget returns what lowering may assume of a CPU, or of another device, whichever API reaches it.
func NewTarget(cpu bool) abi.Target {
	t := abi.Target{CPU: cpu, StateMachine: os.Getenv("HIPICD_SYNC") == "state-machine"}
	if cpu {
		t.Grids = abi.SmallGrids
		// CPU runtimes compile with LLVM, for which this is the time-stamp counter on x86.
		t.CycleCounter = runtime.GOARCH == "amd64"
	}
	return t
}

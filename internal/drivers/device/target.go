package device

import (
	"os"
	"runtime"

	"hipicd/internal/drivers/kernel"
)

// NewTarget returns what lowering may assume of a CPU, or of another device, whichever API reaches it.
func NewTarget(cpu bool) kernel.Target {
	t := kernel.Target{CPU: cpu, StateMachine: os.Getenv("HIPICD_SYNC") == "state-machine"}
	if cpu {
		t.Grids = kernel.SmallGrids
		// CPU runtimes compile with LLVM, for which this is the time-stamp counter on x86.
		t.CycleCounter = runtime.GOARCH == "amd64"
	}
	return t
}

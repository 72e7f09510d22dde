package opencl

import (
	"os"

	"hipicd/internal/log"
)

// poclSettings turn off optimisations with which PoCL 7.1 silently miscompiles kernels.
// It takes them only from the environment, where it also puts a variable of its own.
var poclSettings = []string{
	// It repeats a load after a barrier instead of keeping the value, which may have changed.
	"POCL_PREGION_VALUE_REMAT",
	// It adds barriers to the loops of kernels that have none, and so exposes them to its
	// faults in handling barriers under branches.
	"POCL_FORCE_PARALLEL_OUTER_LOOP",
}

func (p *platform) isPoCL() bool { return p.name == "Portable Computing Language" }

// avoidMiscompilation must run before the platform compiles a kernel.
func (p *platform) avoidMiscompilation() {
	if !p.isPoCL() {
		return
	}
	for _, name := range poclSettings {
		if err := os.Setenv(name, "0"); err != nil {
			log.Warnf("%s may miscompile kernels: %v", p.name, err)
		}
	}
}

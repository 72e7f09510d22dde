package cpu

import (
	"os"

	"hipicd/drivers/cpu/object"
)

// EnvStepping is the environment variable that says whether kernels that have lines are compiled for a debugger to step
// through. Without it, they are if one is attached.
const EnvStepping = "HIPICD_CPU_DEBUG"

// wantsStepping is asked for each kernel, since a debugger may attach at any time.
func (d *Device) wantsStepping() bool {
	if d.noClang != nil {
		return false // such code is never precompiled
	}
	if setting := os.Getenv(EnvStepping); setting != "" {
		return setting != "0"
	}
	return object.UnderDebugger()
}

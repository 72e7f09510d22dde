package opencl

import (
	"os"
	"strconv"
)

// residentBlocks is how many blocks the device is sure to run at once, which is not always what it calls its compute units.
func (d *clDevice) residentBlocks() uint32 {
	units := get[uint32](d.getInfo, deviceComputeUnits)
	switch {
	case d.isIntelCPU():
		// It reports every core, however few threads it has been told to use.
		for _, name := range []string{"SYCL_CPU_NUM_CUS", "DPCPP_CPU_NUM_CUS", "CL_CONFIG_CPU_TBB_NUM_WORKERS"} {
			if threads, err := strconv.ParseUint(os.Getenv(name), 10, 32); err == nil && threads > 0 {
				units = min(units, uint32(threads))
			}
		}
		// One of those threads is the program's own, which runs blocks only while it waits for them.
		return max(units, 2) - 1
	case d.isIntelGPU():
		// Intel's GPUs count execution units, and a block needs a whole subslice of them.
		return max(1, units/max(1, get[uint32](d.getInfo, deviceUnitsPerSubslice)))
	}
	return units
}

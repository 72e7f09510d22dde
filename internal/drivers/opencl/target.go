package opencl

import (
	"os"
	"runtime"
	"strconv"
	"strings"

	"hipicd/internal/drivers/kernel"
)

// typeCPU is CL_DEVICE_TYPE_CPU.
const typeCPU = 1 << 1

// target tells lowering what the device's compiler accepts.
func (d *clDevice) target() kernel.Target {
	cpu := get[uint64](d.ask, deviceType)&typeCPU != 0
	t := kernel.Target{
		CPU:         cpu,
		MaxArgBytes: int(get[uint64](d.ask, deviceMaxArgBytes)),
		FP16:        d.has("cl_khr_fp16"),
		FP64:        d.has("cl_khr_fp64"),
		// CPU runtimes compile with LLVM, for which this is the time-stamp counter on x86.
		CycleCounter:   runtime.GOARCH == "amd64" && cpu,
		SimpleBarriers: d.isPoCL(),
		StateMachine:   os.Getenv("HIPICD_SYNC") == "state-machine",
	}
	if cpu {
		t.Grids = kernel.SmallGrids
	}
	for version := range strings.FieldsSeq(getText(d.ask, deviceILVersion)) {
		if minor, err := strconv.Atoi(strings.TrimPrefix(version, "SPIR-V_1.")); err == nil {
			t.SPIRVMinor = max(t.SPIRVMinor, minor)
		}
	}
	return t
}

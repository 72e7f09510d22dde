package opencl

import (
	"strconv"
	"strings"

	"hipicd/drivers/device"
	"hipicd/kernel/abi"
)

// typeCPU is CL_DEVICE_TYPE_CPU.
const typeCPU = 1 << 1

// target tells lowering what the device's compiler accepts.
func (d *clDevice) target() abi.Target {
	t := device.NewTarget(get[uint64](d.ask, deviceType)&typeCPU != 0)
	t.MaxArgBytes = int(get[uint64](d.ask, deviceMaxArgBytes))
	t.SimpleBarriers, t.KeepsLoops = d.isPoCL(), d.isPoCL()
	t.FP16, t.FP64 = d.has("cl_khr_fp16"), d.has("cl_khr_fp64")
	for version := range strings.FieldsSeq(getText(d.ask, deviceILVersion)) {
		if minor, err := strconv.Atoi(strings.TrimPrefix(version, "SPIR-V_1.")); err == nil {
			t.SPIRVMinor = max(t.SPIRVMinor, minor)
		}
	}
	return t
}

package opencl

import (
	"strconv"
	"strings"

	"hipicd/internal/drivers/kernel"
)

// target tells lowering what the device's compiler accepts.
func (d *clDevice) target() kernel.Target {
	t := kernel.Target{
		MaxArgBytes: int(get[uint64](d.ask, deviceMaxArgBytes)),
		FP16:        d.has("cl_khr_fp16"),
		FP64:        d.has("cl_khr_fp64"),
	}
	for version := range strings.FieldsSeq(getText(d.ask, deviceILVersion)) {
		if minor, err := strconv.Atoi(strings.TrimPrefix(version, "SPIR-V_1.")); err == nil {
			t.SPIRVMinor = max(t.SPIRVMinor, minor)
		}
	}
	return t
}

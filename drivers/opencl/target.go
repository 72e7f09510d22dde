package opencl

import (
	"strconv"
	"strings"

	emitspirv "hipicd/kernel/emit/spirv"
)

// typeCPU is CL_DEVICE_TYPE_CPU.
const typeCPU = 1 << 1

// compiler tells the SPIR-V back end what the device's compiler accepts.
func (d *clDevice) compiler() emitspirv.Compiler {
	c := emitspirv.NewCompiler(get[uint64](d.getInfo, deviceType)&typeCPU != 0)
	c.MaxArgBytes = int(get[uint64](d.getInfo, deviceMaxArgBytes))
	c.SimpleBarriers, c.KeepsLoops = d.isPoCL(), d.isPoCL()
	c.FP16, c.FP64 = d.has("cl_khr_fp16"), d.has("cl_khr_fp64")
	for version := range strings.FieldsSeq(getText(d.getInfo, deviceILVersion)) {
		if minor, err := strconv.Atoi(strings.TrimPrefix(version, "SPIR-V_1.")); err == nil {
			c.SPIRVMinor = max(c.SPIRVMinor, minor)
		}
	}
	return c
}

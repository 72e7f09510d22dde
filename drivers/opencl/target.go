package opencl

import (
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"hipicd/kernel/abi"
	emitspirv "hipicd/kernel/emit/spirv"
)

// compiler tells the SPIR-V back end what the device's compiler accepts. It reads the rest of d.info.
func (d *clDevice) compiler() emitspirv.Compiler {
	c := emitspirv.NewCompiler(!d.info.GPU, d.hasWarps())
	c.MaxArgBytes = int(get[uint64](d.getInfo, deviceMaxArgBytes))
	c.SharedBytes = int(d.info.SharedMemory)
	c.StateMachine = c.StateMachine || d.isPoCL()
	c.FP16, c.FP64 = d.has("cl_khr_fp16"), d.has("cl_khr_fp64")
	// Intel's CPU runtime uses the processor's instructions, though it promises nothing.
	c.RoughDivision = !d.roundsDivision() && !d.isIntelCPU()
	if d.has("cl_ext_float_atomics") {
		c.FloatAtomics = emitspirv.AtomicFlags(get[uint64](d.getInfo, deviceFloatAtomics))
		c.DoubleAtomics = emitspirv.AtomicFlags(get[uint64](d.getInfo, deviceDoubleAtomics))
	}
	if d.isIntelGPU() {
		c.ShareMemory(d.info.Memory, uint64(get[uint32](d.getInfo, deviceComputeUnits)*get[uint32](d.getInfo, deviceThreadsPerUnit)))
	}
	for version := range strings.FieldsSeq(getText(d.getInfo, deviceILVersion)) {
		if minor, err := strconv.Atoi(strings.TrimPrefix(version, "SPIR-V_1.")); err == nil {
			c.SPIRVMinor = max(c.SPIRVMinor, minor)
		}
	}
	c.Rotations = c.CPU && c.SPIRVMinor >= 3 && d.has("cl_khr_subgroup_rotate")
	return c
}

// roundsDivision reports whether the device's compiler can be asked for correctly rounded quotients and square roots of floats.
func (d *clDevice) roundsDivision() bool {
	const correctlyRoundedDivideSqrt = 1 << 7
	return get[uint64](d.getInfo, deviceFloats)&correctlyRoundedDivideSqrt != 0
}

// hasWarps reports whether a kernel can ask for sub-groups as wide as a warp, and shuffle in them. PoCL makes its sub-groups
// of loops and barriers, with the same faults as its work-groups.
func (d *clDevice) hasWarps() bool {
	var sizes [16]uint64
	return !d.isPoCL() && d.has("cl_intel_subgroups") && d.has("cl_intel_required_subgroup_size") &&
		d.getInfo(deviceSubGroupSizes, uint64(unsafe.Sizeof(sizes)), unsafe.Pointer(&sizes), nil) == success && slices.Contains(sizes[:], abi.WarpSize)
}

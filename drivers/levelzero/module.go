package levelzero

import (
	"cmp"
	"fmt"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/drivers/device"
)

// module implements device.Module.
type module struct {
	*context
	module moduleID
}

func (c *context) Build(spirv []byte) (device.Module, error) {
	flags := ""
	if c.info.MaxAllocation > 4<<30 { // else the compiler may use 32-bit offsets
		flags = "-ze-opt-greater-than-4GB-buffer-required"
	}
	return c.newModule(formatSPIRV, spirv, flags)
}

func (c *context) Load(binary []byte) (device.Module, error) {
	return c.newModule(formatNative, binary, "")
}

func cString(text string) *byte { return &append([]byte(text), 0)[0] }

func (c *context) newModule(format uint32, code []byte, flags string) (device.Module, error) {
	desc := &moduleDesc{
		stype: typeModuleDesc, format: format,
		inputSize: uint64(len(code)), pInputModule: unsafe.SliceData(code), pBuildFlags: cString(flags),
	}
	m := &module{context: c}
	var buildLog logID
	err := c.createModule(c.context, c.id, desc, &m.module, &buildLog).from("zeModuleCreate")
	if buildLog != 0 {
		defer func() { c.destroyLog(buildLog).warn("zeModuleBuildLogDestroy") }()
		if err != nil {
			text, _ := listOf(buildLog, c.getLog, 0) // the error stands without it
			err = fmt.Errorf("%w: %s", err, strings.TrimSpace(unix.ByteSliceToString(text)))
		}
	}
	if err != nil {
		return nil, err
	}
	return m, nil
}

func (m *module) Binary() ([]byte, error) {
	binary, r := listOf(m.module, m.getBinary, 0)
	return binary, r.from("zeModuleGetNativeBinary")
}

func (m *module) Release() { m.destroyModule(m.module).warn("zeModuleDestroy") }

// zeKernel implements device.Kernel.
type zeKernel struct {
	*context
	kernel     kernelID
	arguments  device.Arguments
	properties kernelProperties
}

func (m *module) Kernel(entry string, args []device.Arg) (device.Kernel, error) {
	k := &zeKernel{context: m.context, arguments: device.NewArguments(args), properties: kernelProperties{stype: typeKernelProperties}}
	if r := m.createKernel(m.module, &kernelDesc{stype: typeKernelDesc, pKernelName: cString(entry)}, &k.kernel); r != success {
		return nil, r.from("zeKernelCreate")
	}
	if err := cmp.Or(
		m.setIndirectAccess(k.kernel, indirectHost|indirectDevice|indirectShared).from("zeKernelSetIndirectAccess"),
		m.getKernelProperties(k.kernel, &k.properties).from("zeKernelGetProperties"),
	); err != nil {
		k.Release()
		return nil, err
	}
	return k, nil
}

func (k *zeKernel) MaxBlock() uint64 {
	return cmp.Or(uint64(k.properties.maxSubgroupSize)*uint64(k.properties.maxNumSubgroups), k.info.MaxBlock)
}

func (k *zeKernel) PrivateBytes() uint64 {
	return uint64(k.properties.privateMemSize) + uint64(k.properties.spillMemSize)
}

func (k *zeKernel) Release() { k.destroyKernel(k.kernel).warn("zeKernelDestroy") }

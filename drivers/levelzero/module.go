package levelzero

import (
	"cmp"
	"fmt"
	"strings"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/drivers/device"
)

// module implements device.Module.
type module struct {
	*context
	module ze_module_handle_t
}

func (c *context) Build(spirv []byte) (device.Module, error) {
	// Without the flag, the compiler may reach memory by 32-bit offsets within the allocation that an argument points to.
	// Allocations can be larger, and virtual and registered memory consist of several.
	flags := "-ze-opt-greater-than-4GB-buffer-required"
	if c.roundsDivision {
		flags += " -ze-fp32-correctly-rounded-divide-sqrt"
	}
	return c.newModule(ZE_MODULE_FORMAT_IL_SPIRV, spirv, flags)
}

func (c *context) Load(binary []byte) (device.Module, error) {
	return c.newModule(ZE_MODULE_FORMAT_NATIVE, binary, "")
}

func cString(text string) *byte { return &append([]byte(text), 0)[0] }

func (c *context) newModule(format ze_module_format_t, code []byte, flags string) (device.Module, error) {
	desc := &ze_module_desc_t{
		stype: ZE_STRUCTURE_TYPE_MODULE_DESC, format: format,
		inputSize: uint64(len(code)), pInputModule: unsafe.SliceData(code), pBuildFlags: cString(flags),
	}
	m := &module{context: c}
	var buildLog ze_module_build_log_handle_t
	err := c.zeModuleCreate(c.context, c.id, desc, &m.module, &buildLog).asError("zeModuleCreate")
	if buildLog != 0 {
		defer func() { c.zeModuleBuildLogDestroy(buildLog).warn("zeModuleBuildLogDestroy") }()
		if err != nil {
			text, _ := enumerateOf(buildLog, c.zeModuleBuildLogGetString, 0) // the error stands without it
			err = fmt.Errorf("%w: %s", err, strings.TrimSpace(unix.ByteSliceToString(text)))
		}
	}
	if err != nil {
		return nil, err
	}
	return m, nil
}

func (m *module) Binary() ([]byte, error) {
	binary, r := enumerateOf(m.module, m.zeModuleGetNativeBinary, 0)
	return binary, r.asError("zeModuleGetNativeBinary")
}

func (m *module) Release() { m.zeModuleDestroy(m.module).warn("zeModuleDestroy") }

// zeKernel implements device.Kernel.
type zeKernel struct {
	*context
	kernel     ze_kernel_handle_t
	properties ze_kernel_properties_t
	args       []device.Arg

	mu        sync.Mutex // guards the kernel's settings, since a launch that was held may overlap another
	arguments device.Arguments
	toSet     []argument // room for those that a launch changes
}

func (m *module) Kernel(entry string, args []device.Arg) (device.Kernel, error) {
	k := &zeKernel{
		context: m.context, args: args, arguments: device.NewArguments(args), toSet: make([]argument, len(args)),
		properties: ze_kernel_properties_t{stype: ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES},
	}
	desc := &ze_kernel_desc_t{stype: ZE_STRUCTURE_TYPE_KERNEL_DESC, pKernelName: cString(entry)}
	if r := m.zeKernelCreate(m.module, desc, &k.kernel); r != ZE_RESULT_SUCCESS {
		return nil, r.asError("zeKernelCreate")
	}
	const allMemory = ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST | ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE | ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED
	if err := cmp.Or(
		m.zeKernelSetIndirectAccess(k.kernel, allMemory).asError("zeKernelSetIndirectAccess"),
		m.zeKernelGetProperties(k.kernel, &k.properties).asError("zeKernelGetProperties"),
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

func (k *zeKernel) Release() { k.zeKernelDestroy(k.kernel).warn("zeKernelDestroy") }

package opencl

import (
	"fmt"
	"runtime"
	"unsafe"

	"hipicd/drivers/device"
	"hipicd/drivers/opencl/pocl"
)

// program implements device.Module.
type program struct {
	*context
	program programID
}

func (c *context) Build(spirv []byte) (device.Module, error) {
	var s status
	p := &program{context: c}
	pocl.WithoutSpecializationConstants(func() { p.program = c.createProgram(c.context, &spirv[0], uint64(len(spirv)), &s) })
	if s != success {
		return nil, s.asError("clCreateProgramWithIL")
	}
	return p.build()
}

func (c *context) Load(binary []byte) (device.Module, error) {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	pinner.Pin(&binary[0])
	var s status
	p := &program{c, c.loadProgram(c.context, 1, new(c.id), new(uint64(len(binary))), new(&binary[0]), nil, &s)}
	if s != success {
		return nil, s.asError("clCreateProgramWithBinary")
	}
	return p.build()
}

func (p *program) build() (device.Module, error) {
	options := p.addressingOption()
	if p.info.GPU && p.roundsDivision() { // a CPU has no other division
		options += " -cl-fp32-correctly-rounded-divide-sqrt"
	}
	s := withLargeStack(func() status { return p.buildProgram(p.program, 1, new(p.id), options, 0, 0) })
	if err := s.asError("clBuildProgram"); err != nil {
		defer p.Release()
		return nil, fmt.Errorf("%w: %s", err, getText(infoOnDevice(p.getBuildInfo, p.program, p.id), programBuildLog))
	}
	return p, nil
}

func (p *program) Binary() ([]byte, error) {
	// PoCL compiles every kernel to answer, used or not, and has a disk cache of its own.
	// A shared context would answer for each of its devices.
	if p.isPoCL() || p.info.Peers != "" {
		return nil, nil
	}
	getInfo := infoOf(p.getProgramInfo, p.program)
	binary := make([]byte, get[uint64](getInfo, programBinarySizes))
	if len(binary) == 0 {
		return nil, nil
	}
	var pinner runtime.Pinner
	defer pinner.Unpin()
	start := &binary[0]
	pinner.Pin(start)
	return binary, getInfo(programBinaries, uint64(unsafe.Sizeof(start)), unsafe.Pointer(&start), nil).asError("clGetProgramInfo")
}

func (p *program) Release() { p.releaseProgram(p.program) }

// clKernel implements device.Kernel.
type clKernel struct {
	*context
	id             kernelID
	arguments      device.Arguments
	toSet          []argument // room for those that a launch changes
	memoryChanges  uint64     // as of its latest launch
	indirectAccess uint64     // the memory model's version of the indirect accesses that it has allowed
}

func (p *program) Kernel(entry string, args []device.Arg) (device.Kernel, error) {
	var s status
	id := p.createKernel(p.program, entry, &s)
	k := &clKernel{context: p.context, id: id, arguments: device.NewArguments(args), toSet: make([]argument, len(args))}
	return k, s.asError("clCreateKernel")
}

func (k *clKernel) workGroupInfo(what query) uint64 {
	return get[uint64](infoOnDevice(k.getKernelInfo, k.id, k.clDevice.id), what)
}

func (k *clKernel) MaxBlock() uint64     { return k.workGroupInfo(kernelMaxBlock) }
func (k *clKernel) PrivateBytes() uint64 { return k.workGroupInfo(kernelPrivateMemory) }
func (k *clKernel) Release()             { k.releaseKernel(k.id) }

package opencl

import (
	"fmt"
	"runtime"
	"unsafe"

	"hipicd/drivers/device"
)

// program implements device.Module.
type program struct {
	*context
	program    programID
	spirvBytes int // 0 if it was loaded
}

func (c *context) Build(spirv []byte) (device.Module, error) {
	var s status
	p := &program{c, c.createProgram(c.context, &spirv[0], uint64(len(spirv)), &s), len(spirv)}
	if s != success {
		return nil, s.from("clCreateProgramWithIL")
	}
	return p.build()
}

func (c *context) Load(binary []byte) (device.Module, error) {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	pinner.Pin(&binary[0])
	var s status
	p := &program{c, c.loadProgram(c.context, 1, new(c.id), new(uint64(len(binary))), new(&binary[0]), nil, &s), 0}
	if s != success {
		return nil, s.from("clCreateProgramWithBinary")
	}
	return p.build()
}

func (p *program) build() (device.Module, error) {
	if err := p.buildProgram(p.program, 1, new(p.id), "", 0, 0).from("clBuildProgram"); err != nil {
		defer p.Release()
		return nil, fmt.Errorf("%w: %s", err, getText(aboutOn(p.getBuildInfo, p.program, p.id), programBuildLog))
	}
	return p, nil
}

func (p *program) Binary() ([]byte, error) {
	// PoCL compiles every kernel to answer, used or not, and has a disk cache of its own. A binary
	// only saves it starting a helper program, which is worth that for a small module.
	// A shared context would answer for each of its devices.
	const small = 8 << 10
	if (p.isPoCL() && p.spirvBytes > small) || p.info.Peers != "" {
		return nil, nil
	}
	ask := about(p.getProgramInfo, p.program)
	binary := make([]byte, get[uint64](ask, programBinarySizes))
	if len(binary) == 0 {
		return nil, nil
	}
	var pinner runtime.Pinner
	defer pinner.Unpin()
	start := &binary[0]
	pinner.Pin(start)
	return binary, ask(programBinaries, uint64(unsafe.Sizeof(start)), unsafe.Pointer(&start), nil).from("clGetProgramInfo")
}

func (p *program) Release() { p.releaseProgram(p.program) }

// clKernel implements device.Kernel.
type clKernel struct {
	*context
	id            kernelID
	arguments     device.Arguments
	memoryChanges uint64 // as of its latest launch
	exposed       uint64 // the memory model's own note of what it has told the kernel
}

func (p *program) Kernel(entry string, args []device.Arg) (device.Kernel, error) {
	var s status
	id := p.createKernel(p.program, entry, &s)
	return &clKernel{context: p.context, id: id, arguments: device.NewArguments(args)}, s.from("clCreateKernel")
}

func (k *clKernel) number(what query) uint64 {
	return get[uint64](aboutOn(k.getKernelInfo, k.id, k.clDevice.id), what)
}

func (k *clKernel) MaxBlock() uint64     { return k.number(kernelMaxBlock) }
func (k *clKernel) PrivateBytes() uint64 { return k.number(kernelPrivateMemory) }
func (k *clKernel) Release()             { k.releaseKernel(k.id) }

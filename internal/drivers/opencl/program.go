package opencl

import (
	"fmt"

	"hipicd/internal/drivers/device"
)

// program implements device.Module.
type program struct {
	*context
	program programID
}

func (c *context) Build(spirv []byte) (device.Module, error) {
	var s status
	p := &program{c, c.createProgram(c.context, &spirv[0], uint64(len(spirv)), &s)}
	if s != success {
		return nil, s.from("clCreateProgramWithIL")
	}
	if err := c.buildProgram(p.program, 1, new(c.id), "", 0, 0).from("clBuildProgram"); err != nil {
		defer p.Release()
		return nil, fmt.Errorf("%w: %s", err, getText(aboutOn(c.getBuildInfo, p.program, c.id), programBuildLog))
	}
	return p, nil
}

func (p *program) Release() { p.releaseProgram(p.program) }

// clKernel implements device.Kernel.
type clKernel struct {
	*context
	id      kernelID
	args    []device.Arg
	exposed uint64 // the memory model's own note of what it has told the kernel
}

func (p *program) Kernel(entry string, args []device.Arg) (device.Kernel, error) {
	var s status
	id := p.createKernel(p.program, entry, &s)
	return &clKernel{context: p.context, id: id, args: args}, s.from("clCreateKernel")
}

func (k *clKernel) number(what query) uint64 {
	return get[uint64](aboutOn(k.getKernelInfo, k.id, k.clDevice.id), what)
}

func (k *clKernel) MaxBlock() uint64     { return k.number(kernelMaxBlock) }
func (k *clKernel) PrivateBytes() uint64 { return k.number(kernelPrivateMemory) }
func (k *clKernel) Release()             { k.releaseKernel(k.id) }

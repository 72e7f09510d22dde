package opencl

import (
	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/device"
	"hipicd/internal/drivers/dl"
)

// memoryModel is one of OpenCL's two ways to give a device plain pointers.
type memoryModel interface {
	alloc(c contextID, kind device.Memory, size uint64) (hip.Address, error)
	free(c contextID, kind device.Memory, address hip.Address) error
	commands() *memoryCommands
	// expose lets a kernel follow pointers that are not its arguments. It runs before each launch.
	expose(k *clKernel) error
}

// memoryCommands holds the calls that have one form in both models.
type memoryCommands struct {
	copy   copyFunc
	fill   fillFunc
	setArg dl.Function
}

func (m *memoryCommands) commands() *memoryCommands { return m }

// context implements device.Context.
type context struct {
	*clDevice
	context contextID
}

func (d *clDevice) Open() (device.Context, error) {
	const contextPlatform = 0x1084
	properties := []uint64{contextPlatform, uint64(d.platform.id), 0}
	var s status
	id := d.createContext(&properties[0], 1, new(d.id), 0, 0, &s)
	return &context{d, id}, s.from("clCreateContext")
}

func (c *context) Close() { c.releaseContext(c.context) }

func (c *context) Alloc(kind device.Memory, size uint64) (hip.Address, error) {
	return c.memory.alloc(c.context, kind, size)
}

func (c *context) Free(kind device.Memory, address hip.Address) error {
	return c.memory.free(c.context, kind, address)
}

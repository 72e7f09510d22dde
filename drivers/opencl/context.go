package opencl

import (
	"sync"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/dl"
)

// memoryModel is one of OpenCL's two ways to give a device plain pointers.
type memoryModel interface {
	alloc(c contextID, kind device.Memory, size uint64) (hip.Address, error)
	free(c contextID, kind device.Memory, address hip.Address) error
	commands() *memoryCommands
	migrate(q queueID, address hip.Address, size, flags uint64) status
	// allowIndirectAccess lets a kernel follow pointers that are not its arguments. It runs before each launch.
	allowIndirectAccess(k *clKernel) error
}

// memoryCommands holds the calls that have one form in both models.
type memoryCommands struct{ copy, fill, setArg dl.Function }

func (m *memoryCommands) commands() *memoryCommands { return m }

// context implements device.Context.
type context struct {
	*clDevice
	context  contextID
	calls    *calls
	mappings device.Mappings
	// completed is an event for each copy on Intel's GPUs to wait for, or 0. Without one, their driver may read
	// memory that is not its own as soon as it is given the command.
	completed eventID
}

// memoryChanges counts the allocations and frees of all contexts, since peers use one another's memory.
var memoryChanges atomic.Uint64

// assignContexts makes peers of a platform's CPUs, whose memory is all the host's: they share a context.
func assignContexts(devices []*clDevice) {
	var peers []*clDevice
	for _, d := range devices {
		d.newContext = contextOf(d)
		if !d.info.GPU && d.info.ReachesPageable && d.info.Unusable == "" {
			peers = append(peers, d)
		}
	}
	if len(peers) < 2 {
		return
	}
	shared := contextOf(peers...)
	for _, d := range peers {
		d.newContext, d.info.Peers = shared, peers[0].info.Origin
	}
}

func contextOf(devices ...*clDevice) func() (contextID, error) {
	return sync.OnceValues(func() (contextID, error) {
		const contextPlatform = 0x1084
		var ids []deviceID
		for _, d := range devices {
			ids = append(ids, d.id)
		}
		p := devices[0].platform
		properties := []uint64{contextPlatform, uint64(p.id), 0}
		var s status
		id := p.createContext(&properties[0], uint32(len(ids)), &ids[0], 0, 0, &s)
		return id, s.asError("clCreateContext")
	})
}

func (d *clDevice) Open() (device.Context, error) {
	id, err := d.newContext()
	c := &context{clDevice: d, context: id, calls: d.common.with(d.memory.commands())}
	if err != nil || !d.isIntelGPU() {
		return c, err
	}
	gate, err := c.NewGate()
	if err != nil {
		return nil, err
	}
	c.completed = gate.(*event).id
	return c, gate.Open()
}

// Close leaves a shared context to the end of the process.
func (c *context) Close() {
	if c.completed != 0 {
		c.calls.releaseEvent(c.completed)
	}
	if c.info.Peers == "" {
		c.releaseContext(c.context)
	}
}

func (c *context) Alloc(kind device.Memory, size uint64) (hip.Address, error) {
	defer memoryChanges.Add(1)
	return c.memory.alloc(c.context, kind, size)
}

func (c *context) Free(kind device.Memory, address hip.Address) error {
	defer memoryChanges.Add(1)
	return c.memory.free(c.context, kind, address)
}

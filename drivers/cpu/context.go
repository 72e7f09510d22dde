package cpu

import (
	"sync"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

type allocator interface {
	Alloc(kind device.Memory, size uint64) (hip.Address, error)
	Free(address hip.Address) error
}

// context implements device.Context and device.Faults.
type context struct {
	*Device
	memory allocator

	onFault   func(hip.Error) bool
	failed    func() bool
	stopped   atomic.Bool // from a fault until the device is reset
	reporting sync.Mutex  // held while a fault is looked into
}

func (c *context) ShareFailure(report func(hip.Error) (first bool), failed func() bool) {
	c.onFault, c.failed = report, failed
}

// isStopped reports whether kernels must be skipped, since they could read what one that faulted has left unfinished.
func (c *context) isStopped() bool {
	if c.stopped.Load() && !c.failed() {
		c.stopped.Store(false)
	}
	return c.stopped.Load()
}

func (c *context) Alloc(kind device.Memory, size uint64) (hip.Address, error) {
	return c.memory.Alloc(kind, size)
}

func (c *context) Free(_ device.Memory, address hip.Address) error { return c.memory.Free(address) }

func (c *context) Build(code []byte) (device.Module, error) { return newModule(c, code), nil }

// Load never gets a binary, since the cache holds each kernel's by itself.
func (*context) Load([]byte) (device.Module, error) { return nil, hip.ErrorInvalidImage }

func (*context) Close() {}

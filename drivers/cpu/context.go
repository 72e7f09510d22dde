package cpu

import (
	"os"
	"sync"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// context implements device.Context and device.Faults.
type context struct {
	*Device
	mappings sync.Map // from an allocation's address to all of its mapping

	onFault func(hip.Error) bool
	failed  func() bool
	stopped atomic.Bool // from a fault until the device is reset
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

// guardBytes of addresses on each side of an allocation belong to nothing, so that an overrun faults.
const guardBytes = 16 << 20

const hugePage = 2 << 20

func (c *context) Alloc(_ device.Memory, size uint64) (hip.Address, error) {
	length := (int(size) + os.Getpagesize() - 1) &^ (os.Getpagesize() - 1)
	mapping, err := unix.Mmap(-1, 0, length+2*guardBytes, unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS|unix.MAP_NORESERVE)
	if err != nil {
		return 0, device.ErrOutOfMemory
	}
	memory := mapping[guardBytes-hugePage:]
	memory = memory[-uintptr(unsafe.Pointer(&memory[0]))%hugePage:][:length]
	if unix.Mprotect(memory, unix.PROT_READ|unix.PROT_WRITE) != nil {
		_ = unix.Munmap(mapping) // it is a whole mapping
		return 0, device.ErrOutOfMemory
	}
	if length >= 2*hugePage {
		_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // only advice
	}
	address := hip.Address(unsafe.Pointer(&memory[0]))
	c.mappings.Store(address, mapping)
	return address, nil
}

func (c *context) Free(_ device.Memory, address hip.Address) error {
	mapping, found := c.mappings.LoadAndDelete(address)
	if !found {
		return hip.ErrorInvalidValue
	}
	return unix.Munmap(mapping.([]byte)) //nolint:forcetypeassert // Alloc stores nothing else
}

func (c *context) Build(code []byte) (device.Module, error) { return newModule(c, code), nil }

// Load never gets a binary, since the cache holds each kernel's by itself.
func (*context) Load([]byte) (device.Module, error) { return nil, hip.ErrorInvalidImage }

func (*context) Close() {}

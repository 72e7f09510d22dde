package memop

import (
	"fmt"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/core/virtual"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// word is 4 or 8 aligned bytes that a stream waits on or writes.
type word struct {
	address hip.Address
	size    uint64
	// device is where the word lies, or nil if the host may touch it while kernels run.
	device *stream.Context
}

func newWord(address hip.Address, size uint64, needed device.Access) (word, error) {
	r, known := pointers.Find(address)
	if !known || !r.Holds(address, size) || uint64(address)%size != 0 {
		return word{}, hip.ErrorInvalidValue.Because("%#x is not the address of an aligned %d-bit value in memory "+
			"that HIP has allocated or registered", address, 8*size)
	}
	w := word{address: address, size: size}
	switch owner := memory.Of(r.Ordinal); {
	case r.Kind == pointers.Pinned || r.Kind == pointers.ManagedVariable:
	case owner == nil:
		return word{}, hip.ErrorNotSupported.Because("the value at %#x is in the memory of a forwarded library", address)
	case owner.Info.Checker != nil && r.Kind == pointers.Device,
		!owner.Info.LocalOnHost && !owner.HostMapped(r) && (r.Kind != pointers.Managed || !owner.Info.ConcurrentManaged):
		w.device = owner.Context
	}
	return w, virtual.CheckAccess(r, address, size, needed)
}

// Overlaps reports whether any of these bytes are the word's.
func (w word) Overlaps(address hip.Address, size uint64) bool {
	return address < w.address+hip.Address(w.size) && w.address < address+hip.Address(size)
}

// load and store are for a word on the host.
func (w word) load() uint64 {
	if w.size == 4 {
		return uint64(atomic.LoadUint32((*uint32)(w.address.Pointer())))
	}
	return atomic.LoadUint64((*uint64)(w.address.Pointer()))
}

func (w word) store(value uint64) {
	if w.size == 4 {
		atomic.StoreUint32((*uint32)(w.address.Pointer()), uint32(value))
	} else {
		atomic.StoreUint64((*uint64)(w.address.Pointer()), value)
	}
}

// reader reads a word in a device's memory through a queue of its own, which nothing can hold up.
type reader struct {
	word
	queue device.Queue // nil until it is needed
}

func (r *reader) read() (uint64, error) {
	// A program frees the memory this early only by mistake, but that must not crash it.
	if _, known := pointers.Find(r.address); !known {
		return 0, fmt.Errorf("the memory at %#x has been freed", r.address)
	}
	if r.device == nil {
		return r.load(), nil
	}
	if r.queue == nil {
		queue, err := r.device.Driver.NewQueue(device.Normal)
		if err != nil {
			return 0, err
		}
		r.queue = queue
	}
	halves := make([]uint32, 2)
	err := stream.QueueMemory{Queue: r.queue}.Read(r.address, halves[:r.size/4])
	return uint64(halves[1])<<32 | uint64(halves[0]), err
}

// Release follows the last read.
func (r *reader) Release() {
	if r.queue != nil {
		r.queue.Release()
	}
}

// Package memop is the operations with which a stream waits for a value in memory, or writes one.
package memop

import (
	"encoding/binary"
	"fmt"
	"math"
	"sync/atomic"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/core/virtual"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*memory.Allocator
	caller.Caller
}

// word is 4 or 8 aligned bytes that a stream waits on or writes.
type word struct {
	address  hip.Address
	size     uint64
	onHost   bool // the host may touch it while kernels run
	fillable bool // the stream's device can fill it
}

func newWord(c *memory.Allocator, address hip.Address, size uint64, needed device.Access) (word, error) {
	r, known := pointers.Find(address)
	if !known || !r.Holds(address, size) || uint64(address)%size != 0 {
		return word{}, hip.ErrorInvalidValue.Because("%#x is not the address of an aligned %d-bit value in memory "+
			"that HIP has allocated or registered", address, 8*size)
	}
	w := word{address: address, size: size, onHost: r.Kind.OnHost() || c.HostMapped(r)}
	if r.Ordinal == c.Ordinal && r.Kind == pointers.Managed {
		w.onHost = c.Info.ConcurrentManaged
	}
	w.fillable = !w.onHost || r.Ordinal == c.Ordinal && r.Kind == pointers.Pinned && !memory.IsRegistered(r) && c.Info.MapsPinned
	w.onHost = w.onHost || c.Info.LocalOnHost
	return w, virtual.CheckAccess(r, address, size, needed)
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

func (w word) fetch(queue device.Queue) (uint64, error) {
	halves := make([]uint32, 2)
	err := stream.QueueMemory{Queue: queue}.Read(w.address, halves[:w.size/4])
	return uint64(halves[1])<<32 | uint64(halves[0]), err
}

// Write is the command of hipStreamWriteValue32 and 64.
type Write struct {
	word
	value uint64
}

func newWrite(c *memory.Allocator, address hip.Address, size, value uint64, flags uint32) (stream.Command, error) {
	if flags != 0 {
		return nil, hip.ErrorInvalidValue.Because("a stream's write takes no flags, and has %#x", flags)
	}
	w, err := newWord(c, address, size, device.ReadWrite)
	return Write{w, value}, err
}

// Enqueue has the device fill the word if it can, and else the host store it.
func (w Write) Enqueue(s *stream.Stream) error {
	if !w.fillable {
		return s.OnHost(func(hip.Error) { w.store(w.value) })
	}
	// One pattern covers the word, so that no reader sees half of it.
	pattern := binary.LittleEndian.AppendUint64(nil, w.value)[:w.size]
	return s.Submit(func(q device.Queue) error { return q.Fill(w.address, pattern, w.size) })
}

// Wait is the command of hipStreamWaitValue32 and 64.
type Wait struct {
	word
	value, mask uint64
	comparison  uint32
}

func newWait(c *memory.Allocator, address hip.Address, size, value, mask uint64, comparison uint32) (stream.Command, error) {
	if comparison > hip.StreamWaitValueNor {
		return nil, hip.ErrorInvalidValue.Because("%#x is no hipStreamWaitValue comparison", comparison)
	}
	w, err := newWord(c, address, size, device.ReadOnly)
	return Wait{w, value, mask, comparison}, err
}

func (w Wait) metBy(found uint64) bool {
	switch found &= w.mask; w.comparison {
	case hip.StreamWaitValueGte:
		return found >= w.value
	case hip.StreamWaitValueEq:
		return found == w.value
	case hip.StreamWaitValueAnd:
		return found&w.value != 0
	default: // bits outside the mask do not count, or any mask would end the wait at once
		return ^(found|w.value)&w.mask != 0
	}
}

// Enqueue holds the stream while the host polls the word.
func (w Wait) Enqueue(s *stream.Stream) error {
	return s.WaitUntil(func() { w.poll(s) })
}

// poll reads device memory through a queue of its own, which nothing can hold up.
func (w Wait) poll(s *stream.Stream) {
	read := func() (uint64, error) { return w.load(), nil }
	if !w.onHost {
		queue, err := s.Context.Driver.NewQueue(device.Normal)
		if read = func() (uint64, error) { return 0, err }; err == nil {
			defer queue.Release()
			read = func() (uint64, error) { return w.fetch(queue) }
		}
	}
	s.Poll(func() (bool, error) {
		// A program frees the memory this early only by mistake, but that must not crash it.
		if _, known := pointers.Find(w.address); !known {
			return false, fmt.Errorf("the memory at %#x has been freed", w.address)
		}
		found, err := read()
		return w.metBy(found), err
	})
}

// Batch is the command of hipStreamBatchMemOp.
type Batch []stream.Command

// NewBatch checks the program's list of operations.
func NewBatch(c *memory.Allocator, count uint32, operations *hip.StreamBatchMemOpParams, flags uint32) (Batch, error) {
	const longest = 256
	if operations == nil || count == 0 || count > longest || flags != 0 {
		return nil, hip.ErrorInvalidValue
	}
	batch := make(Batch, count)
	for i, operation := range unsafe.Slice(operations, count) {
		var err error
		if batch[i], err = newOperation(c, &operation); err != nil {
			return nil, err
		}
	}
	return batch, nil
}

func newOperation(c *memory.Allocator, operation *hip.StreamBatchMemOpParams) (stream.Command, error) {
	wait, write := operation.WaitValue(), operation.WriteValue()
	switch kind := *operation.Operation(); kind {
	case hip.StreamMemOpWaitValue32:
		return newWait(c, wait.Address, 4, uint64(*wait.Union.Value()), math.MaxUint32, wait.Flags)
	case hip.StreamMemOpWaitValue64:
		return newWait(c, wait.Address, 8, *wait.Union.Value64(), math.MaxUint64, wait.Flags)
	case hip.StreamMemOpWriteValue32:
		return newWrite(c, write.Address, 4, uint64(*write.Union.Value()), write.Flags)
	case hip.StreamMemOpWriteValue64:
		return newWrite(c, write.Address, 8, *write.Union.Value64(), write.Flags)
	default:
		return nil, hip.ErrorInvalidValue.Because("a batch holds only waits and writes, not operation %d", kind)
	}
}

// Enqueue adds the operations in order.
func (b Batch) Enqueue(s *stream.Stream) error {
	for _, operation := range b {
		if err := operation.Enqueue(s); err != nil {
			return err
		}
	}
	return nil
}

// issueTo returns a function that gives a stream a command, given the error of making it.
func (c call) issueTo(handle hip.Stream) func(stream.Command, error) error {
	return func(work stream.Command, err error) error {
		if err != nil {
			return err
		}
		s, err := c.Stream(handle)
		if err != nil {
			return err
		}
		return s.Issue(work)
	}
}

func (c call) HipStreamWaitValue32(handle hip.Stream, address hip.Address, value, flags, mask uint32) error {
	return c.issueTo(handle)(newWait(c.Allocator, address, 4, uint64(value), uint64(mask), flags))
}

func (c call) HipStreamWaitValue64(handle hip.Stream, address hip.Address, value uint64, flags uint32, mask uint64) error {
	return c.issueTo(handle)(newWait(c.Allocator, address, 8, value, mask, flags))
}

func (c call) HipStreamWriteValue32(handle hip.Stream, address hip.Address, value, flags uint32) error {
	return c.issueTo(handle)(newWrite(c.Allocator, address, 4, uint64(value), flags))
}

func (c call) HipStreamWriteValue64(handle hip.Stream, address hip.Address, value uint64, flags uint32) error {
	return c.issueTo(handle)(newWrite(c.Allocator, address, 8, value, flags))
}

func (c call) HipStreamBatchMemOp(handle hip.Stream, count uint32, operations *hip.StreamBatchMemOpParams, flags uint32) error {
	return c.issueTo(handle)(NewBatch(c.Allocator, count, operations, flags))
}

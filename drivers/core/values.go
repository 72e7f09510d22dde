package core

import (
	"encoding/binary"
	"fmt"
	"math"
	"sync/atomic"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// memopCall is one HIP call on the device that the router picked.
type memopCall struct {
	*allocator
	Caller
}

// word is 4 or 8 aligned bytes that a stream waits on or writes.
type word struct {
	address  hip.Address
	size     uint64
	onHost   bool // the host may touch it while kernels run
	fillable bool // the stream's device can fill it
}

func (c *allocator) word(address hip.Address, size uint64, needed device.Access) (word, error) {
	r, known := pointers.Find(address)
	if !known || !r.Holds(address, size) || uint64(address)%size != 0 {
		return word{}, hip.ErrorInvalidValue.Because("%#x is not the address of an aligned %d-bit value in memory "+
			"that HIP has allocated or registered", address, 8*size)
	}
	w := word{address: address, size: size, onHost: r.Kind.OnHost() || c.hostMapped(r)}
	if r.Ordinal == c.ordinal && r.Kind == pointers.Managed {
		w.onHost = c.info.ConcurrentManaged
	}
	w.fillable = !w.onHost || r.Ordinal == c.ordinal && r.Kind == pointers.Pinned && !isRegistered(r) && c.info.MapsPinned
	w.onHost = w.onHost || c.info.LocalOnHost
	return w, checkAccess(r, address, size, needed)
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
	err := queueMemory{queue}.Read(w.address, halves[:w.size/4])
	return uint64(halves[1])<<32 | uint64(halves[0]), err
}

// valueWrite is the command of hipStreamWriteValue32 and 64.
type valueWrite struct {
	word
	value uint64
}

func (c *allocator) valueWrite(address hip.Address, size, value uint64, flags uint32) (command, error) {
	if flags != 0 {
		return nil, hip.ErrorInvalidValue.Because("a stream's write takes no flags, and has %#x", flags)
	}
	w, err := c.word(address, size, device.ReadWrite)
	return valueWrite{w, value}, err
}

func (w valueWrite) Enqueue(s *stream) error {
	if !w.fillable {
		return s.onHost(func(hip.Error) { w.store(w.value) })
	}
	// One pattern covers the word, so that no reader sees half of it.
	pattern := binary.LittleEndian.AppendUint64(nil, w.value)[:w.size]
	return s.submit(func(q device.Queue) error { return q.Fill(w.address, pattern, w.size) })
}

// valueWait is the command of hipStreamWaitValue32 and 64.
type valueWait struct {
	word
	value, mask uint64
	comparison  uint32
}

func (c *allocator) valueWait(address hip.Address, size, value, mask uint64, comparison uint32) (command, error) {
	if comparison > hip.StreamWaitValueNor {
		return nil, hip.ErrorInvalidValue.Because("%#x is no hipStreamWaitValue comparison", comparison)
	}
	w, err := c.word(address, size, device.ReadOnly)
	return valueWait{w, value, mask, comparison}, err
}

func (w valueWait) metBy(found uint64) bool {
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

func (w valueWait) Enqueue(s *stream) error {
	return s.waitUntil(func() { w.poll(s) })
}

// poll reads device memory through a queue of its own, which nothing can hold up.
func (w valueWait) poll(s *stream) {
	read := func() (uint64, error) { return w.load(), nil }
	if !w.onHost {
		queue, err := s.context.driver.NewQueue(device.Normal)
		if read = func() (uint64, error) { return 0, err }; err == nil {
			defer queue.Release()
			read = func() (uint64, error) { return w.fetch(queue) }
		}
	}
	s.poll(func() (bool, error) {
		// A program frees the memory this early only by mistake, but that must not crash it.
		if _, known := pointers.Find(w.address); !known {
			return false, fmt.Errorf("the memory at %#x has been freed", w.address)
		}
		found, err := read()
		return w.metBy(found), err
	})
}

// valueBatch is the command of hipStreamBatchMemOp.
type valueBatch []command

func (c *allocator) valueBatch(count uint32, operations *hip.StreamBatchMemOpParams, flags uint32) (valueBatch, error) {
	const longest = 256
	if operations == nil || count == 0 || count > longest || flags != 0 {
		return nil, hip.ErrorInvalidValue
	}
	batch := make(valueBatch, count)
	for i, operation := range unsafe.Slice(operations, count) {
		var err error
		if batch[i], err = c.valueOperation(&operation); err != nil {
			return nil, err
		}
	}
	return batch, nil
}

func (c *allocator) valueOperation(operation *hip.StreamBatchMemOpParams) (command, error) {
	wait, write := operation.WaitValue(), operation.WriteValue()
	switch kind := *operation.Operation(); kind {
	case hip.StreamMemOpWaitValue32:
		return c.valueWait(wait.Address, 4, uint64(*wait.Union.Value()), math.MaxUint32, wait.Flags)
	case hip.StreamMemOpWaitValue64:
		return c.valueWait(wait.Address, 8, *wait.Union.Value64(), math.MaxUint64, wait.Flags)
	case hip.StreamMemOpWriteValue32:
		return c.valueWrite(write.Address, 4, uint64(*write.Union.Value()), write.Flags)
	case hip.StreamMemOpWriteValue64:
		return c.valueWrite(write.Address, 8, *write.Union.Value64(), write.Flags)
	default:
		return nil, hip.ErrorInvalidValue.Because("a batch holds only waits and writes, not operation %d", kind)
	}
}

func (b valueBatch) Enqueue(s *stream) error {
	for _, operation := range b {
		if err := operation.Enqueue(s); err != nil {
			return err
		}
	}
	return nil
}

// issueTo returns a function that gives a stream a command, given the error of making it.
func (c memopCall) issueTo(handle hip.Stream) func(command, error) error {
	return func(work command, err error) error {
		if err != nil {
			return err
		}
		s, err := c.stream(handle)
		if err != nil {
			return err
		}
		return s.issue(work)
	}
}

func (c memopCall) hipStreamWaitValue32(handle hip.Stream, address hip.Address, value, flags, mask uint32) error {
	return c.issueTo(handle)(c.valueWait(address, 4, uint64(value), uint64(mask), flags))
}

func (c memopCall) hipStreamWaitValue64(handle hip.Stream, address hip.Address, value uint64, flags uint32, mask uint64) error {
	return c.issueTo(handle)(c.valueWait(address, 8, value, mask, flags))
}

func (c memopCall) hipStreamWriteValue32(handle hip.Stream, address hip.Address, value, flags uint32) error {
	return c.issueTo(handle)(c.valueWrite(address, 4, uint64(value), flags))
}

func (c memopCall) hipStreamWriteValue64(handle hip.Stream, address hip.Address, value uint64, flags uint32) error {
	return c.issueTo(handle)(c.valueWrite(address, 8, value, flags))
}

func (c memopCall) hipStreamBatchMemOp(handle hip.Stream, count uint32, operations *hip.StreamBatchMemOpParams, flags uint32) error {
	return c.issueTo(handle)(c.valueBatch(count, operations, flags))
}

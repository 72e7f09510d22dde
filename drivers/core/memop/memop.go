// Package memop is the operations with which a stream waits for a value in memory, or writes one.
package memop

import (
	"encoding/binary"
	"math"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/stream"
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

// Write is the command of hipStreamWriteValue32 and 64.
type Write struct {
	word
	value uint64
}

func newWrite(address hip.Address, size, value uint64, flags uint32) (stream.Command, error) {
	if flags != 0 {
		return nil, hip.ErrorInvalidValue.Because("a stream's write takes no flags, and has %#x", flags)
	}
	w, err := newWord(address, size, device.ReadWrite)
	return Write{w, value}, err
}

// Enqueue has the host store the word if it can, and else the device fill it. A wait that is queued later
// may be reached sooner, so the stream stops for the waits even if there is none yet.
func (w Write) Enqueue(s *stream.Stream) error {
	if w.device == nil {
		return s.WriteOnHost(w.address, w.size, func() { w.store(w.value) })
	}
	// One pattern covers the word, so that no reader sees half of it.
	pattern := binary.LittleEndian.AppendUint64(nil, w.value)[:w.size]
	return s.WriteOnDevice(w.address, w.size, func() error {
		return s.Submit(func(q device.Queue) error { return q.Fill(w.address, pattern, w.size) })
	})
}

// Wait is the command of hipStreamWaitValue32 and 64.
type Wait struct {
	word
	value, mask uint64
	comparison  uint32
}

func newWait(address hip.Address, size, value, mask uint64, comparison uint32) (stream.Command, error) {
	if comparison > hip.StreamWaitValueNor {
		return nil, hip.ErrorInvalidValue.Because("%#x is no hipStreamWaitValue comparison", comparison)
	}
	w, err := newWord(address, size, device.ReadOnly)
	if err == nil {
		pointers.Watch(address, size)
	}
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

// Enqueue holds the stream until the word meets the wait.
func (w Wait) Enqueue(s *stream.Stream) error {
	return s.WaitUntil(&condition{reader{word: w.word}, w.metBy})
}

// condition is one run of a Wait.
type condition struct {
	reader
	metBy func(found uint64) bool
}

func (c *condition) Holds() (bool, error) {
	found, err := c.read()
	return err == nil && c.metBy(found), err
}

// Batch is the command of hipStreamBatchMemOp.
type Batch []stream.Command

// NewBatch checks the program's list of operations.
func NewBatch(count uint32, operations *hip.StreamBatchMemOpParams, flags uint32) (Batch, error) {
	const longest = 256
	if operations == nil || count == 0 || count > longest || flags != 0 {
		return nil, hip.ErrorInvalidValue
	}
	batch := make(Batch, count)
	for i, operation := range unsafe.Slice(operations, count) {
		var err error
		if batch[i], err = newOperation(&operation); err != nil {
			return nil, err
		}
	}
	return batch, nil
}

func newOperation(operation *hip.StreamBatchMemOpParams) (stream.Command, error) {
	wait, write := operation.WaitValue(), operation.WriteValue()
	switch kind := *operation.Operation(); kind {
	case hip.StreamMemOpWaitValue32:
		return newWait(wait.Address, 4, uint64(*wait.Union.Value()), math.MaxUint32, wait.Flags)
	case hip.StreamMemOpWaitValue64:
		return newWait(wait.Address, 8, *wait.Union.Value64(), math.MaxUint64, wait.Flags)
	case hip.StreamMemOpWriteValue32:
		return newWrite(write.Address, 4, uint64(*write.Union.Value()), write.Flags)
	case hip.StreamMemOpWriteValue64:
		return newWrite(write.Address, 8, *write.Union.Value64(), write.Flags)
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
	return c.issueTo(handle)(newWait(address, 4, uint64(value), uint64(mask), flags))
}

func (c call) HipStreamWaitValue64(handle hip.Stream, address hip.Address, value uint64, flags uint32, mask uint64) error {
	return c.issueTo(handle)(newWait(address, 8, value, mask, flags))
}

func (c call) HipStreamWriteValue32(handle hip.Stream, address hip.Address, value, flags uint32) error {
	return c.issueTo(handle)(newWrite(address, 4, uint64(value), flags))
}

func (c call) HipStreamWriteValue64(handle hip.Stream, address hip.Address, value uint64, flags uint32) error {
	return c.issueTo(handle)(newWrite(address, 8, value, flags))
}

func (c call) HipStreamBatchMemOp(handle hip.Stream, count uint32, operations *hip.StreamBatchMemOpParams, flags uint32) error {
	return c.issueTo(handle)(NewBatch(count, operations, flags))
}

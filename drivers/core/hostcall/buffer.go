package hostcall

import (
	"hipicd/dispatch/hip"
	"hipicd/kernel/abi"
)

// Buffer is one device's buffer. It is not safe for concurrent use.
type Buffer struct {
	memory  Memory
	address hip.Address
	listens bool

	ring               hip.Address
	ringWords          uint32
	tail, droppedSoFar uint32
	unfinished         map[uint32]*message
	replies            []reply // that wait for their entries to be free
}

// NewBuffer takes over Size bytes of zeros. listens promises that Drain will be called while kernels
// run, so that they may wait for it.
func NewBuffer(memory Memory, address hip.Address, listens bool) (*Buffer, error) {
	b := &Buffer{memory: memory, address: address, listens: listens, unfinished: map[uint32]*message{}}
	if !listens {
		return b, nil
	}
	return b, b.set(atHostListens, 1)
}

// Address is the value for abi.HostcallVariable.
func (b *Buffer) Address() hip.Address { return b.address }

func (b *Buffer) set(field hip.Address, words ...uint32) error {
	return b.memory.Write(b.address+field, words...)
}

func (b *Buffer) setAddress(field, value hip.Address) error {
	return b.set(field, uint32(value), uint32(value>>32))
}

func (b *Buffer) get(field hip.Address) (uint32, error) {
	var word [1]uint32
	err := b.memory.Read(b.address+field, word[:])
	return word[0], err
}

// Report says which thread failed first, and why.
type Report struct {
	Failure       abi.Failure // 0 if none has
	Block, Thread [3]uint32
}

// Code returns the error that the program gets.
func (r Report) Code() hip.Error {
	if r.Failure == abi.FailureAssertion {
		return hip.ErrorAssert
	}
	return hip.ErrorLaunchFailure
}

// Failure returns the first failure since ClearFailure.
func (b *Buffer) Failure() (Report, error) {
	var words [7]uint32
	err := b.memory.Read(b.address+atFailure, words[:])
	return Report{abi.Failure(words[0]), [3]uint32(words[1:]), [3]uint32(words[4:])}, err
}

// ClearFailure forgets the failure.
func (b *Buffer) ClearFailure() error { return b.set(atFailure, 0) }

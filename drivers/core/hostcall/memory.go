package hostcall

import (
	"sync/atomic"
	"unsafe"

	"hipicd/dispatch/hip"
)

const wordSize = 4

// Memory is how the host reaches the mailboxes and their ring.
type Memory interface {
	Read(from hip.Address, words []uint32) error
	Write(to hip.Address, words ...uint32) error
}

// Shared is the host's own memory. It is read and written in order of address.
type Shared struct{}

func (Shared) Read(from hip.Address, words []uint32) error {
	source := unsafe.Slice((*atomic.Uint32)(from.Pointer()), len(words))
	for i := range words {
		words[i] = source[i].Load()
	}
	return nil
}

func (Shared) Write(to hip.Address, words ...uint32) error {
	target := unsafe.Slice((*atomic.Uint32)(to.Pointer()), len(words))
	for i, word := range words {
		target[i].Store(word)
	}
	return nil
}

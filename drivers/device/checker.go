package device

import "hipicd/dispatch/hip"

// Checker follows the life of memory, for a device whose kernels check their accesses. It sees the device's copies and fills
// itself, so the host must not write Local memory behind it. Its methods act in the order of a queue, or at once if that is nil.
type Checker interface {
	// Track lets kernels use memory, in place of any that it overlaps. The HIP call in progress is taken to have made it.
	Track(in Queue, a Allocation) error
	// Retire ends all that Track has begun in a range.
	Retire(in Queue, base hip.Address, size uint64) error
	// Share says that a range may be written where the checker cannot see.
	Share(base hip.Address, size uint64)
}

// Allocation is memory that kernels may use, to the byte.
type Allocation struct {
	Base hip.Address
	Size uint64
	Use  Use
	Name string // of a Variable
}

// Use says what an Allocation is for.
type Use uint8

// The uses.
const (
	Unwritten Use = iota // Local memory, which must be written before it is read
	Prepared             // Local memory that others write, or that the runtime has filled
	OnHost
	Anywhere // Managed memory
	Variable
	Heap // from which kernels allocate. They may use only what they have been given.
)

package abi

// A CPU's runtime keeps the private variables of a whole block on the stack of one thread. Large ones
// lie instead in scratch memory, which is a table of slots. It has a row for each block that can be running.
// On any device, a block whose shared memory is full keeps its mailbox in a slot.

// ScratchTable starts the scratch memory. A ScratchLock for each slot follows it.
type ScratchTable struct {
	Slots, Stride uint64 // the address of the first slot, and the distance to the next
	Rows, Columns uint32 // a row has one column if its threads run one after another
}

// ScratchLock counts the threads that have a slot. It takes a cache line.
type ScratchLock struct {
	Taken  uint32 `cl:"atomic"`
	Unused [15]uint32
}

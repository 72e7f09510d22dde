package abi

// The variables that a program has if its kernels call the host.
const (
	// HostcallVariable takes the address of the device's HostcallBuffer.
	HostcallVariable = "__hipicd_hostcall"
	// StoppedVariable is set by a trap, and ends the program's kernels that can trap.
	StoppedVariable = "__hipicd_stopped"
)

// HostcallBuffer is the memory through which a device's kernels print, fail and find their heap.
type HostcallBuffer struct {
	// The host writes these.
	Ring, Heap              uint64 // their addresses
	RingWords, HeapGranules uint32
	FirstGranules           uint32 // how much of the heap malloc uses before it grows
	HostListens             uint32 // it empties the ring while kernels run
	Tail                    uint32 `cl:"atomic"`

	// Kernels write these.
	Head, Messages, Dropped uint32    `cl:"atomic"`
	Failure                 Failure   `cl:"atomic"`
	Block, Thread           [3]uint32 // that failed
	Starved                 uint32    `cl:"atomic"` // malloc has found no room

	// The host fills an entry, and the thread that waits for it frees it.
	Replies [ReplyEntries]Reply
}

// Reply gives a thread the result of its printf.
type Reply struct {
	Message uint32 `cl:"atomic"` // its number and ReplyReady; 0 while the entry is free
	Length  uint32
}

// A message's reply is in the entry of its number modulo ReplyEntries.
const (
	ReplyEntries = 256
	ReplyReady   = 1 << 31
)

// A record in the ring is a word of these flags, its message's number, then its bytes.
const (
	RecordSize   = 1<<16 - 1 // masks the count of bytes
	RecordString = 1 << 16   // else the bytes are a 64-bit number
	RecordMore   = 1 << 17   // the string goes on in the message's next record
	RecordLast   = 1 << 18
	RecordReply  = 1 << 19 // the thread waits for the length of the text
	RecordStderr = 1 << 20
	RecordReady  = 1 << 31
)

// The bits of the argument `last` of the functions that append to a message.
const (
	PrintfLast       = 1 // clang sets it
	PrintfWithResult = 2 // the compiler adds it where the program uses printf's result
)

// HeapGranule is the unit, in bytes, in which malloc hands out the heap.
const HeapGranule = 16

// HeapState follows the heap's bitmaps, and starts as zero. It counts in granules.
type HeapState struct {
	Rover  uint32 `cl:"atomic"` // where the next search starts
	Live   uint32 `cl:"atomic"` // how many are allocated
	Extent uint32 `cl:"atomic"` // how far the heap has grown
}

// Failure is why a thread gave up.
type Failure uint32

// The failures.
const (
	FailureAssertion Failure = iota + 1
	FailureTrap
	FailureBadCall
	FailureStackOverflow
	FailureBadFree
	FailureAlloca
)

func (f Failure) String() string {
	switch f {
	case FailureAssertion:
		return "an assertion failed"
	case FailureTrap:
		return "abort or a trap was called"
	case FailureBadCall:
		return "a call went through a pointer to no function of that type in the module"
	case FailureStackOverflow:
		return "recursion overflowed the stack that hipLimitStackSize sets"
	case FailureBadFree:
		return "free was given a pointer that is not allocated"
	case FailureAlloca:
		return "alloca overflowed the stack"
	default:
		return "the buffer shared with the host was overwritten"
	}
}

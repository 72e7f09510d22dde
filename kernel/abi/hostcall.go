package abi

// The variables that a program has if its kernels call the host.
const (
	// HostcallVariable takes the address of the device's HostcallBuffer.
	HostcallVariable = "__hipicd_hostcall"
	// StoppedVariable is set by a trap, and ends the program's kernels that can trap.
	StoppedVariable = "__hipicd_stopped"
)

// HostcallBuffer is what a device's kernels share among themselves, to print, fail and use their heap. It lies in the
// device's own memory, so they can use atomics on it. The host writes a part only while no kernel uses that part.
type HostcallBuffer struct {
	Mailboxes   uint64 // their address
	HostListens uint32 // it serves them while kernels run
	HeapGrows   uint32 // it then adds heaps when asked

	Ring           uint64 // the address of printf's Records
	RingRecords    uint32 // a power of two
	Head, Messages uint32 `cl:"atomic"` // how many records and calls of printf have begun

	Failed                  Failure `cl:"atomic"`
	GridArrivals, GridRound uint32  `cl:"atomic"` // of the barrier of the one cooperative launch that is running

	HeapCount uint32 `cl:"atomic"`
	Growing   uint32 `cl:"atomic"` // a thread is asking for another heap
	Heaps     [MaxHeaps]Heap
}

// Mailboxes lie in the host's memory if kernels can reach that. While kernels run, each half and the ring are written
// by one side only, and share no cache line, so loads, stores and fences are enough.
type Mailboxes struct {
	FromHost FromHost
	Apart    [16]uint64
	ToHost   ToHost
}

// FromHost is what the host tells kernels.
type FromHost struct {
	Granted  Heap   // the latest answer; its Address is 0 for a refusal
	Answered uint32 // the value of Asked that it answers
	Refused  uint32 // the fewest granules that have been refused, or 0
	Tail     uint32 // how many records have been read
	Replies  [ReplyEntries]Reply
}

// ToHost is what kernels tell the host.
type ToHost struct {
	Failure       Failure
	Block, Thread [3]uint32 // that failed
	Printed       uint32    // a record has been written since the host last knew all kernels to be over
	Dropped       uint32    `cl:"atomic"` // calls of printf that found the ring full, where the host does not listen
	Starved       uint32    // malloc has found no room
	Asked, Wanted uint32    // how many heaps have been asked for, and the granules that the last must have
	// Taken holds the Message that was last read from each entry of Replies, which is then free.
	Taken [ReplyEntries]uint32
}

// Reply gives a thread the result of its printf.
type Reply struct {
	Message uint32 // its number and ReplyReady
	Length  uint32
}

// A message's reply is in the entry of its number modulo ReplyEntries.
const (
	ReplyEntries = 256
	ReplyReady   = 1 << 31
)

// Record is a piece of a message, in the ring.
type Record struct {
	Stamp   uint32 // one more than the count of records before it; it is written last
	Flags   uint32
	Message uint32 // its number
	Words   [RecordBytes / 4]uint32
}

// The most bytes of a record, and its flags.
const (
	RecordBytes = 20

	RecordSize   = 1<<16 - 1 // masks the count of bytes
	RecordString = 1 << 16   // else the bytes are a 64-bit number
	RecordMore   = 1 << 17   // the string goes on in the message's next record
	RecordLast   = 1 << 18
	RecordReply  = 1 << 19 // the thread waits for the length of the text
	RecordStderr = 1 << 20
)

// The bits of the argument `last` of the functions that append to a message.
const (
	PrintfLast       = 1 // clang sets it
	PrintfWithResult = 2 // the compiler adds it where the program uses printf's result
)

// HeapGranule is the unit, in bytes, in which malloc hands out a heap.
const HeapGranule = 16

// MaxHeaps is how many heaps a device can have.
const MaxHeaps = 32

// Heap is memory for malloc: its granules, two bitmaps and a HeapState.
type Heap struct {
	Address  uint64
	Granules uint32 // a multiple of 32
	First    uint32 // how many of them malloc uses until they are crowded
}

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

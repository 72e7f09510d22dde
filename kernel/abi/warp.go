package abi

// WarpSize is the width of a warp in every lowered program.
const WarpSize = 32

// MaxBlock is HIP's limit on the threads of a block. The compiler relies on the runtime to refuse more.
const MaxBlock = 1024

// FirstLane names the lowest active lane, as the source of a shuffle.
const FirstLane = WarpSize

// The states of a thread in a kernel that is a state machine. Those between StateStart and StateDone are sync points, in the order
// in which a warp passes them. StateBarrier is the bit of those at which it waits for the other warps.
const (
	StateStart   = 0
	StateBarrier = 1
	StateDone    = 0xffff
)

// Mailbox is the shared memory through which the threads of a state machine meet.
type Mailbox struct {
	// The last round after which some thread was at a warp operation, and had not returned.
	Busy, Alive uint32
	Warps       [MaxBlock / WarpSize]WarpMailbox // only as many as the kernel can have are allocated
}

// WarpMailbox is one warp's part of a Mailbox.
type WarpMailbox struct {
	Posted    [WarpSize]uint32
	Delivered [WarpSize]uint32 // what the elected lanes posted, and 0 for the others
	State     [WarpSize]uint16
	Elected   uint32 // the lowest state
	First     uint32 // the lowest lane in that state
	Votes     uint32
}

package hostcall

import (
	"hipicd/dispatch/hip"
	"hipicd/kernel/abi"
)

// Mailboxes is the host's end of one device's abi.Mailboxes and of its ring. It is not safe for concurrent use.
type Mailboxes struct {
	memory  Memory
	address hip.Address
	listens bool

	ring               hip.Address
	ringRecords        uint32
	tail, droppedSoFar uint32
	unfinished         map[uint32]*message
	replies            []reply                  // that wait for their entries to be free
	posted             [abi.ReplyEntries]uint32 // the Message of each entry

	answered, refused uint32 // as in abi.FromHost
}

// NewMailboxes takes over memory that is all zeros. listens says that the host reaches it directly, and will serve
// it while kernels run.
func NewMailboxes(memory Memory, address hip.Address, listens bool) *Mailboxes {
	return &Mailboxes{memory: memory, address: address, listens: listens, unfinished: map[uint32]*message{}}
}

func (b *Mailboxes) set(field hip.Address, words ...uint32) error {
	return b.memory.Write(b.address+field, words...)
}

func (b *Mailboxes) get(field hip.Address) (uint32, error) {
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
func (b *Mailboxes) Failure() (Report, error) {
	var words [7]uint32
	err := b.memory.Read(b.address+atFailure, words[:])
	return Report{abi.Failure(words[0]), [3]uint32(words[1:]), [3]uint32(words[4:])}, err
}

// ClearFailure forgets the failure. No kernel that can fail may be running.
func (b *Mailboxes) ClearFailure() error { return b.set(atFailure, 0) }

// Settle forgets the messages whose ends were dropped, and lets kernels ask for memory that was refused.
// No kernel that calls the host may be running.
func (b *Mailboxes) Settle() {
	clear(b.unfinished)
	if b.listens { // so these are stores, which cannot fail
		b.refused = 0
		_, _ = b.set(atRefused, 0), b.set(atPrinted, 0)
	}
}

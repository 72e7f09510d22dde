// Package hostcall is the host's side of the buffer and the mailboxes through which kernels print, fail and get
// their heap. kernel/abi gives their layout, and the device library is the other side.
package hostcall

import (
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/kernel/abi"
)

// These serve only to take sizes and offsets.
var (
	bufferLayout abi.HostcallBuffer
	mailLayout   abi.Mailboxes
)

const (
	bufferSize = uint64(unsafe.Sizeof(bufferLayout))
	mailSize   = uint64(unsafe.Sizeof(mailLayout))
	recordSize = uint64(unsafe.Sizeof(abi.Record{}))
	replySize  = hip.Address(unsafe.Sizeof(abi.Reply{}))
)

// The offsets of the buffer's fields. Those that the host writes together follow one another.
const (
	atMailboxes = hip.Address(unsafe.Offsetof(bufferLayout.Mailboxes))
	atRing      = hip.Address(unsafe.Offsetof(bufferLayout.Ring))
	atFailed    = hip.Address(unsafe.Offsetof(bufferLayout.Failed))
	atHeapCount = hip.Address(unsafe.Offsetof(bufferLayout.HeapCount))
)

// The offsets of the mailboxes' fields.
const (
	fromHost   = unsafe.Offsetof(mailLayout.FromHost)
	atTail     = hip.Address(fromHost + unsafe.Offsetof(mailLayout.FromHost.Tail))
	atAnswered = hip.Address(fromHost + unsafe.Offsetof(mailLayout.FromHost.Answered))
	atRefused  = hip.Address(fromHost + unsafe.Offsetof(mailLayout.FromHost.Refused))
	atGranted  = hip.Address(fromHost + unsafe.Offsetof(mailLayout.FromHost.Granted))
	atReplies  = hip.Address(fromHost + unsafe.Offsetof(mailLayout.FromHost.Replies))

	toHost    = unsafe.Offsetof(mailLayout.ToHost)
	atFailure = hip.Address(toHost + unsafe.Offsetof(mailLayout.ToHost.Failure))
	atPrinted = hip.Address(toHost + unsafe.Offsetof(mailLayout.ToHost.Printed))
	atDropped = hip.Address(toHost + unsafe.Offsetof(mailLayout.ToHost.Dropped))
	atStarved = hip.Address(toHost + unsafe.Offsetof(mailLayout.ToHost.Starved))
	atAsked   = hip.Address(toHost + unsafe.Offsetof(mailLayout.ToHost.Asked))
	atTaken   = hip.Address(toHost + unsafe.Offsetof(mailLayout.ToHost.Taken))
)

// Package device is what drivers/core needs from a device API. An implementation knows nothing
// of HIP's semantics, and may be as strict as Level Zero: nothing is freed or released while work
// that uses it is in flight, and calls that add to one Queue or use one Kernel never overlap.
package device

import (
	"errors"
	"fmt"

	"hipicd/dispatch/hip"
	"hipicd/kernel/abi"
)

// Failures that the runtime tells apart. Any other error is a fault of the device.
var (
	ErrOutOfMemory = errors.New("out of memory")
	ErrTooLarge    = errors.New("the launch needs more than the device has")
)

// ErrNoTime is what Marker.Time gives for a marker that has none.
var ErrNoTime = errors.New("only a marker that a queue has reached has a time")

// Device is one device of a driver. Finding and describing it starts no work on it.
type Device interface {
	Info() *Info
	Open() (Context, error)
}

// Info describes a device.
type Info struct {
	Name string
	// Driver names the software behind the device, with its version.
	Driver string
	GPU    bool
	// Origin names the vendor's library and the device's place in it, however it was reached.
	Origin string
	UUID   [16]byte    // zero when unknown
	PCI    *PCIAddress // nil when unknown
	// Peers, when not empty, is the same for the devices whose kernels and queues take one another's
	// memory and markers.
	Peers string
	// Unusable, when not empty, says why the device cannot run kernels.
	Unusable string

	Memory, MaxAllocation         uint64
	Alignment                     uint64 // of what Alloc returns, where that is more than the constant
	SharedMemory, Cache           uint64
	MemoryClockMHz, MemoryBusBits uint32 // zero when unknown
	ComputeUnits                  uint32 // each runs a block of any size, at the same time as the others
	ResidentBlocks                uint32 // how many run at once if they wait for one another, where that is more than ComputeUnits
	ClockMHz                      uint32
	MaxBlock                      uint64 // threads
	MaxBlockDims                  [3]uint64
	MaxGrid                       [3]uint32 // in blocks; zero where only HIP limits it
	CopyEngines                   uint32    // zero when unknown
	Unit                          *Unit     // nil when unknown; otherwise each Kernel is a MeasuredKernel

	ECC          bool
	Integrated   bool // the device's memory is the host's
	Int64Atomics bool
	Priorities   bool // queues honour their Priority
	SyncsGrids   bool // the blocks of a launch can wait for one another at a grid's barrier
	Batches      bool // launches cost less in a batch

	MapsPinned        bool // kernels can use Pinned memory
	HasManaged        bool
	ConcurrentManaged bool // the host may use Managed memory while kernels run
	TakesAdvice       bool // Queue.Advise does something
	ReachesPageable   bool // kernels can use any host memory
	LocalOnHost       bool // Local memory is ordinary memory of the host, which may touch it after all
	GuardsMemory      bool // Alloc keeps memory apart from the host's, for any number of allocations
	MapsHost          bool // the Context is a HostMapper
	ExceedsMemory     bool // MaxAllocation bounds only Local memory
	PinsHost          bool // copies are faster with what it maps, and it forgets what it unmaps
	TellsFree         bool // the Context is a Gauge
	AddsMemoryLive    bool // the Context is a Residency
	HostAtomics       bool // atomics on Pinned memory are atomic for the host too

	Sharing Sharing // zero where the API has no calls for it

	// CompilesUnderLoader says that compiling a kernel needs no other thread to take the dynamic loader's lock.
	CompilesUnderLoader bool

	// LeakChecked says that the driver reports what is not released when the process ends.
	LeakChecked bool

	// Checker is nil unless kernels check their accesses.
	Checker Checker

	// Compiler makes the code that Context.Build takes. It is nil for a device of a foreign HIP library.
	Compiler abi.Compiler
}

// CheckGrid refuses a grid that exceeds MaxGrid, on a device that has one.
func (info *Info) CheckGrid(grid [3]uint32) error {
	if most := &info.MaxGrid; grid[0] > most[0] || grid[1] > most[1] || grid[2] > most[2] {
		return fmt.Errorf("%w: a grid of %v blocks, where the limit is %v", ErrTooLarge, grid, *most)
	}
	return nil
}

// Unit is what one compute unit holds at once, for all the blocks that it runs.
type Unit struct {
	Blocks, Threads, Registers uint32
	SharedMemory               uint64
}

// PCIAddress is where a device is plugged in.
type PCIAddress struct{ Domain, Bus, Device, Function uint32 }

// Memory is a kind of allocation.
type Memory uint8

// The kinds of allocation.
const (
	Local   Memory = iota // on the device; the host must not touch it
	Pinned                // on the host
	Managed               // wherever it is used
)

// Advice tells how Managed memory will be used.
type Advice uint8

// The kinds of advice. Preferred memory should stay on the device.
const (
	ReadMostly Advice = iota
	NotReadMostly
	Preferred
	NotPreferred
)

// Alignment is the least that an allocation has.
const Alignment = 128

// Priority ranks queues, as HIP does: lower is more urgent.
type Priority int32

// The priorities.
const (
	High   Priority = -1
	Normal Priority = 0
	Low    Priority = 1
)

// Context is an open device. It is safe for concurrent use.
type Context interface {
	Alloc(kind Memory, size uint64) (hip.Address, error)
	Free(kind Memory, address hip.Address) error
	NewQueue(priority Priority) (Queue, error)
	NewGate() (Gate, error)
	// Build compiles the Code of a program from Info.Compiler. It waits for no queue.
	Build(code []byte) (Module, error)
	// Load is Build for what Module.Binary returned, perhaps in another process. It may refuse.
	Load(binary []byte) (Module, error)
	// Close comes at exit if at all, after all queues, modules and memory have been released.
	Close()
}

// Residency is a Context that can give memory to kernels that are already running.
type Residency interface {
	// MakeResident takes Local memory. It waits for no queue.
	MakeResident(address hip.Address, size uint64) error
}

// HostMapper is a Context whose kernels can be given whole pages of the program's own memory, at the same address.
type HostMapper interface {
	MapHost(pages hip.Address, size uint64) error
	UnmapHost(pages hip.Address, size uint64) error
}

// Gauge is a Context that knows how much of the device's memory no process uses.
type Gauge interface {
	FreeMemory() (uint64, error)
}

// Spoilable is a Context that some faults leave unusable for the rest of the process.
type Spoilable interface {
	// Spoiled returns the error of such a fault, or nil.
	Spoiled() error
}

// Lingerer is a Context whose waits can leave a thread in the driver after they have returned.
type Lingerer interface {
	// Lingers reports whether there is such a thread. Once all queues are idle, it soon leaves.
	Lingers() bool
}

// Faults is a Context that knows at once when a kernel faults or a command fails. Its markers are reached all the same.
type Faults interface {
	// ShareFailure comes before any queue. report is told of each fault, and says whether it is the first since a reset.
	// failed says whether the device has had a failure since then.
	ShareFailure(report func(hip.Error) (first bool), failed func() bool)
}

// Queue runs commands in order. Each starts without further prompting.
type Queue interface {
	// Copy takes this context's memory or any host memory on either side. It reads src when it runs.
	Copy(dst, src hip.Address, size uint64) error
	// CopyBox copies rows that lie apart, of which none overlaps its source. The extent's width is in
	// bytes. It adds nothing, and returns errors.ErrUnsupported, if one command cannot copy this box.
	CopyBox(dst, src Box, extent hip.Extent) error
	// Fill repeats a pattern of 1, 2, 4 or 8 bytes, to whose size dst is aligned.
	Fill(dst hip.Address, pattern []byte, size uint64) error
	// Prefetch and Advise are hints about the device's own Managed memory, which a driver may ignore.
	Prefetch(address hip.Address, size uint64, toHost bool) error
	Advise(address hip.Address, size uint64, advice Advice) error
	Launch(k Kernel, launch *Launch) error
	// Between BeginBatch and EndBatch come only launches, which may not start until the end.
	BeginBatch() error
	EndBatch() error
	// Mark returns a marker that is reached when the commands before it have finished.
	Mark() (Marker, error)
	// End is Mark for a caller that will not ask for the Time, and may cost less.
	End() (Marker, error)
	// After holds later commands back until a marker of this context is reached.
	After(m Marker) error
	Release()
}

// Box is where the rows of a copy lie, at one of its ends.
type Box struct {
	First             hip.Address
	Pitch, SlicePitch uint64
}

// Span is the distance from the first byte to the end of the last.
func (b Box) Span(e hip.Extent) uint64 {
	return (e.Depth-1)*b.SlicePitch + (e.Height-1)*b.Pitch + e.Width
}

// Marker is a point in a queue. It is reached once, and is safe for concurrent use.
type Marker interface {
	Reached() (bool, error)
	Wait() error
	// Time is when it was reached, in nanoseconds on the device's clock.
	Time() (uint64, error)
	// Release may come before the marker is reached, and while a queue still waits for it.
	Release()
}

// AsideWaiter is a Marker whose Wait may run any queue's kernels on the calling thread, even after it is reached.
type AsideWaiter interface {
	// WaitAside is a slower Wait that never does so.
	WaitAside() error
}

// Gate is a marker that the host reaches.
type Gate interface {
	Marker
	Open() error
}

// Module is compiled code.
type Module interface {
	Kernel(entry string, args []Arg) (Kernel, error)
	// Binary returns the compiled code, for Load on a device of the same Name and Driver. It returns
	// nothing where keeping the code would cost more time than it saves.
	Binary() ([]byte, error)
	Release()
}

// Kernel is an entry point of a module.
type Kernel interface {
	MaxBlock() uint64     // threads
	PrivateBytes() uint64 // for each thread
	Release()
}

// CooperativeKernel is a Kernel of a device that SyncsGrids, but perhaps with fewer blocks of this kernel than of others.
type CooperativeKernel interface {
	// MaxBlocks is how many blocks a Cooperative launch may have, given its Block and Shared.
	// It may overlap other uses of the kernel.
	MaxBlocks(block [3]uint32, shared uint32) (uint64, error)
}

// MeasuredKernel is a Kernel whose driver tells what it takes of a compute unit. Its methods may overlap other uses of it.
type MeasuredKernel interface {
	Registers() uint32 // for each thread
	// FastBlock is the most threads that a block can have with so many registers. A larger block runs with fewer.
	FastBlock() uint64
	// ActiveBlocks is how many blocks a compute unit runs at once, given the Shared of their launch.
	ActiveBlocks(threads uint64, shared uint32) (uint64, error)
}

// ArgKind is how a kernel takes an argument.
type ArgKind uint32

// The kinds of argument.
const (
	Value   ArgKind = iota
	Pointer         // any address at all
	Shared          // Launch.Shared and Size more bytes of memory for each block
)

// Arg is an argument of a kernel, and where its value lies in Launch.Values.
type Arg struct {
	Kind         ArgKind
	Offset, Size uint32
}

// Launch is one run of a kernel, which may follow pointers into any of the context's memory.
// The queue keeps nothing of it.
type Launch struct {
	Grid, Block [3]uint32 // in blocks, and in threads
	Shared      uint32
	Values      []byte
	// Cooperative asks that all blocks run at once, on a device that SyncsGrids.
	Cooperative bool
}

package device

import (
	"errors"
	"os"

	"hipicd/dispatch/hip"
)

// ErrNotExportable says that a device can export memory, but not this memory.
var ErrNotExportable = errors.New("the memory was not allocated for export")

// Sharing says which optional interfaces a device's Context has.
type Sharing struct {
	Virtual bool // VirtualMemory
	Files   bool // its Physical memory can be exported and imported
	DMABuf  bool // DMABufs; the files of Physical memory are DMA-BUFs too
	// IPC names the form in which the Context, as an IPC, describes memory. It is empty if there is none.
	IPC string
}

// Access is what may be done with mapped memory. A greater one allows more.
type Access uint8

// The kinds of access.
const (
	NoAccess Access = iota
	ReadOnly
	ReadWrite
)

// VirtualMemory keeps addresses apart from the memory behind them. Addresses, sizes and offsets are
// multiples of the granularity. A copy, a fill or a kernel may run from one mapping into the next.
type VirtualMemory interface {
	Granularity() uint64
	// Reserve prefers to start at hint, unless that is 0.
	Reserve(hint hip.Address, size uint64) (hip.Address, error)
	// Unreserve takes a whole reservation that has no mappings.
	Unreserve(address hip.Address, size uint64) error
	Create(size uint64, exportable bool) (Physical, error)
	// Import takes what Physical.Export gave, perhaps in another process. The caller keeps the descriptor.
	Import(fd int) (Physical, error)
	// Protect and Unmap take one whole mapping.
	Protect(address hip.Address, size uint64, access Access) error
	Unmap(address hip.Address, size uint64) error
}

// Physical is memory that has no address of its own.
type Physical interface {
	Size() uint64
	// Map puts a part of it at a free place in a reservation, with NoAccess.
	Map(address hip.Address, size, offset uint64) error
	// Export returns a descriptor, which the caller owns.
	Export() (fd int, err error)
	// Release comes when nothing maps it.
	Release() error
}

// DMABufs exports Local memory to other kinds of device.
type DMABufs interface {
	// ExportDMABuf takes an address from Alloc, and returns a descriptor, which the caller owns.
	ExportDMABuf(block hip.Address) (fd int, err error)
}

// IPC lets other processes use Local memory. A block of it has pages to itself if the IPC Moves it.
type IPC interface {
	// Moves reports whether Share moves the block's content, so that no work may use it meanwhile.
	Moves() bool
	// Share puts into an empty memory file what Attach needs. stop comes before the block is freed.
	Share(block hip.Address, size uint64, file *os.File) (stop func() error, err error)
	// Attach gives an address in this process to another's block.
	Attach(file *os.File, size uint64) (hip.Address, error)
	Detach(address hip.Address, size uint64) error
}

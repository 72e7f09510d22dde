package memory

import (
	"cmp"
	"os"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/ipc"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/internal/memfile"
)

// ipcState is the memory that a device shares with other processes.
type ipcState struct {
	exporting sync.Mutex // held while a block becomes an export
	exports   sync.Map   // from the block's address to its *export
	dmaBufs   sync.Map   // the addresses of blocks that were exported as DMA-BUFs

	mu          sync.Mutex
	attachments map[hip.Address]*attachment // by the base of their range
}

// export is a block that other processes can open, until it is freed.
type export struct {
	file   *os.File
	ticket memfile.Ticket
	stop   func() error
}

func (c *Allocator) ipcMemory() (device.IPC, error) {
	return SharingInterface[device.IPC](c, c.Sharing().IPC != "", "memory that other processes can open")
}

// isExported reports whether others may still hold a freed block, so that it must not be used again.
func (c *Allocator) isExported(b block) bool {
	_, exported := c.ipc.exports.Load(b.raw)
	_, isDMABuf := c.ipc.dmaBufs.Load(b.raw)
	return exported || isDMABuf
}

// unshare ends a block's export, if it has one. No work uses the block.
func (c *Allocator) unshare(b block) error {
	c.ipc.dmaBufs.Delete(b.raw)
	value, found := c.ipc.exports.LoadAndDelete(b.raw)
	if !found {
		return nil
	}
	e := value.(*export)
	return cmp.Or(e.file.Close(), e.stop())
}

func (c *Allocator) export(b block) (*export, error) {
	memory, err := c.ipcMemory()
	if err != nil {
		return nil, err
	}
	if e, found := c.ipc.exports.Load(b.raw); found { // another thread may hold the lock until the device is idle
		return e.(*export), nil
	}
	c.ipc.exporting.Lock()
	defer c.ipc.exporting.Unlock()
	if e, found := c.ipc.exports.Load(b.raw); found {
		return e.(*export), nil
	}
	if moves := memory.Moves(); (moves && !b.ownsPages) || (!moves && b.memory != device.Local) {
		return nil, hip.ErrorNotSupported.Because("%s cannot share memory of this kind or size", c.Info.Name)
	}
	e := new(export)
	if e.file, e.ticket, err = memfile.Issue(c.Sharing().IPC); err != nil {
		return nil, reply.Failed(hip.ErrorOperatingSystem, "share memory", err)
	}
	e.ticket.Size = b.size
	share := func() (err error) {
		e.stop, err = memory.Share(b.raw, e.ticket.Size, e.file)
		return reply.Failed(hip.ErrorMapFailed, "share memory", err)
	}
	if memory.Moves() {
		e.ticket.Size = roundUp(b.size, uint64(os.Getpagesize()))
		err = c.WhilePaused(share)
	} else {
		err = share()
	}
	if err != nil {
		e.file.Close()
		return nil, err
	}
	c.ipc.exports.Store(b.raw, e)
	return e, nil
}

// ticketFor describes the program's allocation that holds an address.
func (c *Allocator) ticketFor(address hip.Address) (memfile.Encoded, error) {
	r, _ := pointers.Find(address)
	a, err := c.freeable(r.Base)
	if err != nil || r.Kind != pointers.Device {
		return memfile.Encoded{}, hip.ErrorInvalidValue
	}
	e, err := c.export(a.block)
	if err != nil {
		return memfile.Encoded{}, err
	}
	if c.Info.Checker != nil {
		c.Info.Checker.Share(r.Base, r.Size)
	}
	t := e.ticket
	t.Start, t.Length, t.Offset = uint64(r.Base-a.raw), r.Size, uint64(address-r.Base)
	return t.Encode(), nil
}

func (c call) HipIpcGetMemHandle(handle *hip.IpcMemHandle, address hip.Address) (err error) {
	if handle == nil {
		return hip.ErrorInvalidValue
	}
	handle.Reserved, err = c.ticketFor(address)
	return err
}

// ExportDMABuf answers with a descriptor for the allocation at an address.
func (c *Allocator) ExportDMABuf(exporter device.DMABufs, handle, address hip.Address) error {
	c.mu.Lock()
	a := c.allocations[address]
	c.mu.Unlock()
	if a.raw != address || a.memory != device.Local {
		return hip.ErrorNotSupported.Because("a DMA-BUF must start where a large allocation of device memory does")
	}
	c.ipc.dmaBufs.Store(address, true)
	fd, err := exporter.ExportDMABuf(address)
	return ipc.StoreDescriptor(handle, fd, err)
}

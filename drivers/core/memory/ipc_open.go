package memory

import (
	"cmp"
	"maps"
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/ipc"
	"hipicd/drivers/core/reply"
	"hipicd/handles/pointers"
	"hipicd/internal/memfile"
)

// attachment is another process's allocation.
type attachment struct {
	ticket memfile.Ticket // with no Offset
	block  hip.Address
	opens  int
}

// attach returns the address in this process of the byte that a handle was made for.
func (c *Allocator) attach(handle memfile.Encoded) (hip.Address, error) {
	memory, err := c.ipcMemory()
	if err != nil {
		return 0, err
	}
	t, file, err := ipc.Redeem(handle, c.Sharing().IPC)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	offset := hip.Address(t.Offset)
	t.Offset = 0
	c.ipc.mu.Lock()
	defer c.ipc.mu.Unlock()
	for base, a := range c.ipc.attachments {
		if a.ticket == t {
			a.opens++
			return base + offset, nil
		}
	}
	block, err := memory.Attach(file, t.Size)
	if err != nil {
		return 0, reply.Failed(hip.ErrorMapFailed, "map another process's memory", err)
	}
	base := block + hip.Address(t.Start)
	if err := c.AddShared(base, t.Length, attachedFlag); err != nil {
		return 0, cmp.Or(memory.Detach(block, t.Size), err)
	}
	if c.ipc.attachments == nil {
		c.ipc.attachments = map[hip.Address]*attachment{}
	}
	c.ipc.attachments[base] = &attachment{ticket: t, block: block, opens: 1}
	return base + offset, nil
}

func (c call) HipIpcOpenMemHandle(address *hip.Address, handle hip.IpcMemHandle, flags uint32) (err error) {
	// hipIpcMemLazyEnablePeerAccess is 0 in ROCm 5's headers, and 1 later.
	if address == nil || flags > 1 || (flags == 0 && c.ABI > 5) {
		return hip.ErrorInvalidValue
	}
	if err := ipc.RefuseOwn(handle.Reserved); err != nil {
		return err
	}
	*address, err = c.attach(handle.Reserved)
	return err
}

// dropAttachment undoes one attach, or all. If that was the last, detach unmaps the memory, and must wait for the work that uses it.
func (c *Allocator) dropAttachment(address hip.Address, all bool) (detach func() error, err error) {
	r, _ := pointers.Find(address)
	c.ipc.mu.Lock()
	defer c.ipc.mu.Unlock()
	a := c.ipc.attachments[r.Base]
	if a == nil {
		return nil, hip.ErrorInvalidValue
	}
	if a.opens--; a.opens > 0 && !all {
		return func() error { return nil }, nil
	}
	delete(c.ipc.attachments, r.Base)
	pointers.Remove(r.Base)
	memory, err := c.ipcMemory()
	return func() error { return cmp.Or(c.Retire(nil, r.Base, r.Size), memory.Detach(a.block, a.ticket.Size)) }, err
}

func (c call) HipIpcCloseMemHandle(address hip.Address) error {
	if !isAttached(address) {
		return hip.ErrorInvalidValue
	}
	failure := c.FinishWithPeers()
	detach, err := c.dropAttachment(address, false)
	if err != nil {
		return err
	}
	return cmp.Or(failure, detach())
}

func isAttached(address hip.Address) bool {
	r, _ := pointers.Find(address)
	return r.Flags&attachedFlag != 0
}

// DetachAll closes all that the device has opened of other processes' memory. No work uses it.
func (c *Allocator) DetachAll() (err error) {
	c.ipc.mu.Lock()
	bases := slices.Collect(maps.Keys(c.ipc.attachments))
	c.ipc.mu.Unlock()
	for _, base := range bases {
		if detach, gone := c.dropAttachment(base, true); gone == nil {
			err = cmp.Or(err, detach())
		}
	}
	return err
}

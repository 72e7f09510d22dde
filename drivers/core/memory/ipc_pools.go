package memory

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/ipc"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/core/stream"
	"hipicd/handles/pointers"
	"hipicd/internal/log"
	"hipicd/internal/memfile"
)

// Each of a pool's allocations is shared as an IPC handle, so the pool's own file holds only a mark.
func (c *Allocator) poolMark() string { return "hipicd-pool-" + c.Sharing().IPC }

// PoolHandleTypes is the attribute of that name.
func (c *Allocator) PoolHandleTypes() uint32 {
	return uint32(reply.Flag(c.Sharing().IPC != "")) * uint32(hip.MemHandleTypePosixFileDescriptor)
}

func (c call) HipMemPoolExportToShareableHandle(shareable hip.Address, handle hip.MemPool, kind hip.MemAllocationHandleType, flags uint32) error {
	p, err := poolHandles.Find(handle)
	if err != nil || shareable == 0 || flags != 0 || kind != p.props.HandleTypes || kind == hip.MemHandleTypeNone {
		return hip.ErrorInvalidValue
	}
	if _, err := c.ipcMemory(); err != nil {
		return err
	}
	fd, err := memfile.NewMark(c.poolMark())
	return ipc.StoreDescriptor(shareable, fd, err)
}

func (c call) HipMemPoolImportFromShareableHandle(handle *hip.MemPool, shareable hip.Address, kind hip.MemAllocationHandleType, flags uint32) error {
	fd, err := ipc.Descriptor(shareable)
	if err != nil {
		return err
	} else if handle == nil || flags != 0 || kind != hip.MemHandleTypePosixFileDescriptor {
		return hip.ErrorInvalidValue
	} else if _, err := c.ipcMemory(); err != nil {
		return err
	} else if !memfile.IsNamed(fd, c.poolMark()) {
		return hip.ErrorInvalidValue.Because("descriptor %d is not a pool of this kind of device", fd)
	}
	return c.HipMemPoolCreate(handle, &hip.MemPoolProps{
		AllocType: hip.MemAllocationTypePinned, HandleTypes: kind,
		Location: hip.MemLocation{Type: hip.MemLocationTypeDevice, Id: c.Ordinal},
	})
}

func (c call) HipMemPoolExportPointer(data *hip.MemPoolPtrExportData, address hip.Address) (err error) {
	r, _ := pointers.Find(address)
	if a, _ := c.freeable(r.Base); data == nil || a.pool == nil || a.pool.props.HandleTypes == hip.MemHandleTypeNone {
		return hip.ErrorInvalidValue
	}
	data.Reserved, err = c.ticketFor(address)
	return err
}

func (c call) HipMemPoolImportPointer(address *hip.Address, _ hip.MemPool, data *hip.MemPoolPtrExportData) (err error) {
	if address == nil || data == nil {
		return hip.ErrorInvalidValue
	}
	*address, err = c.attach(data.Reserved)
	return err
}

// detachAfter is freeAfter for another process's memory.
func detachAfter(s *stream.Stream, owner *Allocator, address hip.Address) error {
	freed, err := s.Record()
	if err != nil {
		return err
	}
	detach, err := owner.dropAttachment(address, false)
	if err != nil {
		freed.Release()
		return err
	}
	s.AfterMarker(freed, func(error) {
		if err := detach(); err != nil {
			log.Errorf("%v", err)
		}
	})
	return nil
}

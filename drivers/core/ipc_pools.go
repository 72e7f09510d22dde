package core

import (
	"hipicd/dispatch/hip"
	"hipicd/handles/pointers"
	"hipicd/internal/log"
	"hipicd/internal/memfile"
)

// Each of a pool's allocations is shared as an IPC handle, so the pool's own file holds only a mark.
func (c *allocator) poolMark() string { return "hipicd-pool-" + c.sharing().IPC }

// poolHandleTypes is the attribute of that name.
func (c *allocator) poolHandleTypes() uint32 {
	return uint32(flag(c.sharing().IPC != "")) * uint32(hip.MemHandleTypePosixFileDescriptor)
}

func (c memoryCall) hipMemPoolExportToShareableHandle(shareable hip.Address, handle hip.MemPool, kind hip.MemAllocationHandleType, flags uint32) error {
	p, err := poolHandles.Find(handle)
	if err != nil || shareable == 0 || flags != 0 || kind != p.props.HandleTypes || kind == hip.MemHandleTypeNone {
		return hip.ErrorInvalidValue
	}
	if _, err := c.ipcMemory(); err != nil {
		return err
	}
	fd, err := memfile.NewMark(c.poolMark())
	return storeDescriptor(shareable, fd, err)
}

func (c memoryCall) hipMemPoolImportFromShareableHandle(handle *hip.MemPool, shareable hip.Address, kind hip.MemAllocationHandleType, flags uint32) error {
	fd, err := descriptor(shareable)
	if err != nil {
		return err
	} else if handle == nil || flags != 0 || kind != hip.MemHandleTypePosixFileDescriptor {
		return hip.ErrorInvalidValue
	} else if _, err := c.ipcMemory(); err != nil {
		return err
	} else if !memfile.IsNamed(fd, c.poolMark()) {
		return hip.ErrorInvalidValue.Because("descriptor %d is not a pool of this kind of device", fd)
	}
	return c.hipMemPoolCreate(handle, &hip.MemPoolProps{
		AllocType: hip.MemAllocationTypePinned, HandleTypes: kind,
		Location: hip.MemLocation{Type: hip.MemLocationTypeDevice, Id: c.ordinal},
	})
}

func (c memoryCall) hipMemPoolExportPointer(data *hip.MemPoolPtrExportData, address hip.Address) (err error) {
	r, _ := pointers.Find(address)
	if a, _ := c.freeable(r.Base); data == nil || a.pool == nil || a.pool.props.HandleTypes == hip.MemHandleTypeNone {
		return hip.ErrorInvalidValue
	}
	data.Reserved, err = c.ticketFor(address)
	return err
}

func (c memoryCall) hipMemPoolImportPointer(address *hip.Address, _ hip.MemPool, data *hip.MemPoolPtrExportData) (err error) {
	if address == nil || data == nil {
		return hip.ErrorInvalidValue
	}
	*address, err = c.attach(data.Reserved)
	return err
}

// detachAfter is freeAfter for another process's memory.
func (s *stream) detachAfter(owner *allocator, address hip.Address) error {
	freed, err := s.record()
	if err != nil {
		return err
	}
	detach, err := owner.dropAttachment(address, false)
	if err != nil {
		freed.release()
		return err
	}
	s.afterMarker(freed, func(error) {
		if err := detach(); err != nil {
			log.Errorf("%v", err)
		}
	})
	return nil
}

package levelzero

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/dl"
	"hipicd/internal/memfile"
)

// sharingAPI holds the loader's functions for virtual memory, export and IPC.
type sharingAPI struct {
	getIPC      func(driverID, *ipcProperties) result
	getExternal func(deviceID, *externalProperties) result

	getPageSize     func(c contextID, d deviceID, size uint64, pageSize *uint64) result
	reserve         func(c contextID, hint hip.Address, size uint64, address *hip.Address) result
	unreserve       func(c contextID, address hip.Address, size uint64) result
	mapMemory       func(c contextID, address hip.Address, size uint64, p physicalID, offset uint64, access uint32) result
	unmapMemory     func(c contextID, address hip.Address, size uint64) result
	setAccess       func(c contextID, address hip.Address, size uint64, access uint32) result
	createPhysical  func(contextID, deviceID, *physicalDesc, *physicalID) result
	destroyPhysical func(contextID, physicalID) result
	getPhysical     func(contextID, physicalID, *physicalProperties) result // nil in old loaders
	getAllocation   func(contextID, hip.Address, *allocationProperties, *deviceID) result

	getIPCHandle   func(contextID, hip.Address, *ipcHandle) result
	putIPCHandle   func(contextID, ipcHandle) result // nil in old loaders
	openIPCHandle  func(c contextID, d deviceID, handle ipcHandle, flags uint32, address *hip.Address) result
	closeIPCHandle func(contextID, hip.Address) result
}

func (a *sharingAPI) bindSharing(library dl.Library, find func(string) dl.Function) {
	dl.Bind(&a.getIPC, find("zeDriverGetIpcProperties"))
	dl.Bind(&a.getExternal, find("zeDeviceGetExternalMemoryProperties"))
	dl.Bind(&a.getPageSize, find("zeVirtualMemQueryPageSize"))
	dl.Bind(&a.reserve, find("zeVirtualMemReserve"))
	dl.Bind(&a.unreserve, find("zeVirtualMemFree"))
	dl.Bind(&a.mapMemory, find("zeVirtualMemMap"))
	dl.Bind(&a.unmapMemory, find("zeVirtualMemUnmap"))
	dl.Bind(&a.setAccess, find("zeVirtualMemSetAccessAttribute"))
	dl.Bind(&a.createPhysical, find("zePhysicalMemCreate"))
	dl.Bind(&a.destroyPhysical, find("zePhysicalMemDestroy"))
	dl.Bind(&a.getPhysical, library.Find("zePhysicalMemGetProperties"))
	dl.Bind(&a.getAllocation, find("zeMemGetAllocProperties"))
	dl.Bind(&a.getIPCHandle, find("zeMemGetIpcHandle"))
	dl.Bind(&a.putIPCHandle, library.Find("zeMemPutIpcHandle"))
	dl.Bind(&a.openIPCHandle, find("zeMemOpenIpcHandle"))
	dl.Bind(&a.closeIPCHandle, find("zeMemCloseIpcHandle"))
}

// describeSharing leaves out what the driver will not tell of. No property tells of virtual memory, so it tries a call.
func (d *zeDevice) describeSharing() {
	s := &d.info.Sharing
	var trial contextID
	if d.createContext(d.driver.id, &contextDesc{stype: typeContextDesc}, &trial) == success {
		// Pages grow with the size, and the largest suit every size.
		s.Virtual = d.getPageSize(trial, d.id, min(1<<30, d.properties.maxMemAllocSize), &d.pageSize) == success && d.pageSize > 0
		d.destroyContext(trial).warn("zeContextDestroy")
	}
	if p := (ipcProperties{stype: typeIPCProperties}); d.getIPC(d.driver.id, &p) == success && p.flags&ipcMemory != 0 {
		s.IPC = "level-zero"
	}
	if p := (externalProperties{stype: typeExternalProperties}); d.getExternal(d.id, &p) == success {
		s.DMABuf = p.memoryAllocationExportTypes&dmaBuf != 0
		s.Files = s.Virtual && s.DMABuf && p.memoryAllocationImportTypes&dmaBuf != 0 && d.getPhysical != nil && d.version >= physicalFilesVersion
	}
}

// Granularity implements device.VirtualMemory.
func (c *context) Granularity() uint64 { return c.pageSize }

func (c *context) Reserve(hint hip.Address, size uint64) (address hip.Address, err error) {
	err = c.reserve(c.context, hint, size, &address).from("zeVirtualMemReserve")
	return address, err
}

func (c *context) Unreserve(address hip.Address, size uint64) error {
	return c.unreserve(c.context, address, size).from("zeVirtualMemFree")
}

var accesses = [...]uint32{device.NoAccess: accessNone, device.ReadOnly: accessReadOnly, device.ReadWrite: accessReadWrite}

func (c *context) Protect(address hip.Address, size uint64, access device.Access) error {
	return c.setAccess(c.context, address, size, accesses[access]).from("zeVirtualMemSetAccessAttribute")
}

func (c *context) Unmap(address hip.Address, size uint64) error {
	c.seams.remove(address)
	return c.unmapMemory(c.context, address, size).from("zeVirtualMemUnmap")
}

// physical implements device.Physical.
type physical struct {
	*context
	memory     physicalID
	size       uint64
	exportable bool
}

func (c *context) newPhysical(size uint64, exportable bool, next unsafe.Pointer) (device.Physical, error) {
	if exportable {
		next = unsafe.Pointer(&exportDesc{stype: typeExportDesc, pNext: next, flags: dmaBuf})
	}
	p := &physical{context: c, size: size, exportable: exportable}
	desc := &physicalDesc{stype: typePhysicalDesc, pNext: next, size: size}
	return p, c.createPhysical(c.context, c.id, desc, &p.memory).from("zePhysicalMemCreate")
}

func (c *context) Create(size uint64, exportable bool) (device.Physical, error) {
	return c.newPhysical(size, exportable, nil)
}

func (c *context) Import(fd int) (device.Physical, error) {
	size, err := unix.Seek(fd, 0, io.SeekEnd) // how a DMA-BUF tells its size
	if err != nil {
		return nil, os.NewSyscallError("lseek", err)
	}
	if size <= 0 || uint64(size)%c.pageSize != 0 {
		return nil, fmt.Errorf("its %d bytes are not whole pages", size)
	}
	return c.newPhysical(uint64(size), true, unsafe.Pointer(&importFile{stype: typeImportFile, flags: dmaBuf, fd: int32(fd)}))
}

func (p *physical) Size() uint64 { return p.size }

func (p *physical) Map(address hip.Address, size, offset uint64) error {
	if r := p.mapMemory(p.context.context, address, size, p.memory, offset, accessNone); r != success {
		return r.from("zeVirtualMemMap")
	}
	p.seams.add(address)
	return nil
}

// export asks for a DMA-BUF. The driver may close the descriptor that it gives, so the caller gets another.
func export(ask func(file unsafe.Pointer) error) (int, error) {
	file := &exportFile{stype: typeExportFile, flags: dmaBuf, fd: -1}
	if err := ask(unsafe.Pointer(file)); err != nil {
		return 0, err
	}
	return memfile.Duplicate(int(file.fd))
}

func (p *physical) Export() (int, error) {
	if !p.exportable {
		return 0, device.ErrNotExportable
	}
	return export(func(file unsafe.Pointer) error {
		properties := &physicalProperties{stype: typePhysicalProperties, pNext: file}
		return p.getPhysical(p.context.context, p.memory, properties).from("zePhysicalMemGetProperties")
	})
}

func (p *physical) Release() error {
	return p.destroyPhysical(p.context.context, p.memory).from("zePhysicalMemDestroy")
}

// forExport returns what makes device memory exportable, and the alignment that it then needs. Export must be
// asked for in advance, and takes whole pages, so small allocations go without.
func (c *context) forExport(size uint64, next unsafe.Pointer) (desc unsafe.Pointer, alignment uint64, exportable bool) {
	const smallest = 64 << 10
	if !c.info.Sharing.DMABuf || size < smallest {
		return next, device.Alignment, false
	}
	return unsafe.Pointer(&exportDesc{stype: typeExportDesc, pNext: next, flags: dmaBuf}), uint64(os.Getpagesize()), true
}

// ExportDMABuf implements device.DMABufs.
func (c *context) ExportDMABuf(block hip.Address) (int, error) {
	if _, can := c.exportable.Load(block); !can {
		return 0, device.ErrNotExportable
	}
	return export(func(file unsafe.Pointer) error {
		properties := &allocationProperties{stype: typeAllocationProperties, pNext: file}
		return c.getAllocation(c.context, block, properties, nil).from("zeMemGetAllocProperties")
	})
}

// Moves implements device.IPC.
func (c *context) Moves() bool { return false }

func (c *context) Share(block hip.Address, _ uint64, file *os.File) (stop func() error, err error) {
	var handle ipcHandle
	if r := c.getIPCHandle(c.context, block, &handle); r != success {
		return nil, r.from("zeMemGetIpcHandle")
	}
	stop = func() error {
		if c.putIPCHandle == nil || c.version < putIPCVersion {
			return nil
		}
		return c.putIPCHandle(c.context, handle).from("zeMemPutIpcHandle")
	}
	if _, err := file.Write(handle.bytes()); err != nil {
		return nil, cmp.Or(err, stop())
	}
	return stop, nil
}

func (h *ipcHandle) bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(h)), unsafe.Sizeof(*h))
}

func (c *context) Attach(file *os.File, _ uint64) (address hip.Address, err error) {
	var handle ipcHandle
	if _, err := file.ReadAt(handle.bytes(), 0); err != nil {
		return 0, err
	}
	err = c.openIPCHandle(c.context, c.id, handle, 0, &address).from("zeMemOpenIpcHandle")
	return address, err
}

func (c *context) Detach(address hip.Address, _ uint64) error {
	return c.closeIPCHandle(c.context, address).from("zeMemCloseIpcHandle")
}

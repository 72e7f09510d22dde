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
	"hipicd/internal/memfile"
)

// describeSharing treats a feature whose query fails as missing. No property reports virtual memory, so it tries a call.
func (d *zeDevice) describeSharing() {
	s := &d.info.Sharing
	var probe ze_context_handle_t
	if d.zeContextCreate(d.driver.id, &ze_context_desc_t{stype: ZE_STRUCTURE_TYPE_CONTEXT_DESC}, &probe) == ZE_RESULT_SUCCESS {
		// Pages grow with the size, and the largest suit every size.
		r := d.zeVirtualMemQueryPageSize(probe, d.id, min(1<<30, d.properties.maxMemAllocSize), &d.pageSize)
		s.Virtual = r == ZE_RESULT_SUCCESS && d.pageSize > 0
		d.zeContextDestroy(probe).warn("zeContextDestroy")
	}
	ipc := ze_driver_ipc_properties_t{stype: ZE_STRUCTURE_TYPE_DRIVER_IPC_PROPERTIES}
	if d.zeDriverGetIpcProperties(d.driver.id, &ipc) == ZE_RESULT_SUCCESS && ipc.flags&ZE_IPC_PROPERTY_FLAG_MEMORY != 0 {
		s.IPC = "level-zero"
	}
	p := ze_device_external_memory_properties_t{stype: ZE_STRUCTURE_TYPE_DEVICE_EXTERNAL_MEMORY_PROPERTIES}
	if d.zeDeviceGetExternalMemoryProperties(d.id, &p) == ZE_RESULT_SUCCESS {
		s.DMABuf = p.memoryAllocationExportTypes&ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF != 0
		s.Files = s.Virtual && s.DMABuf && p.memoryAllocationImportTypes&ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF != 0 &&
			d.zePhysicalMemGetProperties != nil && d.version >= ZE_API_VERSION_1_15
	}
}

// Granularity implements device.VirtualMemory.
func (c *context) Granularity() uint64 { return c.pageSize }

func (c *context) Reserve(hint hip.Address, size uint64) (address hip.Address, err error) {
	err = c.zeVirtualMemReserve(c.context, hint, size, &address).asError("zeVirtualMemReserve")
	return address, err
}

func (c *context) Unreserve(address hip.Address, size uint64) error {
	return c.zeVirtualMemFree(c.context, address, size).asError("zeVirtualMemFree")
}

var accesses = [...]ze_memory_access_attribute_t{
	device.NoAccess:  ZE_MEMORY_ACCESS_ATTRIBUTE_NONE,
	device.ReadOnly:  ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY,
	device.ReadWrite: ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE,
}

func (c *context) Protect(address hip.Address, size uint64, access device.Access) error {
	return c.zeVirtualMemSetAccessAttribute(c.context, address, size, accesses[access]).asError("zeVirtualMemSetAccessAttribute")
}

func (c *context) Unmap(address hip.Address, size uint64) error {
	c.mappings.Remove(address, size)
	return c.zeVirtualMemUnmap(c.context, address, size).asError("zeVirtualMemUnmap")
}

// physical implements device.Physical.
type physical struct {
	*context
	memory     ze_physical_mem_handle_t
	size       uint64
	exportable bool
}

// withExport puts a request for export as a DMA-BUF at the head of a pNext chain.
func withExport(next unsafe.Pointer) unsafe.Pointer {
	return unsafe.Pointer(&ze_external_memory_export_desc_t{
		stype: ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_DESC, pNext: next, flags: ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF,
	})
}

func (c *context) newPhysical(size uint64, exportable bool, next unsafe.Pointer) (device.Physical, error) {
	if exportable {
		next = withExport(next)
	}
	p := &physical{context: c, size: size, exportable: exportable}
	desc := &ze_physical_mem_desc_t{stype: ZE_STRUCTURE_TYPE_PHYSICAL_MEM_DESC, pNext: next, size: size}
	return p, c.zePhysicalMemCreate(c.context, c.id, desc, &p.memory).asError("zePhysicalMemCreate")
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
	return c.newPhysical(uint64(size), true, unsafe.Pointer(&ze_external_memory_import_fd_t{
		stype: ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_IMPORT_FD, flags: ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF, fd: int32(fd),
	}))
}

func (p *physical) Size() uint64 { return p.size }

func (p *physical) Map(address hip.Address, size, offset uint64) error {
	if r := p.zeVirtualMemMap(p.context.context, address, size, p.memory, offset, ZE_MEMORY_ACCESS_ATTRIBUTE_NONE); r != ZE_RESULT_SUCCESS {
		return r.asError("zeVirtualMemMap")
	}
	p.mappings.Add(address, size)
	return nil
}

// export asks for a DMA-BUF. The driver may close the descriptor that it gives, so the caller gets another.
func export(query func(file unsafe.Pointer) error) (int, error) {
	file := &ze_external_memory_export_fd_t{
		stype: ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_FD, flags: ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF, fd: -1,
	}
	if err := query(unsafe.Pointer(file)); err != nil {
		return 0, err
	}
	return memfile.Duplicate(int(file.fd))
}

func (p *physical) Export() (int, error) {
	if !p.exportable {
		return 0, device.ErrNotExportable
	}
	return export(func(file unsafe.Pointer) error {
		properties := &ze_physical_mem_properties_t{stype: ZE_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES, pNext: file}
		return p.zePhysicalMemGetProperties(p.context.context, p.memory, properties).asError("zePhysicalMemGetProperties")
	})
}

func (p *physical) Release() error {
	return p.zePhysicalMemDestroy(p.context.context, p.memory).asError("zePhysicalMemDestroy")
}

// exportDescriptor returns the pNext chain that makes device memory exportable, and the alignment that it then needs.
// Export must be requested at allocation and takes whole pages, so small allocations are not made exportable.
func (c *context) exportDescriptor(size uint64, next unsafe.Pointer) (desc unsafe.Pointer, alignment uint64, exportable bool) {
	const smallest = 64 << 10
	if !c.info.Sharing.DMABuf || size < smallest {
		return next, device.Alignment, false
	}
	return withExport(next), uint64(os.Getpagesize()), true
}

// ExportDMABuf implements device.DMABufs.
func (c *context) ExportDMABuf(block hip.Address) (int, error) {
	if _, can := c.exportable.Load(block); !can {
		return 0, device.ErrNotExportable
	}
	return export(func(file unsafe.Pointer) error {
		properties := &ze_memory_allocation_properties_t{stype: ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES, pNext: file}
		return c.zeMemGetAllocProperties(c.context, block, properties, nil).asError("zeMemGetAllocProperties")
	})
}

// Moves implements device.IPC.
func (c *context) Moves() bool { return false }

func (c *context) Share(block hip.Address, _ uint64, file *os.File) (stop func() error, err error) {
	var handle ze_ipc_mem_handle_t
	if r := c.zeMemGetIpcHandle(c.context, block, &handle); r != ZE_RESULT_SUCCESS {
		return nil, r.asError("zeMemGetIpcHandle")
	}
	stop = func() error {
		if c.zeMemPutIpcHandle == nil || c.version < ZE_API_VERSION_1_6 {
			return nil
		}
		return c.zeMemPutIpcHandle(c.context, handle).asError("zeMemPutIpcHandle")
	}
	if _, err := file.Write(handle.bytes()); err != nil {
		return nil, cmp.Or(err, stop())
	}
	return stop, nil
}

func (h *ze_ipc_mem_handle_t) bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(h)), unsafe.Sizeof(*h))
}

func (c *context) Attach(file *os.File, _ uint64) (address hip.Address, err error) {
	var handle ze_ipc_mem_handle_t
	if _, err := file.ReadAt(handle.bytes(), 0); err != nil {
		return 0, err
	}
	err = c.zeMemOpenIpcHandle(c.context, c.id, handle, 0, &address).asError("zeMemOpenIpcHandle")
	return address, err
}

func (c *context) Detach(address hip.Address, _ uint64) error {
	return c.zeMemCloseIpcHandle(c.context, address).asError("zeMemCloseIpcHandle")
}

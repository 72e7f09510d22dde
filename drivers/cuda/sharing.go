package cuda

/*
#include "api.h"

static CUresult import_file(const cuda_api* api, CUmemGenericAllocationHandle* handle, int fd) {
  return cuMemImportFromShareableHandle(api, handle, (void*)(intptr_t)fd, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR);
}
*/
import "C"

import (
	"errors"
	"fmt"
	"math"
	"os"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

func (g *gpu) location() C.CUmemLocation {
	return C.CUmemLocation{_type: C.CU_MEM_LOCATION_TYPE_DEVICE, id: g.id}
}

func (g *gpu) physicalProperties() *C.CUmemAllocationProp {
	return &C.CUmemAllocationProp{_type: C.CU_MEM_ALLOCATION_TYPE_PINNED, location: g.location()}
}

// Granularity implements device.VirtualMemory.
func (c *context) Granularity() uint64 { return c.granularity }

func (c *context) Reserve(hint hip.Address, size uint64) (hip.Address, error) {
	var address C.CUdeviceptr
	r := C.cuMemAddressReserve(c.api, &address, C.size_t(size), C.size_t(c.granularity), C.CUdeviceptr(hint), 0)
	return hip.Address(address), c.check("cuMemAddressReserve", r)
}

func (c *context) Unreserve(address hip.Address, size uint64) error {
	return c.unlessFault("cuMemAddressFree", C.cuMemAddressFree(c.api, C.CUdeviceptr(address), C.size_t(size)))
}

var accesses = [...]C.CUmemAccess_flags{
	device.NoAccess:  C.CU_MEM_ACCESS_FLAGS_PROT_NONE,
	device.ReadOnly:  C.CU_MEM_ACCESS_FLAGS_PROT_READ,
	device.ReadWrite: C.CU_MEM_ACCESS_FLAGS_PROT_READWRITE,
}

// Protect gives the peers the same access.
func (c *context) Protect(address hip.Address, size uint64, access device.Access) error {
	var all []C.CUmemAccessDesc
	for _, g := range c.group {
		all = append(all, C.CUmemAccessDesc{location: g.location(), flags: accesses[access]})
	}
	return c.check("cuMemSetAccess", C.cuMemSetAccess(c.api, C.CUdeviceptr(address), C.size_t(size), &all[0], C.size_t(len(all))))
}

func (c *context) Unmap(address hip.Address, size uint64) error {
	c.mappings.Remove(address, size)
	return c.unlessFault("cuMemUnmap", C.cuMemUnmap(c.api, C.CUdeviceptr(address), C.size_t(size)))
}

// physical implements device.Physical.
type physical struct {
	*context
	memory     C.CUmemGenericAllocationHandle
	size       uint64
	exportable bool
}

func (c *context) Create(size uint64, exportable bool) (device.Physical, error) {
	properties := c.physicalProperties()
	if exportable {
		properties.requestedHandleTypes = C.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
	}
	p := &physical{context: c, size: size, exportable: exportable}
	return p, c.makingRoom(func() error {
		return c.check("cuMemCreate", C.cuMemCreate(c.api, &p.memory, C.size_t(size), properties, 0))
	})
}

// Import gives the memory the largest size, since CUDA does not tell the true one. It refuses a mapping that is too long.
func (c *context) Import(fd int) (device.Physical, error) {
	p := &physical{context: c, size: math.MaxInt64, exportable: true}
	return p, c.check("cuMemImportFromShareableHandle", C.import_file(c.api, &p.memory, C.int(fd)))
}

func (p *physical) Size() uint64 { return p.size }

func (p *physical) Map(address hip.Address, size, offset uint64) error {
	if offset != 0 {
		return fmt.Errorf("%w: CUDA maps memory only from its start", errors.ErrUnsupported)
	}
	err := p.check("cuMemMap", C.cuMemMap(p.api, C.CUdeviceptr(address), C.size_t(size), 0, p.memory, 0))
	if err == nil {
		p.mappings.Add(address, size)
	}
	return err
}

func (p *physical) Export() (int, error) {
	if !p.exportable {
		return 0, device.ErrNotExportable
	}
	var fd C.int
	r := C.cuMemExportToShareableHandle(p.api, unsafe.Pointer(&fd), p.memory, C.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, 0)
	return int(fd), p.check("cuMemExportToShareableHandle", r)
}

func (p *physical) Release() error {
	return p.unlessFault("cuMemRelease", C.cuMemRelease(p.api, p.memory))
}

// Moves implements device.IPC.
func (c *context) Moves() bool { return false }

func bytesOf(handle *C.CUipcMemHandle) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(handle)), unsafe.Sizeof(*handle))
}

// Share has nothing to stop: a handle ends with its block.
func (c *context) Share(block hip.Address, _ uint64, file *os.File) (stop func() error, err error) {
	var handle C.CUipcMemHandle
	if err = c.check("cuIpcGetMemHandle", C.cuIpcGetMemHandle(c.api, &handle, C.CUdeviceptr(block))); err == nil {
		_, err = file.Write(bytesOf(&handle))
	}
	return func() error { return nil }, err
}

func (c *context) Attach(file *os.File, _ uint64) (hip.Address, error) {
	var handle C.CUipcMemHandle
	if _, err := file.ReadAt(bytesOf(&handle), 0); err != nil {
		return 0, err
	}
	var address C.CUdeviceptr
	r := C.cuIpcOpenMemHandle_v2(c.api, &address, handle, C.CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS)
	return hip.Address(address), c.check("cuIpcOpenMemHandle", r)
}

func (c *context) Detach(address hip.Address, _ uint64) error {
	return c.unlessFault("cuIpcCloseMemHandle", C.cuIpcCloseMemHandle(c.api, C.CUdeviceptr(address)))
}

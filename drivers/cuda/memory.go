package cuda

/*
#include "api.h"

typedef struct { CUmemorytype kind; unsigned managed; size_t size; } allocation;

// Memory that CUDA does not know leaves all fields at zero.
static allocation allocation_at(const cuda_api* api, CUdeviceptr address) {
  allocation a = {0};
  CUpointer_attribute asked[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED, CU_POINTER_ATTRIBUTE_RANGE_SIZE};
  void* answers[] = {&a.kind, &a.managed, &a.size};
  return cuPointerGetAttributes(api, sizeof asked / sizeof *asked, asked, answers, address) == CUDA_SUCCESS ? a : (allocation){0};
}
*/
import "C"

import (
	"errors"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

func (c *context) Alloc(kind device.Memory, size uint64) (address hip.Address, err error) {
	err = c.makingRoom(func() error {
		switch result := (*C.CUdeviceptr)(unsafe.Pointer(&address)); kind {
		case device.Pinned:
			const flags = C.CU_MEMHOSTALLOC_PORTABLE | C.CU_MEMHOSTALLOC_DEVICEMAP
			var pages unsafe.Pointer
			r := C.cuMemHostAlloc(c.api, &pages, C.size_t(size), flags)
			address = hip.Address(pages)
			return c.check("cuMemHostAlloc", r)
		case device.Managed:
			return c.check("cuMemAllocManaged", C.cuMemAllocManaged(c.api, result, C.size_t(size), C.CU_MEM_ATTACH_GLOBAL))
		default:
			return c.check("cuMemAlloc", C.cuMemAlloc_v2(c.api, result, C.size_t(size)))
		}
	})
	return address, err
}

// makingRoom tries an allocation that lacked memory again, once all that was waiting to be freed has been, by any thread.
func (c *context) makingRoom(allocate func() error) error {
	c.releaseIfIdle()
	err := allocate()
	if errors.Is(err, device.ErrOutOfMemory) {
		c.releaseNow()
		return allocate()
	}
	return err
}

func (c *context) Free(kind device.Memory, address hip.Address) error {
	c.releaseWhenIdle(uint64(C.allocation_at(c.api, C.CUdeviceptr(address)).size), func() {
		if kind == device.Pinned {
			c.warn("cuMemFreeHost", C.cuMemFreeHost(c.api, address.Pointer()))
		} else {
			c.warn("cuMemFree", C.cuMemFree_v2(c.api, C.CUdeviceptr(address)))
		}
	})
	return nil
}

// FreeMemory implements device.Gauge.
func (c *context) FreeMemory() (uint64, error) {
	c.releaseIfIdle()
	var free, total C.size_t
	err := c.check("cuMemGetInfo", C.cuMemGetInfo_v2(c.api, &free, &total))
	return uint64(free), err
}

// place is where some memory lies, as far as copies care.
type place uint8

const (
	pageable place = iota
	pinned
	onDevice // or managed
)

func (c *context) placeOf(address hip.Address) place {
	switch a := C.allocation_at(c.api, C.CUdeviceptr(address)); {
	case a.managed != 0 || a.kind == C.CU_MEMORYTYPE_DEVICE:
		return onDevice
	case a.kind == C.CU_MEMORYTYPE_HOST:
		return pinned
	default:
		return pageable
	}
}

// hostPages is a run of the program's pages. CUDA registers it once for all devices.
type hostPages struct {
	start hip.Address
	size  uint64
}

// MapHost implements device.HostMapper.
func (c *context) MapHost(start hip.Address, size uint64) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	pages := hostPages{start, size}
	if c.registered[pages] == 0 {
		const flags = C.CU_MEMHOSTREGISTER_PORTABLE | C.CU_MEMHOSTREGISTER_DEVICEMAP
		if err := c.check("cuMemHostRegister", C.cuMemHostRegister_v2(c.api, start.Pointer(), C.size_t(size), flags)); err != nil {
			return err
		}
		c.mappings.Add(start, size)
	}
	c.registered[pages]++
	return nil
}

// UnmapHost cannot be postponed like Free: the program may free the pages, and get others at their address.
func (c *context) UnmapHost(start hip.Address, size uint64) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	pages := hostPages{start, size}
	if c.registered[pages]--; c.registered[pages] > 0 {
		return nil
	}
	delete(c.registered, pages)
	defer c.mappings.Remove(start, size)
	return c.unlessFault("cuMemHostUnregister", C.cuMemHostUnregister(c.api, start.Pointer()))
}

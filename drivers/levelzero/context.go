package levelzero

import (
	"sync"
	"sync/atomic"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// context implements device.Context.
type context struct {
	*zeDevice
	context ze_context_handle_t
	markers *markers
	lists   atomic.Uint32 // how many command lists have been made, to spread them over the queues

	reportFailure func(hip.Error) (first bool)
	cooperative   cooperativeLaunches
	signalled     *marker // from the start, on Intel's devices

	mappings   device.Mappings
	exportable sync.Map // the addresses of device memory that can be exported
}

func (d *zeDevice) Open() (device.Context, error) {
	clock, err := newClock(d.properties.timerResolution, d.properties.timestampValidBits, func() (ticks uint64, err error) {
		err = d.zeDeviceGetGlobalTimestamps(d.id, new(uint64), &ticks).asError("zeDeviceGetGlobalTimestamps")
		return ticks, err
	})
	if err != nil {
		return nil, err
	}
	c := &context{zeDevice: d, reportFailure: func(hip.Error) bool { return true }}
	if r := d.zeContextCreate(d.driver.id, &ze_context_desc_t{stype: ZE_STRUCTURE_TYPE_CONTEXT_DESC}, &c.context); r != ZE_RESULT_SUCCESS {
		return nil, r.asError("zeContextCreate")
	}
	if c.markers = newMarkers(c, clock); !d.isIntel() {
		return c, nil
	}
	if c.signalled, err = c.markers.acquire(); err != nil {
		return nil, err
	}
	return c, c.zeEventHostSignal(c.signalled.id).asError("zeEventHostSignal")
}

func (c *context) Close() {
	c.cooperative.setLast(nil)
	c.markers.close()
	c.zeContextDestroy(c.context).warn("zeContextDestroy")
}

func (c *context) Alloc(kind device.Memory, size uint64) (address hip.Address, err error) {
	onDevice := &ze_device_mem_alloc_desc_t{stype: ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC}
	onHost := &ze_host_mem_alloc_desc_t{stype: ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC}
	var limits unsafe.Pointer
	if c.relaxed && size > c.properties.maxMemAllocSize {
		limits = unsafe.Pointer(&ze_relaxed_allocation_limits_exp_desc_t{
			stype: ZE_STRUCTURE_TYPE_RELAXED_ALLOCATION_LIMITS_EXP_DESC, flags: ZE_RELAXED_ALLOCATION_LIMITS_EXP_FLAG_MAX_SIZE,
		})
	}
	switch kind {
	case device.Local:
		next, alignment, exportable := c.exportDescriptor(size, limits)
		onDevice.pNext = next
		err = c.zeMemAllocDevice(c.context, onDevice, size, alignment, c.id, &address).asError("zeMemAllocDevice")
		if exportable && err == nil {
			c.exportable.Store(address, true)
		}
	case device.Pinned:
		onHost.pNext = limits
		err = c.zeMemAllocHost(c.context, onHost, size, device.Alignment, &address).asError("zeMemAllocHost")
	case device.Managed:
		onDevice.pNext = limits
		err = c.zeMemAllocShared(c.context, onDevice, onHost, size, device.Alignment, c.id, &address).asError("zeMemAllocShared")
	}
	return address, err
}

func (c *context) Free(_ device.Memory, address hip.Address) error {
	c.exportable.Delete(address)
	return c.zeMemFree(c.context, address).asError("zeMemFree")
}

// MakeResident implements device.Residency.
func (c *context) MakeResident(address hip.Address, size uint64) error {
	return c.zeContextMakeMemoryResident(c.context, c.id, address, size).asError("zeContextMakeMemoryResident")
}

// MapHost implements device.HostMapper.
func (c *context) MapHost(pages hip.Address, size uint64) error {
	desc := &ze_host_mem_alloc_desc_t{
		stype: ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC,
		pNext: unsafe.Pointer(&ze_external_memmap_sysmem_ext_desc_t{
			stype: ZE_STRUCTURE_TYPE_EXTERNAL_MEMMAP_SYSMEM_EXT_DESC, pSystemMemory: uint64(pages), size: size,
		}),
	}
	var same hip.Address // by the extension's promise
	if r := c.zeMemAllocHost(c.context, desc, size, 0, &same); r != ZE_RESULT_SUCCESS {
		return r.asError("zeMemAllocHost")
	}
	c.mappings.Add(pages, size)
	return nil
}

func (c *context) UnmapHost(pages hip.Address, size uint64) error {
	c.mappings.Remove(pages, size)
	return c.zeMemFree(c.context, pages).asError("zeMemFree")
}

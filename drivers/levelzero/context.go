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
	context contextID
	markers *markers
	lists   atomic.Uint32 // how many have been made

	seams      seams
	exportable sync.Map // the addresses of device memory that can be exported
}

func (d *zeDevice) Open() (device.Context, error) {
	clock, err := newClock(d.properties.timerResolution, d.properties.timestampValidBits, func() (ticks uint64, err error) {
		err = d.getTimestamps(d.id, new(uint64), &ticks).from("zeDeviceGetGlobalTimestamps")
		return ticks, err
	})
	if err != nil {
		return nil, err
	}
	c := &context{zeDevice: d}
	if r := d.createContext(d.driver.id, &contextDesc{stype: typeContextDesc}, &c.context); r != success {
		return nil, r.from("zeContextCreate")
	}
	c.markers = newMarkers(c, clock)
	return c, nil
}

func (c *context) Close() {
	c.markers.close()
	c.destroyContext(c.context).warn("zeContextDestroy")
}

func (c *context) Alloc(kind device.Memory, size uint64) (address hip.Address, err error) {
	onDevice, onHost := &deviceAllocDesc{stype: typeDeviceAllocDesc}, &hostAllocDesc{stype: typeHostAllocDesc}
	var limits unsafe.Pointer
	if c.relaxed && size > c.properties.maxMemAllocSize {
		limits = unsafe.Pointer(&relaxedDesc{stype: typeRelaxedDesc, flags: relaxMaxSize})
	}
	switch kind {
	case device.Local:
		next, alignment, exportable := c.forExport(size, limits)
		onDevice.pNext = next
		err = c.allocDevice(c.context, onDevice, size, alignment, c.id, &address).from("zeMemAllocDevice")
		if exportable && err == nil {
			c.exportable.Store(address, true)
		}
	case device.Pinned:
		onHost.pNext = limits
		err = c.allocHost(c.context, onHost, size, device.Alignment, &address).from("zeMemAllocHost")
	case device.Managed:
		onDevice.pNext = limits
		err = c.allocShared(c.context, onDevice, onHost, size, device.Alignment, c.id, &address).from("zeMemAllocShared")
	}
	return address, err
}

func (c *context) Free(_ device.Memory, address hip.Address) error {
	c.exportable.Delete(address)
	return c.freeMemory(c.context, address).from("zeMemFree")
}

package opencl

import (
	"cmp"
	"errors"

	"hipicd/dispatch/hip"
)

// The properties of allocations that Intel's GPU driver adds to USM's.
const (
	intelMemoryFlags      = 0x10001
	intelUnrestrictedSize = 1 << 23 // one of those flags
	intelHostPointer      = 0x1000f
)

func (d *clDevice) isIntelGPU() bool { return d.info.GPU && d.has("cl_intel_device_attribute_query") }

// addressingOption keeps Intel's GPU compiler from reaching memory by 32-bit offsets within the allocation that an argument
// points to. Allocations can be larger, and registered memory consists of several.
func (d *clDevice) addressingOption() string {
	if d.isIntelGPU() {
		return "-cl-intel-greater-than-4GB-buffer-required"
	}
	return ""
}

// MapHost implements device.HostMapper.
func (c *context) MapHost(pages hip.Address, size uint64) error {
	defer memoryChanges.Add(1)
	m := c.memory.(*usm)
	var s status
	address := m.allocHost(c.context, &[]uint64{intelHostPointer, uint64(pages), 0}[0], size, 0, &s)
	if s != success {
		return s.asError("clHostMemAllocINTEL")
	}
	if address != pages {
		return cmp.Or(m.release(c.context, address).asError("clMemFreeINTEL"), errors.New("its driver gave other memory in its place"))
	}
	c.mappings.Add(pages, size)
	return nil
}

func (c *context) UnmapHost(pages hip.Address, size uint64) error {
	defer memoryChanges.Add(1)
	c.mappings.Remove(pages, size)
	return c.memory.(*usm).release(c.context, pages).asError("clMemFreeINTEL")
}

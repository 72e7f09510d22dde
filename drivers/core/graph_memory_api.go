package core

import (
	"slices"
	"unsafe"

	"hipicd/dispatch/hip"
)

func (c graphCall) hipGraphAddMemAllocNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.MemAllocNodeParams) error {
	if p == nil {
		return hip.ErrorInvalidValue
	}
	p.Dptr = 0
	owner := builtInAt(p.PoolProps.Location)
	if owner == nil || p.Bytesize == 0 || p.PoolProps.AllocType != hip.MemAllocationTypePinned ||
		p.AccessDescCount > uint64(deviceCount()) || (p.AccessDescs == nil && p.AccessDescCount > 0) {
		return hip.ErrorInvalidValue
	}
	for _, access := range unsafe.Slice(p.AccessDescs, p.AccessDescCount) {
		if user := builtInAt(access.Location); user == nil {
			return hip.ErrorInvalidValue
		} else if access.Flags != hip.MemAccessFlagsProtNone && !user.reaches(owner.ordinal) {
			return hip.ErrorNotSupported.Because("device %d cannot reach the memory of device %d", user.ordinal, owner.ordinal)
		}
	}
	return owner.addAllocation(newNode{result, g, before, count}, p)
}

func builtInAt(l hip.MemLocation) *allocator {
	if l.Type != hip.MemLocationTypeDevice {
		return nil
	}
	return allocatorOf(l.Id)
}

func (c graphCall) hipGraphAddMemFreeNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, address hip.Address) error {
	if address == 0 || (before != nil && count == 0) {
		return hip.ErrorInvalidValue
	}
	return addFree(newNode{result, g, before, count}, address)
}

func (c graphCall) hipGraphMemAllocNodeGetParams(handle hip.GraphNode, result *hip.MemAllocNodeParams) error {
	return withNode(handle, func(n *node) error {
		m, _ := n.command.(memoryCommand)
		if m.params == nil {
			return hip.ErrorInvalidValue
		}
		if m.params.AccessDescs == nil {
			m.params.AccessDescs = pinFor(n, slices.Clone(m.access))
		}
		return store(result, *m.params)
	})
}

func (c graphCall) hipGraphMemFreeNodeGetParams(handle hip.GraphNode, result hip.Address) error {
	return withNode(handle, func(n *node) error {
		m, isMemory := n.command.(memoryCommand)
		if !isMemory || m.params != nil {
			return hip.ErrorInvalidValue
		}
		return store((*hip.Address)(result.Pointer()), m.block.base)
	})
}

// CaptureAllocation is hipMallocAsync on a capturing stream, for memory of a device.
func (hooks) CaptureAllocation(s *stream, address *hip.Address, size uint64, owner *allocator) error {
	p := hip.MemAllocNodeParams{Bytesize: size, PoolProps: hip.MemPoolProps{
		AllocType: hip.MemAllocationTypePinned, Location: hip.MemLocation{Type: hip.MemLocationTypeDevice, Id: owner.ordinal},
	}}
	err := owner.addAllocation(captureEnd{s}, &p)
	*address = p.Dptr
	return err
}

func (c graphCall) hipDeviceGetGraphMemAttribute(_ int32, attribute hip.GraphMemAttributeType, value hip.Address) error {
	return editGraphs(func() error {
		m := usageOf(c.ordinal)
		bytes, known := map[hip.GraphMemAttributeType]uint64{
			hip.GraphMemAttrUsedMemCurrent: m.used, hip.GraphMemAttrUsedMemHigh: m.usedHigh,
			hip.GraphMemAttrReservedMemCurrent: m.reserved, hip.GraphMemAttrReservedMemHigh: m.reservedHigh,
		}[attribute]
		if !known {
			return hip.ErrorInvalidValue
		}
		return store((*uint64)(value.Pointer()), bytes)
	})
}

// hipDeviceSetGraphMemAttribute can only start a high-water mark afresh.
func (c graphCall) hipDeviceSetGraphMemAttribute(_ int32, attribute hip.GraphMemAttributeType, value hip.Address) error {
	return editGraphs(func() error {
		switch m := usageOf(c.ordinal); {
		case attribute != hip.GraphMemAttrUsedMemHigh && attribute != hip.GraphMemAttrReservedMemHigh,
			value == 0, *(*uint64)(value.Pointer()) != 0:
			return hip.ErrorInvalidValue
		case attribute == hip.GraphMemAttrUsedMemHigh:
			m.usedHigh = m.used
		default:
			m.reservedHigh = m.reserved
		}
		return nil
	})
}

// hipDeviceGraphMemTrim finds nothing to do: a block goes back to the driver as soon as no graph needs its address.
func (c graphCall) hipDeviceGraphMemTrim(int32) error { return nil }

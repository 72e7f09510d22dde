package graph

import (
	"slices"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/core/topology"
)

func (c call) HipGraphAddMemAllocNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, p *hip.MemAllocNodeParams) error {
	if p == nil {
		return hip.ErrorInvalidValue
	}
	p.Dptr = 0
	owner := builtInAt(p.PoolProps.Location)
	if owner == nil || p.Bytesize == 0 || p.PoolProps.AllocType != hip.MemAllocationTypePinned ||
		p.AccessDescCount > uint64(topology.Count()) || (p.AccessDescs == nil && p.AccessDescCount > 0) {
		return hip.ErrorInvalidValue
	}
	for _, access := range unsafe.Slice(p.AccessDescs, p.AccessDescCount) {
		if user := builtInAt(access.Location); user == nil {
			return hip.ErrorInvalidValue
		} else if access.Flags != hip.MemAccessFlagsProtNone && !user.Reaches(owner.Ordinal) {
			return hip.ErrorNotSupported.Because("device %d cannot reach the memory of device %d", user.Ordinal, owner.Ordinal)
		}
	}
	return addAllocation(owner, newNode{result, g, before, count}, p)
}

func builtInAt(l hip.MemLocation) *memory.Allocator {
	if l.Type != hip.MemLocationTypeDevice {
		return nil
	}
	return memory.Of(l.Id)
}

func (c call) HipGraphAddMemFreeNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, address hip.Address) error {
	if address == 0 || (before != nil && count == 0) {
		return hip.ErrorInvalidValue
	}
	return addFree(newNode{result, g, before, count}, address)
}

func (c call) HipGraphMemAllocNodeGetParams(handle hip.GraphNode, result *hip.MemAllocNodeParams) error {
	return withNode(handle, func(n *node) error {
		m, _ := n.command.(memoryCommand)
		if m.params == nil {
			return hip.ErrorInvalidValue
		}
		if m.params.AccessDescs == nil {
			m.params.AccessDescs = pinFor(n, slices.Clone(m.access))
		}
		return reply.Store(result, *m.params)
	})
}

func (c call) HipGraphMemFreeNodeGetParams(handle hip.GraphNode, result hip.Address) error {
	return withNode(handle, func(n *node) error {
		m, isMemory := n.command.(memoryCommand)
		if !isMemory || m.params != nil {
			return hip.ErrorInvalidValue
		}
		return reply.Store((*hip.Address)(result.Pointer()), m.block.base)
	})
}

// CaptureAllocation is hipMallocAsync on a capturing stream, for memory of a device.
func (hooks) CaptureAllocation(s *stream.Stream, address *hip.Address, size uint64, owner *memory.Allocator) error {
	p := hip.MemAllocNodeParams{Bytesize: size, PoolProps: hip.MemPoolProps{
		AllocType: hip.MemAllocationTypePinned, Location: hip.MemLocation{Type: hip.MemLocationTypeDevice, Id: owner.Ordinal},
	}}
	err := addAllocation(owner, captureEnd{s}, &p)
	*address = p.Dptr
	return err
}

func (c call) HipDeviceGetGraphMemAttribute(_ int32, attribute hip.GraphMemAttributeType, value hip.Address) error {
	return editGraphs(func() error {
		m := usageOf(c.Ordinal)
		bytes, known := map[hip.GraphMemAttributeType]uint64{
			hip.GraphMemAttrUsedMemCurrent: m.used, hip.GraphMemAttrUsedMemHigh: m.usedHigh,
			hip.GraphMemAttrReservedMemCurrent: m.reserved, hip.GraphMemAttrReservedMemHigh: m.reservedHigh,
		}[attribute]
		if !known {
			return hip.ErrorInvalidValue
		}
		return reply.Store((*uint64)(value.Pointer()), bytes)
	})
}

// HipDeviceSetGraphMemAttribute can only start a high-water mark afresh.
func (c call) HipDeviceSetGraphMemAttribute(_ int32, attribute hip.GraphMemAttributeType, value hip.Address) error {
	return editGraphs(func() error {
		switch m := usageOf(c.Ordinal); {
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

// HipDeviceGraphMemTrim finds nothing to do: a block goes back to the driver as soon as no graph needs its address.
func (c call) HipDeviceGraphMemTrim(int32) error { return nil }

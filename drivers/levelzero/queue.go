package levelzero

import (
	"errors"
	"math"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// queue implements device.Queue with an immediate command list.
type queue struct {
	*context
	list ze_command_list_handle_t
	last *marker // that the latest command signals, if that is a wait
}

var priorities = map[device.Priority]ze_command_queue_priority_t{
	device.High:   ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_HIGH,
	device.Normal: ZE_COMMAND_QUEUE_PRIORITY_NORMAL,
	device.Low:    ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_LOW,
}

// hasInOrder is false for a driver that might ignore the flag. Its lists get a barrier before each command.
func (d *driver) hasInOrder() bool { return d.version >= ZE_API_VERSION_1_7 }

func (c *context) NewQueue(priority device.Priority) (device.Queue, error) {
	desc := &ze_command_queue_desc_t{
		stype: ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC, ordinal: c.group, index: (c.lists.Add(1) - 1) % c.queues,
		mode: ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS, priority: priorities[priority],
	}
	if c.hasInOrder() {
		desc.flags = ZE_COMMAND_QUEUE_FLAG_IN_ORDER
	}
	q := &queue{context: c}
	return q, c.zeCommandListCreateImmediate(c.context, c.id, desc, &q.list).asError("zeCommandListCreateImmediate")
}

// inOrder appends a command that runs after those before it.
func (q *queue) inOrder(call string, command func() ze_result_t) error {
	q.releaseLast()
	if !q.hasInOrder() {
		if r := q.zeCommandListAppendBarrier(q.list, 0, 0, nil); r != ZE_RESULT_SUCCESS {
			return r.asError("zeCommandListAppendBarrier")
		}
	}
	return command().asError(call)
}

func (q *queue) Copy(dst, src hip.Address, size uint64) error {
	return q.mappings.split(dst, src, size, func(dst, src hip.Address, size uint64) error {
		return q.inOrder("zeCommandListAppendMemoryCopy", func() ze_result_t {
			return q.zeCommandListAppendMemoryCopy(q.list, dst, src, size, 0, 0, nil)
		})
	})
}

// CopyBox is unsupported for a box that exceeds 32-bit sizes, crosses into another mapping, or overlaps the other's range.
func (q *queue) CopyBox(dst, src device.Box, e hip.Extent) error {
	for _, b := range []device.Box{dst, src} {
		if span := b.Span(e); max(span, b.Pitch, b.SlicePitch) > math.MaxUint32 || q.mappings.untilNext(b.First, span) < span {
			return errors.ErrUnsupported
		}
	}
	if dst.First < src.First+hip.Address(src.Span(e)) && src.First < dst.First+hip.Address(dst.Span(e)) {
		return errors.ErrUnsupported
	}
	region := &ze_copy_region_t{width: uint32(e.Width), height: uint32(e.Height)}
	if e.Depth > 1 { // a depth of 0 means a 2D copy
		region.depth = uint32(e.Depth)
	}
	return q.inOrder("zeCommandListAppendMemoryCopyRegion", func() ze_result_t {
		return q.zeCommandListAppendMemoryCopyRegion(q.list, dst.First, region, uint32(dst.Pitch), uint32(dst.SlicePitch),
			src.First, region, uint32(src.Pitch), uint32(src.SlicePitch), 0, 0, nil)
	})
}

func (q *queue) Fill(dst hip.Address, pattern []byte, size uint64) error {
	return q.mappings.split(dst, dst, size, func(dst, _ hip.Address, size uint64) error {
		return q.inOrder("zeCommandListAppendMemoryFill", func() ze_result_t {
			return q.zeCommandListAppendMemoryFill(q.list, dst, unsafe.Pointer(&pattern[0]), uint64(len(pattern)), size, 0, 0, nil)
		})
	})
}

func (q *queue) Mark() (device.Marker, error) {
	m, err := q.markers.acquire()
	if err != nil {
		return nil, err
	}
	if err := q.inOrder("zeCommandListAppendWriteGlobalTimestamp", func() ze_result_t {
		return q.zeCommandListAppendWriteGlobalTimestamp(q.list, (*uint64)(m.timestamp.Pointer()), m.id, 0, nil)
	}); err != nil {
		m.Release()
		return nil, err
	}
	q.markers.track(q, m, nil)
	return m, nil
}

// End adds nothing after a wait, so a stream that has passed one is found idle at once.
func (q *queue) End() (device.Marker, error) {
	if q.last == nil {
		return q.Mark()
	}
	end := q.last
	q.last = nil
	return end, nil
}

func (q *queue) releaseLast() {
	if q.last != nil {
		q.last.Release()
		q.last = nil
	}
}

// An immediate list starts each command as it comes, so a batch changes nothing.
func (q *queue) BeginBatch() error { return nil }
func (q *queue) EndBatch() error   { return nil }

// After signals a marker of its own, which tells when the list no longer needs the other's event.
func (q *queue) After(other device.Marker) error {
	awaited := other.(*marker)
	passed, err := q.markers.acquire()
	if err != nil {
		return err
	}
	// A barrier that waits for an event does not itself wait for earlier commands.
	if err := q.inOrder("zeCommandListAppendBarrier", func() ze_result_t {
		return q.zeCommandListAppendBarrier(q.list, passed.id, 1, new(awaited.id))
	}); err != nil {
		passed.Release()
		return err
	}
	q.markers.track(q, passed, awaited)
	q.last = passed
	return nil
}

func (q *queue) Release() {
	q.releaseLast()
	q.zeCommandListDestroy(q.list).warn("zeCommandListDestroy")
	q.markers.retireAll(q)
}

package levelzero

import (
	"math"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/drivers/device/gated"
	"hipicd/internal/log"
)

// commandList is an immediate command list whose commands run in order. It implements gated.Direct.
type commandList struct {
	*context
	list ze_command_list_handle_t
	used bool    // it has had a command
	last *marker // that the latest command signals, or nil
}

var priorities = map[device.Priority]ze_command_queue_priority_t{
	device.High:   ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_HIGH,
	device.Normal: ZE_COMMAND_QUEUE_PRIORITY_NORMAL,
	device.Low:    ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_LOW,
}

// hasInOrder is false for a driver that might ignore the flag. Its lists get a barrier before each command.
func (d *driver) hasInOrder() bool { return d.version >= ZE_API_VERSION_1_7 }

func (c *context) NewGate() (device.Gate, error) { return gated.NewGate(), nil }

func (c *context) NewQueue(priority device.Priority) (device.Queue, error) {
	desc := &ze_command_queue_desc_t{
		stype: ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC, ordinal: c.group, index: (c.lists.Add(1) - 1) % c.queues,
		mode: ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS, priority: priorities[priority],
	}
	if c.hasInOrder() {
		desc.flags = ZE_COMMAND_QUEUE_FLAG_IN_ORDER
	}
	q := &commandList{context: c}
	return gated.NewQueue(q), c.zeCommandListCreateImmediate(c.context, c.id, desc, &q.list).asError("zeCommandListCreateImmediate")
}

// ShareFailure implements device.Faults. No call is there to return the error of a held command.
func (c *context) ShareFailure(report func(hip.Error) bool, _ func() bool) { c.reportFailure = report }

func (q *commandList) Fail(err error) {
	if q.reportFailure(hip.ErrorLaunchFailure) {
		log.Errorf("%s refused a command that had waited for the host: %v", q.info.Name, err)
	}
}

// inOrder appends a command that runs after those before it.
func (q *commandList) inOrder(call string, command func() ze_result_t) error {
	q.setLast(nil)
	if !q.hasInOrder() {
		if r := q.zeCommandListAppendBarrier(q.list, 0, 0, nil); r != ZE_RESULT_SUCCESS {
			return r.asError("zeCommandListAppendBarrier")
		}
	}
	return command().asError(call)
}

func (q *commandList) Copy(dst, src hip.Address, size uint64, _ bool) error {
	return q.mappings.Split(dst, src, size, func(dst, src hip.Address, size uint64) error {
		return q.inOrder("zeCommandListAppendMemoryCopy", func() ze_result_t {
			if q.mayStage(src) {
				return q.zeCommandListAppendMemoryCopy(q.list, dst, src, size, 0, 1, new(q.signalled.id))
			}
			return q.zeCommandListAppendMemoryCopy(q.list, dst, src, size, 0, 0, nil)
		})
	})
}

// mayStage reports whether the driver may read a copy's source as soon as it is given the command. Intel's does so with
// memory that is not its own, unless the copy waits for an event.
func (c *context) mayStage(src hip.Address) bool {
	if !c.isIntel() {
		return false
	}
	p := &ze_memory_allocation_properties_t{stype: ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES}
	return c.zeMemGetAllocProperties(c.context, src, p, nil) != ZE_RESULT_SUCCESS || p._type == ZE_MEMORY_TYPE_UNKNOWN
}

// TakesBox is false for a box that exceeds 32-bit sizes, crosses into another mapping, or overlaps the other's range.
func (c *context) TakesBox(dst, src device.Box, e hip.Extent) bool {
	for _, b := range []device.Box{dst, src} {
		if span := b.Span(e); max(span, b.Pitch, b.SlicePitch) > math.MaxUint32 || c.mappings.UntilEdge(b.First, span) < span {
			return false
		}
	}
	return dst.First >= src.First+hip.Address(src.Span(e)) || src.First >= dst.First+hip.Address(dst.Span(e))
}

func (q *commandList) CopyBox(dst, src device.Box, e hip.Extent, _ bool) error {
	region := &ze_copy_region_t{width: uint32(e.Width), height: uint32(e.Height)}
	if e.Depth > 1 { // a depth of 0 means a 2D copy
		region.depth = uint32(e.Depth)
	}
	return q.inOrder("zeCommandListAppendMemoryCopyRegion", func() ze_result_t {
		return q.zeCommandListAppendMemoryCopyRegion(q.list, dst.First, region, uint32(dst.Pitch), uint32(dst.SlicePitch),
			src.First, region, uint32(src.Pitch), uint32(src.SlicePitch), 0, 0, nil)
	})
}

func (q *commandList) Fill(dst hip.Address, pattern []byte, size uint64) error {
	return q.mappings.Split(dst, dst, size, func(dst, _ hip.Address, size uint64) error {
		return q.inOrder("zeCommandListAppendMemoryFill", func() ze_result_t {
			return q.zeCommandListAppendMemoryFill(q.list, dst, unsafe.Pointer(&pattern[0]), uint64(len(pattern)), size, 0, 0, nil)
		})
	})
}

func (q *commandList) Mark() (gated.Marker, error) {
	m, err := q.mark()
	if err != nil {
		return nil, err
	}
	return m, nil
}

func (q *commandList) mark() (*marker, error) {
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
	m.Retain()
	q.setLast(m)
	return m, nil
}

// End adds nothing where it can, so a stream that has passed a wait or a gate is found idle at once.
func (q *commandList) End() (gated.Marker, error) {
	switch {
	case !q.used:
		return nil, nil
	case q.last != nil:
		q.last.Retain()
		return q.last, nil
	default:
		return q.Mark()
	}
}

// setLast comes with each command. It takes over a reference to the marker that the command signals, if there is one.
func (q *commandList) setLast(m *marker) {
	if q.last != nil {
		q.last.Release()
	}
	q.used, q.last = true, m
}

func (q *commandList) After(m gated.Marker) error { return q.after(m.(*marker)) }

// after waits for a marker, unless that is nil. It signals one of its own, which tells when the list no longer needs the other's event.
func (q *commandList) after(awaited *marker) error {
	if awaited == nil {
		return nil
	}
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
	q.setLast(passed)
	return nil
}

func (q *commandList) Release() {
	q.setLast(nil)
	q.markers.retireAll(q)
	q.zeCommandListDestroy(q.list).warn("zeCommandListDestroy")
}

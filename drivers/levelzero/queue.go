package levelzero

import (
	"errors"
	"math"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// queue implements device.Queue with an immediate command list.
type queue struct {
	*context
	list listID
}

var priorities = map[device.Priority]uint32{device.High: priorityHigh, device.Normal: priorityNormal, device.Low: priorityLow}

// hasInOrder is false for a driver that might ignore the flag. Its lists get a barrier before each command.
func (d *driver) hasInOrder() bool { return d.version >= inOrderVersion }

func (c *context) NewQueue(priority device.Priority) (device.Queue, error) {
	desc := &queueDesc{
		stype: typeQueueDesc, ordinal: c.group, index: (c.lists.Add(1) - 1) % c.queues,
		mode: queueAsynchronous, priority: priorities[priority],
	}
	if c.hasInOrder() {
		desc.flags = queueInOrder
	}
	q := &queue{context: c}
	return q, c.createList(c.context, c.id, desc, &q.list).from("zeCommandListCreateImmediate")
}

// inOrder appends a command that runs after those before it.
func (q *queue) inOrder(call string, command func() result) error {
	if !q.hasInOrder() {
		if r := q.appendBarrier(q.list, 0, 0, nil); r != success {
			return r.from("zeCommandListAppendBarrier")
		}
	}
	return command().from(call)
}

func (q *queue) Copy(dst, src hip.Address, size uint64) error {
	return q.seams.cut(dst, src, size, func(dst, src hip.Address, size uint64) error {
		return q.inOrder("zeCommandListAppendMemoryCopy", func() result { return q.appendCopy(q.list, dst, src, size, 0, 0, nil) })
	})
}

// CopyBox leaves out what a region cannot be: too large for 32 bits, in two mappings, or among the other's rows.
func (q *queue) CopyBox(dst, src device.Box, e hip.Extent) error {
	for _, b := range []device.Box{dst, src} {
		if span := b.Span(e); max(span, b.Pitch, b.SlicePitch) > math.MaxUint32 || q.seams.before(b.First, span) < span {
			return errors.ErrUnsupported
		}
	}
	if dst.First < src.First+hip.Address(src.Span(e)) && src.First < dst.First+hip.Address(dst.Span(e)) {
		return errors.ErrUnsupported
	}
	region := &copyRegion{width: uint32(e.Width), height: uint32(e.Height)}
	if e.Depth > 1 { // 0 makes it a rectangle
		region.depth = uint32(e.Depth)
	}
	return q.inOrder("zeCommandListAppendMemoryCopyRegion", func() result {
		return q.appendRegion(q.list, dst.First, region, uint32(dst.Pitch), uint32(dst.SlicePitch),
			src.First, region, uint32(src.Pitch), uint32(src.SlicePitch), 0, 0, nil)
	})
}

func (q *queue) Fill(dst hip.Address, pattern []byte, size uint64) error {
	return q.seams.cut(dst, dst, size, func(dst, _ hip.Address, size uint64) error {
		return q.inOrder("zeCommandListAppendMemoryFill", func() result {
			return q.appendFill(q.list, dst, &pattern[0], uint64(len(pattern)), size, 0, 0, nil)
		})
	})
}

func (q *queue) Mark() (device.Marker, error) {
	m, err := q.markers.take()
	if err != nil {
		return nil, err
	}
	if err := q.inOrder("zeCommandListAppendWriteGlobalTimestamp", func() result {
		return q.appendTimestamp(q.list, m.stamp, m.id, 0, nil)
	}); err != nil {
		m.Release()
		return nil, err
	}
	q.markers.track(q, m, nil)
	return m, nil
}

func (q *queue) End() (device.Marker, error) { return q.Mark() }

// An immediate list starts each command as it comes, so a batch changes nothing.
func (q *queue) BeginBatch() error { return nil }
func (q *queue) EndBatch() error   { return nil }

// After signals a marker of its own, which tells when the list no longer needs the other's event.
func (q *queue) After(other device.Marker) error {
	awaited := other.(*marker)
	passed, err := q.markers.take()
	if err != nil {
		return err
	}
	defer passed.Release()
	// A barrier that waits for an event does not itself wait for earlier commands.
	if err := q.inOrder("zeCommandListAppendBarrier", func() result {
		return q.appendBarrier(q.list, passed.id, 1, new(awaited.id))
	}); err != nil {
		return err
	}
	q.markers.track(q, passed, awaited)
	return nil
}

func (q *queue) Release() {
	q.destroyList(q.list).warn("zeCommandListDestroy")
	q.markers.forget(q)
}

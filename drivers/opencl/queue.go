package opencl

import (
	"cmp"
	"fmt"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// queue implements device.Queue.
type queue struct {
	*context
	queue   queueID
	spinner *spinner

	// A command's own event saves End a marker, but costs time where nobody waits. Programs repeat
	// themselves, so it is asked for when there are as many commands since an End as before that.
	commands, expected int
	last               eventID // of the latest command, or 0

	gate  eventID // of the batch in progress, or 0
	after eventID // that the next command waits for, or 0
}

func (c *context) NewQueue(priority device.Priority) (device.Queue, error) {
	const queueProperties, profiling, queuePriority = 0x1093, 1 << 1, 0x1096
	properties := []uint64{queueProperties, profiling}
	if c.info.Priorities {
		properties = append(properties, queuePriority, 1<<(priority-device.High))
	}
	properties = append(properties, 0)
	var s status
	q := &queue{context: c, queue: c.createQueue(c.context, c.id, &properties[0], &s)}
	if !c.info.GPU {
		q.spinner = new(spinner)
	}
	return q, s.from("clCreateCommandQueueWithProperties")
}

// next prepares for a command. Without a flush, OpenCL may hold it back for ever.
func (q *queue) next() entry {
	q.commands++
	e := entry{queue: q.queue, after: q.after, obsolete: q.last, wantsEvent: q.commands == q.expected, flush: q.gate == 0}
	q.last, q.after = 0, 0
	return e
}

func (q *queue) entered(last eventID, s status) status {
	q.last = last
	return s
}

func (q *queue) Copy(dst, src hip.Address, size uint64) error {
	return q.entered(q.calls.enqueueCopy(q.next(), dst, src, size)).from("copying")
}

func (q *queue) Fill(dst hip.Address, pattern []byte, size uint64) error {
	return q.entered(q.calls.enqueueFill(q.next(), dst, pattern, size)).from("filling")
}

func (q *queue) Launch(kernel device.Kernel, l *device.Launch) error {
	k := kernel.(*clKernel)
	if err := q.memory.expose(k); err != nil {
		return err
	}
	changes := memoryChanges.Load()
	settings := k.arguments.Changed(l, changes != k.memoryChanges)
	k.memoryChanges = changes
	s := q.entered(q.calls.enqueueLaunch(q.next(), k.id, l, settings))
	if s == success {
		return nil
	}
	if k.arguments.Forget(); s == outOfResources || s == invalidBlockSize {
		return fmt.Errorf("%w: %w", device.ErrTooLarge, s)
	}
	return s.from("launching")
}

// BeginBatch holds the launches back behind a gate. A CPU's workers would otherwise fight the caller
// for the queue after each one, which takes longer than a small kernel does.
func (q *queue) BeginBatch() error {
	var s status
	q.gate = q.createUserEvent(q.context.context, &s)
	q.after = q.gate
	return s.from("clCreateUserEvent")
}

func (q *queue) EndBatch() error {
	gate := event{on: q.context, id: q.gate}
	defer gate.Release()
	q.gate, q.after = 0, 0
	return cmp.Or(gate.Open(), q.flush())
}

func (q *queue) flush() error { return q.calls.flushQueue(q.queue).from("clFlush") }

func (q *queue) Mark() (device.Marker, error) {
	e := q.next()
	e.wantsEvent, q.commands = true, 0
	id, s := q.calls.enqueueMarker(e)
	return &event{q.context, id, q.spinner}, s.from("clEnqueueMarkerWithWaitList")
}

func (q *queue) End() (device.Marker, error) {
	if q.expected = q.commands; q.last == 0 {
		return q.Mark()
	}
	end := &event{q.context, q.last, q.spinner}
	q.last, q.commands = 0, 0
	return end, nil
}

func (q *queue) After(m device.Marker) error {
	e := q.next()
	e.after, e.wantsEvent = m.(*event).id, false
	return q.entered(q.calls.enqueueBarrier(e)).from("clEnqueueBarrierWithWaitList")
}

// dropLast comes before a command that does not pass through next.
func (q *queue) dropLast() {
	if q.last != 0 {
		q.calls.releaseEvent(q.last)
		q.last = 0
	}
}

func (q *queue) Release() {
	q.dropLast()
	q.releaseQueue(q.queue)
}

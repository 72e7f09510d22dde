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

	// End needs no marker if the last command has an event, but an event that nobody waits for costs time. So the
	// queue predicts that End comes after as many commands as it did last time, and asks for an event only there.
	commands, expected int
	last               eventID // of the latest command, or 0

	gate  eventID // the user event of the batch in progress, or 0
	after eventID // that the next command waits for, or 0
}

// priorities holds the values of CL_QUEUE_PRIORITY_KHR.
var priorities = map[device.Priority]uint64{device.High: 1 << 0, device.Normal: 1 << 1, device.Low: 1 << 2}

func (c *context) NewQueue(priority device.Priority) (device.Queue, error) {
	const queueProperties, profiling, queuePriority = 0x1093, 1 << 1, 0x1096
	properties := []uint64{queueProperties, profiling}
	if c.info.Priorities {
		properties = append(properties, queuePriority, priorities[priority])
	}
	properties = append(properties, 0)
	var s status
	q := &queue{context: c, queue: c.createQueue(c.context, c.id, &properties[0], &s)}
	if !c.info.GPU {
		q.spinner = new(spinner)
	}
	return q, s.asError("clCreateCommandQueueWithProperties")
}

// setLast keeps the event, if any, of the command that was just enqueued.
func (q *queue) setLast(last eventID, s status) status {
	q.last = last
	return s
}

func (q *queue) Copy(dst, src hip.Address, size uint64) error {
	if q.info.MapsHost {
		return q.mappings.Split(dst, src, size, q.copy)
	}
	return q.copy(dst, src, size)
}

func (q *queue) copy(dst, src hip.Address, size uint64) error {
	q.after = cmp.Or(q.after, q.completed)
	return q.setLast(q.calls.enqueueCopy(q.nextSubmission(), dst, src, size, q.transfersNatively(size))).asError("copying")
}

func (q *queue) Fill(dst hip.Address, pattern []byte, size uint64) error {
	return q.setLast(q.calls.enqueueFill(q.nextSubmission(), dst, pattern, size, q.transfersNatively(size))).asError("filling")
}

// launchError follows a launch that the driver has refused.
func (k *clKernel) launchError(s status) error {
	if k.arguments.Forget(); s == outOfResources || s == invalidBlockSize {
		return fmt.Errorf("%w: %w", device.ErrTooLarge, s)
	}
	return s.asError("launching")
}

// BeginBatch holds the launches back behind a user event. A CPU's workers would otherwise contend with the caller
// for the queue after each one, which takes longer than a small kernel does.
func (q *queue) BeginBatch() error {
	var s status
	q.gate = q.createUserEvent(q.context.context, &s)
	q.after = q.gate
	return s.asError("clCreateUserEvent")
}

func (q *queue) EndBatch() error {
	gate := event{on: q.context, id: q.gate}
	defer gate.Release()
	q.gate, q.after = 0, 0
	return cmp.Or(gate.Open(), q.flush())
}

func (q *queue) flush() error { return q.calls.flushQueue(q.queue).asError("clFlush") }

func (q *queue) Mark() (device.Marker, error) {
	e := q.nextSubmission()
	e.wants_event, q.commands = true, 0
	id, s := q.calls.enqueueMarker(e)
	return &event{q.context, id, q.spinner}, s.asError("clEnqueueMarkerWithWaitList")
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
	q.after = m.(*event).id
	e := q.nextSubmission()
	e.wants_event = true // a marker that End added instead would find a stream busy that has long passed the wait
	return q.setLast(q.calls.enqueueBarrier(e)).asError("clEnqueueBarrierWithWaitList")
}

// releaseLast comes before a command that does not use nextSubmission.
func (q *queue) releaseLast() {
	if q.last != 0 {
		q.calls.releaseEvent(q.last)
		q.last = 0
	}
}

func (q *queue) Release() {
	q.releaseLast()
	q.releaseQueue(q.queue)
}

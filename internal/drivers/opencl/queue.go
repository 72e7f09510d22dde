package opencl

import (
	"cmp"
	"unsafe"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/device"
)

// queue implements device.Queue.
type queue struct {
	*context
	queue queueID
}

func (c *context) NewQueue(priority device.Priority) (device.Queue, error) {
	const queueProperties, profiling, queuePriority = 0x1093, 1 << 1, 0x1096
	properties := []uint64{queueProperties, profiling}
	if c.info.Priorities {
		properties = append(properties, queuePriority, 1<<(priority-device.High))
	}
	properties = append(properties, 0)
	var s status
	id := c.createQueue(c.context, c.id, &properties[0], &s)
	return &queue{c, id}, s.from("clCreateCommandQueueWithProperties")
}

// started flushes after a command, since OpenCL may otherwise hold it back for ever.
func (q *queue) started(s status, call string) error {
	return cmp.Or(s.from(call), q.flush(q.queue).from("clFlush"))
}

func (q *queue) Copy(dst, src hip.Address, size uint64) error {
	return q.started(q.memory.commands().copy(q.queue, 0, dst, src, size, 0, nil, nil), "copying")
}

func (q *queue) Fill(dst hip.Address, pattern []byte, size uint64) error {
	return q.started(q.memory.commands().fill(q.queue, dst, &pattern[0], uint64(len(pattern)), size, 0, nil, nil), "filling")
}

func (q *queue) Mark() (device.Marker, error) {
	e := &event{api: &q.api}
	return e, q.started(q.enqueueMarker(q.queue, 0, nil, &e.id), "clEnqueueMarkerWithWaitList")
}

func (q *queue) After(m device.Marker) error {
	return q.started(q.enqueueBarrier(q.queue, 1, &m.(*event).id, nil), "clEnqueueBarrierWithWaitList")
}

func (q *queue) Release() { q.releaseQueue(q.queue) }

// event implements device.Marker and device.Gate.
type event struct {
	*api
	id eventID
}

func (c *context) NewGate() (device.Gate, error) {
	var s status
	return &event{&c.api, c.createUserEvent(c.context, &s)}, s.from("clCreateUserEvent")
}

func (e *event) Reached() (bool, error) {
	var state status
	if s := e.getEventInfo(e.id, eventStatus, 4, unsafe.Pointer(&state), nil); s != success {
		return false, s.from("clGetEventInfo")
	}
	return state == success, min(state, success).from("running a command")
}

func (e *event) Wait() error { return e.waitForEvents(1, &e.id).from("clWaitForEvents") }

func (e *event) Time() (uint64, error) {
	var time uint64
	s := e.getEventTime(e.id, eventEndTime, 8, unsafe.Pointer(&time), nil)
	return time, s.from("clGetEventProfilingInfo")
}

func (e *event) Open() error { return e.setUserEvent(e.id, success).from("clSetUserEventStatus") }

func (e *event) Release() { e.releaseEvent(e.id) }

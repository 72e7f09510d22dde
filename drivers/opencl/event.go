package opencl

import (
	"unsafe"

	"hipicd/drivers/device"
)

// event implements device.Marker and device.Gate.
type event struct {
	on      *context
	id      eventID
	spinner *spinner // nil if waits always sleep
}

func (c *context) NewGate() (device.Gate, error) {
	var s status
	return &event{on: c, id: c.createUserEvent(c.context, &s)}, s.asError("clCreateUserEvent")
}

func (e *event) Reached() (bool, error) {
	state := e.on.calls.stateOf(e.id)
	return state == success, min(state, success).asError("running a command")
}

func (e *event) Wait() error {
	if e.spinner != nil && e.spinner.spin(e.isComplete) {
		return nil
	}
	return e.block()
}

func (e *event) isComplete() bool { return e.on.calls.stateOf(e.id) == success }

func (e *event) block() error { return e.on.calls.waitFor(e.id).asError("clWaitForEvents") }

func (e *event) Time() (uint64, error) {
	var time uint64
	s := e.on.getEventTime(e.id, eventEndTime, 8, unsafe.Pointer(&time), nil)
	return time, s.asError("clGetEventProfilingInfo")
}

func (e *event) Open() error { return e.on.setUserEvent(e.id, success).asError("clSetUserEventStatus") }

func (e *event) Release() { e.on.calls.releaseEvent(e.id) }

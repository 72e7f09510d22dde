package core

import (
	"maps"
	"sync"

	"hipicd/dispatch/hip"
)

// eventCall is one HIP call on the device that the router picked.
type eventCall struct {
	*eventRegistry
	Caller
}

// eventRegistry holds the live events of one device.
type eventRegistry struct {
	*context

	mu     sync.Mutex
	events map[hip.Event]struct{}
}

var eventRegistries perDevice[eventRegistry]

// newEventRegistry starts with no event.
func newEventRegistry(c *context) *eventRegistry {
	return eventRegistries.add(c.ordinal, &eventRegistry{context: c, events: map[hip.Event]struct{}{}})
}

func (c *eventRegistry) create(e *event) (hip.Event, error) {
	handle, err := eventHandles.New(c.table, c.ordinal, e)
	if err != nil {
		return 0, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.events[handle] = struct{}{}
	return handle, nil
}

// destroyEvent takes the device that the event was made on.
func destroyEvent(ordinal int32, handle hip.Event) error {
	e, err := eventHandles.Free(handle)
	if err != nil {
		return err
	}
	e.set(nil)
	e.unshare()
	c := eventRegistries.find(ordinal)
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.events, handle)
	return nil
}

// destroyEvents destroys all the events of the device.
func (c *eventRegistry) destroyEvents() {
	c.mu.Lock()
	events := maps.Clone(c.events)
	c.mu.Unlock()
	for handle := range events {
		_ = destroyEvent(c.ordinal, handle) // another thread may have done so
	}
}

// findEvent returns the event of a live handle.
func findEvent(handle hip.Event) (*event, error) { return eventHandles.Find(handle) }

// eventOrdinal returns the device of an event, which may be a forwarded library's.
func eventOrdinal(handle hip.Event) (ordinal int32, alive bool) { return eventHandles.Ordinal(handle) }

// timestamp returns a new event that is recorded on the stream, or 0.
func timestamp(s *stream) hip.Event {
	e := new(event)
	handle, err := eventRegistries.find(s.context.ordinal).create(e)
	if err != nil {
		return 0
	}
	if e.recordOn(s) != nil {
		_ = destroyEvent(s.context.ordinal, handle) // a reset may have done so
		return 0
	}
	return handle
}

// capturesEvents follows events through captures. It is asked only while a capture is going on.
type capturesEvents interface {
	// Record and Wait report whether a capture has taken the call, so that the stream must not run it.
	Record(s *stream, e *event) (taken bool, err error)
	Wait(s *stream, e *event) (taken bool, err error)
	// AddRecord and AddWait give a capturing stream a node for an event outside the capture.
	AddRecord(s *stream, handle hip.Event) error
	AddWait(s *stream, handle hip.Event) error
	// CheckEventUncaptured fails, and invalidates the capture, if the event was recorded in one.
	CheckEventUncaptured(e *event) error
}

var eventCapturer capturesEvents

// setEventCapturer comes before the first capture.
func setEventCapturer(c capturesEvents) { eventCapturer = c }

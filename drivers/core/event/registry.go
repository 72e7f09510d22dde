// Package event is HIP's events, within one process and between several.
package event

import (
	"maps"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/core/topology"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*Registry
	caller.Caller
}

// Registry holds the live events of one device.
type Registry struct {
	*stream.Context

	mu     sync.Mutex
	events map[hip.Event]struct{}
}

var registries topology.PerDevice[Registry]

// NewRegistry starts with no event.
func NewRegistry(c *stream.Context) *Registry {
	return registries.Add(c.Ordinal, &Registry{Context: c, events: map[hip.Event]struct{}{}})
}

func (c *Registry) create(e *Event) (hip.Event, error) {
	handle, err := eventHandles.New(c.Table, c.Ordinal, e)
	if err != nil {
		return 0, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.events[handle] = struct{}{}
	return handle, nil
}

// Destroy ends an event. ordinal is that of the device that it was made on.
func Destroy(ordinal int32, handle hip.Event) error {
	e, err := eventHandles.Free(handle)
	if err != nil {
		return err
	}
	e.set(nil)
	e.unshare()
	c := registries.Find(ordinal)
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.events, handle)
	return nil
}

// DestroyAll destroys all the events of the device.
func (c *Registry) DestroyAll() {
	c.mu.Lock()
	events := maps.Clone(c.events)
	c.mu.Unlock()
	for handle := range events {
		_ = Destroy(c.Ordinal, handle) // another thread may have done so
	}
}

// Find returns the event of a live handle.
func Find(handle hip.Event) (*Event, error) { return eventHandles.Find(handle) }

// Ordinal returns the device of an event, which may be a forwarded library's.
func Ordinal(handle hip.Event) (ordinal int32, alive bool) { return eventHandles.Ordinal(handle) }

// Timestamp returns a new event that is recorded on the stream, or 0.
func Timestamp(s *stream.Stream) hip.Event {
	e := new(Event)
	handle, err := registries.Find(s.Context.Ordinal).create(e)
	if err != nil {
		return 0
	}
	if e.RecordOn(s) != nil {
		_ = Destroy(s.Context.Ordinal, handle) // a reset may have done so
		return 0
	}
	return handle
}

// Capturer follows events through captures. It is asked only while a capture is going on.
type Capturer interface {
	// Record and Wait report whether a capture has taken the call, so that the stream must not run it.
	Record(s *stream.Stream, e *Event) (taken bool, err error)
	Wait(s *stream.Stream, e *Event) (taken bool, err error)
	// AddRecord and AddWait give a capturing stream a node for an event outside the capture.
	AddRecord(s *stream.Stream, handle hip.Event) error
	AddWait(s *stream.Stream, handle hip.Event) error
	// CheckEventUncaptured fails, and invalidates the capture, if the event was recorded in one.
	CheckEventUncaptured(e *Event) error
}

var capturer Capturer

// SetCapturer comes before the first capture.
func SetCapturer(c Capturer) { capturer = c }

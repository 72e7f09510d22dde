// Package stream gives a device's queues HIP's ordering, and runs the host's work in that order.
//
// It knows nothing of what commands do. The packages above it implement Command, Sender and Capturer.
package stream

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/topology"
	"hipicd/drivers/device"
	"hipicd/internal/log"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*Context
	caller.Caller
}

// Context is an open device, or one that opens at its first use, with its streams.
type Context struct {
	*topology.Device
	// Open starts the device, at the first call that needs more than its description.
	Open   func() error
	Driver device.Context // nil until it is open
	Null   *Stream

	// The packages above this one may set these before the first HIP call.
	OnReached     func(*Marker) // runs when the host first sees a marker reached, before anyone else is told
	OnSynchronize func()        // runs after each of the program's waits for the device, a stream or an event

	// failed is the error of the first kernel or command that failed. It stays until hipDeviceReset.
	failed atomic.Int32
	// valueWaits counts the waits for a value that its streams have not passed.
	valueWaits atomic.Int64

	// unfollowed holds the blocking streams with work that the null stream has not waited for.
	unfinished, unfollowed streamSet

	mu sync.Mutex // guards streams
	// streams holds every stream that may have work, the null stream and destroyed ones included.
	streams map[*Stream]struct{}
}

var contexts topology.PerDevice[Context]

// NewContext does not open the device yet.
func NewContext(place *topology.Device, d device.Device) *Context {
	c := &Context{Device: place, OnReached: func(*Marker) {}, OnSynchronize: func() {}}
	c.streams = map[*Stream]struct{}{}
	c.initStreamSets()
	c.Open = sync.OnceValue(func() (err error) {
		if c.Driver, err = d.Open(); err == nil {
			if faults, tells := c.Driver.(device.Faults); tells {
				report := func(code hip.Error) bool { return c.failed.CompareAndSwap(0, int32(code)) }
				faults.ShareFailure(report, func() bool { return c.failed.Load() != 0 })
			}
			c.Null, err = c.newStream(hip.StreamDefault, device.Normal)
		}
		if err != nil {
			return hip.ErrorNotInitialized.Because("cannot start device %d, %s: %w", c.Ordinal, c.Info.Name, err)
		}
		c.register(c.Null)
		return nil
	})
	return contexts.Add(c.Ordinal, c)
}

// Of returns nil for an ordinal that is no built-in device's.
func Of(ordinal int32) *Context { return contexts.Find(ordinal) }

// Streams lists every stream that may have work. It is nil until the device is open.
func (c *Context) Streams() []*Stream {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Keys(c.streams))
}

// Finish waits for all the work that has been given to the device.
func (c *Context) Finish() error {
	var err error
	for _, s := range c.unfinished.all() {
		err = cmp.Or(err, s.Finish())
	}
	return cmp.Or(err, c.Failure())
}

// FinishWithPeers waits for all work that may use the device's memory. A peer reports its own failures.
func (c *Context) FinishWithPeers() error {
	for _, other := range contexts.All() {
		if c.IsPeer(other.Ordinal) {
			_ = other.Finish()
		}
	}
	return c.Finish()
}

// Failure returns the error that the device's streams give since a kernel or a command failed, if one has.
func (c *Context) Failure() error {
	if code := c.failed.Load(); code != 0 {
		return hip.Error(code)
	}
	return nil
}

// LastingFault returns the error of a fault that no reset can undo, if there has been one.
func (c *Context) LastingFault() error {
	if c.Failure() == nil {
		return nil // and the device may not be open
	}
	if driver, can := c.Driver.(device.Spoilable); can {
		return driver.Spoiled()
	}
	return nil
}

// SetFailure makes the device's later calls give an error, or with hip.Success work again.
func (c *Context) SetFailure(code hip.Error) { c.failed.Store(int32(code)) }

// fail is for a fault that no call is there to return. The device's later calls report it.
func (c *Context) fail(what string, cause error) {
	log.Errorf("a stream of device %d %s: %v", c.Ordinal, what, cause)
	c.failed.CompareAndSwap(0, int32(hip.ErrorLaunchFailure))
}

// DestroyStreams destroys the program's streams.
func (c *Context) DestroyStreams() {
	for _, s := range c.Streams() {
		_ = destroyStream(s.Handle) // the null stream and destroyed ones have no handle
	}
}

// ReleaseStreams releases the queues of an idle device, that of the null stream included.
func (c *Context) ReleaseStreams() {
	for _, s := range c.Streams() {
		s.Release()
	}
}

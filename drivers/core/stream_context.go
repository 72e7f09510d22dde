package core

import (
	"cmp"
	"sync"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/log"
)

// streamCall is one HIP call on the device that the router picked.
type streamCall struct {
	*context
	Caller
}

// context is an open device, or one that opens at its first use, with its streams.
type context struct {
	*topologyDevice
	// open starts the device, at the first call that needs more than its description.
	open   func() error
	driver device.Context // nil until it is open
	null   *stream

	// The packages above this one may set these before the first HIP call.
	onReached     func(*marker) // runs when the host first sees a marker reached, before anyone else is told
	onSynchronize func()        // runs after each of the program's waits for the device, a stream or an event

	// failed is the error of the first kernel or command that failed. It stays until hipDeviceReset.
	failed atomic.Int32
	// valueWaits counts the waits for a value that its streams have not passed.
	valueWaits atomic.Int64

	mu sync.Mutex // guards the replacing of streams
	// streams holds every stream that may have work, the null stream and destroyed ones included.
	// It is nil until the device is open, and is replaced rather than changed.
	streams atomic.Pointer[[]*stream]
}

var contexts perDevice[context]

// newContext does not open the device yet.
func newContext(place *topologyDevice, d device.Device) *context {
	c := &context{topologyDevice: place, onReached: func(*marker) {}, onSynchronize: func() {}}
	c.open = sync.OnceValue(func() (err error) {
		if c.driver, err = d.Open(); err == nil {
			c.null, err = c.newStream(hip.StreamDefault, device.Normal)
		}
		if err != nil {
			return hip.ErrorNotInitialized.Because("cannot start device %d, %s: %w", c.ordinal, c.info.Name, err)
		}
		c.register(c.null)
		return nil
	})
	return contexts.add(c.ordinal, c)
}

// contextOf returns nil for an ordinal that is no built-in device's.
func contextOf(ordinal int32) *context { return contexts.find(ordinal) }

func (c *context) allStreams() []*stream {
	if all := c.streams.Load(); all != nil {
		return *all
	}
	return nil
}

// finish waits for all the work that has been given to the device.
func (c *context) finish() error {
	var err error
	for _, s := range c.allStreams() {
		err = cmp.Or(err, s.finish())
	}
	return err
}

// finishWithPeers waits for all work that may use the device's memory. A peer reports its own failures.
func (c *context) finishWithPeers() error {
	for _, other := range contexts.each() {
		if c.isPeer(other.ordinal) {
			_ = other.finish()
		}
	}
	return c.finish()
}

// deviceFailure returns the error that the device's streams give since a kernel or a command failed, if one has.
func (c *context) deviceFailure() error {
	if code := c.failed.Load(); code != 0 {
		return hip.Error(code)
	}
	return nil
}

// setFailure makes the device's later calls give an error, or with hip.Success work again.
func (c *context) setFailure(code hip.Error) { c.failed.Store(int32(code)) }

// fail is for a fault that no call is there to return. The device's later calls report it.
func (c *context) fail(what string, cause error) {
	log.Errorf("a stream of device %d %s: %v", c.ordinal, what, cause)
	c.failed.CompareAndSwap(0, int32(hip.ErrorLaunchFailure))
}

// destroyStreams destroys the program's streams.
func (c *context) destroyStreams() {
	for _, s := range c.allStreams() {
		_ = destroyStream(s.handle) // the null stream and destroyed ones have no handle
	}
}

// releaseStreams releases the queues of an idle device, that of the null stream included.
func (c *context) releaseStreams() {
	for _, s := range c.allStreams() {
		s.release()
	}
}

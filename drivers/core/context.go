package core

import (
	"cmp"
	"maps"
	"sync"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/handles"
	"hipicd/handles/pointers"
)

// context is the state of one device.
type context struct {
	ordinal int32
	table   handles.Table
	info    *device.Info

	// open starts the device, at the first call that needs more than its description.
	open   func() error
	device device.Context
	null   *stream
	// streams holds every stream that may have work, the null stream and destroyed ones included.
	// It is nil until the device is open, and is replaced rather than changed.
	streams atomic.Pointer[[]*stream]
	// valueWaits counts the waits for a value that its streams have not passed.
	valueWaits atomic.Int64

	mu          sync.Mutex // guards what follows, and the replacing of streams
	allocations map[hip.Address]allocation
	registered  map[hip.Address]struct{}
	events      map[hip.Event]struct{}
	modules     map[*module]struct{}
	settings    settings

	enabledPeers sync.Map // ordinals
	blocks       blocks
	pools        pools
	ipc          ipc
	hostcalls    hostcalls
	resettable   resettable
	graphMemory  graphMemory
}

// Both are complete before the first Call. byOrdinal has nil for other drivers' devices.
var contexts, byOrdinal []*context

var contextHandles = handles.Type[hip.Ctx, context]{Kind: handles.Context, Invalid: hip.ErrorInvalidContext}

// Expect makes room for the ordinals of so many devices, of any driver. It comes before Add.
func Expect(devices int) {
	byOrdinal = append(byOrdinal, make([]*context, devices)...)
	accessedBy = make([]pageMap[bool], len(byOrdinal)+1)
}

func isDevice(ordinal int32) bool { return ordinal >= 0 && int(ordinal) < len(byOrdinal) }

// builtIn returns nil for an ordinal that is no device's, or a forwarded library's.
func builtIn(ordinal int32) *context {
	if !isDevice(ordinal) {
		return nil
	}
	return byOrdinal[ordinal]
}

// Add takes on a device, with a higher ordinal than those before it, and returns its context. table is this package's.
func Add(d device.Device, ordinal int32, table handles.Table) (hip.Ctx, error) {
	c := &context{
		ordinal: ordinal, table: table, info: d.Info(), settings: defaultSettings,
		allocations: map[hip.Address]allocation{}, events: map[hip.Event]struct{}{},
		registered: map[hip.Address]struct{}{}, modules: map[*module]struct{}{},
	}
	c.open = sync.OnceValue(func() (err error) {
		if c.device, err = d.Open(); err == nil {
			c.null, err = c.newStream(hip.StreamDefault, device.Normal)
		}
		if err != nil {
			return hip.ErrorNotInitialized.Because("cannot start device %d, %s: %w", c.ordinal, c.info.Name, err)
		}
		c.list(c.null)
		return nil
	})
	handle, err := contextHandles.New(table, c.ordinal, c)
	if err == nil {
		contexts = append(contexts, c)
		byOrdinal[ordinal] = c
	}
	return handle, err
}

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

func (c call) hipDeviceSynchronize() error {
	defer c.applyThresholds()
	return c.finish()
}

// hipDeviceReset keeps the loaded modules and their variables, as AMD's runtime does, unless a module asks otherwise.
func (c call) hipDeviceReset() error {
	err := cmp.Or(c.resetHostcalls(c.finishWithPeers()), c.resettable.reset(), c.resetGraphMemory(), c.releaseSharing())
	for _, s := range c.allStreams() {
		_ = c.hipStreamDestroy(s.handle) // the null stream and destroyed ones have no handle
	}
	c.enabledPeers.Clear()
	c.mu.Lock()
	events, allocations := maps.Clone(c.events), maps.Clone(c.allocations)
	c.settings = defaultSettings
	for address := range c.registered {
		pointers.Remove(address)
	}
	clear(c.registered)
	c.mu.Unlock()
	for event := range events {
		_ = c.hipEventDestroy(event)
	}
	err = cmp.Or(err, c.releaseImages(), c.releaseArrays())
	for base, a := range allocations {
		if a.owner == byProgram {
			err = cmp.Or(err, c.free(base))
		}
	}
	c.pools.reset()
	return cmp.Or(err, c.discardKept())
}

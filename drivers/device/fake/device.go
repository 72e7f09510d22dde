// Package fake is a device for tests that needs no driver. Its queues really run their commands, in order, and
// its kernels are Go functions. A test can make its calls fail and its queues stall.
//
// It is as strict as package device allows. A call that breaks a rule is reported, and fails if it can.
package fake

import (
	"cmp"
	"fmt"
	"sync"

	"hipicd/drivers/device"
)

// Op is a kind of call, which a test can count or make fail.
type Op int

// The kinds of call.
const (
	Open Op = iota
	Alloc
	Free
	NewQueue
	NewGate
	Build
	Copy
	CopyBox
	Fill
	Prefetch
	Advise
	Launch
	Batch
	Mark // End too
	After
	ops
)

// Live counts what a device has made and not had back.
type Live struct{ Allocations, Queues, Markers, Modules, Kernels int }

// Device is a device.Device, and its own device.Context.
type Device struct {
	info   device.Info
	report func(violation error)

	mu      sync.Mutex // guards all the state of the device and of what it has made
	changed sync.Cond  // a command was added or has run, a gate has opened, or a stall has ended

	failures [ops]error
	calls    [ops]int
	stalls   int
	closed   bool
	live     Live

	allocations []*allocation
	queues      map[*queue]struct{}
	bodies      map[string]func(Run) error // by kernel name
}

// New returns a GPU with memory of its own, which the host cannot touch. A test may change its Info before
// it uses it. report is told of each broken rule, on any goroutine, and must not call the device.
func New(report func(violation error)) *Device {
	d := &Device{report: report, queues: map[*queue]struct{}{}, bodies: map[string]func(Run) error{}, info: device.Info{
		Name: "Fake", Driver: "fake", GPU: true,
		Memory: 64 << 20, MaxAllocation: 32 << 20, SharedMemory: 64 << 10,
		ComputeUnits: 4, ClockMHz: 1000, MaxBlock: 1024, MaxBlockDims: [3]uint64{1024, 1024, 64},
		Int64Atomics: true, Priorities: true, MapsPinned: true, HasManaged: true, TakesAdvice: true, HostAtomics: true,
		LeakChecked: true, Compiler: compiler{},
	}}
	d.changed.L = &d.mu
	return d
}

// Info describes the device.
func (d *Device) Info() *device.Info { return &d.info }

// Open returns the device itself.
func (d *Device) Open() (device.Context, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.begin(Open); err != nil {
		return nil, err
	}
	return d, nil
}

// Close reports whatever has not been released.
func (d *Device) Close() {
	d.mu.Lock()
	defer d.mu.Unlock()
	_ = cmp.Or(d.require(!d.closed, "the device is closed twice"), d.require(d.live == Live{}, "the device is closed with objects alive"))
	d.closed = true
}

// Fail makes all later calls of a kind return an error, or with nil work again.
func (d *Device) Fail(op Op, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.failures[op] = err
}

// Calls counts the calls of a kind so far, failed ones included.
func (d *Device) Calls(op Op) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.calls[op]
}

// Live counts the objects that exist now.
func (d *Device) Live() Live {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.live
}

// Stall keeps every queue from starting a command until resume is called, which may happen more than once.
func (d *Device) Stall() (resume func()) {
	add := func(stalls int) {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.stalls += stalls
		d.changed.Broadcast()
	}
	add(1)
	return sync.OnceFunc(func() { add(-1) })
}

// begin counts a call, and returns the error that it must give. The caller holds d.mu.
func (d *Device) begin(op Op) error {
	d.calls[op]++
	return cmp.Or(d.require(!d.closed, "the device is used after Close"), d.failures[op])
}

// require reports a violation, and returns it, unless a rule holds.
func (d *Device) require(holds bool, violation string) error {
	if holds {
		return nil
	}
	err := fmt.Errorf("fake device: %s", violation)
	d.report(err)
	return err
}

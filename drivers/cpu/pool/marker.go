package pool

// #include "pool.h"
import "C"

import (
	"errors"
	"runtime/cgo"
	"sync/atomic"
	"unsafe"

	"hipicd/drivers/device"
	"hipicd/internal/process/entry"
)

// point implements device.Marker, without a time.
type point struct {
	timeline *C.struct_hipicd_timeline
	position uint64
}

func (p *point) place() point { return *p }

func (p *point) current() uint64 { return atomic.LoadUint64((*uint64)(unsafe.Pointer(p.timeline))) }

func (p *point) isReached() bool { return p.current() >= p.position }

func (p *point) Reached() (bool, error) { return p.isReached(), nil }

// maxWaitsInC bounds the threads that waits hold. Each stream may have a goroutine that waits, and Go ends a process
// that has 10,000 threads.
const maxWaitsInC = 64

var waitsInC atomic.Int32

func (p *point) Wait() error {
	if p.isReached() {
		return nil
	}
	if waitsInC.Add(1) > maxWaitsInC {
		waitsInC.Add(-1)
		return p.park()
	}
	defer waitsInC.Add(-1)
	if !C.hipicd_timeline_wait(p.timeline, C.uint64_t(p.position)) {
		return errors.New("a signal handler cannot wait for the work that it has interrupted")
	}
	return nil
}

// park waits without a thread.
func (p *point) park() error {
	reached := make(chan struct{})
	handle := cgo.NewHandle(reached)
	defer handle.Delete()
	if !C.hipicd_timeline_notify(p.timeline, C.uint64_t(p.position), C.uintptr_t(handle)) {
		return device.ErrOutOfMemory
	}
	<-reached
	return nil
}

//export hipicd_go_pool_reached
func hipicd_go_pool_reached(handle C.uintptr_t) {
	defer entry.Recover(new(bool), false)
	close(cgo.Handle(handle).Value().(chan struct{})) //nolint:forcetypeassert // park made the handle
}

func (*point) Time() (uint64, error) { return 0, errors.New("the marker has no time") }

func (*point) Release() {}

// timedPoint has a stamp, or else a time.
type timedPoint struct {
	point
	stamp *C.struct_hipicd_stamp
	time  uint64
}

func (p *timedPoint) Time() (uint64, error) {
	if p.stamp == nil {
		return p.time, nil
	}
	return uint64(C.hipicd_stamp_time(p.stamp)), nil
}

func (p *timedPoint) Release() {
	if p.stamp != nil {
		C.hipicd_stamp_release(p.stamp)
	}
}

// gate implements device.Gate.
type gate struct {
	point
	opened atomic.Bool
}

var spareTimelines spares[*C.struct_hipicd_timeline]

// NewGate returns a closed gate.
func NewGate() (device.Gate, error) {
	g := &gate{point: point{timeline: spareTimelines.take()}}
	if g.timeline == nil {
		if g.timeline = C.hipicd_timeline_new(); g.timeline == nil {
			return nil, device.ErrOutOfMemory
		}
	}
	g.position = g.current() + 1
	return g, nil
}

// Open hands the timeline on to a later gate, which only moves it further.
func (g *gate) Open() error {
	if !g.opened.Swap(true) {
		C.hipicd_timeline_advance(g.timeline, C.uint64_t(g.position))
		spareTimelines.put(g.timeline)
	}
	return nil
}

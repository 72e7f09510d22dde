package gated

import (
	"sync/atomic"

	"hipicd/drivers/device"
)

// promise is a device.Marker that the driver does not have yet, or a device.Gate, which it never gets.
type promise struct {
	kept       chan struct{} // closed once the next two fields are set
	marker     Marker        // nil if there is nothing more to wait for
	err        error
	references atomic.Int32
}

func newPromise() *promise { return (&promise{kept: make(chan struct{})}).retain() }

// keptPromise returns a marker that has been reached.
func keptPromise() *promise {
	p := newPromise()
	p.keep(nil, nil)
	return p
}

// keep takes over a reference to the marker.
func (p *promise) keep(m Marker, err error) {
	p.marker, p.err = m, err
	close(p.kept)
}

func (p *promise) isKept() bool {
	select {
	case <-p.kept:
		return true
	default:
		return false
	}
}

// NewGate returns a closed gate, for any Queue.
func NewGate() device.Gate { return newPromise() }

func (p *promise) Open() error {
	p.keep(nil, nil)
	return nil
}

func (p *promise) Reached() (bool, error) {
	if !p.isKept() {
		return false, nil
	}
	if p.marker == nil {
		return p.err == nil, p.err
	}
	return p.marker.Reached()
}

func (p *promise) Wait() error {
	if <-p.kept; p.marker == nil {
		return p.err
	}
	return p.marker.Wait()
}

func (p *promise) Time() (uint64, error) {
	if !p.isKept() || p.marker == nil {
		return 0, device.ErrNoTime
	}
	return p.marker.Time()
}

func (p *promise) retain() *promise {
	p.references.Add(1)
	return p
}

// Release counts on the queue that is to keep the promise to hold a reference until it has.
func (p *promise) Release() {
	if p.references.Add(-1) == 0 && p.marker != nil {
		p.marker.Release()
	}
}

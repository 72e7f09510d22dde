package core

import (
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// marker is a point in a stream, with a count of its references. Nil is one that was reached long ago.
type marker struct {
	driver     device.Marker
	stream     *stream
	position   uint64 // how many commands are finished when it is reached
	references atomic.Int32
}

func (m *marker) retain() *marker {
	if m != nil {
		m.references.Add(1)
	}
	return m
}

func (m *marker) release() {
	if m != nil && m.references.Add(-1) == 0 {
		m.driver.Release()
	}
}

// wait returns when the marker is reached.
func (m *marker) wait() error {
	if m == nil {
		return nil
	}
	if m.stream.finished.Load() < m.position {
		m.pollDuringValueWaits()
		if err := m.driver.Wait(); err != nil {
			return err
		}
		m.pass()
	}
	return m.stream.failure()
}

func (m *marker) reached() error {
	if m == nil {
		return nil
	}
	if m.stream.finished.Load() < m.position {
		if reached, err := m.driver.Reached(); err != nil {
			return err
		} else if !reached {
			return hip.ErrorNotReady
		}
		m.pass()
	}
	return m.stream.failure()
}

// pass records that the marker has been reached, once what its kernels told the host is out.
func (m *marker) pass() {
	m.stream.context.onReached(m)
	raise(&m.stream.finished, m.position)
}

func raise(counter *atomic.Uint64, to uint64) {
	for old := counter.Load(); old < to && !counter.CompareAndSwap(old, to); {
		old = counter.Load()
	}
}

// seenOver reports whether the host already knows that the work before the marker is over.
func (m *marker) seenOver() bool { return m == nil || m.stream.finished.Load() >= m.position }

// over asks the device whether the work before the marker is over. Failed work is over too.
func (m *marker) over() bool {
	if m.seenOver() {
		return true
	}
	reached, err := m.driver.Reached()
	return reached || err != nil
}

// time is when the marker was reached, in nanoseconds on the device's clock.
func (m *marker) time() (uint64, error) { return m.driver.Time() }

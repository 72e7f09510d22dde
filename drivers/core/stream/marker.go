package stream

import (
	"slices"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// Marker is a point in a stream, with a count of its references. Nil is one that was reached long ago.
type Marker struct {
	driver     device.Marker
	Stream     *Stream
	Position   uint64 // how many commands are finished when it is reached
	references atomic.Int32
}

// Retain adds a reference.
func (m *Marker) Retain() *Marker {
	if m != nil {
		m.references.Add(1)
	}
	return m
}

// Release drops a reference.
func (m *Marker) Release() {
	if m != nil && m.references.Add(-1) == 0 {
		m.driver.Release()
	}
}

// Wait returns when the marker is reached.
func (m *Marker) Wait() error { return m.wait(true) }

// wait lets the driver run kernels on this thread if it mayHelp, and there are none but those that it waits for.
func (m *Marker) wait(mayHelp bool) error {
	if m == nil {
		return nil
	}
	if m.Stream.finished.Load() < m.Position {
		m.pollDuringValueWaits()
		var err error
		if driver, lends := m.driver.(device.AsideWaiter); lends && (!mayHelp || !m.endsAllWork()) {
			err = driver.WaitAside()
		} else {
			err = m.driver.Wait()
		}
		if err != nil {
			return err
		}
		m.pass()
	}
	return m.Stream.Failure()
}

// endsAllWork reports whether the device has no unfinished work but that before the marker.
func (m *Marker) endsAllWork() bool {
	return m.Stream.endsBy(m.Position) &&
		!slices.ContainsFunc(m.Stream.Context.unfinished.all(), func(s *Stream) bool { return s != m.Stream && !s.idle() })
}

// Query is Wait without the wait: it gives hip.ErrorNotReady instead.
func (m *Marker) Query() error {
	if m == nil {
		return nil
	}
	if m.Stream.finished.Load() < m.Position {
		if reached, err := m.driver.Reached(); err != nil {
			return err
		} else if !reached {
			return hip.ErrorNotReady
		}
		m.pass()
	}
	return m.Stream.Failure()
}

// pass records that the marker has been reached, after the output and failures of its kernels have been collected.
func (m *Marker) pass() {
	m.Stream.Context.OnReached(m)
	raise(&m.Stream.finished, m.Position)
}

func raise(counter *atomic.Uint64, to uint64) {
	for old := counter.Load(); old < to && !counter.CompareAndSwap(old, to); {
		old = counter.Load()
	}
}

// SeenOver reports whether the host already knows that the work before the marker is over.
func (m *Marker) SeenOver() bool { return m == nil || m.Stream.finished.Load() >= m.Position }

// Over asks the device whether the work before the marker is over. Failed work is over too.
func (m *Marker) Over() bool {
	if m.SeenOver() {
		return true
	}
	reached, err := m.driver.Reached()
	return reached || err != nil
}

// Time is when the marker was reached, in nanoseconds on the device's clock.
func (m *Marker) Time() (uint64, error) { return m.driver.Time() }

// endsOf returns a marker after the work so far of each stream that has some, and that can take one.
func endsOf(streams []*Stream) (ends []*Marker) {
	for _, s := range streams {
		if end, _ := s.End(); end != nil {
			ends = append(ends, end)
		}
	}
	return ends
}

func allOver(markers []*Marker) bool {
	return !slices.ContainsFunc(markers, func(m *Marker) bool { return !m.Over() })
}

func releaseAll(markers []*Marker) {
	for _, m := range markers {
		m.Release()
	}
}

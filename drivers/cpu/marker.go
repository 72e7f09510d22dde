package cpu

import (
	"sync/atomic"
	"time"
)

// marker implements device.Gate.
type marker struct {
	at   atomic.Int64 // when it was reached, or 0
	done chan struct{}
}

var epoch = time.Now().Add(-time.Nanosecond)

func newMarker() *marker { return &marker{done: make(chan struct{})} }

func (m *marker) Open() error {
	if m.at.CompareAndSwap(0, int64(time.Since(epoch))) {
		close(m.done)
	}
	return nil
}

func (m *marker) isReached() bool { return m.at.Load() != 0 }

func (m *marker) Reached() (bool, error) { return m.isReached(), nil }

func (m *marker) Wait() error {
	if !spinUntil(m.isReached) {
		<-m.done
	}
	return nil
}

func (m *marker) Time() (uint64, error) { return uint64(m.at.Load()), nil }

func (*marker) Release() {}

// spinTime is about what it costs to put a thread to sleep and wake it.
const spinTime = 20 * time.Microsecond

// spinUntil waits briefly without sleeping, and reports whether that was enough.
func spinUntil(ready func() bool) bool {
	if cores() == 1 {
		return ready()
	}
	for began := time.Now(); !ready(); {
		if time.Since(began) > spinTime {
			return false
		}
	}
	return true
}

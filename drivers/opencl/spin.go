package opencl

import (
	"sync/atomic"
	"time"
)

const (
	// spinLimit is about what it costs to put a thread to sleep and wake it.
	spinLimit = 20 * time.Microsecond
	// spinRest is how many waits sleep at once after one has spun in vain.
	spinRest = 64
)

// spinner starts the waits for a CPU's queue by polling, while that pays. PoCL's wait sleeps, and
// Intel's fights its own workers for a short kernel. Polling takes a core from a longer one.
type spinner struct{ rest atomic.Int32 }

// spin reports whether done soon held. If not, the caller must wait in another way.
func (s *spinner) spin(done func() bool) bool {
	if s.rest.Load() > 0 {
		s.rest.Add(-1)
		return false
	}
	if done() {
		return true
	}
	for began := time.Since(started); time.Since(started)-began < spinLimit; {
		if done() {
			return true
		}
	}
	s.rest.Store(spinRest)
	return false
}

// started lets spin read one clock, where time.Now reads two.
var started = time.Now()

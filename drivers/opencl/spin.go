package opencl

import (
	"sync/atomic"
	"time"
)

const (
	// spinLimit is about what it costs to put a thread to sleep and wake it.
	spinLimit = 20 * time.Microsecond
	// spinBackoff is how many waits skip polling after one has polled until spinLimit.
	spinBackoff = 64
)

// spinner starts the waits for a CPU's queue by polling, as long as that succeeds. For a short kernel, PoCL's wait
// sleeps and Intel's contends with its own workers. For a long one, polling would take a core from the kernel.
type spinner struct{ backoff atomic.Int32 }

// spin reports whether done became true within spinLimit. If not, the caller must wait in another way.
func (s *spinner) spin(done func() bool) bool {
	if s.backoff.Load() > 0 {
		s.backoff.Add(-1)
		return false
	}
	if spinUntil(done) {
		return true
	}
	s.backoff.Store(spinBackoff)
	return false
}

// spinUntil is spin without the backoff.
func spinUntil(done func() bool) bool {
	if done() {
		return true
	}
	for began := time.Since(started); time.Since(started)-began < spinLimit; {
		if done() {
			return true
		}
	}
	return false
}

// started lets spin read one clock, where time.Now reads two.
var started = time.Now()

package stream

import (
	"errors"
	"sync/atomic"
	"time"

	"hipicd/dispatch/hip"
	"hipicd/internal/log"
)

// The wait at exit is bounded, since a kernel may be waiting for the host. The bound is less once a
// stream waits for a value, which the program can no longer write, since others may follow that stream.
const (
	exitTimeout     = 10 * time.Second
	exitFailedPolls = 200
)

var drainAbandoned atomic.Bool

// Drain waits for the work in flight, and reports whether the drivers are idle.
func Drain() bool {
	firstSeen := map[*Stream]uint64{}
	// Polling keeps this thread out of the kernels: some drivers run them on a thread that waits.
	for deadline := time.Now().Add(exitTimeout); !drainAbandoned.Load(); time.Sleep(time.Millisecond) {
		switch busy := busyStreams(); {
		case len(busy) == 0:
			return true
		case waitsForever(busy, firstSeen):
			log.Warnf("exiting with a stream that still waits for a value")
			drainAbandoned.Store(true)
		case time.Now().After(deadline):
			log.Warnf("exiting with kernels that are still running after %v", exitTimeout)
			drainAbandoned.Store(true)
		}
	}
	return false
}

func busyStreams() (busy []*Stream) {
	for _, c := range contexts.All() {
		for _, s := range c.Streams() {
			if errors.Is(s.Query(), hip.ErrorNotReady) || s.hostTasks.busy() {
				busy = append(busy, s)
			}
		}
	}
	return busy
}

// waitsForever reports whether a stream has failed too many polls since it was first seen polling.
func waitsForever(busy []*Stream, firstSeen map[*Stream]uint64) bool {
	for _, s := range busy {
		polls := s.failedPolls.Load()
		if first := firstSeen[s]; first == 0 || polls < first {
			firstSeen[s] = polls
		} else if polls-first > exitFailedPolls {
			return true
		}
	}
	return false
}

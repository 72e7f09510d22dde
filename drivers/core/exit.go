package core

import (
	"errors"
	"maps"
	"sync/atomic"
	"time"

	"hipicd/dispatch/hip"
	"hipicd/internal/log"
)

// The wait at exit is bounded, since a kernel may be waiting for the host. The bound is less once a
// stream waits for a value, which the program can no longer write, since others may follow that stream.
const (
	exitPatience        = 10 * time.Second
	exitPatienceInPolls = 200
)

var gaveUp atomic.Bool

// Drain waits for the work in flight, and reports whether the drivers are idle.
func Drain() bool {
	firstSeen := map[*stream]uint64{}
	// Polling keeps this thread out of the kernels: some drivers run them on a thread that waits.
	for deadline := time.Now().Add(exitPatience); !gaveUp.Load(); time.Sleep(time.Millisecond) {
		switch busy := busyStreams(); {
		case len(busy) == 0:
			return true
		case stuck(busy, firstSeen):
			log.Warnf("exiting with a stream that still waits for a value")
			gaveUp.Store(true)
		case time.Now().After(deadline):
			log.Warnf("exiting with kernels that are still running after %v", exitPatience)
			gaveUp.Store(true)
		}
	}
	return false
}

func busyStreams() (busy []*stream) {
	for _, c := range contexts {
		for _, s := range c.allStreams() {
			if errors.Is(s.atEnd((*marker).reached), hip.ErrorNotReady) || s.chores.busy() {
				busy = append(busy, s)
			}
		}
	}
	return busy
}

// stuck reports whether a stream has polled in vain for long enough since it was first seen to.
func stuck(busy []*stream, firstSeen map[*stream]uint64) bool {
	for _, s := range busy {
		polls := s.vainPolls.Load()
		if first := firstSeen[s]; first == 0 || polls < first {
			firstSeen[s] = polls
		} else if polls-first > exitPatienceInPolls {
			return true
		}
	}
	return false
}

// Close releases all that the idle devices hold, where a driver would report it as leaked. Elsewhere
// the end of the process does that sooner, and a late destructor can still read pinned or managed memory.
func Close() {
	for _, c := range contexts {
		if c.info.LeakChecked && c.device != nil {
			c.close()
		}
	}
}

func (c *context) close() {
	c.hostcalls.close()
	c.closeExecs()
	_ = c.releaseSharing() // the checker reports what stays
	c.mu.Lock()
	events, modules, allocations := maps.Clone(c.events), maps.Clone(c.modules), maps.Clone(c.allocations)
	c.mu.Unlock()
	for event := range events {
		_ = call{context: c}.hipEventDestroy(event)
	}
	c.pools.trim()
	for _, s := range c.allStreams() {
		s.release()
	}
	for m := range modules {
		m.release(m.takeFunctions())
	}
	_ = c.releaseImages()
	_ = c.releaseArrays()
	for base := range allocations {
		_ = c.free(base) // a module has freed its own
	}
	c.pools.trim()
	_ = c.discardKept()
	c.device.Close()
}

package runtime

import (
	"errors"
	"maps"
	"sync/atomic"
	"time"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/log"
)

// exitPatience bounds the wait at exit, since a kernel may be waiting for the host.
const exitPatience = 10 * time.Second

var gaveUp atomic.Bool

// Drain waits for the work in flight, and reports whether the drivers are idle.
func Drain() bool {
	// Polling keeps this thread out of the kernels: some drivers run them on a thread that waits.
	for deadline := time.Now().Add(exitPatience); !gaveUp.Load(); time.Sleep(time.Millisecond) {
		if idle() {
			finishAll()
			return true
		}
		if time.Now().After(deadline) {
			log.Warnf("exiting with kernels that are still running after %v", exitPatience)
			gaveUp.Store(true)
		}
	}
	return false
}

func idle() bool {
	for _, c := range contexts {
		for _, s := range c.allStreams() {
			if errors.Is(s.atEnd((*marker).reached), hip.ErrorNotReady) || s.chores.busy() {
				return false
			}
		}
	}
	return true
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
	for base := range allocations {
		_ = c.free(base) // a module has freed its own
	}
	c.pools.trim()
	_ = c.discardKept()
	c.device.Close()
}

package runtime

import (
	"errors"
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

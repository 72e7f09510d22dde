package stream

import (
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/log"
)

// The wait at exit is bounded, since a kernel may be waiting for the host, unless output or callbacks would be lost.
// The bound is less if all the work lies behind waits for values, which the program can no longer write.
const (
	exitTimeout     = 10 * time.Second
	exitFailedPolls = 200
)

var drainAbandoned atomic.Bool

// Drain waits for the work in flight, and reports whether the drivers are idle. mayPrint tells whether an
// unfinished kernel may call printf.
func Drain(mayPrint func() bool) bool {
	queued := endsOf(busyStreams()) // other threads may add work for ever
	defer releaseAll(queued)
	firstSeen, warned := map[*Stream]uint64{}, false
	// Polling keeps this thread out of the kernels: some drivers run them on a thread that waits.
	for deadline := time.Now().Add(exitTimeout); !drainAbandoned.Load(); time.Sleep(time.Millisecond) {
		switch busy := busyStreams(); {
		case len(busy) == 0 && !slices.ContainsFunc(contexts.All(), (*Context).driverLingers):
			return true
		case waitsForever(busy, firstSeen):
			log.Warnf("exiting with a stream that still waits for a value")
			drainAbandoned.Store(true)
		case time.Now().Before(deadline):
		case allOver(queued) || slices.ContainsFunc(busy, (*Stream).mayNeverGoOn) || (hostWorkPending.Load() == 0 && !mayPrint()):
			log.Warnf("exiting with kernels that are still running after %v", exitTimeout)
			drainAbandoned.Store(true)
		case !warned:
			log.Warnf("the program has ended, and still waits for its callbacks or for kernels that can print")
			warned = true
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

func (c *Context) driverLingers() bool {
	if c.Streams() == nil {
		return false // another thread may be opening it
	}
	driver, may := c.Driver.(device.Lingerer)
	return may && driver.Lingers()
}

// mayNeverGoOn reports whether the stream polls, or runs the very callback that has called exit.
func (s *Stream) mayNeverGoOn() bool {
	return s.failedPolls.Load() > 0 || s.callbackThread.Load() == int64(unix.Gettid())
}

// waitsForever reports whether all the streams are held by polls, one of which has failed too often since that began.
func waitsForever(busy []*Stream, firstSeen map[*Stream]uint64) (forever bool) {
	for _, s := range busy {
		holder := s.heldBy()
		if holder == nil || holder.failedPolls.Load() == 0 {
			clear(firstSeen)
			return false
		}
		polls := holder.failedPolls.Load()
		if first := firstSeen[holder]; first == 0 || polls < first {
			firstSeen[holder] = polls
		} else if polls-first > exitFailedPolls {
			forever = true
		}
	}
	return forever
}

package core

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ianlancetaylor/demangle"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/hostcall"
	"hipicd/internal/log"
	"hipicd/kernel/abi"
)

const (
	// The listener looks at the ring more rarely the longer it stays empty.
	shortestPause, firstPause, longestPause = 10 * time.Microsecond, 200 * time.Microsecond, 10 * time.Millisecond
	// recordPatience is how long to wait for a thread that is halfway through a record.
	recordPatience = time.Second
)

// hostcalls serves the printf, traps and malloc of one device's kernels.
type hostcalls struct {
	// failed is the error of the first thread that failed. It stays until hipDeviceReset.
	failed atomic.Int32
	// busy says that kernels may have written something that has not been collected.
	busy atomic.Bool

	mu sync.Mutex
	hostBuffers
	launching int
	// watched holds, for each stream, how many commands must finish before its calls are all made.
	watched   map[*stream]uint64
	suspects  map[string]bool // the kernels that can fail, of those launched while busy
	listening bool
	dropped   uint64 // calls of printf that were lost, and not yet reported
}

// failure returns the error that a stream's calls give once a kernel has failed.
func (s *stream) failure() error {
	if code := s.context.hostcalls.failed.Load(); code != 0 && !s.apart {
		return hip.Error(code)
	}
	return nil
}

// fail is for a fault that no call is there to return. The device's later calls report it.
func (c *context) fail(what string, cause error) {
	log.Errorf("a stream of device %d %s: %v", c.ordinal, what, cause)
	c.hostcalls.failed.CompareAndSwap(0, int32(hip.ErrorLaunchFailure))
}

// watch runs launch, which submits k, and serves the kernel's calls until it is known to be over.
func (s *stream) watch(k *abi.Kernel, launch func() error) error {
	if err := s.failure(); err != nil {
		return err
	}
	if k.Needs == 0 {
		return launch()
	}
	if err := s.context.expect(k); err != nil {
		return err
	}
	defer func() {
		h := &s.context.hostcalls
		h.mu.Lock()
		defer h.mu.Unlock()
		h.launching--
		h.watched[s] = s.submitted.Load()
	}()
	return launch()
}

// expect prepares for a launch of k.
func (c *context) expect(k *abi.Kernel) error {
	h := &c.hostcalls
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := c.provide(k.Needs); err != nil {
		return err
	}
	if !h.busy.Swap(true) {
		h.watched, h.suspects = map[*stream]uint64{}, map[string]bool{}
	}
	h.launching++
	if k.Needs&abi.NeedsFailure != 0 {
		h.suspects[k.Name] = true
	}
	if k.Needs&abi.NeedsPrintf != 0 && c.listens() && !h.listening {
		h.listening = true
		go h.listen()
	}
	return nil
}

// listen empties the ring while kernels run. It never calls the driver.
func (h *hostcalls) listen() {
	defer logPanic()
	for pause := firstPause; pause != 0; pause = h.look(pause) {
		nap(pause)
	}
}

// look returns how long to pause before the next look, or 0 to stop.
func (h *hostcalls) look(pause time.Duration) time.Duration {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.listening = !h.settle(nil); !h.listening {
		return 0
	}
	if h.print().Records > 0 {
		return shortestPause
	}
	return min(pause+pause/4, longestPause)
}

// print writes out what the ring holds.
func (h *hostcalls) print() hostcall.Progress {
	progress, err := h.buffer.Drain(hostcall.Print)
	if progress.Records > 0 {
		hostcall.Flush()
	}
	if err != nil {
		log.Errorf("output of printf is lost: %v", err)
	}
	h.dropped += uint64(progress.Dropped)
	return progress
}

// collect takes in the calls of the kernels before a marker that has been reached.
func (h *hostcalls) collect(m *marker) {
	if !h.busy.Load() || m.stream.apart {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	// A kernel of another stream may be writing a record that lies before this one's.
	for deadline := time.Now().Add(recordPatience); h.print().Blocked && time.Now().Before(deadline); {
		time.Sleep(firstPause)
	}
	if h.dropped > 0 {
		log.Warnf("%d calls of printf were dropped: their buffer of %d bytes was full; raise hipLimitPrintfFifoSize",
			h.dropped, h.ring.size)
		h.dropped = 0
	}
	if h.heap.address != 0 && !h.starved {
		if h.starved, _ = h.buffer.Starved(); h.starved { // only advice depends on it
			log.Warnf("malloc returned null in a kernel: its heap of %d bytes had no room; raise hipLimitMallocHeapSize", h.heap.size)
		}
	}
	if len(h.suspects) > 0 && h.failed.Load() == 0 {
		h.checkFailure(m.stream.context.ordinal)
	}
	h.settle(m)
}

func (h *hostcalls) checkFailure(ordinal int32) {
	report, err := h.buffer.Failure()
	if err != nil {
		log.Errorf("cannot tell whether a kernel of device %d failed: %v", ordinal, err)
		h.failed.Store(int32(hip.ErrorLaunchFailure))
	} else if report.Failure != 0 {
		names := slices.Sorted(maps.Keys(h.suspects))
		for i, name := range names {
			names[i] = demangle.Filter(name)
		}
		log.Errorf("%v: %v in block %v, thread %v of %s, on device %d",
			report.Code(), report.Failure, report.Block, report.Thread, strings.Join(names, " or "), ordinal)
		h.failed.Store(int32(report.Code()))
	}
}

// settle stops watching what has been collected, up to m if that is not nil, and reports whether
// that is everything.
func (h *hostcalls) settle(m *marker) bool {
	maps.DeleteFunc(h.watched, func(s *stream, position uint64) bool {
		return position <= s.finished.Load() || m != nil && s == m.stream && position <= m.position
	})
	if h.launching > 0 || len(h.watched) > 0 {
		return false
	}
	if h.busy.Swap(false) {
		h.buffer.Settle()
	}
	return true
}

var errCallsInFlight = hip.ErrorInvalidValue.Because("another thread is launching kernels that call the host")

// whenQuiet waits for the device, and runs change while no kernel uses the buffers, if there are any.
func (c *context) whenQuiet(change func() error) error {
	h := &c.hostcalls
	if h.busy.Load() {
		_ = c.finish() // the device's own calls report its failures
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.buffer == nil:
		return nil
	case !h.settle(nil):
		return errCallsInFlight
	default:
		return change()
	}
}

// resetHostcalls forgets a failure, and frees the ring and the heap. It returns the error of the
// wait that came before, unless that was the failure.
func (c *context) resetHostcalls(waited error) error {
	h := &c.hostcalls
	if code := h.failed.Load(); code != 0 && errors.Is(waited, hip.Error(code)) {
		waited = nil
	}
	defer h.failed.Store(0) // a stream's wait can fail too, on a device that has no buffers
	return cmp.Or(waited, c.whenQuiet(func() error {
		err := cmp.Or(h.buffer.ClearFailure(), c.dropRing(), c.dropHeap())
		for _, flag := range h.stopFlags {
			err = cmp.Or(err, h.copies.Write(flag, 0))
		}
		return err
	}))
}

// close releases the queue, and keeps the listener out of the buffers, which are about to be freed.
func (h *hostcalls) close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	clear(h.watched)
	h.busy.Store(false)
	if h.copies.queue != nil {
		h.copies.queue.Release()
	}
}

package hostcall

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
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/settings"
	"hipicd/drivers/core/stream"
	"hipicd/internal/log"
	"hipicd/kernel/abi"
)

const (
	// The listener looks at the ring more rarely the longer it stays empty.
	shortestPause, firstPause, longestPause = 10 * time.Microsecond, 200 * time.Microsecond, 10 * time.Millisecond
	// recordTimeout is how long to wait for a thread that is halfway through a record.
	recordTimeout = time.Second
)

// Server serves the printf, traps and malloc of one device's kernels.
type Server struct {
	*memory.Allocator
	settings *settings.Store

	// busy says that kernels may have written something that has not been collected.
	busy atomic.Bool

	// setup is held while the buffers change, which may mean a wait for the device. On a device with one queue that is a
	// wait for kernels that may need the listener, so the listener never takes it.
	setup sync.Mutex
	mu    sync.Mutex // taken after setup
	hostBuffers
	launching int
	// watched holds, for each stream, how many commands must finish before its calls are all made.
	watched         map[*stream.Stream]uint64
	fallibleKernels map[string]bool // the kernels that can fail, of those launched while busy
	listening       bool
	dropped         uint64 // calls of printf that were lost, and not yet reported
}

// NewServer allocates nothing until a module needs it.
func NewServer(on *memory.Allocator, chosen *settings.Store) *Server {
	h := &Server{Allocator: on, settings: chosen}
	on.OnReached, chosen.OnLimit = h.collect, h.resize
	return h
}

// Watch runs launch, which submits k, and serves the kernel's calls until it is known to be over.
func (h *Server) Watch(s *stream.Stream, k *abi.Kernel, launch func() error) error {
	if err := s.Failure(); err != nil {
		return err
	}
	if k.Needs == 0 {
		return launch()
	}
	if err := h.prepareLaunch(k); err != nil {
		return err
	}
	defer func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.launching--
		h.watched[s] = s.SubmittedCount()
	}()
	return launch()
}

// prepareLaunch allocates the buffers that k needs, and starts the listener if k may wait for it.
func (h *Server) prepareLaunch(k *abi.Kernel) error {
	h.setup.Lock()
	defer h.setup.Unlock()
	if err := h.allocateBuffers(k.Needs); err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.busy.Swap(true) {
		h.watched, h.fallibleKernels = map[*stream.Stream]uint64{}, map[string]bool{}
	}
	h.launching++
	if k.Needs&abi.NeedsFailure != 0 {
		h.fallibleKernels[k.Name] = true
	}
	if waits := k.Needs&abi.NeedsPrintf != 0 && h.listens() || k.Needs&abi.NeedsHeap != 0 && h.grows(); waits && !h.listening {
		h.listening = true
		go h.listen()
	}
	return nil
}

// MayPrint reports whether an unfinished kernel may yet print.
func (h *Server) MayPrint() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.busy.Load() && h.ring.address != 0
}

// listen serves the mailboxes while kernels run. It never uses a queue.
func (h *Server) listen() {
	defer stream.LogPanic()
	for pause := firstPause; pause != 0; pause = h.poll(pause) {
		stream.Nanosleep(pause)
	}
}

// poll returns how long to pause before the next look, or 0 to stop.
func (h *Server) poll(pause time.Duration) time.Duration {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.listening = !h.settle(nil); !h.listening {
		return 0
	}
	if asked := h.serveHeap(); h.print().Records > 0 || asked {
		return shortestPause
	}
	return min(pause+pause/4, longestPause)
}

// print writes out what the ring holds.
func (h *Server) print() Progress {
	progress, err := h.mail.Drain(Print)
	if progress.Records > 0 {
		Flush()
	}
	if err != nil {
		log.Errorf("output of printf is lost: %v", err)
	}
	h.dropped += uint64(progress.Dropped)
	return progress
}

// collect takes in the calls of the kernels before a marker that has been reached.
func (h *Server) collect(m *stream.Marker) {
	if !h.busy.Load() || m.Stream.Internal {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.print()
	if _, watched := h.watched[m.Stream]; h.launching > 0 || len(h.watched) > 1 || len(h.watched) == 1 && !watched {
		h.printPastGaps()
	}
	if h.dropped > 0 {
		log.Warnf("%d calls of printf were dropped: their buffer of %d bytes was full; raise hipLimitPrintfFifoSize",
			h.dropped, h.ring.size)
		h.dropped = 0
	}
	if h.heaps != nil && !h.warnedOfHeap {
		h.warnIfStarved()
	}
	if len(h.fallibleKernels) > 0 && h.Failure() == nil {
		h.checkFailure()
	}
	h.settle(m)
}

// printPastGaps is for when a kernel of another stream may be writing a record that lies before those that are wanted.
func (h *Server) printPastGaps() {
	unread, err := h.mail.Unread()
	if err != nil {
		log.Errorf("output of printf may come late: %v", err)
	}
	for deadline := time.Now().Add(recordTimeout); unread > 0 && time.Now().Before(deadline); {
		if unread -= h.print().Records; unread > 0 {
			time.Sleep(firstPause)
		}
	}
}

func (h *Server) warnIfStarved() {
	starved, _ := h.mail.get(atStarved) // only a warning depends on it
	if h.warnedOfHeap = starved != 0; !h.warnedOfHeap {
		return
	}
	if h.grows() {
		log.Warnf("malloc returned null in a kernel: its heap had no room, and the device has too little memory to add to its %d bytes", h.heapCapacity())
	} else {
		log.Warnf("malloc returned null in a kernel: its heap had no room, and cannot grow beyond %d bytes unless "+
			"hipLimitMallocHeapSize is more", h.heapCapacity())
	}
}

func (h *Server) checkFailure() {
	report, err := h.mail.Failure()
	if err != nil {
		log.Errorf("cannot tell whether a kernel of device %d failed: %v", h.Ordinal, err)
		h.SetFailure(hip.ErrorLaunchFailure)
	} else if report.Failure != 0 {
		names := slices.Sorted(maps.Keys(h.fallibleKernels))
		for i, name := range names {
			names[i] = demangle.Filter(name)
		}
		log.Errorf("%v: %v in block %v, thread %v of %s, on device %d",
			report.Code(), report.Failure, report.Block, report.Thread, strings.Join(names, " or "), h.Ordinal)
		h.SetFailure(report.Code())
	}
}

// settle stops watching what has been collected, up to m if that is not nil, and reports whether
// that is everything.
func (h *Server) settle(m *stream.Marker) bool {
	maps.DeleteFunc(h.watched, func(s *stream.Stream, position uint64) bool {
		return position <= s.FinishedCount() || m != nil && s == m.Stream && position <= m.Position
	})
	if h.launching > 0 || len(h.watched) > 0 {
		return false
	}
	if h.busy.Swap(false) {
		h.mail.Settle()
	}
	return true
}

var errCallsInFlight = hip.ErrorInvalidValue.Because("another thread is launching kernels that call the host")

// whenIdle waits for the device, and runs change while no kernel uses the buffers, if there are any.
func (h *Server) whenIdle(change func() error) error {
	if h.busy.Load() {
		_ = h.Finish() // the device's own calls report its failures
	}
	h.setup.Lock()
	defer h.setup.Unlock()
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.buffer == 0:
		return nil
	case !h.settle(nil):
		return errCallsInFlight
	default:
		return change()
	}
}

// Reset forgets a failure, and frees the ring and the heap. It returns the error of the
// wait that came before, unless that was the failure.
func (h *Server) Reset(waited error) error {
	if failure := h.Failure(); failure != nil && errors.Is(waited, failure) {
		waited = nil
	}
	defer h.SetFailure(hip.Success) // a stream's wait can fail too, on a device that has no buffers
	return cmp.Or(waited, h.whenIdle(func() error {
		// A grid that failed may have left some blocks counted at its barrier.
		const failed, gridArrivals = 0, 0
		err := cmp.Or(h.mail.ClearFailure(), h.queue.Write(h.buffer+atFailed, failed, gridArrivals), h.dropRing(), h.dropHeaps())
		for flag := range h.stopFlags {
			err = cmp.Or(err, h.queue.Write(flag, 0))
		}
		return err
	}))
}

// Close releases the queues, and keeps the listener out of the buffers, which are about to be freed.
func (h *Server) Close() {
	h.setup.Lock()
	defer h.setup.Unlock()
	h.mu.Lock()
	defer h.mu.Unlock()
	clear(h.watched)
	h.busy.Store(false)
	for _, q := range []stream.QueueMemory{h.queue, h.mailQueue} {
		if q.Queue != nil {
			q.Queue.Release()
		}
	}
}

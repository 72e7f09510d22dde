package stream

import (
	"cmp"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/ebitengine/purego"
	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/log"
)

// hostWorkPending counts the callback batches of all devices that have not finished.
var hostWorkPending atomic.Int64

// callbackBatch is the host's work behind one gate. Consecutive callbacks share one, and so cost the device nothing.
type callbackBatch struct {
	ended atomic.Uint64 // how many of its steps have

	mu    sync.Mutex
	steps uint64
	work  []func(status hip.Error)
	over  bool
}

// hostStep is the place of some work in a batch.
type hostStep struct {
	batch  *callbackBatch
	index  uint64
	before *Marker // that the first step follows
}

// reached reports whether all that comes before the step is over, though the host may not have begun it yet.
func (at hostStep) reached() bool { return at.batch.ended.Load() >= at.index && at.before.Over() }

func (at hostStep) end() { raise(&at.batch.ended, at.index+1) }

// join adds work, unless the gate is about to open. placed, if not nil, is told where before the work can run.
func (h *callbackBatch) join(run func(status hip.Error), placed func(hostStep), before *Marker) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.over {
		return false
	}
	if placed != nil {
		placed(hostStep{h, h.steps, before})
	}
	h.work = append(h.work, run)
	h.steps++
	return true
}

func (h *callbackBatch) take() (work []func(status hip.Error)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	work, h.work = h.work, nil
	h.over = work == nil
	return work
}

func (h *callbackBatch) run(status hip.Error) {
	at := hostStep{batch: h}
	for work := h.take(); work != nil; work = h.take() {
		for _, run := range work {
			run(status)
			at.end()
			at.index++
		}
	}
}

// OnHost has the stream's host tasks call run after the work so far, and holds later work until it returns.
func (s *Stream) OnHost(run func(status hip.Error)) error { return s.onHost(run, nil) }

// onHost keeps the stream locked, so no other thread's work comes between the marker and the gate, and
// host tasks are added in the order of their gates.
func (s *Stream) onHost(run func(status hip.Error), placed func(hostStep)) error {
	if err := s.FollowOthers(); err != nil {
		return err
	}
	s.lock()
	defer s.mu.Unlock()
	if s.callbacks != nil && s.callbacks.join(run, placed, nil) {
		return nil
	}
	before, gate, err := s.enqueueGate()
	if err != nil {
		return err
	}
	hostWorkPending.Add(1)
	s.NotePageableWrite()
	h := new(callbackBatch)
	h.join(run, placed, before)
	s.callbacks = h
	s.hostTasks.add(before, func(err error) { s.runBatch(h, gate, cmp.Or(err, s.Failure())) })
	return nil
}

// enqueueGate also returns a marker before the gate, which is nil if the stream is idle. The caller holds s.mu.
func (s *Stream) enqueueGate() (before *Marker, gate device.Gate, err error) {
	if s.queue == nil {
		return nil, nil, hip.ErrorContextIsDestroyed
	}
	if !s.idle() {
		if before, err = s.markTail(); err != nil {
			return nil, nil, err
		}
	}
	if gate, err = s.Context.Driver.NewGate(); err == nil {
		s.advance()
		if err = s.queue.After(gate); err != nil {
			s.open(gate)
		}
	}
	if err != nil {
		before.Release()
	}
	return before, gate, err
}

func (s *Stream) runBatch(h *callbackBatch, gate device.Gate, failure error) {
	s.stopped.Store(true)
	defer func() {
		hostWork.RLock()
		s.stopped.Store(false)
		hostWork.RUnlock()
		hostWorkPending.Add(-1)
		s.open(gate)
	}()
	h.run(statusOf(failure))
}

func (s *Stream) open(gate device.Gate) {
	if err := gate.Open(); err != nil {
		log.Errorf("a stream of device %d is stuck: %v", s.Context.Ordinal, err)
	}
	gate.Release()
}

func statusOf(failure error) hip.Error {
	status, coded := errors.AsType[hip.Error](failure)
	if failure != nil && !coded {
		return hip.ErrorLaunchFailure
	}
	return status
}

// callProgram runs one of the program's callbacks.
func (s *Stream) callProgram(function hip.Address, arguments ...uintptr) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	s.callbackThread.Store(int64(unix.Gettid()))
	defer s.callbackThread.Store(0)
	purego.SyscallN(uintptr(function), arguments...)
}

// HostFunction is the command of hipLaunchHostFunc.
type HostFunction struct{ Function, Data hip.Address }

// Enqueue has the host call the function in the stream's order.
func (h HostFunction) Enqueue(s *Stream) error {
	return s.OnHost(func(hip.Error) { s.callProgram(h.Function, uintptr(h.Data)) })
}

func (c call) HipStreamAddCallback(handle hip.Stream, callback, data hip.Address, flags uint32) error {
	if callback == 0 || flags != 0 {
		return hip.ErrorInvalidValue
	}
	s, err := c.Stream(handle)
	if err != nil {
		return err
	}
	return s.OnHost(func(status hip.Error) {
		s.callProgram(callback, uintptr(handle), uintptr(status), uintptr(data))
	})
}

func (c call) HipLaunchHostFunc(handle hip.Stream, function, data hip.Address) error {
	if function == 0 {
		return hip.ErrorInvalidValue
	}
	s, err := c.Stream(handle)
	if err != nil {
		return err
	}
	return s.Issue(HostFunction{function, data})
}

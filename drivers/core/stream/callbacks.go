package stream

import (
	"errors"
	"sync"
	"sync/atomic"

	"github.com/ebitengine/purego"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/log"
)

// hostWorkPending counts the callback batches of all devices that have not finished.
var hostWorkPending atomic.Int64

// callbackBatch is the host's work behind one gate. Consecutive callbacks share one, and so cost the device nothing.
type callbackBatch struct {
	mu   sync.Mutex
	work []func(status hip.Error)
	over bool
}

// join adds work, unless the gate is about to open.
func (h *callbackBatch) join(run func(status hip.Error)) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.over {
		h.work = append(h.work, run)
	}
	return !h.over
}

func (h *callbackBatch) take() (work []func(status hip.Error)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	work, h.work = h.work, nil
	h.over = work == nil
	return work
}

func (h *callbackBatch) run(status hip.Error) {
	for work := h.take(); work != nil; work = h.take() {
		for _, run := range work {
			run(status)
		}
	}
}

// OnHost has the stream's host tasks call run after the work so far, and holds later work until it returns.
func (s *Stream) OnHost(run func(status hip.Error)) error {
	if err := s.FollowOthers(); err != nil {
		return err
	}
	s.lock()
	joined := s.callbacks != nil && s.callbacks.join(run)
	s.mu.Unlock()
	if joined {
		return nil
	}
	return s.startCallbackBatch(&callbackBatch{work: []func(hip.Error){run}})
}

func (s *Stream) startCallbackBatch(h *callbackBatch) error {
	gate, err := s.Context.Driver.NewGate()
	if err != nil {
		return err
	}
	hostWorkPending.Add(1)
	open := func() {
		hostWorkPending.Add(-1)
		if err := gate.Open(); err != nil {
			log.Errorf("a stream of device %d is stuck: %v", s.Context.Ordinal, err)
		}
		gate.Release()
	}
	// The stream is locked throughout, so no other thread's work comes between the marker and the
	// gate, and host tasks are added in the order of their gates.
	err = s.Enqueue(func(q device.Queue) error {
		before, err := s.markTail()
		if err != nil {
			return err
		}
		s.advance()
		if err := q.After(gate); err != nil {
			before.Release()
			return err
		}
		s.hostTasks.add(before, func(err error) {
			defer open()
			h.run(statusOf(err))
		})
		s.callbacks = h
		return nil
	})
	if err != nil {
		open()
	}
	return err
}

func statusOf(failure error) hip.Error {
	status, coded := errors.AsType[hip.Error](failure)
	if failure != nil && !coded {
		return hip.ErrorLaunchFailure
	}
	return status
}

// HostFunction is the command of hipLaunchHostFunc.
type HostFunction struct{ Function, Data hip.Address }

// Enqueue has the host call the function in the stream's order.
func (h HostFunction) Enqueue(s *Stream) error {
	return s.OnHost(func(hip.Error) { purego.SyscallN(uintptr(h.Function), uintptr(h.Data)) })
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
		purego.SyscallN(uintptr(callback), uintptr(handle), uintptr(status), uintptr(data))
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

// CallbacksPending reports whether any stream of any device has yet to run something on the host.
func CallbacksPending() bool { return hostWorkPending.Load() > 0 }

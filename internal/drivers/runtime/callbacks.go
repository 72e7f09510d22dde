package runtime

import (
	"errors"

	"github.com/ebitengine/purego"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/device"
	"hipicd/internal/log"
)

// onHost has the stream's chores call run after the work so far, and holds later work until it returns.
func (s *stream) onHost(run func(status hip.Error)) error {
	gate, err := s.context.device.NewGate()
	if err != nil {
		return err
	}
	open := func() {
		if err := gate.Open(); err != nil {
			log.Errorf("a stream of device %d is stuck: %v", s.context.ordinal, err)
		}
		gate.Release()
	}
	// The stream is locked throughout, so no other thread's work comes between the marker and the
	// gate, and chores are added in the order of their gates.
	err = s.submit(func(q device.Queue) error {
		before, err := s.markTail()
		if err != nil {
			return err
		}
		s.advance()
		if err := q.After(gate); err != nil {
			before.release()
			return err
		}
		s.chores.add(before, func(err error) {
			defer open()
			run(statusOf(err))
		})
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

// hostFunction is the command of hipLaunchHostFunc.
type hostFunction struct{ function, data hip.Address }

func (h hostFunction) enqueue(s *stream) error {
	return s.onHost(func(hip.Error) { purego.SyscallN(uintptr(h.function), uintptr(h.data)) })
}

func (c call) hipStreamAddCallback(handle hip.Stream, callback, data hip.Address, flags uint32) error {
	if callback == 0 || flags != 0 {
		return hip.ErrorInvalidValue
	}
	s, err := c.stream(handle)
	if err != nil {
		return err
	}
	return s.onHost(func(status hip.Error) {
		purego.SyscallN(uintptr(callback), uintptr(handle), uintptr(status), uintptr(data))
	})
}

func (c call) hipLaunchHostFunc(handle hip.Stream, function, data hip.Address) error {
	if function == 0 {
		return hip.ErrorInvalidValue
	}
	s, err := c.stream(handle)
	if err != nil {
		return err
	}
	return s.issue(hostFunction{function, data})
}

package runtime

import (
	"errors"

	"github.com/ebitengine/purego"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/device"
	"hipicd/internal/log"
)

// onHost has the stream's chores call run after the work so far, and holds later work until it returns.
func (c call) onHost(handle hip.Stream, run func(status hip.Error)) error {
	s, err := c.stream(handle)
	if err != nil {
		return err
	}
	before, err := s.record()
	if err != nil {
		return err
	}
	defer before.release()
	gate, err := c.device.NewGate()
	if err != nil {
		return err
	}
	open := func() {
		if err := gate.Open(); err != nil {
			log.Errorf("a stream of device %d is stuck: %v", c.ordinal, err)
		}
		gate.Release()
	}
	err = s.submit(func(q device.Queue) error {
		if err := q.After(gate); err != nil {
			return err
		}
		// The stream is locked, so chores are added in the order of their gates.
		s.chores.add(before.retain(), func(err error) {
			defer open()
			status, coded := errors.AsType[hip.Error](err)
			if err != nil && !coded {
				status = hip.ErrorLaunchFailure
			}
			run(status)
		})
		return nil
	})
	if err != nil {
		open()
	}
	return err
}

func (c call) hipStreamAddCallback(handle hip.Stream, callback, data hip.Address, flags uint32) error {
	if callback == 0 || flags != 0 {
		return hip.ErrorInvalidValue
	}
	return c.onHost(handle, func(status hip.Error) {
		purego.SyscallN(uintptr(callback), uintptr(handle), uintptr(status), uintptr(data))
	})
}

func (c call) hipLaunchHostFunc(handle hip.Stream, function, data hip.Address) error {
	if function == 0 {
		return hip.ErrorInvalidValue
	}
	return c.onHost(handle, func(hip.Error) { purego.SyscallN(uintptr(function), uintptr(data)) })
}

package cpu

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/cpu/check"
	"hipicd/drivers/cpu/pool"
	"hipicd/drivers/device"
)

// checker implements device.Checker.
type checker struct{}

func poolQueue(q device.Queue) *pool.Queue {
	if own, is := q.(*queue); is {
		return own.Queue
	}
	return nil
}

func (checker) Track(in device.Queue, a device.Allocation) error {
	return check.Track(poolQueue(in), a)
}

func (checker) Retire(in device.Queue, base hip.Address, size uint64) error {
	return check.Retire(poolQueue(in), base, size)
}

func (checker) Share(base hip.Address, size uint64) {
	_ = check.Transfer(nil, device.Box{First: base}, device.Box{}, hip.Extent{Width: size, Height: 1, Depth: 1}) // only a queue can fail
}

// noteTransfer comes before a copy or a fill, so that a running kernel never sees bytes that still count as unwritten.
func (q *queue) noteTransfer(dst, src device.Box, e hip.Extent) error {
	if !q.context.compiler.Checks.Uninitialised {
		return nil
	}
	return check.Transfer(q.Queue, dst, src, e)
}

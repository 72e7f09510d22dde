package cpu

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/cpu/pool"
	"hipicd/drivers/device"
)

// queue implements device.Queue.
type queue struct {
	*pool.Queue
	context *context
}

func (c *context) NewQueue(device.Priority) (device.Queue, error) {
	q, err := pool.NewQueue()
	return &queue{q, c}, err
}

func (*context) NewGate() (device.Gate, error) { return pool.NewGate() }

func (*queue) Prefetch(hip.Address, uint64, bool) error { return nil }

func (*queue) Advise(hip.Address, uint64, device.Advice) error { return nil }

func (*queue) BeginBatch() error { return nil }

func (*queue) EndBatch() error { return nil }

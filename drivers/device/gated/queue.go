// Package gated gives gates to a driver whose queues must never wait for the host.
//
// A GPU's queues share a few hardware queues, so one that waited for the host would stop others, and with them the work
// that the host may be waiting for. A Queue therefore keeps what follows a closed gate on the host. The driver's own queue
// only ever waits for commands that the driver already has.
package gated

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// ErrWouldWait says that a copy can be added only once the commands before it have finished.
var ErrWouldWait = errors.New("the copy must wait for the queue")

// Direct is a driver's own queue. Its methods are those of device.Queue, except where they say otherwise.
type Direct interface {
	// Copy and CopyBox may hold their caller up until the queue is idle if mayWait is set, and else return ErrWouldWait.
	Copy(dst, src hip.Address, size uint64, mayWait bool) error
	CopyBox(dst, src device.Box, extent hip.Extent, mayWait bool) error
	Fill(dst hip.Address, pattern []byte, size uint64) error
	Prefetch(address hip.Address, size uint64, toHost bool) error
	Advise(address hip.Address, size uint64, advice device.Advice) error
	// Launch may overlap a launch of the same kernel on another queue.
	Launch(k device.Kernel, launch *device.Launch) error
	Mark() (Marker, error)
	// End returns nil if there has been no command.
	End() (Marker, error)
	After(m Marker) error
	Release()

	// TakesBox and CheckLaunch find what the driver would refuse, while there is a call to return that to.
	// They may overlap the other methods.
	TakesBox(dst, src device.Box, extent hip.Extent) bool
	CheckLaunch(k device.Kernel, launch *device.Launch) error
	// Fail is given the error of a command that was held, which no call is there to return.
	Fail(err error)
}

// Marker is a marker of the driver's own.
type Marker interface {
	device.Marker
	// Retain adds a reference, which Release drops.
	Retain()
}

// Queue implements device.Queue.
type Queue struct {
	direct Direct
	// holding is set by the queue's user, and cleared by the goroutine that has submitted all held commands.
	// While it is set, only that goroutine adds to direct.
	holding atomic.Bool

	mu   sync.Mutex // guards held, and the clearing of holding
	held []heldCommand
}

type heldCommand struct {
	after  *promise // that must be kept first, or nil
	submit func() error
}

// NewQueue takes over a driver's queue.
func NewQueue(direct Direct) *Queue { return &Queue{direct: direct} }

// hold adds a command to the held ones, and starts to submit them if there were none.
func (q *Queue) hold(after *promise, submit func() error) error {
	q.mu.Lock()
	q.held = append(q.held, heldCommand{after, submit})
	wasHolding := q.holding.Swap(true)
	q.mu.Unlock()
	if !wasHolding {
		go q.submitHeld()
	}
	return nil
}

func (q *Queue) submitHeld() {
	for batch := q.takeHeld(); batch != nil; batch = q.takeHeld() {
		for i, command := range batch {
			if command.after != nil {
				<-command.after.kept
			}
			if err := command.run(); err != nil {
				q.direct.Fail(err)
			}
			batch[i] = heldCommand{}
		}
	}
}

func (c heldCommand) run() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	return c.submit()
}

func (q *Queue) takeHeld() (batch []heldCommand) {
	q.mu.Lock()
	defer q.mu.Unlock()
	batch, q.held = q.held, nil
	q.holding.Store(batch != nil)
	return batch
}

// Copy implements device.Queue.
func (q *Queue) Copy(dst, src hip.Address, size uint64) error {
	if !q.holding.Load() {
		if err := q.direct.Copy(dst, src, size, false); !errors.Is(err, ErrWouldWait) {
			return err
		}
	}
	return q.hold(nil, func() error { return q.direct.Copy(dst, src, size, true) })
}

// CopyBox implements device.Queue.
func (q *Queue) CopyBox(dst, src device.Box, e hip.Extent) error {
	if !q.direct.TakesBox(dst, src, e) {
		return errors.ErrUnsupported
	}
	if !q.holding.Load() {
		if err := q.direct.CopyBox(dst, src, e, false); !errors.Is(err, ErrWouldWait) {
			return err
		}
	}
	return q.hold(nil, func() error { return q.direct.CopyBox(dst, src, e, true) })
}

// Fill implements device.Queue.
func (q *Queue) Fill(dst hip.Address, pattern []byte, size uint64) error {
	if q.holding.Load() {
		kept := bytes.Clone(pattern)
		return q.hold(nil, func() error { return q.direct.Fill(dst, kept, size) })
	}
	return q.direct.Fill(dst, pattern, size)
}

// Prefetch implements device.Queue.
func (q *Queue) Prefetch(address hip.Address, size uint64, toHost bool) error {
	if q.holding.Load() {
		return q.hold(nil, func() error { return q.direct.Prefetch(address, size, toHost) })
	}
	return q.direct.Prefetch(address, size, toHost)
}

// Advise implements device.Queue.
func (q *Queue) Advise(address hip.Address, size uint64, advice device.Advice) error {
	if q.holding.Load() {
		return q.hold(nil, func() error { return q.direct.Advise(address, size, advice) })
	}
	return q.direct.Advise(address, size, advice)
}

// Launch implements device.Queue.
func (q *Queue) Launch(k device.Kernel, l *device.Launch) error {
	if err := q.direct.CheckLaunch(k, l); err != nil {
		return err
	}
	if q.holding.Load() {
		kept := *l
		kept.Values = bytes.Clone(l.Values)
		return q.hold(nil, func() error { return q.direct.Launch(k, &kept) })
	}
	return q.direct.Launch(k, l)
}

// BeginBatch does nothing: the driver starts each command as it comes.
func (q *Queue) BeginBatch() error { return nil }

// EndBatch does nothing either.
func (q *Queue) EndBatch() error { return nil }

// Mark implements device.Queue.
func (q *Queue) Mark() (device.Marker, error) { return q.markWith(Direct.Mark) }

// End implements device.Queue.
func (q *Queue) End() (device.Marker, error) { return q.markWith(Direct.End) }

func (q *Queue) markWith(place func(Direct) (Marker, error)) (device.Marker, error) {
	if !q.holding.Load() {
		m, err := place(q.direct)
		if m == nil {
			return keptPromise(), err
		}
		return m, nil
	}
	p := newPromise().retain()
	return p, q.hold(nil, func() error {
		p.keep(place(q.direct))
		p.Release()
		return p.err
	})
}

// After implements device.Queue.
func (q *Queue) After(other device.Marker) error {
	p, promised := other.(*promise)
	switch {
	case !promised && !q.holding.Load():
		return q.direct.After(other.(Marker))
	case !promised:
		m := other.(Marker)
		m.Retain()
		return q.hold(nil, func() error {
			defer m.Release()
			return q.direct.After(m)
		})
	case p.isKept() && !q.holding.Load():
		return q.afterKept(p)
	default:
		return q.hold(p.retain(), func() error {
			defer p.Release()
			return q.afterKept(p)
		})
	}
}

func (q *Queue) afterKept(p *promise) error {
	if p.marker == nil {
		return nil
	}
	return q.direct.After(p.marker)
}

// Release may find the goroutine still at work, but past its last use of the driver's queue: the work is over.
func (q *Queue) Release() { q.direct.Release() }

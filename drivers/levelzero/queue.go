package levelzero

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/log"
)

// queue implements device.Queue. Command lists share hardware queues, and most GPUs have only one, so a list that waited
// for the host would stop all the others, and with them the work that the host may be waiting for. A queue therefore
// keeps what follows a closed gate on the host. Its list only ever waits for commands that the driver already has.
type queue struct {
	list *commandList
	// holding is set by the queue's user, and cleared by the goroutine that has submitted all held commands.
	// While it is set, only that goroutine uses the list.
	holding atomic.Bool

	mu   sync.Mutex // guards held, and the clearing of holding
	held []heldCommand
}

type heldCommand struct {
	after  *promise // that must be kept first, or nil
	submit func() error
}

func (c *context) NewQueue(priority device.Priority) (device.Queue, error) {
	list, err := c.newList(priority)
	return &queue{list: list}, err
}

// ShareFailure implements device.Faults. No call is there to return the error of a held command.
func (c *context) ShareFailure(report func(hip.Error) bool, _ func() bool) { c.reportFailure = report }

// hold adds a command to the held ones, and starts to submit them if there were none.
func (q *queue) hold(after *promise, submit func() error) error {
	q.mu.Lock()
	q.held = append(q.held, heldCommand{after, submit})
	wasHolding := q.holding.Swap(true)
	q.mu.Unlock()
	if !wasHolding {
		go q.submitHeld()
	}
	return nil
}

func (q *queue) submitHeld() {
	for batch := q.takeHeld(); batch != nil; batch = q.takeHeld() {
		for i, command := range batch {
			if command.after != nil {
				<-command.after.kept
			}
			if err := command.run(); err != nil && q.list.reportFailure(hip.ErrorLaunchFailure) {
				log.Errorf("%s refused a command that had waited for the host: %v", q.list.info.Name, err)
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

func (q *queue) takeHeld() (batch []heldCommand) {
	q.mu.Lock()
	defer q.mu.Unlock()
	batch, q.held = q.held, nil
	q.holding.Store(batch != nil)
	return batch
}

func (q *queue) Copy(dst, src hip.Address, size uint64) error {
	if q.holding.Load() {
		return q.hold(nil, func() error { return q.list.copy(dst, src, size) })
	}
	return q.list.copy(dst, src, size)
}

func (q *queue) CopyBox(dst, src device.Box, e hip.Extent) error {
	if !q.list.takesBox(dst, src, e) {
		return errors.ErrUnsupported
	}
	if q.holding.Load() {
		return q.hold(nil, func() error { return q.list.copyBox(dst, src, e) })
	}
	return q.list.copyBox(dst, src, e)
}

func (q *queue) Fill(dst hip.Address, pattern []byte, size uint64) error {
	if q.holding.Load() {
		kept := bytes.Clone(pattern)
		return q.hold(nil, func() error { return q.list.fill(dst, kept, size) })
	}
	return q.list.fill(dst, pattern, size)
}

// Prefetch does nothing towards the host: Level Zero prefetches only to a device, and page faults bring memory back.
func (q *queue) Prefetch(address hip.Address, size uint64, toHost bool) error {
	if toHost {
		return nil
	}
	if q.holding.Load() {
		return q.hold(nil, func() error { return q.list.prefetch(address, size) })
	}
	return q.list.prefetch(address, size)
}

func (q *queue) Advise(address hip.Address, size uint64, advice device.Advice) error {
	if q.holding.Load() {
		return q.hold(nil, func() error { return q.list.advise(address, size, advice) })
	}
	return q.list.advise(address, size, advice)
}

func (q *queue) Launch(kernel device.Kernel, l *device.Launch) error {
	k := kernel.(*zeKernel)
	if err := k.checkFit(l); err != nil {
		return err
	}
	if q.holding.Load() {
		kept := *l
		kept.Values = bytes.Clone(l.Values)
		return q.hold(nil, func() error { return q.list.launch(k, &kept) })
	}
	return q.list.launch(k, l)
}

// An immediate list starts each command as it comes, so a batch changes nothing.
func (q *queue) BeginBatch() error { return nil }
func (q *queue) EndBatch() error   { return nil }

func (q *queue) Mark() (device.Marker, error) { return q.markWith((*commandList).mark) }
func (q *queue) End() (device.Marker, error)  { return q.markWith((*commandList).end) }

func (q *queue) markWith(place func(*commandList) (*marker, error)) (device.Marker, error) {
	if !q.holding.Load() {
		m, err := place(q.list)
		if m == nil {
			return keptPromise(), err
		}
		return m, nil
	}
	p := newPromise().retain()
	return p, q.hold(nil, func() error {
		p.keep(place(q.list))
		p.Release()
		return p.err
	})
}

func (q *queue) After(other device.Marker) error {
	p, promised := other.(*promise)
	switch {
	case !promised && !q.holding.Load():
		return q.list.after(other.(*marker))
	case !promised:
		m := other.(*marker).retain()
		return q.hold(nil, func() error {
			defer m.Release()
			return q.list.after(m)
		})
	case p.isKept() && !q.holding.Load():
		return q.list.after(p.marker)
	default:
		return q.hold(p.retain(), func() error {
			defer p.Release()
			return q.list.after(p.marker)
		})
	}
}

// Release may find the goroutine still at work, but past its last use of the list: the queue's work is over.
func (q *queue) Release() { q.list.release() }

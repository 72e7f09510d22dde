package fake

import (
	"cmp"
	"encoding/binary"
	"slices"
	"sync/atomic"
	"time"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// command is one of these: a function over some memory, a launch, a marker to wait for, or one to reach.
type command struct {
	do      func()
	touches [2]span

	kernel *kernel
	launch device.Launch

	awaits, reaches *marker
}

// uses cannot see the pointers that a kernel finds in memory.
func (c *command) uses(s span) bool {
	if c.kernel == nil {
		return c.touches[0].overlaps(s) || c.touches[1].overlaps(s)
	}
	return slices.ContainsFunc(c.kernel.args, func(a device.Arg) bool {
		return a.Kind == device.Pointer && s.overlaps(span{hip.Address(binary.NativeEndian.Uint64(c.launch.Values[a.Offset:])), 1})
	})
}

// queue reuses its slices, so that a test can count the allocations of the runtime's launches.
type queue struct {
	device *Device
	called atomic.Bool // a call is adding to it

	commands    []command
	next, ready int    // those from next on are in flight, and those before ready may start
	values      []byte // of the launches
	inBatch     bool
	failure     error // of the first kernel that failed
	released    bool
}

// NewQueue starts a goroutine, which ends when the queue is released.
func (d *Device) NewQueue(device.Priority) (device.Queue, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.begin(NewQueue); err != nil {
		return nil, err
	}
	q := &queue{device: d}
	d.queues[q] = struct{}{}
	d.live.Queues++
	go q.work()
	return q, nil
}

// inFlight reports whether a command that has not finished matches. The caller holds d.mu.
func (d *Device) inFlight(matches func(*command) bool) bool {
	for q := range d.queues {
		for i := q.next; i < len(q.commands); i++ {
			if matches(&q.commands[i]) {
				return true
			}
		}
	}
	return false
}

func (q *queue) work() {
	d := q.device
	d.mu.Lock()
	defer d.mu.Unlock()
	for !q.released {
		if d.stalls > 0 || q.next == q.ready || q.commands[q.next].awaits.pending() {
			d.changed.Wait()
			continue
		}
		q.run(q.commands[q.next])
		if q.next++; q.next == len(q.commands) {
			q.commands, q.values, q.next, q.ready = q.commands[:0], q.values[:0], 0, 0
		}
		d.changed.Broadcast()
	}
}

// run lets go of the device's lock only while a kernel runs, since that may wait for anything.
func (q *queue) run(c command) {
	switch {
	case c.do != nil:
		c.do()
	case c.reaches != nil:
		c.reaches.reached, c.reaches.time, c.reaches.failure = true, time.Since(started), q.failure
	case c.kernel != nil:
		q.device.mu.Unlock()
		err := c.kernel.body(Run{c.launch, c.kernel})
		q.device.mu.Lock()
		q.failure = cmp.Or(q.failure, err)
	}
}

// add checks what holds for every call, and adds the command that build returns under the device's lock.
func (q *queue) add(op Op, build func() (command, error)) error {
	d := q.device
	alone := q.called.CompareAndSwap(false, true)
	defer q.called.Store(false)
	d.mu.Lock()
	defer d.mu.Unlock()
	err := cmp.Or(d.begin(op), d.require(alone, "two calls add to one queue at once"), d.require(!q.released, "a queue is used after Release"),
		d.require(!q.inBatch || op == Launch, "a batch holds something other than a launch"))
	if err != nil {
		return err
	}
	c, err := build()
	if err != nil {
		return err
	}
	if q.commands = append(q.commands, c); !q.inBatch {
		q.ready = len(q.commands)
		d.changed.Broadcast()
	}
	return nil
}

func (q *queue) Copy(dst, src hip.Address, size uint64) error {
	return q.copy(Copy, device.Box{First: dst}, device.Box{First: src}, hip.Extent{Width: size, Height: 1, Depth: 1})
}

func (q *queue) CopyBox(dst, src device.Box, e hip.Extent) error { return q.copy(CopyBox, dst, src, e) }

func (q *queue) copy(op Op, dst, src device.Box, e hip.Extent) error {
	d, touches := q.device, [2]span{{dst.First, dst.Span(e)}, {src.First, src.Span(e)}}
	return q.add(op, func() (command, error) {
		to, _, dstErr := d.resolve(touches[0])
		from, _, srcErr := d.resolve(touches[1])
		var rows [][2]uint64 // their offsets at both ends
		apart := true
		for row := range e.Height * e.Depth {
			y, z := row%e.Height, row/e.Height
			at := [2]uint64{y*dst.Pitch + z*dst.SlicePitch, y*src.Pitch + z*src.SlicePitch}
			rows = append(rows, at)
			apart = apart && !span{dst.First + hip.Address(at[0]), e.Width}.overlaps(span{src.First + hip.Address(at[1]), e.Width})
		}
		return command{touches: touches, do: func() {
			for _, at := range rows {
				copy(to[at[0]:][:e.Width], from[at[1]:])
			}
		}}, cmp.Or(dstErr, srcErr, d.require(apart, "a copy overlaps its source"), d.require(e.Width > 0, "a copy is empty"))
	})
}

func (q *queue) Fill(dst hip.Address, pattern []byte, size uint64) error {
	d, unit, kept := q.device, uint64(len(pattern)), slices.Clone(pattern)
	return q.add(Fill, func() (command, error) {
		to, allocated, err := d.resolve(span{dst, size})
		whole := slices.Contains([]uint64{1, 2, 4, 8}, unit) && (uint64(dst)|size)%unit == 0
		return command{touches: [2]span{{dst, size}}, do: func() { repeat(to, kept) }},
			cmp.Or(err, d.require(allocated, "a fill is not of the device's memory"), d.require(whole, "a fill is not of whole, aligned patterns"))
	})
}

func (q *queue) Prefetch(address hip.Address, size uint64, _ bool) error {
	return q.hint(Prefetch, span{address, size})
}

func (q *queue) Advise(address hip.Address, size uint64, _ device.Advice) error {
	return q.hint(Advise, span{address, size})
}

func (q *queue) hint(op Op, s span) error {
	return q.add(op, func() (command, error) {
		managed := slices.ContainsFunc(q.device.allocations, func(a *allocation) bool { return a.kind == device.Managed && a.overlaps(s) })
		return command{touches: [2]span{s}}, q.device.require(managed, "a hint is not about the device's managed memory")
	})
}

func (q *queue) Launch(launched device.Kernel, l *device.Launch) error {
	d, k := q.device, launched.(*kernel)
	alone := k.called.CompareAndSwap(false, true)
	defer k.called.Store(false)
	return q.add(Launch, func() (command, error) {
		if uint64(l.Block[0])*uint64(l.Block[1])*uint64(l.Block[2]) > k.MaxBlock() || uint64(l.Shared) > d.info.SharedMemory {
			return command{}, device.ErrTooLarge
		}
		c := command{kernel: k, launch: *l}
		q.values = append(q.values, l.Values...)
		c.launch.Values = q.values[len(q.values)-len(l.Values):]
		return c, cmp.Or(d.require(alone, "two launches use one kernel at once"), d.require(!k.released, "a kernel is used after Release"))
	})
}

func (q *queue) BeginBatch() error {
	return q.add(Batch, func() (command, error) { q.inBatch = true; return command{}, nil })
}

func (q *queue) EndBatch() error {
	d := q.device
	d.mu.Lock()
	defer d.mu.Unlock()
	err := d.require(q.inBatch, "a batch ends that has not begun")
	q.inBatch, q.ready = false, len(q.commands)
	d.changed.Broadcast()
	return err
}

func (q *queue) Mark() (device.Marker, error) { return q.mark(true) }
func (q *queue) End() (device.Marker, error)  { return q.mark(false) }

func (q *queue) mark(timed bool) (device.Marker, error) {
	m := &marker{device: q.device, timed: timed}
	if err := q.add(Mark, func() (command, error) { q.device.live.Markers++; return command{reaches: m}, nil }); err != nil {
		return nil, err
	}
	return m, nil
}

func (q *queue) After(awaited device.Marker) error {
	m := awaited.(*marker)
	return q.add(After, func() (command, error) {
		if m.device != q.device {
			return command{}, q.device.require(false, "a queue waits for a marker of another device")
		}
		return command{awaits: m}, m.checkAlive()
	})
}

func (q *queue) Release() {
	d := q.device
	d.mu.Lock()
	defer d.mu.Unlock()
	if cmp.Or(d.require(!q.released, "a queue is released twice"), d.require(len(q.commands) == 0, "a queue is released with work in flight")) == nil {
		q.released = true
		delete(d.queues, q)
		d.live.Queues--
		d.changed.Broadcast()
	}
}

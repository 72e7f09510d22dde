package graph

import (
	"cmp"
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/core/transfer"
	"hipicd/handles/pointers"
)

// HipGraphUpload makes the streams that a launch needs. Its kernels are compiled already.
func (c call) HipGraphUpload(handle hip.GraphExec, streamHandle hip.Stream) error {
	s, err := c.Stream(streamHandle)
	if err != nil {
		return err
	}
	return withExec(handle, func(e *exec) error { return e.prepare(s) })
}

func (c call) HipGraphLaunch(handle hip.GraphExec, streamHandle hip.Stream) error {
	s, err := c.Stream(streamHandle)
	if err != nil {
		return err
	}
	return withExec(handle, func(e *exec) error {
		defer func() { e.timing.wanted = false }()
		if s.Captured() {
			return captureEnd{s}.add(operation{kind: hip.GraphNodeTypeGraph, child: e.graph}, nil)
		}
		return e.launch(s)
	})
}

// prepare finds a stream for each chain. The first on its device is s itself.
func (e *exec) prepare(s *stream.Stream) (err error) {
	if e.plan == nil {
		if e.plan, err = newPlan(e.graph); err != nil {
			return err
		}
	}
	e.markers = slices.Grow(e.markers[:0], len(e.plan.steps))[:len(e.plan.steps)]
	e.streams = e.streams[:0]
	own, taken := slices.Index(e.plan.chains, s.Context), map[*stream.Context]int{}
	for chain, c := range e.plan.chains {
		if chain == own {
			e.streams = append(e.streams, s)
			continue
		}
		if taken[c] == len(e.spare[c]) {
			made, err := c.NewHelperStream()
			if err != nil {
				return err
			}
			e.spare[c] = append(e.spare[c], made)
		}
		e.streams = append(e.streams, e.spare[c][taken[c]])
		taken[c]++
	}
	return nil
}

// launch forks the chains from s, gives them their steps, and joins them again, after a failure too.
func (e *exec) launch(s *stream.Stream) error {
	if err := cmp.Or(s.CheckUncaptured(), e.prepare(s)); err != nil {
		return err
	}
	if err := e.graph.checkAllocations(e.flags); err != nil {
		return err
	}
	if e.last != nil && e.last.Stream != s {
		if err := s.AwaitAny(e.last); err != nil {
			return err
		}
	}
	err := e.fork(s)
	if err == nil {
		err = e.runSteps()
	}
	for _, chain := range e.streams {
		if chain != s {
			end, failure := chain.End()
			err = cmp.Or(err, failure, s.AwaitAny(end))
			end.Release()
		}
	}
	end, failure := s.Record()
	if failure == nil {
		e.last.Release()
		e.last = end
	}
	return cmp.Or(err, failure)
}

func (e *exec) fork(s *stream.Stream) (err error) {
	var start *stream.Marker
	defer func() { start.Release() }()
	for _, chain := range e.streams {
		if chain == s {
			continue
		}
		if start == nil {
			if start, err = s.Record(); err != nil {
				return err
			}
		}
		if err := chain.AwaitAny(start); err != nil {
			return err
		}
	}
	return nil
}

func (e *exec) runSteps() (err error) {
	defer func() {
		for i, m := range e.markers {
			m.Release()
			e.markers[i] = nil
		}
	}()
	for i := range e.plan.steps {
		step := &e.plan.steps[i]
		s := e.streams[step.chain]
		for _, earlier := range step.waits {
			if err := s.AwaitAny(e.markers[earlier]); err != nil {
				return err
			}
		}
		if n := step.node; n.command != nil && !n.disabled {
			if err := e.timing.enqueue(step, s); err != nil {
				return err
			}
		}
		if step.awaited {
			if e.markers[i], err = s.End(); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkOperands refuses to launch a copy or a fill of memory that has been freed since its node was made.
func (g *graph) checkOperands() error {
	now := pointers.Removals()
	if g.checkedAt == now {
		return nil
	}
	err := g.walk(func(n *node) error {
		if t, isCopy := n.command.(*transfer.Copy); isCopy && !n.disabled {
			return cmp.Or(t.Dst.CheckNotFreed(t.Extent), t.Src.CheckNotFreed(t.Extent))
		} else if f, isFill := n.command.(*transfer.Fill); isFill && !n.disabled {
			return f.Dst.CheckNotFreed(f.Extent)
		}
		return nil
	})
	if err == nil {
		g.checkedAt = now
	}
	return err
}

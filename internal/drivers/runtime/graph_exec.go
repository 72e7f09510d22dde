package runtime

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
	"sync"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/device"
	"hipicd/internal/handles"
)

// exec is an instantiated graph.
type exec struct {
	flags  uint64
	source *graph
	copies map[*node]*node // from the source's nodes to those of graph

	mu    sync.Mutex // taken before the lock of graphs, and guards what follows
	graph *graph     // its own copy; nil once it is destroyed
	plan  *plan
	// spare holds the streams that it has made for lanes.
	spare map[*context][]*stream
	last  *marker // the end of the latest launch

	// These are a launch's, by lane and by step.
	streams []*stream
	markers []*marker
}

var execHandles = handles.Type[hip.GraphExec, exec]{Kind: handles.GraphExec, Invalid: hip.ErrorInvalidValue}

// liveExecs is under the lock of graphs.
var liveExecs = map[*exec]struct{}{}

func (c call) hipGraphInstantiateWithFlags(result *hip.GraphExec, handle hip.Graph, flags uint64) error {
	if result == nil || flags&^(hip.GraphInstantiateFlagAutoFreeOnLaunch|hip.GraphInstantiateFlagUseNodePriority) != 0 {
		return hip.ErrorInvalidValue
	}
	return c.instantiate(result, handle, flags)
}

func (c call) instantiate(result *hip.GraphExec, handle hip.Graph, flags uint64) error {
	return withGraph(handle, func(g *graph) (err error) {
		if g.hasMemoryNodes && g.execs > 0 {
			return hip.ErrorNotSupported.Because("a graph with allocation or free nodes can have one exec at a time")
		}
		e := &exec{flags: flags, source: g, copies: map[*node]*node{}, spare: map[*context][]*stream{}}
		if e.graph, err = g.clone(false, e.copies); err != nil {
			return err
		}
		if e.plan, err = newPlan(e.graph); err == nil {
			*result, err = execHandles.New(c.table, c.ordinal, e)
		}
		if err != nil {
			e.graph.destroy()
			return err
		}
		g.execs++
		liveExecs[e] = struct{}{}
		return nil
	})
}

func (c call) hipGraphInstantiate(result *hip.GraphExec, handle hip.Graph, culprit *hip.GraphNode, log *byte, logSize uint64) error {
	storeIfAsked(culprit, 0)
	if logSize > 0 {
		storeIfAsked(log, 0)
	}
	return c.hipGraphInstantiateWithFlags(result, handle, 0)
}

// hipGraphInstantiateWithParams takes one flag, as AMD's runtime does. Neither has the launch from a kernel that one of them allows.
func (c call) hipGraphInstantiateWithParams(result *hip.GraphExec, handle hip.Graph, p *hip.GraphInstantiateParams) error {
	const known = hip.GraphInstantiateFlagAutoFreeOnLaunch | hip.GraphInstantiateFlagUpload |
		hip.GraphInstantiateFlagDeviceLaunch | hip.GraphInstantiateFlagUseNodePriority
	if p == nil {
		return hip.ErrorInvalidValue
	}
	p.ErrNode_out, p.Result_out = 0, hip.GraphInstantiateError
	if result == nil || p.Flags&^known != 0 || bits.OnesCount64(p.Flags) > 1 {
		return hip.ErrorInvalidValue
	}
	err := c.instantiate(result, handle, p.Flags&^hip.GraphInstantiateFlagUpload)
	if err == nil {
		p.Result_out = hip.GraphInstantiateSuccess
	}
	return err
}

// withExec runs use with an exec that is locked.
func withExec(handle hip.GraphExec, use func(*exec) error) error {
	e, err := execHandles.Find(handle)
	if err != nil {
		return err
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.graph == nil {
		return hip.ErrorInvalidValue
	}
	return use(e)
}

func (c call) hipGraphExecGetFlags(handle hip.GraphExec, flags *uint64) error {
	return withExec(handle, func(e *exec) error { return store(flags, e.flags) })
}

// hipGraphExecDestroy returns at once; launches in flight go on.
func (c call) hipGraphExecDestroy(handle hip.GraphExec) error {
	e, err := execHandles.Free(handle)
	if err != nil {
		return err
	}
	e.mu.Lock()
	g, last := e.graph, e.last
	e.graph, e.last = nil, nil
	e.mu.Unlock()
	for _, streams := range e.spare {
		for _, s := range streams {
			s.later(s.release)
		}
	}
	editGraphsAfter(last, g.destroy)
	return editGraphs(func() error {
		e.source.execs--
		delete(liveExecs, e)
		return nil
	})
}

// editGraphsAfter runs edit under the lock when a launch is over: at once, if it is. It takes over a reference to end.
func editGraphsAfter(end *marker, edit func()) {
	run := func(error) { _ = editGraphs(func() error { edit(); return nil }) }
	if end.reached() != nil {
		end.stream.chores.add(end, run)
		return
	}
	end.release()
	run(nil)
}

// closeExecs gives up the markers that execs keep on a device, at exit.
func (c *context) closeExecs() {
	graphs.mu.Lock()
	execs := maps.Clone(liveExecs)
	graphs.mu.Unlock()
	for e := range execs {
		e.mu.Lock()
		if e.last != nil && e.last.stream.context == c {
			e.last.release()
			e.last = nil
		}
		e.mu.Unlock()
	}
}

// hipGraphUpload makes the streams that a launch needs. Its kernels are compiled already.
func (c call) hipGraphUpload(handle hip.GraphExec, streamHandle hip.Stream) error {
	s, err := c.stream(streamHandle)
	if err != nil {
		return err
	}
	return withExec(handle, func(e *exec) error { return e.prepare(s) })
}

func (c call) hipGraphLaunch(handle hip.GraphExec, streamHandle hip.Stream) error {
	s, err := c.stream(streamHandle)
	if err != nil {
		return err
	}
	return withExec(handle, func(e *exec) error {
		if s.captured() {
			return s.capture(operation{kind: hip.GraphNodeTypeGraph, child: e.graph}, nil)
		}
		return e.launch(s)
	})
}

// prepare finds a stream for each lane. The first on its device is s itself.
func (e *exec) prepare(s *stream) (err error) {
	if e.plan == nil {
		if e.plan, err = newPlan(e.graph); err != nil {
			return err
		}
	}
	e.markers = slices.Grow(e.markers[:0], len(e.plan.steps))[:len(e.plan.steps)]
	e.streams = e.streams[:0]
	own, taken := slices.Index(e.plan.lanes, s.context), map[*context]int{}
	for lane, c := range e.plan.lanes {
		if lane == own {
			e.streams = append(e.streams, s)
			continue
		}
		if taken[c] == len(e.spare[c]) {
			if err := c.open(); err != nil {
				return err
			}
			made, err := c.newStream(hip.StreamNonBlocking, device.Normal)
			if err != nil {
				return err
			}
			c.list(made)
			e.spare[c] = append(e.spare[c], made)
		}
		e.streams = append(e.streams, e.spare[c][taken[c]])
		taken[c]++
	}
	return nil
}

// launch forks the lanes from s, gives them their steps, and joins them again, after a failure too.
func (e *exec) launch(s *stream) error {
	if err := cmp.Or(s.checkUncaptured(), e.prepare(s)); err != nil {
		return err
	}
	if err := e.graph.checkAllocations(e.flags); err != nil {
		return err
	}
	if e.last != nil && e.last.stream != s {
		if err := s.awaitAny(e.last); err != nil {
			return err
		}
	}
	err := e.fork(s)
	if err == nil {
		err = e.runSteps()
	}
	for _, lane := range e.streams {
		if lane != s {
			end, failure := lane.end()
			err = cmp.Or(err, failure, s.awaitAny(end))
			end.release()
		}
	}
	end, failure := s.record()
	if failure == nil {
		e.last.release()
		e.last = end
	}
	return cmp.Or(err, failure)
}

func (e *exec) fork(s *stream) (err error) {
	var start *marker
	defer func() { start.release() }()
	for _, lane := range e.streams {
		if lane == s {
			continue
		}
		if start == nil {
			if start, err = s.record(); err != nil {
				return err
			}
		}
		if err := lane.awaitAny(start); err != nil {
			return err
		}
	}
	return nil
}

func (e *exec) runSteps() (err error) {
	defer func() {
		for i, m := range e.markers {
			m.release()
			e.markers[i] = nil
		}
	}()
	for i := range e.plan.steps {
		step := &e.plan.steps[i]
		s := e.streams[step.lane]
		for _, earlier := range step.waits {
			if err := s.awaitAny(e.markers[earlier]); err != nil {
				return err
			}
		}
		if n := step.node; n.command != nil && !n.disabled {
			if err := n.command.enqueue(s); err != nil {
				return err
			}
		}
		if step.awaited {
			if e.markers[i], err = s.end(); err != nil {
				return err
			}
		}
	}
	return nil
}

// awaitAny is await for a marker of any built-in device, or nil. The host stands between two that are not peers.
func (s *stream) awaitAny(m *marker) error {
	if m == nil {
		return nil
	} else if s.context.reaches(m.stream.context) {
		return s.await(m)
	}
	m.retain()
	err := s.onHost(func(hip.Error) {
		_ = m.wait() // the other device reports its own failure
		m.release()
	})
	if err != nil {
		m.release()
	}
	return err
}

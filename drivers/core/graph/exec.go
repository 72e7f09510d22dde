package graph

import (
	"maps"
	"math/bits"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/core/stream"
	"hipicd/handles"
)

// exec is an instantiated graph.
type exec struct {
	flags  uint64
	source *graph
	copies map[*node]*node // from the source's nodes to those of graph

	mu    sync.Mutex // taken before the lock of graphs, and guards what follows
	graph *graph     // its own copy; nil once it is destroyed
	plan  *plan
	// spare holds the streams that it has made for chains.
	spare map[*stream.Context][]*stream.Stream
	last  *stream.Marker // the end of the latest launch

	timing timing

	// These are a launch's, by chain and by step.
	streams []*stream.Stream
	markers []*stream.Marker
}

var execHandles = handles.Type[hip.GraphExec, exec]{Kind: handles.GraphExec, Invalid: hip.ErrorInvalidValue}

// liveExecs is under the lock of graphs.
var liveExecs = map[*exec]struct{}{}

func (c call) HipGraphInstantiateWithFlags(result *hip.GraphExec, handle hip.Graph, flags uint64) error {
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
		if err := g.walk((*node).checkCooperative); err != nil {
			return err
		}
		e := &exec{flags: flags, source: g, copies: make(map[*node]*node, len(g.nodes)), spare: map[*stream.Context][]*stream.Stream{}}
		if e.graph, err = g.clone(false, e.copies); err != nil {
			return err
		}
		if e.plan, err = newPlan(e.graph); err == nil {
			*result, err = execHandles.New(c.Table, c.Ordinal, e)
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

func (c call) HipGraphInstantiate(result *hip.GraphExec, handle hip.Graph, errorNode *hip.GraphNode, log *byte, logSize uint64) error {
	reply.StoreIfAsked(errorNode, 0)
	if logSize > 0 {
		reply.StoreIfAsked(log, 0)
	}
	return c.HipGraphInstantiateWithFlags(result, handle, 0)
}

// HipGraphInstantiateWithParams takes one flag, as AMD's runtime does. Neither runtime can launch a graph from a kernel.
func (c call) HipGraphInstantiateWithParams(result *hip.GraphExec, handle hip.Graph, p *hip.GraphInstantiateParams) error {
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

func (c call) HipGraphExecGetFlags(handle hip.GraphExec, flags *uint64) error {
	return withExec(handle, func(e *exec) error { return reply.Store(flags, e.flags) })
}

// HipGraphExecDestroy returns at once; launches in flight go on.
func (c call) HipGraphExecDestroy(handle hip.GraphExec) error {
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
			s.AfterWork(s.Release)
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
func editGraphsAfter(end *stream.Marker, edit func()) {
	run := func(error) { _ = editGraphs(func() error { edit(); return nil }) }
	if end.Query() != nil {
		end.Stream.AfterMarker(end, run)
		return
	}
	end.Release()
	run(nil)
}

// CloseExecs gives up the markers that execs keep on a device, at exit.
func CloseExecs(c *stream.Context) {
	graphs.mu.Lock()
	execs := maps.Clone(liveExecs)
	graphs.mu.Unlock()
	for e := range execs {
		e.mu.Lock()
		if e.last != nil && e.last.Stream.Context == c {
			e.last.Release()
			e.last = nil
		}
		e.mu.Unlock()
	}
}

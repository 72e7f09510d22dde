package graph

import (
	"cmp"
	"maps"
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/event"
	"hipicd/drivers/core/stream"
)

// capture turns the work of some streams into a graph. The lock of graphs guards it.
type capture struct {
	id      uint64
	mode    hip.StreamCaptureMode
	thread  int
	origin  *stream.Stream
	graph   *graph
	ownsIt  bool // the graph was made for it
	invalid bool
	// orphaned holds the ends of destroyed streams, which must be joined like any other, and dropped the
	// dependencies that the program has replaced, which need not be.
	orphaned, dropped []*node
}

// capturePoint is a place in a capture: the end of a stream, or where an event was recorded.
type capturePoint struct {
	*capture
	nodes  []*node
	pinned *hip.GraphNode // the handles of nodes, once the program has asked for them
}

var captures = struct {
	lastID  uint64
	streams map[*stream.Stream]*capturePoint
	events  map[*event.Event]capturePoint
}{streams: map[*stream.Stream]*capturePoint{}, events: map[*event.Event]capturePoint{}}

// Captures reports whether the stream is part of a capture.
func (hooks) Captures(s *stream.Stream) bool {
	graphs.mu.Lock()
	defer graphs.mu.Unlock()
	return captures.streams[s] != nil
}

// fail invalidates the capture, for a reason that it returns.
func (c *capture) fail(reason error) error {
	c.invalid = true
	return reason
}

// join makes the point follow more nodes.
func (p *capturePoint) join(nodes []*node) {
	joined := alive(p.nodes)
	for _, n := range nodes {
		if !slices.Contains(joined, n) {
			joined = append(joined, n)
		}
	}
	p.nodes, p.pinned = joined, nil
}

// captureEnd is the insertionPoint at the end of a capturing stream.
type captureEnd struct{ stream *stream.Stream }

func (at captureEnd) check() (*graph, []*node, error) {
	end := captures.streams[at.stream]
	if end == nil || end.invalid {
		return nil, nil, hip.ErrorStreamCaptureInvalidated
	}
	return end.graph, alive(end.nodes), nil
}

func (at captureEnd) added(n *node) {
	captures.streams[at.stream] = &capturePoint{capture: captures.streams[at.stream].capture, nodes: []*node{n}}
}

// add makes a node of an operation, given the error of checking it.
func (at captureEnd) add(op operation, refused error) error {
	return editGraphs(func() error {
		g, before, err := at.check()
		if err != nil {
			return err
		}
		var n *node
		if refused == nil {
			n, refused = g.add(op, before, nil)
		}
		if refused != nil {
			return captures.streams[at.stream].fail(refused)
		}
		at.added(n)
		return nil
	})
}

// Record takes the recording of an event on a capturing stream. On any other, the event leaves its capture.
func (hooks) Record(s *stream.Stream, e *event.Event) (taken bool, err error) {
	err = editGraphs(func() error {
		delete(captures.events, e)
		end := captures.streams[s]
		if taken = end != nil; !taken {
			return nil
		} else if end.invalid {
			return hip.ErrorStreamCaptureInvalidated
		}
		captures.events[e] = capturePoint{capture: end.capture, nodes: end.nodes}
		return nil
	})
	return taken, err
}

// Wait takes a wait for an event if either it or the stream is part of a capture.
func (hooks) Wait(s *stream.Stream, e *event.Event) (taken bool, err error) {
	outside, shared := false, e.IsShared()
	err = editGraphs(func() error {
		end := captures.streams[s]
		point, inside := captures.events[e]
		switch taken = end != nil || inside; {
		case !taken:
		case (end != nil && end.invalid) || (inside && point.invalid):
			return hip.ErrorStreamCaptureInvalidated
		case !inside && shared:
			return end.fail(hip.ErrorStreamCaptureIsolation.Because("a capture waits for an interprocess event only with hipEventWaitExternal"))
		case !inside:
			outside = true
		case s == s.Context.Null:
			return point.fail(hip.ErrorStreamCaptureImplicit.Because("the null stream cannot join a capture"))
		case end == nil:
			captures.streams[s] = &point
		case end.capture != point.capture:
			return end.fail(point.fail(hip.ErrorStreamCaptureMerge))
		default:
			end.join(point.nodes)
		}
		return nil
	})
	if !outside {
		return taken, err
	}
	// The stream itself waits, once, as it does on AMD's runtime.
	if m := e.Latest(); m != nil {
		defer m.Release()
		err = s.EnqueueWait(m)
	}
	return taken, err
}

// checkJoined wants every other stream's work to lead to the origin's end.
func (c *capture) checkJoined() error {
	joined := ancestry(slices.Concat(captures.streams[c.origin].nodes, c.dropped))
	ends := c.orphaned
	for _, end := range captures.streams {
		if end.capture == c {
			ends = append(ends, end.nodes...)
		}
	}
	if slices.ContainsFunc(ends, func(n *node) bool { return !n.isDestroyed() && !joined[n] }) {
		return hip.ErrorStreamCaptureUnjoined
	}
	return nil
}

// end lets the streams and events go. Unless the graph is wanted, one that was made for the capture is destroyed.
func (c *capture) end(wanted bool) {
	maps.DeleteFunc(captures.streams, func(_ *stream.Stream, p *capturePoint) bool { return p.capture == c })
	maps.DeleteFunc(captures.events, func(_ *event.Event, p capturePoint) bool { return p.capture == c })
	stream.CountCaptures(-1)
	if c.graph.captures--; !wanted && c.ownsIt && c.graph.captures == 0 {
		c.graph.destroy()
	}
}

// Leave ends the capture that a destroyed stream began, or takes the stream out of the one that it joined.
func (hooks) Leave(s *stream.Stream) {
	_ = editGraphs(func() error {
		if end := captures.streams[s]; end != nil && end.origin == s {
			end.end(false)
		} else if end != nil {
			end.orphaned = append(end.orphaned, end.nodes...)
			delete(captures.streams, s)
		}
		return nil
	})
}

// failCaptures invalidates the captures of the streams that a call conflicts with, and returns why if there are any.
func failCaptures(conflicts func(*stream.Stream, *capture) bool, reason error) (err error) {
	graphs.mu.Lock()
	defer graphs.mu.Unlock()
	for s, end := range captures.streams {
		if conflicts(s, end.capture) {
			err = cmp.Or(err, end.fail(reason))
		}
	}
	return err
}

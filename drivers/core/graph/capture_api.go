package graph

import (
	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/core/stream"
)

// withCapture runs use under the lock, with the stream's end in its capture, or nil.
func (c call) withCapture(handle hip.Stream, use func(s *stream.Stream, end *capturePoint) error) error {
	s, err := c.Stream(handle)
	if err != nil {
		return err
	}
	return editGraphs(func() error { return use(s, captures.streams[s]) })
}

// beginCapture calls target for the graph, once the rest is known to be right.
func (c call) beginCapture(handle hip.Stream, mode hip.StreamCaptureMode, target func(*capturePoint) error) error {
	switch {
	case handle == 0:
		return hip.ErrorStreamCaptureUnsupported.Because("the null stream cannot capture")
	case mode < hip.StreamCaptureModeGlobal || mode > hip.StreamCaptureModeRelaxed:
		return hip.ErrorInvalidValue
	}
	return c.withCapture(handle, func(s *stream.Stream, end *capturePoint) error {
		if end != nil {
			return hip.ErrorIllegalState
		}
		captures.lastID++
		start := &capturePoint{capture: &capture{id: captures.lastID, mode: mode, thread: unix.Gettid(), origin: s}}
		if err := target(start); err != nil {
			return err
		}
		start.graph.captures++
		captures.streams[s] = start
		stream.CountCaptures(1)
		return nil
	})
}

func (c call) HipStreamBeginCapture(handle hip.Stream, mode hip.StreamCaptureMode) error {
	return c.beginCapture(handle, mode, func(start *capturePoint) (err error) {
		start.ownsIt = true
		start.graph, err = newGraph(c.Context, true)
		return err
	})
}

func (c call) HipStreamBeginCaptureToGraph(handle hip.Stream, graphHandle hip.Graph, before *hip.GraphNode, edges *hip.GraphEdgeData,
	count uint64, mode hip.StreamCaptureMode,
) error {
	switch {
	case edges != nil:
		return hip.ErrorNotSupported.Because("edges cannot have data")
	case graphHandle == 0 || (before == nil) != (count == 0):
		return hip.ErrorInvalidValue
	}
	return c.beginCapture(handle, mode, func(start *capturePoint) (err error) {
		if start.graph, err = graphHandles.Find(graphHandle); err != nil {
			return err
		}
		nodes, err := start.graph.find(before, count)
		start.join(nodes)
		return err
	})
}

func (c call) HipStreamEndCapture(handle hip.Stream, result *hip.Graph) error {
	if result == nil {
		return hip.ErrorInvalidValue
	}
	return c.withCapture(handle, func(s *stream.Stream, end *capturePoint) error {
		switch {
		case end == nil:
			return hip.ErrorIllegalState
		case end.origin != s:
			return hip.ErrorStreamCaptureUnmatched
		case end.mode != hip.StreamCaptureModeRelaxed && end.thread != unix.Gettid():
			return hip.ErrorStreamCaptureWrongThread
		}
		err := end.checkJoined()
		if end.invalid {
			err = hip.ErrorStreamCaptureInvalidated
		}
		if *result = 0; err == nil {
			*result = end.graph.handle
		}
		end.end(err == nil)
		return err
	})
}

func (c call) HipStreamGetCaptureInfo_v2(handle hip.Stream, status *hip.StreamCaptureStatus, id *uint64, g *hip.Graph, //nolint:revive // HIP's name
	before **hip.GraphNode, count *uint64,
) error {
	if err := reply.Store(status, hip.StreamCaptureStatusNone); err != nil || !stream.Capturing() {
		return err
	}
	return c.withCapture(handle, func(s *stream.Stream, end *capturePoint) error {
		switch {
		case handle == 0:
			for other := range captures.streams {
				if s.Follows(other) {
					return hip.ErrorStreamCaptureImplicit
				}
			}
		case end == nil:
		case end.invalid:
			*status = hip.StreamCaptureStatusInvalidated
		default:
			*status = hip.StreamCaptureStatusActive
			nodes := alive(end.nodes)
			if before != nil && (end.pinned == nil || len(nodes) < len(end.nodes)) {
				end.nodes, end.pinned = nodes, pinFor(end.capture, handlesOf(nodes))
			}
			reply.StoreIfAsked(id, end.id)
			reply.StoreIfAsked(g, end.graph.handle)
			reply.StoreIfAsked(before, end.pinned)
			reply.StoreIfAsked(count, uint64(len(nodes)))
		}
		return nil
	})
}

func (c call) HipStreamGetCaptureInfo(handle hip.Stream, status *hip.StreamCaptureStatus, id *uint64) error {
	return c.HipStreamGetCaptureInfo_v2(handle, status, id, nil, nil, nil)
}

func (c call) HipStreamIsCapturing(handle hip.Stream, status *hip.StreamCaptureStatus) error {
	return c.HipStreamGetCaptureInfo(handle, status, nil)
}

func (c call) HipStreamUpdateCaptureDependencies(handle hip.Stream, first *hip.GraphNode, count uint64, flags uint32) error {
	return c.withCapture(handle, func(_ *stream.Stream, end *capturePoint) error {
		if end == nil {
			return hip.ErrorIllegalState
		}
		nodes, err := end.graph.find(first, count)
		if err != nil || flags > hip.StreamSetCaptureDependencies {
			return hip.ErrorInvalidValue
		}
		if flags == hip.StreamSetCaptureDependencies {
			end.dropped, end.nodes = append(end.dropped, end.nodes...), nil
		}
		end.join(nodes)
		return nil
	})
}

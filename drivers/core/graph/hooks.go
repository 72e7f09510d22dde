package graph

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/event"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/stream"
)

// hooks is how streams, events and memory reach captures and graphs, which lie above them.
type hooks struct{}

func init() {
	stream.SetCapturer(hooks{})
	event.SetCapturer(hooks{})
	memory.SetGraphs(hooks{})
}

// Add makes a node of a command that a capturing stream is given.
func (hooks) Add(s *stream.Stream, c stream.Command) error {
	return captureEnd{s}.add(operationOf(c, s.Context))
}

// AddRecord makes a node that records an event.
func (hooks) AddRecord(s *stream.Stream, handle hip.Event) error {
	return captureEnd{s}.add(recordOperation(handle))
}

// AddWait makes a node that waits for an event.
func (hooks) AddWait(s *stream.Stream, handle hip.Event) error {
	return captureEnd{s}.add(waitOperation(handle))
}

// CaptureFree is hipFreeAsync on a capturing stream.
func (hooks) CaptureFree(s *stream.Stream, address hip.Address) error {
	return addFree(captureEnd{s}, address)
}

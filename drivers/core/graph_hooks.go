package core

import "hipicd/dispatch/hip"

// hooks is how streams, events and memory reach captures and graphs, which lie above them.
type hooks struct{}

func init() {
	setStreamCapturer(hooks{})
	setEventCapturer(hooks{})
	setGraphs(hooks{})
}

// Add makes a node of a command that a capturing stream is given.
func (hooks) Add(s *stream, c command) error { return captureEnd{s}.add(operationOf(c, s.context)) }

// AddRecord makes a node that records an event.
func (hooks) AddRecord(s *stream, handle hip.Event) error {
	return captureEnd{s}.add(recordOperation(handle))
}

// AddWait makes a node that waits for an event.
func (hooks) AddWait(s *stream, handle hip.Event) error {
	return captureEnd{s}.add(waitOperation(handle))
}

// CaptureFree is hipFreeAsync on a capturing stream.
func (hooks) CaptureFree(s *stream, address hip.Address) error {
	return addFree(captureEnd{s}, address)
}

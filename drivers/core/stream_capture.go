package core

import (
	"sync/atomic"

	"hipicd/dispatch/hip"
)

// capturesStreams turns the work of streams into graphs. It is asked only while a capture is going on.
type capturesStreams interface {
	// Captures reports whether the stream is part of a capture.
	Captures(s *stream) bool
	// Add keeps a command of a capturing stream.
	Add(s *stream, c command) error
	// CheckUncaptured fails, and invalidates the capture, if the stream is part of one or must wait for one.
	CheckUncaptured(s *stream) error
	// CheckSafe does likewise if the calling thread may not wait during the captures that are going on.
	CheckSafe() error
	// Leave is told of a stream that is being destroyed.
	Leave(s *stream)
}

var (
	streamCapturer capturesStreams
	activeCaptures atomic.Int32
)

// setStreamCapturer comes before the first capture.
func setStreamCapturer(c capturesStreams) { streamCapturer = c }

// countCaptures takes 1 when a capture begins, and -1 when one ends.
func countCaptures(change int32) { activeCaptures.Add(change) }

// capturing reports whether any capture is going on. It is all that a call costs while none is.
func capturing() bool { return activeCaptures.Load() != 0 }

// captured reports whether the stream is part of a capture.
func (s *stream) captured() bool { return capturing() && streamCapturer.Captures(s) }

// checkUncaptured guards all that is submitted or waited for, so that nothing runs at once that the
// program means to capture, and the null stream never follows a stream that is capturing.
func (s *stream) checkUncaptured() error {
	if !capturing() {
		return nil
	}
	return streamCapturer.CheckUncaptured(s)
}

// checkMayWait guards hipStreamSynchronize and hipStreamQuery.
func (c *context) checkMayWait(handle hip.Stream) error {
	if !capturing() {
		return nil
	}
	s, err := c.stream(handle)
	if err == nil {
		err = s.checkUncaptured()
	}
	if err != nil || handle == 0 {
		return err
	}
	return streamCapturer.CheckSafe()
}

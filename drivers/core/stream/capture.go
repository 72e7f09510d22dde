package stream

import (
	"sync/atomic"

	"hipicd/dispatch/hip"
)

// Capturer turns the work of streams into graphs. It is asked only while a capture is going on.
type Capturer interface {
	// Captures reports whether the stream is part of a capture.
	Captures(s *Stream) bool
	// Add keeps a command of a capturing stream.
	Add(s *Stream, c Command) error
	// CheckUncaptured fails, and invalidates the capture, if the stream is part of one or must wait for one.
	CheckUncaptured(s *Stream) error
	// CheckSafe does likewise if the calling thread may not wait during the captures that are going on.
	CheckSafe() error
	// Leave is told of a stream that is being destroyed.
	Leave(s *Stream)
}

var (
	capturer       Capturer
	activeCaptures atomic.Int32
)

// SetCapturer comes before the first capture.
func SetCapturer(c Capturer) { capturer = c }

// CountCaptures takes 1 when a capture begins, and -1 when one ends.
func CountCaptures(change int32) { activeCaptures.Add(change) }

// Capturing reports whether any capture is going on. It is all that a call costs while none is.
func Capturing() bool { return activeCaptures.Load() != 0 }

// Captured reports whether the stream is part of a capture.
func (s *Stream) Captured() bool { return Capturing() && capturer.Captures(s) }

// CheckUncaptured guards all that is submitted or waited for, so that nothing runs at once that the
// program means to capture, and the null stream never follows a stream that is capturing.
func (s *Stream) CheckUncaptured() error {
	if !Capturing() {
		return nil
	}
	return capturer.CheckUncaptured(s)
}

// checkMayWait guards hipStreamSynchronize and hipStreamQuery.
func (c *Context) checkMayWait(handle hip.Stream) error {
	if !Capturing() {
		return nil
	}
	s, err := c.Stream(handle)
	if err == nil {
		err = s.CheckUncaptured()
	}
	if err != nil || handle == 0 {
		return err
	}
	return capturer.CheckSafe()
}

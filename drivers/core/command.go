package core

// command is checked work for a stream. It runs once, or at each launch of a graph that holds it.
type command interface {
	// Enqueue submits the work without waiting for it, and may be called any number of times.
	Enqueue(s *stream) error
}

// issue gives a stream a command of the program's. A capturing stream keeps it.
func (s *stream) issue(c command) error {
	if s.captured() {
		return streamCapturer.Add(s, c)
	}
	return c.Enqueue(s)
}

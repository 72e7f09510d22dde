package runtime

// command is checked work for a stream. It runs once, or at each launch of a graph that holds it.
type command interface {
	// enqueue submits the work without waiting for it, and may be called any number of times.
	enqueue(s *stream) error
}

// issue gives a stream a command of the program's.
func (s *stream) issue(c command) error { return c.enqueue(s) }

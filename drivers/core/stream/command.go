package stream

// Command is checked work for a stream. It runs once, or at each launch of a graph that holds it.
type Command interface {
	// Enqueue submits the work without waiting for it, and may be called any number of times.
	Enqueue(s *Stream) error
}

// Issue gives a stream a command of the program's. A capturing stream keeps it.
func (s *Stream) Issue(c Command) error {
	if s.Captured() {
		return capturer.Add(s, c)
	}
	return c.Enqueue(s)
}

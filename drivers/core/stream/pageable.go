package stream

// NotePageableWrite says that the command that is being added may write any of the program's memory. The stream is locked.
func (s *Stream) NotePageableWrite() { s.pageableWritesEnd = s.submitted.Load() }

// PageableWritesPending reports whether unfinished work of any device may write pageable memory.
func PageableWritesPending() bool {
	for _, c := range contexts.All() {
		for _, s := range c.unfinished.all() {
			s.lock()
			pending := s.pageableWritesEnd > s.finished.Load()
			s.mu.Unlock()
			if pending {
				return true
			}
		}
	}
	return false
}

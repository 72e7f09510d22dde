package stream

import (
	"cmp"
	"sync"

	"hipicd/drivers/device"
)

// WhilePaused runs do after the work so far of the device and its peers, and before any that other threads add.
func (c *Context) WhilePaused(do func() error) error {
	// The work so far may itself wait for what other threads add, so they are held back only after it.
	if err := c.FinishWithPeers(); err != nil {
		return err
	}
	gate, err := c.Driver.NewGate()
	if err != nil {
		return err
	}
	defer gate.Release()
	defer endPause(gate)
	ends, err := c.pauseStreams(gate)
	for _, end := range ends {
		err = cmp.Or(err, end.Wait())
		end.Release()
	}
	if err == nil {
		err = do()
	}
	return cmp.Or(err, gate.Open())
}

var (
	// pausesMu guards pauses, and lets one thread at a time lock several streams or register a new one.
	pausesMu sync.Mutex
	// pauses holds the gate of each pause that is going on, and its device.
	pauses = map[device.Gate]*Context{}
)

func endPause(gate device.Gate) {
	pausesMu.Lock()
	defer pausesMu.Unlock()
	delete(pauses, gate)
}

// joinPauses holds a new stream back like the others. The caller holds pausesMu.
func (s *Stream) joinPauses() {
	for gate, c := range pauses {
		if c.Reaches(s.Context.Ordinal) {
			// A queue that cannot take this runs nothing else either.
			_ = s.Enqueue(func(q device.Queue) error { return q.After(gate) })
		}
	}
}

// pauseStreams ends all streams at one moment with a wait for the gate, and returns the markers before it.
func (c *Context) pauseStreams(gate device.Gate) (ends []*Marker, err error) {
	pausesMu.Lock()
	defer pausesMu.Unlock()
	pauses[gate] = c
	var streams []*Stream
	for _, other := range contexts.All() {
		if c.Reaches(other.Ordinal) {
			streams = append(streams, other.Streams()...)
		}
	}
	for _, s := range streams {
		s.lock()
		defer s.mu.Unlock()
		if s.queue == nil {
			continue
		}
		end, err := s.markTail()
		if err != nil {
			return ends, err
		}
		ends = append(ends, end)
		s.advance()
		if err := s.queue.After(gate); err != nil {
			return ends, err
		}
	}
	return ends, nil
}

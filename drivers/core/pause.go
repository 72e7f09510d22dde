package core

import (
	"cmp"
	"sync"

	"hipicd/drivers/device"
)

// whilePaused runs do after the work so far of the device and its peers, and before any that other threads add.
func (c *context) whilePaused(do func() error) error {
	// The work so far may itself wait for what other threads add, so they are held back only after it.
	if err := c.finishWithPeers(); err != nil {
		return err
	}
	gate, err := c.device.NewGate()
	if err != nil {
		return err
	}
	defer gate.Release()
	defer endPause(gate)
	ends, err := c.holdStreams(gate)
	for _, end := range ends {
		err = cmp.Or(err, end.wait())
		end.release()
	}
	if err == nil {
		err = do()
	}
	return cmp.Or(err, gate.Open())
}

var (
	// holding guards pauses, and lets one thread at a time lock several streams or list a new one.
	holding sync.Mutex
	// pauses holds the gate of each pause that is going on, and its device.
	pauses = map[device.Gate]*context{}
)

func endPause(gate device.Gate) {
	holding.Lock()
	defer holding.Unlock()
	delete(pauses, gate)
}

// joinPauses holds a new stream back like the others. The caller has locked holding.
func (s *stream) joinPauses() {
	for gate, c := range pauses {
		if c.reaches(s.context) {
			// A queue that cannot take this runs nothing else either.
			_ = s.enqueue(func(q device.Queue) error { return q.After(gate) })
		}
	}
}

// holdStreams ends all streams at one moment with a wait for the gate, and returns the markers before it.
func (c *context) holdStreams(gate device.Gate) (ends []*marker, err error) {
	holding.Lock()
	defer holding.Unlock()
	pauses[gate] = c
	var streams []*stream
	for _, other := range contexts {
		if c.reaches(other) {
			streams = append(streams, other.allStreams()...)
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

package stream

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"hipicd/drivers/device"
)

// WhilePaused runs do while the streams of the device and its peers run nothing. Each has then finished its work
// so far, or is stopped at a callback or a wait, which might never end before do has run.
func (c *Context) WhilePaused(do func() error) error {
	// The work so far may itself wait for what other threads add, so they are held back only after it.
	whenStill(endsOf(c.streamsWithPeers()), func() {})
	gate, err := c.Driver.NewGate()
	if err != nil {
		return err
	}
	defer gate.Release()
	defer endPause(gate)
	ends, err := c.pauseStreams(gate)
	whenStill(ends, func() {
		if err = cmp.Or(err, c.Failure()); err == nil {
			err = do()
		}
	})
	return cmp.Or(err, gate.Open())
}

// whenStill runs do once none of the work before the markers is running or can start. It releases them.
func whenStill(ends []*Marker, do func()) {
	defer releaseAll(ends)
	try := func() bool {
		hostWork.Lock()
		defer hostWork.Unlock()
		if slices.ContainsFunc(ends, func(end *Marker) bool { return !end.Over() && end.Stream.heldBy() == nil }) {
			return false
		}
		do()
		return true
	}
	for began := time.Now(); !try(); {
		pauseSince(began, nil)
	}
}

func (c *Context) streamsWithPeers() (streams []*Stream) {
	for _, other := range contexts.All() {
		if c.Reaches(other.Ordinal) {
			streams = append(streams, other.Streams()...)
		}
	}
	return streams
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
	for _, s := range c.streamsWithPeers() {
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

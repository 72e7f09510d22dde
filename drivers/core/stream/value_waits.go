package stream

import (
	"sync"

	"hipicd/dispatch/hip"
)

// Condition is what a wait asks of a word in memory. Its methods are called one at a time, apart from Overlaps.
type Condition interface {
	Overlaps(address hip.Address, size uint64) bool
	// Holds reads the word.
	Holds() (bool, error)
	// Release follows the last Holds.
	Release()
}

// valueWait is one wait of a stream. Its host task polls the condition, and other streams test it around their writes.
type valueWait struct {
	stream *Stream
	step   hostStep // whose marker it holds a reference to, under valueWaits.mu
	ended  chan struct{}

	mu        sync.Mutex
	condition Condition
	over      bool
}

// valueWaits holds each stream's waits that have not ended, in order. Only the first can have been reached.
var valueWaits = struct {
	mu     sync.Mutex
	queued map[*Stream][]*valueWait
}{queued: map[*Stream][]*valueWait{}}

// WaitUntil holds the stream until a condition holds, which may take for ever.
func (s *Stream) WaitUntil(c Condition) error {
	w := &valueWait{stream: s, condition: c, ended: make(chan struct{})}
	return s.onHost(func(hip.Error) {
		defer w.end()
		s.poll(w.test, w.ended)
	}, func(at hostStep) {
		at.before.Retain()
		w.step = at
		s.Context.valueWaits.Add(1)
		valueWaits.mu.Lock()
		defer valueWaits.mu.Unlock()
		valueWaits.queued[s] = append(valueWaits.queued[s], w)
	})
}

// test ends a wait that has been reached, if its condition holds.
func (w *valueWait) test() (over bool, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.over {
		if over, err = w.condition.Holds(); err != nil || !over {
			return false, err
		}
		w.endLocked()
	}
	return true, nil
}

func (w *valueWait) end() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.over {
		w.endLocked()
	}
}

func (w *valueWait) endLocked() {
	w.over = true
	w.condition.Release()
	valueWaits.mu.Lock()
	defer valueWaits.mu.Unlock()
	queued := valueWaits.queued[w.stream]
	if queued[0], valueWaits.queued[w.stream] = nil, queued[1:]; len(queued) == 1 {
		delete(valueWaits.queued, w.stream)
	}
	w.step.end()
	w.step.before.Release()
	w.stream.Context.valueWaits.Add(-1)
	close(w.ended)
}

// reachedWaits returns the waits on some memory that their streams have reached.
func reachedWaits(address hip.Address, size uint64) (reached []*valueWait) {
	valueWaits.mu.Lock()
	defer valueWaits.mu.Unlock()
	for _, queued := range valueWaits.queued {
		if w := queued[0]; w.condition.Overlaps(address, size) && w.step.reached() {
			reached = append(reached, w)
		}
	}
	return reached
}

// testWaits ends the waits that the present content of some memory meets, and those that directly follow them.
func testWaits(address hip.Address, size uint64) {
	for again := true; again; {
		again = false
		for _, w := range reachedWaits(address, size) {
			over, _ := w.test() // its own poll reports an error
			again = again || over
		}
	}
}

// WriteOnDevice issues commands that write memory on which streams may wait. The stream stops before and after
// them until the waits have seen what is there, so that none misses a value that is soon replaced.
func (s *Stream) WriteOnDevice(address hip.Address, size uint64, write func() error) error {
	test := func(hip.Error) { testWaits(address, size) }
	if err := s.OnHost(test); err != nil {
		return err
	}
	if err := write(); err != nil {
		return err
	}
	return s.OnHost(test)
}

// WriteOnHost is WriteOnDevice for a store of the host's.
func (s *Stream) WriteOnHost(address hip.Address, size uint64, store func()) error {
	var step hostStep
	return s.onHost(func(hip.Error) {
		testWaits(address, size)
		defer testWaits(address, size)
		hostWork.RLock()
		defer hostWork.RUnlock()
		// A stream that answers the store must find that a wait which directly follows it has been reached.
		valueWaits.mu.Lock()
		defer valueWaits.mu.Unlock()
		store()
		step.end()
	}, func(at hostStep) { step = at })
}

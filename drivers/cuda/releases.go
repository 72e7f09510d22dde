package cuda

import (
	"sync"
	"sync/atomic"
)

// releases postpones the calls that free memory or unload a module. They wait for all of the context's kernels, and one of
// those may be waiting for the very thread that would make the call.
type releases struct {
	// starting is held for reading while a stream is given work that may take for ever, and for writing while calls are made.
	starting sync.RWMutex
	waiting  atomic.Bool // pending is not empty
	// releasing is held from when calls are taken from pending until they have been made.
	releasing sync.Mutex

	mu      sync.Mutex // guards what follows
	streams map[*stream]struct{}
	pending []func()
	bytes   uint64 // that they would free
}

// maxPendingShare is the part of the device's memory that may wait to be freed.
const maxPendingShare = 8

func (r *releases) watch(s *stream) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.streams == nil {
		r.streams = map[*stream]struct{}{}
	}
	r.streams[s] = struct{}{}
}

func (r *releases) forget(s *stream) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.streams, s)
}

// releaseWhenIdle makes a call that frees so many bytes: now if no kernel is running, and else later.
func (c *context) releaseWhenIdle(bytes uint64, release func()) {
	r := &c.releases
	r.mu.Lock()
	tooMuch := r.bytes > c.info.Memory/maxPendingShare
	r.pending, r.bytes = append(r.pending, release), r.bytes+bytes
	r.waiting.Store(true)
	r.mu.Unlock()
	if tooMuch {
		c.releaseNow()
	} else {
		c.releaseIfIdle()
	}
}

// releaseIfIdle makes the pending calls, if no kernel can hold them up.
func (c *context) releaseIfIdle() {
	r := &c.releases
	if !r.waiting.Load() || !r.starting.TryLock() {
		return
	}
	defer r.starting.Unlock()
	if r.allIdle() && r.releasing.TryLock() {
		defer r.releasing.Unlock()
		r.callPending()
	}
}

// allIdle needs r.starting for writing.
func (r *releases) allIdle() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for s := range r.streams {
		if s.mayRunLong = s.mayRunLong && s.isBusy(); s.mayRunLong {
			return false
		}
	}
	return true
}

// releaseNow makes the pending calls, and waits for those that another thread is making.
func (c *context) releaseNow() {
	r := &c.releases
	r.releasing.Lock()
	defer r.releasing.Unlock()
	r.callPending()
}

// callPending needs r.releasing.
func (r *releases) callPending() {
	r.mu.Lock()
	pending := r.pending
	r.pending, r.bytes = nil, 0
	r.waiting.Store(false)
	r.mu.Unlock()
	for _, release := range pending {
		release()
	}
}

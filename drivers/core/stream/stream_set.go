package stream

import (
	"slices"
	"sync"
	"sync/atomic"
)

// shortList is how many streams a reader passes over sooner than it could remove the settled ones.
const shortList = 8

// streamSet holds the streams that a call on the whole device must visit, so that the others cost it nothing.
// A stream joins when it gets work, and is dropped some time after it has settled.
type streamSet struct {
	member  func(*Stream) *atomic.Bool // a stream whose flag is set from the start never joins
	settled func(*Stream) bool

	mu     sync.Mutex
	list   atomic.Pointer[[]*Stream] // only ever appended to, or replaced
	pruned int                       // its length after the last pruning
}

func (set *streamSet) load() []*Stream {
	if list := set.list.Load(); list != nil {
		return *list
	}
	return nil
}

// all includes every stream that has not settled.
func (set *streamSet) all() []*Stream {
	list := set.load()
	if len(list) <= shortList || !slices.ContainsFunc(list, set.mayDrop) {
		return list
	}
	set.mu.Lock()
	defer set.mu.Unlock()
	set.prune()
	return set.load()
}

func (set *streamSet) mayDrop(s *Stream) bool { return s.released.Load() || set.settled(s) }

// add comes after the stream has counted its new work.
func (set *streamSet) add(s *Stream) {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.member(s).Load() {
		return
	}
	if len(set.load()) > 2*set.pruned+shortList {
		set.prune()
	}
	set.list.Store(new(append(set.load(), s)))
	set.member(s).Store(true)
}

// prune clears a stream's flag before it looks at its work. A thread that adds work does the opposite, so one sees the other.
func (set *streamSet) prune() {
	var kept []*Stream
	for _, s := range set.load() {
		if set.member(s).Store(false); !set.mayDrop(s) {
			set.member(s).Store(true)
			kept = append(kept, s)
		}
	}
	set.list.Store(&kept)
	set.pruned = len(kept)
}

func (c *Context) initStreamSets() {
	c.unfinished.member = func(s *Stream) *atomic.Bool { return &s.inUnfinished }
	c.unfinished.settled = (*Stream).idle
	c.unfollowed.member = func(s *Stream) *atomic.Bool { return &s.inUnfollowed }
	c.unfollowed.settled = func(s *Stream) bool { return s.endsBy(max(s.followedByNull.Load(), s.finished.Load())) }
}

// joinSets follows the counting of new work.
func (s *Stream) joinSets() {
	if !s.inUnfinished.Load() {
		s.Context.unfinished.add(s)
	}
	if !s.inUnfollowed.Load() {
		s.Context.unfollowed.add(s)
	}
}

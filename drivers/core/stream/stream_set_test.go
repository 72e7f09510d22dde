package stream

import (
	"slices"
	"sync"
	"testing"
)

func TestASetKeepsEveryStreamWithWorkAndDropsTheRest(t *testing.T) {
	c := new(Context)
	c.initStreamSets()
	var threads sync.WaitGroup
	for range 4 {
		threads.Go(func() {
			streams := make([]*Stream, 50)
			for i := range 5000 {
				if streams[i%50] == nil {
					streams[i%50] = &Stream{Context: c}
				}
				s := streams[i%50]
				if s.advance(); !slices.Contains(c.unfinished.all(), s) || !slices.Contains(c.unfollowed.all(), s) {
					t.Error("a stream with work is missing")
					return
				}
				s.finished.Store(s.submitted.Load())
			}
		})
	}
	if threads.Wait(); len(c.unfinished.all()) > shortList || len(c.unfollowed.all()) > shortList {
		t.Errorf("%d and %d of 200 idle streams are still visited", len(c.unfinished.all()), len(c.unfollowed.all()))
	}
}

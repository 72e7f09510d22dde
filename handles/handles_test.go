package handles

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"unsafe"

	"hipicd/dispatch/hip"
)

var (
	streams = Type[hip.Stream, int]{Kind: Stream, Invalid: hip.ErrorContextIsDestroyed}
	events  = Type[hip.Event, int]{Kind: Event, Invalid: hip.ErrorInvalidHandle}
)

func newStream(t *testing.T, table Table, object *int) hip.Stream {
	t.Helper()
	handle, err := streams.New(table, 0, object)
	if err != nil {
		t.Fatal(err)
	}
	return handle
}

func TestOnlyALiveHandleOfTheKindIsFound(t *testing.T) {
	object := new(int)
	table := hip.Address(newStream(t, nil, object)).Pointer() // any C memory will do
	handle := newStream(t, Table(table), object)
	if first := *(*unsafe.Pointer)(hip.Address(handle).Pointer()); first != table {
		t.Errorf("the first word is %p, not the table %p", first, table)
	}
	if found, err := streams.Find(handle); found != object || err != nil {
		t.Errorf("found %p, %v", found, err)
	}
	if _, err := events.Free(hip.Event(handle)); !errors.Is(err, events.Invalid) {
		t.Errorf("freeing a stream as an event: %v", err)
	}
	for _, wild := range []hip.Stream{0, 1, handle + 8, handle + 1<<20, ^hip.Stream(0)} {
		if _, err := streams.Find(wild); !errors.Is(err, streams.Invalid) {
			t.Errorf("%#x: %v", wild, err)
		}
	}
}

func TestOneOfManyFreesWins(t *testing.T) {
	for range 200 {
		handle := newStream(t, nil, new(int))
		var wins atomic.Int32
		var all sync.WaitGroup
		for range 4 {
			all.Go(func() {
				if _, err := streams.Free(handle); err == nil {
					wins.Add(1)
				}
			})
		}
		all.Wait()
		if wins.Load() != 1 {
			t.Fatalf("%d frees succeeded", wins.Load())
		}
	}
}

func TestSlotsAreReusedButLate(t *testing.T) {
	lastUse := map[hip.Stream]int{}
	const cycles = 3 * reuseDelay
	for cycle := range cycles {
		handle := newStream(t, nil, new(int))
		if last, used := lastUse[handle]; used && cycle-last < reuseDelay {
			t.Fatalf("a slot came back after %d frees", cycle-last)
		}
		lastUse[handle] = cycle
		if _, err := streams.Free(handle); err != nil {
			t.Fatal(err)
		}
	}
	if len(lastUse) > reuseDelay+1 {
		t.Errorf("%d cycles used %d slots", cycles, len(lastUse))
	}
}

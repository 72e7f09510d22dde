package image

import (
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memory"
	"hipicd/handles/pointers"
)

// objectTable holds the live objects, on all devices, of a kind whose handles are plain addresses.
// A handle is only ever looked up, so any value is safe.
type objectTable[H ~uintptr, T any] struct {
	mu   sync.RWMutex
	live map[H]tableEntry[T]
}

type tableEntry[T any] struct {
	allocator *memory.Allocator
	object    *T
}

func (t *objectTable[H, T]) add(c *memory.Allocator, handle H, object *T) {
	pointers.AddObject(hip.Address(handle), c.Ordinal)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.live == nil {
		t.live = map[H]tableEntry[T]{}
	}
	t.live[handle] = tableEntry[T]{c, object}
}

// find returns nil for a handle that is not live.
func (t *objectTable[H, T]) find(handle H) *T {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return t.live[handle].object
}

// take is find, and ends the handle.
func (t *objectTable[H, T]) take(handle H) *T {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.remove(handle)
}

// takeAll ends the handles of one device.
func (t *objectTable[H, T]) takeAll(c *memory.Allocator) (taken []*T) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for handle, entry := range t.live {
		if entry.allocator == c {
			taken = append(taken, t.remove(handle))
		}
	}
	return taken
}

func (t *objectTable[H, T]) remove(handle H) *T {
	entry, live := t.live[handle]
	if live {
		delete(t.live, handle)
		pointers.RemoveObject(hip.Address(handle))
	}
	return entry.object
}

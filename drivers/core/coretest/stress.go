package coretest

import (
	"cmp"
	"sync"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core"
	"hipicd/drivers/core/memory"
)

// cycle makes a stream, an event and memory, passes a value through them, and destroys them.
func cycle(c *core.API, value int32, shared hip.Event) (got int32, err error) {
	var stream hip.Stream
	var event hip.Event
	var local, pinned hip.Address
	err = cmp.Or(
		c.HipStreamCreateWithPriority(&stream, uint32(value%2), 0), c.HipEventCreateWithFlags(&event, 0),
		c.HipMalloc(&local, 4), c.HipHostMalloc(&pinned, 4, 0),
	)
	if err != nil {
		return 0, err
	}
	err = cmp.Or(
		c.HipMemsetD32Async(local, value, 1, stream), c.HipEventRecord(event, stream), c.HipEventRecord(shared, stream),
		c.HipStreamWaitEvent(0, event, 0), c.HipStreamDestroy(stream), c.HipEventDestroy(event),
		c.HipMemcpyWithStream(pinned, local, 4, hip.MemcpyDefault, 0), c.HipEventSynchronize(shared),
	)
	got = *(*int32)(pinned.Pointer())
	return got, cmp.Or(err, c.HipFree(local), c.HipHostFree(pinned))
}

// Stress has sixteen threads share a new device of any driver, and checks that they leave nothing behind.
// It is meant for the race detector, which cannot watch the built library.
func Stress(t *testing.T, c *core.API, on *memory.Allocator) {
	var shared hip.Event
	if err := c.HipEventCreateWithFlags(&shared, 0); err != nil {
		t.Fatal(err)
	}
	var threads sync.WaitGroup
	for thread := range int32(16) {
		threads.Go(func() {
			for value := 100 * thread; value < 100*thread+50; value++ {
				if got, err := cycle(c, value, shared); got != value || err != nil {
					t.Errorf("%d came back as %d: %v", value, got, err)
					return
				}
			}
		})
	}
	threads.Wait()
	if !core.Drain() || len(on.Streams()) != 1 || on.AllocationCount() != 0 {
		t.Errorf("%d streams and %d allocations are left", len(on.Streams()), on.AllocationCount())
	}
}

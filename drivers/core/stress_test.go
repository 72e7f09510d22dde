package core

import (
	"cmp"
	"sync"
	"testing"

	"hipicd/dispatch/hip"
)

// cycle makes a stream, an event and memory, passes a value through them, and destroys them.
func cycle(c *API, value int32, shared hip.Event) (got int32, err error) {
	var stream hip.Stream
	var event hip.Event
	var local, pinned hip.Address
	err = cmp.Or(
		c.hipStreamCreateWithPriority(&stream, uint32(value%2), 0), c.hipEventCreateWithFlags(&event, 0),
		c.hipMalloc(&local, 4), c.hipHostMalloc(&pinned, 4, 0),
	)
	if err != nil {
		return 0, err
	}
	err = cmp.Or(
		c.hipMemsetD32Async(local, value, 1, stream), c.hipEventRecord(event, stream), c.hipEventRecord(shared, stream),
		c.hipStreamWaitEvent(0, event, 0), c.hipStreamDestroy(stream), c.hipEventDestroy(event),
		c.hipMemcpyWithStream(pinned, local, 4, hip.MemcpyDefault, 0), c.hipEventSynchronize(shared),
	)
	got = *(*int32)(pinned.Pointer())
	return got, cmp.Or(err, c.hipFree(local), c.hipHostFree(pinned))
}

// `make test` runs this under the race detector, which cannot watch the built library.
func TestSixteenThreadsShareADevice(t *testing.T) {
	c := onPoCL(t)
	var shared hip.Event
	if err := c.hipEventCreateWithFlags(&shared, 0); err != nil {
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
	if !Drain() || len(c.parts.memory.allStreams()) != 1 || len(c.parts.memory.allocations) != 0 {
		t.Errorf("%d streams and %d allocations are left", len(c.parts.memory.allStreams()), len(c.parts.memory.allocations))
	}
}

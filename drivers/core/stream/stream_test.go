package stream_test

import (
	"errors"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ebitengine/purego"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/device"
	"hipicd/drivers/device/fake"
	"hipicd/kernel/abi"
)

func TestTheNullStreamIsOrderedOnlyWithBlockingStreams(t *testing.T) {
	d := coretest.New(t)
	_, f := d.Load(abi.Data{}, coretest.Digits)
	blocking, other, free, number := d.NewStream(0), d.NewStream(0), d.NewStream(hip.StreamNonBlocking), d.Pinned(1)
	release := d.Block(blocking)
	d.Must(d.Launch(f, blocking, number, 2), d.Launch(f, 0, number, 3), d.Launch(f, other, number, 4))
	d.Must(d.Launch(f, free, number, 0), d.HipStreamSynchronize(free))
	d.Refuses(hip.ErrorNotReady, d.HipStreamQuery(0), d.HipStreamQuery(other))
	release()
	d.Holds(number, 234)
}

func TestADestroyedStreamFinishesItsWork(t *testing.T) {
	d := coretest.New(t)
	s, memory := d.NewStream(0), d.Malloc(1)
	resume := d.Stall()
	d.Must(d.HipMemsetD8Async(memory, 5, 1, s), d.HipStreamDestroy(s))
	d.Refuses(hip.ErrorContextIsDestroyed, d.HipStreamQuery(s))
	resume()
	d.Holds(memory, 5)
	if !core.Drain() || d.Fake.Live().Queues != 1 {
		t.Errorf("the device still has %+v", d.Fake.Live())
	}
}

func TestHostFunctionsRunInOrderAndShareAGate(t *testing.T) {
	d := coretest.New(t)
	_, f := d.Load(abi.Data{}, coretest.Digits)
	number := d.Pinned(1)
	double := hip.Address(purego.NewCallback(func(at hip.Address) { at.Bytes(1)[0] *= 2 }))
	resume := d.Stall()
	d.Must(d.Launch(f, 0, number, 3), d.HipLaunchHostFunc(0, double, number), d.HipLaunchHostFunc(0, double, number), d.Launch(f, 0, number, 1))
	resume()
	d.Holds(number, 121)
	if gates := d.Fake.Calls(fake.NewGate); gates != 1 {
		t.Errorf("two host functions in a row took %d gates", gates)
	}
}

func TestAFaultReachesWaitsAndCallbacks(t *testing.T) {
	d, fault := coretest.New(t), errors.New("bad address")
	_, f := d.Load(abi.Data{}, fake.Kernel{Name: "faults", Body: func(fake.Run) error { return fault }})
	told := make(chan hip.Error, 1)
	callback := purego.NewCallback(func(_ hip.Stream, status hip.Error, _ hip.Address) { told <- status })
	d.Must(d.Launch(f, 0), d.HipStreamAddCallback(0, hip.Address(callback), 0, 0))
	d.Refuses(hip.ErrorLaunchFailure, <-told)
	d.Refuses(fault, d.HipDeviceSynchronize())
}

// counter is the kernel of launches that each carry their number.
type counter struct{ sent []byte }

func (c *counter) Send(_ *stream.Stream, _ device.Queue, l *device.Launch) error {
	c.sent = append(c.sent, l.Values[0])
	return nil
}

func TestTheBacklogGoesInOneBatchBeforeTheNextCommand(t *testing.T) {
	d := coretest.New(t)
	s, err := stream.Of(d.Ordinal).Stream(0)
	d.Must(err)
	var kernel counter
	var want []byte
	for i := range byte(20) {
		want = append(want, i)
		d.Must(s.AddToBacklog(&kernel, 1, new(device.Launch), false, func(block []byte) error { block[0] = i; return nil }))
	}
	if kernel.sent != nil {
		t.Errorf("%v were sent before anything needed them", kernel.sent)
	}
	if d.Must(s.Finish()); !slices.Equal(kernel.sent, want) || d.Fake.Calls(fake.Batch) != 1 {
		t.Errorf("%v were sent, in %d batches", kernel.sent, d.Fake.Calls(fake.Batch))
	}
}

func TestAPauseHoldsEvenNewStreams(t *testing.T) {
	d := coretest.New(t)
	memory := d.Malloc(1)
	d.Must(stream.Of(d.Ordinal).WhilePaused(func() error {
		s := d.NewStream(hip.StreamNonBlocking)
		d.Must(d.HipMemsetD8Async(memory, 9, 1, s))
		for range 100 {
			d.Refuses(hip.ErrorNotReady, d.HipStreamQuery(s))
			runtime.Gosched()
		}
		return nil
	}))
	d.Holds(memory, 9)
}

func TestAPauseWaitsOnlyForWorkThatCanRun(t *testing.T) {
	d := coretest.New(t)
	waiter, follower, e := d.NewStream(0), d.NewStream(hip.StreamNonBlocking), d.NewEvent(0)
	marks, flag := d.Pinned(4), d.Pinned(4)
	resume := d.Stall()
	d.Must(d.HipStreamWaitValue32(waiter, flag, 1, hip.StreamWaitValueEq, 1), d.HipMemsetD8Async(marks, 1, 1, 0), d.HipEventRecord(e, 0))
	d.Must(d.HipMemsetD8Async(marks+1, 2, 1, follower), d.HipStreamWaitEvent(follower, e, 0), d.HipMemsetD8Async(marks+2, 3, 1, follower))
	time.AfterFunc(10*time.Millisecond, resume)
	d.Must(stream.Of(d.Ordinal).WhilePaused(func() error {
		atomic.StoreUint32((*uint32)(flag.Pointer()), 1)
		time.Sleep(20 * time.Millisecond) // for a stream that wrongly goes on
		if got := marks.Bytes(3); !slices.Equal(got, []byte{0, 2, 0}) {
			t.Errorf("during the pause the marks are %v", got)
		}
		return nil
	}))
	d.Holds(marks, 1, 2, 3)
}

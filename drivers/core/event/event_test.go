package event_test

import (
	"testing"
	"time"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/device/fake"
	"hipicd/kernel/abi"
)

func TestAWaitIsForTheRecordBeforeIt(t *testing.T) {
	for name, flags := range map[string]uint32{"local": 0, "shared": hip.EventInterprocess | hip.EventDisableTiming} {
		t.Run(name, func(t *testing.T) {
			d := coretest.New(t)
			_, f := d.Load(abi.Data{}, coretest.Digits)
			first, second, e, number := d.NewStream(hip.StreamNonBlocking), d.NewStream(hip.StreamNonBlocking), d.NewEvent(flags), d.Pinned(1)
			if flags != 0 {
				d.Must(d.HipIpcGetEventHandle(new(hip.IpcEventHandle), e))
			}
			d.Must(d.HipEventQuery(e))
			release := d.Block(first)
			d.Must(d.Launch(f, first, number, 1), d.HipEventRecord(e, first), d.HipStreamWaitEvent(second, e, 0), d.Launch(f, second, number, 2))
			d.Refuses(hip.ErrorNotReady, d.HipEventQuery(e), d.HipStreamQuery(second))
			d.Must(d.HipEventDestroy(e))
			release()
			d.Holds(number, 12)
		})
	}
}

func TestElapsedTimeNeedsTwoTimedRecords(t *testing.T) {
	d := coretest.New(t)
	_, f := d.Load(abi.Data{}, fake.Kernel{Name: "sleeps", Body: func(fake.Run) error { time.Sleep(2 * time.Millisecond); return nil }})
	start, stop, untimed := d.NewEvent(0), d.NewEvent(0), d.NewEvent(hip.EventDisableTiming)
	var ms float32
	d.Refuses(hip.ErrorInvalidHandle, d.HipEventElapsedTime(&ms, start, stop))
	resume := d.Stall()
	d.Must(d.HipEventRecord(start, 0), d.Launch(f, 0), d.HipEventRecord(untimed, 0), d.HipEventRecord(stop, 0))
	d.Refuses(hip.ErrorNotReady, d.HipEventElapsedTime(&ms, start, stop))
	resume()
	if d.Must(d.HipEventSynchronize(stop), d.HipEventElapsedTime(&ms, start, stop)); ms < 2 {
		t.Errorf("a kernel that sleeps for 2 ms took %v", ms)
	}
	d.Refuses(hip.ErrorInvalidHandle, d.HipEventElapsedTime(&ms, start, untimed))
}

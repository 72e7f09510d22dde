package ipc_test

import (
	"errors"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/core/ipc"
)

func TestADescriptorComesByValueOrByAddress(t *testing.T) {
	place := coretest.New(t).Pageable(make([]byte, 4))
	if err := ipc.StoreDescriptor(place, 7, nil); err != nil {
		t.Fatal(err)
	}
	for _, handle := range []hip.Address{7, place} {
		if fd, err := ipc.Descriptor(handle); fd != 7 || err != nil {
			t.Errorf("%#x gave %d and %v", handle, fd, err)
		}
	}
	for _, handle := range []hip.Address{0, 1 << 62} {
		if _, err := ipc.Descriptor(handle); !errors.Is(err, hip.ErrorInvalidValue) {
			t.Errorf("%#x gave %v", handle, err)
		}
	}
}

func TestHandlesThatCannotBeOpened(t *testing.T) {
	d := coretest.New(t)
	var own hip.IpcEventHandle
	d.Must(d.HipIpcGetEventHandle(&own, d.NewEvent(hip.EventInterprocess|hip.EventDisableTiming)))
	d.Refuses(hip.ErrorInvalidContext, d.HipIpcOpenEventHandle(new(hip.Event), own))
	d.Refuses(hip.ErrorInvalidValue, d.HipIpcOpenEventHandle(new(hip.Event), hip.IpcEventHandle{}))
}

package settings_test

import (
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
)

func TestOnlyValidSettingsAreKept(t *testing.T) {
	d := coretest.New(t)
	d.Must(d.HipSetDeviceFlags(hip.DeviceScheduleYield|hip.DeviceMapHost), d.HipDeviceSetLimit(hip.LimitMallocHeapSize, 1<<20))
	d.Refuses(hip.ErrorInvalidValue, d.HipSetDeviceFlags(hip.DeviceScheduleYield|hip.DeviceScheduleSpin), d.HipDeviceSetLimit(hip.LimitMallocHeapSize, 1<<40), d.HipDeviceSetLimit(hip.LimitRange, 1))
	d.Refuses(hip.ErrorUnsupportedLimit, d.HipDeviceSetLimit(-1, 1))
	var flags uint32
	var heap uint64
	if d.Must(d.HipGetDeviceFlags(&flags), d.HipDeviceGetLimit(&heap, hip.LimitMallocHeapSize)); flags != hip.DeviceScheduleYield || heap != 1<<20 {
		t.Errorf("the flags are %#x, and the heap has %d bytes", flags, heap)
	}
}

func TestADeviceIsActiveOnceItIsUsed(t *testing.T) {
	d := coretest.New(t)
	for want := range int32(2) {
		var active int32
		if d.Must(d.HipDevicePrimaryCtxGetState(0, nil, &active)); active != want {
			t.Errorf("after %d allocations, active is %d", want, active)
		}
		d.Malloc(1)
	}
}

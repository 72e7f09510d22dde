package core_test

import (
	"errors"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/device"
	"hipicd/drivers/device/fake"
	"hipicd/kernel/abi"
)

func TestResetFreesWhatTheProgramHasAndKeepsModules(t *testing.T) {
	d := coretest.New(t)
	_, f := d.Load(abi.Data{}, coretest.Digits)
	local, s, e := d.Malloc(64), d.NewStream(0), d.NewEvent(0)
	d.Must(d.Launch(f, s, local, 1), d.HipEventRecord(e, s), d.HipDeviceSetLimit(hip.LimitStackSize, 4096), d.HipDeviceReset())
	d.Refuses(hip.ErrorContextIsDestroyed, d.HipStreamQuery(s))
	d.Refuses(hip.ErrorInvalidHandle, d.HipEventQuery(e))
	var stack uint64
	d.Must(d.HipDeviceGetLimit(&stack, hip.LimitStackSize))
	if live := d.Fake.Live(); live.Allocations != 0 || live.Queues != 1 || stack != 1024 {
		t.Errorf("the device has %+v, and a stack of %d bytes", live, stack)
	}
	number := d.Pinned(1)
	d.Must(d.Launch(f, 0, number, 7))
	d.Holds(number, 7)
}

func TestErrorsOfADeviceGetHIPsCodes(t *testing.T) {
	d := coretest.New(t)
	for cause, want := range map[error]hip.Error{
		device.ErrOutOfMemory: hip.ErrorOutOfMemory, device.ErrTooLarge: hip.ErrorLaunchOutOfResources, errors.New("lost"): hip.ErrorLaunchFailure,
	} {
		d.Fake.Fail(fake.Alloc, cause)
		d.Refuses(want, core.AllocateManagedVariable(d.Ordinal, caller.Caller{ABI: 7}, new(hip.Address), 8))
	}
}

func TestADeviceOpensAtItsFirstUse(t *testing.T) {
	d := coretest.New(t)
	d.Fake.Fail(fake.Open, errors.New("unplugged"))
	d.Must(d.HipDeviceTotalMem(new(uint64), 0), d.HipDeviceSynchronize())
	d.Refuses(hip.ErrorNotInitialized, d.HipMalloc(new(hip.Address), 1))
}

func TestSixteenThreadsShareADevice(t *testing.T) {
	d := coretest.New(t)
	coretest.Stress(t, d.API, memory.Of(d.Ordinal))
}

package properties_test

import (
	"math"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/device"
	"hipicd/drivers/device/fake"
)

func TestAttributesFollowTheDevice(t *testing.T) {
	d := coretest.New(t, func(info *device.Info) {
		info.Memory, info.MaxBlock, info.SharedMemory, info.HasManaged = 1<<33, 256, 128<<10, false
	})
	for attribute, want := range map[hip.DeviceAttribute]int32{
		hip.DeviceAttributeTotalGlobalMem: math.MaxInt32, hip.DeviceAttributeMaxBlockDimX: 256, hip.DeviceAttributeMaxBlockDimZ: 64,
		hip.DeviceAttributeMaxSharedMemoryPerBlock: 116 << 10, hip.DeviceAttributeManagedMemory: 0, hip.DeviceAttributeMultiprocessorCount: 4,
	} {
		got := int32(-1)
		if d.Must(d.HipDeviceGetAttribute(&got, attribute, 0)); got != want {
			t.Errorf("attribute %d is %d, want %d", attribute, got, want)
		}
	}
	if d.Refuses(hip.ErrorInvalidValue, d.HipDeviceGetAttribute(new(int32), -1, 0)); d.Fake.Calls(fake.Open) != 0 {
		t.Error("asking has opened the device")
	}
}

func TestADerivedUUIDDependsOnlyOnTheDevice(t *testing.T) {
	uuid := func(origin string) (id hip.UUID) {
		d := coretest.New(t, func(info *device.Info) { info.Origin = origin })
		d.Must(d.HipDeviceGetUuid(&id, 0))
		return id
	}
	if first, again, other := uuid("first"), uuid("first"), uuid("second"); first != again || first == other {
		t.Errorf("one device has %x and %x, and another %x", first, again, other)
	}
}

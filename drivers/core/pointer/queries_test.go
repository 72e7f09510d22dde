package pointer_test

import (
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
)

func TestEachKindOfMemoryIsRecognised(t *testing.T) {
	d := coretest.New(t)
	local, pinned, pageable := d.Malloc(16)+3, d.Pinned(16), d.Pageable([]byte{0})
	for address, want := range map[hip.Address]hip.PointerAttribute{local: {Type: hip.MemoryTypeDevice, Device: d.Ordinal, DevicePointer: local}, pinned: {Type: hip.MemoryTypeHost, Device: d.Ordinal, DevicePointer: pinned, HostPointer: pinned},
		pageable: {Type: hip.MemoryTypeUnregistered, Device: hip.InvalidDeviceId},
	} {
		var got hip.PointerAttribute
		if d.Must(d.HipPointerGetAttributes(&got, address)); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	var base hip.Address
	var size uint64
	if d.Must(d.HipMemGetAddressRange(&base, &size, local)); base != local-3 || size != 16 {
		t.Errorf("%#x lies in the %d bytes at %#x", local, size, base)
	}
	d.Refuses(hip.ErrorNotFound, d.HipMemGetAddressRange(nil, nil, local+13))
}

func TestRegisteredMemoryIsMappedOnlyWhereKernelsReachIt(t *testing.T) {
	d := coretest.New(t)
	host := d.Pageable([]byte{0})
	d.Must(d.HipHostRegister(host, 1, 0))
	d.Refuses(hip.ErrorNotSupported, d.HipHostGetDevicePointer(new(hip.Address), host, 0))
	d.Fake.Info().ReachesPageable = true
	d.Must(d.HipHostGetDevicePointer(new(hip.Address), host, 0), d.HipHostUnregister(host))
}

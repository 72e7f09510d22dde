package virtual_test

import (
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
)

func TestTwoMappingsShareTheirMemory(t *testing.T) {
	d := coretest.New(t, coretest.AsCPU)
	location := hip.MemLocation{Type: hip.MemLocationTypeDevice, Id: d.Ordinal}
	properties := hip.MemAllocationProp{Type: hip.MemAllocationTypePinned, Location: location}
	var size uint64
	var base hip.Address
	var physical hip.MemGenericAllocationHandle
	d.Must(d.HipMemGetAllocationGranularity(&size, &properties, hip.MemAllocationGranularityMinimum))
	d.Must(d.HipMemAddressReserve(&base, 2*size, 0, 0, 0), d.HipMemCreate(&physical, size, &properties, 0))
	second := base + hip.Address(size)
	d.Must(d.HipMemMap(base, size, 0, physical, 0), d.HipMemMap(second, size, 0, physical, 0), d.HipMemRelease(physical))
	d.Refuses(hip.ErrorInvalidValue, d.HipMemsetD8Async(base, 1, 1, 0), d.HipMemMap(base, size, 0, physical, 0), d.HipMemAddressFree(base, 2*size))

	d.Must(d.HipMemSetAccess(base, 2*size, &hip.MemAccessDesc{Location: location, Flags: hip.MemAccessFlagsProtReadWrite}, 1))
	d.Must(d.HipMemsetD8Async(second-1, 7, 3, 0))
	d.Holds(base, 7, 7, 0)

	d.Must(d.HipMemUnmap(base, 2*size), d.HipMemAddressFree(base, 2*size))
	var free, total uint64
	if d.Must(d.HipMemGetInfo(&free, &total)); free != total {
		t.Errorf("%d of %d bytes are free after the last mapping has gone", free, total)
	}
}

func TestAGPUWithoutVirtualMemorySaysSo(t *testing.T) {
	d := coretest.New(t)
	d.Refuses(hip.ErrorNotSupported, d.HipMemAddressReserve(new(hip.Address), 1<<21, 0, 0, 0))
}

package memory_test

import (
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/device"
	"hipicd/drivers/device/fake"
	"hipicd/internal/process/entry"
)

func TestAFreedBlockIsCachedAndAligned(t *testing.T) {
	d := coretest.New(t)
	first := d.Malloc(1000)
	d.Must(d.HipMemsetD8Async(first, 1, 1000, 0), d.HipFree(first))
	d.Refuses(hip.ErrorInvalidValue, d.HipFree(first))
	if !memory.IsSpare(first) || d.Malloc(1000) != first || first%memory.Alignment != 0 || d.Fake.Calls(fake.Alloc) != 1 {
		t.Errorf("two allocations, the first at %#x, took %d from the driver", first, d.Fake.Calls(fake.Alloc))
	}
}

func TestCachedBlocksGoBackWhenMemoryIsShort(t *testing.T) {
	d := coretest.New(t, func(info *device.Info) { info.Memory = 1 << 20 })
	d.Must(d.HipFree(d.Malloc(100 << 10)))
	d.Malloc(1000 << 10)
	d.Refuses(device.ErrOutOfMemory, d.HipMalloc(new(hip.Address), 100<<10))
	var free uint64
	if d.Must(d.HipMemGetInfo(&free, nil)); d.Fake.Live().Allocations != 1 || free > 24<<10 {
		t.Errorf("the driver has %+v, and %d bytes are free", d.Fake.Live(), free)
	}
}

func TestRecycledPinnedMemoryIsZero(t *testing.T) {
	d := coretest.New(t)
	first := d.Pinned(2)
	copy(first.Bytes(2), "xy")
	d.Must(d.HipHostFree(first))
	d.Holds(d.Pinned(2), 0, 0)
}

func TestAPoolReusesABlockOnlyInStreamOrder(t *testing.T) {
	d := coretest.New(t)
	owner, other, e := d.NewStream(hip.StreamNonBlocking), d.NewStream(hip.StreamNonBlocking), d.NewEvent(0)
	allocate := func(s hip.Stream) (address hip.Address) {
		d.Must(d.HipMallocAsync(&address, 512, s))
		return address
	}
	d.Stall()
	block := allocate(owner)
	if d.Must(d.HipFreeAsync(block, owner)); allocate(owner) != block {
		t.Error("a stream does not get its own block again")
	}
	if d.Must(d.HipFreeAsync(block, owner)); allocate(other) == block {
		t.Error("another stream gets a block that may be in use")
	}
	if d.Must(d.HipEventRecord(e, owner), d.HipStreamWaitEvent(other, e, 0)); allocate(other) != block {
		t.Error("a stream that waits for the free does not get the block")
	}
}

func TestAWaitTrimsAPoolToItsThreshold(t *testing.T) {
	d := coretest.New(t)
	var pool hip.MemPool
	var block hip.Address
	value := d.Pinned(8)
	d.Must(d.HipDeviceGetDefaultMemPool(&pool, 0))
	for _, threshold := range []uint64{512, 0} {
		*(*uint64)(value.Pointer()) = threshold
		d.Must(d.HipMemPoolSetAttribute(pool, hip.MemPoolAttrReleaseThreshold, value), d.HipMallocAsync(&block, 512, 0))
		d.Must(d.HipFreeAsync(block, 0), d.HipStreamSynchronize(0), d.HipMemPoolGetAttribute(pool, hip.MemPoolAttrReservedMemCurrent, value))
		if reserved := *(*uint64)(value.Pointer()); reserved != threshold {
			t.Errorf("with a threshold of %d the pool keeps %d bytes", threshold, reserved)
		}
	}
}

func TestRegisteringAgainDependsOnTheABI(t *testing.T) {
	d := coretest.New(t)
	host := d.Pageable(make([]byte, 64))
	d.Must(d.HipHostRegister(host, 64, 0), d.As(6, entry.OrdinarySite).HipHostRegister(host, 32, 0))
	d.Refuses(hip.ErrorHostMemoryAlreadyRegistered, d.HipHostRegister(host, 64, 0))
	d.Must(d.HipHostUnregister(host))
	d.Refuses(hip.ErrorHostMemoryNotRegistered, d.HipHostUnregister(host))
}

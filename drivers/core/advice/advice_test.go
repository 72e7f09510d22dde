package advice_test

import (
	"os"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/device/fake"
)

func TestAdviceIsPerPageAndGoesWithTheMemory(t *testing.T) {
	d, page := coretest.New(t), uint64(os.Getpagesize())
	var managed hip.Address
	answer := d.Pinned(4)
	readMostly := func(size uint64) bool {
		d.Must(d.HipMemRangeGetAttribute(answer, 4, hip.MemRangeAttributeReadMostly, managed, size))
		return answer.Bytes(1)[0] != 0
	}
	d.Must(d.HipMallocManaged(&managed, 2*page, hip.MemAttachGlobal))
	d.Must(d.HipMemAdvise(managed, 1, hip.MemAdviseSetReadMostly, 0), d.HipMemPrefetchAsync(managed, page, d.Ordinal, 0))
	if !readMostly(page) || readMostly(2*page) || d.Fake.Calls(fake.Advise) != 1 || d.Fake.Calls(fake.Prefetch) != 1 {
		t.Error("the hints cover the wrong pages, or did not reach the driver")
	}
	d.Must(d.HipFree(managed))
	d.Fake.Info().ReachesPageable = true // so that the address can still be asked about
	if readMostly(page) {
		t.Error("the advice has outlived the memory")
	}
}

func TestOnlyMemoryThatBothSidesUseTakesAdvice(t *testing.T) {
	d := coretest.New(t)
	d.Refuses(hip.ErrorInvalidValue,
		d.HipMemAdvise(d.Malloc(8), 8, hip.MemAdviseSetReadMostly, 0), d.HipMemAdvise(d.Pageable(make([]byte, 8)), 8, hip.MemAdviseSetReadMostly, 0))
}

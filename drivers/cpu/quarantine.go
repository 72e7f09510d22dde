package cpu

import (
	"cmp"
	"sync"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/pages"
	"hipicd/drivers/cpu/check"
	"hipicd/drivers/device"
)

// maxQuarantined leaves half of the arenas with full guards to live allocations.
const maxQuarantined = 512

// quarantine keeps the addresses of freed memory from being used again soon, so that checked kernels notice a use after
// free. The pages go back to the system at once.
type quarantine struct {
	allocator

	mu    sync.Mutex
	sizes map[hip.Address]uint64
	freed []hip.Address // the oldest first
}

func (q *quarantine) Alloc(kind device.Memory, size uint64) (hip.Address, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	size = pages.RoundUp(max(size, 1))
	address, err := q.allocator.Alloc(kind, size)
	if err != nil && q.keepOnly(0) == nil {
		address, err = q.allocator.Alloc(kind, size)
	}
	if err != nil {
		return 0, err
	}
	if err := check.Reserve(address, size); err != nil {
		return 0, cmp.Or(q.allocator.Free(address), err)
	}
	q.sizes[address] = size
	return address, nil
}

func (q *quarantine) Free(address hip.Address) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	size, found := q.sizes[address]
	if !found {
		return hip.ErrorInvalidValue
	}
	delete(q.sizes, address)
	_ = unix.Madvise(address.Bytes(size), unix.MADV_DONTNEED) // it fails for locked memory, which should stay
	q.freed = append(q.freed, address)
	return q.keepOnly(maxQuarantined)
}

func (q *quarantine) keepOnly(count int) (err error) {
	for ; len(q.freed) > count; q.freed = q.freed[1:] {
		check.Unreserve(q.freed[0])
		err = cmp.Or(err, q.allocator.Free(q.freed[0]))
	}
	return err
}

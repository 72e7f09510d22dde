// Package arena keeps device memory apart from the host's. An arena is a mapping with a guard on each side: addresses
// that belong to nothing, so that an overrun faults before it reaches the program's data.
//
// An allocation gets an arena to itself where the process can afford that. Linux limits the number of mappings, and
// `ulimit -v` the addresses that guards take, so beyond a quota small allocations share arenas and large ones get smaller guards.
package arena

import (
	"sync"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/pages"
	"hipicd/drivers/device"
)

const (
	hugePage = 2 << 20
	// fullGuard is the guard of an arena within the quota. Of other arenas it is a part of their size, and at least leastGuard.
	fullGuard, leastGuard, guardShare = 16 << 20, 64 << 10, 16
	// The quota is so many arenas, or as many as take that part of a limited address space for their guards.
	maxQuota, quotaShare = 1024, 16
	// An allocation is large if no more than maxLarge of its size fit in memory. A shared arena holds sharedBy of the others or more.
	maxLarge, sharedBy = 4096, 16
	// Of a limited address space, so much is left to Go's heap and to threads, for lack of which the process would end.
	spareBytes = 192 << 20
	// Freeing so many bytes of a shared arena gives their pages back to the system.
	leastReturned = 64 << 10
)

// Allocator is safe for concurrent use.
type Allocator struct {
	large uint64 // the least size that never shares an arena
	spare uint64 // the addresses that must be left after each new arena

	mu     sync.Mutex
	quota  int // how many more arenas may have full guards for one allocation
	blocks map[hip.Address]block
	free   map[device.Memory]*freeList // pinned memory is the host's data too, so kinds do not mix
}

type arena struct {
	span         // between the guards
	mapping span // with them
	inQuota bool
	free    *freeList // that has its unused pages; nil unless it is shared
}

// block is an allocation.
type block struct {
	*arena
	bytes uint64
}

// New returns an allocator for a machine with so much memory.
func New(memory uint64) *Allocator {
	quota, spare := uint64(maxQuota), uint64(0)
	for _, resource := range []int{unix.RLIMIT_AS, unix.RLIMIT_DATA} {
		if limit := new(unix.Rlimit); unix.Getrlimit(resource, limit) == nil && limit.Cur != unix.RLIM_INFINITY {
			if memory = min(memory, limit.Cur); resource == unix.RLIMIT_AS {
				quota, spare = min(quota, limit.Cur/quotaShare/(2*fullGuard)), spareBytes
			}
		}
	}
	return &Allocator{
		large: pages.RoundUp(max(memory/maxLarge, leastGuard)), spare: spare, quota: int(quota),
		blocks: map[hip.Address]block{}, free: map[device.Memory]*freeList{},
	}
}

// Alloc returns whole pages.
func (a *Allocator) Alloc(kind device.Memory, size uint64) (hip.Address, error) {
	size = pages.RoundUp(max(size, 1))
	a.mu.Lock()
	defer a.mu.Unlock()
	var own *arena
	if a.quota > 0 {
		if own = a.newArena(size, fullGuard, true); own != nil {
			own.inQuota = true
			a.quota--
		}
	}
	if own == nil && size < a.large {
		if address := a.share(kind, size); address != 0 {
			return address, nil
		}
	}
	if own == nil {
		if own = a.newArena(size, guardFor(size), true); own == nil {
			return 0, device.ErrOutOfMemory
		}
	}
	a.blocks[own.start] = block{own, size}
	return own.start, nil
}

func guardFor(size uint64) uint64 {
	return pages.RoundUp(min(max(size/guardShare, leastGuard), fullGuard))
}

// share allocates in a shared arena, or returns 0.
func (a *Allocator) share(kind device.Memory, size uint64) hip.Address {
	if a.free[kind] == nil {
		a.free[kind] = newFreeList()
	}
	free := a.free[kind]
	start, in := free.take(size)
	if in == nil {
		if in = a.newArena(sharedBy*a.large, guardFor(sharedBy*a.large), false); in == nil {
			return 0
		}
		in.free, start = free, in.start
		free.add(span{start + hip.Address(size), in.size - size}, in)
	}
	a.blocks[start] = block{in, size}
	return start
}

// Free undoes Alloc.
func (a *Allocator) Free(address hip.Address) error {
	a.mu.Lock()
	b, found := a.blocks[address]
	delete(a.blocks, address)
	unused := found && a.release(address, b)
	a.mu.Unlock()
	switch {
	case !found:
		return hip.ErrorInvalidValue
	case unused:
		return b.mapping.unmap()
	}
	return nil
}

// release reports whether the block was the last in its arena.
func (a *Allocator) release(address hip.Address, b block) bool {
	if b.inQuota {
		a.quota++
	}
	if b.free == nil {
		return true
	}
	freed := b.free.join(span{address, b.bytes})
	if freed == b.span {
		return true
	}
	if b.free.add(freed, b.arena); b.bytes >= leastReturned {
		_ = unix.Madvise(address.Bytes(b.bytes), unix.MADV_DONTNEED) // it fails for locked memory, which should stay
	}
	return false
}

// newArena returns nil if the process has no addresses or mappings left. An arena for one allocation of some
// megabytes asks for huge pages, and starts on one unless addresses are limited.
func (a *Allocator) newArena(size, guard uint64, alone bool) *arena {
	align := pages.Size
	huge := alone && size >= 2*hugePage
	if huge && a.spare == 0 {
		align = hugePage
	}
	whole := size + 2*guard + align - pages.Size
	mapped, err := unix.MmapPtr(-1, 0, nil, uintptr(whole+a.spare), unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS|unix.MAP_NORESERVE)
	if err != nil {
		return nil
	}
	made := &arena{mapping: span{hip.Address(mapped), whole}}
	if a.spare > 0 {
		_ = span{made.mapping.end(), a.spare}.unmap() // at worst, addresses stay in use
	}
	start := made.mapping.start + hip.Address(guard)
	made.span = span{start + -start%hip.Address(align), size}
	if unix.Mprotect(made.start.Bytes(size), unix.PROT_READ|unix.PROT_WRITE) != nil {
		_ = made.mapping.unmap() // as above
		return nil
	}
	if huge {
		_ = unix.Madvise(made.start.Bytes(size), unix.MADV_HUGEPAGE) // only advice
	}
	return made
}

func (s span) unmap() error { return unix.MunmapPtr(s.start.Pointer(), uintptr(s.size)) }

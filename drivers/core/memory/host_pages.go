package memory

import (
	"cmp"
	"errors"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/pages"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// hostPages is the registered memory that a device's driver has mapped for kernels.
type hostPages struct {
	mu      sync.Mutex
	ranges  map[hip.Address][]pageRun // nil until the first is mapped
	users   map[pageRun]int
	refusal error // why the driver must map nothing
}

// pageRun is one mapping.
type pageRun struct {
	start hip.Address
	size  uint64
}

// pageRuns covers a range. A page that it may share with another range is a run of its own. Intel's driver rounds a
// mapping of over 2 MiB up to a multiple of that, and limits its size.
func pageRuns(address hip.Address, size uint64) (runs []pageRun) {
	const largeUnit, largest = 2 << 20, 1 << 30
	for at, end := uint64(address), uint64(address)+size; at < end; {
		run := pageRun{hip.Address(at - at%pages.Size), pages.Size}
		if whole := min(end-at, largest) / pages.Size * pages.Size; at%pages.Size == 0 && whole > 0 {
			run.size = cmp.Or(whole-whole%largeUnit, whole)
		}
		runs, at = append(runs, run), uint64(run.start)+run.size
	}
	return runs
}

func (p *hostPages) holds(base hip.Address) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.ranges[base] != nil
}

// mapHost maps a registered range, unless it has already.
func (c *Allocator) mapHost(r pointers.Range) error {
	if err := c.Open(); err != nil {
		return err
	}
	p := &c.hostPages
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ranges == nil {
		p.ranges, p.users, p.refusal = map[hip.Address][]pageRun{}, map[pageRun]int{}, c.checkUnmapping()
	}
	if p.refusal != nil || p.ranges[r.Base] != nil {
		return p.refusal
	}
	runs := pageRuns(r.Base, r.Size)
	for i, run := range runs {
		if p.users[run] == 0 {
			if err := c.Driver.(device.HostMapper).MapHost(run.start, run.size); err != nil {
				return cmp.Or(err, c.releaseRuns(runs[:i]))
			}
		}
		p.users[run]++
	}
	p.ranges[r.Base] = runs
	return nil
}

// unmapHost undoes mapHost, if there was one. No work may use the range.
func (c *Allocator) unmapHost(base hip.Address) error {
	p := &c.hostPages
	p.mu.Lock()
	defer p.mu.Unlock()
	defer delete(p.ranges, base)
	return c.releaseRuns(p.ranges[base])
}

func (c *Allocator) releaseRuns(runs []pageRun) (err error) {
	users := c.hostPages.users
	for _, run := range runs {
		if users[run]--; users[run] == 0 {
			delete(users, run)
			err = cmp.Or(err, c.Driver.(device.HostMapper).UnmapHost(run.start, run.size))
		}
	}
	return err
}

// checkUnmapping tries the driver on pages of the runtime's own. On some GPUs, Intel's keeps what has been unmapped for
// reuse, and would hand the program's pages out as new pinned memory.
func (c *Allocator) checkUnmapping() error {
	if c.Info.PinsHost {
		return nil
	}
	const size = 4 << 20 // smaller allocations come from a pool
	trial, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	if err != nil {
		return err
	}
	start, mapper := hip.Address(unsafe.Pointer(&trial[0])), c.Driver.(device.HostMapper)
	if err := mapper.MapHost(start, size); err != nil {
		return cmp.Or(err, unix.Munmap(trial))
	}
	// After any failure from here on, the driver may still have the pages, so they stay.
	if err := mapper.UnmapHost(start, size); err != nil {
		return err
	}
	next, err := c.Driver.Alloc(device.Pinned, size)
	if err != nil {
		return err
	}
	if err := c.Driver.Free(device.Pinned, next); next == start || err != nil {
		return cmp.Or(err, errors.New("its driver keeps such memory after it is unregistered"))
	}
	return unix.Munmap(trial)
}

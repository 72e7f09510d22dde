package memory

import (
	"sync"
	"sync/atomic"

	"golang.org/x/sys/unix"

	"hipicd/drivers/device"
)

// budget counts the bytes of one memory that are allocated, cached blocks included. Linux promises more memory than it
// has, and kills the process that then uses it, so neither the heap nor a CPU's driver can be left to refuse.
type budget struct{ used atomic.Uint64 }

// host is shared by all devices.
var host budget

var hostSize = sync.OnceValue(func() uint64 {
	var system unix.Sysinfo_t
	_ = unix.Sysinfo(&system) // it fails only for a bad pointer
	return system.Totalram * uint64(system.Unit)
})

// claim lets the last block's padding exceed the limit.
func (b *budget) claim(size, limit uint64) bool {
	for {
		used := b.used.Load()
		if size > limit+Alignment-used {
			return false
		}
		if b.used.CompareAndSwap(used, used+size) {
			return true
		}
	}
}

func (b *budget) unclaim(size uint64) { b.used.Add(-size) }

// left counts as free the bytes that could be given back.
func (b *budget) left(limit, spare uint64) uint64 {
	used := b.used.Load()
	return limit - min(used-min(spare, used), limit)
}

// takesHostMemory reports whether that kind of allocation is always in the host's memory.
func (c *Allocator) takesHostMemory(memory device.Memory) bool {
	return memory == device.Pinned || c.Info.Integrated || c.Info.LocalOnHost
}

// claim counts an allocation against the device's memory, the host's, or both, and reports whether it fits.
func (c *Allocator) claim(memory device.Memory, size uint64) bool {
	if memory == device.Local && !c.local.claim(size, c.Info.Memory) {
		return false
	}
	if !c.takesHostMemory(memory) || host.claim(size, hostSize()) {
		return true
	}
	if memory == device.Local {
		c.local.unclaim(size)
	}
	return false
}

func (c *Allocator) unclaim(memory device.Memory, size uint64) {
	if memory == device.Local {
		c.local.unclaim(size)
	}
	if c.takesHostMemory(memory) {
		host.unclaim(size)
	}
}

// available counts only this process's allocations.
func (c *Allocator) available() uint64 {
	c.blocks.mu.Lock()
	defer c.blocks.mu.Unlock()
	free := c.local.left(c.Info.Memory, c.blocks.cachedLocal())
	if c.takesHostMemory(device.Local) {
		return min(free, host.left(hostSize(), c.blocks.cachedBytes))
	}
	return free
}

// unused is what no process has allocated, as far as the driver tells.
func (c *Allocator) unused() (uint64, error) {
	if !c.Info.TellsFree {
		return c.available(), nil
	}
	if err := c.Open(); err != nil {
		return 0, err
	}
	free, err := c.Driver.(device.Gauge).FreeMemory()
	c.blocks.mu.Lock()
	defer c.blocks.mu.Unlock()
	return min(free+c.blocks.cachedLocal(), c.Info.Memory), err
}

// ClaimPhysical counts memory as in use, and gives back what nobody uses if it is short.
func (c *Allocator) ClaimPhysical(size uint64) bool {
	if c.claim(device.Local, size) {
		return true
	}
	c.pools.trim()
	return c.discardCached() == nil && c.claim(device.Local, size)
}

// UnclaimPhysical undoes ClaimPhysical.
func (c *Allocator) UnclaimPhysical(size uint64) { c.unclaim(device.Local, size) }

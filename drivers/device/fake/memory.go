package fake

import (
	"cmp"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// Garbage is in every byte of new memory.
const Garbage = 0xa5

// span is a range of addresses.
type span struct {
	first hip.Address
	size  uint64
}

func (s span) end() hip.Address         { return s.first + hip.Address(s.size) }
func (s span) overlaps(other span) bool { return s.first < other.end() && other.first < s.end() }

type allocation struct {
	span
	kind     device.Memory
	content  []byte
	mappings [][]byte
}

// Alloc gives no more alignment than it must. Unless Info says LocalOnHost, the host faults on Local
// memory: its addresses are pages without access, and its content lies elsewhere.
func (d *Device) Alloc(kind device.Memory, size uint64) (hip.Address, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	err := cmp.Or(d.begin(Alloc), d.require(size > 0, "an allocation is empty"),
		d.require(kind != device.Managed || d.info.HasManaged, "the device has no managed memory"))
	if err != nil {
		return 0, err
	} else if size > d.info.MaxAllocation {
		return 0, device.ErrOutOfMemory
	}
	protections := []int{unix.PROT_READ | unix.PROT_WRITE}
	if kind == device.Local && !d.info.LocalOnHost {
		protections = append(protections, unix.PROT_NONE)
	}
	a := &allocation{kind: kind}
	for _, protection := range protections {
		pages, err := unix.Mmap(-1, 0, int(size)+device.Alignment, protection, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
		if err != nil {
			return 0, cmp.Or(a.unmap(), device.ErrOutOfMemory)
		}
		a.mappings = append(a.mappings, pages)
		a.span = span{hip.Address(unsafe.Pointer(&pages[device.Alignment])), size}
	}
	a.content = a.mappings[0][device.Alignment:]
	repeat(a.content, []byte{Garbage})
	d.allocations = append(d.allocations, a)
	d.live.Allocations++
	return a.first, nil
}

// Free refuses memory that a command in flight names.
func (d *Device) Free(kind device.Memory, address hip.Address) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	i := slices.IndexFunc(d.allocations, func(a *allocation) bool { return a.first == address && a.kind == kind })
	if err := cmp.Or(d.begin(Free), d.require(i >= 0, "what is freed is no allocation of that kind")); err != nil {
		return err
	}
	a := d.allocations[i]
	if err := d.require(!d.inFlight(func(c *command) bool { return c.uses(a.span) }), "memory is freed while work uses it"); err != nil {
		return err
	}
	d.allocations = slices.Delete(d.allocations, i, i+1)
	d.live.Allocations--
	return a.unmap()
}

func (a *allocation) unmap() (err error) {
	for _, pages := range a.mappings {
		err = cmp.Or(err, unix.Munmap(pages))
	}
	return err
}

// resolve returns the bytes of a range that lies in one allocation, or else in the host's memory.
// The caller holds d.mu.
func (d *Device) resolve(s span) (content []byte, allocated bool, err error) {
	for _, a := range d.allocations {
		if !a.overlaps(s) {
			continue
		}
		if err := d.require(a.first <= s.first && s.end() <= a.end(), "a range runs out of its allocation"); err != nil {
			return nil, true, err
		}
		return a.content[s.first-a.first:][:s.size], true, nil
	}
	return s.first.Bytes(s.size), false, nil
}

func repeat(dst, pattern []byte) {
	for done := copy(dst, pattern); done < len(dst); done *= 2 {
		copy(dst[done:], dst[:done])
	}
}

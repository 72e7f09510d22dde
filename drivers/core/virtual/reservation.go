// Package virtual is HIP's virtual memory: reserved addresses, physical memory, and the mappings between them.
package virtual

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"
	"sort"
	"sync"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/core/topology"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*memory.Allocator
	caller.Caller
}

// space is the virtual memory of all devices, since peers map one another's memory.
var space = struct {
	mu           sync.RWMutex // taken before an allocator's, and never held while waiting for a device
	reservations map[hip.Address]*reservation
	physicals    map[*physical]struct{}
}{reservations: map[hip.Address]*reservation{}, physicals: map[*physical]struct{}{}}

// addressRange is a run of addresses.
type addressRange struct {
	base hip.Address
	size uint64
}

func (s addressRange) end() hip.Address { return s.base + hip.Address(s.size) }

// reservation is one range in the pointer map, so that a copy may cross its mappings.
type reservation struct {
	addressRange
	raw         addressRange // the device's, which is larger where the program wants more alignment
	allocator   *memory.Allocator
	memory      device.VirtualMemory
	granularity uint64
	mappings    []*mapping // by address
}

type mapping struct {
	addressRange
	physical *physical
	offset   uint64
	access   map[int32]hip.MemAccessFlags // by ordinal
	// allowed is the most that any device has, since peers use the same page tables.
	allowed device.Access
}

var accessOfFlags = map[hip.MemAccessFlags]device.Access{
	hip.MemAccessFlagsProtNone: device.NoAccess, hip.MemAccessFlagsProtRead: device.ReadOnly, hip.MemAccessFlagsProtReadWrite: device.ReadWrite,
}

// The lookups that follow need space.mu.

func reservationAt(address hip.Address) *reservation {
	r, _ := pointers.Find(address)
	return space.reservations[r.Base]
}

// index returns the place of the first mapping that ends after an address.
func (r *reservation) index(address hip.Address) int {
	return sort.Search(len(r.mappings), func(i int) bool { return r.mappings[i].end() > address })
}

// mappingsOver returns the mappings under a range, or nil unless they cover it.
func mappingsOver(address hip.Address, size uint64) (*reservation, []*mapping) {
	r := reservationAt(address)
	if r == nil || size == 0 || size > uint64(r.end()-address) {
		return nil, nil
	}
	first, end := r.index(address), address+hip.Address(size)
	for i := first; i < len(r.mappings) && r.mappings[i].base <= address; i++ {
		if address = r.mappings[i].end(); address >= end {
			return r, r.mappings[first : i+1]
		}
	}
	return nil, nil
}

func mappingAt(address hip.Address) *mapping {
	if _, all := mappingsOver(address, 1); all != nil {
		return all[0]
	}
	return nil
}

// wholeMappings is mappingsOver for a call that cannot take part of a mapping.
func wholeMappings(address hip.Address, size uint64) (*reservation, []*mapping, error) {
	r, all := mappingsOver(address, size)
	if all == nil || all[0].base != address || all[len(all)-1].end() != address+hip.Address(size) {
		return nil, nil, hip.ErrorInvalidValue.Because("the %d bytes at %#x are not whole, adjacent mappings", size, address)
	}
	return r, slices.Clone(all), nil
}

// FindMapped is pointers.Find for questions about memory: in a reservation, each mapping is an allocation.
func FindMapped(address hip.Address) (pointers.Range, bool) {
	r, found := pointers.Find(address)
	if r.Flags&memory.VirtualFlag == 0 {
		return r, found
	}
	space.mu.RLock()
	defer space.mu.RUnlock()
	m := mappingAt(address)
	if m == nil {
		return pointers.Range{}, false
	}
	r.Base, r.Size, r.Ordinal = m.base, m.size, m.physical.allocator.Ordinal
	return r, true
}

// CheckAccess refuses a use of a part of r that would fault.
func CheckAccess(r pointers.Range, address hip.Address, size uint64, needed device.Access) error {
	if r.Flags&memory.VirtualFlag == 0 {
		return nil
	}
	space.mu.RLock()
	defer space.mu.RUnlock()
	_, all := mappingsOver(address, size)
	if all == nil {
		return hip.ErrorInvalidValue.Because("the %d bytes at %#x are not all mapped", size, address)
	}
	if slices.ContainsFunc(all, func(m *mapping) bool { return m.allowed < needed }) {
		return hip.ErrorInvalidValue.Because("hipMemSetAccess has not allowed this use of the %d bytes at %#x", size, address)
	}
	return nil
}

func (c call) HipMemAddressReserve(address *hip.Address, size, align uint64, hint hip.Address, flags uint64) error {
	if address == nil || flags != 0 {
		return hip.ErrorInvalidValue
	}
	driver, granularity, err := virtualMemory(c.Allocator)
	if err != nil {
		return err
	}
	// AMD's runtime gives this error for bad sizes too.
	if size == 0 || size%granularity != 0 || align&(align-1) != 0 || max(size, align) > math.MaxInt64/2 {
		return hip.ErrorOutOfMemory
	}
	align = max(align, granularity)
	r := &reservation{allocator: c.Allocator, memory: driver, granularity: granularity, raw: addressRange{size: size}}
	r.raw.base, err = driver.Reserve(hint&^hip.Address(align-1), size)
	if err == nil && uint64(r.raw.base)%align != 0 {
		if err = driver.Unreserve(r.raw.base, size); err == nil {
			r.raw.size += align - granularity
			r.raw.base, err = driver.Reserve(0, r.raw.size)
		}
	}
	if err != nil {
		return reply.Failed(hip.ErrorOutOfMemory, "reserve addresses", err)
	}
	r.addressRange = addressRange{(r.raw.base + hip.Address(align-1)) &^ hip.Address(align-1), size}
	space.mu.Lock()
	defer space.mu.Unlock()
	if err := c.AddShared(r.base, size, memory.VirtualFlag); err != nil {
		return cmp.Or(driver.Unreserve(r.raw.base, r.raw.size), err)
	}
	space.reservations[r.base] = r
	return reply.Store(address, r.base)
}

func (c call) HipMemAddressFree(address hip.Address, size uint64) error {
	space.mu.Lock()
	defer space.mu.Unlock()
	r := space.reservations[address]
	if r == nil || r.size != size {
		return hip.ErrorInvalidValue
	}
	if len(r.mappings) > 0 {
		return hip.ErrorInvalidValue.Because("%#x is still mapped", r.mappings[0].base)
	}
	return r.free()
}

func (r *reservation) free() error {
	delete(space.reservations, r.base)
	r.allocator.RemoveRange(r.base)
	return r.memory.Unreserve(r.raw.base, r.raw.size)
}

func (c call) HipMemMap(address hip.Address, size, offset uint64, handle hip.MemGenericAllocationHandle, flags uint64) error {
	return withPhysical(handle, func(p *physical) error {
		r := reservationAt(address)
		if r == nil || flags != 0 || size == 0 || (uint64(address)|size|offset)%r.granularity != 0 ||
			size > uint64(r.end()-address) || offset > p.Size() || size > p.Size()-offset {
			return hip.ErrorInvalidValue
		}
		m := &mapping{addressRange: addressRange{address, size}, physical: p, offset: offset, access: map[int32]hip.MemAccessFlags{}}
		i := r.index(address)
		if i < len(r.mappings) && r.mappings[i].base < m.end() {
			return hip.ErrorInvalidValue.Because("%#x is already mapped", max(address, r.mappings[i].base))
		}
		if err := p.Map(address, size, offset); errors.Is(err, errors.ErrUnsupported) {
			return hip.ErrorNotSupported.Because("%w", err)
		} else if err != nil {
			return reply.Failed(hip.ErrorMapFailed, "map memory", err)
		}
		r.mappings = slices.Insert(r.mappings, i, m)
		p.mappings++
		return nil
	})
}

func (c call) HipMemUnmap(address hip.Address, size uint64) error {
	failure := c.FinishWithPeers()
	space.mu.Lock()
	defer space.mu.Unlock()
	r, all, err := wholeMappings(address, size)
	for _, m := range all {
		err = cmp.Or(err, r.unmap(m))
	}
	return cmp.Or(failure, err)
}

func (r *reservation) unmap(m *mapping) error {
	i := r.index(m.base)
	r.mappings = slices.Delete(r.mappings, i, i+1)
	m.physical.mappings--
	return cmp.Or(r.memory.Unmap(m.base, m.size), m.physical.releaseIfUnused())
}

// checkLocation accepts the devices that can use this one's memory.
func checkLocation(c *memory.Allocator, l hip.MemLocation) error {
	if l.Type != hip.MemLocationTypeDevice || !topology.IsDevice(l.Id) {
		return hip.ErrorInvalidValue
	}
	if !c.Reaches(l.Id) {
		return hip.ErrorNotSupported.Because("device %d cannot use the memory of device %d", l.Id, c.Ordinal)
	}
	return nil
}

func (c call) HipMemSetAccess(address hip.Address, size uint64, first *hip.MemAccessDesc, count uint64) error {
	if first == nil || count == 0 || count > math.MaxInt32 {
		return hip.ErrorInvalidValue
	}
	changes, restricts := map[int32]hip.MemAccessFlags{}, false
	for _, d := range unsafe.Slice(first, count) {
		if _, known := accessOfFlags[d.Flags]; !known {
			return hip.ErrorInvalidValue
		} else if err := checkLocation(c.Allocator, d.Location); err != nil {
			return err
		}
		changes[d.Location.Id], restricts = d.Flags, restricts || d.Flags != hip.MemAccessFlagsProtReadWrite
	}
	if restricts { // work in flight was checked against the old access
		if err := c.FinishWithPeers(); err != nil {
			return err
		}
	}
	space.mu.Lock()
	defer space.mu.Unlock()
	r, all, err := wholeMappings(address, size)
	for _, m := range all {
		access := maps.Clone(m.access)
		maps.Copy(access, changes)
		allowed := accessOfFlags[slices.Max(slices.Collect(maps.Values(access)))]
		if err := r.memory.Protect(m.base, m.size, allowed); err != nil {
			return reply.Failed(hip.ErrorInvalidValue, "change the access to memory", err)
		}
		m.access, m.allowed = access, allowed
	}
	return err
}

func (c call) HipMemGetAccess(flags *uint64, l *hip.MemLocation, address hip.Address) error {
	space.mu.RLock()
	defer space.mu.RUnlock()
	m := mappingAt(address)
	if m == nil || l == nil || errors.Is(checkLocation(c.Allocator, *l), hip.ErrorInvalidValue) {
		return hip.ErrorInvalidValue
	}
	return reply.Store(flags, uint64(m.access[l.Id]))
}

// ReleaseAll ends the device's physical memory, and its reservations unless a peer's memory is mapped in them.
func ReleaseAll(c *memory.Allocator) (err error) {
	space.mu.Lock()
	defer space.mu.Unlock()
	for _, r := range space.reservations {
		for _, m := range slices.Clone(r.mappings) {
			if m.physical.allocator == c {
				err = cmp.Or(err, r.unmap(m))
			}
		}
		if r.allocator == c && len(r.mappings) == 0 {
			err = cmp.Or(err, r.free())
		}
	}
	for p := range space.physicals {
		if p.allocator == c {
			p.holders = 0
			err = cmp.Or(err, p.releaseIfUnused())
		}
	}
	return err
}

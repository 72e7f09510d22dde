// Package advice keeps what a program has said about its use of managed and pageable memory, and prefetches.
package advice

import (
	"math"
	"slices"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/pages"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/core/stream"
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

// processor is a device or the host, numbered so that the zero value means none.
type processor int32

func processorOf(ordinal int32) processor { return processor(ordinal - hip.InvalidDeviceId) }
func (p processor) ordinal() int32        { return int32(p) + hip.InvalidDeviceId }

// advice is what a program has said of a page.
type advice struct {
	readMostly, coarse    bool
	preferred, prefetched processor
}

// These cover every device, since advice may be about pageable memory, which belongs to none.
var (
	advised    pages.Map[advice]
	accessedBy []pages.Map[bool] // for each device, and then the host
)

func accessorIndex(ordinal int32) int {
	if ordinal == hip.CpuDeviceId {
		return len(accessedBy) - 1
	}
	return int(ordinal)
}

// WatchManaged makes room for a device's advice, and has the advice about its managed memory go with the memory.
func WatchManaged(c *memory.Allocator) {
	if len(accessedBy) != topology.Count()+1 {
		accessedBy = make([]pages.Map[bool], topology.Count()+1)
	}
	c.OnManaged = forgetAdvice
}

// forgetAdvice is for managed memory that comes or goes.
func forgetAdvice(address hip.Address, size uint64) {
	advised.Update(address, size, func(a *advice) { *a = advice{} })
	for i := range accessedBy {
		accessedBy[i].Update(address, size, func(accessed *bool) { *accessed = false })
	}
}

func isProcessor(ordinal int32) bool { return ordinal == hip.CpuDeviceId || topology.IsDevice(ordinal) }

// findRange checks that bytes lie in one allocation, or start in none.
func findRange(address hip.Address, size uint64) (r pointers.Range, known bool, err error) {
	r, known = pointers.Find(address)
	if address == 0 || size == 0 || size > math.MaxUint64-uint64(address) || (known && !r.Holds(address, size)) {
		err = hip.ErrorInvalidValue
	}
	return r, known, err
}

// advisable checks for memory that both the host and the device use. managed says that the driver may move it.
func advisable(c *memory.Allocator, address hip.Address, size uint64) (managed bool, err error) {
	r, known, err := findRange(address, size)
	if err == nil && (known && !r.Kind.OnHost() || !known && !c.Info.ReachesPageable) {
		err = hip.ErrorInvalidValue
	}
	return known && r.Kind == pointers.Managed, err
}

func (c call) HipMemAdvise(address hip.Address, size uint64, kind hip.MemoryAdvise, ordinal int32) error {
	if !isProcessor(ordinal) && kind != hip.MemAdviseSetReadMostly && kind != hip.MemAdviseUnsetReadMostly {
		return hip.ErrorInvalidDevice
	}
	managed, err := advisable(c.Allocator, address, size)
	if err != nil {
		return err
	}
	var hint device.Advice
	switch kind {
	case hip.MemAdviseSetReadMostly, hip.MemAdviseUnsetReadMostly:
		set := kind == hip.MemAdviseSetReadMostly
		advised.Update(address, size, func(a *advice) { a.readMostly = set })
		if hint = device.NotReadMostly; set {
			hint = device.ReadMostly
		}
	case hip.MemAdviseSetPreferredLocation, hip.MemAdviseUnsetPreferredLocation:
		if kind == hip.MemAdviseUnsetPreferredLocation {
			ordinal = hip.InvalidDeviceId
		}
		advised.Update(address, size, func(a *advice) { a.preferred = processorOf(ordinal) })
		if hint = device.NotPreferred; ordinal == c.Ordinal {
			hint = device.Preferred
		}
	case hip.MemAdviseSetAccessedBy, hip.MemAdviseUnsetAccessedBy:
		accessedBy[accessorIndex(ordinal)].Update(address, size, func(accessed *bool) { *accessed = kind == hip.MemAdviseSetAccessedBy })
		return nil
	case hip.MemAdviseSetCoarseGrain, hip.MemAdviseUnsetCoarseGrain:
		advised.Update(address, size, func(a *advice) { a.coarse = kind == hip.MemAdviseSetCoarseGrain })
		return nil
	default:
		return hip.ErrorInvalidValue
	}
	if !managed || !c.Info.TakesAdvice {
		return nil
	}
	// An internal stream, since on one of the program's a hipFreeAsync elsewhere could free the memory first.
	return c.RunInternal(func(q device.Queue) error { return q.Advise(address, size, hint) }, nil)
}

// Prefetch is the command that moves managed memory to a stream's device, or to the host.
type Prefetch struct {
	address hip.Address
	size    uint64
	toHost  bool
}

// Enqueue submits the hint.
func (p Prefetch) Enqueue(s *stream.Stream) error {
	return s.Submit(func(q device.Queue) error { return q.Prefetch(p.address, p.size, p.toHost) })
}

func (c call) HipMemPrefetchAsync(address hip.Address, size uint64, ordinal int32, handle hip.Stream) error {
	r, known, err := findRange(address, size)
	if err != nil {
		return err
	}
	if !isProcessor(ordinal) {
		return hip.ErrorInvalidDevice
	}
	toHost := ordinal == hip.CpuDeviceId
	if !known && !toHost && !stream.Of(ordinal).Info.ReachesPageable {
		return hip.ErrorNotSupported.Because("device %d cannot reach pageable memory", ordinal)
	}
	s, err := c.Stream(handle)
	if err != nil || (known && !r.Kind.OnHost()) {
		return err
	}
	// Other memory never moves, and nor does that of peers.
	if known && r.Kind == pointers.Managed && r.Ordinal == c.Ordinal && (toHost || ordinal == c.Ordinal) && !c.IsOnHeap(r.Base) {
		if err := s.Issue(Prefetch{address, size, toHost}); err != nil {
			return err
		}
	}
	advised.Update(address, size, func(a *advice) { a.prefetched = processorOf(ordinal) })
	return nil
}

// HipStreamAttachMemAsync only checks: attaching is a promise of the program's, which no portable API takes.
func (c call) HipStreamAttachMemAsync(handle hip.Stream, address hip.Address, size uint64, flags uint32) error {
	if flags != hip.MemAttachGlobal && flags != hip.MemAttachHost && (flags != hip.MemAttachSingle || handle == 0) {
		return hip.ErrorInvalidValue
	}
	r, known := pointers.Find(address)
	if known && r.Kind.OnHost() && (size == 0 || size == r.Size) {
		return nil
	}
	if known || address == 0 || size == 0 || !c.Info.ReachesPageable {
		return hip.ErrorInvalidValue
	}
	return nil
}

// commonValue returns what all pages have in common, or else mixed.
func commonValue(pages []advice, mixed int32, of func(advice) int32) int32 {
	if slices.ContainsFunc(pages, func(a advice) bool { return of(a) != of(pages[0]) }) {
		return mixed
	}
	return of(pages[0])
}

// The values of hipMemRangeCoherencyMode.
const (
	fineGrain int32 = iota
	coarseGrain
	mixedGrain
)

func grainOf(coarse bool) int32 {
	if coarse {
		return coarseGrain
	}
	return fineGrain
}

// fixedGrain answers for the memory whose coherence is chosen when it is allocated.
func fixedGrain(address hip.Address, size uint64) (grain int32, fixed bool) {
	r, known, err := findRange(address, size)
	switch {
	case err != nil || !known:
		return 0, false
	case r.Kind == pointers.Pinned:
		return grainOf(!memory.IsRegistered(r) && r.Flags&hip.HostMallocNonCoherent != 0), true
	default:
		return grainOf(r.Flags != hip.DeviceMallocFinegrained && r.Flags != hip.DeviceMallocUncached), !r.Kind.OnHost()
	}
}

// listAccessors fills a list with the devices and the host that are expected to use every page of a range.
func listAccessors(list []int32, address hip.Address, size uint64) {
	var all []int32
	for i := range accessedBy {
		if !slices.Contains(accessedBy[i].Values(address, size), false) {
			all = append(all, int32(i))
		}
	}
	for i := range list {
		switch {
		case i >= len(all):
			list[i] = hip.InvalidDeviceId
		case topology.IsDevice(all[i]):
			list[i] = all[i]
		default:
			list[i] = hip.CpuDeviceId
		}
	}
}

func (c call) HipMemRangeGetAttribute(data hip.Address, dataSize uint64, attribute hip.MemRangeAttribute, address hip.Address, size uint64) error {
	const width = 4
	if data == 0 || dataSize == 0 || dataSize%width != 0 || dataSize > math.MaxInt32 ||
		(dataSize != width && attribute != hip.MemRangeAttributeAccessedBy) {
		return hip.ErrorInvalidValue
	}
	answer := (*int32)(data.Pointer())
	if grain, fixed := fixedGrain(address, size); fixed && attribute == hip.MemRangeAttributeCoherencyMode {
		return reply.Store(answer, grain)
	}
	if _, err := advisable(c.Allocator, address, size); err != nil {
		return err
	}
	if r, known := pointers.Find(address); known && r.Kind == pointers.Pinned && !memory.IsRegistered(r) {
		return hip.ErrorInvalidValue
	}
	switch pages := advised.Values(address, size); attribute {
	case hip.MemRangeAttributeReadMostly:
		*answer = commonValue(pages, 0, func(a advice) int32 { return reply.Flag(a.readMostly) })
	case hip.MemRangeAttributePreferredLocation:
		*answer = commonValue(pages, hip.InvalidDeviceId, func(a advice) int32 { return a.preferred.ordinal() })
	case hip.MemRangeAttributeLastPrefetchLocation:
		*answer = commonValue(pages, hip.InvalidDeviceId, func(a advice) int32 { return a.prefetched.ordinal() })
	case hip.MemRangeAttributeCoherencyMode:
		*answer = commonValue(pages, mixedGrain, func(a advice) int32 { return grainOf(a.coarse) })
	case hip.MemRangeAttributeAccessedBy:
		listAccessors(unsafe.Slice(answer, dataSize/width), address, size)
	default:
		return hip.ErrorInvalidValue
	}
	return nil
}

func (c call) HipMemRangeGetAttributes(data *hip.Address, dataSizes *uint64, attributes *hip.MemRangeAttribute, count uint64,
	address hip.Address, size uint64,
) error {
	if data == nil || dataSizes == nil || attributes == nil || count == 0 || count > math.MaxInt32 {
		return hip.ErrorInvalidValue
	}
	places, sizes := unsafe.Slice(data, count), unsafe.Slice(dataSizes, count)
	for i, attribute := range unsafe.Slice(attributes, count) {
		if err := c.HipMemRangeGetAttribute(places[i], sizes[i], attribute, address, size); err != nil {
			return err
		}
	}
	return nil
}

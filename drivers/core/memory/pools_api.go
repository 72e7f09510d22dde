package memory

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/core/topology"
	"hipicd/handles"
)

var poolHandles = handles.Type[hip.MemPool, pool]{Kind: handles.Pool, Invalid: hip.ErrorInvalidValue}

// pools is a device's pools.
type pools struct {
	// list holds destroyed ones too, while they have memory. It is replaced rather than changed.
	list atomic.Pointer[[]*pool]

	mu                sync.Mutex // guards what follows, and the replacing of list
	standard, current *pool      // nil until first needed
}

func (ps *pools) all() []*pool {
	if all := ps.list.Load(); all != nil {
		return *all
	}
	return nil
}

func (ps *pools) remove(p *pool) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.list.Store(new(slices.DeleteFunc(slices.Clone(ps.all()), func(other *pool) bool { return other == p })))
}

// applyThresholds trims the pools that the device's streams can use, as HIP does whenever a program waits for work.
func (c *Allocator) applyThresholds() {
	for _, other := range allocators.All() {
		if all := other.pools.all(); len(all) > 0 && c.Reaches(other.Ordinal) {
			for _, p := range all {
				p.trimTo(p.releaseThreshold())
			}
		}
	}
}

// trim gives back all the memory that nothing uses.
func (ps *pools) trim() {
	for _, p := range ps.all() {
		p.trimTo(0)
	}
}

// reset leaves only the default pool, as new.
func (ps *pools) reset() {
	for _, p := range ps.all() {
		if p.destroy() != nil {
			p.trimTo(0)
			p.mu.Lock()
			p.poolSettings, p.used.high, p.reserved.high = defaultPoolSettings, 0, 0
			p.mu.Unlock()
		}
	}
}

// newPool's caller holds c.pools.mu.
func (c *Allocator) newPool(props hip.MemPoolProps) (p *pool, err error) {
	p = &pool{allocator: c, props: props, poolSettings: defaultPoolSettings}
	if p.handle, err = poolHandles.New(c.Table, c.Ordinal, p); err != nil {
		return nil, err
	}
	c.pools.list.Store(new(append(slices.Clone(c.pools.all()), p)))
	return p, nil
}

// devicePools returns the default pool, and the one that hipMallocAsync uses.
func (c *Allocator) devicePools() (standard, current *pool, err error) {
	ps := &c.pools
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if ps.standard == nil {
		ps.standard, err = c.newPool(hip.MemPoolProps{
			AllocType: hip.MemAllocationTypePinned, Location: hip.MemLocation{Type: hip.MemLocationTypeDevice, Id: c.Ordinal},
		})
	}
	if ps.current == nil {
		ps.current = ps.standard
	}
	return ps.standard, ps.current, err
}

// destroy ends the handle. The memory goes as the allocations are freed.
func (p *pool) destroy() error {
	ps := &p.allocator.pools
	ps.mu.Lock()
	standard := p == ps.standard
	if p == ps.current {
		ps.current = ps.standard
	}
	ps.mu.Unlock()
	if standard {
		return hip.ErrorInvalidValue
	}
	p.mu.Lock()
	again := p.destroyed
	p.destroyed, p.threshold = true, 0
	p.mu.Unlock()
	p.trimTo(0)
	if again {
		return nil
	}
	_, err := poolHandles.Free(p.handle)
	return err
}

func (c call) HipDeviceGetDefaultMemPool(handle *hip.MemPool, _ int32) error {
	p, _, err := c.devicePools()
	if err != nil {
		return err
	}
	return reply.Store(handle, p.handle)
}

func (c call) HipDeviceGetMemPool(handle *hip.MemPool, _ int32) error {
	_, p, err := c.devicePools()
	if err != nil {
		return err
	}
	return reply.Store(handle, p.handle)
}

func (c call) HipDeviceSetMemPool(ordinal int32, handle hip.MemPool) error {
	p, err := poolHandles.Find(handle)
	if err != nil {
		return err
	}
	if ordinal != c.Ordinal {
		return hip.ErrorInvalidDevice
	}
	c.pools.mu.Lock()
	defer c.pools.mu.Unlock()
	c.pools.current = p
	return nil
}

func (c call) HipMemPoolCreate(handle *hip.MemPool, props *hip.MemPoolProps) error {
	if handle == nil || props.AllocType != hip.MemAllocationTypePinned || props.Location.Type != hip.MemLocationTypeDevice ||
		props.HandleTypes&^hip.MemHandleTypePosixFileDescriptor != 0 {
		return hip.ErrorInvalidValue
	}
	c.pools.mu.Lock()
	defer c.pools.mu.Unlock()
	p, err := c.newPool(*props)
	if err != nil {
		return err
	}
	return reply.Store(handle, p.handle)
}

func (c call) HipMemPoolDestroy(handle hip.MemPool) error {
	p, err := poolHandles.Find(handle)
	if err != nil {
		return err
	}
	return p.destroy()
}

func (c call) HipMallocAsync(address *hip.Address, size uint64, handle hip.Stream) error {
	_, p, err := c.devicePools()
	if err != nil {
		return err
	}
	return c.allocateAsync(address, size, p, handle)
}

func (c call) HipMallocFromPoolAsync(address *hip.Address, size uint64, from hip.MemPool, handle hip.Stream) error {
	p, err := poolHandles.Find(from)
	if err != nil {
		return err
	}
	return c.allocateAsync(address, size, p, handle)
}

func (c call) allocateAsync(address *hip.Address, size uint64, p *pool, handle hip.Stream) error {
	if err := reply.Store(address, 0); err != nil || size == 0 {
		return err
	}
	s, err := c.Stream(handle)
	if err != nil {
		return err
	}
	if s.Captured() {
		return graphs.CaptureAllocation(s, address, size, p.allocator)
	}
	*address, err = p.allocate(s, size)
	return err
}

func (c call) HipFreeAsync(address hip.Address, handle hip.Stream) error {
	if address == 0 && c.ABI >= 7 {
		return nil
	}
	s, err := c.Stream(handle)
	if err != nil {
		return err
	}
	if s.Captured() {
		return graphs.CaptureFree(s, address)
	}
	if taken, err := graphs.Free(address, s.AfterWork); taken {
		return cmp.Or(err, c.Retire(s, address, 1))
	}
	return freeAfter(s, address)
}

func (c call) HipMemPoolTrimTo(handle hip.MemPool, bytes uint64) error {
	p, err := poolHandles.Find(handle)
	if err == nil {
		p.trimTo(bytes)
	}
	return err
}

// attribute returns where an attribute is held: a policy, which programs see as an int, or a number of bytes.
func (p *pool) attribute(attribute hip.MemPoolAttr) (policy *bool, bytes *uint64) {
	return map[hip.MemPoolAttr]*bool{
			hip.MemPoolReuseFollowEventDependencies:   &p.followEvents,
			hip.MemPoolReuseAllowOpportunistic:        &p.opportunistic,
			hip.MemPoolReuseAllowInternalDependencies: &p.internalDependencies,
		}[attribute], map[hip.MemPoolAttr]*uint64{
			hip.MemPoolAttrReleaseThreshold:   &p.threshold,
			hip.MemPoolAttrReservedMemCurrent: &p.reserved.now, hip.MemPoolAttrReservedMemHigh: &p.reserved.high,
			hip.MemPoolAttrUsedMemCurrent: &p.used.now, hip.MemPoolAttrUsedMemHigh: &p.used.high,
		}[attribute]
}

func (c call) HipMemPoolGetAttribute(handle hip.MemPool, attribute hip.MemPoolAttr, value hip.Address) error {
	p, err := poolHandles.Find(handle)
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch policy, bytes := p.attribute(attribute); {
	case policy != nil:
		return reply.Store((*int32)(value.Pointer()), reply.Flag(*policy))
	case bytes != nil:
		return reply.Store((*uint64)(value.Pointer()), *bytes)
	}
	return hip.ErrorInvalidValue
}

func (c call) HipMemPoolSetAttribute(handle hip.MemPool, attribute hip.MemPoolAttr, value hip.Address) error {
	p, err := poolHandles.Find(handle)
	if err != nil || value == 0 {
		return hip.ErrorInvalidValue
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch policy, bytes := p.attribute(attribute); {
	case policy != nil:
		*policy = *(*int32)(value.Pointer()) != 0
	case bytes == &p.threshold:
		*bytes = *(*uint64)(value.Pointer())
	case (bytes == &p.used.high || bytes == &p.reserved.high) && *(*uint64)(value.Pointer()) == 0:
		*bytes = 0
	default:
		return hip.ErrorInvalidValue
	}
	return nil
}

func (c call) HipMemPoolSetAccess(handle hip.MemPool, list *hip.MemAccessDesc, count uint64) error {
	p, err := poolHandles.Find(handle)
	if err != nil || list == nil {
		return hip.ErrorInvalidValue
	}
	if count > uint64(topology.Count()) {
		return hip.ErrorInvalidDevice
	}
	changes := unsafe.Slice(list, count)
	for _, change := range changes {
		if err := c.checkAccess(change); err != nil {
			return err
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.access == nil {
		p.access = map[int32]hip.MemAccessFlags{}
	}
	for _, change := range changes {
		p.access[change.Location.Id] = change.Flags
	}
	return nil
}

// checkAccess refuses to take access from the pool's own device, or to give it to one that is no peer.
func (c *Allocator) checkAccess(change hip.MemAccessDesc) error {
	ordinal, none := change.Location.Id, change.Flags == hip.MemAccessFlagsProtNone
	switch {
	case change.Location.Type != hip.MemLocationTypeDevice,
		!none && change.Flags != hip.MemAccessFlagsProtRead && change.Flags != hip.MemAccessFlagsProtReadWrite:
		return hip.ErrorInvalidValue
	case !topology.IsDevice(ordinal) || (none && ordinal == c.Ordinal):
		return hip.ErrorInvalidDevice
	case !none && !c.Reaches(ordinal):
		return hip.ErrorInvalidDevice.Because("device %d cannot reach the memory of device %d", ordinal, c.Ordinal)
	}
	return nil
}

func (c call) HipMemPoolGetAccess(flags *hip.MemAccessFlags, handle hip.MemPool, location *hip.MemLocation) error {
	p, err := poolHandles.Find(handle)
	if err != nil || location == nil || location.Type != hip.MemLocationTypeDevice || !topology.IsDevice(location.Id) {
		return hip.ErrorInvalidValue
	}
	if location.Id == c.Ordinal {
		return reply.Store(flags, hip.MemAccessFlagsProtReadWrite)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return reply.Store(flags, p.access[location.Id])
}

package memory

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/internal/log"
)

// pool hands out device memory in the order of streams. Each allocation is a whole block.
type pool struct {
	allocator *Allocator
	handle    hip.MemPool
	props     hip.MemPoolProps

	mu sync.Mutex
	poolSettings
	used, reserved gauge
	idle           []idleBlock // smallest first, and of one size the newest
	destroyed      bool
}

// poolSettings is what a program can change.
type poolSettings struct {
	followEvents, opportunistic, internalDependencies bool

	threshold uint64
	access    map[int32]hip.MemAccessFlags // of other devices
}

var defaultPoolSettings = poolSettings{followEvents: true, opportunistic: true, internalDependencies: true}

// gauge counts bytes, and remembers the most.
type gauge struct{ now, high uint64 }

func (g *gauge) add(bytes uint64) {
	g.now += bytes
	g.high = max(g.high, g.now)
}

// idleBlock has been freed, but earlier work may use it until a marker is reached.
type idleBlock struct {
	block
	freed *stream.Marker // nil when no work can
}

// capacity is the largest allocation that a pool's block holds.
func capacity(b block) uint64 { return b.size - blockSize(0, Alignment) }

// allocate returns memory for the stream's later work, and never waits.
func (p *pool) allocate(s *stream.Stream, size uint64) (hip.Address, error) {
	c := p.allocator
	if err := c.Open(); err != nil {
		return 0, err
	}
	if size > c.largest() {
		return 0, hip.ErrorOutOfMemory
	}
	b, err := p.find(s, size)
	if err != nil {
		return 0, err
	}
	base, err := c.publish(b.block, Request{Kind: pointers.Device, Size: size}, p)
	if err != nil {
		p.put(b.block, b.freed)
		return 0, err
	}
	b.freed.Release()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.used.add(size)
	return base, nil
}

// find prefers a freed block that fits, then a new one, and only then makes the stream wait for another.
func (p *pool) find(s *stream.Stream, size uint64) (idleBlock, error) {
	ordered := func(b idleBlock) bool {
		return b.freed.SeenOver() || b.freed.Stream == s || (p.followEvents && s.Awaits(b.freed))
	}
	if b, found := p.take(size, 2*size, ordered, func(b idleBlock) bool { return p.opportunistic && b.freed.Over() }); found {
		return b, nil
	}
	fresh, err := p.grow(size)
	if !errors.Is(err, device.ErrOutOfMemory) {
		return idleBlock{block: fresh}, err
	}
	if b, found := p.take(size, p.allocator.largest(), ordered); found {
		return b, nil
	}
	b, found := p.take(size, p.allocator.largest(), func(b idleBlock) bool {
		return p.internalDependencies && b.freed != nil
	})
	if !found {
		return b, err
	}
	if err = s.Await(b.freed); err != nil {
		p.put(b.block, b.freed)
	}
	return b, err
}

// from is the index of the first idle block that holds size bytes. The caller holds p.mu.
func (p *pool) from(size uint64) int {
	i, _ := slices.BinarySearchFunc(p.idle, size, func(b idleBlock, size uint64) int { return cmp.Compare(capacity(b.block), size) })
	return i
}

// take removes the smallest idle block that a rule allows, trying the rules in order. Rules run under p.mu.
func (p *pool) take(least, most uint64, rules ...func(idleBlock) bool) (idleBlock, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	first, end := p.from(least), p.from(most+1)
	for _, allows := range rules {
		if i := slices.IndexFunc(p.idle[first:end], allows); i >= 0 {
			b := p.idle[first+i]
			p.idle = slices.Delete(p.idle, first+i, first+i+1)
			return b, true
		}
	}
	return idleBlock{}, false
}

// grow adds a block to the pool, within its limit.
func (p *pool) grow(size uint64) (block, error) {
	limit := cmp.Or(p.props.MaxSize, ^uint64(0))
	if size > limit {
		return block{}, device.ErrOutOfMemory
	}
	p.trimTo(limit - size)
	// A cached block may be larger than asked for, which a limit has no room for.
	acquire := p.allocator.acquire
	if p.props.MaxSize != 0 {
		acquire = p.allocator.acquireExactly
	}
	b, err := acquire(device.Local, blockSize(size, Alignment))
	if err != nil {
		return b, err
	}
	p.mu.Lock()
	fits := capacity(b) <= limit-p.reserved.now
	if fits {
		p.reserved.add(capacity(b))
	}
	p.mu.Unlock()
	if !fits {
		return b, cmp.Or(p.allocator.cacheBlock(b), device.ErrOutOfMemory)
	}
	return b, nil
}

func (p *pool) unuse(size uint64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.used.now -= size
}

// put takes back a block, and takes over a reference to the marker after its last use.
func (p *pool) put(b block, freed *stream.Marker) {
	p.mu.Lock()
	p.idle = slices.Insert(p.idle, p.from(capacity(b)), idleBlock{b, freed})
	destroyed := p.destroyed
	p.mu.Unlock()
	if destroyed {
		p.trimTo(0)
	}
}

// trimTo gives back blocks that no work uses, the largest first, while the pool holds more than so many bytes.
func (p *pool) trimTo(bytes uint64) {
	var spare []idleBlock
	p.mu.Lock()
	for i := len(p.idle) - 1; i >= 0 && p.reserved.now > bytes; i-- {
		if b := p.idle[i]; b.freed.Over() {
			spare = append(spare, b)
			p.reserved.now -= capacity(b.block)
			p.idle = slices.Delete(p.idle, i, i+1)
		}
	}
	gone := p.destroyed && p.reserved.now == 0
	p.mu.Unlock()
	for _, b := range spare {
		b.freed.Release()
		if err := p.allocator.cacheBlock(b.block); err != nil {
			log.Errorf("%v", err)
		}
	}
	if gone {
		p.allocator.pools.remove(p)
	}
}

func (p *pool) releaseThreshold() uint64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.threshold
}

// freeAfter frees an allocation of any device in the domain once the stream's work so far is over.
func freeAfter(s *stream.Stream, address hip.Address) error {
	r, found := pointers.Find(address)
	if !found || Of(r.Ordinal) == nil {
		return hip.ErrorInvalidValue
	}
	if r.Kind == pointers.Pinned {
		return hip.ErrorInvalidValue.Because("hipFreeAsync does not take host memory")
	}
	c := Of(r.Ordinal)
	if r.Flags&attachedFlag != 0 {
		return detachAfter(s, c, address)
	}
	if _, err := c.freeable(address); err != nil {
		return err
	}
	freed, err := s.Record()
	if err != nil {
		return err
	}
	switch a, err := c.unpublish(address); {
	case err != nil:
		freed.Release()
		return err
	case a.pool != nil:
		a.pool.put(a.block, freed)
	default:
		s.AfterMarker(freed, func(error) { c.recycleLate(a) })
	}
	return nil
}

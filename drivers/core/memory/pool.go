package memory

import (
	"cmp"
	"errors"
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
	idle           idleBlocks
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

// capacity is the largest allocation that a pool's block holds.
func capacity(b block) uint64 { return b.size - blockSize(0, Alignment) }

// allocate returns memory for the stream's later work, and never waits.
func (p *pool) allocate(s *stream.Stream, size uint64) (hip.Address, error) {
	c := p.allocator
	if err := c.Open(); err != nil {
		return 0, err
	}
	if size > c.largest(device.Local) {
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
	p.used.add(size)
	p.mu.Unlock()
	return base, c.Track(s, device.Allocation{Base: base, Size: size, Use: device.Unwritten})
}

// find prefers a freed block that fits, then a new one, and only then makes the stream wait for another.
func (p *pool) find(s *stream.Stream, size uint64) (idleBlock, error) {
	if b, found := p.take(s, size, 2*size); found {
		return b, nil
	}
	fresh, err := p.grow(size)
	if !errors.Is(err, device.ErrOutOfMemory) {
		return idleBlock{block: fresh}, err
	}
	if b, found := p.take(s, size, p.allocator.largest(device.Local)); found {
		return b, nil
	}
	b, found := p.takeBusy(size)
	if !found {
		return b, err
	}
	if err = s.Await(b.freed); err != nil {
		p.put(b.block, b.freed)
	}
	return b, err
}

// take removes a small idle block that the stream may use without waiting. It tries the cheapest ways to find one first.
func (p *pool) take(s *stream.Stream, least, most uint64) (idleBlock, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	fits := func(found *blockTree) bool { return found != nil && capacity(found.block) <= most }
	best := p.idle.bestFor(s, least)
	if !fits(best) {
		p.idle.settle((*stream.Marker).SeenOver)
		if best = p.idle.bestFor(s, least); p.followEvents {
			best = smaller(best, p.idle.bestBefore(s.Awaited, least))
		}
	}
	if !fits(best) && p.opportunistic {
		p.idle.settle((*stream.Marker).Over)
		best = p.idle.bestFor(s, least)
	}
	if !fits(best) {
		return idleBlock{}, false
	}
	p.idle.remove(best.idleBlock)
	return best.idleBlock, true
}

// takeBusy removes the smallest idle block that another stream may still use, if the pool lets streams wait for one.
func (p *pool) takeBusy(size uint64) (idleBlock, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	best := p.idle.bestBefore(func(*stream.Stream) uint64 { return anyPosition }, size)
	if best == nil || !p.internalDependencies {
		return idleBlock{}, false
	}
	p.idle.remove(best.idleBlock)
	return best.idleBlock, true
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
	p.idle.put(b, freed)
	destroyed := p.destroyed
	p.mu.Unlock()
	if destroyed {
		p.trimTo(0)
	}
}

// trimTo gives back blocks that no work uses, the largest first, while the pool holds more than so many bytes.
func (p *pool) trimTo(bytes uint64) {
	var spare []block
	p.mu.Lock()
	if p.reserved.now > bytes {
		p.idle.settle((*stream.Marker).Over)
	}
	for p.reserved.now > bytes && p.idle.of[nil] != nil {
		b := p.idle.of[nil].last().idleBlock
		p.idle.remove(b)
		p.reserved.now -= capacity(b.block)
		spare = append(spare, b.block)
	}
	gone := p.destroyed && p.reserved.now == 0
	p.mu.Unlock()
	for _, b := range spare {
		if err := p.allocator.cacheBlock(b); err != nil {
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
	if err := c.Retire(s, address, r.Size); err != nil {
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

package graph

import (
	"slices"
	"sync/atomic"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// graphBlock is the memory of allocation nodes. It exists from the creation of the first node, since its address
// must not change, until no graph holds it and it is not in use. The lock of graphs guards it.
type graphBlock struct {
	allocator  *memory.Allocator
	graph      *graph // that has its allocation nodes
	base       hip.Address
	size       uint64
	references uint64
	used       uint64 // bytes, from the launch of an allocation node until it is freed
	freedBy    *node  // the free node of its latest allocation node, if there is one yet
}

// graphMemory counts a device's blocks. The lock of graphs guards it.
type graphMemory struct{ used, usedHigh, reserved, reservedHigh uint64 }

var (
	graphBlocks     = map[hip.Address]*graphBlock{}
	graphBlockCount atomic.Int64 // lets a free of other memory skip the lock
)

var usages = map[int32]*graphMemory{} // by ordinal

// usageOf needs the lock of graphs.
func usageOf(ordinal int32) *graphMemory {
	if usages[ordinal] == nil {
		usages[ordinal] = new(graphMemory)
	}
	return usages[ordinal]
}

func (b *graphBlock) retain(count uint64) { b.references += count }

func (b *graphBlock) release(count uint64) {
	if b.references -= count; b.references > 0 || b.used > 0 {
		return
	}
	delete(graphBlocks, b.base)
	graphBlockCount.Add(-1)
	usageOf(b.allocator.Ordinal).reserved -= b.size
	graphs.deferred = append(graphs.deferred, func() { b.allocator.AfterWork(func() { _ = b.allocator.Free(b.base) }) })
}

func (b *graphBlock) use(size uint64) {
	m := usageOf(b.allocator.Ordinal)
	m.used += size - b.used
	m.usedHigh, b.used = max(m.usedHigh, m.used), size
}

// memoryCommand is an allocation node's or, without parameters, a free node's. It only updates the counters.
type memoryCommand struct {
	block  *graphBlock
	params *hip.MemAllocNodeParams
	access []hip.MemAccessDesc
}

func (m memoryCommand) Enqueue(s *stream.Stream) error {
	if err := m.tellChecker(s); err != nil {
		return err
	}
	return editGraphs(func() error {
		if m.params != nil {
			m.block.use(m.params.Bytesize)
		} else {
			m.block.use(0)
		}
		return nil
	})
}

func (m memoryCommand) tellChecker(s *stream.Stream) error {
	checker, b := s.Context.Info.Checker, m.block
	if checker == nil {
		return nil
	}
	return s.Enqueue(func(q device.Queue) error {
		if m.params == nil {
			return checker.Retire(q, b.base, b.size)
		}
		return checker.Track(q, device.Allocation{Base: b.base, Size: m.params.Bytesize, Use: device.Unwritten})
	})
}

// checkAllocations also refuses to launch a graph that would allocate what is in use, or free what is not.
func (g *graph) checkAllocations(flags uint64) error {
	if err := g.checkOperands(); err != nil || !g.hasMemoryNodes {
		return err
	}
	return editGraphs(func() error {
		seen := map[*graphBlock]bool{}
		for _, n := range g.nodes {
			m, isMemory := n.command.(memoryCommand)
			switch {
			case !isMemory || seen[m.block]:
				continue
			case m.params == nil && m.block.used == 0:
				return hip.ErrorInvalidValue.Because("the graph frees %#x, which no launch has allocated", m.block.base)
			case m.params != nil && m.block.used > 0 && flags&hip.GraphInstantiateFlagAutoFreeOnLaunch == 0:
				return hip.ErrorInvalidValue.Because("%#x has not been freed since the last launch; "+
					"free it, or instantiate with hipGraphInstantiateFlagAutoFreeOnLaunch", m.block.base)
			}
			seen[m.block] = true
		}
		return nil
	})
}

// takeFreedBlock returns the smallest fitting block that the graph has freed by the time these nodes are over.
func (g *graph) takeFreedBlock(c *memory.Allocator, size uint64, over map[*node]bool) (best *graphBlock) {
	at := -1
	for i, b := range slices.Backward(g.freedBlocks) {
		if b.allocator == c && b.size >= size && over[b.freedBy] && (best == nil || b.size < best.size) {
			if best, at = b, i; b.size == size {
				break
			}
		}
	}
	if best != nil {
		g.freedBlocks = slices.Delete(g.freedBlocks, at, at+1)
	}
	return best
}

// cachedAncestry is the ancestry of a recent allocation node, which the next on its branch extends, so that a
// long capture is walked once. It stays true, since a graph with such a node cannot lose an edge.
type cachedAncestry struct {
	of    *node
	nodes map[*node]bool
}

const maxCachedAncestries = 16

// takeAncestry returns the ancestry of these nodes, for which it uses up the nearest cached one.
func (g *graph) takeAncestry(nodes []*node) map[*node]bool {
	seen := map[*node]bool{}
	for pending := slices.Clone(nodes); len(pending) > 0; pending = pending[1:] {
		n := pending[0]
		if i := slices.IndexFunc(g.ancestries, func(h cachedAncestry) bool { return h.of == n }); i >= 0 {
			known := g.ancestries[i].nodes
			g.ancestries = slices.Delete(g.ancestries, i, i+1)
			return extendAncestry(known, nodes)
		} else if !seen[n] {
			seen[n], pending = true, append(pending, n.before...)
		}
	}
	return seen
}

func (g *graph) cacheAncestry(n *node, before map[*node]bool) {
	if len(g.ancestries) == maxCachedAncestries {
		g.ancestries = slices.Delete(g.ancestries, 0, 1)
	}
	before[n], g.ancestries = true, append(g.ancestries, cachedAncestry{n, before})
}

// insertionPoint is where a memory node goes: among explicit dependencies, or at the end of a capturing stream.
type insertionPoint interface {
	// check runs under the lock.
	check() (*graph, []*node, error)
	added(*node)
}

func (at newNode) added(n *node) { *at.result = n.handle }

// addAllocation sets p.Dptr. It uses a block that the graph has freed, or else a new one.
func addAllocation(c *memory.Allocator, at insertionPoint, p *hip.MemAllocNodeParams) error {
	params := *p
	params.AccessDescs = nil
	m := memoryCommand{params: &params, access: slices.Clone(unsafe.Slice(p.AccessDescs, p.AccessDescCount))}
	var over map[*node]bool
	place := func() error {
		g, before, err := at.check()
		if err != nil {
			return err
		}
		if g.embedded {
			return hip.ErrorNotSupported.Because("a child graph cannot allocate")
		}
		if m.block == nil {
			over = g.takeAncestry(before)
			if m.block = g.takeFreedBlock(c, p.Bytesize, over); m.block == nil {
				return nil
			}
		}
		n, err := g.add(operation{kind: hip.GraphNodeTypeMemAlloc, command: m}, before, nil)
		if err == nil {
			m.block.graph, m.block.freedBy, params.Dptr, p.Dptr = g, nil, m.block.base, m.block.base
			g.cacheAncestry(n, over)
			at.added(n)
		}
		return err
	}
	if err := editGraphs(place); err != nil || m.block != nil {
		return err
	}
	base, err := c.Allocate(memory.Request{Kind: pointers.Device, Size: p.Bytesize, Owner: memory.ByRuntime})
	if err != nil {
		return err
	}
	return editGraphs(func() error {
		m.block = &graphBlock{allocator: c, base: base, size: p.Bytesize}
		graphBlocks[base] = m.block
		graphBlockCount.Add(1)
		usage := usageOf(c.Ordinal)
		usage.reserved += p.Bytesize
		usage.reservedHigh = max(usage.reservedHigh, usage.reserved)
		defer m.block.release(0) // in case no node takes it
		return place()
	})
}

func addFree(at insertionPoint, address hip.Address) error {
	return editGraphs(func() error {
		g, before, err := at.check()
		if err != nil {
			return err
		}
		b := graphBlocks[address]
		switch {
		case b == nil:
			return hip.ErrorInvalidValue.Because("a graph can free only what a graph allocates, and not %#x", address)
		case b.freedBy != nil && b.freedBy.graph != nil && (b.freedBy.graph == g || b.freedBy.graph == b.graph):
			return hip.ErrorInvalidValue.Because("%#x has a free node already", address)
		case g.embedded:
			return hip.ErrorNotSupported.Because("a child graph cannot free")
		}
		n, err := g.add(operation{kind: hip.GraphNodeTypeMemFree, command: memoryCommand{block: b}}, before, nil)
		if err == nil {
			b.freedBy = n
			if b.graph == g { // a block from another graph is allocated again when that one is launched
				g.freedBlocks = append(g.freedBlocks, b)
			}
			at.added(n)
		}
		return err
	})
}

// Free frees what a launch has allocated, and keeps its block until later says that the work
// is over. taken is false for all other memory.
func (hooks) Free(address hip.Address, later func(func())) (taken bool, err error) {
	if graphBlockCount.Load() == 0 {
		return false, nil
	}
	err = editGraphs(func() error {
		b := graphBlocks[address]
		if taken = b != nil; !taken {
			return nil
		} else if b.used == 0 {
			return hip.ErrorInvalidValue.Because("%#x belongs to a graph, and is not allocated now", address)
		}
		b.use(0)
		b.retain(1)
		graphs.deferred = append(graphs.deferred, func() {
			later(func() { editGraphsAfter(nil, func() { b.release(1) }) })
		})
		return nil
	})
	return taken, err
}

// ResetMemory frees all that launches have allocated on a device.
func ResetMemory(c *memory.Allocator) error {
	return editGraphs(func() error {
		for _, b := range graphBlocks {
			if b.allocator == c {
				b.use(0)
				b.release(0)
			}
		}
		return nil
	})
}

package core

import (
	"slices"
	"sync/atomic"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/handles/pointers"
)

// graphBlock is the memory of allocation nodes. It exists from the first node's making, since its address
// must not change, until no graph holds it and it is not in use. The lock of graphs guards it.
type graphBlock struct {
	context    *context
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
	graphBlockCount atomic.Int64 // spares other frees the lock
)

func (b *graphBlock) retain(count uint64) { b.references += count }

func (b *graphBlock) release(count uint64) {
	if b.references -= count; b.references > 0 || b.used > 0 {
		return
	}
	delete(graphBlocks, b.base)
	graphBlockCount.Add(-1)
	b.context.graphMemory.reserved -= b.size
	graphs.afterwards = append(graphs.afterwards, func() { b.context.later(func() { _ = b.context.free(b.base) }) })
}

func (b *graphBlock) use(size uint64) {
	m := &b.context.graphMemory
	m.used += size - b.used
	m.usedHigh, b.used = max(m.usedHigh, m.used), size
}

// memoryCommand is an allocation node's or, without parameters, a free node's. It only keeps the books.
type memoryCommand struct {
	block  *graphBlock
	params *hip.MemAllocNodeParams
	access []hip.MemAccessDesc
}

func (m memoryCommand) enqueue(*stream) error {
	return editGraphs(func() error {
		if m.params != nil {
			m.block.use(m.params.Bytesize)
		} else {
			m.block.use(0)
		}
		return nil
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

// freedBlock returns the smallest fitting block that the graph has freed by the time these nodes are over.
func (g *graph) freedBlock(c *context, size uint64, over map[*node]bool) (best *graphBlock) {
	for r := range g.held {
		// A block from another graph is allocated again when that one is launched.
		b, isBlock := r.(*graphBlock)
		if isBlock && b.graph == g && b.context == c && b.size >= size && over[b.freedBy] && (best == nil || b.size < best.size) {
			best = b
		}
	}
	return best
}

// history is the ancestry of a recent allocation node, which the next on its branch extends, so that a
// long capture is walked once. It stays true, since a graph with such a node cannot lose an edge.
type history struct {
	of    *node
	nodes map[*node]bool
}

const maxHistories = 16

// takeHistory returns the ancestry of these nodes, for which it uses up the nearest history among them.
func (g *graph) takeHistory(nodes []*node) map[*node]bool {
	seen := map[*node]bool{}
	for pending := slices.Clone(nodes); len(pending) > 0; pending = pending[1:] {
		n := pending[0]
		if i := slices.IndexFunc(g.histories, func(h history) bool { return h.of == n }); i >= 0 {
			known := g.histories[i].nodes
			g.histories = slices.Delete(g.histories, i, i+1)
			return extendAncestry(known, nodes)
		} else if !seen[n] {
			seen[n], pending = true, append(pending, n.before...)
		}
	}
	return seen
}

func (g *graph) keepHistory(n *node, before map[*node]bool) {
	if len(g.histories) == maxHistories {
		g.histories = slices.Delete(g.histories, 0, 1)
	}
	before[n], g.histories = true, append(g.histories, history{n, before})
}

// nodePlace is where a memory node goes: among explicit dependencies, or at the end of a capturing stream.
type nodePlace interface {
	// check runs under the lock.
	check() (*graph, []*node, error)
	added(*node)
}

func (at newNode) added(n *node) { *at.result = n.handle }

// addAllocation sets p.Dptr. It uses a block that the graph has freed, or else a new one.
func (c *context) addAllocation(at nodePlace, p *hip.MemAllocNodeParams) error {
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
			over = g.takeHistory(before)
			if m.block = g.freedBlock(c, p.Bytesize, over); m.block == nil {
				return nil
			}
		}
		n, err := g.add(operation{kind: hip.GraphNodeTypeMemAlloc, command: m}, before, nil)
		if err == nil {
			m.block.graph, m.block.freedBy, params.Dptr, p.Dptr = g, nil, m.block.base, m.block.base
			g.keepHistory(n, over)
			at.added(n)
		}
		return err
	}
	if err := editGraphs(place); err != nil || m.block != nil {
		return err
	}
	base, err := c.allocate(request{kind: pointers.Device, size: p.Bytesize, owner: byRuntime})
	if err != nil {
		return err
	}
	return editGraphs(func() error {
		m.block = &graphBlock{context: c, base: base, size: p.Bytesize}
		graphBlocks[base] = m.block
		graphBlockCount.Add(1)
		c.graphMemory.reserved += p.Bytesize
		c.graphMemory.reservedHigh = max(c.graphMemory.reservedHigh, c.graphMemory.reserved)
		defer m.block.release(0) // in case no node takes it
		return place()
	})
}

func addFree(at nodePlace, address hip.Address) error {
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
			at.added(n)
		}
		return err
	})
}

// freeGraphMemory frees what a launch has allocated, and keeps its block until later says that the work
// is over. taken is false for all other memory.
func freeGraphMemory(address hip.Address, later func(func())) (taken bool, err error) {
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
		graphs.afterwards = append(graphs.afterwards, func() {
			later(func() { editGraphsAfter(nil, func() { b.release(1) }) })
		})
		return nil
	})
	return taken, err
}

// resetGraphMemory frees all that launches have allocated on a device.
func (c *context) resetGraphMemory() error {
	return editGraphs(func() error {
		for _, b := range graphBlocks {
			if b.context == c {
				b.use(0)
				b.release(0)
			}
		}
		return nil
	})
}

package memory

import "hipicd/drivers/core/stream"

// idleBlocks holds a pool's freed blocks, by the stream whose work may still use them. Those under nil are free of all work.
type idleBlocks struct {
	of     map[*stream.Stream]*blockTree // none is empty
	serial uint64
}

func (b idleBlock) user() *stream.Stream {
	if b.freed == nil {
		return nil
	}
	return b.freed.Stream
}

// put takes over a reference to the marker.
func (idle *idleBlocks) put(b block, freed *stream.Marker) {
	if freed.SeenOver() {
		freed.Release()
		freed = nil
	}
	idle.serial++
	idle.add(idleBlock{b, freed, idle.serial})
}

func (idle *idleBlocks) add(b idleBlock) {
	if idle.of == nil {
		idle.of = map[*stream.Stream]*blockTree{}
	}
	idle.of[b.user()] = idle.of[b.user()].with(b)
}

func (idle *idleBlocks) remove(b idleBlock) {
	if rest := idle.of[b.user()].without(b); rest != nil {
		idle.of[b.user()] = rest
	} else {
		delete(idle.of, b.user())
	}
}

// settle moves the blocks whose markers are over among the free ones. It asks of each stream's earliest marker first.
func (idle *idleBlocks) settle(over func(*stream.Marker) bool) {
	for s := range idle.of {
		for s != nil && idle.of[s] != nil {
			position := idle.of[s].earliest
			next := idle.of[s].first(0, position)
			if !over(next.freed) {
				break
			}
			for ; next != nil; next = idle.of[s].first(0, position) {
				b := next.idleBlock
				idle.remove(b)
				b.freed.Release()
				idle.add(idleBlock{b.block, nil, b.serial})
			}
		}
	}
}

// smaller takes two results of blockTree.first.
func smaller(a, b *blockTree) *blockTree {
	if a == nil || (b != nil && b.compare(a.idleBlock) < 0) {
		return b
	}
	return a
}

// bestFor finds the smallest block that holds so many bytes, of those that are free or that s has freed itself.
func (idle *idleBlocks) bestFor(s *stream.Stream, bytes uint64) *blockTree {
	return smaller(idle.of[nil].first(bytes, anyPosition), idle.of[s].first(bytes, anyPosition))
}

// bestBefore finds it among those that each stream had freed by a position.
func (idle *idleBlocks) bestBefore(position func(*stream.Stream) uint64, bytes uint64) (best *blockTree) {
	for s, tree := range idle.of {
		if s != nil {
			best = smaller(best, tree.first(bytes, position(s)))
		}
	}
	return best
}

func (idle *idleBlocks) contains(matches func(block) bool) bool {
	for _, tree := range idle.of {
		if tree.contains(matches) {
			return true
		}
	}
	return false
}

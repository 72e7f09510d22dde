package memory

import (
	"cmp"
	"math"
	"math/rand/v2"

	"hipicd/drivers/core/stream"
)

// idleBlock has been freed, but earlier work may use it until a marker is reached.
type idleBlock struct {
	block
	freed  *stream.Marker // nil when no work can
	serial uint64         // higher for those that were freed later
}

// position is how many of its stream's commands must finish before no work uses the block.
func (b idleBlock) position() uint64 {
	if b.freed == nil {
		return 0
	}
	return b.freed.Position
}

// compare puts the smallest first, and of one size the newest.
func (b idleBlock) compare(other idleBlock) int {
	return cmp.Or(cmp.Compare(b.size, other.size), cmp.Compare(other.serial, b.serial))
}

// blockTree is a treap of idle blocks, in the order of compare. Nil is the empty tree.
type blockTree struct {
	idleBlock
	left, right *blockTree
	priority    uint32
	earliest    uint64 // the lowest position in the tree
}

const anyPosition = math.MaxUint64

func (t *blockTree) update() *blockTree {
	t.earliest = t.position()
	for _, child := range [...]*blockTree{t.left, t.right} {
		if child != nil {
			t.earliest = min(t.earliest, child.earliest)
		}
	}
	return t
}

// with returns the tree with one more block.
func (t *blockTree) with(b idleBlock) *blockTree {
	before, after := t.split(b)
	return before.join((&blockTree{idleBlock: b, priority: rand.Uint32()}).update()).join(after)
}

// without returns the tree less one of its blocks.
func (t *blockTree) without(b idleBlock) *blockTree {
	switch order := b.compare(t.idleBlock); {
	case order < 0:
		t.left = t.left.without(b)
	case order > 0:
		t.right = t.right.without(b)
	default:
		return t.left.join(t.right)
	}
	return t.update()
}

func (t *blockTree) split(at idleBlock) (before, after *blockTree) {
	switch {
	case t == nil:
		return nil, nil
	case t.compare(at) < 0:
		t.right, after = t.right.split(at)
		return t.update(), after
	default:
		before, t.left = t.left.split(at)
		return before, t.update()
	}
}

func (t *blockTree) join(after *blockTree) *blockTree {
	switch {
	case t == nil || after == nil:
		return cmp.Or(t, after)
	case t.priority > after.priority:
		t.right = t.right.join(after)
		return t.update()
	default:
		after.left = t.join(after.left)
		return after.update()
	}
}

// first finds the first block that holds so many bytes and was freed by a position, or returns nil.
func (t *blockTree) first(bytes, position uint64) *blockTree {
	switch {
	case t == nil || t.earliest > position:
		return nil
	case capacity(t.block) < bytes:
		return t.right.first(bytes, position)
	}
	if found := t.left.first(bytes, position); found != nil {
		return found
	} else if t.position() <= position {
		return t
	}
	return t.right.first(bytes, position)
}

// last finds the last block of a tree that is not empty.
func (t *blockTree) last() *blockTree {
	for t.right != nil {
		t = t.right
	}
	return t
}

func (t *blockTree) contains(matches func(block) bool) bool {
	return t != nil && (matches(t.block) || t.left.contains(matches) || t.right.contains(matches))
}

package memory

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hipicd/drivers/core/stream"
)

func (t *blockTree) height() int {
	if t == nil {
		return 0
	}
	return 1 + max(t.left.height(), t.right.height())
}

func TestABlockTreeAgreesWithASortedList(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var tree *blockTree
	var list []idleBlock
	for serial := range uint64(4000) {
		b := idleBlock{block{size: blockSize(1+random.Uint64N(50), Alignment)}, &stream.Marker{Position: random.Uint64N(200)}, serial}
		at, _ := slices.BinarySearchFunc(list, b, idleBlock.compare)
		tree, list = tree.with(b), slices.Insert(list, at, b)
		if got := tree.last().idleBlock; got != list[len(list)-1] {
			t.Fatalf("the last block is %+v, not %+v", got, list[len(list)-1])
		}
		bytes, position := random.Uint64N(100), random.Uint64N(200)
		want := slices.IndexFunc(list, func(b idleBlock) bool { return capacity(b.block) >= bytes && b.position() <= position })
		got := tree.first(bytes, position)
		if (got == nil) != (want < 0) || (got != nil && got.idleBlock != list[want]) {
			t.Fatalf("%d bytes by position %d gave %+v, not block %d", bytes, position, got, want)
		}
		if got != nil {
			tree, list = tree.without(list[want]), slices.Delete(list, want, want+1)
		}
	}
}

func TestABlockTreeOfOneSizeStaysShallow(t *testing.T) {
	var tree *blockTree
	for serial := range uint64(10_000) {
		tree = tree.with(idleBlock{serial: serial})
	}
	if tree.height() > 100 { // about 30 is usual
		t.Errorf("the tree has %d levels", tree.height())
	}
}

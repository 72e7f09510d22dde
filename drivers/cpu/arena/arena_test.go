package arena

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

func TestRandomBlocksStayApartAndAllComeBack(t *testing.T) {
	const quota = 5
	a, random := New(1<<30), rand.New(rand.NewPCG(1, 2))
	a.quota = quota
	var live []span
	kinds := map[*arena]device.Memory{}
	free := func(i int) {
		s := live[i]
		if memory := s.start.Bytes(s.size); memory[0] != byte(s.size) || memory[s.size-1] != byte(s.size) {
			t.Fatalf("%v has been overwritten", s)
		}
		if err := a.Free(s.start); err != nil {
			t.Fatal(err)
		}
		live[i] = live[len(live)-1]
		live = live[:len(live)-1]
	}
	for range 20_000 {
		if len(live) > 0 && random.IntN(5) < 2 {
			free(random.IntN(len(live)))
			continue
		}
		kind, size := []device.Memory{device.Local, device.Pinned}[random.IntN(2)], 1+random.Uint64N(1<<random.IntN(20))
		start, err := a.Alloc(kind, size)
		if err != nil {
			t.Fatal(err)
		}
		in := a.blocks[start].arena
		if other, known := kinds[in]; known && other != kind {
			t.Fatal("two kinds of memory share an arena")
		}
		if start < in.start || start+hip.Address(size) > in.end() || in.start-in.mapping.start < leastGuard || in.mapping.end()-in.end() < leastGuard {
			t.Fatalf("%d bytes at %#x are not between the guards of %+v", size, start, in)
		}
		kinds[in], live = kind, append(live, span{start, size})
		start.Bytes(size)[0], start.Bytes(size)[size-1] = byte(size), byte(size)
	}
	starts := slices.Sorted(maps.Keys(a.blocks))
	for i, start := range starts[1:] {
		if starts[i]+hip.Address(a.blocks[starts[i]].bytes) > start {
			t.Fatalf("the blocks at %#x and %#x overlap", starts[i], start)
		}
	}
	for len(live) > 0 {
		free(random.IntN(len(live)))
	}
	if holes := len(a.free[device.Local].byStart) + len(a.free[device.Pinned].byEnd); holes > 0 || a.quota != quota {
		t.Errorf("%d holes are left, and a quota of %d", holes, a.quota)
	}
	if a.Free(starts[0]) == nil {
		t.Error("a block was freed twice")
	}
}

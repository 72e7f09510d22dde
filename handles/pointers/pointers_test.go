package pointers

import (
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"hipicd/dispatch/hip"
)

func TestMapAgreesWithAList(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var model []Range
	for step := range 20000 {
		address := hip.Address(random.IntN(20000))
		holder := slices.IndexFunc(model, func(r Range) bool { return r.Base <= address && address < r.Base+hip.Address(r.Size) })
		if got, found := Find(address); found != (holder >= 0) || (found && got != model[holder]) {
			t.Fatalf("step %d: Find(%d) = %v, %v", step, address, got, found)
		}
		if holder >= 0 && random.IntN(2) == 0 {
			base := model[holder].Base
			if (address != base && Remove(address)) || !Remove(base) || Remove(base) {
				t.Fatalf("step %d: removing %v through %d", step, model[holder], address)
			}
			model = slices.Delete(model, holder, holder+1)
			continue
		}
		added := Range{Base: address, Size: random.Uint64N(40), Ordinal: int32(step), Kind: Kind(step % 3), Flags: uint32(step)}
		fits := added.Size > 0 && !slices.ContainsFunc(model, func(r Range) bool {
			return r.Base < address+hip.Address(added.Size) && address < r.Base+hip.Address(r.Size)
		})
		if Add(added) != fits {
			t.Fatalf("step %d: Add(%v) is not %v", step, added, fits)
		}
		if fits {
			model = append(model, added)
		}
	}
	for _, r := range model {
		Remove(r.Base)
	}
}

func TestReadersAreNotDisturbedByAWriter(t *testing.T) {
	const origin, count = 1 << 30, 64
	stable := func(i int) Range { return Range{Base: hip.Address(origin + 200*i), Size: 100, Ordinal: int32(i)} }
	for i := range count {
		Add(stable(i))
		defer Remove(stable(i).Base)
	}
	var done atomic.Bool
	var writer sync.WaitGroup
	writer.Go(func() {
		for i := 0; !done.Load(); i += 7 {
			if base := stable(i%count).Base + 100; !Remove(base) {
				Add(Range{Base: base, Size: 100, Ordinal: -1})
			}
		}
	})
	for i := range 100000 {
		if got, _ := Find(stable(i%count).Base + 50); got != stable(i%count) {
			t.Errorf("read %v for %v", got, stable(i%count))
			break
		}
	}
	done.Store(true)
	writer.Wait()
}

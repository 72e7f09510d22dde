package pages

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hipicd/dispatch/hip"
)

func TestPageMapAgreesWithAnArray(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var runs Map[int]
	var pages [40]int
	anyRange := func() (hip.Address, uint64, []int) {
		all := uint64(len(pages)) * Size
		start := random.Uint64N(all)
		size := 1 + random.Uint64N(min(all-start, 10*Size))
		return hip.Address(start), size, pages[start/Size : (start+size+Size-1)/Size]
	}
	for range 5000 {
		factor := random.IntN(3)
		change := func(value *int) { *value = (*value*factor + 1) % 3 }
		address, size, touched := anyRange()
		runs.Update(address, size, change)
		for i := range touched {
			change(&touched[i])
		}
		address, size, touched = anyRange()
		if got, want := runs.Values(address, size), slices.Compact(slices.Clone(touched)); !slices.Equal(got, want) {
			t.Fatalf("%d bytes at %d have %v, not %v", size, address, got, want)
		}
	}
}

package cpu

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
)

func TestPiecesCoverARangeOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		size, threads := 1+random.Uint64N(40*minPiece), 1+random.IntN(9)
		var mu sync.Mutex
		var pieces [][2]uint64
		inPieces(size, threads, func(offset, size uint64) {
			mu.Lock()
			defer mu.Unlock()
			pieces = append(pieces, [2]uint64{offset, size})
		})
		slices.SortFunc(pieces, func(a, b [2]uint64) int { return int(a[0]) - int(b[0]) })
		var end uint64
		for _, piece := range pieces {
			if piece[0] != end || end%minPiece != 0 {
				t.Fatalf("%d bytes are cut into %v", size, pieces)
			}
			end += piece[1]
		}
		if end != size || len(pieces) > threads {
			t.Fatalf("%d bytes for %d threads are cut into %v", size, threads, pieces)
		}
	}
}

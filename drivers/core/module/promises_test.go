package module

import (
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/handles/pointers"
)

func TestRememberedTargetsFollowTheMapOfAddresses(t *testing.T) {
	const base, size = hip.Address(1 << 60), 4096
	var recent recentTargets
	for _, c := range []struct {
		allocated    uint64
		isOwn, apart bool
	}{{size, true, true}, {4 * size, true, false}, {0, false, false}} {
		pointers.Add(pointers.Range{Base: base, Size: c.allocated, Kind: pointers.Device})
		for i := range hip.Address(3 * len(recent.targets)) { // so some are remembered, and some replaced
			first, beyond := recent.find(base), target{base + 2*size, base + 3*size, true}
			if other := recent.find(base + i); first.isOwn != c.isOwn || areApart(first, beyond) != c.apart || other.address != base+i {
				t.Errorf("with %d bytes: %+v and %+v", c.allocated, first, other)
			}
		}
		recent.find(base)
		pointers.Remove(base)
	}
}

package box_test

import (
	"cmp"
	"math"
	"math/rand/v2" // Small boxes are often plain runs of bytes, so this also compares Locate's short cut with the rules in C.
	"slices"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/box"
)

func TestLocateAgreesWithCounting(t *testing.T) {
	n := rand.New(rand.NewPCG(1, 2)).Uint64N
	for range 20000 {
		const base = 4096
		p := hip.PitchedPtr{Ptr: base, Pitch: n(5), Ysize: n(4)}
		at, e := hip.Pos{X: n(2), Y: n(2), Z: n(2)}, hip.Extent{Width: 1 + n(3), Height: 1 + n(2), Depth: 1 + n(2)}
		pitch, height := cmp.Or(p.Pitch, at.X+e.Width), cmp.Or(p.Ysize, at.Y+e.Height)
		b, size, valid := box.Locate(p, at, e)
		if valid != (at.X+e.Width <= pitch && (e.Depth == 1 || at.Y+e.Height <= height)) {
			t.Fatalf("%+v at %+v in %+v: valid is %t", e, at, p, valid)
		}
		var want, got []hip.Address
		for i := range e.Height * e.Depth {
			want = append(want, hip.Address(base+((at.Z+i/e.Height)*height+at.Y+i%e.Height)*pitch+at.X))
		}
		for row := range box.Rows(e, b, b) {
			got = append(got, row)
		}
		end := want[len(want)-1] + hip.Address(e.Width)
		if valid && (!slices.Equal(got, want) || base+hip.Address(size) != end || b.First+hip.Address(b.Span(e)) != end) {
			t.Fatalf("%+v at %+v in %+v has the rows %v and the size %d, want %v", e, at, p, got, size, want)
		}
	}
}

func TestLocateRefusesWhatLeavesTheAddressSpace(t *testing.T) {
	one := hip.Extent{Width: 1, Height: 1, Depth: 1}
	for i, c := range []struct {
		p  hip.PitchedPtr
		at hip.Pos
		e  hip.Extent
	}{
		{e: one},
		{p: hip.PitchedPtr{Ptr: 1}, e: hip.Extent{Width: 1 << 63, Height: 1, Depth: 1}},
		{p: hip.PitchedPtr{Ptr: 1}, e: hip.Extent{Width: 1 << 62, Height: 2, Depth: 1}},
		{p: hip.PitchedPtr{Ptr: math.MaxUint64 - 7}, e: hip.Extent{Width: 8, Height: 1, Depth: 1}},
		{p: hip.PitchedPtr{Ptr: math.MaxUint64 - 7}, e: hip.Extent{Width: 4, Height: 2, Depth: 1}},
		{p: hip.PitchedPtr{Ptr: 1}, at: hip.Pos{X: math.MaxUint64}, e: one},
		{p: hip.PitchedPtr{Ptr: 1, Pitch: 1 << 32, Ysize: 1 << 32}, at: hip.Pos{Z: 1}, e: one},
	} {
		if _, _, valid := box.Locate(c.p, c.at, c.e); valid {
			t.Errorf("case %d is accepted", i)
		}
	}
}

func TestLocateTakesAddressesWithTheHighestBitSet(t *testing.T) {
	for _, height := range []uint64{1, 2} {
		if _, _, valid := box.Locate(hip.PitchedPtr{Ptr: 0xffff_8000_0000_0000}, hip.Pos{}, hip.Extent{Width: 8, Height: height, Depth: 1}); !valid {
			t.Errorf("a box of %d rows is refused", height)
		}
	}
}

func TestOnlyRowsWithoutPaddingAreJoined(t *testing.T) {
	e, packed := hip.Extent{Width: 4, Height: 3, Depth: 2}, box.Box{Pitch: 4, SlicePitch: 12}
	for other, want := range map[box.Box]hip.Extent{
		packed: {Width: 24, Height: 1, Depth: 1}, {Pitch: 4, SlicePitch: 16}: {Width: 12, Height: 1, Depth: 2}, {Pitch: 5, SlicePitch: 15}: e,
	} {
		if got := box.Joined(e, packed, other); got != want {
			t.Errorf("with %+v: got %+v, want %+v", other, got, want)
		}
	}
}

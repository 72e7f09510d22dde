package core

import (
	"errors"
	"iter"
	"math"
	"math/bits"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// box is where the rows of a copy or a fill lie. Its extent, whose width is in bytes, is kept apart.
type box struct {
	first             hip.Address
	pitch, slicePitch uint64
}

// mulAdd returns a*b + c, or the largest number if that overflows. No memory has that size.
func mulAdd(a, b, c uint64) uint64 {
	high, low := bits.Mul64(a, b)
	if high != 0 || low+c < low {
		return math.MaxUint64
	}
	return low + c
}

// fits reports whether count things from an offset end within a limit.
func fits(offset, count, limit uint64) bool { return offset <= limit && count <= limit-offset }

func isEmpty(e hip.Extent) bool { return e.Width == 0 || e.Height == 0 || e.Depth == 0 }

func (b box) offset(at hip.Pos) uint64 {
	return mulAdd(at.Z, b.slicePitch, mulAdd(at.Y, b.pitch, at.X))
}

// span is the distance from the first byte to the end of the last.
func (b box) span(e hip.Extent) uint64 {
	return b.offset(hip.Pos{X: e.Width, Y: e.Height - 1, Z: e.Depth - 1})
}

// joined returns the extent with the fewest rows that covers the same bytes of two boxes.
func joined(e hip.Extent, a, b box) hip.Extent {
	if e.Height == 1 || (a.pitch == e.Width && b.pitch == e.Width) {
		e.Width, e.Height = e.Width*e.Height, 1
		if a.slicePitch == e.Width && b.slicePitch == e.Width {
			e.Width, e.Depth = e.Width*e.Depth, 1
		}
	}
	return e
}

// rows yields the address of each row in two boxes.
func rows(e hip.Extent, a, b box) iter.Seq2[hip.Address, hip.Address] {
	return func(yield func(hip.Address, hip.Address) bool) {
		for z := range e.Depth {
			for y := range e.Height {
				at := hip.Pos{Y: y, Z: z}
				if !yield(a.first+hip.Address(a.offset(at)), b.first+hip.Address(b.offset(at))) {
					return
				}
			}
		}
	}
}

// copyBox adds one command if the queue can, and else one for each row.
func copyBox(q device.Queue, dst, src box, e hip.Extent) error {
	if e.Height == 1 { // joined rows may be wider than their pitch
		e.Height, e.Depth, dst.pitch, src.pitch = e.Depth, 1, dst.slicePitch, src.slicePitch
	}
	if e.Height > 1 {
		err := q.CopyBox(dst.forDevice(), src.forDevice(), e)
		if !errors.Is(err, errors.ErrUnsupported) {
			return err
		}
	}
	for to, from := range rows(e, dst, src) {
		if to == from {
			continue
		}
		if err := q.Copy(to, from, e.Width); err != nil {
			return err
		}
	}
	return nil
}

func (b box) forDevice() device.Box {
	return device.Box{First: b.first, Pitch: b.pitch, SlicePitch: b.slicePitch}
}

// from returns the part of the box that starts at a position.
func (b box) from(at hip.Pos) box {
	b.first += hip.Address(b.offset(at))
	return b
}

// Package box is the geometry of copies and fills in one to three dimensions.
package box

import (
	"errors"
	"iter"
	"math"
	"math/bits"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// Box is where the rows of a copy or a fill lie. Its extent, whose width is in bytes, is kept apart.
type Box struct {
	First             hip.Address
	Pitch, SlicePitch uint64
}

// MulAdd returns a*b + c, or the largest number if that overflows. No memory has that size.
func MulAdd(a, b, c uint64) uint64 {
	high, low := bits.Mul64(a, b)
	if high != 0 || low+c < low {
		return math.MaxUint64
	}
	return low + c
}

// Fits reports whether count things from an offset end within a limit.
func Fits(offset, count, limit uint64) bool { return offset <= limit && count <= limit-offset }

// IsEmpty reports whether an extent holds no byte.
func IsEmpty(e hip.Extent) bool { return e.Width == 0 || e.Height == 0 || e.Depth == 0 }

// Offset is the distance from the box's first byte to a position.
func (b Box) Offset(at hip.Pos) uint64 {
	return MulAdd(at.Z, b.SlicePitch, MulAdd(at.Y, b.Pitch, at.X))
}

// Span is the distance from the first byte to the end of the last.
func (b Box) Span(e hip.Extent) uint64 {
	return b.Offset(hip.Pos{X: e.Width, Y: e.Height - 1, Z: e.Depth - 1})
}

// Joined returns the extent with the fewest rows that covers the same bytes of two boxes.
func Joined(e hip.Extent, a, b Box) hip.Extent {
	if e.Height == 1 || (a.Pitch == e.Width && b.Pitch == e.Width) {
		e.Width, e.Height = e.Width*e.Height, 1
		if a.SlicePitch == e.Width && b.SlicePitch == e.Width {
			e.Width, e.Depth = e.Width*e.Depth, 1
		}
	}
	return e
}

// Rows yields the address of each row in two boxes.
func Rows(e hip.Extent, a, b Box) iter.Seq2[hip.Address, hip.Address] {
	return func(yield func(hip.Address, hip.Address) bool) {
		for z := range e.Depth {
			for y := range e.Height {
				at := hip.Pos{Y: y, Z: z}
				if !yield(a.First+hip.Address(a.Offset(at)), b.First+hip.Address(b.Offset(at))) {
					return
				}
			}
		}
	}
}

// Copy adds one command if the queue can, and else one for each row.
func Copy(q device.Queue, dst, src Box, e hip.Extent) error {
	if e.Height == 1 { // joined rows may be wider than their pitch
		e.Height, e.Depth, dst.Pitch, src.Pitch = e.Depth, 1, dst.SlicePitch, src.SlicePitch
	}
	if e.Height > 1 {
		err := q.CopyBox(dst.forDevice(), src.forDevice(), e)
		if !errors.Is(err, errors.ErrUnsupported) {
			return err
		}
	}
	for to, from := range Rows(e, dst, src) {
		if to == from {
			continue
		}
		if err := q.Copy(to, from, e.Width); err != nil {
			return err
		}
	}
	return nil
}

func (b Box) forDevice() device.Box {
	return device.Box{First: b.First, Pitch: b.Pitch, SlicePitch: b.SlicePitch}
}

// From returns the part of the box that starts at a position.
func (b Box) From(at hip.Pos) Box {
	b.First += hip.Address(b.Offset(at))
	return b
}

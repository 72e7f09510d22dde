// Package box is the geometry of copies and fills in one to three dimensions. box.h has the rules, which C uses too.
package box

import (
	"errors"
	"iter"
	"math"
	"math/bits"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// Box is where the rows of a copy or a fill lie, once Locate has checked them. Its extent, whose width is in bytes, is kept apart.
type Box device.Box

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

// Span is the distance from the first byte to the end of the last.
func (b Box) Span(e hip.Extent) uint64 { return device.Box(b).Span(e) }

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
				if !yield(a.From(at).First, b.From(at).First) {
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
		err := q.CopyBox(device.Box(dst), device.Box(src), e)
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

// From returns the part of the box that starts at a position.
func (b Box) From(at hip.Pos) Box {
	b.First += hip.Address(at.Z*b.SlicePitch + at.Y*b.Pitch + at.X)
	return b
}

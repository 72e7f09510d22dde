package transfer

import (
	"cmp"
	"encoding/binary"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/box"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/device"
)

// Fill is the command that sets every element of a box to one value.
type Fill struct {
	Dst     Operand
	Extent  hip.Extent // in bytes, and joined
	pattern []byte
	given   hip.MemsetParams
}

// NewFill checks a fill of a rectangle, whose width is in elements. The pitch of a single row is ignored.
func NewFill(c *memory.Allocator, p hip.MemsetParams) (*Fill, error) { return newFill3D(c, p, 1, 0) }

// newFill3D repeats the rectangle in depth slices, which are sliceHeight rows apart.
func newFill3D(c *memory.Allocator, p hip.MemsetParams, depth, sliceHeight uint64) (*Fill, error) {
	f := &Fill{given: p}
	switch p.ElementSize {
	case 1:
		f.pattern = []byte{byte(p.Value)}
	case 2:
		f.pattern = binary.NativeEndian.AppendUint16(nil, uint16(p.Value))
	case 4:
		f.pattern = binary.NativeEndian.AppendUint32(nil, p.Value)
	default:
		return nil, hip.ErrorInvalidValue
	}
	unit := uint64(p.ElementSize)
	extent := hip.Extent{Width: box.MulAdd(p.Width, unit, 0), Height: p.Height, Depth: depth}
	if box.IsEmpty(extent) {
		return f, nil
	}
	if p.Height == 1 && depth == 1 {
		p.Pitch = extent.Width
	}
	var err error
	f.Dst, err = Locate(hip.PitchedPtr{Ptr: p.Dst, Pitch: p.Pitch, Ysize: sliceHeight}, hip.Pos{}, extent)
	if err = cmp.Or(err, CheckReach(c, f.Dst)); err != nil {
		return nil, err
	}
	if !f.Dst.Known || p.Pitch == 0 || (uint64(p.Dst)|p.Pitch)%unit != 0 {
		return nil, hip.ErrorInvalidValue
	}
	f.Extent = box.Joined(extent, f.Dst.Box, f.Dst.Box)
	return f, nil
}

// Params gives the fill, or the first slice of one in three dimensions.
func (f *Fill) Params() hip.MemsetParams { return f.given }

// Enqueue submits the fill.
func (f *Fill) Enqueue(s *stream.Stream) error {
	if box.IsEmpty(f.Extent) {
		return nil
	}
	if err := f.Dst.checkAccess(f.Extent, device.ReadWrite); err != nil {
		return err
	}
	c := memory.Of(s.Context.Ordinal)
	byDriver := c.DriverFills(f.Dst.Memory.Base) || c.DriverMapped(f.Dst.Memory)
	fill := fillByCopying
	if byDriver {
		fill = device.Queue.Fill
	}
	return f.Dst.write(s, f.Extent, func() error {
		return s.Submit(func(q device.Queue) error {
			if err := fill(q, f.Dst.First, f.pattern, f.Extent.Width); err != nil {
				return err
			}
			return repeatRow(q, f.Dst.Box, f.Extent)
		})
	})
}

// repeatRow copies the first row to all others, by doubling the rows and then the slices. No API fills boxes.
func repeatRow(q device.Queue, b box.Box, e hip.Extent) error {
	for y := uint64(1); y < e.Height; y *= 2 {
		if err := box.Copy(q, b.From(hip.Pos{Y: y}), b, hip.Extent{Width: e.Width, Height: min(y, e.Height-y), Depth: 1}); err != nil {
			return err
		}
	}
	for z := uint64(1); z < e.Depth; z *= 2 {
		if err := box.Copy(q, b.From(hip.Pos{Z: z}), b, hip.Extent{Width: e.Width, Height: e.Height, Depth: min(z, e.Depth-z)}); err != nil {
			return err
		}
	}
	return nil
}

// everyByte holds each value at its own index. It never moves or changes, so queues may read it at any time.
var everyByte = func() (all [256]byte) {
	for i := range all {
		all[i] = byte(i)
	}
	return all
}()

// fillByCopying writes the pattern once and then doubles it, since a queue copies more kinds of memory than it fills.
func fillByCopying(q device.Queue, dst hip.Address, pattern []byte, size uint64) error {
	for i, value := range pattern {
		if err := q.Copy(dst+hip.Address(i), hip.Address(unsafe.Pointer(&everyByte[value])), 1); err != nil {
			return err
		}
	}
	for done := uint64(len(pattern)); done < size; done *= 2 {
		if err := q.Copy(dst+hip.Address(done), dst, min(done, size-done)); err != nil {
			return err
		}
	}
	return nil
}

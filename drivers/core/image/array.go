package image

import (
	"cmp"
	"runtime"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/box"
	"hipicd/drivers/core/format"
	"hipicd/drivers/core/memory"
	"hipicd/handles/pointers"
)

// Array is device memory with a format. Element (x, y, z) is at First + x*ElementSize + y*Pitch + z*SlicePitch.
// Layers and the faces of a cubemap count as slices.
type Array struct {
	box.Box
	Extent      hip.Extent // in elements; 1 in a dimension that it lacks
	ElementSize uint64
	descriptor  hip.DrvArray3dDescriptor // as it was given: 0 in a dimension that it lacks
	channels    hip.ChannelFormatDesc

	allocator *memory.Allocator
	owner     memory.Owner // only the program's own go to hipFreeArray
	Handle    hip.Array
	pinner    runtime.Pinner // of the arrayFields that the handle points at
}

// arrayFields is struct hipArray, which programs for ROCm 5 read.
type arrayFields struct {
	data                 hip.Address
	desc                 hip.ChannelFormatDesc
	_                    uint32 // type
	width, height, depth uint32
	format               hip.ArrayFormat
	channels             uint32
	_                    [2]uint32 // isDrv, textureType
	flags                uint32
}

var arrays objectTable[hip.Array, Array]

// FindArray returns the array of a live handle.
func FindArray[H hip.Array | hip.ArrayConst](handle H) (*Array, error) {
	if a := arrays.find(hip.Array(handle)); a != nil {
		return a, nil
	}
	return nil, hip.ErrorInvalidHandle
}

// newArray checks a descriptor and allocates an array. Its rows have no padding, so a whole array is one copy.
func newArray(c *memory.Allocator, d hip.DrvArray3dDescriptor, by memory.Owner) (*Array, error) {
	channels, err := format.Channels(d.Format, d.NumChannels)
	if err = cmp.Or(err, checkArrayShape(d)); err != nil {
		return nil, err
	}
	a := &Array{
		Extent: hip.Extent{Width: d.Width, Height: max(d.Height, 1), Depth: max(d.Depth, 1)}, ElementSize: format.ElementSize(channels),
		descriptor: d, channels: channels, allocator: c, owner: by,
	}
	a.Pitch = a.Extent.Width * a.ElementSize
	a.SlicePitch = a.Pitch * a.Extent.Height
	if a.First, err = c.Allocate(memory.Request{Kind: pointers.Device, Size: a.SlicePitch * a.Extent.Depth, Owner: memory.ByRuntime}); err != nil {
		return nil, err
	}
	fields := &arrayFields{
		data: a.First, desc: channels, width: uint32(d.Width), height: uint32(d.Height), depth: uint32(d.Depth),
		format: d.Format, channels: d.NumChannels, flags: d.Flags,
	}
	a.pinner.Pin(fields)
	a.Handle = hip.Array(unsafe.Pointer(fields))
	arrays.add(c, a.Handle, a)
	return a, nil
}

// release frees an array that no work uses. Only the first call succeeds.
func (a *Array) release() error {
	if arrays.take(a.Handle) == nil {
		return hip.ErrorContextIsDestroyed
	}
	return a.free()
}

func (a *Array) free() error {
	a.pinner.Unpin()
	return a.allocator.Free(a.First)
}

// ReleaseArrays frees all the arrays of an idle device.
func ReleaseArrays(c *memory.Allocator) (err error) {
	for _, a := range arrays.takeAll(c) {
		err = cmp.Or(err, a.free())
	}
	return err
}

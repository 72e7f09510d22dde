package core

import (
	"cmp"
	"runtime"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/handles/pointers"
)

// array is device memory with a format. Element (x, y, z) is at first + x*elementSize + y*pitch + z*slicePitch.
// Layers and the faces of a cubemap count as slices.
type array struct {
	box
	extent      hip.Extent // in elements; 1 in a dimension that it lacks
	elementSize uint64
	descriptor  hip.DrvArray3dDescriptor // as it was given: 0 in a dimension that it lacks
	channels    hip.ChannelFormatDesc

	context *allocator
	owner   owner // only the program's own go to hipFreeArray
	handle  hip.Array
	pinner  runtime.Pinner // of the arrayFields that the handle points at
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

var arrays objectTable[hip.Array, array]

func findArray[H hip.Array | hip.ArrayConst](handle H) (*array, error) {
	if a := arrays.find(hip.Array(handle)); a != nil {
		return a, nil
	}
	return nil, hip.ErrorInvalidHandle
}

// newArray checks a descriptor and allocates an array. Its rows have no padding, so a whole array is one copy.
func (c *allocator) newArray(d hip.DrvArray3dDescriptor, by owner) (*array, error) {
	channels, err := channelsOf(d.Format, d.NumChannels)
	if err = cmp.Or(err, checkArrayShape(d)); err != nil {
		return nil, err
	}
	a := &array{
		extent: hip.Extent{Width: d.Width, Height: max(d.Height, 1), Depth: max(d.Depth, 1)}, elementSize: elementSizeOf(channels),
		descriptor: d, channels: channels, context: c, owner: by,
	}
	a.pitch = a.extent.Width * a.elementSize
	a.slicePitch = a.pitch * a.extent.Height
	if a.first, err = c.allocate(request{kind: pointers.Device, size: a.slicePitch * a.extent.Depth, owner: byRuntime}); err != nil {
		return nil, err
	}
	fields := &arrayFields{
		data: a.first, desc: channels, width: uint32(d.Width), height: uint32(d.Height), depth: uint32(d.Depth),
		format: d.Format, channels: d.NumChannels, flags: d.Flags,
	}
	a.pinner.Pin(fields)
	a.handle = hip.Array(unsafe.Pointer(fields))
	arrays.add(c, a.handle, a)
	return a, nil
}

// release frees an array that no work uses. Only the first call succeeds.
func (a *array) release() error {
	if arrays.take(a.handle) == nil {
		return hip.ErrorContextIsDestroyed
	}
	return a.free()
}

func (a *array) free() error {
	a.pinner.Unpin()
	return a.context.free(a.first)
}

// releaseArrays frees all the arrays of an idle device.
func (c *allocator) releaseArrays() (err error) {
	for _, a := range arrays.takeAll(c) {
		err = cmp.Or(err, a.free())
	}
	return err
}

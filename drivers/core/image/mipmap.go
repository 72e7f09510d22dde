package image

import (
	"cmp"
	"math/bits"
	"runtime"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/reply"
)

// mipmap is a series of arrays, each half the size of the one before.
type mipmap struct {
	levels []*Array
	pinner runtime.Pinner // of the fields that the handle points at
}

var mipmaps objectTable[hip.MipmappedArray, mipmap]

// halved is the shape of the next level. Layers and faces keep their number.
func halved(d hip.DrvArray3dDescriptor) hip.DrvArray3dDescriptor {
	half := func(side uint64) uint64 { return max(side/2, min(side, 1)) }
	d.Width, d.Height = half(d.Width), half(d.Height)
	if d.Flags&(hip.ArrayLayered|hip.ArrayCubemap) == 0 {
		d.Depth = half(d.Depth)
	}
	return d
}

func (c call) HipMipmappedArrayCreate(handle *hip.MipmappedArray, d *hip.DrvArray3dDescriptor, levels uint32) error {
	if handle == nil || d == nil || int(levels) > bits.Len64(max(d.Width, d.Height, d.Depth)) {
		return hip.ErrorInvalidValue
	}
	m, last := new(mipmap), max(levels, 1)-1
	for shape := *d; len(m.levels) <= int(last); shape = halved(shape) {
		level, err := newArray(c.Allocator, shape, memory.ByRuntime)
		if err != nil {
			return cmp.Or(err, m.release())
		}
		m.levels = append(m.levels, level)
	}
	fields := &hip.MipmappedArrayFields{
		Data: m.levels[0].First, Desc: m.levels[0].channels, Width: uint32(d.Width), Height: uint32(d.Height), Depth: uint32(d.Depth),
		Max_mipmap_level: last, Flags: d.Flags, Format: d.Format, Num_channels: d.NumChannels,
	}
	m.pinner.Pin(fields)
	*handle = hip.MipmappedArray(unsafe.Pointer(fields))
	mipmaps.add(c.Allocator, *handle, m)
	return nil
}

func (c call) HipMallocMipmappedArray(handle *hip.MipmappedArray, desc *hip.ChannelFormatDesc, extent hip.Extent,
	levels, flags uint32,
) error {
	d, err := descriptorOf(desc, extent, flags)
	if err != nil {
		return err
	}
	return c.HipMipmappedArrayCreate(handle, &d, levels)
}

// release frees a mipmap that no work uses.
func (m *mipmap) release() (err error) {
	m.pinner.Unpin()
	for _, level := range m.levels {
		err = cmp.Or(err, level.release())
	}
	return err
}

func (c call) HipMipmappedArrayDestroy(handle hip.MipmappedArray) error {
	if handle == 0 {
		return hip.ErrorInvalidValue
	}
	m := mipmaps.take(handle)
	if m == nil {
		return hip.ErrorContextIsDestroyed
	}
	return cmp.Or(c.FinishWithPeers(), m.release())
}

func (call) HipMipmappedArrayGetLevel(result *hip.Array, handle hip.MipmappedArray, level uint32) error {
	switch m := mipmaps.find(handle); {
	case m == nil:
		return hip.ErrorInvalidHandle
	case int(level) >= len(m.levels):
		return hip.ErrorInvalidValue
	default:
		return reply.Store(result, m.levels[level].Handle)
	}
}

func (c call) HipGetMipmappedArrayLevel(result *hip.Array, handle hip.MipmappedArrayConst, level uint32) error {
	return c.HipMipmappedArrayGetLevel(result, hip.MipmappedArray(handle), level)
}

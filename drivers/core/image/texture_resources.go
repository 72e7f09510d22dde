package image

import (
	"cmp"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/format"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/reply"
	"hipicd/handles/pointers"
	"hipicd/kernel/abi"
)

// imageOf checks a resource, and finds its texels.
func imageOf(c *memory.Allocator, r *hip.ResourceDesc, view *hip.ResourceViewDesc) (image, error) {
	switch {
	case r.ResType == hip.ResourceTypeArray:
		if a, err := FindArray(r.Res.Array().Array); err == nil {
			return imageOfArrays(c, []*Array{a}, view)
		}
	case r.ResType == hip.ResourceTypeMipmappedArray:
		if m := mipmaps.find(r.Res.Mipmap().Mipmap); m != nil {
			return imageOfArrays(c, m.levels, view)
		}
	case r.ResType == hip.ResourceTypeLinear && view == nil:
		l := r.Res.Linear()
		width := l.SizeInBytes / max(format.ElementSize(l.Desc), 1)
		if width <= maxLinearWidth {
			return imageOfRows(c, hip.ResourceDescResPitch2D{DevPtr: l.DevPtr, Desc: l.Desc, Width: width, Height: 1, PitchInBytes: l.SizeInBytes})
		}
	case r.ResType == hip.ResourceTypePitch2D && view == nil:
		if p := r.Res.Pitch2D(); max(p.Width, p.Height) <= maxArraySide && p.PitchInBytes%memory.Alignment == 0 {
			return imageOfRows(c, *p)
		}
	}
	return image{}, hip.ErrorInvalidValue
}

func imageOfRows(c *memory.Allocator, p hip.ResourceDescResPitch2D) (image, error) {
	_, _, err := format.Of(p.Desc)
	row := p.Width * format.ElementSize(p.Desc)
	r, known := pointers.Find(p.DevPtr)
	if err != nil || !known || p.DevPtr%memory.Alignment != 0 || row == 0 || p.Height == 0 || row > p.PitchInBytes {
		return image{}, hip.ErrorInvalidValue
	}
	if p.Height > 1 && p.PitchInBytes > r.Size || !r.Holds(p.DevPtr, p.PitchInBytes*(p.Height-1)+row) {
		return image{}, hip.ErrorInvalidValue.Because("the texture runs past the end of its memory")
	}
	if r.Ordinal != c.Ordinal || memory.IsRegistered(r) || r.Kind == pointers.Pinned && !c.Info.MapsPinned {
		return image{}, hip.ErrorInvalidValue.Because("the memory of a texture must be allocated on the current device, %d", c.Ordinal)
	}
	level := abi.ImageLevel{Address: uint64(p.DevPtr), RowPitch: p.PitchInBytes, Width: int32(p.Width), Height: int32(p.Height), Depth: 1}
	return image{p.Desc, []abi.ImageLevel{level}}, nil
}

// imageOfArrays takes the levels of a mipmap, or one array. AMD's runtime uses only the format of a
// view, so programs leave its ranges 0 and expect everything.
func imageOfArrays(c *memory.Allocator, levels []*Array, view *hip.ResourceViewDesc) (image, error) {
	top, v := levels[0], *cmp.Or(view, new(hip.ResourceViewDesc))
	if top.allocator != c {
		return image{}, hip.ErrorInvalidValue.Because("the array is on device %d, and the current device is %d", top.allocator.Ordinal, c.Ordinal)
	}
	channels, err := viewFormat(v.Format, top.channels)
	if err != nil {
		return image{}, err
	}
	if v.FirstMipmapLevel|v.LastMipmapLevel != 0 && len(levels) > 1 {
		if v.FirstMipmapLevel > v.LastMipmapLevel || int(v.LastMipmapLevel) >= len(levels) {
			return image{}, hip.ErrorInvalidValue.Because("the view has levels that the array lacks")
		}
		levels = levels[v.FirstMipmapLevel : v.LastMipmapLevel+1]
	}
	someLayers := v.FirstLayer|v.LastLayer != 0 && top.descriptor.Flags&hip.ArrayLayered != 0
	first, count := uint64(v.FirstLayer), uint64(v.LastLayer)+1-uint64(v.FirstLayer)
	if someLayers && (v.FirstLayer > v.LastLayer || first+count > top.Extent.Depth) {
		return image{}, hip.ErrorInvalidValue.Because("the view has layers that the array lacks")
	}
	i := image{format: channels}
	for _, a := range levels {
		level := abi.ImageLevel{
			Address: uint64(a.First), RowPitch: a.Pitch, SlicePitch: a.SlicePitch,
			Width: int32(a.Extent.Width), Height: int32(a.Extent.Height), Depth: int32(a.Extent.Depth),
		}
		if someLayers {
			level.Address, level.Depth = level.Address+first*a.SlicePitch, int32(count)
		}
		i.levels = append(i.levels, level)
	}
	return i, nil
}

func viewFormat(view hip.ResourceViewFormat, own hip.ChannelFormatDesc) (hip.ChannelFormatDesc, error) {
	switch {
	case view == hip.ResViewFormatNone:
		return own, nil
	case view < 0 || view > hip.ResViewFormatUnsignedBlockCompressed7:
		return own, hip.ErrorInvalidValue
	case view > hip.ResViewFormatFloat4:
		return own, hip.ErrorNotSupported.Because("textures have no block-compressed formats")
	}
	desc, err := format.OfView(view)
	if err == nil && format.ElementSize(desc) != format.ElementSize(own) {
		return own, hip.ErrorInvalidValue.Because("the texels of a view must have the size of the array's")
	}
	return desc, err
}

func (c call) HipDeviceGetTexture1DLinearMaxWidth(width *uint64, desc *hip.ChannelFormatDesc, _ int32) error {
	if desc == nil || format.ElementSize(*desc) == 0 {
		return hip.ErrorInvalidValue
	}
	return reply.Store(width, maxLinearWidth)
}

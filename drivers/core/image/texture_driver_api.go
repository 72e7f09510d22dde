package image

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/format"
	"hipicd/drivers/core/reply"
)

// The hipTexObject calls say the same as the others, in types of their own.

func (c call) HipTexObjectCreate(handle *hip.TextureObject, r *hip.DrvResourceDesc, d *hip.DrvTextureDesc, v *hip.DrvResourceViewDesc) error {
	switch {
	case handle == nil:
		return hip.ErrorNotInitialized
	case r == nil || d == nil:
		return hip.ErrorInvalidContext
	}
	var view *hip.ResourceViewDesc
	if v != nil {
		view = &hip.ResourceViewDesc{
			Format: hip.ResourceViewFormat(v.Format), Width: v.Width, Height: v.Height, Depth: v.Depth,
			FirstMipmapLevel: v.FirstMipmapLevel, LastMipmapLevel: v.LastMipmapLevel, FirstLayer: v.FirstLayer, LastLayer: v.LastLayer,
		}
	}
	return c.HipCreateTextureObject(handle, resourceFromDriver(r), textureDescFromDriver(d), view)
}

// resourceFromDriver gives a format without channels, which nothing accepts, for one that does not exist.
func resourceFromDriver(r *hip.DrvResourceDesc) *hip.ResourceDesc {
	resource := &hip.ResourceDesc{ResType: hip.ResourceType(r.ResType)}
	switch resource.ResType {
	case hip.ResourceTypeArray:
		resource.Res.Array().Array = r.Res.Array().HArray
	case hip.ResourceTypeMipmappedArray:
		resource.Res.Mipmap().Mipmap = r.Res.Mipmap().HMipmappedArray
	case hip.ResourceTypeLinear:
		l := r.Res.Linear()
		desc, _ := format.Channels(l.Format, l.NumChannels)
		*resource.Res.Linear() = hip.ResourceDescResLinear{DevPtr: l.DevPtr, Desc: desc, SizeInBytes: l.SizeInBytes}
	case hip.ResourceTypePitch2D:
		p := r.Res.Pitch2D()
		desc, _ := format.Channels(p.Format, p.NumChannels)
		*resource.Res.Pitch2D() = hip.ResourceDescResPitch2D{
			DevPtr: p.DevPtr, Desc: desc, Width: p.Width, Height: p.Height, PitchInBytes: p.PitchInBytes,
		}
	}
	return resource
}

func (t *texture) driverResource() hip.DrvResourceDesc {
	r, resource := &t.resource, hip.DrvResourceDesc{ResType: hip.DrvResourcetype(t.resource.ResType)}
	switch r.ResType {
	case hip.ResourceTypeArray:
		resource.Res.Array().HArray = r.Res.Array().Array
	case hip.ResourceTypeMipmappedArray:
		resource.Res.Mipmap().HMipmappedArray = r.Res.Mipmap().Mipmap
	case hip.ResourceTypeLinear:
		l := r.Res.Linear()
		kind, count, _ := format.Of(l.Desc) // checked at creation
		*resource.Res.Linear() = hip.DrvResourceDescResLinear{DevPtr: l.DevPtr, Format: kind, NumChannels: count, SizeInBytes: l.SizeInBytes}
	case hip.ResourceTypePitch2D:
		p := r.Res.Pitch2D()
		kind, count, _ := format.Of(p.Desc)
		*resource.Res.Pitch2D() = hip.DrvResourceDescResPitch2D{
			DevPtr: p.DevPtr, Format: kind, NumChannels: count, Width: p.Width, Height: p.Height, PitchInBytes: p.PitchInBytes,
		}
	}
	return resource
}

func textureDescFromDriver(d *hip.DrvTextureDesc) *hip.TextureDesc {
	desc := &hip.TextureDesc{
		FilterMode: hip.TextureFilterMode(d.FilterMode), BorderColor: d.BorderColor, MaxAnisotropy: d.MaxAnisotropy,
		SRGB: reply.Flag(d.Flags&hip.DrvTrsfSrgb != 0), NormalizedCoords: reply.Flag(d.Flags&hip.DrvTrsfNormalizedCoordinates != 0),
		MipmapFilterMode: hip.TextureFilterMode(d.MipmapFilterMode), MipmapLevelBias: d.MipmapLevelBias,
		MinMipmapLevelClamp: d.MinMipmapLevelClamp, MaxMipmapLevelClamp: d.MaxMipmapLevelClamp,
	}
	if d.Flags&hip.DrvTrsfReadAsInteger == 0 {
		desc.ReadMode = hip.ReadModeNormalizedFloat
	}
	for axis, mode := range d.AddressMode {
		desc.AddressMode[axis] = hip.TextureAddressMode(mode)
	}
	return desc
}

func (t *texture) driverDesc() hip.DrvTextureDesc {
	d := &t.desc
	flags := reply.Flag(d.ReadMode == hip.ReadModeElementType)*hip.DrvTrsfReadAsInteger |
		reply.Flag(d.NormalizedCoords != 0)*hip.DrvTrsfNormalizedCoordinates | reply.Flag(d.SRGB != 0)*hip.DrvTrsfSrgb
	desc := hip.DrvTextureDesc{
		FilterMode: hip.DrvFilterMode(d.FilterMode), Flags: uint32(flags), BorderColor: d.BorderColor, MaxAnisotropy: d.MaxAnisotropy,
		MipmapFilterMode: hip.DrvFilterMode(d.MipmapFilterMode), MipmapLevelBias: d.MipmapLevelBias,
		MinMipmapLevelClamp: d.MinMipmapLevelClamp, MaxMipmapLevelClamp: d.MaxMipmapLevelClamp,
	}
	for axis, mode := range d.AddressMode {
		desc.AddressMode[axis] = hip.DrvAddressMode(mode)
	}
	return desc
}

func (t *texture) driverView() hip.DrvResourceViewDesc {
	v := &t.view
	return hip.DrvResourceViewDesc{
		Format: hip.DrvResourceViewFormat(v.Format), Width: v.Width, Height: v.Height, Depth: v.Depth,
		FirstMipmapLevel: v.FirstMipmapLevel, LastMipmapLevel: v.LastMipmapLevel, FirstLayer: v.FirstLayer, LastLayer: v.LastLayer,
	}
}

func (call) HipTexObjectGetResourceDesc(place *hip.DrvResourceDesc, handle hip.TextureObject) error {
	return describeTexture(place, handle, (*texture).driverResource)
}

func (call) HipTexObjectGetTextureDesc(place *hip.DrvTextureDesc, handle hip.TextureObject) error {
	return describeTexture(place, handle, (*texture).driverDesc)
}

func (call) HipTexObjectGetResourceViewDesc(place *hip.DrvResourceViewDesc, handle hip.TextureObject) error {
	return describeTexture(place, handle, (*texture).driverView)
}

package image

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
)

// texture keeps what the program made it from, for the calls that give that back.
type texture struct {
	imageObject
	resource hip.ResourceDesc
	desc     hip.TextureDesc
	view     hip.ResourceViewDesc
}

var textures objectTable[hip.TextureObject, texture]

func (c call) HipCreateTextureObject(handle *hip.TextureObject, resource *hip.ResourceDesc, desc *hip.TextureDesc,
	view *hip.ResourceViewDesc,
) error {
	if handle == nil || resource == nil || desc == nil {
		return hip.ErrorInvalidValue
	}
	i, err := imageOf(c.Allocator, resource, view)
	if err != nil {
		return err
	}
	t, used := &texture{resource: *resource, desc: *desc}, *desc
	if view != nil {
		t.view = *view
	}
	if resource.ResType == hip.ResourceTypeLinear {
		used.FilterMode, used.AddressMode = hip.FilterModePoint, [3]hip.TextureAddressMode{}
	}
	if resource.ResType != hip.ResourceTypeMipmappedArray {
		used.MipmapFilterMode = hip.FilterModePoint
	} else if desc.NormalizedCoords == 0 {
		return hip.ErrorInvalidValue.Because("a mipmapped texture needs normalised coordinates")
	}
	if t.imageObject, err = newImageObject(c.Allocator, i, used); err != nil {
		return err
	}
	*handle = hip.TextureObject(t.address)
	textures.add(c.Allocator, *handle, t)
	return nil
}

func (call) HipDestroyTextureObject(handle hip.TextureObject) error {
	if t := textures.take(handle); t != nil {
		t.retire()
	} else if handle != 0 {
		return hip.ErrorInvalidValue
	}
	return nil
}

// describeTexture answers with a part of a texture.
func describeTexture[T any](place *T, handle hip.TextureObject, part func(*texture) T) error {
	t := textures.find(handle)
	if t == nil {
		return hip.ErrorInvalidValue
	}
	return reply.Store(place, part(t))
}

func (call) HipGetTextureObjectResourceDesc(place *hip.ResourceDesc, handle hip.TextureObject) error {
	return describeTexture(place, handle, func(t *texture) hip.ResourceDesc { return t.resource })
}

func (call) HipGetTextureObjectTextureDesc(place *hip.TextureDesc, handle hip.TextureObject) error {
	return describeTexture(place, handle, func(t *texture) hip.TextureDesc { return t.desc })
}

func (call) HipGetTextureObjectResourceViewDesc(place *hip.ResourceViewDesc, handle hip.TextureObject) error {
	return describeTexture(place, handle, func(t *texture) hip.ResourceViewDesc { return t.view })
}

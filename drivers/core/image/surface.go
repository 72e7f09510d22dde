package image

import "hipicd/dispatch/hip"

var surfaces objectTable[hip.SurfaceObject, imageObject]

func (c call) HipCreateSurfaceObject(handle *hip.SurfaceObject, resource *hip.ResourceDesc) error {
	if handle == nil || resource == nil || resource.ResType != hip.ResourceTypeArray {
		return hip.ErrorInvalidValue
	}
	// As on AMD's runtime, an array without any flag will do.
	a, err := FindArray(resource.Res.Array().Array)
	if err != nil || (a.descriptor.Flags != 0 && a.descriptor.Flags&hip.ArraySurfaceLoadStore == 0) {
		return hip.ErrorInvalidValue
	}
	i, err := imageOfArrays(c.Allocator, []*Array{a}, nil)
	if err != nil {
		return err
	}
	d, err := newImageObject(c.Allocator, i, hip.TextureDesc{})
	if err != nil {
		return err
	}
	*handle = hip.SurfaceObject(d.address)
	surfaces.add(c.Allocator, *handle, &d)
	return nil
}

func (call) HipDestroySurfaceObject(handle hip.SurfaceObject) error {
	if d := surfaces.take(handle); d != nil {
		d.retire()
	} else if handle != 0 {
		return hip.ErrorInvalidValue
	}
	return nil
}

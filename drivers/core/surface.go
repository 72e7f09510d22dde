package core

import "hipicd/dispatch/hip"

var surfaces objectTable[hip.SurfaceObject, imageObject]

func (c imageCall) hipCreateSurfaceObject(handle *hip.SurfaceObject, resource *hip.ResourceDesc) error {
	if handle == nil || resource == nil || resource.ResType != hip.ResourceTypeArray {
		return hip.ErrorInvalidValue
	}
	// As on AMD's runtime, an array without any flag will do.
	a, err := findArray(resource.Res.Array().Array)
	if err != nil || (a.descriptor.Flags != 0 && a.descriptor.Flags&hip.ArraySurfaceLoadStore == 0) {
		return hip.ErrorInvalidValue
	}
	i, err := c.imageOfArrays([]*array{a}, nil)
	if err != nil {
		return err
	}
	d, err := c.newImageObject(i, hip.TextureDesc{})
	if err != nil {
		return err
	}
	*handle = hip.SurfaceObject(d.address)
	surfaces.add(c.allocator, *handle, &d)
	return nil
}

func (imageCall) hipDestroySurfaceObject(handle hip.SurfaceObject) error {
	if d := surfaces.take(handle); d != nil {
		d.retire()
	} else if handle != 0 {
		return hip.ErrorInvalidValue
	}
	return nil
}

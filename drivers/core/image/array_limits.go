package image

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/format"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/reply"
)

// descriptorOf turns the arguments of hipMalloc3DArray into those of hipArray3DCreate.
func descriptorOf(desc *hip.ChannelFormatDesc, e hip.Extent, flags uint32) (hip.DrvArray3dDescriptor, error) {
	if desc == nil {
		return hip.DrvArray3dDescriptor{}, hip.ErrorInvalidValue
	}
	kind, count, err := format.Of(*desc)
	return hip.DrvArray3dDescriptor{Width: e.Width, Height: e.Height, Depth: e.Depth, Format: kind, NumChannels: count, Flags: flags}, err
}

// The limits of arrays, in elements. Kernels address them in software, so these do not depend on the device.
// A float coordinate keeps 8 bits of fraction up to maxArraySide.
const (
	maxArraySide   = 1 << 16
	maxArraySide3D = 1 << 14
	maxArrayLayers = 1 << 11
	maxLinearWidth = 1 << 27
	cubeFaces      = 6
)

func checkArrayShape(d hip.DrvArray3dDescriptor) error {
	const known = hip.ArrayLayered | hip.ArraySurfaceLoadStore | hip.ArrayCubemap | hip.ArrayTextureGather
	layered := d.Flags&hip.ArrayLayered != 0
	valid := d.Flags&^known == 0 && d.Width > 0 && max(d.Width, d.Height) <= maxArraySide
	switch {
	case d.Flags&hip.ArrayTextureGather != 0:
		valid = valid && d.Height > 0 && d.Depth == 0 && d.Flags&(hip.ArrayLayered|hip.ArrayCubemap) == 0
	case d.Flags&hip.ArrayCubemap != 0:
		valid = valid && d.Width == d.Height &&
			(d.Depth == cubeFaces || (layered && d.Depth > 0 && d.Depth%cubeFaces == 0 && d.Depth <= maxArrayLayers))
	case layered:
		valid = valid && d.Depth > 0 && d.Depth <= maxArrayLayers
	case d.Depth > 0:
		valid = valid && d.Height > 0 && max(d.Width, d.Height, d.Depth) <= maxArraySide3D
	}
	if !valid {
		return hip.ErrorInvalidValue
	}
	return nil
}

// SetLimits fills in the properties that bound arrays, textures and surfaces.
func SetLimits(p *hip.DevicePropR0600) {
	const side, side3D, layers = maxArraySide, maxArraySide3D, maxArrayLayers
	p.MaxTexture1D, p.MaxTexture1DMipmap, p.MaxSurface1D = side, side, side
	p.MaxTextureCubemap, p.MaxSurfaceCubemap = side, side
	p.MaxTexture1DLinear, p.MaxTexture2DLinear = maxLinearWidth, [3]int32{side, side, reply.Clamp(p.MemPitch / memory.Alignment * memory.Alignment)}
	square, cube := [2]int32{side, side}, [3]int32{side3D, side3D, side3D}
	p.MaxTexture2D, p.MaxTexture2DMipmap, p.MaxTexture2DGather, p.MaxSurface2D = square, square, square, square
	p.MaxTexture3D, p.MaxTexture3DAlt, p.MaxSurface3D = cube, cube, cube
	lines, planes, cubes := [2]int32{side, layers}, [3]int32{side, side, layers}, [2]int32{side, layers / cubeFaces * cubeFaces}
	p.MaxTexture1DLayered, p.MaxTexture2DLayered, p.MaxTextureCubemapLayered = lines, planes, cubes
	p.MaxSurface1DLayered, p.MaxSurface2DLayered, p.MaxSurfaceCubemapLayered = lines, planes, cubes
	p.SurfaceAlignment = memory.Alignment
}

// Package image is arrays, mipmaps, and the texture and surface objects through which kernels use them.
package image

import (
	"cmp"
	"encoding/binary"
	"math"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/internal/log"
	"hipicd/kernel/abi"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*memory.Allocator
	caller.Caller
}

var channelKinds = map[hip.ChannelFormatKind]abi.ChannelKind{
	hip.ChannelFormatKindSigned: abi.ChannelSigned, hip.ChannelFormatKindUnsigned: abi.ChannelUnsigned,
	hip.ChannelFormatKindFloat: abi.ChannelFloat, hip.ChannelFormatKindNone: abi.ChannelUnsigned,
}

var addressModes = map[hip.TextureAddressMode]abi.AddressMode{
	hip.AddressModeWrap: abi.AddressWrap, hip.AddressModeClamp: abi.AddressClamp,
	hip.AddressModeMirror: abi.AddressMirror, hip.AddressModeBorder: abi.AddressBorder,
}

// image is the texels of a texture or surface.
type image struct {
	format hip.ChannelFormatDesc
	levels []abi.ImageLevel
}

// sampler checks how a program wants an image to be read. It leaves Levels empty.
func (i image) sampler(d hip.TextureDesc) (abi.Image, error) {
	if err := checkTextureDesc(d); err != nil {
		return abi.Image{}, err
	}
	f, last := i.format, float32(len(i.levels)-1)
	s := abi.Image{
		Kind: channelKinds[f.F], ChannelSize: f.X / 8, Channels: (f.X + f.Y + f.Z + f.W) / f.X, Normalised: reply.Flag(d.NormalizedCoords != 0),
		LevelBias: d.MipmapLevelBias, HighestLevel: last,
	}
	// AMD's runtime ignores the clamps, so programs leave them 0 and expect every level.
	if d.MaxMipmapLevelClamp > 0 {
		s.HighestLevel = min(d.MaxMipmapLevelClamp, last)
	}
	if d.MinMipmapLevelClamp > 0 {
		s.LowestLevel = min(d.MinMipmapLevelClamp, s.HighestLevel)
	}
	if d.ReadMode == hip.ReadModeNormalizedFloat && f.F != hip.ChannelFormatKindFloat && f.X < 32 {
		s.Largest = float32(int32(1)<<(f.X-reply.Flag(f.F == hip.ChannelFormatKindSigned)) - 1)
	}
	if s.SRGB = reply.Flag(d.SRGB != 0); d.SRGB != 0 && s.Largest != math.MaxUint8 {
		return s, hip.ErrorInvalidValue.Because("sRGB needs unsigned channels of 8 bits that are read as normalised floats")
	}
	floats := f.F == hip.ChannelFormatKindFloat || s.Largest != 0
	if floats {
		s.Linear, s.LinearLevels = reply.Flag(d.FilterMode == hip.FilterModeLinear), reply.Flag(d.MipmapFilterMode == hip.FilterModeLinear)
	} else if d.FilterMode == hip.FilterModeLinear {
		log.Warnf("a texture that is read as integers cannot be filtered: it gives the nearest texel")
	}
	for axis, mode := range d.AddressMode {
		if d.NormalizedCoords == 0 && mode != hip.AddressModeBorder {
			mode = hip.AddressModeClamp
		}
		s.Modes[axis] = addressModes[mode]
	}
	for channel, value := range d.BorderColor {
		if s.Border[channel] = uint32(int64(value)); floats {
			s.Border[channel] = math.Float32bits(value)
		}
	}
	return s, nil
}

func checkTextureDesc(d hip.TextureDesc) error {
	for _, mode := range d.AddressMode {
		if mode < hip.AddressModeWrap || mode > hip.AddressModeBorder {
			return hip.ErrorInvalidValue.Because("%d is not an address mode", mode)
		}
	}
	if uint32(d.FilterMode|d.MipmapFilterMode) > uint32(hip.FilterModeLinear) || uint32(d.ReadMode) > uint32(hip.ReadModeNormalizedFloat) {
		return hip.ErrorInvalidValue.Because("a texture's filter mode or read mode does not exist")
	}
	if d.MaxAnisotropy > 1 {
		return hip.ErrorNotSupported.Because("textures have no anisotropic filter")
	}
	return nil
}

// imageObject is the device memory of a texture or surface object, and so its handle.
type imageObject struct {
	allocator *memory.Allocator
	address   hip.Address
}

func newImageObject(c *memory.Allocator, i image, d hip.TextureDesc) (imageObject, error) {
	s, err := i.sampler(d)
	if err != nil {
		return imageObject{}, err
	}
	content, err := binary.Append(nil, binary.NativeEndian, s)
	if err == nil {
		content, err = binary.Append(content[:unsafe.Offsetof(s.Levels)], binary.NativeEndian, i.levels)
	}
	if err != nil {
		return imageObject{}, err
	}
	size := uint64(len(content))
	address, err := c.Allocate(memory.Request{Kind: pointers.Device, Size: size, Owner: memory.ByRuntime})
	if err != nil {
		return imageObject{}, err
	}
	upload := func(q device.Queue) error { return q.Copy(address, hip.Address(unsafe.Pointer(&content[0])), size) }
	if err := c.RunInternal(upload, content); err != nil {
		return imageObject{}, cmp.Or(err, c.Free(address))
	}
	return imageObject{c, address}, nil
}

// retire frees an object when the work that may read it is done, and does not wait for that.
func (d imageObject) retire() {
	d.allocator.AfterWork(func() { _ = d.allocator.Free(d.address) }) // the program's call has returned, so nothing can report an error
}

// ReleaseObjects frees the texture objects, surface objects and mipmapped arrays of an idle device.
func ReleaseObjects(c *memory.Allocator) (err error) {
	for _, t := range textures.takeAll(c) {
		err = cmp.Or(err, c.Free(t.address))
	}
	for _, s := range surfaces.takeAll(c) {
		err = cmp.Or(err, c.Free(s.address))
	}
	for _, m := range mipmaps.takeAll(c) {
		err = cmp.Or(err, m.release())
	}
	return err
}

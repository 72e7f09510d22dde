package core

import (
	"cmp"

	"hipicd/dispatch/hip"
)

func (c imageCall) hipArray3DCreate(handle *hip.Array, d *hip.DrvArray3dDescriptor) error {
	if handle == nil || d == nil {
		return hip.ErrorInvalidValue
	}
	a, err := c.newArray(*d, byProgram)
	if err != nil {
		return err
	}
	return store(handle, a.handle)
}

func (c imageCall) hipArrayCreate(handle *hip.Array, d *hip.DrvArrayDescriptor) error {
	if d == nil {
		return hip.ErrorInvalidValue
	}
	return c.hipArray3DCreate(handle, &hip.DrvArray3dDescriptor{Width: d.Width, Height: d.Height, Format: d.Format, NumChannels: d.NumChannels})
}

func (c imageCall) hipMalloc3DArray(handle *hip.Array, desc *hip.ChannelFormatDesc, extent hip.Extent, flags uint32) error {
	d, err := descriptorOf(desc, extent, flags)
	if err != nil {
		return err
	}
	return c.hipArray3DCreate(handle, &d)
}

func (c imageCall) hipMallocArray(handle *hip.Array, desc *hip.ChannelFormatDesc, width, height uint64, flags uint32) error {
	return c.hipMalloc3DArray(handle, desc, hip.Extent{Width: width, Height: height}, flags)
}

func (c imageCall) hipFreeArray(handle hip.Array) error {
	a, err := findArray(handle)
	switch {
	case handle == 0:
		return hip.ErrorInvalidValue
	case err != nil:
		return hip.ErrorContextIsDestroyed
	case a.owner != byProgram: // on AMD's runtime the level of a mipmap is a view, which programs free
		return nil
	}
	return cmp.Or(c.finishWithPeers(), a.release())
}

func (c imageCall) hipArrayGetInfo(desc *hip.ChannelFormatDesc, extent *hip.Extent, flags *uint32, handle hip.Array) error {
	a, err := findArray(handle)
	if err != nil {
		return err
	}
	d := a.descriptor
	storeIfAsked(desc, a.channels)
	storeIfAsked(extent, hip.Extent{Width: d.Width, Height: d.Height, Depth: d.Depth})
	storeIfAsked(flags, d.Flags)
	return nil
}

func (c imageCall) hipArray3DGetDescriptor(d *hip.DrvArray3dDescriptor, handle hip.Array) error {
	a, err := findArray(handle)
	if err != nil {
		return err
	}
	return store(d, a.descriptor)
}

func (c imageCall) hipArrayGetDescriptor(flat *hip.DrvArrayDescriptor, handle hip.Array) error {
	a, err := findArray(handle)
	if err != nil {
		return err
	}
	d := a.descriptor
	return store(flat, hip.DrvArrayDescriptor{Width: d.Width, Height: d.Height, Format: d.Format, NumChannels: d.NumChannels})
}

func (c imageCall) hipGetChannelDesc(desc *hip.ChannelFormatDesc, handle hip.ArrayConst) error {
	if desc == nil {
		return hip.ErrorInvalidValue
	}
	return c.hipArrayGetInfo(desc, nil, nil, hip.Array(handle))
}

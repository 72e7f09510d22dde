package image

import (
	"cmp"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/reply"
)

func (c call) HipArray3DCreate(handle *hip.Array, d *hip.DrvArray3dDescriptor) error {
	if handle == nil || d == nil {
		return hip.ErrorInvalidValue
	}
	a, err := newArray(c.Allocator, *d, memory.ByProgram)
	if err != nil {
		return err
	}
	return reply.Store(handle, a.Handle)
}

func (c call) HipArrayCreate(handle *hip.Array, d *hip.DrvArrayDescriptor) error {
	if d == nil {
		return hip.ErrorInvalidValue
	}
	return c.HipArray3DCreate(handle, &hip.DrvArray3dDescriptor{Width: d.Width, Height: d.Height, Format: d.Format, NumChannels: d.NumChannels})
}

func (c call) HipMalloc3DArray(handle *hip.Array, desc *hip.ChannelFormatDesc, extent hip.Extent, flags uint32) error {
	d, err := descriptorOf(desc, extent, flags)
	if err != nil {
		return err
	}
	return c.HipArray3DCreate(handle, &d)
}

func (c call) HipMallocArray(handle *hip.Array, desc *hip.ChannelFormatDesc, width, height uint64, flags uint32) error {
	return c.HipMalloc3DArray(handle, desc, hip.Extent{Width: width, Height: height}, flags)
}

func (c call) HipFreeArray(handle hip.Array) error {
	a, err := FindArray(handle)
	switch {
	case handle == 0:
		return hip.ErrorInvalidValue
	case err != nil:
		return hip.ErrorContextIsDestroyed
	case a.owner != memory.ByProgram: // on AMD's runtime the level of a mipmap is a view, which programs free
		return nil
	}
	return cmp.Or(c.FinishWithPeers(), a.release())
}

func (c call) HipArrayGetInfo(desc *hip.ChannelFormatDesc, extent *hip.Extent, flags *uint32, handle hip.Array) error {
	a, err := FindArray(handle)
	if err != nil {
		return err
	}
	d := a.descriptor
	reply.StoreIfAsked(desc, a.channels)
	reply.StoreIfAsked(extent, hip.Extent{Width: d.Width, Height: d.Height, Depth: d.Depth})
	reply.StoreIfAsked(flags, d.Flags)
	return nil
}

func (c call) HipArray3DGetDescriptor(d *hip.DrvArray3dDescriptor, handle hip.Array) error {
	a, err := FindArray(handle)
	if err != nil {
		return err
	}
	return reply.Store(d, a.descriptor)
}

func (c call) HipArrayGetDescriptor(flat *hip.DrvArrayDescriptor, handle hip.Array) error {
	a, err := FindArray(handle)
	if err != nil {
		return err
	}
	d := a.descriptor
	return reply.Store(flat, hip.DrvArrayDescriptor{Width: d.Width, Height: d.Height, Format: d.Format, NumChannels: d.NumChannels})
}

func (c call) HipGetChannelDesc(desc *hip.ChannelFormatDesc, handle hip.ArrayConst) error {
	if desc == nil {
		return hip.ErrorInvalidValue
	}
	return c.HipArrayGetInfo(desc, nil, nil, hip.Array(handle))
}

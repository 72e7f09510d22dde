// Package format converts between HIP's two ways of describing the elements of an array.
package format

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
)

// channelType is the type of each channel of an element.
type channelType struct {
	kind hip.ChannelFormatKind
	bits int32
}

var channelTypes = map[hip.ArrayFormat]channelType{
	hip.DrvAdFormatUnsignedInt8:  {hip.ChannelFormatKindUnsigned, 8},
	hip.DrvAdFormatUnsignedInt16: {hip.ChannelFormatKindUnsigned, 16},
	hip.DrvAdFormatUnsignedInt32: {hip.ChannelFormatKindUnsigned, 32},
	hip.DrvAdFormatSignedInt8:    {hip.ChannelFormatKindSigned, 8},
	hip.DrvAdFormatSignedInt16:   {hip.ChannelFormatKindSigned, 16},
	hip.DrvAdFormatSignedInt32:   {hip.ChannelFormatKindSigned, 32},
	hip.DrvAdFormatHalf:          {hip.ChannelFormatKindFloat, 16},
	hip.DrvAdFormatFloat:         {hip.ChannelFormatKindFloat, 32},
}

// Channels describes an element of 1, 2 or 4 channels.
func Channels(format hip.ArrayFormat, count uint32) (hip.ChannelFormatDesc, error) {
	t, known := channelTypes[format]
	if !known || (count != 1 && count != 2 && count != 4) {
		return hip.ChannelFormatDesc{}, hip.ErrorInvalidValue
	}
	var bits [4]int32
	for i := range count {
		bits[i] = t.bits
	}
	return hip.ChannelFormatDesc{X: bits[0], Y: bits[1], Z: bits[2], W: bits[3], F: t.kind}, nil
}

// Of is the inverse of channelsOf.
func Of(desc hip.ChannelFormatDesc) (format hip.ArrayFormat, count uint32, err error) {
	count = uint32(reply.Flag(desc.X != 0) + reply.Flag(desc.Y != 0) + reply.Flag(desc.Z != 0) + reply.Flag(desc.W != 0))
	for format := range channelTypes {
		if described, err := Channels(format, count); err == nil && described == desc {
			return format, count, nil
		}
	}
	return 0, 0, hip.ErrorInvalidValue
}

// ElementSize is the size of an element in bytes.
func ElementSize(desc hip.ChannelFormatDesc) uint64 { return uint64(desc.X+desc.Y+desc.Z+desc.W) / 8 }

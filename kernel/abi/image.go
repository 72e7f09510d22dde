package abi

// Image is what a texture or surface object points at: how its texels are read, and where they are.
type Image struct {
	Kind                  ChannelKind
	ChannelSize, Channels int32   // in bytes, and in a texel
	Largest               float32 // the integer that reads as 1.0, or 0 where integers read as themselves
	// Each of these is 0 or 1. The last two ask for filtering within a level, and between levels.
	SRGB, Normalised, Linear, LinearLevels int32
	Modes                                  [3]AddressMode
	LevelBias, LowestLevel, HighestLevel   float32
	Border                                 [4]uint32
	Levels                                 [32]ImageLevel // only those that the image has are allocated
}

// ImageLevel is one level of a mipmap, or all of another image.
type ImageLevel struct {
	Address, RowPitch, SlicePitch uint64
	Width, Height, Depth          int32 // each at least 1; layers and faces count as depth
	Padding                       int32
}

// ChannelKind is the kind of number in a texel's channels.
type ChannelKind int32

// The kinds of channel.
const (
	ChannelSigned ChannelKind = iota
	ChannelUnsigned
	ChannelFloat
)

// AddressMode says what a coordinate outside an image reads.
type AddressMode int32

// The address modes.
const (
	AddressWrap AddressMode = iota
	AddressClamp
	AddressMirror
	AddressBorder
)

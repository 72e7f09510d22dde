package transfer

import (
	"cmp"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/box"
	"hipicd/drivers/core/hostmem"
	"hipicd/drivers/core/image"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/device"
)

// Copy is the command that copies a box. It goes by what the pointers are, whatever direction
// the caller names, as AMD's runtime does. It uses pageable memory when it runs.
type Copy struct {
	Dst, Src Operand
	Extent   hip.Extent // in bytes, and joined

	given    hip.Memcpy3DParms
	givenDrv *hip.DrvMemcpy3d // if it was given in that form
}

// endpoint is one end of a copy as the program names it: an array or a pointer, and a position whose X is in bytes.
type endpoint struct {
	array *image.Array
	ptr   hip.PitchedPtr
	at    hip.Pos
}

func (e endpoint) locate(extent hip.Extent) (Operand, error) {
	if e.array != nil {
		return locateInArray(e.array, e.at, extent)
	}
	return Locate(e.ptr, e.at, extent)
}

func checkKind(kind hip.MemcpyKind) error {
	if (kind < 0 || kind > hip.MemcpyDefault) && kind != hip.MemcpyDeviceToDeviceNoCU {
		return hip.ErrorInvalidMemcpyDirection
	}
	return nil
}

// check validates the whole copy, so that a bad one changes no row.
func check(c *memory.Allocator, t *Copy, dst, src endpoint, extent hip.Extent) (*Copy, error) {
	if box.IsEmpty(extent) {
		return t, nil
	}
	var dstErr, srcErr error
	t.Dst, dstErr = dst.locate(extent)
	t.Src, srcErr = src.locate(extent)
	kind := t.given.Kind
	if err := cmp.Or(dstErr, srcErr, checkKind(kind), CheckReach(c, t.Dst), CheckReach(c, t.Src)); err != nil {
		return nil, err
	}
	if !t.Dst.Known && !t.Src.Known && kind != hip.MemcpyHostToHost && kind != hip.MemcpyDefault {
		return nil, hip.ErrorInvalidValue
	}
	t.Extent = box.Joined(extent, t.Dst.Box, t.Src.Box)
	if t.overlaps() {
		return nil, hip.ErrorInvalidValue.Because("the source and the destination overlap")
	}
	return t, nil
}

// overlaps finds a row that would be copied over a part of itself, which no driver allows.
func (t *Copy) overlaps() bool {
	if t.Dst.First >= t.Src.First+hip.Address(t.Src.Span(t.Extent)) || t.Src.First >= t.Dst.First+hip.Address(t.Dst.Span(t.Extent)) {
		return false
	}
	for dst, src := range box.Rows(t.Extent, t.Dst.Box, t.Src.Box) {
		if dst != src && uint64(max(dst, src)-min(dst, src)) < t.Extent.Width {
			return true
		}
	}
	return false
}

// Enqueue submits the copy, or makes a small one at once.
func (t *Copy) Enqueue(s *stream.Stream) error {
	if box.IsEmpty(t.Extent) {
		return nil
	}
	if err := cmp.Or(t.Dst.checkAccess(t.Extent, device.ReadWrite), t.Src.checkAccess(t.Extent, device.ReadOnly)); err != nil {
		return err
	}
	return t.Dst.write(s, t.Extent, func() error {
		if err := s.FollowOthers(); err != nil || t.doneAtOnce(s) {
			return err
		}
		return s.Enqueue(func(q device.Queue) error {
			if !t.Dst.Known {
				s.NotePageableWrite()
			}
			return box.Copy(q, t.Dst.Box, t.Src.Box, t.Extent)
		})
	})
}

// maxCopiedAtOnce takes the caller about as long to copy as a command takes to submit.
const maxCopiedAtOnce = 64 << 10

// doneAtOnce makes a small copy on the calling thread, if the memory is the host's and the stream has nothing before it.
func (t *Copy) doneAtOnce(s *stream.Stream) bool {
	if info := s.Context.Info; !info.LocalOnHost || info.Checker != nil || t.Extent.Height > 1 || t.Extent.Depth > 1 || t.Extent.Width > maxCopiedAtOnce {
		return false
	}
	return s.IfIdle(func() { hostmem.Copy(t.Dst.First, t.Src.First, t.Extent.Width) })
}

// NewCopy1D checks a copy of contiguous bytes.
func NewCopy1D(c *memory.Allocator, dst, src hip.Address, size uint64, kind hip.MemcpyKind) (*Copy, error) {
	p := hip.Memcpy3DParms{
		DstPtr: hip.PitchedPtr{Ptr: dst, Pitch: size, Xsize: size, Ysize: 1},
		SrcPtr: hip.PitchedPtr{Ptr: src, Pitch: size, Xsize: size, Ysize: 1},
		Extent: hip.Extent{Width: size, Height: 1, Depth: 1}, Kind: kind,
	}
	return check(c, &Copy{given: p}, endpoint{ptr: p.DstPtr}, endpoint{ptr: p.SrcPtr}, p.Extent)
}

// endpointOf reads one end of a hipMemcpy3DParms, which counts an array's columns in elements.
func endpointOf(c *memory.Allocator, handle hip.Array, ptr hip.PitchedPtr, at hip.Pos) (endpoint, error) {
	switch {
	case (handle == 0) == (ptr.Ptr == 0):
		return endpoint{}, hip.ErrorInvalidValue
	case handle != 0:
		a, err := image.FindArray(handle)
		if err != nil {
			return endpoint{}, hip.ErrorInvalidValue
		}
		at.X = box.MulAdd(at.X, a.ElementSize, 0)
		return endpoint{array: a, at: at}, nil
	case ptr.Pitch < ptr.Xsize:
		return endpoint{}, hip.ErrorInvalidPitchValue
	case ptr.Pitch >= c.MaxPitch():
		return endpoint{}, hip.ErrorInvalidValue
	}
	return endpoint{ptr: ptr, at: at}, nil
}

// NewCopy checks a copy in the form of hipMemcpy3D.
func NewCopy(c *memory.Allocator, p hip.Memcpy3DParms) (*Copy, error) {
	dst, dstErr := endpointOf(c, p.DstArray, p.DstPtr, p.DstPos)
	src, srcErr := endpointOf(c, p.SrcArray, p.SrcPtr, p.SrcPos)
	if err := cmp.Or(dstErr, srcErr, checkKind(p.Kind)); err != nil {
		return nil, err
	}
	if dst.array != nil && src.array != nil && dst.array.ElementSize != src.array.ElementSize {
		return nil, hip.ErrorInvalidValue
	}
	extent := p.Extent
	if a := cmp.Or(dst.array, src.array); a != nil {
		extent.Width = box.MulAdd(extent.Width, a.ElementSize, 0)
	}
	return check(c, &Copy{given: p}, dst, src, extent)
}

// drvEndpointOf reads one end of a HIP_MEMCPY3D.
func drvEndpointOf(kind hip.MemoryType, host, onDevice hip.Address, handle hip.Array, pitch, height uint64, at hip.Pos) (endpoint, error) {
	switch kind {
	case hip.MemoryTypeArray:
		a, err := image.FindArray(handle)
		if err != nil {
			return endpoint{}, hip.ErrorInvalidValue
		}
		return endpoint{array: a, at: at}, nil
	case hip.MemoryTypeHost:
		return endpoint{ptr: hip.PitchedPtr{Ptr: host, Pitch: pitch, Xsize: pitch, Ysize: height}, at: at}, nil
	case hip.MemoryTypeDevice, hip.MemoryTypeUnified, hip.MemoryTypeManaged:
		return endpoint{ptr: hip.PitchedPtr{Ptr: onDevice, Pitch: pitch, Xsize: pitch, Ysize: height}, at: at}, nil
	default:
		return endpoint{}, hip.ErrorInvalidValue
	}
}

// inElements gives an end as hipMemcpy3DParms has it.
func (e endpoint) inElements() (hip.Array, hip.PitchedPtr, hip.Pos) {
	if e.array == nil {
		return 0, e.ptr, e.at
	}
	return e.array.Handle, hip.PitchedPtr{}, hip.Pos{X: e.at.X / e.array.ElementSize, Y: e.at.Y, Z: e.at.Z}
}

// kindOf names the direction between two types of memory.
func kindOf(dst, src hip.MemoryType) hip.MemcpyKind {
	switch {
	case dst == hip.MemoryTypeUnified || src == hip.MemoryTypeUnified:
		return hip.MemcpyDefault
	case dst == hip.MemoryTypeHost && src == hip.MemoryTypeHost:
		return hip.MemcpyHostToHost
	case dst == hip.MemoryTypeHost:
		return hip.MemcpyDeviceToHost
	case src == hip.MemoryTypeHost:
		return hip.MemcpyHostToDevice
	default:
		return hip.MemcpyDeviceToDevice
	}
}

// NewDrvCopy checks a copy in the form of hipDrvMemcpy3D.
func NewDrvCopy(c *memory.Allocator, p hip.DrvMemcpy3d) (*Copy, error) {
	extent := hip.Extent{Width: p.WidthInBytes, Height: p.Height, Depth: p.Depth}
	dst, dstErr := drvEndpointOf(p.DstMemoryType, p.DstHost, p.DstDevice, p.DstArray, p.DstPitch, p.DstHeight,
		hip.Pos{X: p.DstXInBytes, Y: p.DstY, Z: p.DstZ})
	src, srcErr := drvEndpointOf(p.SrcMemoryType, p.SrcHost, p.SrcDevice, p.SrcArray, p.SrcPitch, p.SrcHeight,
		hip.Pos{X: p.SrcXInBytes, Y: p.SrcY, Z: p.SrcZ})
	if err := cmp.Or(dstErr, srcErr); err != nil && !box.IsEmpty(extent) {
		return nil, err
	}
	t := &Copy{givenDrv: &p, given: hip.Memcpy3DParms{Extent: extent, Kind: kindOf(p.DstMemoryType, p.SrcMemoryType)}}
	t.given.DstArray, t.given.DstPtr, t.given.DstPos = dst.inElements()
	t.given.SrcArray, t.given.SrcPtr, t.given.SrcPos = src.inElements()
	if a := cmp.Or(dst.array, src.array); a != nil {
		t.given.Extent.Width /= a.ElementSize
	}
	return check(c, t, dst, src, extent)
}

// Params gives the copy in the form of hipMemcpy3D.
func (t *Copy) Params() hip.Memcpy3DParms { return t.given }

// DrvParams gives the copy in the form of hipDrvMemcpy3D.
func (t *Copy) DrvParams() hip.DrvMemcpy3d {
	if t.givenDrv != nil {
		return *t.givenDrv
	}
	p := t.given
	dstType, dstUnit := typeOf(p.DstArray, t.Dst)
	srcType, srcUnit := typeOf(p.SrcArray, t.Src)
	return hip.DrvMemcpy3d{
		DstMemoryType: dstType, DstHost: p.DstPtr.Ptr, DstDevice: p.DstPtr.Ptr, DstArray: p.DstArray,
		DstXInBytes: p.DstPos.X * dstUnit, DstY: p.DstPos.Y, DstZ: p.DstPos.Z, DstPitch: p.DstPtr.Pitch, DstHeight: p.DstPtr.Ysize,
		SrcMemoryType: srcType, SrcHost: p.SrcPtr.Ptr, SrcDevice: p.SrcPtr.Ptr, SrcArray: p.SrcArray,
		SrcXInBytes: p.SrcPos.X * srcUnit, SrcY: p.SrcPos.Y, SrcZ: p.SrcPos.Z, SrcPitch: p.SrcPtr.Pitch, SrcHeight: p.SrcPtr.Ysize,
		WidthInBytes: p.Extent.Width * max(dstUnit, srcUnit), Height: p.Extent.Height, Depth: p.Extent.Depth,
	}
}

// typeOf returns the type of one end of a copy, and the bytes in each of its columns.
func typeOf(handle hip.Array, p Operand) (hip.MemoryType, uint64) {
	if a, err := image.FindArray(handle); err == nil {
		return hip.MemoryTypeArray, a.ElementSize
	}
	if p.OnDevice() {
		return hip.MemoryTypeDevice, 1
	}
	return hip.MemoryTypeHost, 1
}

package core

import (
	"cmp"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/hostmem"
	"hipicd/drivers/device"
)

// transfer is the command that copies a box. It goes by what the pointers are, whatever direction
// the caller names, as AMD's runtime does. It uses pageable memory when it runs.
type transfer struct {
	dst, src operand
	extent   hip.Extent // in bytes, and joined

	given    hip.Memcpy3DParms
	givenDrv *hip.DrvMemcpy3d // if it was given in that form
}

// endpoint is one end of a copy as the program names it: an array or a pointer, and a position whose X is in bytes.
type endpoint struct {
	array *array
	ptr   hip.PitchedPtr
	at    hip.Pos
}

func (e endpoint) locate(extent hip.Extent) (operand, error) {
	if e.array != nil {
		return e.array.locate(e.at, extent)
	}
	return locate(e.ptr, e.at, extent)
}

func checkKind(kind hip.MemcpyKind) error {
	if (kind < 0 || kind > hip.MemcpyDefault) && kind != hip.MemcpyDeviceToDeviceNoCU {
		return hip.ErrorInvalidMemcpyDirection
	}
	return nil
}

// plan checks the whole copy, so that a bad one changes no row.
func (c *allocator) plan(t *transfer, dst, src endpoint, extent hip.Extent) (*transfer, error) {
	if isEmpty(extent) {
		return t, nil
	}
	var dstErr, srcErr error
	t.dst, dstErr = dst.locate(extent)
	t.src, srcErr = src.locate(extent)
	kind := t.given.Kind
	if err := cmp.Or(dstErr, srcErr, checkKind(kind), c.checkReach(t.dst), c.checkReach(t.src)); err != nil {
		return nil, err
	}
	if !t.dst.known && !t.src.known && kind != hip.MemcpyHostToHost && kind != hip.MemcpyDefault {
		return nil, hip.ErrorInvalidValue
	}
	t.extent = joined(extent, t.dst.box, t.src.box)
	if t.overlaps() {
		return nil, hip.ErrorInvalidValue.Because("the source and the destination overlap")
	}
	return t, nil
}

// overlaps finds a row that would be copied over a part of itself, which no driver allows.
func (t *transfer) overlaps() bool {
	if t.dst.first >= t.src.first+hip.Address(t.src.span(t.extent)) || t.src.first >= t.dst.first+hip.Address(t.dst.span(t.extent)) {
		return false
	}
	for dst, src := range rows(t.extent, t.dst.box, t.src.box) {
		if dst != src && uint64(max(dst, src)-min(dst, src)) < t.extent.Width {
			return true
		}
	}
	return false
}

func (t *transfer) Enqueue(s *stream) error {
	if isEmpty(t.extent) {
		return nil
	}
	if err := cmp.Or(t.dst.checkAccess(t.extent, device.ReadWrite), t.src.checkAccess(t.extent, device.ReadOnly)); err != nil {
		return err
	}
	if err := s.followOthers(); err != nil || t.doneAtOnce(s) {
		return err
	}
	return s.enqueue(func(q device.Queue) error { return copyBox(q, t.dst.box, t.src.box, t.extent) })
}

// maxCopiedAtOnce takes the caller about as long to copy as a command takes to submit.
const maxCopiedAtOnce = 64 << 10

// doneAtOnce makes a small copy on the calling thread, if the memory is the host's and the stream has nothing before it.
func (t *transfer) doneAtOnce(s *stream) bool {
	if !s.context.info.LocalOnHost || t.extent.Height > 1 || t.extent.Depth > 1 || t.extent.Width > maxCopiedAtOnce {
		return false
	}
	return s.ifIdle(func() { hostmem.Copy(t.dst.first, t.src.first, t.extent.Width) })
}

// newTransfer1D checks a copy of contiguous bytes.
func (c *allocator) newTransfer1D(dst, src hip.Address, size uint64, kind hip.MemcpyKind) (*transfer, error) {
	p := hip.Memcpy3DParms{
		DstPtr: hip.PitchedPtr{Ptr: dst, Pitch: size, Xsize: size, Ysize: 1},
		SrcPtr: hip.PitchedPtr{Ptr: src, Pitch: size, Xsize: size, Ysize: 1},
		Extent: hip.Extent{Width: size, Height: 1, Depth: 1}, Kind: kind,
	}
	return c.plan(&transfer{given: p}, endpoint{ptr: p.DstPtr}, endpoint{ptr: p.SrcPtr}, p.Extent)
}

// endpointOf reads one end of a hipMemcpy3DParms, which counts an array's columns in elements.
func (c *allocator) endpointOf(handle hip.Array, ptr hip.PitchedPtr, at hip.Pos) (endpoint, error) {
	switch {
	case (handle == 0) == (ptr.Ptr == 0):
		return endpoint{}, hip.ErrorInvalidValue
	case handle != 0:
		a, err := findArray(handle)
		if err != nil {
			return endpoint{}, hip.ErrorInvalidValue
		}
		at.X = mulAdd(at.X, a.elementSize, 0)
		return endpoint{array: a, at: at}, nil
	case ptr.Pitch < ptr.Xsize:
		return endpoint{}, hip.ErrorInvalidPitchValue
	case ptr.Pitch >= c.maxPitch():
		return endpoint{}, hip.ErrorInvalidValue
	}
	return endpoint{ptr: ptr, at: at}, nil
}

// newTransfer checks a copy in the form of hipMemcpy3D.
func (c *allocator) newTransfer(p hip.Memcpy3DParms) (*transfer, error) {
	dst, dstErr := c.endpointOf(p.DstArray, p.DstPtr, p.DstPos)
	src, srcErr := c.endpointOf(p.SrcArray, p.SrcPtr, p.SrcPos)
	if err := cmp.Or(dstErr, srcErr, checkKind(p.Kind)); err != nil {
		return nil, err
	}
	if dst.array != nil && src.array != nil && dst.array.elementSize != src.array.elementSize {
		return nil, hip.ErrorInvalidValue
	}
	extent := p.Extent
	if a := cmp.Or(dst.array, src.array); a != nil {
		extent.Width = mulAdd(extent.Width, a.elementSize, 0)
	}
	return c.plan(&transfer{given: p}, dst, src, extent)
}

// drvEndpointOf reads one end of a HIP_MEMCPY3D.
func drvEndpointOf(kind hip.MemoryType, host, onDevice hip.Address, handle hip.Array, pitch, height uint64, at hip.Pos) (endpoint, error) {
	switch kind {
	case hip.MemoryTypeArray:
		a, err := findArray(handle)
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
	return e.array.handle, hip.PitchedPtr{}, hip.Pos{X: e.at.X / e.array.elementSize, Y: e.at.Y, Z: e.at.Z}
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

// newDrvTransfer checks a copy in the form of hipDrvMemcpy3D.
func (c *allocator) newDrvTransfer(p hip.DrvMemcpy3d) (*transfer, error) {
	extent := hip.Extent{Width: p.WidthInBytes, Height: p.Height, Depth: p.Depth}
	dst, dstErr := drvEndpointOf(p.DstMemoryType, p.DstHost, p.DstDevice, p.DstArray, p.DstPitch, p.DstHeight,
		hip.Pos{X: p.DstXInBytes, Y: p.DstY, Z: p.DstZ})
	src, srcErr := drvEndpointOf(p.SrcMemoryType, p.SrcHost, p.SrcDevice, p.SrcArray, p.SrcPitch, p.SrcHeight,
		hip.Pos{X: p.SrcXInBytes, Y: p.SrcY, Z: p.SrcZ})
	if err := cmp.Or(dstErr, srcErr); err != nil && !isEmpty(extent) {
		return nil, err
	}
	t := &transfer{givenDrv: &p, given: hip.Memcpy3DParms{Extent: extent, Kind: kindOf(p.DstMemoryType, p.SrcMemoryType)}}
	t.given.DstArray, t.given.DstPtr, t.given.DstPos = dst.inElements()
	t.given.SrcArray, t.given.SrcPtr, t.given.SrcPos = src.inElements()
	if a := cmp.Or(dst.array, src.array); a != nil {
		t.given.Extent.Width /= a.elementSize
	}
	return c.plan(t, dst, src, extent)
}

// params gives the copy in the form of hipMemcpy3D.
func (t *transfer) params() hip.Memcpy3DParms { return t.given }

// drvParams gives the copy in the form of hipDrvMemcpy3D.
func (t *transfer) drvParams() hip.DrvMemcpy3d {
	if t.givenDrv != nil {
		return *t.givenDrv
	}
	p := t.given
	dstType, dstUnit := typeOf(p.DstArray, t.dst)
	srcType, srcUnit := typeOf(p.SrcArray, t.src)
	return hip.DrvMemcpy3d{
		DstMemoryType: dstType, DstHost: p.DstPtr.Ptr, DstDevice: p.DstPtr.Ptr, DstArray: p.DstArray,
		DstXInBytes: p.DstPos.X * dstUnit, DstY: p.DstPos.Y, DstZ: p.DstPos.Z, DstPitch: p.DstPtr.Pitch, DstHeight: p.DstPtr.Ysize,
		SrcMemoryType: srcType, SrcHost: p.SrcPtr.Ptr, SrcDevice: p.SrcPtr.Ptr, SrcArray: p.SrcArray,
		SrcXInBytes: p.SrcPos.X * srcUnit, SrcY: p.SrcPos.Y, SrcZ: p.SrcPos.Z, SrcPitch: p.SrcPtr.Pitch, SrcHeight: p.SrcPtr.Ysize,
		WidthInBytes: p.Extent.Width * max(dstUnit, srcUnit), Height: p.Extent.Height, Depth: p.Extent.Depth,
	}
}

// typeOf returns the type of one end of a copy, and the bytes in each of its columns.
func typeOf(handle hip.Array, p operand) (hip.MemoryType, uint64) {
	if a, err := findArray(handle); err == nil {
		return hip.MemoryTypeArray, a.elementSize
	}
	if p.onDevice() {
		return hip.MemoryTypeDevice, 1
	}
	return hip.MemoryTypeHost, 1
}

package transfer

import (
	"cmp"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/box"
	"hipicd/drivers/core/loader"
	"hipicd/drivers/core/stream"
)

// pageable reports whether the program may reuse one end of the copy as soon as its call returns.
func (t *Copy) pageable() bool { return !t.Dst.Known || !t.Src.Known }

// within reports whether both ends are one device's own memory, for which the program has not asked to wait.
func (t *Copy) within(ordinal int32) bool {
	return !t.Dst.Memory.Synchronous && !t.Src.Memory.Synchronous &&
		t.Dst.OnDevice() && t.Src.OnDevice() && t.Dst.Memory.Ordinal == ordinal && t.Src.Memory.Ordinal == ordinal
}

// run issues a command that was built without an error, and then waits for the stream if asked to.
func (c call) run(work stream.Command, handle hip.Stream, wait bool, places ...Operand) error {
	s, err := c.Stream(handle)
	if err != nil {
		return err
	}
	if err := issueWithOwners(s, work, places); err != nil || !wait || s.Captured() {
		return err
	}
	return s.Finish()
}

// issueWithOwners orders work on the null stream with the null streams of the peers whose memory it uses.
func issueWithOwners(s *stream.Stream, work stream.Command, places []Operand) error {
	var owners []*stream.Stream
	for _, p := range places {
		if s.Handle == 0 && p.OnDevice() && p.Memory.Ordinal != s.Context.Ordinal {
			owners = append(owners, stream.Of(p.Memory.Ordinal).Null)
		}
	}
	for _, owner := range owners {
		if err := s.ComeAfter(owner); err != nil {
			return err
		}
	}
	err := s.Issue(work)
	for _, owner := range owners {
		err = cmp.Or(err, owner.ComeAfter(s))
	}
	return err
}

// copyAsync issues a copy, given the results of its check.
func (c call) copyAsync(handle hip.Stream, t *Copy, err error) error {
	if err != nil || box.IsEmpty(t.Extent) {
		return err
	}
	return c.run(t, handle, t.pageable(), t.Dst, t.Src)
}

// HipMemcpyWithStream does not wait for a copy within the device, whose result only later work can see.
func (c call) HipMemcpyWithStream(dst, src hip.Address, size uint64, kind hip.MemcpyKind, handle hip.Stream) error {
	t, err := NewCopy1D(c.Allocator, dst, src, size, kind)
	if err != nil || size == 0 {
		return err
	}
	if err := c.checkMayBlock(handle); err != nil {
		return err
	}
	return c.run(t, handle, !t.within(c.Ordinal), t.Dst, t.Src)
}

func (c call) HipMemcpyAsync(dst, src hip.Address, size uint64, kind hip.MemcpyKind, handle hip.Stream) error {
	t, err := NewCopy1D(c.Allocator, dst, src, size, kind)
	return c.copyAsync(handle, t, err)
}

func (c call) CopyFromOtherDomain(dst, src hip.Address, size uint64, handle hip.Stream) error {
	t := &Copy{Extent: hip.Extent{Width: size, Height: 1, Depth: 1}}
	var dstErr, srcErr error
	t.Dst, dstErr = Locate(hip.PitchedPtr{Ptr: dst}, hip.Pos{}, t.Extent)
	t.Src, srcErr = Locate(hip.PitchedPtr{Ptr: src}, hip.Pos{}, t.Extent)
	if err := cmp.Or(dstErr, srcErr); err != nil {
		return err
	}
	return c.run(t, handle, false, t.Dst)
}

func (c call) HipMemcpy2DAsync(dst hip.Address, dstPitch uint64, src hip.Address, srcPitch, width, height uint64,
	kind hip.MemcpyKind, handle hip.Stream,
) error {
	p := hip.Memcpy3DParms{
		DstPtr: hip.PitchedPtr{Ptr: dst, Pitch: dstPitch, Xsize: width, Ysize: height},
		SrcPtr: hip.PitchedPtr{Ptr: src, Pitch: srcPitch, Xsize: width, Ysize: height},
		Extent: hip.Extent{Width: width, Height: height, Depth: 1}, Kind: kind,
	}
	if err := checkKind(kind); err != nil || box.IsEmpty(p.Extent) {
		return err
	}
	if width > min(dstPitch, srcPitch) {
		return hip.ErrorInvalidPitchValue
	}
	t, err := check(c.Allocator, &Copy{given: p}, endpoint{ptr: p.DstPtr}, endpoint{ptr: p.SrcPtr}, p.Extent)
	return c.copyBoxAsync(handle, t, err)
}

func (c call) HipMemcpy3DAsync(p *hip.Memcpy3DParms, handle hip.Stream) error {
	if p == nil {
		return hip.ErrorInvalidValue
	}
	t, err := NewCopy(c.Allocator, *p)
	return c.copyBoxAsync(handle, t, err)
}

func (c call) HipDrvMemcpy3DAsync(p *hip.DrvMemcpy3d, handle hip.Stream) error {
	if p == nil {
		return hip.ErrorInvalidValue
	}
	t, err := NewDrvCopy(c.Allocator, *p)
	return c.copyBoxAsync(handle, t, err)
}

// checkMayBlock guards a copy that the caller waits for. Before ROCm 7 a stream captures it, if the program named one.
func (c call) checkMayBlock(handle hip.Stream) error {
	if !stream.Capturing() || (c.ABI < 7 && !loader.CallingThread().DefaultIsPerThread) {
		return nil
	}
	s, err := c.Stream(handle)
	if err != nil {
		return err
	}
	return s.CheckUncaptured()
}

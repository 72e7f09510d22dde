package core

import (
	"cmp"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/loader"
)

// pageable reports whether the program may reuse one end of the copy as soon as its call returns.
func (t *transfer) pageable() bool { return !t.dst.known || !t.src.known }

// within reports whether both ends are one device's own memory, for which the program has not asked to wait.
func (t *transfer) within(ordinal int32) bool {
	return !t.dst.memory.Synchronous && !t.src.memory.Synchronous &&
		t.dst.onDevice() && t.src.onDevice() && t.dst.memory.Ordinal == ordinal && t.src.memory.Ordinal == ordinal
}

// run issues a command that was built without an error, and then waits for the stream if asked to.
func (c transferCall) run(work command, handle hip.Stream, wait bool, places ...operand) error {
	s, err := c.stream(handle)
	if err != nil {
		return err
	}
	if err := s.issueWithOwners(work, places); err != nil || !wait || s.captured() {
		return err
	}
	return s.finish()
}

// issueWithOwners orders work on the null stream with the null streams of the peers whose memory it uses.
func (s *stream) issueWithOwners(work command, places []operand) error {
	var owners []*stream
	for _, p := range places {
		if s.handle == 0 && p.onDevice() && p.memory.Ordinal != s.context.ordinal {
			owners = append(owners, contextOf(p.memory.Ordinal).null)
		}
	}
	for _, owner := range owners {
		if err := s.comeAfter(owner); err != nil {
			return err
		}
	}
	err := s.issue(work)
	for _, owner := range owners {
		err = cmp.Or(err, owner.comeAfter(s))
	}
	return err
}

// copyAsync issues a copy, given the results of its check.
func (c transferCall) copyAsync(handle hip.Stream, t *transfer, err error) error {
	if err != nil || isEmpty(t.extent) {
		return err
	}
	return c.run(t, handle, t.pageable(), t.dst, t.src)
}

// hipMemcpyWithStream does not wait for a copy within the device, whose result only later work can see.
func (c transferCall) hipMemcpyWithStream(dst, src hip.Address, size uint64, kind hip.MemcpyKind, handle hip.Stream) error {
	t, err := c.newTransfer1D(dst, src, size, kind)
	if err != nil || size == 0 {
		return err
	}
	if err := c.checkMayBlock(handle); err != nil {
		return err
	}
	return c.run(t, handle, !t.within(c.ordinal), t.dst, t.src)
}

func (c transferCall) hipMemcpyAsync(dst, src hip.Address, size uint64, kind hip.MemcpyKind, handle hip.Stream) error {
	t, err := c.newTransfer1D(dst, src, size, kind)
	return c.copyAsync(handle, t, err)
}

func (c transferCall) copyFromOtherDomain(dst, src hip.Address, size uint64, handle hip.Stream) error {
	t := &transfer{extent: hip.Extent{Width: size, Height: 1, Depth: 1}}
	var dstErr, srcErr error
	t.dst, dstErr = locate(hip.PitchedPtr{Ptr: dst}, hip.Pos{}, t.extent)
	t.src, srcErr = locate(hip.PitchedPtr{Ptr: src}, hip.Pos{}, t.extent)
	if err := cmp.Or(dstErr, srcErr); err != nil {
		return err
	}
	return c.run(t, handle, false, t.dst)
}

func (c transferCall) hipMemcpy2DAsync(dst hip.Address, dstPitch uint64, src hip.Address, srcPitch, width, height uint64,
	kind hip.MemcpyKind, handle hip.Stream,
) error {
	p := hip.Memcpy3DParms{
		DstPtr: hip.PitchedPtr{Ptr: dst, Pitch: dstPitch, Xsize: width, Ysize: height},
		SrcPtr: hip.PitchedPtr{Ptr: src, Pitch: srcPitch, Xsize: width, Ysize: height},
		Extent: hip.Extent{Width: width, Height: height, Depth: 1}, Kind: kind,
	}
	if err := checkKind(kind); err != nil || isEmpty(p.Extent) {
		return err
	}
	if width > min(dstPitch, srcPitch) {
		return hip.ErrorInvalidPitchValue
	}
	t, err := c.plan(&transfer{given: p}, endpoint{ptr: p.DstPtr}, endpoint{ptr: p.SrcPtr}, p.Extent)
	return c.copyBoxAsync(handle, t, err)
}

func (c transferCall) hipMemcpy3DAsync(p *hip.Memcpy3DParms, handle hip.Stream) error {
	if p == nil {
		return hip.ErrorInvalidValue
	}
	t, err := c.newTransfer(*p)
	return c.copyBoxAsync(handle, t, err)
}

func (c transferCall) hipDrvMemcpy3DAsync(p *hip.DrvMemcpy3d, handle hip.Stream) error {
	if p == nil {
		return hip.ErrorInvalidValue
	}
	t, err := c.newDrvTransfer(*p)
	return c.copyBoxAsync(handle, t, err)
}

// checkMayBlock guards a copy that the caller waits for. Before ROCm 7 a stream captures it, if the program named one.
func (c transferCall) checkMayBlock(handle hip.Stream) error {
	if !capturing() || (c.ABI < 7 && !loader.CallingThread().DefaultIsPerThread) {
		return nil
	}
	s, err := c.stream(handle)
	if err != nil {
		return err
	}
	return s.checkUncaptured()
}

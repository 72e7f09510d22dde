package core

import (
	"cmp"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// pageable reports whether the program may reuse one end of the copy as soon as its call returns.
func (t *transfer) pageable() bool { return !t.dst.known || !t.src.known }

// within reports whether both ends are one device's own memory, for which the program has not asked to wait.
func (t *transfer) within(c *context) bool {
	return !t.dst.memory.Synchronous && !t.src.memory.Synchronous &&
		t.dst.onDevice() && t.src.onDevice() && t.dst.memory.Ordinal == c.ordinal && t.src.memory.Ordinal == c.ordinal
}

// run issues a command that was built without an error, and then waits for the stream if asked to.
func (c call) run(work command, handle hip.Stream, wait bool, places ...place) error {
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
func (s *stream) issueWithOwners(work command, places []place) error {
	var owners []*stream
	for _, p := range places {
		if s.handle == 0 && p.onDevice() && p.memory.Ordinal != s.context.ordinal {
			owners = append(owners, byOrdinal[p.memory.Ordinal].null)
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

// comeAfter holds the stream's later work until what another stream has been given, or must wait for, is over.
func (s *stream) comeAfter(other *stream) error {
	end, err := other.record()
	if err != nil {
		return err
	}
	defer end.release()
	return s.submit(func(q device.Queue) error { return q.After(end.Marker) })
}

// copyAsync issues a copy, given the results of its check.
func (c call) copyAsync(handle hip.Stream, t *transfer, err error) error {
	if err != nil || isEmpty(t.extent) {
		return err
	}
	return c.run(t, handle, t.pageable(), t.dst, t.src)
}

// hipMemcpyWithStream does not wait for a copy within the device, whose result only later work can see.
func (c call) hipMemcpyWithStream(dst, src hip.Address, size uint64, kind hip.MemcpyKind, handle hip.Stream) error {
	t, err := c.newTransfer1D(dst, src, size, kind)
	if err != nil || size == 0 {
		return err
	}
	if err := c.checkMayBlock(handle); err != nil {
		return err
	}
	return c.run(t, handle, !t.within(c.context), t.dst, t.src)
}

func (c call) hipMemcpyAsync(dst, src hip.Address, size uint64, kind hip.MemcpyKind, handle hip.Stream) error {
	t, err := c.newTransfer1D(dst, src, size, kind)
	return c.copyAsync(handle, t, err)
}

func (c call) copyFromOtherDomain(dst, src hip.Address, size uint64, handle hip.Stream) error {
	t := &transfer{extent: hip.Extent{Width: size, Height: 1, Depth: 1}}
	var dstErr, srcErr error
	t.dst, dstErr = locate(hip.PitchedPtr{Ptr: dst}, hip.Pos{}, t.extent)
	t.src, srcErr = locate(hip.PitchedPtr{Ptr: src}, hip.Pos{}, t.extent)
	if err := cmp.Or(dstErr, srcErr); err != nil {
		return err
	}
	return c.run(t, handle, false, t.dst)
}

func (c call) hipMemcpy2DAsync(dst hip.Address, dstPitch uint64, src hip.Address, srcPitch, width, height uint64,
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
	t, err := c.plan(&transfer{given: p}, end{ptr: p.DstPtr}, end{ptr: p.SrcPtr}, p.Extent)
	return c.copyBoxAsync(handle, t, err)
}

func (c call) hipMemcpy3DAsync(p *hip.Memcpy3DParms, handle hip.Stream) error {
	if p == nil {
		return hip.ErrorInvalidValue
	}
	t, err := c.newTransfer(*p)
	return c.copyBoxAsync(handle, t, err)
}

func (c call) hipDrvMemcpy3DAsync(p *hip.DrvMemcpy3d, handle hip.Stream) error {
	if p == nil {
		return hip.ErrorInvalidValue
	}
	t, err := c.newDrvTransfer(*p)
	return c.copyBoxAsync(handle, t, err)
}

// copy is for the runtime's own bytes, which the program's commands do not include.
func (s *stream) copy(dst, src hip.Address, size uint64, wait bool) error {
	t := transfer{dst: place{box: box{first: dst}}, src: place{box: box{first: src}}, extent: hip.Extent{Width: size, Height: 1, Depth: 1}}
	if err := t.enqueue(s); err != nil || !wait {
		return err
	}
	return s.finish()
}

package transfer

import (
	"errors"
	"runtime"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/box"
	"hipicd/drivers/core/stream"
)

// maxSnapshot bounds the bytes that one copy sets aside.
const maxSnapshot = 16 << 20

// copyBoxAsync is copyAsync for the 2D and 3D calls, which AMD's runtime queues behind a busy stream even if the source
// is pageable. The program may reuse such a source once the call returns, so it is read now, if nothing queued can write it.
func (c call) copyBoxAsync(handle hip.Stream, t *Copy, err error) error {
	if err != nil || box.IsEmpty(t.Extent) || t.Src.Known || !t.Dst.Known || t.Extent.Width*t.Extent.Height*t.Extent.Depth > maxSnapshot {
		return c.copyAsync(handle, t, err)
	}
	s, err := c.Stream(handle)
	if err != nil {
		return err
	}
	if s.Captured() {
		return c.copyAsync(handle, t, nil)
	}
	if err := s.FollowOthers(); err != nil {
		return err
	}
	if !errors.Is(s.Query(), hip.ErrorNotReady) || stream.PageableWritesPending() {
		return c.copyAsync(handle, t, nil)
	}
	early, release := t.withSnapshot()
	defer s.AfterWork(release)
	return issueWithOwners(s, early, []Operand{t.Dst})
}

// withSnapshot returns the same copy from a packed duplicate of its source, which lasts until release.
func (t Copy) withSnapshot() (_ *Copy, release func()) {
	e := t.Extent
	bytes := make([]byte, e.Width*e.Height*e.Depth)
	pinner := new(runtime.Pinner)
	pinner.Pin(&bytes[0])
	packed := box.Box{First: hip.Address(unsafe.Pointer(&bytes[0])), Pitch: e.Width, SlicePitch: e.Width * e.Height}
	for to, from := range box.Rows(e, packed, t.Src.Box) {
		copy(bytes[to-packed.First:], from.Bytes(e.Width))
	}
	t.Src.Box = packed
	return &t, pinner.Unpin
}

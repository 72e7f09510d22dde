package transfer

import (
	"errors"
	"runtime"
	"sync/atomic"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/box"
	"hipicd/drivers/core/stream"
)

// maxSnapshot bounds the bytes that one copy sets aside.
const maxSnapshot = 16 << 20

// graphsWritePageable is set for good by the first node that copies to pageable memory.
var graphsWritePageable atomic.Bool

// NoteGraphWritesPageable says that a graph may write pageable memory, which can then never be read early.
func NoteGraphWritesPageable() { graphsWritePageable.Store(true) }

// copyBoxAsync is copyAsync for the 2D and 3D calls, which do not wait for a busy stream to read
// pageable memory. AMD's runtime reads it later. Here it is read now, so that it may also be reused.
func (c call) copyBoxAsync(handle hip.Stream, t *Copy, err error) error {
	if err != nil || box.IsEmpty(t.Extent) || t.Src.Known || !t.Dst.Known || t.Extent.Width*t.Extent.Height*t.Extent.Depth > maxSnapshot {
		return c.copyAsync(handle, t, err)
	}
	s, err := c.Stream(handle)
	if err != nil {
		return err
	}
	// A host function or a graph that has yet to run may be what writes the source.
	if s.Captured() || stream.CallbacksPending() || graphsWritePageable.Load() {
		return c.copyAsync(handle, t, nil)
	}
	if err := s.FollowOthers(); err != nil {
		return err
	}
	if !errors.Is(s.Query(), hip.ErrorNotReady) {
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

package core

import (
	"errors"
	"runtime"
	"sync/atomic"
	"unsafe"

	"hipicd/dispatch/hip"
)

// maxSnapshot bounds the bytes that one copy sets aside.
const maxSnapshot = 16 << 20

// graphsWritePageable is set for good by the first node that copies to pageable memory.
var graphsWritePageable atomic.Bool

// noteGraphWritesPageable says that a graph may write pageable memory, which can then never be read early.
func noteGraphWritesPageable() { graphsWritePageable.Store(true) }

// copyBoxAsync is copyAsync for the 2D and 3D calls, which do not wait for a busy stream to read
// pageable memory. AMD's runtime reads it later. Here it is read now, so that it may also be reused.
func (c transferCall) copyBoxAsync(handle hip.Stream, t *transfer, err error) error {
	if err != nil || isEmpty(t.extent) || t.src.known || !t.dst.known || t.extent.Width*t.extent.Height*t.extent.Depth > maxSnapshot {
		return c.copyAsync(handle, t, err)
	}
	s, err := c.stream(handle)
	if err != nil {
		return err
	}
	// A host function or a graph that has yet to run may be what writes the source.
	if s.captured() || callbacksPending() || graphsWritePageable.Load() {
		return c.copyAsync(handle, t, nil)
	}
	if err := s.followOthers(); err != nil {
		return err
	}
	if !errors.Is(s.query(), hip.ErrorNotReady) {
		return c.copyAsync(handle, t, nil)
	}
	early, release := t.withSnapshot()
	defer s.afterWork(release)
	return s.issueWithOwners(early, []operand{t.dst})
}

// withSnapshot returns the same copy from a packed duplicate of its source, which lasts until release.
func (t transfer) withSnapshot() (_ *transfer, release func()) {
	e := t.extent
	bytes := make([]byte, e.Width*e.Height*e.Depth)
	pinner := new(runtime.Pinner)
	pinner.Pin(&bytes[0])
	packed := box{first: hip.Address(unsafe.Pointer(&bytes[0])), pitch: e.Width, slicePitch: e.Width * e.Height}
	for to, from := range rows(e, packed, t.src.box) {
		copy(bytes[to-packed.first:], from.Bytes(e.Width))
	}
	t.src.box = packed
	return &t, pinner.Unpin
}

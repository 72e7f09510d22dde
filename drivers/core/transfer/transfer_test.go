package transfer_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/device"
	"hipicd/drivers/device/fake"
)

func TestRandomBoxesAgreeWithLoops(t *testing.T) {
	const side, size = 6, 6 * 6 * 6
	for name, boxError := range map[string]error{"in one command": nil, "row by row": errors.ErrUnsupported} {
		t.Run(name, func(t *testing.T) {
			d, n := coretest.New(t), rand.New(rand.NewPCG(1, 2)).Uint64N
			d.Fake.Fail(fake.CopyBox, boxError)
			source, want := make([]byte, size), make([]byte, size)
			for i := range source {
				source[i] = byte(i)
			}
			dst := hip.PitchedPtr{Ptr: d.Malloc(size), Pitch: side, Ysize: side}
			src := hip.PitchedPtr{Ptr: d.Pageable(source), Pitch: side, Ysize: side}
			d.Must(d.HipMemsetD8Async(dst.Ptr, 0, size, 0))
			for round := range 200 {
				e := hip.Extent{Width: 1 + n(side), Height: 1 + n(side), Depth: 1 + n(side)}
				anywhere := func() hip.Pos {
					return hip.Pos{X: n(side + 1 - e.Width), Y: n(side + 1 - e.Height), Z: n(side + 1 - e.Depth)}
				}
				to, from, fills := anywhere(), anywhere(), round%2 == 0
				if fills {
					to = hip.Pos{}
					d.Must(d.HipMemset3DAsync(dst, int32(round), e, 0))
				} else {
					d.Must(d.HipMemcpy3DAsync(&hip.Memcpy3DParms{DstPtr: dst, DstPos: to, SrcPtr: src, SrcPos: from, Extent: e, Kind: hip.MemcpyDefault}, 0))
				}
				for i := range e.Width * e.Height * e.Depth {
					index := func(at hip.Pos) uint64 {
						return ((at.Z+i/e.Width/e.Height)*side+at.Y+i/e.Width%e.Height)*side + at.X + i%e.Width
					}
					if want[index(to)] = source[index(from)]; fills {
						want[index(to)] = byte(round)
					}
				}
				d.Holds(dst.Ptr, want...)
			}
		})
	}
}

func TestABadCopyOrFillAddsNoCommand(t *testing.T) {
	d := coretest.New(t)
	local, stranger := d.Malloc(16), coretest.New(t).Malloc(16)
	d.Refuses(hip.ErrorInvalidValue,
		d.HipMemcpyAsync(local+1, d.Pinned(16), 16, hip.MemcpyDefault, 0), d.HipMemcpyAsync(local+1, local, 4, hip.MemcpyDefault, 0),
		d.HipMemset2DAsync(local, 8, 0, 4, 3, 0), d.HipMemsetD32Async(local+2, 0, 1, 0), d.HipMemsetD8Async(d.Pageable([]byte{0}), 0, 1, 0))
	d.Refuses(hip.ErrorNotSupported, d.HipMemcpyAsync(local, stranger, 16, hip.MemcpyDefault, 0))
	if added := d.Fake.Calls(fake.Copy) + d.Fake.Calls(fake.CopyBox) + d.Fake.Calls(fake.Fill); added != 0 {
		t.Errorf("the queue got %d commands", added)
	}
}

func TestPinnedMemoryThatTheDriverCannotFillIsFilledByCopying(t *testing.T) {
	d := coretest.New(t, func(info *device.Info) { info.MapsPinned = false })
	pinned := d.Pinned(8)
	d.Fake.Fail(fake.Fill, errors.New("not this memory"))
	d.Must(d.HipMemsetD16Async(pinned, 0x0201, 3, 0))
	d.Holds(pinned, 1, 2, 1, 2, 1, 2, 0, 0)
}

func TestASmallCopyOnAnIdleCPUNeedsNoQueue(t *testing.T) {
	d := coretest.New(t, coretest.AsCPU)
	local := d.Malloc(2)
	d.Must(d.HipMemcpyAsync(local, d.Pageable([]byte{1, 2}), 2, hip.MemcpyDefault, 0))
	if d.Holds(local, 1, 2); d.Fake.Calls(fake.Copy) != 0 {
		t.Error("the queue got a copy")
	}
}

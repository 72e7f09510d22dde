package cuda

import (
	"bytes"
	"encoding/binary"
	"errors"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/tests/harness"
)

func got[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func must(err error) { got(0, err) }

// openStrict loads the strict libcuda into the test's own process, and returns a context and a queue.
func openStrict(t *testing.T, settings ...string) (*context, device.Queue) {
	t.Helper()
	strict := harness.CUDA(t)
	for _, setting := range append(strict.Env, append(settings, "HIPICD_CACHE_DIR="+t.TempDir())...) {
		name, value, _ := strings.Cut(setting, "=")
		t.Setenv(name, value)
	}
	c := got(got(Load(strict.Library))[0].Open())
	t.Cleanup(c.Close)
	q := got(c.NewQueue(device.Normal))
	t.Cleanup(q.Release)
	return c.(*context), q
}

func finish(q device.Queue) {
	end := got(q.End())
	defer end.Release()
	must(end.Wait())
}

func allocate(t *testing.T, c *context, kind device.Memory, size uint64) hip.Address {
	t.Helper()
	address := got(c.Alloc(kind, size))
	t.Cleanup(func() { must(c.Free(kind, address)) })
	return address
}

// newKernel returns one that adds its second argument to the word at its first.
func newKernel(t *testing.T, c *context, attributes string) device.Kernel {
	t.Helper()
	m := got(c.Build([]byte(`
define ptx_kernel void @add(ptr %word, i32 %more) ` + attributes + `{
  %old = load i32, ptr %word, align 4
  %new = add i32 %old, %more
  store i32 %new, ptr %word, align 4
  ret void
}
`)))
	t.Cleanup(m.Release)
	return got(m.Kernel("add", []device.Arg{{Kind: device.Pointer, Size: 8}, {Kind: device.Value, Offset: 8, Size: 4}}))
}

func adding(word hip.Address, more uint32) *device.Launch {
	values := binary.NativeEndian.AppendUint32(binary.NativeEndian.AppendUint64(nil, uint64(word)), more)
	return &device.Launch{Grid: [3]uint32{1, 1, 1}, Block: [3]uint32{1, 1, 1}, Values: values}
}

func TestALaunchAllocatesNothing(t *testing.T) {
	c, q := openStrict(t)
	k, word := newKernel(t, c, ""), allocate(t, c, device.Pinned, 4)
	clear(word.Bytes(4))
	launch := adding(word, 2)
	if allocations := testing.AllocsPerRun(99, func() { must(q.Launch(k, launch)) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
	if finish(q); word.Bytes(4)[0] != 200 {
		t.Errorf("the sum is %v", word.Bytes(4))
	}
}

func TestFillsOfEveryWidth(t *testing.T) {
	c, q := openStrict(t)
	const size = 64
	local, host := allocate(t, c, device.Local, size), allocate(t, c, device.Pinned, size)
	for _, width := range []int{1, 2, 4, 8} {
		pattern := []byte("abcdefgh")[:width]
		must(q.Fill(local, []byte{0}, size))
		must(q.Fill(local+8, pattern, size-16))
		must(q.Copy(host, local, size))
		want := make([]byte, size)
		copy(want[8:], bytes.Repeat(pattern, (size-16)/width))
		if finish(q); !bytes.Equal(host.Bytes(size), want) {
			t.Errorf("width %d: %q", width, host.Bytes(size))
		}
	}
}

// Behind a gate, no call would be there to return the error.
func TestALaunchIsCheckedBeforeItIsHeld(t *testing.T) {
	c, q := openStrict(t)
	k, gate := newKernel(t, c, `"nvvm.maxntid"="64" `), got(c.NewGate())
	must(q.After(gate))
	for name, change := range map[string]func(*device.Launch){
		"grid":   func(l *device.Launch) { l.Grid[2] = 1 << 16 },
		"block":  func(l *device.Launch) { l.Block[0] = 65 },
		"shared": func(l *device.Launch) { l.Shared = uint32(c.info.SharedMemory) + 1 },
	} {
		launch := adding(0, 0)
		if change(launch); !errors.Is(q.Launch(k, launch), device.ErrTooLarge) {
			t.Errorf("the %s is not too large", name)
		}
	}
	must(gate.Open())
	finish(q)
}

func TestMemoryThatWaitsToBeFreedMakesRoom(t *testing.T) {
	c, _ := openStrict(t)
	size := c.info.Memory / 3 * 2
	first := got(c.Alloc(device.Local, size))
	c.releases.starting.RLock() // as during another thread's launch
	defer c.releases.starting.RUnlock()
	must(c.Free(device.Local, first))
	if free := got(c.FreeMemory()); free >= size {
		t.Fatalf("%d bytes are free already", free)
	}
	allocate(t, c, device.Local, size)
}

func TestAnAllocationWaitsForAnotherThreadsRelease(t *testing.T) {
	c, _ := openStrict(t)
	begun, refused, freed := make(chan struct{}), make(chan struct{}), new(atomic.Bool)
	go c.releaseWhenIdle(1, func() {
		close(begun)
		<-refused
		time.Sleep(20 * time.Millisecond)
		freed.Store(true)
	})
	<-begun
	noteRefusal := sync.OnceFunc(func() { close(refused) })
	if err := c.makingRoom(func() error {
		if freed.Load() {
			return nil
		}
		noteRefusal()
		return device.ErrOutOfMemory
	}); err != nil {
		t.Error(err)
	}
}

func TestOnlyAWaitMakesPostponedReleases(t *testing.T) {
	c, q := openStrict(t)
	m, released := got(q.Mark()), false
	defer m.Release()
	c.releases.starting.RLock() // as during another thread's launch
	c.releaseWhenIdle(1, func() { released = true })
	c.releases.starting.RUnlock()
	for !got(m.Reached()) {
		runtime.Gosched()
	}
	if released {
		t.Error("a query made the release")
	}
	if must(m.Wait()); !released {
		t.Error("the wait did not make the release")
	}
}

func TestBadCodeIsExplained(t *testing.T) {
	c, _ := openStrict(t)
	if _, err := c.Load([]byte("no PTX")); err == nil || !strings.Contains(err.Error(), "cuModuleLoadDataEx: CUDA_ERROR_INVALID_") {
		t.Error(err)
	}
}

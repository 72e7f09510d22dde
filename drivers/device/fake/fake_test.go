package fake

import (
	"cmp"
	"encoding/binary"
	"errors"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/kernel/abi"
)

// fixture is a device with a queue, 64 bytes each of Local and Pinned memory, and a kernel that doubles a byte.
type fixture struct {
	*Device
	queue         device.Queue
	local, pinned hip.Address
	module        device.Module
	kernel        device.Kernel
	violations    []error
}

var errFault = errors.New("the byte is 0")

func newFixture(t *testing.T) *fixture {
	t.Helper()
	f := new(fixture)
	f.Device = New(func(err error) { f.violations = append(f.violations, err) })
	var errs [6]error
	f.queue, errs[0] = f.NewQueue(device.Normal)
	f.local, errs[1] = f.Alloc(device.Local, 64)
	f.pinned, errs[2] = f.Alloc(device.Pinned, 64)
	_, errs[3] = f.Image(abi.Data{}, Kernel{Name: "double", Body: func(r Run) error {
		b := r.Memory(hip.Address(r.Arg(0)), 1)
		if b[0] *= 2; b[0] == 0 {
			return errFault
		}
		return nil
	}})
	f.module, errs[4] = f.Build(nil)
	f.kernel, errs[5] = f.module.Kernel("double", []device.Arg{{Kind: device.Pointer, Size: wordSize}})
	if err := errors.Join(errs[:]...); err != nil {
		t.Fatal(err)
	}
	return f
}

func (f *fixture) launch() error {
	return f.queue.Launch(f.kernel, &device.Launch{Values: binary.NativeEndian.AppendUint64(nil, uint64(f.local))})
}

func (f *fixture) end() device.Marker {
	m, _ := f.queue.End() // it fails only when told to
	return m
}

func TestCommandsRunInOrderOnceTheGateOpens(t *testing.T) {
	f := newFixture(t)
	gate, _ := f.NewGate()
	err := cmp.Or(f.queue.After(gate), f.queue.Fill(f.local, []byte{3, 4}, 8), f.launch(),
		f.queue.CopyBox(device.Box{First: f.pinned, Pitch: 3}, device.Box{First: f.local, Pitch: 2}, hip.Extent{Width: 2, Height: 2, Depth: 1}))
	end := f.end()
	if reached, _ := end.Reached(); err != nil || reached {
		t.Fatalf("before the gate opens: reached is %t, and the error %v", reached, err)
	}
	if err := cmp.Or(gate.Open(), end.Wait()); err != nil || !slices.Equal(f.pinned.Bytes(5), []byte{6, 4, Garbage, 3, 4}) {
		t.Errorf("got %v and %v", f.pinned.Bytes(5), err)
	}
	gate.Release()
	end.Release()
	f.queue.Release()
	f.kernel.Release()
	f.module.Release()
	_, _ = f.Free(device.Local, f.local), f.Free(device.Pinned, f.pinned)
	if f.Close(); f.violations != nil {
		t.Errorf("a correct user caused %v", f.violations)
	}
}

func TestFailures(t *testing.T) {
	f := newFixture(t)
	f.Fail(Launch, device.ErrOutOfMemory)
	if err := f.launch(); !errors.Is(err, device.ErrOutOfMemory) || f.Calls(Launch) != 1 {
		t.Errorf("a launch that was told to fail gave %v", err)
	}
	f.Fail(Launch, nil)
	if err := cmp.Or(f.queue.Fill(f.local, []byte{0}, 1), f.launch(), f.end().Wait()); !errors.Is(err, errFault) {
		t.Errorf("the marker after a kernel's fault gave %v", err)
	}
}

func TestTheHostFaultsOnLocalMemory(t *testing.T) {
	f := newFixture(t)
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() == nil {
			t.Error("the write went through")
		}
	}()
	f.local.Bytes(1)[0] = 1
}

func TestBrokenRulesAreReported(t *testing.T) {
	for want, misuse := range map[string]func(*fixture){
		"freed while work uses it":     func(f *fixture) { _, _ = f.launch(), f.Free(device.Local, f.local) },
		"no allocation of that kind":   func(f *fixture) { _ = f.Free(device.Local, f.pinned) },
		"runs out of its allocation":   func(f *fixture) { _ = f.queue.Copy(f.local+1, f.pinned, 64) },
		"overlaps its source":          func(f *fixture) { _ = f.queue.Copy(f.local+1, f.local, 2) },
		"aligned patterns":             func(f *fixture) { _ = f.queue.Fill(f.local+1, []byte{1, 2}, 2) },
		"managed memory":               func(f *fixture) { _ = f.queue.Prefetch(f.local, 1, false) },
		"other than a launch":          func(f *fixture) { _, _ = f.queue.BeginBatch(), f.end() },
		"released with work in flight": func(f *fixture) { f.end(); f.queue.Release() },
		"queue is used after Release":  func(f *fixture) { f.queue.Release(); f.end() },
		"marker is used after Release": func(f *fixture) { m := f.end(); m.Release(); m.Release() },
		"has a time":                   func(f *fixture) { _, _ = f.end().Time() },
		"while it is launched":         func(f *fixture) { _ = f.launch(); f.kernel.Release() },
		"before its kernels":           func(f *fixture) { f.module.Release() },
		"with objects alive":           (*fixture).Close,
	} {
		f := newFixture(t)
		f.Stall()
		if misuse(f); len(f.violations) != 1 || !strings.Contains(f.violations[0].Error(), want) {
			t.Errorf("wanted one report with %q, and got %v", want, f.violations)
		}
	}
}

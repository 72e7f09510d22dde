package module_test

import (
	"encoding/binary"
	"errors"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/device/fake"
	"hipicd/internal/process/entry" // The first word points at x, which is followed by zeros.
	"hipicd/kernel/abi"
)

func TestVariablesAreInitialisedAndRelocated(t *testing.T) {
	d := coretest.New(t)
	m, f := d.Load(abi.Data{
		Size: 12, Align: 8, Init: []byte{8, 0, 0, 0, 0, 0, 0, 0, 41}, Pointers: []int{0}, Resets: true,
		Variables: []abi.Variable{{Name: "x", Span: abi.Span{Offset: 8, Size: 4}}},
	}, fake.Kernel{Name: "increments", Body: func(r fake.Run) error {
		r.Memory(hip.Address(binary.NativeEndian.Uint64(r.Memory(r.Data(), 8))), 1)[0]++
		return nil
	}})
	var x hip.Address
	d.Must(d.HipModuleGetGlobal(&x, nil, m, coretest.CString("x")), d.Launch(f, 0))
	d.Holds(x, 42, 0, 0, 0)
	d.Must(d.HipDeviceReset())
	d.Holds(x, 41)
}

func TestAnUnloadedModuleLastsUntilItsLaunchesAreOver(t *testing.T) {
	d := coretest.New(t)
	m, f := d.Load(abi.Data{}, coretest.Digits)
	number, resume := d.Pinned(1), d.Stall()
	d.Must(d.Launch(f, 0, number, 3), d.HipModuleUnload(m))
	d.Refuses(hip.ErrorInvalidHandle, d.Launch(f, 0, number, 4))
	resume()
	if d.Holds(number, 3); !core.Drain() || d.Fake.Live().Modules != 0 {
		t.Errorf("the device still has %+v", d.Fake.Live())
	}
}

func TestAModuleIsBuiltAtItsFirstLaunchAndAgainForLargeGrids(t *testing.T) {
	d := coretest.New(t)
	_, f := d.Load(abi.Data{}, coretest.Digits)
	params := d.Params(d.Pinned(1), 0)
	d.Refuses(hip.ErrorNotSupported, d.As(7, entry.LoaderSite).HipModuleLaunchKernel(f, 1, 1, 1, 1, 1, 1, 0, 0, params, nil))
	for _, c := range []struct{ grid, builds uint32 }{{1, 1}, {1 << 20, 1}, {1 << 21, 2}, {1 << 22, 2}} {
		if d.Must(d.HipModuleLaunchKernel(f, c.grid, 1, 1, 1, 1, 1, 0, 0, params, nil)); d.Fake.Calls(fake.Build) != int(c.builds) {
			t.Errorf("after a grid of %d blocks there have been %d builds", c.grid, d.Fake.Calls(fake.Build))
		}
	}
}

func TestLaunchesThatCannotRun(t *testing.T) {
	d := coretest.New(t)
	_, f := d.Load(abi.Data{}, fake.Kernel{Name: "empty", Body: func(fake.Run) error { return nil }})
	d.Refuses(hip.ErrorInvalidValue,
		d.HipModuleLaunchKernel(f, 0, 1, 1, 1, 1, 1, 0, 0, nil, nil), d.HipModuleLaunchKernel(f, 1, 1, 1, 1, 1, 1, 1<<20, 0, nil, nil))
	d.Refuses(hip.ErrorInvalidConfiguration, d.HipModuleLaunchKernel(f, 1, 1, 1, 64, 32, 1, 0, 0, nil, nil),
		d.As(6, entry.OrdinarySite).HipModuleLaunchKernel(f, 0, 1, 1, 1, 1, 1, 0, 0, nil, nil))
	_, unbuilt := d.Load(abi.Data{}, coretest.Digits)
	d.Fake.Fail(fake.Build, errors.New("the compiler crashed"))
	d.Refuses(hip.ErrorInvalidImage, d.Launch(unbuilt, 0, 0, 0))
}

func TestLaunchesAllocateNothing(t *testing.T) {
	d, sum := coretest.New(t), uint64(0)
	_, f := d.Load(abi.Data{}, fake.Kernel{Name: "add", Params: []abi.ArgKind{abi.ArgValue}, Body: func(r fake.Run) error { sum += r.Arg(0); return nil }})
	params := d.Params(0)
	argument := (*uint64)(params.Pointer())
	for _, inBurst := range []bool{false, true} {
		d.Fake.Info().Batches, sum, *argument = inBurst, 0, 0
		launch := func() {
			*argument++
			if err := d.HipModuleLaunchKernel(f, 1, 1, 1, 1, 1, 1, 0, 0, params, nil); err != nil {
				t.Fatal(err)
			}
		}
		const warmUp, counted = 2 * stream.MaxBacklog, 500
		for range warmUp {
			launch()
		}
		allocations := testing.AllocsPerRun(counted-1, launch) // which adds a run of its own
		d.Must(d.HipDeviceSynchronize())
		if n := uint64(warmUp + counted); allocations != 0 || sum != n*(n+1)/2 {
			t.Errorf("in a burst: %t: %v allocations for each launch, and a sum of %d", inBurst, allocations, sum)
		}
	}
}

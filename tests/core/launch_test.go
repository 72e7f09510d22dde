package core_test

import (
	"cmp"
	"testing"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/stream"
	"hipicd/tests/harness"
)

func TestLaunchesAllocateNothing(t *testing.T) {
	path := harness.Compile(t, "add.hip", "--cuda-device-only", "-c")
	c, on := onPoCL(t)
	var module hip.Module
	var f hip.Function
	var memory hip.Address
	mustSucceed(t, c.HipModuleLoad(&module, unsafe.StringData(path+"\x00")))
	mustSucceed(t, cmp.Or(c.HipModuleGetFunction(&f, module, unsafe.StringData("add\x00")), c.HipHostMalloc(&memory, 64, 0)))
	// The counter, the two arguments, and the pointers to those.
	words := unsafe.Slice((*hip.Address)(memory.Pointer()), 5)
	words[1], words[3], words[4] = memory, memory+8, memory+16

	for _, inBurst := range []bool{false, true} {
		on.Info.Batches = inBurst
		words[0], words[2] = 0, 0
		launch := func() {
			words[2]++
			mustSucceed(t, c.HipModuleLaunchKernel(f, 1, 1, 1, 1, 1, 1, 0, 0, &words[3], nil))
		}
		const warmUp, counted = 2 * stream.MaxBacklog, 500
		for range warmUp {
			launch()
		}
		allocations := testing.AllocsPerRun(counted-1, launch) // which adds a run of its own
		mustSucceed(t, c.HipDeviceSynchronize())
		if n := hip.Address(warmUp + counted); allocations != 0 || words[0] != n*(n+1)/2 {
			t.Errorf("in a burst: %t: %v allocations for each launch, and a sum of %d", inBurst, allocations, words[0])
		}
	}
}

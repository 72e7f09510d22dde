package core

import (
	"cmp"
	"os"
	"testing"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/tests/harness"
)

func TestLaunchesAllocateNothing(t *testing.T) {
	image, err := os.ReadFile(harness.Compile(t, "add.hip", "--cuda-device-only", "-c"))
	mustSucceed(t, err)
	c := onPoCL(t)
	var module hip.Module
	var f hip.Function
	var memory hip.Address
	mustSucceed(t, c.parts.modules.loadModule(&module, image))
	mustSucceed(t, cmp.Or(c.hipModuleGetFunction(&f, module, unsafe.StringData("add\x00")), c.hipHostMalloc(&memory, 64, 0)))
	// The counter, the two arguments, and the pointers to those.
	words := unsafe.Slice((*hip.Address)(memory.Pointer()), 5)
	words[1], words[3], words[4] = memory, memory+8, memory+16

	for _, inBurst := range []bool{false, true} {
		c.parts.memory.info.Batches = inBurst
		words[0], words[2] = 0, 0
		launch := func() {
			words[2]++
			mustSucceed(t, c.hipModuleLaunchKernel(f, 1, 1, 1, 1, 1, 1, 0, 0, &words[3], nil))
		}
		const warmUp, counted = 2 * maxBacklog, 500
		for range warmUp {
			launch()
		}
		allocations := testing.AllocsPerRun(counted-1, launch) // which adds a run of its own
		mustSucceed(t, c.hipDeviceSynchronize())
		if n := hip.Address(warmUp + counted); allocations != 0 || words[0] != n*(n+1)/2 {
			t.Errorf("in a burst: %t: %v allocations for each launch, and a sum of %d", inBurst, allocations, words[0])
		}
	}
}

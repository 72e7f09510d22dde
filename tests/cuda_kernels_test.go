package tests

import (
	"testing"

	"hipicd/tests/harness"
)

// These programs were written for the CPU driver's vectors and regions. The cases here hold on any GPU with warps of 32.
func TestCUDAKeepsWarpsTogether(t *testing.T) {
	t.Parallel()
	for source, names := range map[string][]string{
		"lockstep.hip": {"plainMemory", "warpsAndBlocksWait", "locks", "delaysOverlap"},
		"vectors.hip": {
			"addresses", "records", "puns", "squares", "comparisons", "division", "everyThreadRunsOnce", "atomicsOnOneAddress", "emptyArms",
			"noLaneStores",
		},
		"regions.hip": {"values", "arrays", "largeArrays", "apart", "exits", "loaded"},
	} {
		for _, name := range names {
			t.Run(name, func(t *testing.T) { onHipicd(harness.Compile(t, source), harness.CUDA(t), name).Run(t).MustPass(t) })
		}
	}
}

func TestCUDAPrivateMemory(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"smallStack", "arrays", "recursion"} {
		t.Run(name, func(t *testing.T) { privateMemoryCase(t, harness.CUDA(t), t.TempDir(), name, "8192") })
	}
}

func TestCUDATakesWhatOtherDevicesTake(t *testing.T) {
	t.Parallel()
	harness.BySampledProducers(t, func(t *testing.T, producer harness.Producer) {
		program := harness.Build{Sources: []string{"ptx_cases.hip"}, Producer: producer}.Compile(t)
		for _, name := range []string{"copies", "privateAtomics", "sharedCasts", "narrowShared", "longLoop", "signals", "skippedBarrier", "arguments"} {
			t.Run(name, func(t *testing.T) { onHipicd(program, harness.CUDA(t), name).Run(t).MustPass(t) })
		}
	})
}

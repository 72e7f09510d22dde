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

package tests

import (
	"testing"

	"hipicd/tests/harness"
)

func TestAllocation(t *testing.T) { harness.Passes(t, "allocation.hip", "everything") }

func TestPoolWithALimit(t *testing.T) {
	t.Parallel()
	program := harness.Build{Sources: []string{"allocation.hip"}, Link: harness.ROCm7}.Compile(t)
	run := onHipicd(program, harness.LevelZero(t), "limitedPool")
	run.Preload = harness.ROCm7
	run.Run(t).MustPass(t)
}

func TestUnusedMemoryGoesBackUnderPressure(t *testing.T) {
	run := onHipicd(harness.Compile(t, "allocation.hip"), harness.LevelZero(t), "pressure")
	run.Env = []string{"STRICT_ZE_MEMORY=67108864"}
	run.Run(t).MustPass(t)
}

func TestAllocationsAboveTheDriversLargest(t *testing.T) {
	run := onHipicd(harness.Compile(t, "allocation.hip"), harness.PoCL(t), "large")
	run.Env = []string{"POCL_MEMORY_LIMIT=1"}
	run.Run(t).MustPass(t)
}

func TestManyAllocations(t *testing.T) { harness.Passes(t, "allocation.hip", "many") }

func TestHintsReachLevelZero(t *testing.T) {
	run := onHipicd(harness.Compile(t, "allocation.hip"), harness.LevelZero(t), "advice")
	run.Env = []string{"STRICT_ZE_SHOW_HINTS=1"}
	mustHold(t, run.Run(t).MustPass(t).Stdout,
		"read mostly of 2 bytes\nnot read mostly of 1 bytes\npreferred of ", "not preferred of 3 bytes\nprefetch of 4 bytes\n")
}

func TestPoolsServePeers(t *testing.T) {
	harness.OnEachPairOfPeers(t, func(t *testing.T, runtime harness.Runtime) {
		onHipicd(harness.Compile(t, "allocation.hip"), runtime, "peerPools").Run(t).MustPass(t)
	})
}

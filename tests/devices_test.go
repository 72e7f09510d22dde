package tests

import (
	"testing"

	"hipicd/tests/harness"
)

func TestFunctionsAreFoundByName(t *testing.T) {
	t.Parallel()
	onHipicd(harness.Compile(t, "devices.hip"), harness.PoCL(t), "lookup").Run(t).MustPass(t)
}

func TestPeersUseOneAnothersMemory(t *testing.T) {
	t.Parallel()
	harness.OnEachPairOfPeers(t, func(t *testing.T, runtime harness.Runtime) {
		onHipicd(harness.Compile(t, "devices.hip"), runtime, "peers").Run(t).MustPass(t)
	})
}

package tests

import (
	"testing"

	"hipicd/tests/harness"
)

func TestGraphs(t *testing.T) {
	t.Parallel()
	program := harness.Build{Sources: []string{"graphs.hip"}, Link: harness.ROCm5}.Compile(t)
	passes := func(t *testing.T, name string, runtimes ...harness.Runtime) {
		harness.Command{Path: program, Args: []string{name}, Runtimes: runtimes, Preload: harness.ROCm5}.Run(t).MustPass(t)
	}
	for _, name := range []string{"built", "captured"} {
		t.Run(name, func(t *testing.T) {
			harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) { passes(t, name, runtime) })
		})
	}
	t.Run("peers", func(t *testing.T) { passes(t, "twoDevices", harness.TwoPoCLDevices(t)) })
	t.Run("cpuPeers", func(t *testing.T) { passes(t, "twoDevices", harness.TwoCPUDevices(t)) })
	t.Run("twoDrivers", func(t *testing.T) { passes(t, "twoDevices", harness.OpenCLRuntimes(t)...) })
}

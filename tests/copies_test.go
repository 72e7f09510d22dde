package tests

import (
	"testing"

	"hipicd/tests/harness"
)

func TestCopies(t *testing.T) { harness.Passes(t, "copies.hip") }

func TestCopiesBetweenDevices(t *testing.T) {
	program := harness.Compile(t, "copies.hip")
	for name, runtimes := range map[string][]harness.Runtime{
		"peers":     {harness.TwoPoCLDevices(t)},
		"cpuPeers":  {harness.TwoCPUDevices(t)},
		"levelZero": {harness.PoCL(t), harness.LevelZero(t)},
		"forwarded": {harness.Intel(t), harness.Forwarded(t)},
	} {
		t.Run(name, func(t *testing.T) {
			harness.Command{Path: program, Runtimes: runtimes, Preload: harness.ROCm5}.Run(t).MustPass(t)
		})
	}
}

package tests

import (
	"testing"

	"hipicd/tests/harness"
)

func TestIntelGPUsTakeAKernel(t *testing.T) {
	t.Parallel()
	program := harness.Compile(t, "cache.hip")
	harness.OnEachIntelGPU(t, func(t *testing.T, _ harness.IntelGPU, runtime harness.Runtime) {
		mustHold(t, harness.EveryKernel(t, program, runtime).Run(t).MustPass(t).Stdout, "hipSuccess ")
	})
}

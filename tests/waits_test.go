package tests

import (
	"testing"

	"hipicd/tests/harness"
)

func waitsProgram(t *testing.T) string {
	t.Helper()
	return harness.Build{Sources: []string{"waits.hip"}, Link: harness.ROCm5}.Compile(t)
}

func TestAWaitSeesABriefValue(t *testing.T) {
	t.Parallel()
	program := waitsProgram(t)
	harness.OnEachBuiltInRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		onHipicd(program, runtime, "briefValues").Run(t).MustPass(t)
	})
}

func TestAWaitSeesABriefValueAcrossDrivers(t *testing.T) {
	t.Parallel()
	pair := []harness.Runtime{harness.LevelZero(t), harness.Intel(t)}
	harness.Command{Path: waitsProgram(t), Args: []string{"briefValuesAcrossDrivers"}, Runtimes: pair, Preload: harness.ROCm5}.Run(t).MustPass(t)
}

func TestAWaitingThreadIsNotCaughtInASpinningKernel(t *testing.T) {
	t.Parallel()
	for _, runtime := range []harness.Runtime{harness.PoCL(t), harness.Intel(t)} {
		onHipicd(waitsProgram(t), runtime, "waitBesideASpinningKernel").Run(t).MustPass(t)
	}
}

func TestExitRunsQueuedWork(t *testing.T) {
	t.Parallel()
	program := waitsProgram(t)
	for _, name := range []string{"exitBeforeSlowWork", "exitBeforeALateValue"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			harness.OnEachBuiltInRuntime(t, func(t *testing.T, runtime harness.Runtime) {
				mustHold(t, onHipicd(program, runtime, name).Run(t).MustPass(t).Stdout, "the kernel has run\nthe callback has run\n")
			})
		})
	}
}

func TestExitDoesNotWaitForTheCallbackThatCallsIt(t *testing.T) {
	t.Parallel()
	mustHold(t, onHipicd(waitsProgram(t), harness.PoCL(t), "exitInACallback").Run(t).MustPass(t).Stderr, "still running")
}

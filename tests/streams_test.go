package tests

import (
	"testing"

	"hipicd/tests/harness"
)

// streamsProgram links against hipicd, since it makes calls that ROCm 5 lacks.
func streamsProgram(t *testing.T) string {
	t.Helper()
	return harness.Build{Sources: []string{"streams.hip"}, Link: harness.ROCm5}.Compile(t)
}

func TestStreams(t *testing.T) {
	t.Parallel()
	program := streamsProgram(t)
	for _, name := range []string{"values", "callbacks", "queries"} {
		t.Run(name, func(t *testing.T) {
			harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
				onHipicd(program, runtime, name).Run(t).MustPass(t)
			})
		})
	}
}

func TestExitLeavesAWaitingStream(t *testing.T) {
	t.Parallel()
	program := streamsProgram(t)
	harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		result := onHipicd(program, runtime, "exitWhileWaiting").Run(t).MustPass(t)
		mustHold(t, result.Stderr, "still waits for a value")
	})
}

func TestStreamsAcrossDrivers(t *testing.T) {
	t.Parallel()
	for _, pair := range [][]harness.Runtime{{harness.Intel(t), harness.Forwarded(t)}, {harness.LevelZero(t), harness.Intel(t)}} {
		command := harness.Command{Path: streamsProgram(t), Args: []string{"acrossDrivers"}, Runtimes: pair, Preload: harness.ROCm5}
		command.Run(t).MustPass(t)
		command.Args = []string{"exitWhileWaiting"}
		mustHold(t, command.Run(t).MustPass(t).Stderr, "still waits for a value")
	}
}

package tests

import (
	"strings"
	"testing"

	"hipicd/tests/harness"
)

func TestCPUThreads(t *testing.T) {
	t.Parallel()
	program := harness.Compile(t, "cpu_threads.hip")
	for _, name := range []string{
		"everyBlockRunsOnceInOrder", "aShortKernelMayTurnLong", "spinningStreamsStarveNone", "aWaitingThreadStopsAtItsEvent",
		"signalsReachAThreadThatRunsBlocks", "aThreadThatBlocksFaultsSurvivesThem", "exitInAHandler", "idleThreadsSleep",
		"blockedStreamsHoldFewThreads", "blocksThatWaitGetThreads",
	} {
		for _, threads := range []string{"1", "2", "5"} {
			t.Run(name+"/"+threads, func(t *testing.T) {
				runtime := harness.CPU(t)
				runtime.Env = []string{"HIPICD_CPU_THREADS=" + threads}
				if result := onHipicd(program, runtime, name).Run(t).MustPass(t); strings.Contains(result.Stderr, "still running") {
					t.Errorf("the exit has waited in vain:\n%v", result)
				}
			})
		}
	}
}

func TestCPUThreadsFollowTheAffinityMask(t *testing.T) {
	t.Parallel()
	onHipicd(harness.Compile(t, "cpu_threads.hip"), harness.CPU(t), "threadsFollowTheAffinityMask").Run(t).MustPass(t)
}

func TestOnlyGosMonitorWaitsForItsTurn(t *testing.T) {
	t.Parallel()
	onHipicd(harness.Compile(t, "cpu_threads.hip"), harness.CPU(t), "onlyGosMonitorWaitsForItsTurn").Run(t).MustPass(t)
}

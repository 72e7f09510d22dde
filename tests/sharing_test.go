package tests

import (
	"strings"
	"testing"

	"hipicd/tests/harness"
)

func TestVirtualMemory(t *testing.T) {
	t.Parallel()
	program := harness.Compile(t, "sharing.hip")
	harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		result := onHipicd(program, runtime, "virtualMemory").Run(t).MustPass(t)
		if got, want := strings.Contains(result.Stdout, "DMA-BUF"), runtime.Name == "level-zero"; got != want {
			t.Errorf("exports DMA-BUFs: %t, not %t", got, want)
		}
		if got, want := !strings.Contains(result.Stdout, "no offsets"), runtime.Name != "cuda"; got != want {
			t.Errorf("maps at offsets: %t, not %t", got, want)
		}
		mustHold(t, result.Stderr, "not all mapped", "hipMemSetAccess has not allowed", "already mapped", "still mapped")
	})
}

func TestVirtualMemoryOnTwoDevices(t *testing.T) {
	program := harness.Compile(t, "sharing.hip")
	for name, runtimes := range map[string][]harness.Runtime{
		"peers":     {harness.TwoPoCLDevices(t)},
		"cpuPeers":  {harness.TwoCPUDevices(t)},
		"cudaPeers": {harness.TwoCUDADevices(t)},
		"drivers":   {harness.Intel(t), harness.LevelZero(t)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			harness.Command{Path: program, Args: []string{"twoDevices"}, Runtimes: runtimes, Preload: harness.ROCm5}.Run(t).MustPass(t)
		})
	}
}

func TestTwoProcessesShareMemoryAndEvents(t *testing.T) {
	program := harness.Compile(t, "sharing.hip")
	harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		result := onHipicd(program, runtime, "twoProcesses").Run(t).MustPass(t)
		mustHold(t, result.Stderr, "not a handle that hipicd made", "has ended or released it", "the process that recorded it has ended")
	})
}

func TestAnOldLevelZeroDriverRefusesToShare(t *testing.T) {
	command := onHipicd(harness.Compile(t, "sharing.hip"), harness.LevelZero(t), "refusals")
	command.Env = []string{"STRICT_ZE_OLD=1"}
	command.Run(t).MustPass(t)
}

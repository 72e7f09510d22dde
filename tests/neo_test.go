package tests

import (
	"fmt"
	"path"
	"testing"

	"hipicd/tests/harness"
)

// The programs' own checks of results are off, since nothing runs. Each call that they expect to succeed must.
func TestIntelGPUsAcceptTheRuntimesCalls(t *testing.T) {
	t.Parallel()
	for source, cases := range map[string][]string{
		"allocation.hip": {"everything"},
		"discrete.hip":   {"callbackAfterPrintf", "valueThatAlwaysHolds", "setUpBehindAFullRing", "nullArgument", "registeredMemory"},
		"graphs.hip":     {"copiesAndFills", "updates", "captured"},
		"launches.hip":   {""},
		"level_zero.hip": {"litter", "over4GiB"},
		"modules.hip":    {"variables"},
		"runtime.hip":    {"properties", "errors", "allocation", "copies", "pitched", "indirect", "launchErrors", "handles", "reset", "threads"},
		"streams.hip":    {"callbacks", "queries"},
		"textures.hip":   {""},
	} {
		for _, name := range cases {
			t.Run(path.Join(source, name), func(t *testing.T) {
				t.Parallel()
				harness.OnEachIntelGPU(t, func(t *testing.T, _ harness.IntelGPU, runtime harness.Runtime) {
					simulate(t, source, runtime, name)
				})
			})
		}
	}
}

// simulate runs a program on a simulated GPU, where only the results of calls can be checked.
func simulate(t *testing.T, source string, runtime harness.Runtime, name string, env ...string) harness.Result {
	t.Helper()
	command := onHipicd(compileWithKernels(t, source), runtime, name)
	command.Env = append([]string{"CHECK_ONLY_CALLS=1"}, env...)
	return command.Run(t).MustPass(t)
}

// The setting gives these GPUs what later ones do by default.
func TestIntelGPUsReadACopysSourceWhenItRuns(t *testing.T) {
	t.Parallel()
	harness.OnEachIntelGPU(t, func(t *testing.T, _ harness.IntelGPU, runtime harness.Runtime) {
		simulate(t, "discrete.hip", runtime, "copyReadsWhenItRuns", "EnableCopyWithStagingBuffers=1")
	})
}

func cooperates(t *testing.T, runtime harness.Runtime) bool {
	t.Helper()
	return runtime.Name == harness.DataCenterMax.LevelZero(t).Name
}

func TestIntelGPUsAreDescribedAlikeByBothAPIs(t *testing.T) {
	t.Parallel()
	multiprocessors := map[harness.IntelGPU]int{harness.Arc: 32, harness.DataCenterMax: 64, harness.TigerLake: 6}
	harness.OnEachIntelGPU(t, func(t *testing.T, gpu harness.IntelGPU, runtime harness.Runtime) {
		mustHold(t, simulate(t, "discrete.hip", runtime, "describe").Stdout,
			fmt.Sprintf("%d multiprocessors, cooperative %t, high addresses %t\n", multiprocessors[gpu], cooperates(t, runtime), gpu != harness.TigerLake))
		if cooperates(t, runtime) {
			mustHold(t, simulate(t, "discrete.hip", runtime, "cooperativeLaunches").Stderr, "the device runs 64 of their size at once")
		}
	})
}

// No manifest is involved: the built-in drivers find the two loaders.
func TestLevelZeroIsPreferredForAGPUThatBothAPIsReport(t *testing.T) {
	t.Parallel()
	both, openCL := harness.Arc.LevelZero(t), harness.Arc.OpenCL(t)
	command := onHipicd(discreteProgram(t), both, "count")
	for setting, driver := range map[string]string{"HIPICD_DRIVERS_DISABLE=": "(Level Zero ", "HIPICD_DRIVERS_DISABLE=level-zero": "(Intel(R) OpenCL Graphics "} {
		command.Env = []string{driverFilesSetting(), harness.OpenCLVendors(t, openCL), "HIPICD_LOG=info", setting}
		r := command.Run(t).MustPass(t)
		mustHold(t, r.Stdout, "1 device")
		mustHold(t, r.Stderr, driver)
	}
}

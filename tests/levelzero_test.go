package tests

import (
	"path/filepath"
	"regexp"
	"slices"
	"syscall"
	"testing"

	"hipicd/tests/harness"
)

// complaints counts the failures that a runtime's Review would cause.
type complaints struct {
	testing.TB
	count int
}

func (c *complaints) Errorf(string, ...any) { c.count++ }

func TestLevelZeroChecksFire(t *testing.T) {
	t.Parallel()
	strict, loader := harness.LevelZero(t), harness.LevelZeroLoader(t)
	program := harness.Compile(t, harness.StandIn("strict_ze/mistakes.c"), loader, "-Wl,--allow-shlib-undefined,-rpath,"+filepath.Dir(loader))
	code := filepath.Join(t.TempDir(), "copy.spv")
	mustRun(t, "spirv-as", "--target-env", "spv1.0", "-o", code, harness.StandIn("strict_ze/copy.spvasm"))
	run := func(t *testing.T, name string, env ...string) harness.Result {
		return harness.Command{Path: program, Args: []string{name}, Env: slices.Concat(strict.Env, env, []string{"KERNEL=" + code})}.Run(t)
	}
	const noLeakCheck, noEventCheck = "ZEL_ENABLE_BASIC_LEAK_CHECKER=0", "ZEL_ENABLE_EVENTS_CHECKER=0"
	check := func(name, setting string, want ...string) {
		t.Run(name, func(t *testing.T) {
			result := run(t, name, noLeakCheck, setting).MustPass(t)
			mustHold(t, result.Stderr, want...)
			heard := &complaints{TB: t}
			if strict.Review(heard, result.Stderr); (heard.count > 0) != (len(want) > 0) {
				t.Errorf("the harness has %d complaints of %v", heard.count, result)
			}
		})
	}
	for name, want := range map[string][]string{
		"resident": nil, "outOfOrder": nil, "lateRead": nil, "wraps": nil, "badParameter": nil,
		"noReset":   {"signalled again without a reset"},
		"badEvents": {"outside its pool", "not host-visible"},
		"inUse": {
			"memory is freed while", "kernel is destroyed while", "event is reset while", "event is destroyed while",
			"pool is destroyed before", "list is destroyed before", "context is destroyed before", "destroyed object",
		},
		"badSharing": {
			"not whole pages", "past the end", "destroyed while it is mapped", "freed while it is mapped",
			"not allocated for that", "was not opened",
		},
		"badFills":     {"not an aligned power of two", "past the end"},
		"badRegions":   {"does not fit its pitches", "two regions overlap", "past the end"},
		"over4GiB":     {"without relaxed limits", "built for 32-bit offsets"},
		"sharedList":   {"two threads"},
		"sharedKernel": {"two threads"},
	} {
		check(name, noEventCheck, want...)
	}
	check("deadlock", noLeakCheck, "potential event deadlock")
	check("lateRead", "ZEL_ENABLE_BASIC_LEAK_CHECKER=1", "LEAK = 2")
	for _, name := range []string{"hostReads", "notResident"} {
		if result := run(t, name); result.Status != 128+int(syscall.SIGSEGV) {
			t.Errorf("%s does not fault: %v", name, result)
		}
	}
}

// levelZeroWith returns the strict driver with more settings.
func levelZeroWith(t *testing.T, env ...string) harness.Runtime {
	t.Helper()
	strict := harness.LevelZero(t)
	strict.Env = append(strict.Env, env...)
	return strict
}

func loaderManifest(t *testing.T, library string) string {
	t.Helper()
	return harness.WriteBackendManifest(t, "level-zero", "loader", library, 0)
}

func TestLevelZeroReleasesEverythingAtExit(t *testing.T) {
	t.Parallel()
	strict := harness.LevelZero(t)
	review := strict.Review
	strict.Review = nil
	stderr := onHipicd(harness.Compile(t, "level_zero.hip"), strict, "litter").Run(t).MustPass(t).Stderr
	for _, object := range []string{"Context", "Module", "Kernel", "EventPool", "CommandList", "Event"} {
		if !regexp.MustCompile(`ze` + object + `Destroy = [1-9]`).MatchString(stderr) {
			t.Errorf("no %s was destroyed:\n%s", object, stderr)
		}
	}
	if rest := review(t, stderr); rest != "" {
		t.Errorf("more than the leak checker's table: %q", rest)
	}
}

// The loader's checker of events keeps a record of every command.
func TestLevelZeroDoesNotGrow(t *testing.T) {
	t.Parallel()
	onHipicd(harness.Compile(t, "churn.hip"), levelZeroWith(t, "ZEL_ENABLE_EVENTS_CHECKER=0")).Run(t).MustPass(t)
}

func TestLevelZeroAllocatesOver4GiB(t *testing.T) {
	t.Parallel()
	command := onHipicd(harness.Compile(t, "level_zero.hip"), harness.LevelZero(t), "over4GiB")
	command.Env = []string{"HIPICD_LOG=info", "HIPICD_CACHE_DIR=" + t.TempDir()}
	command.Run(t).MustPass(t)
	mustHold(t, command.Run(t).MustPass(t).Stderr, "found the device binary")
}

func TestLevelZeroWithOneQueue(t *testing.T) {
	t.Parallel()
	passes := func(name, program string, args ...string) {
		t.Run(name, func(t *testing.T) {
			onHipicd(program, levelZeroWith(t, "STRICT_ZE_NARROW=1"), args...).Run(t).MustPass(t)
		})
	}
	passes("values", streamsProgram(t), "values")
	passes("callbacks", streamsProgram(t), "callbacks")
	passes("briefValues", waitsProgram(t), "briefValues")
	passes("result", compileHostcalls(t, "printf.hip"), "result")
	for _, name := range []string{"callbackAfterPrintf", "valueThatAlwaysHolds", "valueFromALaterKernel", "setUpBehindAFullRing"} {
		passes(name, discreteProgram(t), name)
	}
	t.Run("flood", func(t *testing.T) {
		checkFlood(t, onHipicd(compileHostcalls(t, "printf.hip"), levelZeroWith(t, "STRICT_ZE_NARROW=1"), "flood").Run(t))
	})
}

func discreteProgram(t *testing.T) string {
	t.Helper()
	return harness.Build{Sources: []string{"discrete.hip"}, Link: harness.ROCm5}.Compile(t)
}

func TestLevelZeroHeapGrowsWhileAKernelRuns(t *testing.T) {
	t.Parallel()
	strict := levelZeroWith(t, "STRICT_ZE_NARROW=1", "STRICT_ZE_PAGING=1", "STRICT_ZE_MEMORY=100000000")
	mustHold(t, onHipicd(discreteProgram(t), strict, "growingHeap").Run(t).MustPass(t).Stderr, "the device has too little memory")
}

func TestLevelZeroTakesWhatAGPUNeedsHelpWith(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"nullArgument", "registeredMemory", "cooperativeLaunches", "failureInAGrid"} {
		t.Run(name, func(t *testing.T) { onHipicd(discreteProgram(t), harness.LevelZero(t), name).Run(t).MustPass(t) })
	}
}

func TestLevelZeroOldDriver(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"copies", "nullStream", "events"} {
		command := onHipicd(harness.Compile(t, "runtime.hip"), levelZeroWith(t, "STRICT_ZE_OLD=1", "HIPICD_LOG=info"), name)
		mustHold(t, command.Run(t).MustPass(t).Stderr, "Level Zero 1.3,")
	}
}

// Without the events checker, calls need not pass one at a time, and the driver sees them overlap.
func TestLevelZeroThreadsReachTheDriverTogether(t *testing.T) {
	t.Parallel()
	strict := levelZeroWith(t, "ZEL_ENABLE_EVENTS_CHECKER=0")
	strict.Manifest = loaderManifest(t, harness.LevelZeroLoader(t))
	onHipicd(harness.Compile(t, "runtime.hip"), strict, "threads").Run(t).MustPass(t)
}

func TestLevelZeroFaultsLeaveOtherDriversWorking(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ setting, name, message string }{
		{"STRICT_ZE_FAIL=init", "compute", "skipped driver level-zero: zeInit"},
		{"STRICT_ZE_FAIL=context", "cannotOpen", "zeContextCreate: ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET"},
		{"STRICT_ZE_MEMORY=4000000", "outOfMemory", ""},
		{"STRICT_ZE_LOSE_AT=2", "lost", "ZE_RESULT_ERROR_DEVICE_LOST"},
	} {
		t.Run(test.name, func(t *testing.T) {
			command := onHipicd(harness.Compile(t, "level_zero.hip"), levelZeroWith(t, test.setting), test.name)
			command.Runtimes = append(command.Runtimes, harness.PoCL(t))
			mustHold(t, command.Run(t).MustPass(t).Stderr, test.message)
		})
	}
}

func TestLevelZeroWithoutADriver(t *testing.T) {
	t.Parallel()
	for library, want := range map[string]listedDriver{
		harness.LevelZeroLoader(t):                       {Status: "no-devices"},
		"libze_loader.so.1":                              {Status: "no-devices"}, // Debian 12's has no zeInitDrivers
		harness.CompileStandIn(t, "unrelated_library.c"): {Status: "failed", Reason: "is no Level Zero loader: it lacks zeInit"},
	} {
		got := listDrivers(t, []string{driverFilesSetting(loaderManifest(t, library)), "ZE_ENABLE_ALT_DRIVERS=libabsent.so"}, "--timeout=1m")[0]
		if mustHold(t, got.Reason, want.Reason); got.Status != want.Status {
			t.Errorf("%s: %+v", library, got)
		}
	}
}

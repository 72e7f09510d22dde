package tests

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// onCUDADriver runs a case of cuda_driver.hip on the strict libcuda, with more settings.
func onCUDADriver(t *testing.T, name string, env ...string) harness.Result {
	t.Helper()
	strict := harness.CUDA(t)
	command := onHipicd(harness.Build{Sources: []string{"cuda_driver.hip"}, Link: harness.ROCm5}.Compile(t), strict, name)
	command.Env = append([]string{"LIBCUDA=" + strict.Library}, env...)
	return command.Run(t)
}

func TestCUDADriverAvoidsTheTraps(t *testing.T) {
	t.Parallel()
	for _, name := range []string{
		"ownContext", "pageableInOrder", "partlyRegistered", "freeBesideAKernel", "freeMemoryCountsOtherUsers", "besideCallbacks",
		"printWhileLoading", "managedBeyondTheDevice", "properties", "times",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if stderr := onCUDADriver(t, name).MustPass(t).Stderr; stderr != "" {
				t.Errorf("it is not silent: %s", stderr)
			}
		})
	}
}

func TestCUDADriverNamesTheLimitThatALaunchExceeds(t *testing.T) {
	t.Parallel()
	mustHold(t, onCUDADriver(t, "gridLimits").MustPass(t).Stderr, "a grid of [1 65536 1] blocks", "a grid of [1 1 65536] blocks")
	mustHold(t, onCUDADriver(t, "largeShared").MustPass(t).Stderr, "bytes of shared memory, and the device has")
}

func TestCUDADriverRunsLargeBlocksWithFewerRegisters(t *testing.T) {
	t.Parallel()
	onCUDADriver(t, "registers", "STRICT_CUDA_REGISTERS=150").MustPass(t)
}

func TestCUDADriverReportsAFaultOnceAndForGood(t *testing.T) {
	t.Parallel()
	stderr := onCUDADriver(t, "fault", "STRICT_CUDA_FAULTS=1").MustPass(t).Stderr
	if mustHold(t, stderr, "hipErrorIllegalAddress", "cannot use again"); strings.Count(stderr, "\n") != 1 {
		t.Errorf("not one line: %s", stderr)
	}
}

func TestCUDADevicesArePeersIfTheDriverSaysSo(t *testing.T) {
	t.Parallel()
	mustHold(t, onCUDADriver(t, "peers", "STRICT_CUDA_DEVICES=2").MustPass(t).Stdout, "peers: 1")
	mustHold(t, onCUDADriver(t, "peers", "STRICT_CUDA_DEVICES=2", "STRICT_CUDA_NO_PEERS=1").MustPass(t).Stdout, "peers: 0")
}

func TestCUDAVisibleDevicesIsAppliedOnce(t *testing.T) {
	t.Parallel()
	buses := func(env ...string) []string {
		lines := strings.Fields(onCUDADriver(t, "buses", append(env, "STRICT_CUDA_DEVICES=4")...).MustPass(t).Stdout)
		return lines[:len(lines)-1]
	}
	all := buses()
	if len(slices.Compact(slices.Clone(all))) != 4 {
		t.Fatalf("the devices are %v", all)
	}
	for settings, want := range map[string][]string{
		"CUDA_VISIBLE_DEVICES=3,1":                         {all[3], all[1]},
		"CUDA_VISIBLE_DEVICES=1,0":                         {all[1], all[0]},
		"CUDA_VISIBLE_DEVICES=":                            {},
		"HIP_VISIBLE_DEVICES=2":                            {all[2]},
		"CUDA_VISIBLE_DEVICES=2,3 HIP_VISIBLE_DEVICES=2,3": {all[2], all[3]},
		"CUDA_VISIBLE_DEVICES=2,3 HIP_VISIBLE_DEVICES=1":   {all[3]},
	} {
		if got := buses(strings.Fields(settings)...); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", settings, got, want)
		}
	}
}

func TestDoctorExplainsWhatTheCUDADriverLacks(t *testing.T) {
	t.Parallel()
	for setting, want := range map[string][]string{
		"STRICT_CUDA_DEVICES=1":     {"(cuda): ran a kernel"},
		"STRICT_CUDA_VERSION=11060": {"it has CUDA 11.6, and 11.7 is needed", "install release 515"},
		"STRICT_CUDA_CAPABILITY=61": {"compute capability 6.1", "needs a Volta"},
		"STRICT_CUDA_FAIL=init":     {"driver cuda: cuInit: CUDA_ERROR_"},
		"STRICT_CUDA_FAIL=context":  {"cuDevicePrimaryCtxRetain: CUDA_ERROR_"},
		"CUDA_VISIBLE_DEVICES=":     {"reports no device"},
	} {
		command := hipicdCommand(t, "doctor")
		command.Runtimes, command.Env = []harness.Runtime{harness.CUDA(t)}, []string{setting}
		mustHold(t, command.Run(t).Stdout, want...)
	}
	command := hipicdCommand(t, "doctor")
	command.Env = []string{driverFilesSetting(harness.WriteBackendManifest(t, "cuda", "wrong", "libm.so.6", 0))}
	mustHold(t, command.Run(t).Stdout, "is no CUDA driver: it lacks cuInit", "correct backend or library_path")
}

func TestCUDADriverNeedsNoManifest(t *testing.T) {
	t.Parallel()
	strict, folder := harness.CUDA(t), t.TempDir()
	if err := os.Symlink(strict.Library, filepath.Join(folder, "libcuda.so.1")); err != nil {
		t.Fatal(err)
	}
	command := harness.Command{Path: harness.Compile(t, "cache.hip"), Preload: harness.ROCm5}
	command.Env = append([]string{"LD_LIBRARY_PATH=" + folder, "HIPICD_LOG=info"}, strict.Env...)
	mustHold(t, command.Run(t).MustPass(t).Stderr, "device 0 is Strict CUDA device 0")
}

// A real stream takes about a thousand commands, and then holds up the thread that adds one.
func TestCUDADriverWithShortQueues(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"values", "callbacks"} {
		command := onHipicd(streamsProgram(t), harness.CUDA(t), name)
		command.Env = []string{"STRICT_CUDA_DEPTH=4"}
		command.Run(t).MustPass(t)
	}
}

func TestCUDADriverStartsWarmWithoutACompiler(t *testing.T) {
	t.Parallel()
	cache := "HIPICD_CACHE_DIR=" + t.TempDir()
	onCUDADriver(t, "ownContext", cache).MustPass(t)
	onCUDADriver(t, "ownContext", cache, "STRICT_CUDA_CLANG=/nowhere").MustPass(t)
}

func TestCUDAFaultsLeaveOtherDriversWorking(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ setting, name, message string }{
		{"STRICT_CUDA_FAIL=context", "cannotOpen", "CUDA_ERROR_DEVICE_UNAVAILABLE"},
		{"STRICT_CUDA_MEMORY=4000000", "outOfMemory", ""},
		{"STRICT_CUDA_LOSE_AT=2", "lost", "CUDA_ERROR_LAUNCH_FAILED"},
	} {
		t.Run(test.name, func(t *testing.T) {
			command := onHipicd(harness.Compile(t, "level_zero.hip"), harness.CUDA(t), test.name)
			command.Runtimes, command.Env = append(command.Runtimes, harness.PoCL(t)), []string{test.setting}
			mustHold(t, command.Run(t).MustPass(t).Stderr, test.message)
		})
	}
}

// The stand-in keeps a record of each object, so a leak of the driver's shows as growth too.
func TestCUDADriverDoesNotGrow(t *testing.T) {
	t.Parallel()
	onHipicd(harness.Compile(t, "churn.hip"), harness.CUDA(t)).Run(t).MustPass(t)
}

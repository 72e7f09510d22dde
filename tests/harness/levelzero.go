package harness

import (
	"path/filepath"
	"regexp"
	"testing"
)

// LevelZeroLoader returns the path of the real libze_loader.so.1.
func LevelZeroLoader(t testing.TB) string {
	t.Helper()
	return require(t, ".deps/level-zero/lib/libze_loader.so.1", "make test-deps")
}

// LevelZero returns the strict driver of tests/drivers/strict_ze, which runs kernels on PoCL,
// under the real loader with its checks on. strict_ze/driver.h lists the variables that inject faults.
func LevelZero(t testing.TB) Runtime {
	t.Helper()
	if ForKit {
		return Runtime{Name: levelZero}
	}
	loader := LevelZeroLoader(t)
	sources, err := filepath.Glob(StandIn("strict_ze/*.cpp"))
	must(t, err)
	driver := Build{Sources: sources, Flags: []string{"-O0", "-fvisibility=hidden", "-Wl,-z,nodelete"}, Shared: true}.Compile(t)
	library := CompileStandIn(t, "strict_ze/one_at_a_time.c", "-Wl,--no-as-needed", loader, "-Wl,-rpath,"+filepath.Dir(loader))
	return Runtime{
		Name: levelZero, Manifest: WriteBackendManifest(t, "level-zero", levelZero, library, 0), Library: library,
		Preload: []string{filepath.Join(filepath.Dir(loader), "libstdc++.so.6")},
		Env: []string{
			"ZE_ENABLE_ALT_DRIVERS=" + driver, "STRICT_ZE_OPENCL=" + PoCL(t).Library,
			"ZE_ENABLE_VALIDATION_LAYER=1", "ZE_ENABLE_PARAMETER_VALIDATION=1",
			"ZEL_ENABLE_BASIC_LEAK_CHECKER=1", "ZEL_ENABLE_EVENTS_CHECKER=1",
		},
		Review: reviewLevelZero,
	}
}

// LevelZeroGPU returns the strict driver as a GPU with sub-groups of 32, whose kernels run on Intel's CPU runtime.
func LevelZeroGPU(t testing.TB) Runtime {
	t.Helper()
	runtime := LevelZero(t)
	runtime.Variant, runtime.Env = "-gpu", append(runtime.Env, "STRICT_ZE_GPU=1", "STRICT_ZE_OPENCL="+Intel(t).Library)
	return runtime
}

var (
	// The strict driver, the leak checker, the events checker, and the results of parameter validation.
	levelZeroComplaint = regexp.MustCompile(`strict-ze: |LEAK = |Warning: (ze|hSignalEvent|phWaitEvents|There may be)|` +
		`ZE_RESULT_ERROR_(INVALID_(NULL_|ENUMERATION|SIZE|ARGUMENT)|UNSUPPORTED_)|Level Zero error`)
	leakTable = regexp.MustCompile(`Check balance of create/destroy calls\n-+\n( +(\\---> +)?ze\w+ = .*\n)+`)
)

func reviewLevelZero(t testing.TB, stderr string) string {
	t.Helper()
	if levelZeroComplaint.MatchString(stderr) {
		t.Errorf("Level Zero's checks are not silent:\n%s", stderr)
	}
	return leakTable.ReplaceAllString(stderr, "")
}

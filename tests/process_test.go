package tests

import (
	"cmp"
	"debug/elf"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hipicd/tests/harness"
)

func TestUnusedLibraryChangesNothing(t *testing.T) {
	program := harness.Compile(t, "idle.c")
	want := harness.Command{Path: program}.Run(t).MustPass(t)
	mustHold(t, want.Stdout, "Threads:\t1\n", "SigCgt")
	if got := onHipicd(program, harness.PoCL(t)).Run(t); got != want {
		t.Errorf("preloaded: %s\nalone: %s", got, want)
	}
}

// Each page that the loader relocates is memory of every process that inherits LD_PRELOAD.
func TestLoaderLeavesGosTypesAlone(t *testing.T) {
	library, err := elf.Open(harness.Library(t, harness.ROCm5))
	if err != nil {
		t.Fatal(err)
	}
	defer library.Close()
	told, err := library.DynValue(elf.DT_RELASZ)
	if all := library.Section(".rela.dyn").Size; err != nil || told[0] > all/2 {
		t.Errorf("the loader is given %v of %d bytes of relocations: %v", told, all, err)
	}
}

func TestForkAndSignals(t *testing.T) {
	t.Parallel()
	casesPass(t, "process.hip", "forkBefore", "forkAfter", "forkInFlight", "handlerBefore", "handlerAfter", "childSignal")
}

func TestAManagedVariableDoesNotStartTheDrivers(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"lazy", "forkBefore"} {
		command := onHipicd(harness.Compile(t, "process.hip", "-DWITH_MANAGED"), harness.PoCL(t), name)
		command.Env = []string{"DRIVER=" + harness.PoCL(t).Library}
		command.Run(t).MustPass(t)
	}
}

func TestTheHostsFloatingPointEnvironmentIsItsOwn(t *testing.T) {
	t.Parallel()
	harness.Passes(t, "process.hip", "floatingPoint")
}

// withVariables runs a case of process.hip with more variables.
func withVariables(name string, env []string, check func(*testing.T, harness.Result)) func(*testing.T, harness.Runtime) {
	return func(t *testing.T, runtime harness.Runtime) {
		command := onHipicd(harness.Compile(t, "process.hip"), runtime, name)
		command.Env = append([]string{"DRIVER=" + cmp.Or(runtime.Library, "libsleef.so.3")}, env...)
		check(t, command.Run(t))
	}
}

func onEachRuntimeWith(t *testing.T, name string, env []string, check func(*testing.T, harness.Result)) {
	t.Helper()
	harness.OnEachRuntime(t, withVariables(name, env, check))
}

// printing checks that a program passed, and printed some text as well.
func printing(parts ...string) func(*testing.T, harness.Result) {
	return func(t *testing.T, result harness.Result) {
		t.Helper()
		mustHold(t, result.MustPass(t).Stdout+result.Stderr, parts...)
	}
}

func TestGoAndDriversStartAtTheFirstCallThatNeedsThem(t *testing.T) {
	onEachRuntimeWith(t, "lazy", nil, printing())
}

func TestStartingGoLeavesTheProcessAlone(t *testing.T) {
	onEachRuntimeWith(t, "keepsState", []string{"GOMEMLIMIT=not a number"}, printing())
}

func TestTheProgramsCrashIsItsOwn(t *testing.T) {
	onEachRuntimeWith(t, "crash", nil, func(t *testing.T, result harness.Result) {
		if result.Status != 128+int(syscall.SIGSEGV) || strings.Contains(result.Stderr, "goroutine") {
			t.Error(result)
		}
	})
}

func TestADriversCrashEndsTheProcessWithItsSignal(t *testing.T) {
	t.Parallel()
	result := onHipicd(discreteProgram(t), harness.Runtime{Manifest: faultyDriverManifest(t, "crashes")}, "count").Run(t)
	if result.Status != 128+int(syscall.SIGSEGV) || strings.Contains(result.Stderr, "goroutine") {
		t.Error(result)
	}
}

func TestExit(t *testing.T) {
	t.Parallel()
	const cold, late = "POCL_KERNEL_CACHE=0", "COMPUTE_IN_EARLY_DESTRUCTOR=1"
	for name, test := range map[string]struct {
		name, prints string
		env          []string
	}{
		"constructor and destructor":     {"useOwner", "destructor done", []string{"OWN_MEMORY=1"}},
		"first call in a destructor":     {"nothing", "destructor done", []string{cold, late}},
		"first launch in a destructor":   {"onlyAllocate", "destructor done", []string{cold, late}},
		"kernels in flight":              {"exitInFlight", "PASS", []string{cold}},
		"a kernel that waits for a host": {"exitWhileStuck", "still running", nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			harness.OnEachBuiltInRuntime(t, withVariables(test.name, test.env, printing(test.prints)))
		})
	}
}

func plugin(t *testing.T, link harness.Soname) string {
	t.Helper()
	return harness.Build{
		Sources: []string{"plugin.hip"}, Flags: []string{"-x", "c", harness.Source("plugin_constructor.c")},
		Shared: true, Link: link,
	}.Compile(t)
}

func TestPluginIsLoadedAndUnloaded(t *testing.T) {
	onEachRuntimeWith(t, "plugin", []string{"PLUGIN=" + plugin(t, "")}, printing())
}

func TestFirstLaunchUnderDlopenRunsOrSaysWhy(t *testing.T) {
	env := []string{"PLUGIN=" + plugin(t, ""), "LAUNCH_IN_CONSTRUCTOR=1"}
	harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		check := printing("constructor got -801", "under dlopen")
		if runtime.Name == "cpu" || runtime.Name == "cuda" { // which load code without the dynamic linker
			check = printing("constructor got 15")
		}
		withVariables("plugin", env, check)(t, runtime)
	})
}

func TestWithoutPreloading(t *testing.T) {
	t.Parallel()
	five, seven := harness.Library(t, harness.ROCm5), harness.Library(t, harness.ROCm7)
	for _, args := range [][]string{
		{"reopen", five},
		{"twoSonames", five, seven},
		{"plugins", plugin(t, ""), plugin(t, harness.ROCm6), plugin(t, "")},
	} {
		t.Run(args[0], func(t *testing.T) {
			harness.OnEachBuiltInRuntime(t, func(t *testing.T, runtime harness.Runtime) {
				result := harness.Command{
					Path: harness.Compile(t, "dlopen_host.c"), Args: args, Runtimes: []harness.Runtime{runtime},
					Env: []string{"LD_LIBRARY_PATH=" + filepath.Dir(five), "HIPICD_LOG=info"},
				}.Run(t).MustPass(t)
				if strings.Count(result.Stderr, "device 0 is") != 1 {
					t.Errorf("the drivers were not loaded exactly once: %s", result)
				}
			})
		})
	}
}

package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"hipicd/dispatch"
	"hipicd/tests/harness"
)

func rocm7Headers(t *testing.T) []string {
	t.Helper()
	return []string{"-isystem", harness.Root() + "/.deps/sdk-7/include"}
}

func rocm7Command(t *testing.T, source, name string, runtimes ...harness.Runtime) harness.Command {
	t.Helper()
	program := harness.Build{Sources: []string{source}, Flags: rocm7Headers(t), Link: harness.ROCm7}.Compile(t)
	return harness.Command{Path: program, Args: []string{name}, Runtimes: runtimes, Preload: harness.ROCm7}
}

// mockROCm7 is installed as AMD's library is, beside AMD's real compiler.
func mockROCm7(t *testing.T) harness.Runtime {
	t.Helper()
	mock, err := os.ReadFile(harness.CompileStandIn(t, "mock_rocm7.c", rocm7Headers(t)...))
	if err != nil {
		t.Fatal(err)
	}
	library := harness.WriteFile(t, filepath.Join(t.TempDir(), "libamdhip64.so.7.2"), string(mock))
	compiler := filepath.Join(filepath.Dir(harness.AMD(t).Library), "libhiprtc.so.6")
	if err := os.Symlink(compiler, filepath.Join(filepath.Dir(library), "libhiprtc.so.7")); err != nil {
		t.Fatal(err)
	}
	return hipDriver(t, "mock", library, -1)
}

func TestEveryFunctionOfROCm7IsForwarded(t *testing.T) {
	t.Parallel()
	declaration := regexp.MustCompile(`\b(?:hipError_t|hiprtcResult|int|void|char ?\*)\s+((?:__)?hip\w+)\s*\(`)
	declared, support := declaration.FindAllStringSubmatch(headerText(t, rocm7Headers(t)...), -1), loadAPI(t).Support()
	for _, match := range declared {
		if name := match[1]; !support[name][dispatch.Forwarded].Implemented {
			t.Errorf("%s is not forwarded", name)
		}
	}
	if len(declared) < 450 {
		t.Errorf("the headers declare only %d functions", len(declared))
	}
}

func TestRecentCallsReachAForwardedLibrary(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"tools":   "KernelExecution on 1\nlogging 1 2 3\nPASS\n",
		"structs": "attribute 7\nPASS\n",
	} {
		if got := rocm7Command(t, "rocm7.cpp", name, harness.CPU(t), mockROCm7(t)).Run(t); got.Stdout != want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestRTCRequestsForAForwardedDeviceGoToAMDsCompiler(t *testing.T) {
	t.Parallel()
	amd := harness.AMD(t)
	command := rocm7Command(t, "rocm7.cpp", "compilers", harness.CPU(t), mockROCm7(t))
	command.AlsoPreload = amd.Preload
	command.Env = []string{"LD_LIBRARY_PATH=" + filepath.Dir(harness.Library(t, harness.ROCm7)) + ":" + filepath.Dir(amd.Library)}
	command.Run(t).MustPass(t)
}

func TestAForwardedLibraryKnowsEveryManagedVariableBeforeItsFirstLaunch(t *testing.T) {
	t.Parallel()
	library := harness.CompileLibrary(t, "managed_binaries.hip", "-DLIBRARY")
	harness.Command{
		Path: harness.Compile(t, "managed_binaries.hip", library), Runtimes: []harness.Runtime{harness.CPU(t), mockROCm7(t)}, Preload: harness.ROCm5,
	}.Run(t).MustPass(t)
}

func TestLibrariesAndLinking(t *testing.T) {
	t.Parallel()
	harness.BySampledProducers(t, func(t *testing.T, producer harness.Producer) {
		flags := []string{"--offload-device-only", "-c", "-w", "-g"}
		env := []string{
			"CODE_OBJECT=" + producer.Compile(t, "library_kernels.hip", flags[:3]...),
			"DEFINITIONS=" + producer.Compile(t, "library_kernels.hip", append(flags, "-DDEFINITIONS")...),
		}
		harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
			for _, name := range []string{"variables", "kernels", "linking"} {
				command := rocm7Command(t, "libraries.cpp", name, runtime)
				command.Env = env
				command.Run(t).MustPass(t)
			}
		})
	})
}

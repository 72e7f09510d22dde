package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hipicd/manifests"
	"hipicd/tests/harness"
)

// layered is a run of one case of layers.hip, with some layers on.
func layered(t *testing.T, runtime harness.Runtime, layers, name string, env ...string) harness.Command {
	t.Helper()
	program := harness.Build{Sources: []string{"layers.hip"}, Flags: []string{"-Xarch_host", "-g"}, Link: harness.ROCm5}.Compile(t)
	command := onHipicd(program, runtime, name)
	command.Env = append([]string{manifests.EnvLayers + "=" + layers}, env...)
	return command
}

func writeLayerManifest(t *testing.T, folder, name, library string) {
	t.Helper()
	harness.WriteFile(t, filepath.Join(folder, name+".json"),
		fmt.Sprintf(`{"file_format_version": "1.0.0", "layer": {"name": %q, "library_path": %q,}}`, name, library))
}

// extraLayers returns the settings that add the example layer, an old one, and some that are broken.
func extraLayers(t *testing.T) []string {
	t.Helper()
	include, example := "-I"+filepath.Join(harness.Root(), "dispatch/include"), filepath.Join(harness.Root(), "examples/layer")
	manifest, err := os.ReadFile(filepath.Join(example, "budget_layer.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	named, data := t.TempDir(), t.TempDir()
	harness.WriteFile(t, filepath.Join(named, "budget.yaml"), string(manifest))
	if err := os.Symlink(harness.CompileLibrary(t, filepath.Join(example, "budget_layer.c"), include), filepath.Join(named, "libbudget_layer.so")); err != nil {
		t.Fatal(err)
	}
	searched := filepath.Join(data, "hip/layer.d")
	old := harness.CompileStandIn(t, "faulty_layer.c", include)
	writeLayerManifest(t, searched, "old", old)
	writeLayerManifest(t, searched, "again", old)
	writeLayerManifest(t, searched, "absent", "./libabsent.so")
	writeLayerManifest(t, searched, "unrelated", harness.CompileStandIn(t, "unrelated_library.c"))
	harness.WriteFile(t, filepath.Join(searched, "spoilt.yaml"), "file_format_version: 1\nlayer:\n  name: spoilt\n")
	return []string{manifests.EnvAddLayerFiles + "=" + named, "XDG_DATA_HOME=" + data}
}

func TestLayersAreChainedInOrder(t *testing.T) {
	t.Parallel()
	for layers, want := range map[string]int{"trace,old,budget": 2, "Budget, OLD:trace,trace": 1} {
		file := filepath.Join(t.TempDir(), "trace.json")
		got := layered(t, harness.PoCL(t), layers, "allocations", append(extraLayers(t), traceTo(file))...).Run(t).MustPass(t)
		if got.Stdout != "the old layer counts\nhipErrorOutOfMemory\nPASS\n" || got.Stderr != "" {
			t.Errorf("%s: %v", layers, got)
		}
		if seen := len(readTrace(t, file).named("call", "hipMalloc")); seen != want {
			t.Errorf("%s: the trace has %d allocations, not %d", layers, seen, want)
		}
	}
}

func TestBrokenLayersAreExplained(t *testing.T) {
	t.Parallel()
	run := func(layers string, env ...string) string {
		return layered(t, harness.PoCL(t), layers, "manyCalls", append(extraLayers(t), env...)...).Run(t).MustPass(t).Stderr
	}
	mustHold(t, run("nonesuch,absent,unrelated,spoilt,old,again,trace", traceTo("/dev/null")),
		`without the layer "nonesuch": no manifest has that name`, "libabsent.so: cannot open", "does not export hipicdGetLayer",
		`spoilt.yaml:3: "layer" lacks the key "library_path"`, `"again": its library is that of the layer "old"`,
		"cannot write the trace /dev/null: it is not a regular file")
	for fault, want := range map[string]string{
		"version": "chose version 99", "error": "failed with hipErrorNotInitialized", "nothing": "gave no layer", "size": "without its sizes",
	} {
		mustHold(t, run("old", "FAULT="+fault), `without the layer "old"`, want)
	}
	for layer, want := range map[string]string{"nonesuch": "no manifest", "absent": "no such file", "unrelated": "does not export"} {
		command := hipicdCommand(t, "run", "--layer", layer, "--", "true")
		command.Env = append(command.Env, extraLayers(t)...)
		if got := command.Run(t); got.Status != 1 || !strings.Contains(got.Stderr, want) {
			t.Errorf("--layer %s: %v", layer, got)
		}
	}
}

func TestCommandListShowsLayers(t *testing.T) {
	t.Parallel()
	command := hipicdCommand(t, "list", "--json")
	command.Env = append(extraLayers(t), manifests.EnvLayers+"=trace", manifests.EnvSelect+"=none")
	var report struct {
		Layers []struct {
			Name, Status string
			On           bool
		}
	}
	if err := json.Unmarshal([]byte(command.Run(t).Stdout), &report); err != nil {
		t.Fatal(err)
	}
	want := "[{budget ok false} {absent failed false} {again ok false} {old ok false} {spoilt rejected false} " +
		"{unrelated failed false} {trace ok true} {validate ok false}]"
	if got := fmt.Sprint(report.Layers); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	command.Args = []string{"list"}
	mustHold(t, command.Run(t).Stdout, "layer validate: ok", "Makes hipMalloc fail")
}

func TestShippedLayersMoveWithTheLibrary(t *testing.T) {
	t.Parallel()
	library, moved := harness.Library(t, harness.ROCm5), t.TempDir()
	mustRun(t, "cp", "-r", library, filepath.Join(filepath.Dir(library), "layer.d"), moved)
	writeLayerManifest(t, filepath.Join(moved, "layer.d"), "here", "./libhipicd_trace.so")
	command := layered(t, harness.PoCL(t), "here", "manyCalls", "LD_PRELOAD=./"+string(harness.ROCm5))
	command.Dir = moved
	command.Run(t).MustPass(t)
	readTrace(t, filepath.Join(moved, "hipicd-trace.json")).mustHaveCalls(t, 1)
}

// mustFind checks that validate's findings are exactly those described, each by some parts of its text.
func mustFind(t *testing.T, stderr string, want ...[]string) {
	t.Helper()
	findings := strings.Split(stderr, "hipicd: validate: ")[1:]
	for _, parts := range want {
		i := slices.IndexFunc(findings, func(finding string) bool {
			return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(finding, part) })
		})
		if i < 0 {
			t.Errorf("no finding has %q", parts)
			continue
		}
		findings = slices.Delete(findings, i, i+1)
	}
	if len(findings) > 0 || t.Failed() {
		t.Errorf("findings left over: %s", strings.Join(findings, ""))
	}
}

func TestValidateFindsEachMistake(t *testing.T) {
	t.Parallel()
	harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		want := [][]string{
			{"use after free: hipStreamSynchronize: stream", "#0 useDestroyed", "freed by hipStreamDestroy"},
			{"use after free: hipMemcpy: the source", "4 bytes into 65536", "#0 copyFreed at ", "layers.hip:", "freed by hipFree\n    #0 freeIt", "allocated by hipMalloc"},
			{"use after free: hipLaunchKernel: argument 2 of void scale<int>(int, int*, int)", " launchFreed"},
			{"use after free: hipFree", "#0 freeTwice"},
			{"out of bounds: hipMemcpy: the source", "passes the end by 4\n", "#0 copyPastEnd"},
			{"out of bounds: hipMemsetD32: the destination", "passes the end by 8\n", "#0 fillPastEnd"},
			{"out of bounds: hipMemcpy2D: the destination", "passes the end by 12\n", "#0 rowsPastEnd"},
			{"out of bounds: hipMemcpy3D: the destination", "passes the end by 32\n", "#0 boxPastEnd"},
			{"out of bounds: hipMemcpyToSymbol: 16 bytes from offset 4", " symbolPastEnd"},
			{"ignored error: hipSetDevice", "hipErrorInvalidDevice", "#0 ignoreResult"},
			{"ignored error: hipLaunchKernel", " ignoreLaunch"},
			{"leak: hipMalloc: 300 bytes in 3 allocations", " leak "},
			{"leak: hipMallocArray: 1 array", " leakArray"},
			{"out of bounds: hipMemsetAsync", "passes the end by 1\n", "#0 usePooled", "allocated by hipMallocAsync"},
			{"use after free: hipLaunchKernel: argument 2 of void scale<unsigned int>", "freed by hipFreeAsync\n    #0 usePooled"},
		}
		if runtime.Name != "forwarded" { // which does not tell an extern "C" kernel's parameters
			want = append(want, []string{"use after free: hipLaunchKernel: argument 2 of plain", " launchPlainFreed"})
		}
		mustFind(t, layered(t, runtime, "validate", "mistakes").Run(t).MustPass(t).Stderr, want...)
	})
}

func TestValidateTellsDroppedResultsFromUsedOnes(t *testing.T) {
	t.Parallel()
	for _, level := range []string{"-O0", "-O2", "-Os"} {
		command := onHipicd(harness.Build{Sources: []string{"results.c"}, Flags: []string{level}, Link: harness.ROCm5}.Compile(t), harness.PoCL(t))
		command.Env = []string{manifests.EnvLayers + "=validate"}
		mustFind(t, command.Run(t).MustPass(t).Stderr, []string{"ignored error", " droppedBeforeArithmetic"},
			[]string{"ignored error", " droppedInALoop"}, []string{"ignored error", " droppedByTheCaller"})
	}
}

func TestValidateFindsUnreachablePointers(t *testing.T) {
	t.Parallel()
	command := layered(t, harness.TwoPoCLDevices(t), "validate", "unreachable")
	command.Runtimes = append(command.Runtimes, harness.LevelZero(t))
	mustFind(t, command.Run(t).MustPass(t).Stderr,
		[]string{"unreachable pointer: hipLaunchKernel: argument 2", "hipDeviceEnablePeerAccess has not been called", " launchElsewhere"},
		[]string{"hipDeviceEnablePeerAccess has not been called", " launchAfterReset"},
		[]string{"memory of device 0, which device 2 cannot reach: the two are not peers", " launchElsewhere", "allocated by hipMalloc"},
		[]string{"pageable host memory, which device 2 cannot reach", " launchPageable"})
}

func TestLayersServeEachABI(t *testing.T) {
	t.Parallel()
	for abi, soname := range sonames {
		file := filepath.Join(t.TempDir(), "trace.json")
		harness.Command{
			Path: harness.Build{Sources: []string{"abis.hip"}, Link: soname}.Compile(t), Args: []string{abi}, Preload: soname,
			Runtimes: []harness.Runtime{harness.PoCL(t)}, Env: []string{manifests.EnvLayers + "=validate,trace", traceTo(file)},
		}.Run(t).MustPass(t)
		if len(readTrace(t, file).named("kernel", "square(int*)")) != 1 {
			t.Errorf("ROCm %s: the trace lacks the kernel", abi)
		}
	}
}

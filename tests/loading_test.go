package tests

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/ebitengine/purego"

	"hipicd/tests/harness"
)

// Unless hipicd is preloaded or needed by the program itself, the dynamic loader finds the C library first,
// and passes over hipicd's wrappers of its functions. Signals, fork and exit must work all the same.
func TestEveryWayOfLoading(t *testing.T) {
	t.Parallel()
	code := harness.CompileLibrary(t, "process.hip", "-DAS_LIBRARY")
	// This one needs the C library itself, and HIP only through the other.
	empty := harness.WriteFile(t, filepath.Join(t.TempDir(), "empty.c"), "int unused;\n")
	outer := harness.CompileLibrary(t, empty, "-Wl,--no-as-needed", "-lc", code)
	linked := func(flags ...string) string {
		return harness.Compile(t, "loading_host.c", append([]string{"-DLINKED", "-Wl,--no-as-needed", code}, flags...)...)
	}
	opening := func(library string, flags int) harness.Command {
		return harness.Command{
			Path: harness.Compile(t, "loading_host.c"), Env: []string{"LIBRARY=" + library, fmt.Sprint("DLOPEN_FLAGS=", flags)},
		}
	}
	const deepBind = 8
	rtcFirst := opening(code, purego.RTLD_NOW)
	rtcFirst.Preload = "libhiprtc.so.5"
	for way, command := range map[string]harness.Command{
		"needed by the program":        {Path: linked("-lamdhip64")},
		"needed after the C library":   {Path: linked("-lc", "-lamdhip64")},
		"needed by a library":          {Path: linked()},
		"through the dynamic loader":   {Path: "/lib64/ld-linux-x86-64.so.2", Args: []string{linked()}},
		"needed by a plug-in":          opening(code, purego.RTLD_NOW),
		"needed by a plug-in's own":    opening(outer, purego.RTLD_LAZY),
		"in a global plug-in":          opening(outer, purego.RTLD_NOW|purego.RTLD_GLOBAL),
		"in a plug-in that binds deep": opening(code, purego.RTLD_NOW|deepBind),
		"after libhiprtc":              rtcFirst,
	} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			harness.OnEachBuiltInRuntime(t, func(t *testing.T, runtime harness.Runtime) {
				for _, name := range []string{"handlerBefore", "handlerAfter", "forkInFlight"} {
					run := command
					run.Runtimes, run.Args = []harness.Runtime{runtime}, append(run.Args, name)
					run.Env = append(run.Env, "COMPUTE_IN_EARLY_DESTRUCTOR=1", "LD_LIBRARY_PATH="+filepath.Dir(harness.Library(t, harness.ROCm5)))
					mustHold(t, run.Run(t).MustPass(t).Stdout, "destructor done")
				}
			})
		})
	}
}

func TestAProcessThatCannotRunHIPGetsAnErrorAndTheReason(t *testing.T) {
	t.Parallel()
	for reason, command := range map[string]harness.Command{
		"dlmopen": {Path: harness.Compile(t, "loading_host.c"), Args: []string{"compute"}, Env: []string{
			"LIBRARY=" + harness.CompileLibrary(t, "process.hip", "-DAS_LIBRARY"), fmt.Sprint("DLOPEN_FLAGS=", purego.RTLD_NOW), "NEW_NAMESPACE=1",
		}},
		"ulimit -v": {Path: "sh", Args: []string{"-c", `ulimit -v 800000 && exec "$0" compute`, harness.Compile(t, "process.hip")}},
	} {
		command.Runtimes = []harness.Runtime{harness.PoCL(t)}
		command.Env = append(command.Env, "LD_LIBRARY_PATH="+filepath.Dir(harness.Library(t, harness.ROCm5)))
		result := command.Run(t)
		mustHold(t, result.Stdout+result.Stderr, "HIP cannot be used", reason, "is 3, not 0")
	}
}

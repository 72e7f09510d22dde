package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// cpuRuns runs separate_kernels.hip on the CPU driver, always with one cache, and with a script in the place of clang.
type cpuRuns struct {
	harness.Command
	cache, calls string
}

const realClang = `exec clang++-22 "$@"`

func newCPURuns(t *testing.T, script string) *cpuRuns {
	t.Helper()
	r := &cpuRuns{onHipicd(harness.Compile(t, "separate_kernels.hip"), harness.CPU(t)), t.TempDir(), filepath.Join(t.TempDir(), "calls")}
	r.Env = []string{"HIPICD_CACHE_DIR=" + r.cache}
	r.useCompiler(t, script)
	return r
}

func (r *cpuRuns) useCompiler(t *testing.T, script string) {
	t.Helper()
	compiler := harness.WriteFile(t, filepath.Join(t.TempDir(), "clang"), fmt.Sprintf("#!/bin/sh\necho >>%q\n%s\n", r.calls, script))
	if err := os.Chmod(compiler, 0o755); err != nil {
		t.Fatal(err)
	}
	r.Env = append(r.Env, "HIPICD_CLANG="+compiler)
}

// passes checks how often a case runs the compiler, and returns what it writes to standard error.
func (r *cpuRuns) passes(t *testing.T, name string, wantCalls int) string {
	t.Helper()
	harness.WriteFile(t, r.calls, "")
	command := r.Command
	command.Args = append(command.Args, name)
	result := command.Run(t).MustPass(t)
	if calls, err := os.ReadFile(r.calls); err != nil || len(calls) != wantCalls {
		t.Errorf("%s ran the compiler %d times, not %d (%v)\n%v", name, len(calls), wantCalls, err, result)
	}
	return result.Stderr
}

func TestSeparateKernelsAgree(t *testing.T) {
	t.Parallel()
	// With typed pointers, the translator crashes on this program.
	for producer, flags := range map[harness.Producer][]string{harness.BackEnd: nil, harness.Translator: {"-O0", "-g"}} {
		onHipicd(producer.Compile(t, "separate_kernels.hip", flags...), harness.CPU(t), "agree").Run(t).MustPass(t)
	}
}

func TestCPUCompilesOnlyWhatIsLaunched(t *testing.T) {
	t.Parallel()
	r := newCPURuns(t, realClang)
	r.Env = append(r.Env, "HIPICD_LOG=info")
	if log := r.passes(t, "once", 1); strings.Count(log, "stored the lowered kernel") != 1 {
		t.Errorf("one kernel of the module should have been lowered:\n%s", log)
	}
	r.passes(t, "sweep", 7)
	if log := r.passes(t, "sweep", 0); strings.Contains(log, "stored") {
		t.Errorf("a warm start made something:\n%s", log)
	}
	// These are lowered in different processes, and must agree all the same.
	r.passes(t, "agree", 5)
	r.passes(t, "agree", 0)
}

func TestCPUSurvivesItsCompiler(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]struct{ script, message string }{
		"crashes":         {"ulimit -c 0; kill -SEGV $$", "segmentation fault"},
		"is killed":       {"head -c 100 >/dev/null; kill -KILL $$", "killed"},
		"hangs":           {"sleep 1000", "had not finished after 3s"},
		"refuses":         {"echo no such processor >&2; exit 1", "no such processor"},
		"writes rubbish":  {"echo rubbish; exit 0", "without writing all its output"},
		"writes one half": {`clang++-22 "$@" | head -c 700; exit 0`, "without writing all its output"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newCPURuns(t, fault.script)
			if name == "hangs" {
				r.Env = append(r.Env, "HIPICD_CPU_COMPILE_SECONDS=3")
			}
			log := r.passes(t, "refused", 2)
			if mustHold(t, log, "cannot compile the kernel countThreads(int*)", fault.message); strings.Count(log, "\n") != 1 {
				t.Errorf("three launches should give one line:\n%s", log)
			}
			r.useCompiler(t, fmt.Sprintf("case \"$*\" in *-O0*) %s;; esac\n%s", realClang, fault.script))
			mustHold(t, r.passes(t, "once", 2), "runs without optimisation", fault.message)
			r.Env = append(r.Env, "HIPICD_CPU_COMPILE_SECONDS=")
			r.useCompiler(t, realClang)
			r.passes(t, "once", 1)
		})
	}
}

func TestCPUNeedsNoDisk(t *testing.T) {
	t.Parallel()
	program := harness.Compile(t, "separate_kernels.hip")
	// Not even root can write in /proc. A write beyond `ulimit -f` would end the program.
	for _, limit := range []string{"export HIPICD_CACHE_DIR=/proc/self/cache TMPDIR=/proc/self", "ulimit -f 0", "trap '' CHLD"} {
		passesSilently(t, onHipicd("/bin/bash", harness.CPU(t), "-c", limit+` && exec "$0" once`, program))
	}
}

func TestCPUHealsItsCache(t *testing.T) {
	t.Parallel()
	r := newCPURuns(t, realClang)
	r.passes(t, "once", 1)
	for _, damage := range []func([]byte) []byte{
		func(content []byte) []byte { return content[:len(content)/2] },
		func(content []byte) []byte { content[len(content)/2]++; return content },
	} {
		for path := range filesIn(t, r.cache) {
			content, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			harness.WriteFile(t, path, string(damage(content)))
		}
		if log := r.passes(t, "once", 1) + r.passes(t, "once", 0); log != "" {
			t.Error(log)
		}
	}
}

func TestCPUStepsAsideWithoutClang(t *testing.T) {
	t.Parallel()
	env := []string{"PATH=" + t.TempDir()}
	for _, name := range []string{"list", "doctor"} {
		command := hipicdCommand(t, name)
		command.Env = env
		mustHold(t, command.Run(t).Stdout, "Debian's clang-22")
	}
	program := harness.Compile(t, "runtime.hip")
	harness.Command{Path: program, Args: []string{"noDevice"}, Preload: harness.ROCm5, Env: env}.Run(t).MustPass(t)
	// An OpenCL CPU is no longer hidden.
	intel := harness.Intel(t)
	passesSilently(t, harness.Command{
		Path: program, Args: []string{"indirect"}, Preload: harness.ROCm5, AlsoPreload: intel.Preload,
		Env: append(env, harness.OpenCLVendors(t, intel)),
	})
}

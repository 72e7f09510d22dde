package tests

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"hipicd/kernel/abi"
	"hipicd/tests/harness"
)

// compileHostcalls links against hipicd's library, since AMD's 5.2 has no hipDeviceSetLimit.
func compileHostcalls(t *testing.T, source string, flags ...string) string {
	t.Helper()
	return harness.Build{Sources: []string{"hostcalls/" + source}, Flags: flags, Link: harness.ROCm5}.Compile(t)
}

// hostcallCase runs one case of a program by each producer and on each runtime.
func hostcallCase(t *testing.T, source, name string, check func(*testing.T, harness.Result)) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		harness.BySampledProducers(t, func(t *testing.T, producer harness.Producer) {
			program := harness.Build{Sources: []string{"hostcalls/" + source}, Link: harness.ROCm5, Producer: producer}.Compile(t)
			harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
				check(t, harness.Command{
					Path: program, Args: []string{name}, Runtimes: []harness.Runtime{runtime}, Preload: harness.ROCm5,
				}.Run(t))
			})
		})
	})
}

func TestHostcallsLowerToValidCode(t *testing.T) {
	t.Parallel()
	needs := map[string]abi.Needs{}
	for _, source := range []string{"printf.hip", "failures.hip", "objects.hip"} {
		program := lowerExecutable(t, compileHostcalls(t, source), kernelTarget)
		checkUnsupported(t, program, nil)
		for _, k := range program.Kernels {
			needs[k.Name] = k.Needs
		}
	}
	for name, want := range map[string]abi.Needs{
		"_Z3sayi": abi.NeedsPrintf, "_Z4takePPvm": abi.NeedsHeap, "_Z5trapsPiS_": abi.NeedsFailure,
		"_Z6nestedPiS_": abi.NeedsPrintf | abi.NeedsFailure,
	} {
		if needs[name] != want {
			t.Errorf("%s needs %03b, want %03b", name, needs[name], want)
		}
	}
}

func TestBufferedPrintfIsRefused(t *testing.T) {
	t.Parallel()
	program := lowerExecutable(t, compileHostcalls(t, "count.hip", "-mprintf-kind=buffered", "-DWITH_MAIN"), kernelTarget)
	checkUnsupported(t, program, map[string]string{"count": "-mprintf-kind=buffered"})
}

func TestDevicePrintf(t *testing.T) {
	t.Parallel()
	hostcallCase(t, "printf.hip", "formats", func(t *testing.T, r harness.Result) {
		if parts := strings.Split(r.MustPass(t).Stdout, "---\n"); len(parts) != 3 || parts[0] != parts[1] {
			t.Errorf("the device and the C library differ: %v", r)
		}
	})
	hostcallCase(t, "printf.hip", "result", func(t *testing.T, r harness.Result) {
		if n := strings.Count(r.MustPass(t).Stdout, "sh\n"); n != 300 {
			t.Errorf("%d lines, not 300: %v", n, r)
		}
	})
	hostcallCase(t, "printf.hip", "flood", checkFlood)
	hostcallCase(t, "printf.hip", "order", func(t *testing.T, r harness.Result) {
		var want strings.Builder
		for n := range 9 {
			fmt.Fprintf(&want, "host %d\ndevice %d\n", n, n)
		}
		if r.Status != 0 || r.Stdout != want.String() {
			t.Error(r)
		}
	})
	hostcallCase(t, "printf.hip", "live", func(t *testing.T, r harness.Result) {
		if r.Status != 0 {
			t.Error(r)
		}
	})
}

func checkFlood(t *testing.T, r harness.Result) {
	t.Helper()
	lines := strings.Split(strings.TrimSuffix(strings.TrimPrefix(r.MustPass(t).Stdout, "device 0\n"), "\nPASS\n"), "\n")
	next := map[int]int{}
	for _, line := range lines {
		var thread, n int
		if _, err := fmt.Sscanf(line, "%d says %d", &thread, &n); err != nil || n != next[thread] {
			t.Fatalf("the line %q is torn or out of order", line)
		}
		next[thread]++
	}
	if len(lines) != 512*20 || len(next) != 512 {
		t.Errorf("%d lines from %d threads", len(lines), len(next))
	}
}

func TestFailingKernels(t *testing.T) {
	t.Parallel()
	for name, message := range map[string]string{
		"nested":        "failures.hip:7: int checked(int *): Device-side assertion `p != nullptr' failed.\n",
		"beforeBarrier": "hipErrorAssert: an assertion failed in block [0 0 0], thread [37 0 0] of beforeBarrier(int*, int*)",
		"beforeSignal":  "thread [37 0 0] of beforeSignal",
		"aborts":        "abort or a trap",
		"traps":         "abort or a trap",
		"overflows":     "recursion overflowed the stack",
		"callsNull":     "a pointer to no function",
		"freesTwice":    "free was given",
	} {
		hostcallCase(t, "failures.hip", name, func(t *testing.T, r harness.Result) {
			if strings.Count(r.MustPass(t).Stderr, message) < 2 {
				t.Errorf("each of two failures should say %q: %v", message, r)
			}
		})
	}
}

func TestFailingKernelsAbortIfAsked(t *testing.T) {
	t.Parallel()
	program := compileHostcalls(t, "failures.hip")
	harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		run := func(name, setting string) harness.Result {
			return harness.Command{
				Path: "sh", Args: []string{"-c", `ulimit -c 0; "$0" "$1"; exit $?`, program, name}, Runtimes: []harness.Runtime{runtime},
				Preload: harness.ROCm5, Env: []string{"HIP_SKIP_ABORT_ON_GPU_ERROR=" + setting},
			}.Run(t)
		}
		for name, message := range map[string]string{"nested": "an assertion failed", "traps": "abort or a trap"} {
			if got := run(name, "0"); got.Status != 128+int(syscall.SIGABRT) || strings.Count(got.Stderr, message) != 1 {
				t.Errorf("%s did not abort at its first failure: %v", name, got)
			}
		}
		run("nested", "1").MustPass(t)
	})
}

func TestDeviceHeapAndIndirectCalls(t *testing.T) {
	t.Parallel()
	hostcallCase(t, "objects.hip", "heap", func(t *testing.T, r harness.Result) {
		if strings.Count(r.MustPass(t).Stderr, "malloc returned null in a kernel: its heap had no room") != 1 {
			t.Errorf("one warning should say that the heap was full: %v", r)
		}
	})
	for _, name := range []string{"virtuals", "pointers"} {
		hostcallCase(t, "objects.hip", name, func(t *testing.T, r harness.Result) { r.MustPass(t) })
	}
}

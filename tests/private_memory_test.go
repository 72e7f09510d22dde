package tests

import (
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// privateMemoryCase runs a case of private_memory.hip with a stack of so many KiB, and a kernel cache in a folder.
func privateMemoryCase(t *testing.T, runtime harness.Runtime, cache, name, stack string) harness.Result {
	t.Helper()
	program := harness.Build{Sources: []string{"private_memory.hip"}, Link: harness.ROCm5}.Compile(t)
	return harness.Command{
		Path: "/bin/sh", Args: []string{"-c", `ulimit -s $0 && exec "$@"`, stack, program, name},
		Runtimes: []harness.Runtime{runtime}, Preload: harness.ROCm5, Env: []string{"HIPICD_CACHE_DIR=" + cache, "RUNTIME=" + runtime.Name},
	}.Run(t).MustPass(t)
}

// Level Zero's test driver says that it is a GPU, whose own compiler would place the arrays.
func TestLargePrivateArrays(t *testing.T) {
	t.Parallel()
	harness.OnEachOpenCLRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		cache := t.TempDir()
		privateMemoryCase(t, runtime, cache, "smallStack", "128") // comes first, so that it compiles the module
		privateMemoryCase(t, runtime, cache, "arrays", "8192")
		privateMemoryCase(t, runtime, cache, "recursion", "8192")
		const reason = "has 536870912 bytes of private variables in each thread"
		if result := privateMemoryCase(t, runtime, cache, "tooLarge", "8192"); !strings.Contains(result.Stderr, reason) {
			t.Errorf("the message should say %q: %v", reason, result)
		}
	})
}

func TestRecursionGetsTheStackLimit(t *testing.T) {
	t.Parallel()
	harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		if result := privateMemoryCase(t, runtime, t.TempDir(), "narrowRecursion", "8192"); !strings.Contains(result.Stderr, "hipLimitStackSize") {
			t.Errorf("the overflow should name the limit: %v", result)
		}
	})
}

func TestFunctorsNeedNoPrivateMemory(t *testing.T) {
	t.Parallel()
	harness.Command{
		Path: harness.Compile(t, "functor_size.hip"), Runtimes: []harness.Runtime{harness.CPU(t)}, Preload: harness.ROCm5,
	}.Run(t).MustPass(t)
}

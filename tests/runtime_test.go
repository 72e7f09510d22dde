package tests

import (
	"testing"

	"hipicd/tests/harness"
)

func TestRuntime(t *testing.T) {
	t.Parallel()
	casesPass(t, "runtime.hip", "errors", "allocation", "copies", "indirect", "nullStream", "perThreadStream",
		"destroyBusyStream", "events", "launchErrors", "handles", "reset", "threads", "pitched")
}

func TestPropertiesAreTheDevicesOwn(t *testing.T) {
	facts := harness.Compile(t, "opencl_facts.c", "-l:libOpenCL.so.1")
	harness.OnEachOpenCLRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		want := harness.Command{Path: facts, Env: []string{harness.OpenCLVendors(t, runtime)}}.Run(t).MustPass(t)
		got := onHipicd(harness.Compile(t, "runtime.hip"), runtime, "properties").Run(t).MustPass(t)
		if got.Stdout != want.Stdout {
			t.Errorf("HIP says %q, and OpenCL %q", got.Stdout, want.Stdout)
		}
	})
}

func TestPropertiesHoldForKernels(t *testing.T) {
	t.Parallel()
	casesPass(t, "properties.hip", "architecture", "largestBlock", "residentBlocks", "clockRate", "constantMemory", "hostMemory")
}

// A machine may have more cores than this one.
func TestManyResidentBlocksMeet(t *testing.T) {
	t.Parallel()
	runtime := harness.PoCL(t)
	runtime.Env = []string{"POCL_CPU_MAX_CU_COUNT=13"}
	result := onHipicd(harness.Compile(t, "properties.hip"), runtime, "residentBlocks").Run(t).MustPass(t)
	mustHold(t, result.Stdout, "13 multiprocessors")
}

func TestTwoDevices(t *testing.T) {
	for source, name := range map[string]string{"runtime.hip": "twoDevices", "modules.hip": "copyPerDevice"} {
		harness.Command{
			Path: harness.Compile(t, source), Args: []string{name}, Runtimes: harness.OpenCLRuntimes(t), Preload: harness.ROCm5,
		}.Run(t).MustPass(t)
	}
}

package tests

import (
	"strings"
	"testing"

	"hipicd/tests/harness"
)

func TestDoctorRunsAKernelOnEveryDevice(t *testing.T) {
	t.Parallel()
	command := hipicdCommand(t, "doctor")
	command.Runtimes = []harness.Runtime{harness.PoCL(t), harness.Intel(t), harness.Forwarded(t)}
	command.Env = []string{"LD_PRELOAD="} // it finds the libstdc++ that Intel's runtime needs
	if got := command.Run(t); got.Status != 0 || strings.Count(got.Stdout, "ran a kernel") != 3 {
		t.Error(got)
	}
}

func TestDoctorGivesRemedies(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	// A driver built against a libstdc++ that the machine does not have.
	newer := harness.CompileStandIn(t, "unrelated_library.c", "-Wl,-soname,libstdc++.so.6,--version-script="+
		harness.WriteFile(t, folder+"/map", "GLIBCXX_9.9 { *; };"))
	needy := harness.CompileLibrary(t, harness.WriteFile(t, folder+"/needy.c", "int unrelated(void);\nint use(void) { return unrelated(); }\n"), newer)
	command := hipicdCommand(t, "doctor")
	command.Env = []string{driverFilesSetting(
		harness.WriteManifest(t, "absent", "libabsent.so", 0), harness.WriteManifest(t, "needy", needy, 0),
		harness.WriteManifest(t, "old", harness.CompileStandIn(t, "old_opencl.c"), 0),
		harness.WriteFile(t, folder+"/bad.yaml", "ICD: 3\n"), faultyDriverManifest(t, "crashes"),
	)}
	mustHold(t, command.Run(t).String(), "exit status 1", "install the package that has libabsent.so",
		"a libstdc++.so.6 that has GLIBCXX_9.9", "no SPIR-V support", "cannot run HIP kernels", "bad.yaml:", "correct or remove",
		"crashed with SIGSEGV", "HIPICD_DRIVERS_DISABLE", "programs see no device")

	// This driver loads, and its compiler fails.
	command.Runtimes, command.Env = []harness.Runtime{harness.PoCL(t)}, []string{"POCL_EXTRA_BUILD_FLAGS=-no-such-option"}
	mustHold(t, command.Run(t).String(), "exit status 1", "PROBLEM  device 0", "cannot compile the kernels", "remedy: ")
}

package tests

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

type inspection struct {
	Libraries, Calls []string
	CodeObjects      []struct{ Targets, Kernels []string } `json:"code_objects"`
	Devices          []struct {
		Driver, Runs string
		Problems     []string
	}
}

func inspected(t *testing.T, status int, program string, runtimes []harness.Runtime, env ...string) (report inspection) {
	t.Helper()
	command := hipicdCommand(t, "inspect", program, "--json")
	command.Runtimes, command.Env = runtimes, env
	got := command.Run(t)
	if err := json.Unmarshal([]byte(got.Stdout), &report); err != nil || got.Status != status || len(report.Devices) != len(runtimes) {
		t.Fatalf("%v: %v", err, got)
	}
	return report
}

func TestInspectASoundProgram(t *testing.T) {
	t.Parallel()
	program := harness.Compile(t, "cache.hip")
	report := inspected(t, 0, program, []harness.Runtime{harness.PoCL(t), harness.Forwarded(t)})
	if !slices.Equal(report.Libraries, []string{string(harness.ROCm5)}) || !slices.Contains(report.Calls, "hipLaunchKernel") ||
		len(report.CodeObjects) != 1 || !slices.Equal(report.CodeObjects[0].Targets, []string{"amdgcnspirv"}) ||
		len(report.CodeObjects[0].Kernels) != 1 || report.Devices[0].Runs != "yes" || report.Devices[1].Runs != "yes" {
		t.Errorf("got %+v", report)
	}
	command := hipicdCommand(t, "inspect", program)
	mustHold(t, command.Run(t).String(), "exit status 0", "(cpu): it runs")
	command.Env = []string{withoutCPU}
	mustHold(t, command.Run(t).String(), "exit status 1", "the ABI of ROCm 5", "no device here", "Level Zero device: it runs")
}

func TestInspectNamesWhatIsLacking(t *testing.T) {
	t.Parallel()
	pocl := []harness.Runtime{harness.PoCL(t)}
	sound := plugin(t, "")
	program := harness.Compile(t, "spoiled.hip", "-L", filepath.Dir(sound), "-lplugin")
	report := inspected(t, 0, program, pocl, "LD_LIBRARY_PATH="+filepath.Dir(sound))
	if len(report.CodeObjects) != 2 || !slices.Contains(report.CodeObjects[0].Kernels, "sound(int*)") ||
		report.Devices[0].Runs != "partly" || len(report.Devices[0].Problems) != 1 {
		t.Fatalf("got %+v", report)
	}
	mustHold(t, report.Devices[0].Problems[0], "spoiled(int*)", "__ockl_no_such_function")
	mustHold(t, strings.Join(inspected(t, 1, program, pocl).Devices[0].Problems, "\n"), "libplugin.so is not found")

	forOneGPU := harness.CompileLibrary(t, "plugin.hip", "--no-offload-arch=amdgcnspirv", "--offload-arch=gfx90a", "-nogpulib", "-w")
	for _, device := range inspected(t, 1, forOneGPU, append(pocl, harness.Forwarded(t))).Devices {
		mustHold(t, device.Runs+" "+strings.Join(device.Problems, "\n"), "no ", "holds code for gfx90a", "rebuild it")
	}

	calls := harness.CompileLibrary(t, harness.WriteFile(t, filepath.Join(t.TempDir(), "calls.c"),
		"int hipFree(void*), hipGreenCtxCreate(void), hipFromTheFuture(void);\n"+
			"int use(void) { return hipFree(0) + hipGreenCtxCreate() + hipFromTheFuture(); }\n"))
	problems := inspected(t, 0, calls, pocl).Devices[0].Problems
	if len(problems) != 2 {
		t.Fatalf("got %q", problems)
	}
	mustHold(t, strings.Join(problems, "\n"), "hipFromTheFuture is unknown", "hipGreenCtxCreate returns hipErrorNotSupported")
}

func TestInspectRefusesOtherFiles(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	whole, err := os.ReadFile(harness.Compile(t, "cache.hip"))
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		harness.WriteFile(t, folder+"/script", "#!/bin/sh\n"):    "it is a script",
		harness.WriteFile(t, folder+"/empty", ""):                "neither an ELF file nor a code object",
		harness.WriteFile(t, folder+"/cut", string(whole[:999])): "damaged ELF file",
		folder:           "not a regular file",
		folder + "/gone": "no such file",
		"sh":             "not linked against HIP",
	} {
		mustHold(t, hipicdCommand(t, "inspect", path).Run(t).String(), "exit status 1", want)
	}
}

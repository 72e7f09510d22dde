package tests

import (
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// withoutCPU takes away the driver that every machine has.
const withoutCPU = "HIPICD_DRIVERS_DISABLE=cpu"

func TestDriverThroughLibOpenCLNeedsNoManifest(t *testing.T) {
	harness.OnEachOpenCLRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		result := harness.Command{
			Path: harness.Compile(t, "runtime.hip"), Args: []string{"indirect"},
			Preload: harness.ROCm5, AlsoPreload: runtime.Preload, Env: []string{harness.OpenCLVendors(t, runtime), withoutCPU},
		}.Run(t).MustPass(t)
		if result.Stderr != "" {
			t.Errorf("a working set-up printed %q", result.Stderr)
		}
	})
}

func TestVendorReachedTwiceCountsOnce(t *testing.T) {
	pocl := harness.PoCL(t)
	harness.Command{
		Path: harness.Compile(t, "runtime.hip"), Args: []string{"properties"}, Preload: harness.ROCm5,
		Env: []string{harness.OpenCLVendors(t, pocl), "HIPICD_ADD_DRIVER_FILES=" + pocl.Manifest, withoutCPU},
	}.Run(t).MustPass(t)
}

func brokenManifests(t *testing.T) string {
	t.Helper()
	return strings.Join([]string{
		harness.WriteManifest(t, "absent", "/no/such/library.so", 9),
		harness.WriteManifest(t, "unrelated", harness.CompileStandIn(t, "unrelated_library.c"), 9),
		faultyDriverManifest(t, "reportsError"),
		harness.WriteFile(t, t.TempDir()+"/garbled.yaml", "ICD: ["),
	}, ":")
}

func TestBrokenDriversAreSkipped(t *testing.T) {
	result := harness.Command{
		Path: harness.Compile(t, "runtime.hip"), Args: []string{"indirect"}, Preload: harness.ROCm5,
		Env: []string{"HIPICD_DRIVER_FILES=" + brokenManifests(t) + ":" + harness.PoCL(t).Manifest},
	}.Run(t).MustPass(t)
	mustHold(t, result.Stderr, "driver absent: /no/such/library.so: cannot open", "driver unrelated", "driver reportsError", "garbled.yaml")
}

func TestNoDeviceIsOneLine(t *testing.T) {
	for name, env := range map[string][]string{
		"no driver":      {withoutCPU},
		"broken drivers": {"HIPICD_DRIVER_FILES=" + brokenManifests(t)},
		"hidden":         {"HIPICD_DRIVER_FILES=" + harness.PoCL(t).Manifest, "HIP_VISIBLE_DEVICES="},
	} {
		result := harness.Command{
			Path: harness.Compile(t, "runtime.hip"), Args: []string{"noDevice"}, Preload: harness.ROCm5, Env: env,
		}.Run(t).MustPass(t)
		if strings.Count(result.Stderr, "\n") != 1 || !strings.Contains(result.Stderr, "hipicd list") {
			t.Errorf("%s: %s", name, result)
		}
	}
}

func TestSVMWhereThereIsNoUSM(t *testing.T) {
	library := harness.CompileStandIn(t, "svm_only.c", "-Wl,--no-as-needed", "-l:libOpenCL.so.1")
	manifest := harness.WriteManifest(t, "svm", library, 0)
	const coarse, fine = "1", "11"
	harness.OnEachOpenCLRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		run := func(capabilities, source, name string) string {
			return harness.Command{
				Path: harness.Compile(t, source), Args: []string{name}, Preload: harness.ROCm5, AlsoPreload: runtime.Preload,
				Env: []string{harness.OpenCLVendors(t, runtime), "HIPICD_DRIVER_FILES=" + manifest, "SVM_CAPABILITIES=" + capabilities},
			}.Run(t).MustPass(t).Stdout
		}
		mustHold(t, run(coarse, "runtime.hip", "copies"), "using SVM")
		mustHold(t, run(coarse, "runtime.hip", "indirect"), "declared all")
		for _, name := range []string{"copies", "allocation", "events"} {
			mustHold(t, run(fine, "runtime.hip", name), "using SVM")
		}
		mustHold(t, run(fine, "modules.hip", "movedManaged"), "using SVM")
	})
}

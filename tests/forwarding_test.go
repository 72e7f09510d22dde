package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

func hipDriver(t *testing.T, name, library string, priority int) harness.Runtime {
	t.Helper()
	return harness.Runtime{Name: name, Manifest: harness.WriteBackendManifest(t, "hip", name, library, priority)}
}

// mockLibrary has the soname of the library that is preloaded, and a read-only GOT.
func mockLibrary(t *testing.T, priority int) harness.Runtime {
	t.Helper()
	library := harness.CompileStandIn(t, "mock_hip.c", "-Wl,-soname,libamdhip64.so.5,-z,now,-z,relro")
	return hipDriver(t, "mock", library, priority)
}

// besidePoCL runs a case of forwarding.hip with PoCL and another driver.
func besidePoCL(t *testing.T, other harness.Runtime, soname harness.Soname, name string, env ...string) harness.Result {
	t.Helper()
	return harness.Command{
		Path: harness.Build{Sources: []string{"forwarding.hip"}, Link: soname}.Compile(t), Args: []string{name},
		Runtimes: []harness.Runtime{harness.PoCL(t), other}, Preload: soname, Env: env,
	}.Run(t).MustPass(t)
}

func TestForwardingTranslatesArguments(t *testing.T) {
	t.Parallel()
	mock := mockLibrary(t, -1)
	for _, soname := range []harness.Soname{harness.ROCm5, harness.ROCm7} {
		for name, want := range map[string]string{
			"ordinals":  "PASS\n",
			"graphs":    "fat binary\nPASS\n",
			"roundTrip": "PASS\n",
			"arrays":    "PASS\n",
			"handles":   "no kernel yet\nfat binary\nlaunch 3 5 7 on 1\nPASS\n",
			"portable":  "registered 22\nfreeing\nunregistered\nPASS\n",
		} {
			if got := besidePoCL(t, mock, soname, name); got.Stdout != want {
				t.Errorf("%s through %s: %s", name, soname, got)
			}
		}
	}
}

func TestFaultsOfAForwardedLibraryLeaveTheOthersWorking(t *testing.T) {
	t.Parallel()
	mock := mockLibrary(t, -1)
	for _, test := range []struct{ name, env, message string }{
		{"realDeviceWorks", "MOCK_FAULT=start", "running on a CPU"},
		{"faults", "MOCK_FAULT=", "hipErrorIllegalAddress: another driver failed"},
		{"overlap", "MOCK_FAULT=", "overlaps memory of device 0"},
		{"refusedLaunch", "MOCK_WARP=64", "built for warps of 32 threads, and the device's have 64"},
	} {
		mustHold(t, besidePoCL(t, mock, harness.ROCm5, test.name, test.env).Stderr, test.message)
	}
}

func TestEachDeviceGetsTheCodeThatSuitsIt(t *testing.T) {
	t.Parallel()
	both := harness.Compile(t, "forwarding.hip", "--offload-arch=gfx90a", "-nogpulib", "-w")
	for _, name := range []string{"handles", "realDeviceWorks"} {
		harness.Command{
			Path: both, Args: []string{name}, Preload: harness.ROCm5, Env: []string{"MOCK_WARP=64"},
			Runtimes: []harness.Runtime{harness.PoCL(t), mockLibrary(t, -1)},
		}.Run(t).MustPass(t)
	}
}

func TestVisibleDevicesApplyOnceToOurOrdinals(t *testing.T) {
	t.Parallel()
	mock := mockLibrary(t, 0)
	for env, want := range map[string]string{
		"MOCK_PARTITIONS=1":          "mock 0, mock 1, real, visible (null)",
		"HIP_VISIBLE_DEVICES=2,1":    "real, mock 1, visible 2,1",
		"CUDA_VISIBLE_DEVICES=1":     "mock 1, visible (null)",
		"HIPICD_DRIVERS_DISABLE=mo*": "real, visible (null)",
	} {
		if got := besidePoCL(t, mock, harness.ROCm5, "listNames", env); got.Stdout != want+"\nPASS\n" {
			t.Errorf("with %s: %s", env, got)
		}
	}
}

func TestHardwareThatTwoDriversReportAppearsOnce(t *testing.T) {
	twin := hipDriver(t, "twin", harness.CompileStandIn(t, "mock_hip.c"), 0)
	drivers := listDrivers(t, []string{driverFilesSetting(mockLibrary(t, 0).Manifest, twin.Manifest)})
	for i, driver := range drivers {
		if len(drivers) != 2 || len(driver.Devices) != 2 || (driver.Devices[1].Ordinal != nil) != (i == 0) {
			t.Errorf("%+v", drivers)
		}
	}
}

func TestAMDsLibraryAsADriverBesidePoCL(t *testing.T) {
	t.Parallel()
	amd := harness.AMD(t)
	for _, soname := range []harness.Soname{harness.ROCm5, harness.ROCm7} {
		besidePoCL(t, amd, soname, "realDeviceWorks")
	}
	want := "no-devices"
	if _, err := os.Stat("/dev/kfd"); err == nil {
		want = "ok"
	}
	if got := listDrivers(t, []string{driverFilesSetting(amd.Manifest)}); got[0].Status != want {
		t.Errorf("%+v", got)
	}
}

func TestExampleDriverBuildsOutsideTheTree(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for from, to := range map[string]string{"examples/driver": "driver", "dispatch/include": "include"} {
		if err := os.CopyFS(filepath.Join(folder, to), os.DirFS(filepath.Join(harness.Root(), from))); err != nil {
			t.Fatal(err)
		}
	}
	build := exec.CommandContext(t.Context(), "cc", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-I../include",
		"host_driver.c", "-o", "libhost_driver.so")
	build.Dir = filepath.Join(folder, "driver")
	if messages, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, messages)
	}
	driver := harness.Runtime{Manifest: filepath.Join(build.Dir, "host_driver.yaml")}
	besidePoCL(t, driver, harness.ROCm5, "roundTrip")
	mustHold(t, besidePoCL(t, driver, harness.ROCm5, "refusedLaunch").Stderr, "hipModuleLoadData is not implemented")
}

func TestListSaysWhatIsWrongWithAHIPDriver(t *testing.T) {
	t.Parallel()
	plugin := func(fault string) string {
		return harness.CompileStandIn(t, "faulty_plugin.c", "-DFAULT="+fault, "-I"+filepath.Join(harness.Root(), "dispatch/include"))
	}
	for library, want := range map[string]string{
		plugin("tooNew"):     "chose version 2",
		plugin("fails"):      "hipicdGetDriver failed: hipErrorInsufficientDriver",
		plugin("noTable"):    "gave no table",
		plugin("shortTable"): "lacks hipGetDeviceCount",
		harness.CompileStandIn(t, "unrelated_library.c"): "neither hipicdGetDriver nor hipGetDeviceCount",
		harness.Library(t, harness.ROCm6):                "hipicd itself",
	} {
		got := listDrivers(t, []string{driverFilesSetting(hipDriver(t, "bad", library, 0).Manifest)})[0]
		if got.Status != "failed" || !strings.Contains(got.Reason, want) {
			t.Errorf("want %q: %+v", want, got)
		}
	}
	itself := hipDriver(t, "itself", string(harness.ROCm5), 0)
	mustHold(t, besidePoCL(t, itself, harness.ROCm5, "realDeviceWorks").Stderr, "hipicd itself")
}

func TestAllDriversTogether(t *testing.T) {
	for _, name := range []string{"chains", "waitsDoNotBlock", "pointersFindTheirOwner", "callsWaitForOtherDrivers", "contexts", "stress"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			harness.Command{
				Path: harness.Compile(t, "multiplex.hip"), Args: []string{name}, Runtimes: harness.Runtimes(t), Preload: harness.ROCm5,
			}.Run(t).MustPass(t)
		})
	}
}

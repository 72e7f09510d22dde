package tests

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// listedDriver is an element of the output of `hipicd list --json`.
type listedDriver struct {
	Name, Backend, Manifest, Library, Status, Reason, Preload string
	Warnings                                                  []string
	Devices                                                   []struct {
		Ordinal      *int
		Name, Reason string
	}
}

func listDrivers(t *testing.T, env []string, options ...string) []listedDriver {
	t.Helper()
	command := hipicdCommand(t, append([]string{"list", "--json"}, options...)...)
	command.Env = env
	got := command.Run(t)
	var report struct{ Drivers []listedDriver }
	if err := json.Unmarshal([]byte(got.Stdout), &report); err != nil || got.Status != 0 || got.Stderr != "" {
		t.Fatalf("%v: %v", err, got)
	}
	return report.Drivers
}

func TestCommandListSurvivesBadDrivers(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	cases := []struct{ manifest, status, reason string }{
		{faultyDriverManifest(t, "crashes"), "failed", "the driver crashed with SIGSEGV"},
		{faultyDriverManifest(t, "aborts"), "failed", "crashed with SIGABRT; it last printed: the firmware is"},
		{faultyDriverManifest(t, "isKilled"), "failed", "the driver crashed with SIGKILL"},
		{faultyDriverManifest(t, "exits"), "failed", "the driver ended the process with status 0"},
		{faultyDriverManifest(t, "chatters"), "no-devices", "no device"},
		{faultyDriverManifest(t, "reportsError"), "failed", "CL_OUT_OF_HOST_MEMORY"},
		{harness.WriteManifest(t, "unrelated", harness.CompileStandIn(t, "unrelated_library.c"), 0), "failed", "clIcdGetPlatformIDsKHR"},
		{harness.WriteManifest(t, "absent", "libabsent.so", 0), "failed", "libabsent.so: cannot open shared object file"},
		{harness.WriteManifest(t, "text", harness.Source("check.h"), 0), "failed", "invalid ELF header"},
		{harness.WriteManifest(t, "off", "libabsent.so", 0), "disabled", "HIPICD_DRIVERS_DISABLE=off"},
		{harness.WriteFile(t, folder+"/new.yaml", "\nfile_format_version: 2\n"), "rejected", folder + "/new.yaml:2: "},
		{folder + "/gone.yaml", "rejected", "no such file"},
		{harness.PoCL(t).Manifest, "ok", ""},
	}
	var manifests []string
	for _, c := range cases {
		manifests = append(manifests, c.manifest)
	}
	drivers := listDrivers(t, []string{driverFilesSetting(manifests...), "HIPICD_DRIVERS_DISABLE=off"}, "--timeout=1m")
	if len(drivers) != len(cases) {
		t.Fatalf("got %+v", drivers)
	}
	for i, c := range cases {
		got := drivers[i]
		if got.Manifest != c.manifest || got.Status != c.status || !strings.Contains(got.Reason, c.reason) ||
			got.Devices == nil || (len(got.Devices) > 0) != (c.status == "ok") {
			t.Errorf("want %+v, got %+v", c, got)
		}
	}
}

func TestCommandListGivesUpOnAHang(t *testing.T) {
	t.Parallel()
	got := listDrivers(t, []string{driverFilesSetting(faultyDriverManifest(t, "hangs"))}, "--timeout=500ms")[0]
	if got.Status != "failed" || got.Reason != "the driver hung: no answer in 500ms" {
		t.Errorf("got %+v", got)
	}
}

func TestCommandListShowsTheOrdinalsThatProgramsSee(t *testing.T) {
	t.Parallel()
	pocl, intel := harness.PoCL(t), harness.Intel(t)
	program := harness.Compile(t, "device_names.hip")
	both := driverFilesSetting(pocl.Manifest, intel.Manifest)
	for name, c := range map[string]struct {
		env  []string
		want []string
	}{
		"search order": {[]string{both}, []string{"pocl", "intel"}},
		"priority":     {[]string{driverFilesSetting(pocl.Manifest, harness.WriteManifest(t, "high", intel.Library, 1))}, []string{"high", "pocl"}},
		"reordered":    {[]string{both, "HIP_VISIBLE_DEVICES=1,0"}, []string{"intel", "pocl"}},
		"hidden":       {[]string{both, "HIP_VISIBLE_DEVICES=1"}, []string{"intel"}},
		"built in":     {[]string{harness.OpenCLVendors(t, intel), "HIPICD_DRIVERS_SELECT=opencl"}, []string{"opencl"}},
		"reached twice": {
			[]string{harness.OpenCLVendors(t, pocl), "HIPICD_ADD_DRIVER_FILES=" + pocl.Manifest, "HIPICD_DRIVERS_SELECT=*cl"},
			[]string{"pocl"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			owners, names := make([]string, len(c.want)), make([]string, len(c.want))
			for _, driver := range listDrivers(t, c.env, "--timeout=1m") {
				for _, device := range driver.Devices {
					if device.Ordinal != nil && *device.Ordinal < len(owners) {
						owners[*device.Ordinal], names[*device.Ordinal] = driver.Name, device.Name+"\n"
					} else if device.Ordinal != nil || device.Reason == "" {
						t.Errorf("%s has the device %+v", driver.Name, device)
					}
				}
			}
			if !slices.Equal(owners, c.want) {
				t.Errorf("the ordinals belong to %q, want %q", owners, c.want)
			}
			run := hipicdCommand(t, "run", program)
			run.Env = c.env
			if got := run.Run(t); got.Stdout != strings.Join(names, "") {
				t.Errorf("the list has %q, and the program: %v", names, got)
			}
		})
	}
}

// The note must appear just when a C++ program fails without it, and must cure that.
func TestCommandListNamesTheLibstdcxxToPreload(t *testing.T) {
	t.Parallel()
	program := harness.Compile(t, "device_names.hip")
	harness.OnEachOpenCLRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		env := []string{driverFilesSetting(runtime.Manifest)}
		driver := listDrivers(t, env, "--timeout=1m")[0]
		command := harness.Command{Path: program, Preload: harness.ROCm5, Env: env}
		if got := command.Run(t); driver.Status != "ok" || (got.Status == 0) != (driver.Preload == "") {
			t.Fatalf("the list has %+v, and the program: %v", driver, got)
		}
		command.AlsoPreload = []string{driver.Preload}
		if got := command.Run(t); got.Status != 0 {
			t.Errorf("with %q preloaded: %v", driver.Preload, got)
		}
	})
}

func TestCommandListText(t *testing.T) {
	t.Parallel()
	pocl := harness.PoCL(t)
	odd := harness.WriteFile(t, filepath.Join(t.TempDir(), "\x1b[2J.yaml"), "colour: red\n")
	command := hipicdCommand(t, "list", "--timeout=1m")
	command.Env = []string{driverFilesSetting(odd, faultyDriverManifest(t, "aborts"), pocl.Manifest)}
	got := command.Run(t)
	for _, want := range []string{
		`\x1b[2J: rejected`, `:1: unknown key "colour"`, "aborts: failed",
		fmt.Sprintf("pocl: ok\n  manifest  %s\n  backend   opencl\n  library   %s\n  device 0  ", pocl.Manifest, pocl.Library),
		"Programs see 1 device.",
	} {
		if !strings.Contains(got.Stdout, want) || strings.Contains(got.Stdout, "\x1b") {
			t.Errorf("want %q and no escape character, got %v", want, got)
		}
	}
	command.Env = append(command.Env, "HIP_VISIBLE_DEVICES=")
	if got := command.Run(t); !strings.Contains(got.Stdout, `(hidden by HIP_VISIBLE_DEVICES="")`) ||
		!strings.Contains(got.Stdout, "Programs see no device.") {
		t.Errorf("got %v", got)
	}
}

func TestCommandListMentionsAMisnamedManifest(t *testing.T) {
	t.Parallel()
	path := harness.WriteFile(t, filepath.Join(t.TempDir(), "pocl.yaml.txt"), "")
	command := hipicdCommand(t, "list")
	command.Env = []string{driverFilesSetting(filepath.Dir(path))}
	mustHold(t, command.Run(t).Stdout, "file "+path+": skipped\n  reason    a manifest's name must end in .yaml, .yml or .json\n")

	command.Args = append(command.Args, "--json")
	var report struct {
		Drivers []listedDriver
		Skipped []struct{ Path string }
	}
	got := command.Run(t)
	if err := json.Unmarshal([]byte(got.Stdout), &report); err != nil || len(report.Drivers) != 0 || len(report.Skipped) != 1 || report.Skipped[0].Path != path {
		t.Errorf("%v: %v", err, got)
	}
}

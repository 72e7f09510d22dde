package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// The ROCm in /usr is 5.2.3, so a program gets a later release only for a reason.

// rocm57 returns the flags that compile and link against AMD's 5.7.1, whose own libraries are not all here.
func rocm57(t *testing.T, more ...string) []string {
	t.Helper()
	_, library := amdLibraries(t)
	return append([]string{
		"-isystem", harness.UnpackedROCm(t, "5.7") + "/include", "-Wl,--allow-shlib-undefined,--unresolved-symbols=ignore-in-shared-libs", library,
	}, more...)
}

func runROCm5(t *testing.T, program string, args []string, env ...string) harness.Result {
	t.Helper()
	return harness.Command{
		Path: program, Args: args, Preload: harness.ROCm5, Runtimes: []harness.Runtime{harness.PoCL(t)},
		Env: append(env, "HIPICD_LOG=info"),
	}.Run(t)
}

// compileWithCC runs `hipicd cc` in a folder, once for each step.
func compileWithCC(t *testing.T, folder string, steps ...[]string) {
	t.Helper()
	for _, step := range steps {
		command := hipicdCommand(t, append([]string{"cc", "-w", "-D__HIP_PLATFORM_AMD__", "-I", harness.Source("")}, step...)...)
		command.Dir, command.Env = folder, []string{"HIPICD_CLANG=" + os.Getenv("HIPICD_CLANG")}
		if got := command.Run(t); got.Status != 0 {
			t.Fatalf("hipicd cc %q: %v", step, got)
		}
	}
}

func TestROCm5ProgramsGetTheTypesOfTheirRelease(t *testing.T) {
	t.Parallel()
	prefix := harness.UnpackedROCm(t, "5.7")
	withoutHeaders := t.TempDir()
	if err := os.Symlink(prefix+"/lib", withoutHeaders+"/lib"); err != nil {
		t.Fatal(err)
	}
	ours := harness.Library(t, harness.ROCm5)
	for name, c := range map[string]struct {
		flags       []string
		env, reason string
	}{
		"5.2 installed":          {[]string{"-lamdhip64"}, "ROCM_PATH=", "5.2, because it is installed in /usr"},
		"5.7 installed":          {rocm57(t), "ROCM_PATH=" + prefix, "5.7, because it is installed in " + prefix},
		"only its library":       {rocm57(t), "ROCM_PATH=" + withoutHeaders, "5.7, because it is installed in " + withoutHeaders},
		"6 installed":            {[]string{"-lamdhip64"}, "ROCM_PATH=" + harness.UnpackedROCm(t, "6"), "5.2, because it is installed in /usr"},
		"a new version node":     {rocm57(t, "-DNEEDS=hipDeviceSetLimit"), "ROCM_PATH=", "5.7, because the program needs hipDeviceSetLimit, which is new in 5.3"},
		"new in an old node":     {rocm57(t, "-DNEEDS=hipStreamGetDevice", "-no-pie"), "ROCM_PATH=", "needs hipStreamGetDevice, which is new in 5.6"},
		"declared early, in 5.7": {rocm57(t, "-DNEEDS=hipLaunchHostFunc"), "ROCM_PATH=", "5.7, because the program needs hipLaunchHostFunc"},
		"declared early, in 5.2": {[]string{"-DNEEDS=hipLaunchHostFunc", ours}, "ROCM_PATH=", "5.2, because it is installed in /usr"},
		"overridden":             {rocm57(t), "HIPICD_ROCM_VERSION=5.7.1", "5.7, because of HIPICD_ROCM_VERSION"},
		"a library's needs": {
			rocm57(t, "-Wl,--no-as-needed", harness.CompileLibrary(t, "rocm5.c", rocm57(t, "-DNEEDS=hipUserObjectCreate")...)),
			"ROCM_PATH=", "librocm5.so needs hipUserObjectCreate",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := runROCm5(t, harness.Compile(t, "rocm5.c", c.flags...), nil, c.env).MustPass(t)
			mustHold(t, got.Stderr, "hipicd: info: the program gets the types of ROCm 5.", c.reason)
			if strings.Count(got.Stderr, "gets the types") != 1 {
				t.Errorf("the choice is not logged once: %s", got)
			}
		})
	}
}

func TestROCm5ReleaseThatCCRecordsOutranksTheInstalledOne(t *testing.T) {
	t.Parallel()
	prefix, source := harness.UnpackedROCm(t, "5.7"), harness.Source("rocm5.c")
	for release, c := range map[string]struct{ compiled, installed string }{"5.7": {prefix, "/usr"}, "5.2": {"/usr", prefix}} {
		for _, language := range []string{"c", "hip"} {
			t.Run(release+"/"+language, func(t *testing.T) {
				t.Parallel()
				folder := t.TempDir()
				compileWithCC(t, folder, []string{"--rocm-path=" + c.compiled, "-fPIC", "-ffunction-sections", "-x", language, "-c", source})
				// Another compiler links it, as in many a build system.
				link := exec.CommandContext(t.Context(), "sh", "-ec", "c++ rocm5.o -Wl,--gc-sections -lamdhip64 -o app; strip --strip-all app")
				link.Dir = folder
				if messages, err := link.CombinedOutput(); err != nil {
					t.Fatalf("%v: %s", err, messages)
				}
				got := runROCm5(t, folder+"/app", nil, "ROCM_PATH="+c.installed).MustPass(t)
				mustHold(t, got.Stderr, "ROCm "+release+", because hipicd cc compiled the program with its headers")
			})
		}
	}
}

func TestROCm5PlugInsEachGetTheirOwnRelease(t *testing.T) {
	t.Parallel()
	folder, source := t.TempDir(), harness.Source("rocm5.c")
	compileWithCC(t, folder, []string{"-shared", "-fPIC", source, "-o", "old.so"},
		[]string{"--rocm-path=" + harness.UnpackedROCm(t, "5.7"), "-shared", "-fPIC", source, "-o", "new.so"})
	needy := harness.CompileLibrary(t, "rocm5.c", rocm57(t, "-DNEEDS=hipDeviceSetLimit")...)
	plugIns := []string{folder + "/new.so", folder + "/old.so", needy, folder + "/old.so"}
	for name, program := range map[string]string{
		"no HIP": harness.Compile(t, "rocm5_host.c"),
		"5.2":    harness.Compile(t, "rocm5.c", "-lamdhip64"),
		"5.7":    harness.Compile(t, "rocm5.c", rocm57(t, "-DNEEDS=hipDeviceSetLimit")...),
	} {
		t.Run(name, func(t *testing.T) {
			if got := runROCm5(t, program, plugIns).MustPass(t); strings.Contains(got.Stderr, "overrides this") {
				t.Errorf("objects that each have their own release need no warning: %s", got)
			}
		})
	}
}

func TestROCm5FilesOfOneProgramThatDisagreeAreNamed(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	harness.WriteFile(t, folder+"/other.c", "int other;\n")
	compileWithCC(t, folder, []string{"-c", "other.c"},
		[]string{"--rocm-path=" + harness.UnpackedROCm(t, "5.7"), "other.o", harness.Source("rocm5.c"), "-o", "app"})
	got := runROCm5(t, folder+"/app", nil).MustPass(t)
	if strings.Count(got.Stderr, "warning: the program gets the types of ROCm 5.7") != 1 {
		t.Errorf("want one warning: %s", got)
	}
	mustHold(t, got.Stderr, "some code was compiled for 5.2; HIPICD_ROCM_VERSION overrides this")
}

func TestROCm5VariableIsCheckedAndChoosingStartsNoThread(t *testing.T) {
	t.Parallel()
	program := harness.Compile(t, "rocm5_release.c", rocm57(t)...)
	run := func(value string) harness.Result {
		return harness.Command{Path: program, Preload: harness.ROCm5, Env: []string{"HIPICD_ROCM_VERSION=" + value}}.Run(t)
	}
	const usual, in53 = "HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION", "HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE"
	for value, minor := range map[string]int{"": 7, "5.2": 2, "5.2.3": 2, "5.3": 3, "5.4.4": 4, "5.7.31921": 7} {
		want := fmt.Sprintf("result 0, version 50%d00000, 8 is %s, threads 1\n", minor, map[bool]string{false: usual, true: in53}[minor == 3])
		if got := run(value); got.Stdout != want || got.Stderr != "" {
			t.Errorf("with %q, want %s: %s", value, want, got)
		}
	}
	for _, value := range []string{"5", "5.", "5.1", "5.8", "5.71", "5.7.", "5.7.x", "6.2", "new", "5.7\nhipicd: forged"} {
		got := run(value)
		mustHold(t, got.String(), "result 1, version 0,", "hipicd: error: HIPICD_ROCM_VERSION=", "is not a release from 5.2 to 5.7")
		if strings.Count(got.Stderr, "\n") != 1 {
			t.Errorf("with %q, want one line: %s", value, got)
		}
	}
}

func TestROCm5LibrariesAreForwardedWithTheTypesOfTheirRelease(t *testing.T) {
	t.Parallel()
	headers57 := []string{"-isystem", filepath.Join(harness.UnpackedROCm(t, "5.7"), "include")}
	programs := []string{harness.Compile(t, "rocm5.c", "-lamdhip64"), harness.Compile(t, "rocm5.c", rocm57(t, "-DNEEDS=hipDeviceSetLimit")...)}
	for reason, flags := range map[string][]string{
		"5.2, by the symbols that it exports":   nil,
		"5.2, as its hipRuntimeGetVersion says": {"-DSAYS_VERSION"},
		"5.6, by the symbols that it exports":   slices.Concat(headers57, []string{"-DHAS_NEW_CALL"}),
		"5.7, as its hipRuntimeGetVersion says": slices.Concat(headers57, []string{"-DSAYS_VERSION"}),
	} {
		mock := hipDriver(t, "mock", harness.CompileStandIn(t, "mock_rocm5.c", append(flags, "-Wno-unused-parameter")...), 0)
		for _, program := range programs {
			got := harness.Command{Path: program, Preload: harness.ROCm5, Runtimes: []harness.Runtime{mock}, Env: []string{"HIPICD_LOG=info"}}.Run(t)
			mustHold(t, got.MustPass(t).Stderr, "libmock_rocm5.so has the types of ROCm "+reason)
		}
	}
}

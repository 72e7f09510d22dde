package tests

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

func precompiledProgram(t *testing.T) string {
	t.Helper()
	return harness.Build{Sources: []string{"precompiled.hip"}, Link: harness.ROCm5}.Compile(t)
}

// precompile runs the command for a runtime, with a umask that would shut other users out.
func precompile(t *testing.T, runtime harness.Runtime, env []string, args ...string) harness.Result {
	t.Helper()
	return harness.Command{
		Path: "/bin/sh", Args: append([]string{"-c", `umask 077 && exec "$@"`, "sh", harness.Hipicd(t), "precompile", "--target", runtime.Name}, args...),
		Runtimes: []harness.Runtime{runtime}, Env: env,
	}.Run(t)
}

// precompiled returns a new folder with the kernels that the arguments ask for.
func precompiled(t *testing.T, runtime harness.Runtime, args ...string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "hipicd/precompiled")
	if result := precompile(t, runtime, nil, append(args, "-o", folder)...); result.Status != 0 {
		t.Fatal(result)
	}
	return folder
}

// withoutClang runs a command as on a compute node, whose cache is off.
func withoutClang(t *testing.T, command harness.Command, env ...string) harness.Result {
	t.Helper()
	command.Env = append([]string{"PATH=" + t.TempDir(), "HIPICD_CLANG=", "HIPICD_CACHE_MIB=0"}, env...)
	return command.Run(t)
}

func onEachPrecompiledTarget(t *testing.T, test func(t *testing.T, runtime harness.Runtime)) {
	t.Helper()
	for _, runtime := range []harness.Runtime{harness.CPU(t), harness.CUDA(t)} {
		t.Run(runtime.Name, func(t *testing.T) {
			t.Parallel()
			test(t, runtime)
		})
	}
}

// giveAway makes a folder read-only, and another user's if this one may do that. It checks that every user can read it.
func giveAway(t *testing.T, folder string) {
	t.Helper()
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if want := map[bool]fs.FileMode{true: 0o755, false: 0o644}[entry.IsDir()]; info.Mode().Perm() != want {
			t.Errorf("%s has the mode %v, not %v", path, info.Mode().Perm(), want)
		}
		if os.Geteuid() == 0 {
			err = os.Chown(path, 65534, 65534)
		}
		t.Cleanup(func() { _ = os.Chmod(path, info.Mode()) }) // removing the folder would say so
		return errors.Join(err, os.Chmod(path, info.Mode()&^0o222))
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestPrecompiledKernelsServeEveryLaunch(t *testing.T) {
	t.Parallel()
	onEachPrecompiledTarget(t, func(t *testing.T, runtime harness.Runtime) {
		program := precompiledProgram(t)
		folder := precompiled(t, runtime, program)
		giveAway(t, filepath.Dir(folder))
		run := onHipicd(program, runtime, "everyLaunch")
		if result := withoutClang(t, run, "XDG_DATA_DIRS=/missing:"+filepath.Join(folder, "../..")).MustPass(t); result.Stderr != "" {
			t.Error(result)
		}
		// Each class of blocks has code of its own on cpu, and on cuda there are two versions of copy.
		log := withoutClang(t, run, "HIPICD_PRECOMPILED=/missing::"+folder, "HIPICD_LOG=info").MustPass(t).Stderr
		entries := map[string]bool{}
		for _, found := range regexp.MustCompile(`found the precompiled kernel \S+`).FindAllString(log, -1) {
			entries[found] = true
		}
		if least := map[string]int{"cpu": 10, "cuda": 3}[runtime.Name]; len(entries) < least {
			t.Errorf("the launches used %d entries, and should need at least %d:\n%s", len(entries), least, log)
		}
		doctor := hipicdCommand(t, "doctor")
		doctor.Runtimes = run.Runtimes
		mustHold(t, withoutClang(t, doctor, "HIPICD_PRECOMPILED="+folder).Stdout, "ran a kernel")

		run.Args = []string{"raisedStack"}
		result := withoutClang(t, run, "HIPICD_PRECOMPILED="+folder)
		mustHold(t, result.Stderr, "not precompiled in "+folder, "no clang", "hipicd precompile --target "+runtime.Name, "--stack-limit", "HIPICD_PRECOMPILED")
		if result.Status != 1 {
			t.Errorf("the launch should have failed: %v", result)
		}
		// What the first folder has is copied.
		more := t.TempDir()
		result = precompile(t, runtime, []string{"HIPICD_PRECOMPILED=" + more + ":" + folder}, "--stack-limit", "24000", program)
		mustHold(t, result.Stdout, ": 3; entries in "+more, fmt.Sprintf(" %d reused", len(precompiledEntries(t, folder))))
		withoutClang(t, run, "HIPICD_PRECOMPILED="+more).MustPass(t)
	})
}

func precompiledEntries(t *testing.T, folder string) []string {
	t.Helper()
	entries, err := filepath.Glob(folder + "/*/*")
	if err != nil || len(entries) == 0 {
		t.Fatalf("%s has no entries: %v", folder, err)
	}
	return entries
}

func TestPrecompileCoversLibrariesAndCodeObjects(t *testing.T) {
	t.Parallel()
	library := plugin(t, "")
	program := harness.Compile(t, "spoiled.hip", "-L", filepath.Dir(library), "-lplugin")
	code := harness.Compile(t, "module_kernels.hip", "--offload-device-only", "-c", "-w")
	onEachPrecompiledTarget(t, func(t *testing.T, runtime harness.Runtime) {
		// With no output named, the kernels go where this user's programs look.
		env := []string{"XDG_DATA_HOME=", "HOME=" + t.TempDir(), "LD_LIBRARY_PATH=" + filepath.Dir(library), "CODE_OBJECT=" + code}
		if result := precompile(t, runtime, env[:2], program); result.Status != 1 || !strings.Contains(result.Stderr, "needs libplugin.so, which is not found") {
			t.Error(result)
		}
		result := precompile(t, runtime, env, program, code)
		mustHold(t, result.Stdout, "cannot run: "+program+": kernel spoiled(int*): ", "__ockl_no_such_function", ": 5; entries in ")
		if result.Status != 0 {
			t.Fatal(result)
		}
		mustHold(t, withoutClang(t, onHipicd(program, runtime), env...).MustPass(t).Stdout, "plugin 6\n")
		withoutClang(t, onHipicd(harness.Compile(t, "modules.hip"), runtime, "load"), env...).MustPass(t)
	})
}

func TestCPUTakesTheNearestPrecompiledCode(t *testing.T) {
	t.Parallel()
	cpu, program := harness.CPU(t), precompiledProgram(t)
	folder := precompiled(t, cpu, "--arch", "x86-64", "--general", program)
	if n := len(precompiledEntries(t, folder)); n != 4 {
		t.Errorf("there are %d entries for three kernels and the doctor's", n)
	}
	// The driver needs no manifest.
	run := harness.Command{Path: program, Args: []string{"everyLaunch"}, Preload: harness.ROCm5}
	withoutClang(t, run, "HIPICD_PRECOMPILED="+folder).MustPass(t)

	higher := precompiled(t, cpu, "--arch", "x86-64-v3", "--general", program)
	mustHold(t, withoutClang(t, hipicdCommand(t, "list"), "HIPICD_PRECOMPILED="+higher, "HIPICD_CPU_ARCH=x86-64").Stdout,
		"unless `hipicd precompile` has done so for x86-64 or a lower level")
}

func TestUnsoundPrecompiledKernelsAreRefused(t *testing.T) {
	t.Parallel()
	cpu, program := harness.CPU(t), precompiledProgram(t)
	for message, spoil := range map[string]func(entry string) error{
		"it is damaged":                       func(entry string) error { return os.Truncate(entry, 100) },
		"every user may write to ":            func(entry string) error { return os.Chmod(entry, 0o666) },
		"every user may write to x86-64":      func(entry string) error { return os.Chmod(filepath.Dir(entry), 0o777) },
		"every user may write to precompiled": func(entry string) error { return os.Chmod(filepath.Dir(filepath.Dir(entry)), 0o777) },
	} {
		args := []string{"--arch", "x86-64", "--general", program}
		folder := precompiled(t, cpu, args...)
		for _, entry := range precompiledEntries(t, folder) {
			if err := spoil(entry); err != nil {
				t.Fatal(err)
			}
		}
		run := onHipicd(program, cpu, "everyLaunch")
		if result := withoutClang(t, run, "HIPICD_PRECOMPILED="+folder); result.Status != 1 || !strings.Contains(result.Stderr, message) {
			t.Errorf("want %q: %v", message, result)
		}
		// The command replaces an entry, and leaves a folder's mode to its owner.
		if result := precompile(t, cpu, nil, append(args, "-o", folder)...); result.Status == 0 {
			withoutClang(t, run, "HIPICD_PRECOMPILED="+folder).MustPass(t)
		} else if !strings.Contains(result.Stderr, "programs would not use "+folder+": "+message) {
			t.Errorf("want %q: %v", message, result)
		}
	}
}

func TestPrecompileErrors(t *testing.T) {
	t.Parallel()
	program := precompiledProgram(t)
	for _, c := range []struct {
		args, clang string
		status      int
		want        string
	}{
		{program, "", 2, "--target must be cuda or cpu"},
		{"--target cuda", "", 2, "no program given"},
		{"--target cuda --arch sm_90 " + program, "", 2, "are for cpu"},
		{"--target cpu --arch native " + program, "", 2, "--arch must be one of [x86-64-v4 x86-64-v3 x86-64]"},
		{"--target cpu --stack-limit 131072 " + program, "", 2, "at most 131056"},
		{"--target cuda ./missing", "", 1, "no such file"},
		{"--target cuda /bin/sh", "", 1, "it has no device code"},
		{"--target cuda -o /dev/null/kernels " + program, "", 1, "not a directory"},
		{"--target cuda " + program, "/missing", 127, "HIPICD_CLANG=/missing: "},
		{"--target cuda " + program, "/bin/false", 1, "failed: " + program + ": kernel copy(int*, int const*): /bin/false: "},
	} {
		command := hipicdCommand(t, append([]string{"precompile"}, strings.Fields(c.args)...)...)
		command.Env = []string{"HIPICD_CLANG=" + c.clang}
		if got := command.Run(t); got.Status != c.status || !strings.Contains(got.Stdout+got.Stderr, c.want) {
			t.Errorf("%s: want status %d and %q, got %v", c.args, c.status, c.want, got)
		}
	}
}

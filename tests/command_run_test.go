package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// whichLibraryProgram builds a program that needs a soname and prints the file that it got.
func whichLibraryProgram(t *testing.T, soname harness.Soname, flags ...string) string {
	t.Helper()
	return harness.Build{
		Sources: []string{"which_library.c"}, Link: soname, Flags: append(flags, "-Wl,--no-as-needed"),
	}.Compile(t)
}

// expectProvider checks which file provides HIP, and returns the program's LD_PRELOAD.
func expectProvider(t *testing.T, command harness.Command, want string) string {
	t.Helper()
	want, err := filepath.EvalSymlinks(want)
	if err != nil {
		t.Fatal(err)
	}
	got := command.Run(t)
	provider, preload, _ := strings.Cut(got.Stdout, "\n")
	if got.Status != 0 || got.Stderr != "" || provider != want {
		t.Errorf("%q: want %s, got %v", command.Args, want, got)
	}
	return strings.TrimSpace(preload)
}

// decoyRPath returns the flag for a DT_RPATH, which beats LD_LIBRARY_PATH, to another library of the soname.
func decoyRPath(t *testing.T, soname harness.Soname) string {
	t.Helper()
	decoy := harness.CompileStandIn(t, "unrelated_library.c", "-Wl,-soname,"+string(soname))
	if err := os.Link(decoy, filepath.Join(filepath.Dir(decoy), string(soname))); err != nil && !os.IsExist(err) {
		t.Fatal(err)
	}
	return "-Wl,--disable-new-dtags,-rpath," + filepath.Dir(decoy)
}

func TestCommandRunPreloadsTheNeededSoname(t *testing.T) {
	t.Parallel()
	for _, soname := range []harness.Soname{harness.ROCm5, harness.ROCm6, harness.ROCm7} {
		program := whichLibraryProgram(t, soname, decoyRPath(t, soname))
		preload := expectProvider(t, hipicdCommand(t, "run", "--", program), harness.Library(t, soname))
		if filepath.Base(preload) != string(soname) || strings.Contains(preload, ":") {
			t.Errorf("LD_PRELOAD is %q, want just %s", preload, soname)
		}
	}
}

func TestCommandRunReachesIndirectUsers(t *testing.T) {
	t.Parallel()
	want := harness.Library(t, harness.ROCm6)
	script := whichLibraryProgram(t, harness.ROCm6)
	expectProvider(t, hipicdCommand(t, "run", "sh", "-c", `"$0"; exit`, script), want)
	expectProvider(t, hipicdCommand(t, "run", whichLibraryProgram(t, ""), string(harness.ROCm6)), want)

	library := harness.Build{
		Sources: []string{harness.StandIn("unrelated_library.c")}, Shared: true, Link: harness.ROCm6,
		Flags: []string{"-Wl,--no-as-needed", decoyRPath(t, harness.ROCm6)},
	}.Compile(t)
	expectProvider(t, hipicdCommand(t, "run", whichLibraryProgram(t, "", "-Wl,--no-as-needed", library)), want)
}

func TestCommandRunKeepsPreloadsWithASanFirst(t *testing.T) {
	t.Parallel()
	loader, users := harness.Library(t, harness.ROCm5), harness.CompileStandIn(t, "unrelated_library.c")
	command := hipicdCommand(t, "run", whichLibraryProgram(t, harness.ROCm5, "-fsanitize=address"))
	command.Env = []string{"LD_PRELOAD=" + users, "ASAN_OPTIONS=detect_leaks=0"}
	got := strings.Split(expectProvider(t, command, loader), ":")
	if len(got) != 3 || !strings.HasPrefix(got[0], "libasan.so") || got[1] != users {
		t.Fatalf("LD_PRELOAD is %q", got)
	}

	asan := got[0]
	command.Args = []string{"run", whichLibraryProgram(t, harness.ROCm5)}
	command.Env[0] = "LD_PRELOAD=" + asan + " " + users
	if got := expectProvider(t, command, loader); !strings.HasPrefix(got, asan+":"+users+":") {
		t.Errorf("LD_PRELOAD is %q", got)
	}
}

func TestCommandRunFromAnAwkwardFolder(t *testing.T) {
	t.Parallel()
	prefix := filepath.Join(t.TempDir(), "my tools: $LIB")
	install := func(file, folder string) { mustRun(t, "install", "-D", "-t", filepath.Join(prefix, folder), file) }
	install(harness.Hipicd(t), "bin")
	link := filepath.Join(t.TempDir(), "hipicd")
	if err := os.Symlink(filepath.Join(prefix, "bin/hipicd"), link); err != nil {
		t.Fatal(err)
	}
	program := whichLibraryProgram(t, harness.ROCm5, decoyRPath(t, harness.ROCm5))
	command := harness.Command{Path: link, Args: []string{"run", program}}
	mustRefuse := func(with string) {
		if got := command.Run(t); got.Status != 1 || !strings.Contains(got.Stderr, "libraries must be in "+prefix) {
			t.Errorf("with %s: %v", with, got)
		}
	}
	mustRefuse("no libraries")
	install(filepath.Join(filepath.Dir(harness.AMD(t).Library), "libamdhip64.so"), "lib")
	mustRefuse("AMD's library")

	install(harness.Library(t, harness.ROCm5), "lib")
	install(harness.Library(t, "libamdhip64.so"), "lib")
	want := filepath.Join(prefix, "lib", string(harness.ROCm5))
	expectProvider(t, command, want)
	command.Args = []string{"run", "sh", "-c", `exec 3>/dev/null; "$0"; exit`, whichLibraryProgram(t, harness.ROCm5)}
	expectProvider(t, command, want)
}

func TestCommandRunPassesArgumentsAndStatus(t *testing.T) {
	t.Parallel()
	command := hipicdCommand(t, "run", "sh", "-c", `printf '[%s]' "$@" "${LD_LIBRARY_PATH#*:}"; exit 42`, "sh", "--driver", "a b", "")
	command.Env = []string{"LD_LIBRARY_PATH=/mine"}
	if got := command.Run(t); got.Status != 42 || got.Stdout != "[--driver][a b][][/mine]" {
		t.Errorf("got %v", got)
	}
}

func TestCommandRunOnOneDriver(t *testing.T) {
	t.Parallel()
	example := harness.Compile(t, filepath.Join(harness.Root(), "examples/saxpy.hip"))
	both := driverFilesSetting(harness.PoCL(t).Manifest, harness.Intel(t).Manifest)
	harness.OnEachOpenCLRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		device := listDrivers(t, []string{driverFilesSetting(runtime.Manifest)}, "--timeout=1m")[0].Devices[0].Name
		command := hipicdCommand(t, "run", "--driver", runtime.Name, "--", example)
		command.Env = []string{both, "HIPICD_DRIVERS_DISABLE=*"}
		if got := command.Run(t).MustPass(t); !strings.Contains(got.Stdout, " on "+device+"\n") {
			t.Errorf("want the device %s, got %v", device, got)
		}
	})
}

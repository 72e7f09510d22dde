package tests

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"hipicd/tests/harness"
)

// routeOf tells from the header of the SPIR-V in a file which route has made it. It returns "" if there is no file.
func routeOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		return ""
	}
	_, header, _ := bytes.Cut(content, []byte{0x03, 0x02, 0x23, 0x07})
	if len(header) < 8 {
		t.Fatalf("%s holds no SPIR-V", path)
	}
	const translatorsID = 6
	return map[bool]string{true: "translator", false: "backend"}[header[6] == translatorsID]
}

// compilers makes the file `code` in a folder from a source, and returns all that is printed.
var compilers = map[string]func(t *testing.T, folder, source, option string, env ...string) string{
	"cc": func(t *testing.T, folder, source, option string, env ...string) string {
		harness.WriteFile(t, folder+"/source.hip", `#define __device__ __attribute__((device))
			#define __global__ __attribute__((global))
			`+source)
		got := runCC(t, folder, env, strings.Fields(option+" -nogpuinc -c --cuda-device-only source.hip -o code")...)
		if _, err := os.Stat(folder + "/code"); (err == nil) != (got.Status == 0) {
			t.Errorf("the status does not say whether there is code: %v", got)
		}
		return got.Stderr
	},
	"hipRTC": func(t *testing.T, folder, source, option string, env ...string) string {
		command := rtcCommand(t, "save", append(env, "SOURCE="+source, "OPTION="+option, "IGNORE_CHILDREN=1")...)
		command.Dir = folder
		return command.Run(t).MustPass(t).Stdout
	},
}

func TestRoutes(t *testing.T) {
	t.Parallel()
	const (
		plain = "__global__ void k(int* p) { *p = 1; }\n"
		// Each crashes the translator with one kind of pointer.
		compares = "__device__ int table[4]; __global__ void compares(int* p) { *p = p == table; }\n"
		nested   = "__device__ int* grid[2][2]; __global__ void nested(int** p) { *p = grid[1][1]; }\n"
		// The back end compiles this, and the translator does not.
		inner  = "struct S { int v[4]; int* p; }; __device__ S inner{{1}, &inner.v[2]}; __global__ void i(int* p) { *p = *inner.p; }\n"
		cycle  = "struct N { N* next; }; namespace list { __device__ N head{&head}; } __global__ void k(N* p) { *p = list::head; }\n"
		padded = "struct alignas(16) V { float x, y, z; }; __device__ V corner{1, 2, 3}; __global__ void k(V* p) { *p = corner; }\n"
		member = "struct S { __device__ int f() { return 1; } __device__ int g() { return 2; } };\n" +
			"__global__ void k(int* p) { S s; auto m = *p ? &S::f : &S::g; *p = (s.*m)(); }\n"
	)
	for name, c := range map[string]struct{ source, option, variable, route, says string }{
		"by default":               {source: plain, route: "translator"},
		"by the variable":          {source: plain, variable: "backend", route: "backend"},
		"by the flag":              {source: plain, option: "-use-spirv-backend", variable: "translator", route: "backend"},
		"by the other flag":        {source: plain, option: "-no-use-spirv-backend", variable: "backend", route: "translator"},
		"an unknown route":         {source: plain, variable: "fast", says: "HIPICD_SPIRV_ROUTE=fast: the routes are translator and backend"},
		"a host's flag":            {source: plain, option: "-fcf-protection", route: "translator"},
		"typed pointers":           {source: compares, route: "translator"},
		"untyped pointers":         {source: nested, route: "translator"},
		"the back end takes over":  {source: inner, route: "backend", says: "warning: llvm-spirv cannot translate"},
		"not if it is not to":      {source: inner, variable: "translator", says: `the initial value of "inner" points to`},
		"a cycle":                  {source: cycle, says: `the initial value of "list::head" points to that variable itself`},
		"a cycle, by the back end": {source: cycle, variable: "backend", says: "set it in a kernel"},
		"padding":                  {source: padded, variable: "backend", says: `"corner" has an initial value whose struct is padded`},
		"a member function":        {source: member, variable: "backend", says: `"k(int*)" holds a pointer to a member function`},
	} {
		for compiler, compile := range compilers {
			t.Run(name+"/"+compiler, func(t *testing.T) {
				t.Parallel()
				folder, temporary := t.TempDir(), t.TempDir()
				said := compile(t, folder, c.source, c.option, "HIPICD_SPIRV_ROUTE="+c.variable, "TMPDIR="+temporary)
				mustHold(t, said, c.says)
				if route := routeOf(t, folder+"/code"); route != c.route || strings.Contains(said, "Stack dump") || c.says == "" && strings.Contains(said, "warning") {
					t.Errorf("the route is %q, want %q: %s", route, c.route, said)
				}
				if left := filesUnder(t, temporary); left != nil {
					t.Errorf("%q is left", left)
				}
			})
		}
	}
}

// withoutOwnTranslator returns the command of a copy of the build for which no translator has been fetched.
func withoutOwnTranslator(t *testing.T) string {
	t.Helper()
	copied := t.TempDir()
	mustRun(t, "sh", "-ec", `mkdir "$2/bin" "$2/lib"; cp "$1/bin/hipicd" "$2/bin"; ln -s "$1"/lib/* "$2/lib"; rm "$2/lib/translator"`,
		"sh", harness.Root()+"/build", copied)
	return copied + "/bin/hipicd"
}

func TestDoctorAndCCJudgeTheSystemsTranslator(t *testing.T) {
	t.Parallel()
	hipicd, name := withoutOwnTranslator(t), filepath.Base(harness.TranslatorPath(t))
	for title, c := range map[string]struct{ script, route, says string }{
		"suitable":        {`exec "` + harness.TranslatorPath(t) + `" "$@"`, "translator", "with the translator"},
		"another release": {"echo LLVM version 15.0.6", "backend", "is for LLVM 15, not"},
		"broken":          {"echo no GLIBC_2.38 >&2; exit 1", "backend", "does not start (no GLIBC_2.38)"},
	} {
		t.Run(title, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			// Another process writes it, so that no child of this one holds it open.
			mustRun(t, "install", harness.WriteFile(t, folder+"/script", "#!/bin/sh\n"+c.script+"\n"), folder+"/"+name)
			run := func(args ...string) harness.Result {
				return harness.Command{
					Path: hipicd, Args: args, Dir: folder, Runtimes: []harness.Runtime{harness.PoCL(t)}, Env: []string{"COMPILER_PATH=" + folder},
				}.Run(t)
			}
			text := run("doctor")
			if mustHold(t, text.Stdout, c.says); text.Status != 0 || strings.Contains(text.Stdout, `"make translator"`) != (c.route == "backend") {
				t.Error(text)
			}
			var report struct {
				Findings []struct{ Status, Text string }
				Compiler struct{ Route, Translator string }
				Working  int `json:"working_devices"`
			}
			got := run("doctor", "--json")
			if err := json.Unmarshal([]byte(got.Stdout), &report); err != nil || report.Compiler.Route != c.route || report.Working != 1 ||
				len(report.Findings) != 3 || (report.Compiler.Translator == folder+"/"+name) != (c.route == "translator") {
				t.Errorf("%v: %v", err, got)
			}
			compile := []string{"cc", "-nogpuinc", "-c", "--cuda-device-only", harness.WriteFile(t, folder+"/empty.hip", ""), "-o", "code"}
			if got := run(compile...); routeOf(t, folder+"/code") != c.route {
				t.Errorf("want the route %s: %v", c.route, got)
			}
			if c.route == "backend" {
				mustHold(t, run(append(compile, "-no-use-spirv-backend")...).String(), "exit status 1", "needs the translator", c.says)
			}
		})
	}
}

func TestCommandCCEndsWithItsCompiler(t *testing.T) {
	t.Parallel()
	temporary, source := t.TempDir(), filepath.Join(t.TempDir(), "source.c")
	if err := syscall.Mkfifo(source, 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), harness.Hipicd(t), "cc", "-fsyntax-only", source)
	command.Env = append(os.Environ(), "TMPDIR="+temporary)
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	// The pipe opens once clang reads it, and clang then waits for text.
	var pipe *os.File
	for start := time.Now(); pipe == nil; time.Sleep(10 * time.Millisecond) {
		if pipe, _ = os.OpenFile(source, os.O_WRONLY|syscall.O_NONBLOCK, 0); time.Since(start) > time.Minute {
			t.Fatal("clang does not read its source")
		}
	}
	defer pipe.Close()
	if err := command.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := command.Wait(); command.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGTERM {
		t.Errorf("hipicd cc ended with %v", err)
	}
	if _, err := pipe.WriteString(" "); err == nil {
		t.Error("clang still runs")
	}
	if left := filesUnder(t, temporary); left != nil {
		t.Errorf("%q is left", left)
	}
}

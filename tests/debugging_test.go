package tests

import (
	"debug/elf"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

const steppedSource = "debugging/stepped.hip"

// step is a command for gdb, and a pattern for what it must print. In both, @name is the number of the line with that comment.
type step struct{ command, want string }

func withLines(t *testing.T, text string) string {
	t.Helper()
	source, err := os.ReadFile(harness.Source(steppedSource))
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`@[a-z]\w+`).ReplaceAllStringFunc(text, func(name string) string {
		before, _, found := strings.Cut(string(source), "// "+name+"\n")
		if !found {
			t.Fatalf("no line is named %s", name)
		}
		return fmt.Sprint(strings.Count(before, "\n") + 1)
	})
}

// debug runs a command under gdb, with one thread for kernels.
func debug(t *testing.T, command harness.Command, steps ...step) {
	t.Helper()
	const prompt = "(the next command)"
	args := []string{"-nx", "-batch", "-iex", "set debuginfod enabled off", "-ex", "set breakpoint pending on", "-ex", "set print thread-events off"}
	for _, s := range steps {
		args = append(args, "-ex", "echo "+prompt, "-ex", withLines(t, s.command))
	}
	// The shell joins gdb's errors to its output, and gdb must not load hipicd itself.
	if command.Preload != "" {
		args = append([]string{"-ex", "set environment LD_PRELOAD " + harness.Library(t, command.Preload)}, args...)
	}
	command.Args = slices.Concat([]string{"-c", `exec gdb "$@" 2>&1`, "gdb"}, args, []string{"--args", command.Path}, command.Args)
	command.Path, command.Preload, command.Env = "/bin/sh", "", append(command.Env, "HIPICD_CPU_THREADS=1")
	result := command.Run(t)
	answers := strings.Split(result.Stdout, prompt)[1:]
	for i, s := range steps {
		if want := withLines(t, s.want); i >= len(answers) || !regexp.MustCompile("(?ms)"+want).MatchString(answers[i]) {
			t.Fatalf("command %d, %q, does not print %s\n%v", i+1, s.command, want, result)
		}
	}
}

const (
	endsWell = `^PASS$`
	// toTheBase is the rest of a backtrace, after the kernel's frame.
	toTheBase = `#\d+ [^\n]*entry [^\n]*\n#\d+ [^\n]*hipicd_cpu_main [^\n]*\n#\d+ [^\n]*hipicd_cpu_start [^\n]*\n\z`
)

// throughSaxpy needs only lines.
var throughSaxpy = []step{
	{"break saxpy", ""},
	{"run", `Breakpoint 1, saxpy \([^\n]*/stepped.hip:@index$`},
	{"break stepped.hip:@never", `line @never\.`},
	{"disable 1", ""},
	{"next", `^@bound\s`},
	{"next", `^@callsScale\s`},
	{"step", `^scale \(.*:@scale$`},
	{"next", `^@callsTwice\s`},
	{"step", `^twice \(.*:@twice$`},
	{"backtrace", `#0  twice .*:@twice\n#1 .*scale .*:@callsTwice\n#2 .*saxpy .*:@callsScale\n` + toTheBase},
	{"continue", endsWell},
}

func TestGdbStepsThroughAKernel(t *testing.T) {
	t.Parallel()
	t.Run("stock clang, -O0, started directly", func(t *testing.T) {
		t.Parallel()
		debug(t, onHipicd(harness.Translator.Compile(t, steppedSource, "-O0", "-gline-tables-only"), harness.CPU(t)), throughSaxpy...)
	})
	t.Run("the back end, under hipicd run", func(t *testing.T) {
		t.Parallel()
		folder := t.TempDir()
		mustCC(t, folder, nil, "-g", "-use-spirv-backend", harness.Source(steppedSource), "-o", "program")
		command := harness.Command{Path: harness.Hipicd(t), Args: []string{"run", folder + "/program"}, Runtimes: []harness.Runtime{harness.CPU(t)}}
		debug(t, command, throughSaxpy...)
	})
}

func steppedProgram(t *testing.T, args ...string) harness.Command {
	t.Helper()
	return onHipicd(harness.ROCmTranslator.Compile(t, steppedSource, "-g"), harness.CPU(t), args...)
}

func TestGdbShowsVariablesOfAllLanes(t *testing.T) {
	t.Parallel()
	debug(t, steppedProgram(t),
		step{"break saxpy if blockIdx.x == 1 && threadIdx.x[0] == 32", ""},
		step{"run", `saxpy \(n=100, a=3, x=0x\w+, y=0x\w+\)`},
		step{"advance @store", `^@store\s`},
		step{"print i", `= \{96, 97, 98, .*, 127\}`},
		step{"print/x __activemask", `= 0xf$`},
		step{"print v[3] - 6 * x[99]", `= 0$`},
		step{"print gridDim", `= \{x = 2, y = 1, z = 1\}`},
		step{"delete", ""},
		step{"tbreak own::reverse<int>", ""},
		step{"continue", `reverse<int> .*:@fill$`},
		step{"print options", `= \{<Base> = \{letter = 113 'q'\}, table = \{\{1, 2\}, \{3, 4\}\}, low = 5, high = 17, colour = [\w:]*red, next = 0x0\}`},
		step{"next", `^@barrier\s`},
		step{"next", `^@loop\s`},
		step{"print threadIdx.x[1]", `= 1$`}, // it is still the first warp
		step{"print tile[63]", `= 80$`},      // and the second has had its turn
		step{"tbreak @bottom", ""},
		step{"continue", `fibonacci \(n=.*:@bottom$`},
		step{"backtrace", `#1 [^\n]*fibonacci [^\n]*:@recurses\n#2 [^\n]*fibonacci [^\n]*:@recurses\n#3 [^\n]*reverse<int> [^\n]*:@callsFibonacci\n` + toTheBase},
		step{"frame 1", ""},
		step{"print n[31]", `= 2$`},
		step{"frame 3", ""},
		step{"print k[0]", `= 10$`},
		step{"continue", endsWell},
	)
}

func TestGdbStopsAtAFault(t *testing.T) {
	t.Parallel()
	optimised := steppedProgram(t, "fault")
	optimised.Env = []string{"HIPICD_CPU_DEBUG=0"}
	debug(t, optimised,
		step{"run", `SIGSEGV.*float x = p\[threadIdx.x\];`},
		step{"backtrace", `#0 [^\n]*spin \(\) [^\n]*\n` + toTheBase},
		step{"continue", `SIGSEGV`}, // in the run that finds the thread
		step{"handle SIGSEGV nostop", ""},
		step{"continue", `by thread \[0 0 0\] of spin`},
	)
	debug(t, onHipicd(harness.Compile(t, steppedSource), harness.CPU(t), "fault"),
		step{"run", `SIGSEGV.* in spin\(float\*, int\) \(\)`},
		step{"backtrace", `#1 [^\n]*hipicd_cpu_main `},
	)
}

func TestGdbFollowsModulesOfHipRTC(t *testing.T) {
	t.Parallel()
	program := harness.Build{Sources: []string{"debugging/reloaded.cpp"}, Link: harness.ROCm5}.Compile(t)
	debug(t, onHipicd(program, harness.CPU(t)),
		step{"break made.hip:2", ""},
		step{"break unloaded", ""},
		step{"run", `add \(p=0x\w+, n=1\) at \S*made.hip:2$`},
		step{"maintenance info jit", `^0x`},
		step{"continue", `in unloaded`},
		step{"maintenance info jit", `\A\z`},
		step{"continue", `add \(p=0x\w+, n=2\)`},
		step{"delete", ""},
		step{"continue", endsWell},
	)
}

func TestDebuggersListIsGlobalButNotExported(t *testing.T) {
	t.Parallel()
	library, err := elf.Open(harness.Library(t, harness.ROCm6))
	if err != nil {
		t.Fatal(err)
	}
	defer library.Close()
	isList := func(s elf.Symbol) bool {
		return s.Name == "__jit_debug_descriptor" && elf.ST_BIND(s.Info) == elf.STB_GLOBAL
	}
	all, _ := library.Symbols()
	exported, _ := library.DynamicSymbols()
	if !slices.ContainsFunc(all, isList) || len(exported) == 0 || slices.ContainsFunc(exported, isList) {
		t.Error("gdb would miss the list, or another compiler would share it")
	}
}

// perfMapOf runs a command, and returns the map that it leaves for perf. The shell in front of it prints the process's id.
func perfMapOf(t *testing.T, wrapper []string, command harness.Command, use func(perfMap string)) {
	t.Helper()
	line := slices.Concat(wrapper, []string{"/bin/sh", "-c", `echo $$; rm -f /tmp/perf-$$.map; exec "$@"`, "sh", command.Path}, command.Args)
	command.Path, command.Args = line[0], line[1:]
	process, _, _ := strings.Cut(command.Run(t).MustPass(t).Stdout, "\n")
	path := "/tmp/perf-" + process + ".map"
	defer os.Remove(path)
	text, _ := os.ReadFile(path) // no file is an empty map
	use(string(text))
}

func TestPerfNamesKernels(t *testing.T) {
	t.Parallel()
	command := onHipicd(harness.Compile(t, steppedSource), harness.CPU(t))
	for setting, want := range map[string]string{
		"HIPICD_CPU_PERF_MAP=":  `\A\z`,
		"HIPICD_CPU_PERF_MAP=1": `(?ms)^[0-9a-f]+ [0-9a-f]+ saxpy\(int, float, float const\*, float\*\)$.* fibonacci\(int\)$`,
	} {
		command.Env = []string{setting}
		perfMapOf(t, nil, command, func(perfMap string) {
			if !regexp.MustCompile(want).MatchString(perfMap) {
				t.Errorf("with %s, the map is %q", setting, perfMap)
			}
		})
	}

	data := filepath.Join(t.TempDir(), "perf.data")
	record := []string{"perf", "record", "--quiet", "--no-buildid", "--event=cpu-clock:u", "--output=" + data, "--"}
	if trial := (harness.Command{Path: record[0], Args: append(record[1:], "true")}).Run(t); trial.Status != 0 {
		t.Skipf("this system does not let perf sample, so only the map has been checked: %v", trial)
	}
	command.Env, command.Args = nil, []string{"spin"}
	perfMapOf(t, record, command, func(string) {
		report := harness.Command{Path: "perf", Args: []string{"report", "--stdio", "--sort=symbol", "--input=" + data}}.Run(t)
		if !regexp.MustCompile(`% +\[\.\] spin\(float\*, int\)`).MatchString(report.Stdout) {
			t.Error(report)
		}
	})
}

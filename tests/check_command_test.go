package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"hipicd/internal/findings"
	"hipicd/tests/harness"
)

const checkCalls = "check/calls.hip"

func checkCallsProgram(t *testing.T) string {
	t.Helper()
	return checkBuilds[0].compile(t, checkCalls)
}

func TestCheckReportsMisusedCalls(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name       string
		kind       findings.Kind
		call, text string
		count      uint64
	}{
		{"copyTooMuch", findings.OutOfBounds, "hipMemcpy", "it passes the end by 100", 3},
		{"fillFreed", findings.UseAfterFree, "hipMemset", "freed by hipFree in fillFreedCase()", 1},
		{"peer", findings.Unreachable, "hipLaunchKernel", "hipDeviceEnablePeerAccess has not been called", 1},
		{"assertion", findings.FailedKernel, "hipDeviceSynchronize", "an assertion failed in block [0 0 0], thread [0 0 0] of fail(int)", 1},
		{"trap", findings.FailedKernel, "hipDeviceSynchronize", "of trap()", 1},
	} {
		for _, build := range checkBuilds[:2] {
			t.Run(c.name+"/"+build.name, func(t *testing.T) {
				t.Parallel()
				report := runCheck(t, []string{build.compile(t, checkCalls), c.name, "faulty"}, "HIPICD_CPU_DEVICES=2")
				got, marked := report.only(t, c.kind), markedLines(t, checkCalls, c.name)
				mustHold(t, report.Stderr, c.text, fmt.Sprintf("calls.hip:%d\n", marked["bad"]))
				if got.Call != c.call || got.Count != c.count || !isLine(got.Location, checkCalls, marked["bad"]) ||
					got.Stack[len(got.Stack)-1].Function != "main" || strings.Contains(report.Stderr, "/include/hip/") {
					t.Errorf("got %+v\n%s", got, report.Stderr)
				}
				if made := marked["made"]; made > 0 {
					mustHold(t, report.Stderr, "allocated by hipMalloc in ", fmt.Sprintf("calls.hip:%d\n", made))
				}
			})
		}
	}
}

func TestCheckLeavesArgumentsToTheKernels(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"unusedArguments", "peer"} {
		runCheck(t, []string{checkCallsProgram(t), name}, "HIPICD_CPU_DEVICES=2").mustBeSilent(t)
	}
}

func TestCheckWarnsOfLeaksAndIgnoredErrors(t *testing.T) {
	t.Parallel()
	program, both := checkCallsProgram(t), []findings.Kind{findings.IgnoredError, findings.Leak}
	got := runCheck(t, []string{program, "careless"})
	if got.MustPass(t); len(got.Findings) > 0 || !slices.Equal(kindsOf(got.Warnings), both) || strings.Count(got.Stderr, "\n") != 3 {
		t.Errorf("want a line for each warning, got %v", got.Result)
	}
	mustHold(t, got.Stderr, fmt.Sprintf("calls.hip:%d: 400 bytes", markedLines(t, checkCalls, "careless")["made"]), "(2 times)", "2 warnings")
	if got := runCheck(t, []string{"--strict", program, "careless"}); got.Status != 1 || !slices.Equal(kindsOf(got.Findings), both) {
		t.Errorf("--strict: %v", got.Result)
	}
	file := harness.WriteFile(t, filepath.Join(t.TempDir(), "known"), "leak hipMalloc\nignored-error carelessCase")
	if got := runCheck(t, []string{"--strict", "--suppressions", file, program, "careless"}); got.Status != 0 || got.Suppressed != 2 {
		t.Errorf("suppressed: %v", got.Result)
	}
}

func TestCheckReportsHoweverTheProgramEnds(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGUSR1} {
		name, temporary := map[bool]string{true: "crash", false: "signalParent"}[signal == syscall.SIGKILL], t.TempDir()
		report := runCheck(t, []string{checkCallsProgram(t), name}, fmt.Sprintf("SIGNAL=%d", signal), "TMPDIR="+temporary)
		if got := report.only(t, findings.OutOfBounds); got.Count != 3 {
			t.Errorf("%v: counted %d", signal, got.Count)
		}
		mustHold(t, report.Stderr, "the program ended with signal: "+signal.String())
		if left, err := os.ReadDir(temporary); err != nil || len(left) > 0 {
			t.Errorf("%v: %v is left: %v", signal, left, err)
		}
	}
}

func TestCheckEndsAKernelThatReadsBadMemoryForEver(t *testing.T) {
	t.Parallel()
	got := runCheck(t, []string{checkCallsProgram(t), "search"})
	if want := []findings.Kind{findings.FailedKernel, findings.OutOfBounds}; !slices.Equal(kindsOf(got.Findings), want) {
		t.Errorf("want %v, got %v", want, got.Result)
	}
	mustHold(t, got.Stdout, "PASS\n")
	mustHold(t, got.Stderr, fmt.Sprintf("calls.hip:%d by", markedLines(t, checkCalls, "search")["bad"]))
}

func TestCheckOfAProgramWithoutKernels(t *testing.T) {
	t.Parallel()
	for script, status := range map[string]int{"true": 0, "exit 7": 7, "kill -TERM $$": 143, "kill -KILL $$": 137} {
		got := runCheck(t, []string{"--", "sh", "-c", script})
		if got.Status != status || got.Version != 1 || got.Findings == nil || !strings.HasPrefix(got.Stderr, "hipicd: check: no kernel was checked") {
			t.Errorf("%s: %+v", script, got)
		}
	}
}

func TestCheckMergesALineAcrossKernelsAndProcesses(t *testing.T) {
	t.Parallel()
	report := runCheck(t, []string{"sh", "-c", `cd / && "$0" overrun & "$0" overrun; wait`, checkCallsProgram(t)})
	if got := report.only(t, findings.OutOfBounds); got.Count != 4 || report.Kernels != 2 || got.Kernel != "void overrun<float>(float*)" {
		t.Errorf("got %v", report.Result)
	}
}

func TestCheckSuppressions(t *testing.T) {
	t.Parallel()
	cache, line := "HIPICD_CACHE_DIR="+t.TempDir(), markedLines(t, checkCalls, "overrun")["bad"]
	for text, left := range map[string]int{
		"\ufeff# Known.\r\nout-of-bounds overrun\r\n":      0,
		fmt.Sprintf("* check/calls.hip:%d # soon\n", line): 0,
		"out-of-bounds overrun<float>":                     1,
	} {
		file := harness.WriteFile(t, filepath.Join(t.TempDir(), "known, too"), text)
		got := runCheck(t, []string{"--suppressions", file, checkCallsProgram(t), "overrun"}, cache)
		if got.Status != left || len(got.Findings) != left || got.Suppressed != 1 || !strings.HasSuffix(got.Stderr, ", 1 suppressed\n") {
			t.Errorf("%q: %v", text, got.Result)
		}
	}
}

// The runs share a cache, which must keep their kernels apart.
func TestCheckMakesTheChosenChecks(t *testing.T) {
	t.Parallel()
	cache := "HIPICD_CACHE_DIR=" + t.TempDir()
	for options, want := range map[string][]findings.Kind{
		"":                         {findings.OutOfBounds, findings.Race, findings.Uninitialised},
		"--only memory":            {findings.OutOfBounds},
		"--only race,sync":         {findings.OutOfBounds, findings.Race},
		"--only uninitialized":     {findings.OutOfBounds, findings.Uninitialised},
		"--only memory --lockstep": {findings.Lockstep, findings.OutOfBounds, findings.Race},
	} {
		got := runCheck(t, append(strings.Fields(options), checkCallsProgram(t), "everything"), cache)
		if !slices.Equal(kindsOf(got.Findings), want) {
			t.Errorf("%q: want %v, got %v", options, want, got.Result)
		}
	}
	unchecked := hipicdCommand(t, "run", "--driver", "cpu", checkCallsProgram(t), "everything")
	unchecked.Env = []string{cache}
	if got := unchecked.Run(t).MustPass(t); got.Stderr != "" {
		t.Errorf("unchecked: %v", got)
	}
}

func TestCheckKeepsAwkwardPathsAsText(t *testing.T) {
	t.Parallel()
	program := filepath.Join(t.TempDir(), "a \"b\" \\ \x1b[2J é")
	mustRun(t, "cp", checkBuilds[2].compile(t, checkCalls), program)
	report := runCheck(t, []string{program, "copyTooMuch"})
	if got := report.only(t, findings.OutOfBounds); got.Stack[0].Object != program || got.Memory.MadeBy != "hipMalloc" {
		t.Errorf("got %+v", got)
	}
	mustHold(t, report.Stderr, `a "b" \ \x1b[2J é+0x`, "from main (", "rebuild with -g")
}

func TestCheckRefusesBadArguments(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	harness.WriteFile(t, filepath.Join(folder, "known"), "# Fine.\nrace a.hip\nrase b.hip\n")
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"", 2, "no program given"},
		{"--only races echo", 2, `no check is named "races"`},
		{"--only= echo", 2, "--only needs a check"},
		{"--json= echo", 2, "--json needs a file"},
		{"--json missing/out.json echo", 1, "missing/out.json: no such file or directory"},
		{"--suppressions missing echo", 1, "missing: no such file or directory"},
		{"--suppressions known echo", 1, `known:3: no kind is named "rase"`},
		{"./missing", 127, "cannot run ./missing"},
		{"./known", 126, "permission denied"},
	} {
		command := hipicdCommand(t, strings.Fields("check "+c.args)...)
		command.Dir = folder
		if got := command.Run(t); got.Status != c.status || got.Stdout != "" || !strings.Contains(got.Stderr, c.want) {
			t.Errorf("%q: want status %d and %q, got %v", c.args, c.status, c.want, got)
		}
	}
}

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"hipicd/cmd/hipicd/check"
	"hipicd/internal/findings"
)

const checkUsage = `Usage: hipicd check [OPTIONS] [--] PROGRAM [ARGUMENTS]

Runs a program on the CPU driver with checks in its kernels, and reports what they found when it has ended.
Build the program with -g or -gline-tables-only to get source lines.
The status is 1 if anything was found, and otherwise the program's own.

Checks:
  memory         accesses out of bounds, after a free, misaligned or through a host pointer; it is always on
  race           races between warps and between blocks
  uninitialised  uses of shared or device memory that nothing has written
  sync           masks of _sync functions that disagree with the active lanes
`

var defaultChecks = []findings.Check{findings.CheckMemory, findings.CheckRaces, findings.CheckUninitialised, findings.CheckMasks}

func runWithChecks(args []string) error {
	flags := newFlags("hipicd check")
	only := flags.StringSlice("only", nil, "make only the checks in `LIST`, which commas separate")
	lockstep := flags.Bool("lockstep", false, "also report code that counts on a warp's lanes being in lockstep; it turns on race")
	strict := flags.Bool("strict", false, "count leaks and ignored errors as findings, not as warnings")
	jsonPath := flags.String("json", "", "also write the findings to `FILE`, as JSON")
	suppressions := flags.StringArray("suppressions", nil, "leave out the findings that `FILE` lists; it may be repeated")
	if err := parseFlags(flags, checkUsage, args); err != nil {
		return err
	}
	if flags.NArg() == 0 {
		return usageError(flags, "no program given")
	}
	if flags.Changed("only") && len(*only) == 0 {
		return usageError(flags, "--only needs a check")
	}
	if flags.Changed("json") && *jsonPath == "" {
		return usageError(flags, "--json needs a file")
	}
	checks, err := chooseChecks(*only, *lockstep)
	if err != nil {
		return usageError(flags, "--only: %v", err)
	}
	policy := check.Policy{Strict: *strict, IsOwn: isOwnLibrary}
	for _, path := range *suppressions {
		more, err := check.ReadSuppressions(path)
		if err != nil {
			return err
		}
		policy.Suppressions = append(policy.Suppressions, more...)
	}
	if err := cmp.Or(os.Setenv(findings.EnvChecks, checks), selectDrivers([]string{"cpu"}), enableLayers([]string{"validate"})); err != nil {
		return err
	}
	program, err := prepareProgram(flags.Arg(0))
	if err != nil {
		return err
	}
	// A file that cannot be written is better known before the run than after it.
	var jsonFile *os.File
	if *jsonPath != "" {
		if jsonFile, err = os.Create(*jsonPath); err != nil {
			return fmt.Errorf("--json: %w", err)
		}
	}
	report, ended, err := gatherFindings(&exec.Cmd{Path: program, Args: flags.Args()}, policy)
	if err != nil {
		return err
	}
	here, _ := os.Getwd() // without it, paths are shown whole
	fmt.Fprint(os.Stderr, report.Text(here, ended))
	if jsonFile != nil {
		encoder := json.NewEncoder(jsonFile)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		if err := errors.Join(encoder.Encode(report), jsonFile.Close()); err != nil {
			return fmt.Errorf("--json: %w", err)
		}
	}
	if len(report.Findings) > 0 {
		os.Exit(exitFailed)
	}
	endAs(ended)
	return nil
}

// chooseChecks returns the value of findings.EnvChecks.
func chooseChecks(only []string, lockstep bool) (string, error) {
	wanted := map[findings.Check]bool{findings.CheckMemory: true, findings.CheckRaces: lockstep}
	for _, name := range only {
		named := findings.Check(strings.Replace(strings.TrimSpace(name), "ized", "ised", 1))
		if !slices.Contains(defaultChecks, named) {
			return "", fmt.Errorf("no check is named %q; there are %q", name, defaultChecks)
		}
		wanted[named] = true
	}
	var names []string
	for _, c := range defaultChecks {
		if wanted[c] || len(only) == 0 {
			names = append(names, string(c))
		}
	}
	if lockstep {
		names = append(names, string(findings.CheckLockstep))
	}
	return strings.Join(names, ","), nil
}

// gatherFindings gives a program a folder for its findings, and reads that once the program has ended.
func gatherFindings(program *exec.Cmd, policy check.Policy) (*check.Report, *os.ProcessState, error) {
	folder, err := os.MkdirTemp("", "hipicd-check-")
	if err != nil {
		return nil, nil, fmt.Errorf("making a folder for the findings: %w", err)
	}
	defer os.RemoveAll(folder)
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return nil, nil, err
	}
	program.Env = append(os.Environ(), findings.EnvFolder+"="+absolute)
	ended, err := runToEnd(program, syscall.SIGQUIT, syscall.SIGUSR1, syscall.SIGUSR2)
	if err != nil {
		return nil, nil, cannotRun(program.Path, err)
	}
	found, kernels, err := findings.Collect(folder)
	if err != nil {
		return nil, nil, fmt.Errorf("reading the findings: %w", err)
	}
	return check.NewReport(found, kernels, policy), ended, nil
}

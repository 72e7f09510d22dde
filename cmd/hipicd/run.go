package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"

	"hipicd/icd/backends"
	"hipicd/manifests"
)

const runUsage = `Usage: hipicd run [OPTIONS] [--] PROGRAM [ARGUMENTS]

Runs a program with hipicd in place of the HIP library that it was linked against.
`

func run(args []string) error {
	flags := newFlags("hipicd run")
	names := flags.StringSlice("driver", nil, "use only the driver `NAME`; it may be a glob, and be repeated")
	perRank := flags.Bool("device-per-rank", false, "show each MPI or Slurm rank one device, chosen by its rank on the host")
	layers := flags.StringSlice("layer", nil, "turn on the layer `NAME`, such as trace or validate; it may be repeated")
	if err := parseFlags(flags, runUsage, args); err != nil {
		return err
	}
	if flags.NArg() == 0 {
		return usageError(flags, "no program given")
	}
	if flags.Changed("driver") {
		if len(*names) == 0 || slices.Contains(*names, "") {
			return usageError(flags, "--driver needs a name")
		}
		if err := selectDrivers(*names); err != nil {
			return err
		}
	}
	if *perRank {
		if err := keepRanksDevice(); err != nil {
			return err
		}
	}
	if flags.Changed("layer") && (len(*layers) == 0 || slices.Contains(*layers, "")) {
		return usageError(flags, "--layer needs a name")
	}
	if err := enableLayers(*layers); err != nil {
		return err
	}
	program, err := prepareProgram(flags.Arg(0))
	if err != nil {
		return err
	}
	return replaceProcess(program, flags.Args())
}

// prepareProgram finds a program, and sets the environment in which it gets hipicd's libraries.
func prepareProgram(name string) (path string, err error) {
	path, err = exec.LookPath(name)
	if err != nil && !errors.Is(err, exec.ErrDot) {
		return "", cannotRun(name, errors.Unwrap(err))
	}
	return path, injectLoader(path)
}

// selectDrivers limits the program to the named drivers, each of which must exist.
func selectDrivers(names []string) error {
	for _, name := range names {
		if err := os.Setenv(manifests.EnvSelect, name); err != nil {
			return err
		}
		entries := backends.Discover()
		if slices.ContainsFunc(entries, func(e manifests.Entry) bool { return e.State == manifests.Enabled }) {
			continue
		}
		var known []string
		for _, entry := range entries {
			if entry.State == manifests.Rejected && strings.EqualFold(entry.Name, name) {
				return fmt.Errorf("the driver %q cannot be used: %s", name, entry.Reason)
			}
			if entry.State != manifests.Rejected && !slices.Contains(known, entry.Name) {
				known = append(known, entry.Name)
			}
		}
		return fmt.Errorf("no driver is named %q; there are %q (see \"hipicd list\")", name, known)
	}
	return os.Setenv(manifests.EnvSelect, strings.Join(names, ","))
}

// replaceProcess returns only if the program cannot be started.
func replaceProcess(program string, argv []string) error {
	return cannotRun(program, syscall.Exec(program, argv, os.Environ()))
}

func cannotRun(program string, cause error) error {
	if pathError, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = pathError.Err
	}
	status := exitCannotStart
	if errors.Is(cause, fs.ErrNotExist) || errors.Is(cause, exec.ErrNotFound) {
		status = exitNotFound
	}
	return exitError{fmt.Errorf("cannot run %s: %w", program, cause), status}
}

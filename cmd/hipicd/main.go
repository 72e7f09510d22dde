// Command hipicd lists drivers and devices, runs programs through the loader, and compiles them.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"hipicd/cmd/hipicd/sdk"
	"hipicd/internal/clang"
	"hipicd/internal/log"
	"hipicd/internal/version"
)

const mainUsage = `Usage: hipicd COMMAND [ARGUMENTS]

Runs HIP programs on the drivers that this machine has.

Commands:
  list        show every driver, its status and its devices
  run         run a program through the loader
  check       run a program on the CPU, and find its kernels' memory errors and races
  cc          compile and link a portable HIP program
  sdk         make a folder like ROCm's, with which projects build unedited
  inspect     show what a program needs, and which devices can run it
  precompile  compile a program's kernels for machines that have no clang
  doctor      try each device, and explain what is wrong
  trace       sum up what the trace layer wrote

"hipicd COMMAND --help" describes each.
`

// The exit statuses. The last two are as in a shell.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitCannotStart = 126
	exitNotFound    = 127
)

// exitError is an error with an exit status of its own.
type exitError struct {
	error
	status int
}

func main() {
	command := dispatch
	if clang.IsTranslatorName(os.Args[0]) {
		command = spirvStep
	}
	err := command(os.Args[1:])
	if err == nil || errors.Is(err, pflag.ErrHelp) {
		return
	}
	fmt.Fprintln(os.Stderr, "hipicd:", log.Text(err.Error()))
	if exit, ok := errors.AsType[exitError](err); ok {
		os.Exit(exit.status)
	}
	os.Exit(exitFailed)
}

func dispatch(args []string) error {
	flags := newFlags("hipicd")
	showVersion := flags.Bool("version", false, "print the version")
	if err := parseFlags(flags, mainUsage, args); err != nil {
		return err
	}
	if *showVersion {
		_, err := fmt.Println("hipicd", version.Number)
		return err
	}
	if flags.NArg() == 0 {
		return usageError(flags, "no command given")
	}
	switch command, rest := flags.Arg(0), flags.Args()[1:]; command {
	case "list":
		return list(rest)
	case "run":
		return run(rest)
	case "check":
		return runWithChecks(rest)
	case "cc":
		return cc(rest)
	case "sdk":
		return makeSDK(rest)
	case "inspect":
		return inspectProgram(rest)
	case "precompile":
		return precompilePrograms(rest)
	case "doctor":
		return diagnose(rest)
	case "trace":
		return trace(rest)
	case "help":
		return dispatch(append(rest, "--help"))
	case namesCommand:
		return printNames(rest)
	case sdk.ToolCommand:
		return runSDKTool(rest)
	case unpackCommand, translatorCommand:
		return unpack(command, rest)
	case probeCommand:
		return probeChild()
	default:
		return usageError(flags, "unknown command %q", command)
	}
}

// newFlags returns a flag set whose options end at the first other argument.
func newFlags(command string) *pflag.FlagSet {
	flags := pflag.NewFlagSet(command, pflag.ContinueOnError)
	flags.SetInterspersed(false)
	flags.SetOutput(io.Discard)
	return flags
}

// parseFlags returns pflag.ErrHelp once it has printed the help that was asked for.
func parseFlags(flags *pflag.FlagSet, usage string, args []string) error {
	help := flags.BoolP("help", "h", false, "print this help")
	if err := flags.Parse(args); err != nil {
		return usageError(flags, "%v", err)
	}
	if *help {
		fmt.Printf("%s\nOptions:\n%s", usage, flags.FlagUsages())
		return pflag.ErrHelp
	}
	return nil
}

func usageError(flags *pflag.FlagSet, format string, args ...any) error {
	return exitError{fmt.Errorf("%s (see \"%s --help\")", fmt.Sprintf(format, args...), flags.Name()), exitUsage}
}

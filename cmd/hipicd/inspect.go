package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"hipicd/cmd/hipicd/inspect"
	"hipicd/internal/log"
)

const inspectUsage = `Usage: hipicd inspect [OPTIONS] PROGRAM

Shows what a program, library or code object needs of HIP, and which devices here can run it.
None of its code runs. The exit status is 1 if no device can.
`

var abiOf = map[string]string{
	"libamdhip64.so.5": "ROCm 5", "libamdhip64.so.6": "ROCm 6", "libamdhip64.so.7": "ROCm 7", "libCHIP.so": "chipStar",
}

func inspectProgram(args []string) error {
	flags := newFlags("hipicd inspect")
	flags.SetInterspersed(true)
	asJSON := flags.Bool("json", false, "print JSON")
	if err := parseFlags(flags, inspectUsage, args); err != nil {
		return err
	}
	if flags.NArg() != 1 {
		return usageError(flags, "give one program, not %d", flags.NArg())
	}
	path := findProgram(flags.Arg(0))
	program, err := inspect.Read(path)
	if err != nil {
		return err
	}
	if len(program.Libraries)+len(program.Calls)+len(program.Code) == 0 {
		return fmt.Errorf("%s has no device code and is not linked against HIP; if it loads a library that does, inspect that", path)
	}
	found, err := inspect.Judge(program, survey(defaultProbeLimit).visible())
	if err != nil {
		return err
	}
	if *asJSON {
		err = printJSON(found)
	} else {
		_, err = fmt.Print(inspectionText(found))
	}
	if err == nil && !slices.ContainsFunc(found.Devices, func(d inspect.DeviceReport) bool { return d.Verdict != inspect.Fails }) {
		return errors.New("no device here can run it")
	}
	return err
}

// findProgram looks on PATH for a name that is no file.
func findProgram(name string) string {
	if _, err := os.Stat(name); err == nil {
		return name
	}
	onPath, _ := exec.LookPath(name) // if it is not there either, reading it says so
	return cmp.Or(onPath, name)
}

func inspectionText(r *inspect.Report) string {
	var out strings.Builder
	line := func(format string, args ...any) { out.WriteString(log.Text(fmt.Sprintf(format, args...)) + "\n") }
	outcome := func(where string, o inspect.Outcome) {
		line("%s: %s", where, map[inspect.Verdict]string{
			inspect.Runs: "it runs", inspect.Partly: "it runs unless it uses what follows", inspect.Fails: "it cannot run",
		}[o.Verdict])
		for _, problem := range o.Problems {
			line("  %s", problem)
		}
		for _, note := range o.Notes {
			line("  note: %s", note)
		}
	}
	for _, library := range r.Libraries {
		if abi, known := abiOf[library]; known {
			library += " (the ABI of " + abi + ")"
		}
		line("needs %s", library)
	}
	line("HIP functions imported: %d", len(r.Calls))
	for _, object := range r.CodeObjects {
		line("code in %s for %s", object.File, cmp.Or(strings.Join(object.Targets, ", "), "no named target"))
		for _, name := range object.Kernels {
			line("  kernel %s", name)
		}
	}
	line("")
	for _, d := range r.Devices {
		outcome(fmt.Sprintf("device %d, %s (%s)", d.Ordinal, d.Name, d.Driver), d.Outcome)
	}
	if len(r.Devices) == 0 {
		line("Programs see no device here; \"hipicd doctor\" says why.")
		outcome("on an OpenCL or Level Zero device", r.Portable)
	}
	return out.String()
}

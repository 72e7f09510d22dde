package main

import (
	"fmt"
	"os"

	"hipicd/cmd/hipicd/tracefile"
)

const traceUsage = `Usage: hipicd trace summary [OPTIONS] FILE

Prints the kernels, copies and calls that took longest in a trace, which may be truncated.
"hipicd run --layer trace" writes one.
`

func trace(args []string) error {
	flags := newFlags("hipicd trace")
	flags.SetInterspersed(true)
	top := flags.Int("top", 20, "how many rows each list may have")
	if err := parseFlags(flags, traceUsage, args); err != nil {
		return err
	}
	if flags.NArg() != 2 || flags.Arg(0) != "summary" {
		return usageError(flags, "expected \"summary\" and one file")
	}
	if *top <= 0 {
		return usageError(flags, "--top must be positive, not %d", *top)
	}
	file, err := os.Open(flags.Arg(1))
	if err != nil {
		return err
	}
	defer file.Close()
	summary, err := tracefile.Summarise(file)
	if err != nil {
		return fmt.Errorf("%s: %w", file.Name(), err)
	}
	_, err = fmt.Print(summary.Text(*top))
	return err
}

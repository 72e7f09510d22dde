package ssa

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"hipicd/internal/log"
	"hipicd/kernel/spirv"
)

// DumpVariable is the environment variable that names, with commas between them, the passes after
// which the graph is written to standard error.
const DumpVariable = "HIPICD_DUMP_AFTER"

// Dumping reports whether any dump is asked for. A cache must not stand in for the passes then.
func Dumping() bool { return os.Getenv(DumpVariable) != "" }

func dumpNames() []string {
	return strings.FieldsFunc(os.Getenv(DumpVariable), func(r rune) bool { return r == ',' || r == ' ' })
}

func dumpsAfter(pass string) bool { return Dumping() && slices.Contains(dumpNames(), pass) }

// Dump writes the functions that have bodies, if a dump is asked for after a pass.
func Dump(pass string, functions ...*spirv.Function) {
	if !dumpsAfter(pass) {
		return
	}
	var text strings.Builder
	for _, f := range functions {
		if !IsImport(f) {
			fmt.Fprintf(&text, "; after %s\n%v\n", pass, f)
		}
	}
	// One write keeps it apart from the dumps of other threads.
	_, _ = os.Stderr.WriteString(text.String())
}

// CheckDumpNames warns of each name in DumpVariable that is not among a compiler's passes.
func CheckDumpNames(passes func() []string) {
	for _, name := range dumpNames() {
		if known := passes(); !slices.Contains(known, name) {
			log.Warnf("%s: no pass is named %q; the passes are %s", DumpVariable, name, strings.Join(known, ", "))
		}
	}
}

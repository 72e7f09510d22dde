package main

import (
	"fmt"

	"hipicd/internal/clang"
	"hipicd/internal/log"
)

const ccUsage = `Usage: hipicd cc [CLANG ARGUMENTS] FILE...

Runs clang with the flags that compile HIP to portable SPIR-V, and links against libamdhip64.
Files ending in .hip, .cpp, .cc, .cxx and .cu are HIP. Every argument goes to clang.
The compiler is HIPICD_CLANG, or else clang++-22 or newer on PATH.
`

func cc(args []string) error {
	flags := newFlags("hipicd cc")
	if len(args) == 0 {
		return usageError(flags, "no input files")
	}
	if args[0] == "--help" || args[0] == "-h" {
		return parseFlags(flags, ccUsage, args[:1])
	}
	path, err := clang.Find()
	if err != nil {
		return exitError{fmt.Errorf("cannot compile: %w", err), exitNotFound}
	}
	command := append([]string{path}, clang.Arguments(args)...)
	if libraries, err := libraryFolder(); err != nil {
		log.Warnf("the release of ROCm's headers is not recorded: %v", err)
	} else {
		command = append(command, clang.ROCmNoteFlags(libraries)...)
	}
	return replaceProcess(path, command)
}

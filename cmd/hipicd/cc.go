package main

import (
	"fmt"
	"os"
	"os/exec"

	"hipicd/internal/clang"
	"hipicd/internal/log"
)

const ccUsage = `Usage: hipicd cc [CLANG ARGUMENTS] FILE...

Runs clang with the flags that compile HIP to portable SPIR-V, and links against libamdhip64.
Files ending in .hip, .cpp, .cc, .cxx and .cu are HIP. Every argument goes to clang.
The compiler is HIPICD_CLANG, or else clang++-22 or newer on PATH. SPIR-V is made by the translator,
llvm-spirv, if one suits that clang, and otherwise by its back end. To choose, set HIPICD_SPIRV_ROUTE
to translator or backend.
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
	libraries, err := libraryFolder()
	if err != nil {
		log.Warnf("compiling without hipicd's headers and translator: %v", err)
	}
	tools, args, err := clang.NewToolchain(path, libraries, args)
	if err != nil {
		return fmt.Errorf("cannot compile: %w", err)
	}
	log.Infof("%s", describeRoute(tools))
	folder, err := os.MkdirTemp("", "hipicd-cc")
	if err != nil {
		return fmt.Errorf("cannot compile: %w", err)
	}
	defer os.RemoveAll(folder)
	if err := takeSPIRVStep(tools, folder); err != nil {
		return fmt.Errorf("cannot compile: %w", err)
	}
	state, err := runToEnd(exec.Command(path, tools.Arguments(args, libraries)...))
	if err != nil {
		return cannotRun(path, err)
	}
	os.RemoveAll(folder)
	endAs(state)
	return nil
}

func describeRoute(tools clang.Toolchain) string {
	switch {
	case tools.Route == clang.ByTranslator:
		return fmt.Sprintf("%s makes SPIR-V with the translator %s", tools.Clang, tools.Translator.Path)
	case tools.ChosenBy != "":
		return fmt.Sprintf("%s makes SPIR-V with its back end, because of %s", tools.Clang, tools.ChosenBy)
	}
	return fmt.Sprintf("%s makes SPIR-V with its back end, for want of a translator: %s", tools.Clang, tools.Unsuitable)
}

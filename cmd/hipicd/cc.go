package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"hipicd/internal/clang"
	"hipicd/internal/log"
)

const ccUsage = `Usage: hipicd cc [CLANG ARGUMENTS] FILE...

Runs clang with the flags that compile HIP to portable SPIR-V, and links against libamdhip64.
Files ending in .hip, .cpp, .cc, .cxx and .cu are HIP. The arguments are hipcc's: the code is
portable whichever GPU --offload-arch names, and --genco makes a code object.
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
	return compiler{dialect: clang.Hipcc}.run(args)
}

// compiler is `hipicd cc`, under that name or one that an SDK gives it.
type compiler struct {
	dialect clang.Dialect
	sdk     string // its root, or ""
}

func (c compiler) run(args []string) error {
	if c.dialect == clang.Hipcc {
		args = clang.WithHipccVariables(args)
	}
	libraries, err := libraryFolder()
	if err != nil {
		log.Warnf("compiling without hipicd's headers and translator: %v", err)
	}
	if args, err = clang.FromHipcc(args, libraries, c.sdk != ""); err != nil {
		return fmt.Errorf("cannot compile: %w", err)
	}
	if c.sdk != "" {
		args = clang.InSDK(c.sdk, args)
	}
	if c.dialect == clang.Hipcc && printHIPVersion(args) {
		return nil
	}
	path, err := clang.Find()
	if err != nil {
		return exitError{fmt.Errorf("cannot compile: %w", err), exitNotFound}
	}
	besideTranslator := libraries
	if c.sdk != "" {
		besideTranslator = filepath.Join(c.sdk, "lib")
	}
	tools, args, err := clang.NewToolchain(path, besideTranslator, args)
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
	state, err := runToEnd(exec.Command(path, tools.Arguments(args, c.dialect, libraries)...))
	if err != nil {
		return cannotRun(path, err)
	}
	os.RemoveAll(folder)
	endAs(state)
	return nil
}

// printHIPVersion prints the line by which build systems know hipcc, if it is asked for. It reports whether that is all.
func printHIPVersion(args []string) (done bool) {
	done = slices.Contains(args, "--short-version")
	if done || slices.Contains(args, "--version") {
		if _, release := clang.FindHeaders(args); release.Major != 0 {
			fmt.Println("HIP version:", release.Full())
		}
	}
	return done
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

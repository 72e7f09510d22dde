package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"hipicd/cmd/hipicd/sdk"
	"hipicd/internal/clang"
	"hipicd/internal/log"
)

const sdkUsage = `Usage: hipicd sdk [OPTIONS] DIR

Makes a folder in the shape of a ROCm installation. With DIR/bin first on PATH, a project that uses
hipcc, find_package(hip) or CMake's HIP language builds unedited, and its programs run on hipicd.
The headers of HIP, rocPRIM, hipCUB, rocThrust, rocRAND and hipRAND are downloaded with apt, without
root, from a newer suite of the machine's Debian mirror. DIR must be new, empty or an SDK already.
`

func makeSDK(args []string) error {
	flags := newFlags("hipicd sdk")
	flags.SetInterspersed(true)
	var plan sdk.Plan
	flags.StringVar(&plan.Headers, "headers", "", "take the headers of the ROCm installation in `PREFIX`")
	flags.Uint32Var(&plan.Major, "rocm", 0, "use the headers of this `MAJOR` version of ROCm, 6 or 7")
	flags.StringVar(&plan.Mirror, "mirror", "", "download from the mirror of Debian at this `URL`")
	if err := parseFlags(flags, sdkUsage, args); err != nil {
		return err
	}
	switch {
	case flags.NArg() != 1 || flags.Arg(0) == "":
		return usageError(flags, "name one folder")
	case flags.Changed("headers") && plan.Headers == "":
		return usageError(flags, "--headers needs a folder")
	case flags.Changed("rocm") && plan.Major != 6 && plan.Major != 7:
		return usageError(flags, "--rocm takes 6 or 7; for ROCm 5, use --headers alone")
	case flags.Changed("mirror") && (!strings.Contains(plan.Mirror, ":") || strings.ContainsAny(plan.Mirror, " \t\n#")):
		return usageError(flags, "--mirror needs a URL, not %q", plan.Mirror)
	}
	var err error
	if plan.Clang, err = clang.Find(); err != nil {
		return fmt.Errorf("the SDK needs a compiler: %w", err)
	}
	if plan.Libraries, err = libraryFolder(); err != nil {
		return err
	}
	if plan.Command, err = os.Executable(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), heededSignals()...)
	defer stop()
	made, err := plan.Make(ctx, flags.Arg(0))
	if err != nil {
		return err
	}
	_, err = fmt.Printf("The SDK has HIP %s%s. To use it:\n\n    export PATH=%s:\"$PATH\"\n",
		made.Release, strings.Join(append([]string{""}, made.Libraries...), ", "), shellWord(log.Text(filepath.Join(made.Root, "bin"))))
	return err
}

func shellWord(word string) string {
	if !strings.ContainsAny(word, " '!&()*<>?[]`{|}#") {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// runSDKTool is what the scripts in an SDK run.
func runSDKTool(args []string) error {
	if len(args) < 2 {
		return fmt.Errorf("%s is for the programs in an SDK to call", sdk.ToolCommand)
	}
	root, tool, args := args[0], sdk.Tool(args[1]), args[2:]
	switch tool {
	case sdk.Hipconfig:
		return hipconfig(root, args)
	case sdk.Enumerator:
		_, err := fmt.Println(sdk.Target)
		return err
	case sdk.Hipcc:
		return compiler{dialect: clang.Hipcc, sdk: root}.run(args)
	case sdk.LinkerHelper:
		return compiler{dialect: clang.Hipcc, sdk: root}.run(args[min(1, len(args)):])
	case sdk.ClangXX:
		return compiler{dialect: clang.Plain, sdk: root}.run(args)
	case sdk.ClangC:
		return compiler{dialect: clang.Plain, sdk: root}.run(append([]string{"--driver-mode=gcc"}, args...))
	}
	return fmt.Errorf("%s was made by another version of hipicd: run \"hipicd sdk\" on it again", root)
}

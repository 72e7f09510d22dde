package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hipicd/cmd/hipicd/sdk"
	"hipicd/internal/clang"
)

// hipconfig answers as ROCm's program of that name does: build systems count on there being no newline.
func hipconfig(root string, args []string) error {
	type answer struct{ short, name, value string }
	include := filepath.Join(root, "include")
	answers := []answer{
		{"v", "version", clang.ReleaseIn(include).Full()},
		{"p", "path", root},
		{"R", "rocmpath", root},
		{"l", "hipclangpath", filepath.Join(root, sdk.ClangFolder)},
		{"P", "platform", "amd"},
		{"c", "compiler", "clang"},
		{"r", "runtime", "rocclr"},
		{"C", "cpp_config", " -D__HIP_PLATFORM_HCC__= -D__HIP_PLATFORM_AMD__= -I" + shellWord(include)},
	}
	var out strings.Builder
	ending := ""
	if len(args) == 0 {
		args = []string{"--full"}
	}
	for _, arg := range args {
		asks := func(a answer) bool { return arg == "-"+a.short || arg == "--"+a.name || arg == "-"+a.name }
		switch i := slices.IndexFunc(answers, asks); {
		case i >= 0:
			out.WriteString(answers[i].value)
		case asks(answer{short: "n", name: "newline"}):
			ending = "\n"
		case asks(answer{short: "f", name: "full"}), asks(answer{short: "h", name: "help"}):
			fmt.Fprintf(&out, "HIP version: %s\n\n", answers[0].value)
			for _, a := range answers {
				fmt.Fprintf(&out, "-%s, --%-14s%s\n", a.short, a.name, strings.TrimSpace(a.value))
			}
		default:
			return exitError{fmt.Errorf("hipconfig has no option %q (see \"hipconfig --help\")", arg), exitUsage}
		}
	}
	_, err := fmt.Print(out.String() + ending)
	return err
}

package clang

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// errNoStatus says that a tool has ended and nobody knows how. That happens inside a program that ignores
// SIGCHLD, or reaps every child.
var errNoStatus = errors.New("no output")

// Tool returns a command for one of LLVM's tools, which runs without the libraries that are preloaded into this process.
func Tool(path string, args ...string) *exec.Cmd {
	return toolUntil(context.Background(), path, args...)
}

func toolUntil(ctx context.Context, path string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, path, args...)
	command.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "LD_PRELOAD=") })
	// Naming the frames of a crash takes seconds, and another process.
	command.Env = append(command.Env, "LLVM_DISABLE_SYMBOLIZATION=1")
	return command
}

// output returns all that a tool prints.
func output(command *exec.Cmd) (string, error) {
	text, err := command.CombinedOutput()
	if command.Process != nil && command.ProcessState == nil {
		err = errNoStatus
	}
	return string(text), err
}

// crashReport starts what LLVM prints when it crashes.
const crashReport = "PLEASE submit a bug report"

// makeFile runs a tool in a scratch folder, where a crash leaves its core, and returns the file that the tool writes.
// Paths must be absolute. The error holds what the tool has printed, without a trace of its stack.
func makeFile(scratch, path string, args ...string) ([]byte, error) {
	file := filepath.Join(scratch, ".made")
	defer os.Remove(file)
	command := Tool(path, append(args, "-o", file)...)
	command.Dir = scratch
	printed, err := output(command)
	printed, _, crashed := strings.Cut(printed, crashReport)
	made, _ := os.ReadFile(file) // a tool that fails may leave none
	if len(made) > 0 && (err == nil || errors.Is(err, errNoStatus) && !crashed) {
		return made, nil
	}
	if printed = strings.TrimSpace(printed); printed != "" {
		return nil, errors.New(printed)
	}
	if crashed {
		return nil, errors.New("it crashed")
	}
	return nil, cmp.Or(err, errNoStatus)
}

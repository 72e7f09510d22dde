package clang

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Translator is llvm-spirv, the program by which clang turns LLVM's IR into SPIR-V unless it is told to use its back end.
type Translator struct {
	Path string
	// Flags are those that clang gives it, before the names of the files.
	Flags []string
	// Folder must come first in PATH for clang to find it. It is empty if clang needs no help.
	Folder string
}

// FindTranslator returns the translator that a clang runs, if that starts and is made for the same release of LLVM.
// It looks first in the folder `own`, which need not exist.
func FindTranslator(clang, own string) (*Translator, error) {
	if _, err := os.Stat(own); err != nil {
		return askForTranslator(clang, "")
	}
	translator, err := askForTranslator(clang, own)
	if err == nil {
		return translator, nil
	}
	if system, systemErr := askForTranslator(clang, ""); systemErr == nil {
		return system, nil
	}
	return nil, err
}

// askForTranslator leaves the search to clang, because ROCm's looks for another name and passes other flags.
func askForTranslator(clang, folder string) (*Translator, error) {
	plan, err := Output(withPath(os.Environ(), folder), clang, "-###", "--offload-arch="+PortableTarget, "--no-offload-new-driver",
		"-nogpuinc", "-nogpulib", "--cuda-device-only", "--no-gpu-bundle-output", "-c", "-x", "hip", os.DevNull, "-o", os.DevNull)
	command, wanted := translatorCommand(plan), release(plan)
	if command == nil || wanted == "" {
		return nil, fmt.Errorf("%s names no translator: %s", clang, firstLine(plan, err))
	}
	path := command[0]
	if !strings.Contains(path, "/") { // clang did not find it
		return nil, fmt.Errorf("there is no %s-%s on PATH", path, wanted)
	}
	version, err := Output(os.Environ(), path, "--version")
	switch got := release(version); {
	case got == "":
		return nil, fmt.Errorf("%s does not start: %s", path, firstLine(version, err))
	case got != wanted:
		return nil, fmt.Errorf("%s is for LLVM %s, and clang is of LLVM %s", path, got, wanted)
	}
	if filepath.Dir(path) != folder {
		folder = ""
	}
	flags := slices.DeleteFunc(command[1:], func(word string) bool { return !strings.HasPrefix(word, "--") })
	return &Translator{Path: path, Flags: flags, Folder: folder}, nil
}

func withPath(env []string, folder string) []string {
	if folder == "" {
		return env
	}
	path := strings.TrimSuffix(folder+":"+os.Getenv("PATH"), ":")
	return append(without(env, "PATH"), "PATH="+path)
}

func without(env []string, name string) []string {
	return slices.DeleteFunc(slices.Clone(env), func(setting string) bool { return strings.HasPrefix(setting, name+"=") })
}

// ErrNoStatus says that a tool has ended and nobody knows how. That happens inside a program that ignores
// SIGCHLD, or reaps every child.
var ErrNoStatus = errors.New("no exit status")

// Output runs one of LLVM's tools, without the libraries that are preloaded into this process, and returns all that it prints.
func Output(env []string, tool string, args ...string) (string, error) {
	command := exec.Command(tool, args...)
	command.Env = without(env, "LD_PRELOAD")
	text, err := command.CombinedOutput()
	if command.Process != nil && command.ProcessState == nil {
		err = ErrNoStatus
	}
	return string(text), err
}

var (
	quotedWord    = regexp.MustCompile(`"((?:[^"\\]|\\.)*)"`)
	escapedLetter = regexp.MustCompile(`\\(.)`)
	versionLine   = regexp.MustCompile(`(?:clang|LLVM) version (\d+)\.`)
)

// translatorCommand picks the translator's command from those that `clang -###` prints.
func translatorCommand(plan string) []string {
	for line := range strings.Lines(plan) {
		var words []string
		for _, word := range quotedWord.FindAllStringSubmatch(line, -1) {
			words = append(words, escapedLetter.ReplaceAllString(word[1], "$1"))
		}
		if len(words) > 0 && strings.Contains(filepath.Base(words[0]), "llvm-spirv") {
			return words
		}
	}
	return nil
}

// release returns LLVM's major version from what a tool says of itself, or "".
func release(version string) string {
	if match := versionLine.FindStringSubmatch(version); match != nil {
		return match[1]
	}
	return ""
}

// firstLine returns the first error that a tool has printed, or else its first line, or else how it ended.
func firstLine(text string, err error) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	line := lines[max(0, slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "error") }))]
	if line == "" && err != nil {
		return err.Error()
	}
	return line
}

package clang

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Translator is llvm-spirv, the program by which clang turns LLVM's IR into SPIR-V unless it is told to use its back end.
type Translator struct {
	// Path is a bare name if clang does not find it, and empty if clang does not look for one.
	Path string
	// Flags are those that clang gives it, before the names of the files.
	Flags []string
	// Name is the first of the names that clang looks for.
	Name string
}

// FindTranslator returns the translator that a clang would run, with an error unless it starts and is made for the
// same release of LLVM. It looks first in the folder `own`, which need not exist.
func FindTranslator(clang, own string) (Translator, error) {
	if _, err := os.Stat(own); err != nil {
		return askForTranslator(clang)
	}
	translator, err := askForTranslator(clang, "-B"+own)
	if err != nil && filepath.Dir(translator.Path) == own {
		if system, err := askForTranslator(clang); err == nil {
			return system, nil
		}
	}
	return translator, err
}

// askForTranslator leaves the search to clang, because ROCm's looks for another name and passes other flags.
func askForTranslator(clang string, flags ...string) (Translator, error) {
	plan, err := output(Tool(clang, append(flags, "-###", "--offload-arch="+PortableTarget, "--no-offload-new-driver", "-nogpuinc",
		"-nogpulib", "--cuda-device-only", "--no-gpu-bundle-output", "-c", "-x", "hip", os.DevNull, "-o", os.DevNull)...))
	command, wanted := translatorCommand(plan), release(plan)
	if command == nil || wanted == "" {
		return Translator{}, fmt.Errorf("%s does not ask for one (%s)", clang, firstLine(plan, err))
	}
	found := Translator{
		Path:  command[0],
		Flags: slices.DeleteFunc(command[1:], func(word string) bool { return !strings.HasPrefix(word, "--") }),
		Name:  strings.TrimSuffix(filepath.Base(command[0]), "-"+wanted) + "-" + wanted,
	}
	if !strings.Contains(found.Path, "/") {
		return found, fmt.Errorf("there is no %s on PATH", found.Name)
	}
	if found.Path, err = filepath.Abs(found.Path); err != nil {
		return found, err
	}
	version, err := output(Tool(found.Path, "--version"))
	switch got := release(version); {
	case got == "":
		return found, fmt.Errorf("%s does not start (%s)", found.Path, firstLine(version, err))
	case got != wanted:
		return found, fmt.Errorf("%s is for LLVM %s, not %s", found.Path, got, wanted)
	}
	return found, nil
}

// IsTranslatorName reports whether some clang looks for its translator under this file's name.
func IsTranslatorName(path string) bool { return strings.Contains(filepath.Base(path), "llvm-spirv") }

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
		if len(words) > 0 && IsTranslatorName(words[0]) {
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

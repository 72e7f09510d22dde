package clang

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// targets holds what a command line says of the GPUs that it builds for.
type targets struct {
	gpus       []string
	asksWave64 bool
}

// take reports whether an argument is about the targets, and notes what it says.
func (t *targets) take(arg string) bool {
	name, value := splitFlag(arg)
	listed := strings.FieldsFunc(value, func(r rune) bool { return r == ',' || r == ';' || r == ' ' })
	switch name {
	case "--offload-arch=", "--amdgpu-target=", "--cuda-gpu-arch=":
		t.gpus = append(t.gpus, listed...)
	case "--no-offload-arch=", "--no-cuda-gpu-arch=":
		t.gpus = slices.DeleteFunc(t.gpus, func(gpu string) bool { return value == "all" || slices.Contains(listed, gpu) })
	case "-mwavefrontsize64", "-mno-wavefrontsize64":
		t.asksWave64 = name == "-mwavefrontsize64"
	default:
		return false
	}
	return true
}

// takeFile notes the targets in a response file. It leaves a pipe to clang, which could not read it a second time.
func (t *targets) takeFile(path string) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return
	}
	text, _ := os.ReadFile(path) // clang reports a file that cannot be read
	words := strings.Fields(strings.NewReplacer(`"`, "", "'", "").Replace(string(text)))
	for i, word := range words {
		if !isValue(words, i) {
			t.take(word)
		}
	}
}

func (t *targets) check() error {
	for _, gpu := range t.gpus {
		if !strings.HasPrefix(gpu, "gfx") && gpu != "native" && gpu != PortableTarget {
			return fmt.Errorf("the target %q is not an AMD GPU: name one such as gfx1030, or none", gpu)
		}
	}
	return nil
}

// hasWave64 is true of the GPUs before gfx10.
func hasWave64(gpu string) bool {
	return strings.HasPrefix(gpu, "gfx") && !strings.HasPrefix(gpu, "gfx1")
}

// wave64Flags returns the flags that turn on the checks for code that counts on warps of 64. An SDK has the surest for any
// target, because its projects were written for AMD's GPUs, and may fix that width whichever one they are told of.
func (t *targets) wave64Flags(libraries string, inSDK bool) []string {
	wide := len(t.gpus) - len(slices.DeleteFunc(slices.Clone(t.gpus), hasWave64))
	flags := []string{"-include", filepath.Join(libraries, wave64Header)}
	switch {
	case t.asksWave64 || wide > 0 && wide == len(t.gpus):
		return mayBeUnused(append(flags, "-D__HIPICD_SOME_WAVE64", "-D__HIPICD_ONLY_WAVE64"))
	case wide > 0:
		return mayBeUnused(append(flags, "-D__HIPICD_SOME_WAVE64"))
	case inSDK:
		return mayBeUnused(flags)
	default:
		return nil
	}
}

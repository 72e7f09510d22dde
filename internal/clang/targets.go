package clang

import (
	"fmt"
	"os"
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

// onlyWave64 reports whether the build is for no GPU with warps of 32. Those came with gfx10.
func (t *targets) onlyWave64() bool {
	mayHave32 := func(gpu string) bool { return !strings.HasPrefix(gpu, "gfx") || strings.HasPrefix(gpu, "gfx1") }
	return t.asksWave64 || len(t.gpus) > 0 && !slices.ContainsFunc(t.gpus, mayHave32)
}

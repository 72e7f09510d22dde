// Package clang finds clang and the translator, and knows how to make them compile HIP to portable SPIR-V.
package clang

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// EnvClang is the environment variable that names the compiler.
const EnvClang = "HIPICD_CLANG"

// oldestClang is the first release whose SPIR-V backend compiles HIP.
const oldestClang = 22

// Find returns the compiler that HIPICD_CLANG names or else, from PATH, clang++-22 or the
// nearest newer clang++-N.
func Find() (string, error) {
	if name := os.Getenv(EnvClang); name != "" {
		clang, err := exec.LookPath(name)
		if err != nil {
			return "", fmt.Errorf("%s=%s: %w", EnvClang, name, errors.Unwrap(err))
		}
		return filepath.Abs(clang)
	}
	best, bestRelease := "", 0
	for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
		files, _ := os.ReadDir(folder) // PATH often lists folders that do not exist.
		for _, file := range files {
			suffix, named := strings.CutPrefix(file.Name(), "clang++-")
			release, err := strconv.Atoi(suffix)
			if !named || err != nil || release < oldestClang || best != "" && release >= bestRelease {
				continue
			}
			if clang, err := exec.LookPath(file.Name()); err == nil {
				best, bestRelease = clang, release
			}
		}
	}
	if best == "" {
		return "", fmt.Errorf("no clang++-%d or newer on PATH: install one, or name it in %s", oldestClang, EnvClang)
	}
	return best, nil
}

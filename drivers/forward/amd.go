package forward

import (
	"debug/elf"
	"os"
	"slices"
)

// CannotHaveDevices reports whether a library is AMD's, on a machine without its kernel driver.
// A program is better off not loading it then: it brings in an LLVM, which takes time and aborts
// the process if another driver's copy of clang shares that LLVM.
func CannotHaveDevices(path string) bool {
	for _, node := range []string{"/dev/kfd", "/dev/dxg"} { // Linux's, and WSL's
		if _, err := os.Stat(node); err == nil {
			return false
		}
	}
	image, err := elf.Open(path)
	if err != nil {
		return false // loading it will tell why
	}
	defer image.Close()
	needed, _ := image.ImportedLibraries()
	return slices.Contains(needed, "libhsa-runtime64.so.1")
}

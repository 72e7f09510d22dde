package forward

import (
	"debug/elf"
	"os"
	"path/filepath"
	"slices"
)

// WhyNoDevices gives a reason if a library is AMD's, on a machine without its kernel driver.
// A program is better off not loading it then: it brings in an LLVM, which takes time and aborts
// the process if another driver's copy of clang shares that LLVM.
func WhyNoDevices(path string) string {
	for _, node := range []string{"/dev/kfd", "/dev/dxg"} { // Linux's, and WSL's
		if _, err := os.Stat(node); err == nil {
			return ""
		}
	}
	image, err := elf.Open(path)
	if err != nil {
		return "" // loading it will tell why
	}
	defer image.Close()
	needed, _ := image.ImportedLibraries()
	if !slices.Contains(needed, "libhsa-runtime64.so.1") {
		return ""
	}
	return "there is no /dev/kfd"
}

// FindROCm returns the full path of AMD's HIP library, or "". A bare name would not do: hipicd's own has the same soname.
func FindROCm(getenv func(string) string) string { return findROCm(getenv("ROCM_PATH"), "") }

// findROCm puts root before the paths of the system's own folders.
func findROCm(rocmPath, root string) string {
	for _, folder := range []string{filepath.Join(rocmPath, "lib"), root + "/opt/rocm/lib", root + "/usr/lib/x86_64-linux-gnu", root + "/usr/lib64"} {
		for _, version := range []string{"7", "6", "5"} {
			library := folder + "/libamdhip64.so." + version
			if _, err := os.Stat(library); err == nil && filepath.IsAbs(library) {
				return library
			}
		}
	}
	return ""
}

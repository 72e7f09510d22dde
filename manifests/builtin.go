package manifests

import (
	"os"
	"path/filepath"
)

// builtIns returns the drivers that need no manifest. They share one priority, so a GPU
// comes before a CPU whichever reports it, and their order decides the rest.
func builtIns(getenv func(string) string, root string) []Manifest {
	var defaults []Manifest
	if library := findROCm(getenv, root); library != "" {
		defaults = append(defaults, Manifest{Name: "rocm", Backend: HIP, Library: library})
	}
	return append(defaults,
		Manifest{Name: "opencl", Backend: OpenCL, Library: "libOpenCL.so.1"},
		Manifest{Name: "level-zero", Backend: LevelZero, Library: "libze_loader.so.1"},
	)
}

// findROCm returns the full path of AMD's HIP library, or "" if none is installed. A bare
// name would not do: hipicd's own library has the same soname.
func findROCm(getenv func(string) string, root string) string {
	var folders []string
	if rocm := getenv("ROCM_PATH"); filepath.IsAbs(rocm) {
		folders = append(folders, filepath.Join(rocm, "lib"))
	}
	for _, folder := range []string{"opt/rocm/lib", "usr/lib/x86_64-linux-gnu", "usr/lib64"} {
		folders = append(folders, filepath.Join(root, folder))
	}
	for _, folder := range folders {
		for _, soname := range []string{"libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5"} {
			library := filepath.Join(folder, soname)
			if _, err := os.Stat(library); err == nil {
				return library
			}
		}
	}
	return ""
}

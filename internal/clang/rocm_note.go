package clang

import "path/filepath"

// rocmNoteFlags returns the flags that record in each object which release of ROCm its headers are from.
// They name rocm_note.h, which the build copies to the folder of hipicd's libraries.
func rocmNoteFlags(libraries string) []string {
	return []string{"-include", filepath.Join(libraries, "rocm_note.h")}
}

package clang

import "path/filepath"

// ROCmNoteFlags returns the flags that record in each object which release of ROCm 5 its headers are from.
// They name rocm_note.h, which the build copies to the folder of hipicd's libraries.
func ROCmNoteFlags(libraries string) []string {
	return mayBeUnused([]string{"-include", filepath.Join(libraries, "rocm_note.h")})
}

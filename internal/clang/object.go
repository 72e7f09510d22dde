package clang

import (
	"os"
	"path/filepath"
)

// Object compiles LLVM IR, which is vectorised already, to an object for a level of x86-64 such as x86-64-v3.
// The object is independent of its position, and lists its functions' stack frames.
func Object(clang string, ir []byte, arch string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "hipicd-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	source := filepath.Join(scratch, "kernel.ll")
	if err := os.WriteFile(source, ir, 0o600); err != nil {
		return nil, err
	}
	return makeFile(scratch, clang, "-cc1", "-triple", "x86_64-unknown-linux-gnu", "-target-cpu", arch, "-tune-cpu", "generic", "-O2",
		"-emit-obj", "-mrelocation-model", "pic", "-pic-level", "2", "-fstack-size-section", "-w", source)
}

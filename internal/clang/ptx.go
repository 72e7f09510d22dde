package clang

import (
	"bytes"
	"time"
)

// PTXFlags ask for PTX 7.7, which has parameters that a kernel may point to, and which NVIDIA's driver takes from release 515.
// The driver compiles PTX for sm_70 for any later GPU too. The vectoriser pairs arithmetic on halves.
// Loops are unrolled four times, as nvcc does it. NVIDIA's assembler would unroll what LLVM leaves up to sixteen times.
var PTXFlags = []string{
	"-triple", "nvptx64-nvidia-cuda", "-target-cpu", "sm_70", "-target-feature", "+ptx77", "-S", "-O3", "-vectorize-slp", "-fno-verbose-asm",
	"-mllvm", "-unroll-max-count=4", "-mllvm", "-unroll-partial-threshold=150",
}

// PTX compiles the LLVM IR of one kernel for NVIDIA's GPUs.
func PTX(clang string, ir []byte, limit time.Duration) ([]byte, error) {
	// The entry point comes last, and only a function's closing brace starts a line.
	return compileIR(clang, PTXFlags, ir, limit, func(ptx []byte) bool {
		_, entry, _ := bytes.Cut(ptx, []byte(".entry "))
		return bytes.Contains(entry, []byte("\n}"))
	})
}

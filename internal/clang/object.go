package clang

import (
	"bytes"
	"debug/elf"
	"time"
)

// Effort says how hard clang optimises.
type Effort int

// The efforts.
const (
	FullEffort Effort = iota
	// LowEffort takes about a third as long. Most of what it saves is the allocation of registers across blocks.
	LowEffort
	NoEffort
)

var effortFlags = [...][]string{
	FullEffort: {"-O2"},
	LowEffort:  {"-O1", "-mllvm", "-optimize-regalloc=0", "-mllvm", "-enable-misched=0"},
	NoEffort:   {"-O0"},
}

// ObjectJob is LLVM IR, which is vectorised already, to be compiled for x86-64.
type ObjectJob struct {
	IR     []byte
	Arch   string // a level, such as x86-64-v3
	Effort Effort
	Limit  time.Duration
}

// Flags returns all that clang is told besides the IR.
func (job ObjectJob) Flags() []string {
	return append([]string{
		"-triple", "x86_64-unknown-linux-gnu", "-target-cpu", job.Arch, "-tune-cpu", "generic",
		"-emit-obj", "-mrelocation-model", "pic", "-pic-level", "2", "-fstack-size-section",
	}, effortFlags[job.Effort]...)
}

// Object returns an object that is independent of its position, and lists its functions' stack frames.
func Object(clang string, job ObjectJob) ([]byte, error) {
	// The headers of the sections come last, so an object that has them is whole.
	return compileIR(clang, job.Flags(), job.IR, job.Limit, func(object []byte) bool {
		_, damage := elf.NewFile(bytes.NewReader(object))
		return damage == nil
	})
}

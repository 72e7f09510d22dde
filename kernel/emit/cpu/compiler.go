// Package cpu is the back end that runs a warp as one masked vector of 32 lanes on an x86-64 processor, so that its
// lanes are in lockstep. It gives LLVM IR for one kernel at a time. passes.go lists its passes.
package cpu

import (
	"encoding/binary"
	"errors"
	"fmt"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/instrument"
	"hipicd/kernel/ssa"
)

// Level is one of the levels of the x86-64 psABI, from 1 to 4.
type Level int

// The levels that widen vectors.
const (
	Baseline Level = 1
	AVX2     Level = 3
	AVX512   Level = 4
)

// String gives the level as -march takes it.
func (l Level) String() string {
	if l == Baseline {
		return "x86-64"
	}
	return fmt.Sprintf("x86-64-v%d", int(l))
}

// Compiler is the abi.Compiler of the CPU driver. The Code of its programs is only its StackBytes and the module that it
// was given: CompileKernel lowers a kernel when that is first asked for, and Generate makes its code when it is first launched.
type Compiler struct {
	Level      Level
	StackBytes int // the least that each thread has for alloca
	Checks     instrument.Checks
}

// WithStack implements abi.Compiler.
func (c Compiler) WithStack(bytes int) abi.Compiler {
	c.StackBytes = bytes
	return c
}

const stackWord = 8

// WithPromise implements abi.Compiler. A warp that is one vector needs no proofs.
func (c Compiler) WithPromise(abi.Promise) abi.Compiler { return c }

// Target implements abi.Compiler.
func (Compiler) Target() abi.Target { return abi.Target{CycleCounter: true} }

// Key implements abi.Compiler.
func (c Compiler) Key() string { return fmt.Sprintf("%#v", c) }

// Compile implements abi.Compiler.
func (c Compiler) Compile(code []byte, _ abi.Grids) (*abi.Program, error) {
	p := &abi.Program{Code: append(binary.LittleEndian.AppendUint64(nil, uint64(c.StackBytes)), code...)}
	return p, modules.Outline(code, c.settings(p.Code), p)
}

// CompileKernel implements abi.Outliner.
func (c Compiler) CompileKernel(program []byte, name string) (*abi.Kernel, error) {
	return modules.Describe(program[stackWord:], c.settings(program), name)
}

// settings is what the lowering of a module depends on.
type settings struct {
	allocaBytes int
	checked     bool
	variables   bool // the source's are kept, for a debugger
}

func (c Compiler) settings(program []byte) settings {
	return settings{allocaBytes: int(binary.LittleEndian.Uint64(program)), checked: c.Checks.Memory}
}

var modules = emit.Modules[settings]{
	PassNames: passNames,
	Options:   func(s settings) front.Options { return front.Options{Checked: s.checked, WithVariables: s.variables} },
	Lower: func(u *front.Unit, s settings, variables *emit.Layout) error {
		return ssa.Run(&lowering{u, s.allocaBytes, variables}, modulePasses...)
	},
}

// Request names the code that Generate is to make.
type Request struct {
	Entry   string
	Shape   Shape
	Probe   bool  // asks for the version that finds the thread of a fault
	Step    bool  // asks for the version that a debugger can step through, if the kernel has lines and no checks
	Offsets []int // of the entry point's arguments, among a launch's values
}

// Code is a kernel in LLVM IR. Its entry point is named EntryName.
type Code struct {
	IR []byte
	Traits
}

// Traits is what the driver must know to run a kernel's code.
type Traits struct {
	// Fibers says that each warp needs a stack of its own, since it lets the others run before it has ended.
	Fibers bool
	// Waits says that a warp may wait for another block, or for the host.
	Waits bool
	// Recurses says that the sizes of the functions' frames do not bound the stack.
	Recurses    bool
	SharedBytes int // before the dynamic shared memory
	// Table describes its checks, if it has any.
	Table *instrument.Table
	// Stepping says that the code is for a debugger, and must not be optimised.
	Stepping bool
	// Names gives the source's name for each of its functions.
	Names map[string]string
}

// Generate makes the code of one kernel of a program's Code.
func (c Compiler) Generate(program []byte, r Request) (code *Code, err error) {
	err = modules.WithKernel(program[stackWord:], c.settings(program), r.Entry, func(u *front.Unit, k *front.Kernel) error {
		if k.Unsupported != "" {
			return errors.New(k.Unsupported)
		}
		if r.Step = r.Step && k.Func.Start() != nil && !c.Checks.Memory; r.Step {
			code = c.generateWithVariables(program, r, k.Kernel)
		}
		if code == nil {
			code, err = generate(u, k, r, c)
		}
		return err
	})
	return code, err
}

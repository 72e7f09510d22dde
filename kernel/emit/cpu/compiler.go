// Package cpu is the back end that runs a warp as one masked vector of 32 lanes on an x86-64 processor, so that its
// lanes are in lockstep. It gives LLVM IR for one kernel at a time. passes.go lists its passes.
package cpu

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"sync"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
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
// was given: Generate makes a kernel's own code when that is first launched.
type Compiler struct {
	Level      Level
	StackBytes int // the least that each thread has for alloca
}

// WithStack implements abi.Compiler.
func (c Compiler) WithStack(bytes int) abi.Compiler {
	c.StackBytes = bytes
	return c
}

const stackWord = 8

// Target implements abi.Compiler.
func (Compiler) Target() abi.Target { return abi.Target{FP64: true, CycleCounter: true} }

// Key implements abi.Compiler.
func (c Compiler) Key() string { return fmt.Sprintf("%#v", c) }

// Compile implements abi.Compiler.
func (c Compiler) Compile(code []byte, _ abi.Grids) (*abi.Program, error) {
	p := &abi.Program{Code: append(binary.LittleEndian.AppendUint64(nil, uint64(c.StackBytes)), code...)}
	return p, withModule(p.Code, func(u *front.Unit) error {
		p.Data = u.Data
		for _, k := range u.Kernels {
			p.Kernels = append(p.Kernels, k.Kernel)
		}
		return nil
	})
}

// Request names the code that Generate is to make.
type Request struct {
	Entry   string
	Shape   Shape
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
}

// Generate makes the code of one kernel of a program's Code.
func (c Compiler) Generate(module []byte, r Request) (code *Code, err error) {
	err = withModule(module, func(u *front.Unit) error {
		i := slices.IndexFunc(u.Kernels, func(k *front.Kernel) bool { return k.Entry == r.Entry && k.Unsupported == "" })
		if i < 0 {
			return fmt.Errorf("the module has no kernel %s", r.Entry)
		}
		code, err = generate(u, u.Kernels[i], r, c.Level)
		return err
	})
	return code, err
}

// lowered keeps the last few modules, whose other kernels are likely to be asked for next.
var lowered struct {
	sync.Mutex
	modules []*loweredModule
}

const keptModules = 4

type loweredModule struct {
	sync.Mutex
	code []byte
	unit *front.Unit
}

// withModule gives use the module after the passes that all of its kernels share. Nothing else has it meanwhile.
func withModule(code []byte, use func(*front.Unit) error) (err error) {
	lowered.Lock()
	m := &loweredModule{code: code}
	if i := slices.IndexFunc(lowered.modules, func(kept *loweredModule) bool { return bytes.Equal(kept.code, code) }); i >= 0 {
		m = lowered.modules[i]
		lowered.modules = slices.Delete(lowered.modules, i, i+1)
	}
	lowered.modules = slices.Insert(lowered.modules[:min(len(lowered.modules), keptModules-1)], 0, m)
	lowered.Unlock()

	m.Lock()
	defer m.Unlock()
	defer front.RecoverMalformed(&err)
	if m.unit == nil {
		ssa.CheckDumpNames(passNames)
		u, err := front.Build(code[stackWord:])
		if err != nil {
			return err
		}
		if err := ssa.Run(&lowering{u, int(binary.LittleEndian.Uint64(code))}, modulePasses...); err != nil {
			return err
		}
		m.unit = u
	}
	return use(m.unit)
}

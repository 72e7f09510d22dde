// Package spirv is the back end for OpenCL and Level Zero devices. It maps sync points to barriers or
// to a state machine, and works round the faults of the devices' compilers. passes.go lists its passes.
package spirv

import (
	"fmt"
	"math/bits"
	"os"
	"runtime"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// Compiler is the abi.Compiler for a device that takes OpenCL's SPIR-V. Its fields say what the
// device's own compiler accepts, and what it gets wrong.
type Compiler struct {
	SPIRVMinor  int  // the newest SPIR-V 1.x that the device reads
	MaxArgBytes int  // the limit on the sum of a kernel's arguments
	FP16, FP64  bool // native half and double arithmetic
	// CPU says that the device's compiler runs a block as loops over its threads, which it vectorises.
	CPU   bool
	Grids abi.Grids
	// CycleCounter says that the device's compiler turns llvm.readcyclecounter into a clock
	// that all its threads share.
	CycleCounter bool
	// SubGroups says that the device has sub-groups of 32, with Intel's shuffles.
	SubGroups bool
	// Rotations says that they should be avoided for cl_khr_subgroup_rotate, as rotations.go explains.
	Rotations bool
	Promise   abi.Promise
	// OneByOne gives each kernel code of its own. Few launches break a promise, and the device then compiles only their kernels.
	OneByOne bool
	// StateMachine makes a state machine of each kernel that synchronises, needed or not. PoCL miscompiles barriers in any other form.
	StateMachine bool
	// GridBlocks is how many blocks a cooperative launch may have, or 0 if the device has none.
	GridBlocks int
	// SharedBytes is the shared memory that a block can have, or 0 for any amount.
	SharedBytes int
	// StackBytes is the least that alloca and each recursion get.
	StackBytes int
	// RoughDivision says that the device's quotients and square roots of floats are not correctly rounded.
	RoughDivision               bool
	FloatAtomics, DoubleAtomics AtomicFlags
	// MaxPrivateBytes limits a thread's variables, unless it is 0. A GPU sets them aside for every thread that it can hold.
	MaxPrivateBytes int
}

// NewCompiler returns what may be assumed of a CPU, or of another device, whichever API reaches it.
func NewCompiler(cpu, subGroups bool) Compiler {
	forced := os.Getenv("HIPICD_SYNC")
	c := Compiler{
		CPU: cpu, SubGroups: subGroups && forced != "mailbox", StateMachine: forced == "state-machine",
		Promise: abi.Promise{Blocks: abi.WholeWarps, Apart: true, Room: true},
	}
	if cpu {
		c.Grids = abi.SmallGrids
		// CPU runtimes compile with LLVM, for which this is the time-stamp counter on x86.
		c.CycleCounter = runtime.GOARCH == "amd64"
	}
	return c
}

// ShareMemory sets MaxPrivateBytes for a GPU with so many bytes, and so many hardware threads that can each run a warp.
// It keeps to a power of two, so that similar devices share their lowered programs.
func (c *Compiler) ShareMemory(bytes, threads uint64) {
	c.MaxPrivateBytes = 1 << bits.Len64(bytes/max(threads, 1)/abi.WarpSize) >> 1
}

// Target implements abi.Compiler.
func (c Compiler) Target() abi.Target {
	return abi.Target{CycleCounter: c.CycleCounter, Grids: c.Grids, Promise: c.Promise}
}

// WithStack implements abi.Compiler.
func (c Compiler) WithStack(bytes int) abi.Compiler {
	c.StackBytes = bytes
	return c
}

// WithPromise implements abi.Compiler.
func (c Compiler) WithPromise(promise abi.Promise) abi.Compiler {
	c.Promise, c.OneByOne = promise, c.OneByOne || promise != c.Promise
	return c
}

// Key implements abi.Compiler.
func (c Compiler) Key() string { return fmt.Sprintf("%#v", c) }

// Compile implements abi.Compiler.
func (c Compiler) Compile(code []byte, grids abi.Grids) (p *abi.Program, err error) {
	defer front.RecoverMalformed(&err)
	ssa.CheckDumpNames(passNames)
	unit, err := front.Build(code)
	if err != nil {
		return nil, err
	}
	c.Grids = grids
	u := &lowering{unit, c}
	if err := ssa.Run(u, passes...); err != nil {
		return nil, err
	}
	return u.program()
}

// lowering is a module on its way through this back end.
type lowering struct {
	*front.Unit
	target Compiler
}

// isScalar reports whether a CPU's compiler must not run a kernel's threads as a vector.
func (u *lowering) isScalar(k *front.Kernel) bool {
	// Intel's assumes that an int index does not wrap within a vector of threads.
	mayWrap := u.target.CPU && u.target.Grids == abi.AnyGrids
	return k.StateMachine || k.Needs != 0 || k.Scratch.Stride != 0 || mayWrap
}

// newestMinor is the newest SPIR-V 1.x that the output has a use for.
const newestMinor = 4

// program writes the lowered module.
func (u *lowering) program() (*abi.Program, error) {
	p := &abi.Program{Data: u.Data}
	var together []spirv.Entry
	var err error
	minor := min(u.target.SPIRVMinor, newestMinor)
	for _, k := range u.Kernels {
		entry := spirv.Entry{Name: k.Entry, Func: k.Func, Scalar: !k.SubGroups && u.isScalar(k)}
		if k.SubGroups {
			entry.SubgroupSize = abi.WarpSize
		}
		if runs := k.Unsupported == "" && u.fits(k); runs && !u.target.OneByOne {
			together = append(together, entry)
		} else if runs {
			if k.Code, err = u.Write([]spirv.Entry{entry}, minor); err != nil {
				return nil, err
			}
		}
		p.Kernels = append(p.Kernels, k.Kernel)
	}
	if len(together) > 0 {
		if p.Code, err = u.Write(together, minor); err != nil {
			return nil, err
		}
	}
	return p, nil
}

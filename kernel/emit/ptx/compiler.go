// Package ptx is the back end for NVIDIA's GPUs. It gives LLVM IR for one kernel at a time, which clang turns into PTX.
// passes.go lists its passes.
package ptx

import (
	"fmt"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/ssa"
)

// Compiler is the abi.Compiler of the CUDA driver.
type Compiler struct {
	Promise    abi.Promise
	StackBytes int // the least that alloca and each recursion get
}

var strongest = abi.Promise{Blocks: abi.WholeWarps, Apart: true}

// NewCompiler returns the compiler for any GPU from sm_70 on.
func NewCompiler() Compiler { return Compiler{Promise: strongest} }

// Target implements abi.Compiler.
func (c Compiler) Target() abi.Target { return abi.Target{OwnClocks: true, Promise: c.Promise} }

// WithStack implements abi.Compiler.
func (c Compiler) WithStack(bytes int) abi.Compiler {
	c.StackBytes = bytes
	return c
}

// WithPromise implements abi.Compiler. A launch that breaks a part of the promise gets code that counts on none of it.
// A kernel thus has two versions, both of which can be compiled ahead of time.
func (c Compiler) WithPromise(promise abi.Promise) abi.Compiler {
	if promise != c.Promise {
		c.Promise = abi.Promise{}
	}
	return c
}

// Key implements abi.Compiler.
func (c Compiler) Key() string { return fmt.Sprintf("%#v", c) }

// Compile implements abi.Compiler. The program's Code is the module itself, and each kernel's is its LLVM IR.
func (c Compiler) Compile(code []byte, _ abi.Grids) (*abi.Program, error) {
	p := &abi.Program{Code: code}
	return p, modules.Outline(code, c, p)
}

// CompileKernel implements abi.Outliner.
func (c Compiler) CompileKernel(code []byte, name string) (*abi.Kernel, error) {
	return modules.Describe(code, c, name)
}

func (Compiler) options() front.Options { return front.Options{OwnMaths: true} }

var modules = emit.Modules[Compiler]{PassNames: passNames, Options: Compiler.options, Lower: func(u *front.Unit, c Compiler, variables *emit.Layout) error {
	return ssa.Run(&lowering{u, c, variables}, passes...)
}}

// lowering is a kernel, or a whole module, on its way through this back end.
type lowering struct {
	*front.Unit
	target    Compiler
	variables *emit.Layout
}

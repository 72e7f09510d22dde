// Package ptx is the back end for NVIDIA's GPUs. It gives LLVM IR for one kernel at a time, which clang turns into PTX.
package ptx

import (
	"errors"
	"fmt"

	"hipicd/kernel/abi"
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

// Compile implements abi.Compiler.
func (Compiler) Compile([]byte, abi.Grids) (*abi.Program, error) { return nil, errors.ErrUnsupported }

// CompileKernel implements abi.Outliner.
func (Compiler) CompileKernel([]byte, string) (*abi.Kernel, error) { return nil, errors.ErrUnsupported }

package cpu

import (
	"fmt"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// attributes go on every function. The stack has no red zone because a barrier pushes onto it, it is aligned so that no
// spilled vector spans two cache lines, and it is probed so that a large frame cannot step over the guard below it.
// Without fast-gather, LLVM writes a branch for each lane of a gather on AVX2.
const attributes = `nounwind noredzone alignstack(64) "probe-stack"="inline-asm" "target-features"="+fast-gather" ` +
	`"prefer-vector-width"="512" "min-legal-vector-width"="2048"`

// generator writes the module for one kernel and shape.
type generator struct {
	*program
	Request
	Traits
	module llvm.Module
	debug  *debugInfo // if the kernel has lines
	level  Level
	memory sharedLayout
	waits  map[*spirv.Function]map[*spirv.Block]bool
	names  map[version]string
	queue  []version
	split  *regions // unless the kernel has no barriers, or runs on fibers
	// scatters says that some access to global memory has its lanes far apart.
	scatters bool
	err      error
}

// version is a function for a warp, or for one lane.
type version struct {
	*spirv.Function
	serial bool
}

func generate(u *front.Unit, k *front.Kernel, r Request, c Compiler) (*Code, error) {
	p := copyKernel(u, k)
	p.checks = c.Checks
	passes := kernelPasses
	if r.Step {
		passes = steppingPasses()
	}
	if err := ssa.Run(p, passes...); err != nil {
		return nil, err
	}
	newGenerator := func() *generator {
		g := &generator{
			program: p, Request: r, level: c.Level, memory: layOutShared(u, k.Func),
			waits: map[*spirv.Function]map[*spirv.Block]bool{}, names: map[version]string{},
		}
		g.Stepping, g.debug = r.Step, newDebugInfo(&g.module, p.kernel)
		g.findTraits()
		return g
	}
	g := newGenerator()
	if g.canSplit() {
		g.split, g.Fibers = newRegions(p), false
		if g.emitFunctions(); g.split.areSmall() {
			return g.finish()
		}
		g = newGenerator()
	}
	g.emitFunctions()
	return g.finish()
}

func (g *generator) emitFunctions() {
	for g.nameOf(version{Function: g.kernel}); len(g.queue) > 0; g.queue = g.queue[1:] {
		g.emitFunction(g.queue[0])
	}
}

func (g *generator) finish() (*Code, error) {
	g.emitEntry()
	g.Names = g.functionNames()
	return &Code{g.module.Text(), g.Traits}, g.err
}

func (g *generator) findTraits() {
	functions := g.Reached()
	polling := findPolling(functions)
	if g.checked != nil {
		g.Table = &g.checked.Table
	}
	g.SharedBytes, g.Recurses = g.memory.dynamic, len(ssa.FindCycles(functions, (*spirv.Function).Callees)) > 0
	for _, f := range functions {
		if polling.functions[f] {
			g.waits[f] = polling.findWaits(f)
			g.Waits = g.Waits || len(g.waits[f]) > 0
		}
		for v := range f.Insts() {
			g.Waits = g.Waits || v.Calls(emit.GridBarrierName)
			g.Fibers = g.Fibers || g.Waits || isBarrier(v)
		}
	}
}

// nameOf returns the name of a function, which is then sure to be written.
func (g *generator) nameOf(v version) string {
	if g.names[v] == "" {
		g.names[v] = fmt.Sprintf("f%d", len(g.names))
		g.queue = append(g.queue, v)
	}
	return g.names[v]
}

// context is what every function is passed before its own parameters.
type context struct {
	launch, fiber, shared llvm.Value
	blockID               [3]llvm.Value
	thread                llvm.Value // its number in the block; of a warp, the first lane's
}

func (c context) values() []llvm.Value {
	return []llvm.Value{c.launch, c.fiber, c.shared, c.blockID[0], c.blockID[1], c.blockID[2], c.thread}
}

var contextTypes = []llvm.Type{llvm.Pointer, llvm.Pointer, llvm.Pointer, llvm.I32, llvm.I32, llvm.I32, llvm.I32}

func contextOf(params []llvm.Value) context {
	return context{params[0], params[1], params[2], [3]llvm.Value(params[3:6]), params[6]}
}

var (
	maskType  = llvm.Bool.Of(abi.WarpSize)
	laneIndex = llvm.Lanes(llvm.I32.Of(abi.WarpSize), func(lane int) int64 { return int64(lane) })
)

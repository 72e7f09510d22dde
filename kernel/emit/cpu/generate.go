package cpu

import (
	"fmt"
	"unsafe"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// attributes go on every function. The stack has no red zone because a barrier pushes onto it, and it is probed so that a
// large frame cannot step over the guard below it.
const attributes = `nounwind noredzone "probe-stack"="inline-asm" "prefer-vector-width"="512" "min-legal-vector-width"="2048"`

// generator writes the module for one kernel and shape.
type generator struct {
	*program
	Request
	Traits
	module llvm.Module
	level  Level
	source *front.Kernel
	memory sharedLayout
	waits  map[*spirv.Function]map[*spirv.Block]bool
	names  map[version]string
	tables map[*spirv.Value]llvm.Value
	queue  []version
	err    error
}

// version is a function for a warp, or for one lane.
type version struct {
	*spirv.Function
	serial bool
}

func generate(u *front.Unit, k *front.Kernel, r Request, level Level) (*Code, error) {
	g := &generator{
		program: copyKernel(u, k), Request: r, level: level, source: k, memory: layOutShared(u, k.Func),
		waits: map[*spirv.Function]map[*spirv.Block]bool{}, names: map[version]string{}, tables: map[*spirv.Value]llvm.Value{},
	}
	if err := ssa.Run(g.program, kernelPasses...); err != nil {
		return nil, err
	}
	g.findTraits()
	g.emitEntry()
	for ; len(g.queue) > 0; g.queue = g.queue[1:] {
		g.emitFunction(g.queue[0])
	}
	return &Code{g.module.Text(), g.Traits}, g.err
}

func (g *generator) findTraits() {
	functions := g.Reached()
	polling := findPolling(functions)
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

// emitEntry writes the loop over blocks that EntryName describes.
func (g *generator) emitEntry() {
	f := g.module.Define("", llvm.Void, EntryName, []llvm.Type{llvm.Pointer, llvm.Pointer, llvm.Pointer, llvm.I32, llvm.I64, llvm.I64}, attributes)
	c := context{launch: f.Params[0], fiber: f.Params[1], shared: f.Params[2]}
	ownWarp, first, count := f.Params[3], f.Params[4], f.Params[5]
	threads := launchField(f, c.launch, unsafe.Offsetof(Launch{}.Threads), 0)
	var grid, position [3]llvm.Value
	rest := first
	for axis := range grid {
		grid[axis], position[axis] = launchField(f, c.launch, unsafe.Offsetof(Launch{}.Grid), axis), f.Variable(llvm.I32)
		size := f.Cast("zext", grid[axis], llvm.I64)
		f.Set(position[axis], f.Cast("trunc", f.Binary("urem", rest, size), llvm.I32))
		rest = f.Binary("udiv", rest, size)
	}
	note := func(offset uintptr, v llvm.Value) {
		f.Emit(llvm.Void, "store volatile %v, %v", v, f.Offset(c.fiber, int(offset)))
	}
	runWarp := func(warp llvm.Value) {
		c.thread = f.With("and", f.With("mul", warp, abi.WarpSize), abi.MaxBlock-1)
		note(unsafe.Offsetof(Fiber{}.Thread), c.thread)
		mask := llvm.True(abi.WarpSize)
		if !g.Shape.hasWholeWarps() {
			mask = f.Compare("icmp slt", laneIndex, f.Splat(f.Binary("sub", threads, c.thread), abi.WarpSize))
		}
		f.Call(llvm.Void, g.nameOf(version{Function: g.kernel}), append(c.values(), mask)...)
	}
	f.Loop(first, func(block llvm.Value) (next, again llvm.Value) {
		note(unsafe.Offsetof(Fiber{}.Block), block)
		for axis := range position {
			c.blockID[axis] = f.Get(llvm.I32, position[axis])
		}
		if g.Fibers {
			runWarp(ownWarp)
			f.CallExternal(llvm.Void, EndBlockName, "", c.fiber)
		} else {
			f.Loop(llvm.Zero(llvm.I32), func(warp llvm.Value) (next, again llvm.Value) {
				runWarp(warp)
				next = f.With("add", warp, 1)
				return next, f.Compare("icmp ult", f.With("mul", next, abi.WarpSize), threads)
			})
		}
		carry := llvm.True(0)
		for axis, id := range c.blockID {
			id = f.Binary("add", id, f.Cast("zext", carry, llvm.I32))
			carry = f.Compare("icmp eq", id, grid[axis])
			f.Set(position[axis], f.Select(carry, llvm.Zero(llvm.I32), id))
		}
		next = f.With("add", block, 1)
		return next, f.Compare("icmp ne", next, f.Binary("add", first, count))
	})
	f.Emit(llvm.Void, "ret void")
}

package cpu

import (
	"slices"
	"unsafe"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/ssa"
)

// entry writes the function that EntryName describes.
type entry struct {
	*llvm.Function
	*generator
	context
	threads llvm.Value // in a block
}

func (g *generator) emitEntry() {
	f := g.module.Define("", llvm.Void, EntryName, []llvm.Type{llvm.Pointer, llvm.Pointer, llvm.Pointer, llvm.I32, llvm.I64, llvm.I64}, attributes)
	g.describeEntry(f)
	e := entry{Function: f, generator: g, context: context{launch: f.Params[0], fiber: f.Params[1], shared: f.Params[2]}}
	ownWarp, first, count := f.Params[3], f.Params[4], f.Params[5]
	e.threads = launchField(f, e.launch, unsafe.Offsetof(Launch{}.Threads), 0)
	sweeps := g.canSweep()
	e.eachRun(first, count, sweeps, func(block, length llvm.Value) {
		if sweeps {
			e.sweep(block, length)
			return
		}
		if g.checked != nil {
			f.CallExternal(llvm.Void, beginBlockName, "", checkerOf(f, e.fiber), block)
		}
		switch note(e.Function, e.fiber, unsafe.Offsetof(Fiber{}.Block), block); {
		case g.Fibers:
			e.runWarp(llvm.Void, ownWarp)
			f.CallExternal(llvm.Void, EndBlockName, "", e.fiber)
		case g.split == nil:
			e.eachWarp(func(warp llvm.Value) { e.runWarp(llvm.Void, warp) })
		case g.split.together:
			e.runTogether()
		default:
			e.runInTurns()
		}
	})
	f.Emit(llvm.Void, "ret void")
}

// note keeps a field of Fiber current.
func note(f *llvm.Function, fiber llvm.Value, offset uintptr, v llvm.Value) {
	f.Emit(llvm.Void, "store volatile %v, %v", v, f.Offset(fiber, int(offset)))
}

// eachRun gives body the first block and the length of one run after another. A run is one block, or if long is set, as many
// as lie side by side in the grid.
func (e *entry) eachRun(first, count llvm.Value, long bool, body func(block, length llvm.Value)) {
	var grid [3]llvm.Value
	var position [3]llvm.Variable
	rest := first
	for axis := range grid {
		grid[axis], position[axis] = launchField(e.Function, e.launch, unsafe.Offsetof(Launch{}.Grid), axis), e.Variable(llvm.I32)
		size := e.Cast("zext", grid[axis], llvm.I64)
		e.Set(position[axis], e.Cast("trunc", e.Binary("urem", rest, size), llvm.I32))
		rest = e.Binary("udiv", rest, size)
	}
	end := e.Binary("add", first, count)
	e.Loop(first, func(block llvm.Value) (next, again llvm.Value) {
		for axis := range position {
			e.blockID[axis] = e.Get(position[axis])
		}
		length := llvm.Const(llvm.I64, 1)
		if long {
			length = e.Cast("zext", e.Binary("sub", grid[0], e.blockID[0]), llvm.I64)
			length = e.Intrinsic(llvm.I64, "umin", e.Intrinsic(llvm.I64, "umin", length, e.Binary("sub", end, block)), llvm.Const(llvm.I64, maxSweep))
		}
		carry := e.Cast("trunc", length, llvm.I32)
		for axis, id := range e.blockID {
			id = e.Binary("add", id, carry)
			wraps := e.Compare("icmp eq", id, grid[axis])
			e.Set(position[axis], e.Select(wraps, llvm.Zero(llvm.I32), id))
			carry = e.Cast("zext", wraps, llvm.I32)
		}
		body(block, length)
		next = e.Binary("add", block, length)
		return next, e.Compare("icmp ne", next, end)
	})
}

// maxSweep keeps the rows that a sweep has read in the cache until the next warp, whose neighbours they may be.
const maxSweep = 64

// canSweep reports whether it is safe and likely to pay to run the same warp of several blocks in a row. A warp then goes on
// along its rows of a picture or a matrix, where the next warp of its block would start others. That spoils the reuse
// within a block, of which there is little unless the kernel has long loops or reads columns.
func (g *generator) canSweep() bool {
	if g.Shape < WideRows || g.Fibers || g.split != nil || g.scatters || len(g.memory.offsets) > 0 || g.checked != nil {
		return false
	}
	return !slices.ContainsFunc(ssa.FindLoops(g.kernel).Loops, func(l *ssa.Loop) bool {
		return len(l.Header.Succs()) != 2 || max(ssa.TripCount(l, 0, g.unit.Module), ssa.TripCount(l, 1, g.unit.Module)) <= 0
	})
}

func (e *entry) sweep(first, length llvm.Value) {
	left := e.blockID[0]
	e.eachWarp(func(warp llvm.Value) {
		e.Count(length, func(n llvm.Value) {
			note(e.Function, e.fiber, unsafe.Offsetof(Fiber{}.Block), e.Binary("add", first, n))
			e.blockID[0] = e.Binary("add", left, e.Cast("trunc", n, llvm.I32))
			e.runWarp(llvm.Void, warp)
		})
	})
}

func (e *entry) eachWarp(body func(warp llvm.Value)) {
	// The bound tells LLVM that no thread's number is large.
	warps := e.With("add", e.With("and", e.With("lshr", e.With("sub", e.threads, 1), warpBits), maxWarps-1), 1)
	e.Count(warps, body)
}

const (
	warpBits = 5
	maxWarps = abi.MaxBlock >> warpBits
)

// runWarp calls the kernel, which LLVM inlines.
func (e *entry) runWarp(result llvm.Type, warp llvm.Value, more ...llvm.Value) llvm.Value {
	c := e.context
	c.thread = e.With("shl", warp, warpBits)
	note(e.Function, e.fiber, unsafe.Offsetof(Fiber{}.Thread), c.thread)
	mask := llvm.True(abi.WarpSize)
	if !e.Shape.hasWholeWarps() {
		mask = e.Compare("icmp slt", laneIndex, e.Splat(e.Binary("sub", e.threads, c.thread), abi.WarpSize))
	}
	return e.Call(result, e.nameOf(version{Function: e.kernel}), append(append(c.values(), mask), more...)...)
}

// ofWarps makes room for each warp, and returns a function that finds one's share.
func (e *entry) ofWarps(size, align int) func(warp llvm.Value) llvm.Value {
	all := e.Bytes(size*maxWarps, align)
	return func(warp llvm.Value) llvm.Value {
		return e.Advance(all, e.With("mul", e.Cast("zext", warp, llvm.I64), int64(size)))
	}
}

// regionRunner returns a function that runs one region for one warp, and gives the region that follows for that warp.
func (e *entry) regionRunner(commonIn, commonOut llvm.Value) func(region int, warp llvm.Value) llvm.Value {
	rooms := []func(llvm.Value) llvm.Value{e.ofWarps(e.split.own.size(), vectorAlign)}
	for _, local := range e.split.locals {
		rooms = append(rooms, e.ofWarps(e.localBytes(local, false)))
	}
	return func(region int, warp llvm.Value) llvm.Value {
		args := []llvm.Value{regionNumber(region), commonIn, commonOut}
		for _, room := range rooms {
			args = append(args, room(warp))
		}
		return e.runWarp(llvm.I32, warp, args...)
	}
}

func (e *entry) regionLabels() []llvm.Label {
	labels := make([]llvm.Label, len(e.split.extents))
	for region := range labels {
		labels[region] = e.NewLabel()
	}
	return labels
}

// runTogether runs a block whose warps all come to the same barriers in the same order. Each region is a loop over the warps.
func (e *entry) runTogether() {
	size := e.split.common.size()
	commonIn, commonOut := e.Bytes(size, vectorAlign), e.Bytes(size, vectorAlign)
	run, labels, end := e.regionRunner(commonIn, commonOut), e.regionLabels(), e.NewLabel()
	e.Jump(labels[0])
	for region, extent := range e.split.extents {
		e.Begin(labels[region])
		var next llvm.Value
		e.eachWarp(func(warp llvm.Value) { next = run(region, warp) })
		e.Intrinsic(llvm.Void, "memcpy", commonIn, commonOut, llvm.Const(llvm.I64, int64(size)), llvm.Zero(llvm.Bool))
		var cases []llvm.Case
		for _, barrier := range extent.Stops {
			cases = append(cases, llvm.Case{Value: regionNumber(barrier + 1), To: labels[barrier+1]})
		}
		e.Switch(next, end, cases...)
	}
	e.Begin(end)
}

// runInTurns runs any other block, in rounds. In each, every warp that has not ended goes on to its own next barrier.
func (e *entry) runInTurns() {
	none := llvm.Zero(llvm.Pointer)
	run, labels, regionOf := e.regionRunner(none, none), e.regionLabels(), e.ofWarps(4, 4)
	var cases []llvm.Case
	for region, label := range labels {
		cases = append(cases, llvm.Case{Value: regionNumber(region), To: label})
	}
	e.eachWarp(func(warp llvm.Value) { e.Store(regionOf(warp), regionNumber(0), 4) })
	all := e.Variable(llvm.I32) // all of its bits stay set only if every warp has ended
	e.Loop(llvm.True(0), func(llvm.Value) (next, again llvm.Value) {
		e.Set(all, regionNumber(ended))
		e.eachWarp(func(warp llvm.Value) {
			done := e.NewLabel()
			e.Switch(e.Load(llvm.I32, regionOf(warp), 4), done, cases...)
			for region, label := range labels {
				e.Begin(label)
				next := run(region, warp)
				e.Store(regionOf(warp), next, 4)
				e.Set(all, e.Binary("and", e.Get(all), next))
				e.Jump(done)
			}
			e.Begin(done)
		})
		again = e.Compare("icmp ne", e.Get(all), regionNumber(ended))
		return again, again
	})
}

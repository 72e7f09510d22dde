package cpu

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// A kernel with barriers is split into regions, each from its start or a barrier to the barriers that may come next. Its
// function takes the number of a region, runs that for one warp, and returns the number of the next. Before it returns
// it saves the variables that are live, and the next region restores them. The entry point calls it with constant numbers,
// so LLVM makes a copy of each region inside a loop over the warps.

// ended is what a warp returns when no region follows. Region n+1 follows barrier n.
const ended = -1

func regionNumber(n int) llvm.Value { return llvm.Const(llvm.I32, int64(n)) }

// The bounds past which a kernel runs on fibers.
const (
	// maxWarpBytes keeps the state of a whole block within an ordinary stack. A warp that has more does so much between
	// barriers that the cost of a fiber does not count.
	maxWarpBytes = 8 << 10
	// Regions overlap where a barrier can be skipped. Together they may have this many times the kernel's text.
	maxOverlap = 3
)

type regions struct {
	*program
	block *analysis
	// together says that all warps of a block provably come to the same barriers in the same order.
	together bool
	// locals are the local variables that may hold something across a barrier.
	locals []*spirv.Value

	start    llvm.Gap
	barriers []barrier
	// own is what each warp saves for itself, and common what they all have the same of.
	own, common frame
	extents     []llvm.Extent // by region
	textBytes   int
}

type barrier struct {
	*spirv.Value
	save, restore llvm.Gap
	resume        llvm.Label
}

// frame places saved variables in memory.
type frame struct {
	offsets map[llvm.Variable]int
	end     int
}

func (f *frame) offsetOf(v llvm.Variable) int {
	if _, placed := f.offsets[v]; !placed {
		size := v.Type.Size()
		f.offsets[v] = spirv.AlignUp(f.end, min(size, vectorAlign))
		f.end = f.offsets[v] + size
	}
	return f.offsets[v]
}

func (f *frame) size() int { return spirv.AlignUp(max(f.end, 1), vectorAlign) }

// canSplit reports whether a kernel needs fibers only for barriers in its own function.
func (g *generator) canSplit() bool {
	return g.Fibers && !g.Stepping && !g.Waits && !g.Recurses && !slices.ContainsFunc(g.Reached(), func(f *spirv.Function) bool {
		return f != g.kernel && slices.ContainsFunc(f.Blocks, hasBarrier)
	})
}

func hasBarrier(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, isBarrier) }

func newRegions(p *program) *regions {
	r := &regions{program: p, block: analyseBlock(p)}
	r.own.offsets, r.common.offsets = map[llvm.Variable]int{}, map[llvm.Variable]int{}
	r.together = !slices.ContainsFunc(r.block.nodes, func(n node) bool { return n.block != nil && len(n.waiting) > 0 && hasBarrier(n.block) })
	r.locals = localsAcrossBarriers(p, r.block.LoopNest)
	return r
}

// localsAcrossBarriers leaves out each variable whose accesses are all in sight, and all between the same two barriers, which
// no loop repeats.
func localsAcrossBarriers(p *program, nest *ssa.LoopNest) []*spirv.Value {
	repeated := make([]bool, len(nest.Order))
	for _, l := range nest.Loops {
		if slices.ContainsFunc(nest.Order[l.First:l.End], hasBarrier) {
			copy(repeated[l.First:], slices.Repeat([]bool{true}, l.End-l.First))
		}
	}
	barriers, firstUse, crosses := 0, map[*spirv.Value]int{}, map[*spirv.Value]bool{}
	for i, b := range nest.Order {
		for _, v := range b.Insts {
			if isBarrier(v) {
				barriers++
			} else if v.Op == spirv.OpLoad || v.Op == spirv.OpStore {
				root := ssa.RootOf(v.Args[0])
				if _, seen := firstUse[root]; !seen {
					firstUse[root] = barriers
				}
				crosses[root] = crosses[root] || repeated[i] || firstUse[root] != barriers
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(p.kernel.Locals), func(local *spirv.Value) bool { return p.interleaved[local] > 0 && !crosses[local] })
}

func (r *regions) areSmall() bool {
	state, text := r.own.size(), 0
	for _, local := range r.locals {
		size, _ := r.localBytes(local, false)
		state += size
	}
	for _, extent := range r.extents {
		text += extent.Bytes
	}
	return state <= maxWarpBytes && text <= maxOverlap*r.textBytes
}

// regionParams are the last parameters of the kernel's function. The warps read what they have in common from one
// place and write it to another, since each must find it as it was at the barrier.
type regionParams struct {
	region, commonIn, commonOut, own llvm.Value
	locals                           []llvm.Value
}

func (r *regions) paramTypes() []llvm.Type {
	return append([]llvm.Type{llvm.I32}, slices.Repeat([]llvm.Type{llvm.Pointer}, 3+len(r.locals))...)
}

func (r *regions) params(f *llvm.Function) regionParams {
	p := f.Params[len(f.Params)-len(r.paramTypes()):]
	return regionParams{p[0], p[1], p[2], p[3], p[4:]}
}

// enterRegion leaves room for the jump to the region that is asked for. No variable may be set before it, since a region
// saves only what it has set itself.
func (e *emitter) enterRegion() {
	if e.regions != nil {
		e.regions.start = e.Gap()
	}
}

// suspend ends a region at a barrier, and starts the next.
func (e *emitter) suspend(v *spirv.Value) {
	r := e.regions
	e.home.end = e.Gap()
	b := barrier{Value: v, save: e.Gap(), resume: e.NewLabel()}
	e.Emit(llvm.Void, "ret %v", regionNumber(len(r.barriers)+1))
	e.Begin(b.resume)
	b.restore = e.Gap()
	r.barriers = append(r.barriers, b)
	for i, p := range e.places {
		if p.waiting.Exists() && !e.mayWaitAt(i) {
			e.Set(p.waiting, llvm.Zero(maskType))
		}
	}
	e.home = &home{iteration: e.home.iteration}
	e.mask = e.read(e.places[e.ofBlock[e.block.Index]].mask)
}

// joinRegions adds the saving, the restoring and the jump, once the whole function has been written.
func (e *emitter) joinRegions() {
	r := e.regions
	if r == nil {
		return
	}
	starts, saves := []llvm.Gap{r.start}, []llvm.Gap{}
	var cases []llvm.Case
	for n, b := range r.barriers {
		starts, saves = append(starts, b.restore), append(saves, b.save)
		cases = append(cases, llvm.Case{Value: regionNumber(n + 1), To: b.resume})
	}
	r.extents, r.textBytes = e.Extents(starts, saves), e.Extents(starts[:1], nil)[0].Bytes
	params, live := r.params(e.Function), e.Live(saves)
	common, nowhere := e.commonVariables(live), e.Bytes(8*abi.WarpSize, vectorAlign)
	for n, b := range r.barriers {
		for _, variable := range live[n] {
			place, from, to := &r.own, params.own, params.own
			if common[variable] {
				place, from, to = &r.common, params.commonIn, params.commonOut
			}
			offset := place.offsetOf(variable)
			e.Fill(b.restore, func() { e.Set(variable, e.Load(variable.Type, e.Offset(from, offset), 1)) })
			e.Fill(b.save, func() {
				changed := llvm.Zero(llvm.Bool) // which is a constant in each region's copy
				for region := range r.extents {
					if extent := &r.extents[region]; slices.Contains(extent.Stops, n) && extent.Sets(variable) {
						changed = e.Binary("or", changed, e.Compare("icmp eq", params.region, regionNumber(region)))
					}
				}
				if !changed.IsConstant() {
					e.Store(e.Select(changed, e.Offset(to, offset), nowhere), e.Get(variable), 1)
				}
			})
		}
	}
	e.Fill(r.start, func() { e.Divert(params.region, cases...) })
}

// commonVariables finds the variables that hold the same in every warp of a block, wherever they are live.
func (e *emitter) commonVariables(live [][]llvm.Variable) map[llvm.Variable]bool {
	r, common, homes := e.regions, map[llvm.Variable]bool{}, map[llvm.Variable]*spirv.Block{}
	if !r.together {
		return common
	}
	for v := range e.function.Insts() {
		if r.block.layouts[v.Index].kind != uniform || e.layouts[v.Index].kind != uniform {
			continue
		}
		// After a loop that threads leave at different times, each warp has the value of its own last iteration.
		uneven := false
		for l := r.block.Innermost[v.Block.Index]; l != nil; l = l.Parent {
			uneven = uneven || r.block.uneven[l]
		}
		if bases := e.values[v.Index].bases; !uneven && len(bases) > 0 {
			common[bases[0].variable], homes[bases[0].variable] = true, v.Block
		}
	}
	for n, b := range r.barriers {
		for _, variable := range live[n] {
			common[variable] = common[variable] && r.block.Tree.Dominates(homes[variable].Index, b.Block.Index)
		}
	}
	return common
}

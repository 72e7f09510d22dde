package warp

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// Linearisation makes every thread pass every sync point, which a device's barriers and sub-group operations demand. In a region
// where threads may part, each keeps the number of the block that it runs next, and all walk through the region in the order of
// ssa.LoopNest, as a warp in lockstep does. The code between two sync points keeps its own branches, and a thread skips it unless
// its next block is there. Idle threads give 0 to shuffles and votes, as absent lanes do. A loop with sync points goes round again
// while any thread is at its header.

// Vote emits the test whether a condition holds for any thread that must go round a loop with this one. The loop may hold barriers.
type Vote func(b *spirv.Builder, condition *spirv.Value, hasBarriers bool) *spirv.Value

// CanLinearize reports whether Linearize keeps the meaning of a kernel that PlaceMeetings has seen. No thread may wait for
// another, which could be idle. The threads that bypass a barrier must just return, since on a GPU it would wait for what they do.
// Threads that differ over that only by a data race are taken to agree, as HIP demands of them.
func CanLinearize(f *spirv.Function) bool {
	d := ssa.FindDivergence(f, ssa.Assumptions{})
	if neverEnds := d.Blocks[0]; neverEnds || Has(f.Blocks, Wait) {
		return false
	}
	return !PartsAtBarrier(f, d) || !PartsAtBarrier(f, ssa.FindDivergence(f, ssa.Assumptions{IgnoreReturns: true}))
}

// PartsAtBarrier reports whether a function has a barrier to which only some threads may come.
func PartsAtBarrier(f *spirv.Function, d *ssa.Divergence) bool {
	return slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool { return d.Blocks[b.Index] && Has([]*spirv.Block{b}, Barrier) })
}

// Linearize makes all the threads of a block pass each barrier together, and all the lanes of a warp each other sync point.
func Linearize(f *spirv.Function, vote Vote) {
	l := linearizer{f: f, isPoint: IsSyncPoint, vote: vote, meet: (*walker).passSyncPoint}
	l.run(ssa.Assumptions{Races: mayRace})
}

func (l *linearizer) run(assumed ssa.Assumptions) {
	d := ssa.FindDivergence(l.f, assumed)
	if !slices.ContainsFunc(l.f.Blocks, func(b *spirv.Block) bool { return d.Blocks[b.Index] && l.isSyncBlock(b) }) {
		return
	}
	l.isolate()
	d = ssa.FindDivergence(l.f, assumed)
	l.linearize(func(b *spirv.Block) bool { return d.Values[b.Terminator().Index] })
}

type linearizer struct {
	f         *spirv.Function
	isPoint   func(*spirv.Value) bool // all threads must pass it
	vote      Vote
	meet      func(w *walker, block *spirv.Block) // copies the block of such a point to where they pass
	nest      *ssa.LoopNest
	stretchOf []*stretch // by Block.Index; nil outside the regions
}

// linearize takes an isolated function, and says of each block whether threads may have parted at its end.
func (l *linearizer) linearize(isDivergent func(*spirv.Block) bool) {
	f := l.f
	l.nest = ssa.FindLoops(f)
	l.stretchOf = make([]*stretch, len(f.Blocks))
	regions := l.findRegions(isDivergent)
	l.carryValues(regions)
	for _, r := range regions {
		l.walk(r)
	}
	// A region with several ways in now has one, so what lies before only one of them no longer dominates its uses.
	tree := f.Dominators()
	ssa.Spill(f, spirv.Access{}, func(def, use *spirv.Block) bool { return !tree.Dominates(def.Index, use.Index) })
	ssa.Mem2Reg(f)
}

// isolate gives each sync point and each choice of ways a block of its own, and the function one exit.
func (l *linearizer) isolate() (exit *spirv.Block) {
	f := l.f
	blocks, exit := slices.Clone(f.Blocks), f.AddBlock()
	var result *spirv.Value
	if b := f.At(exit); f.Result == b.Void {
		b.Leave()
	} else {
		result = f.AddLocal(ssa.StoredAs(f.Module, f.Result), 0)
		b.Emit(spirv.OpReturnValue, b.Void, ssa.LoadVariable(b, result, result, f.Result))
	}
	for _, block := range blocks {
		old, b := block.Insts, f.At(block)
		block.Insts = nil
		cut := func() {
			next := f.AddBlock()
			b.Branch(next)
			b.Block = next
		}
		for _, v := range old {
			switch {
			case l.isPoint(v):
				cut()
				call := b.Append(new(*v))
				// Idle lanes make the call too, and must keep the result that they had.
				if cut(); v.Type != b.Void {
					*v = spirv.Value{Op: spirv.OpCopyObject, Type: v.Type, Args: []*spirv.Value{call}, Pos: v.Pos}
					b.Append(v)
				}
			case v.Op == spirv.OpReturnValue:
				ssa.StoreVariable(b, result, result, v.Args[0])
				fallthrough
			case v.Op.IsTerminator() && len(v.Blocks) == 0:
				b.Branch(exit)
			case v.Op.IsTerminator() && len(v.Blocks) > 1:
				cut()
				fallthrough
			default:
				b.Append(v)
			}
		}
		b.Block.InheritEdges(block)
	}
	return exit
}

// region is the blocks that threads may run between parting and meeting again, with the branches at which they part.
type region struct {
	stretches []*stretch
	join      *spirv.Block
	loops     map[*ssa.Loop]bool // those with sync points
	// resets holds the variables whose values are dead at the start of an iteration of each loop, and of the region for nil.
	resets map[*ssa.Loop][]*spirv.Value
}

// stretch is one sync point, or neighbouring blocks with no sync point among them and no end of a loop that has one.
type stretch struct {
	*region
	blocks []*spirv.Block
}

func (l *linearizer) isSyncBlock(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, l.isPoint) }

// findRegions returns those that have sync points.
func (l *linearizer) findRegions(isDivergent func(*spirv.Block) bool) (regions []*region) {
	seen := make([]bool, len(l.f.Blocks))
	for _, start := range l.nest.Order {
		if seen[start.Index] || !isDivergent(start) {
			continue
		}
		blocks := []*spirv.Block{start}
		seen[start.Index] = true
		for i := 0; i < len(blocks); i++ {
			for _, b := range slices.Concat(blocks[i].Succs(), blocks[i].Preds) {
				if !seen[b.Index] && isDivergent(b) {
					seen[b.Index], blocks = true, append(blocks, b)
				}
			}
		}
		if slices.ContainsFunc(blocks, l.isSyncBlock) {
			slices.SortFunc(blocks, func(a, b *spirv.Block) int { return l.nest.Position(a) - l.nest.Position(b) })
			regions = append(regions, l.newRegion(blocks, isDivergent))
		}
	}
	return regions
}

func (l *linearizer) newRegion(blocks []*spirv.Block, isInside func(*spirv.Block) bool) *region {
	r := &region{loops: map[*ssa.Loop]bool{}, resets: map[*ssa.Loop][]*spirv.Value{}}
	for _, b := range blocks {
		for loop := l.nest.Innermost[b.Index]; l.isSyncBlock(b) && loop != nil && isInside(loop.Header); loop = loop.Parent {
			r.loops[loop] = true
		}
		if i := slices.IndexFunc(b.Succs(), func(to *spirv.Block) bool { return !isInside(to) }); i >= 0 {
			r.join = b.Succs()[i]
		}
	}
	for i, b := range blocks {
		if i == 0 || l.isSyncBlock(b) || l.isSyncBlock(blocks[i-1]) || l.loopOf(r, b) != l.loopOf(r, blocks[i-1]) {
			r.stretches = append(r.stretches, &stretch{region: r})
		}
		s := r.stretches[len(r.stretches)-1]
		s.blocks, l.stretchOf[b.Index] = append(s.blocks, b), s
	}
	return r
}

// loopOf returns the innermost of a region's loops with sync points that holds a block, or nil.
func (l *linearizer) loopOf(r *region, b *spirv.Block) *ssa.Loop {
	loop := l.nest.Innermost[b.Index]
	for loop != nil && !r.loops[loop] {
		loop = loop.Parent
	}
	return loop
}

// walker leads all threads through a region.
type walker struct {
	*linearizer
	*spirv.Builder
	next *spirv.Value // the variable that holds the number of a thread's next block
}

func (l *linearizer) walk(r *region) {
	start := l.f.AddBlock()
	w := walker{l, l.f.At(start), l.f.AddLocal(l.f.Module.I32, 0)}
	w.reset(r.resets[nil])
	tops := map[*ssa.Loop]*spirv.Block{}
	for _, s := range r.stretches {
		first, last := s.blocks[0], s.blocks[len(s.blocks)-1]
		if loop := l.loopOf(r, first); loop != nil && loop.Header == first {
			tops[loop] = l.f.AddBlock()
			w.Branch(tops[loop])
			w.Block = tops[loop]
			w.reset(r.resets[loop])
		}
		for _, b := range s.blocks {
			for _, from := range b.Preds {
				if other := l.stretchOf[from.Index]; other == nil {
					w.divert(from, start, func(to *spirv.Block) bool { return to == b })
				}
			}
		}
		if l.isSyncBlock(first) {
			l.meet(&w, first)
		} else {
			w.run(s)
		}
		for loop := l.loopOf(r, last); r.loops[loop] && loop.End == l.nest.Position(last)+1; loop = loop.Parent {
			again := l.vote(w.Builder, w.isAt(loop.Header), Has(l.nest.Order[loop.First:loop.End], Barrier))
			after := l.f.AddBlock()
			w.If(again, tops[loop], after)
			w.Block = after
		}
	}
	w.Branch(r.join)
}

func (w *walker) reset(variables []*spirv.Value) {
	for _, v := range variables {
		w.Store(v, w.Null(v.Type.Elem), spirv.Access{})
	}
}

// number names a block. A thread that comes to a sync point already has the number of the block after it.
func (w *walker) number(b *spirv.Block) int {
	if w.stretchOf[b.Index] != nil && w.isSyncBlock(b) {
		b = b.Succs()[0]
	}
	return b.Index
}

func (w *walker) isAt(b *spirv.Block) *spirv.Value {
	return w.Emit(spirv.OpIEqual, w.Bool, w.Load(w.I32, w.next, spirv.Access{}), w.Const32(w.number(b)))
}

// divert makes the edges of a block that match note their target, and lead elsewhere.
func (w *walker) divert(from, instead *spirv.Block, matches func(*spirv.Block) bool) {
	for i, to := range from.Succs() {
		if matches(to) {
			b := w.f.At(w.f.AddBlock())
			b.Store(w.next, b.Const32(w.number(to)), spirv.Access{})
			b.Branch(instead)
			from.Succs()[i] = b.Block
		}
	}
}

// run lets the threads whose next block is in a stretch run to its end.
func (w *walker) run(s *stretch) {
	end := w.f.AddBlock()
	dispatch := w.Switch(w.Load(w.I32, w.next, spirv.Access{}), end)
	for _, b := range s.blocks {
		if slices.ContainsFunc(b.Preds, func(from *spirv.Block) bool { return w.stretchOf[from.Index] != s }) {
			dispatch.AddCase(uint64(b.Index), b)
		}
		w.divert(b, end, func(to *spirv.Block) bool {
			loop := w.nest.Innermost[to.Index]
			return w.stretchOf[to.Index] != s || s.loops[loop] && loop.Header == to
		})
	}
	w.Block = end
}

func (w *walker) passSyncPoint(block *spirv.Block) {
	active := w.isAt(block)
	for _, v := range block.Insts[:len(block.Insts)-1] {
		kind := KindOf(v)
		if kind == Shuffle || kind == Ballot {
			v.Args[0] = w.Emit(spirv.OpSelect, w.I32, active, v.Args[0], w.Null(w.I32))
		}
		if kind == Shuffle && v.Args[1] == w.Const32(abi.FirstLane) {
			v.Args[1] = EmitLowestLane(w.Builder, EmitSyncPoint(w.Builder, Ballot, w.Coerce(active, w.I32)))
		}
		w.Append(v)
	}
}

package warp

import (
	"cmp"
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// maxNesting bounds how many branches round a sync point are removed.
const maxNesting = 4

// PredicateSyncPoints is if-conversion. It tries to make the sync points uniform that lie under a
// plain if, as in `if (warp == 0) sum = warpSum(sum)` or after `if (i >= n) return`. The threads
// that would skip the branch go through it idle: they touch no memory, and give 0 to shuffles and
// votes, as absent lanes do. The kernel changes only if isDirect accepts the result.
func PredicateSyncPoints(f *spirv.Function, known ssa.Uniformity, isDirect func(*spirv.Function) bool) bool {
	for v := range f.Insts() {
		// A new barrier could stand between taking a lock and freeing it.
		if kind := KindOf(v); kind == WaitMark || kind == LockMark {
			return false
		}
	}
	trial := f.Module.NewFunction(f.Name, f.Result)
	trial.Params = f.Params
	b := trial.At(trial.AddBlock())
	f.Order()
	ssa.ExpandCall(b, &spirv.Value{Func: f, Type: f.Result, Args: f.Params})
	b.Leave()
	ssa.SimplifyCFG(trial)
	for range maxNesting {
		branches := findRegions(trial, known.Analyse(trial))
		if len(branches) == 0 {
			break
		}
		for _, d := range branches {
			d.flatten()
		}
		if ssa.SimplifyCFG(trial); isDirect(trial) {
			f.Blocks, f.Locals = trial.Blocks, trial.Locals
			return true
		}
	}
	return false
}

// region is the body of an if with no else, which holds sync points and which only some threads take.
type region struct {
	f      *spirv.Function
	branch *spirv.Value
	side   int // of branch
	blocks []*spirv.Block
	// The other threads reach join from bypass, having done nothing.
	bypass, join *spirv.Block
	// skipped holds the header of each loop that has no sync points, with the side by which it is left.
	skipped map[*spirv.Value]int
}

// findRegions returns the outermost ones.
func findRegions(f *spirv.Function, d *ssa.Divergence) (regions []*region) {
	nest := ssa.FindLoops(f)
	withCuts := map[*ssa.Loop]bool{}
	for v := range f.Insts() {
		for l := nest.Innermost[v.Block.Index]; l != nil && !withCuts[l] && IsSyncPoint(v); l = l.Parent {
			withCuts[l] = true
		}
	}
	for _, block := range f.Blocks {
		branch := block.Terminator()
		if d.Blocks[block.Index] || branch.Op != spirv.OpBranchConditional || !d.Values[branch.Index] {
			continue
		}
		for side := range branch.Blocks {
			if found := newRegion(f, nest, branch, side); found != nil && found.isSafeForIdle(nest, withCuts) {
				regions = append(regions, found)
				break
			}
		}
	}
	return regions
}

func newRegion(f *spirv.Function, nest *ssa.LoopNest, branch *spirv.Value, side int) *region {
	entry := branch.Blocks[side]
	d := &region{f: f, branch: branch, side: side, bypass: branch.Block, join: branch.Blocks[1-side], skipped: map[*spirv.Value]int{}}
	for len(d.join.Preds) == 1 && d.join.Insts[0].Op == spirv.OpBranch {
		d.bypass, d.join = d.join, d.join.Succs()[0]
	}
	if len(entry.Preds) > 1 || len(d.join.Preds) == 1 ||
		slices.ContainsFunc(d.join.Phis(), func(phi *spirv.Value) bool { return phi.Type.Members() > 0 }) {
		return nil
	}
	for work := []int{entry.Index}; len(work) > 0; work = append(work[1:], nest.Tree.Children[work[0]]...) {
		block := f.Blocks[work[0]]
		strays := func(succ *spirv.Block) bool { return succ != d.join && !nest.Tree.Dominates(entry.Index, succ.Index) }
		if len(block.Succs()) == 0 || slices.ContainsFunc(block.Succs(), strays) {
			return nil
		}
		d.blocks = append(d.blocks, block)
	}
	return d
}

// isSafeForIdle reports whether the region has sync points, to none of which an idle thread makes a
// difference, and whether such a thread gets out of each of its loops.
func (d *region) isSafeForIdle(nest *ssa.LoopNest, withCuts map[*ssa.Loop]bool) bool {
	found, returns := false, ssa.OnlyReturns(d.join)
	for _, block := range d.blocks {
		for _, v := range block.Insts {
			kind := KindOf(v)
			// A barrier waits for the threads that skip it, unless they have returned.
			if kind == Barrier && !returns || kind == Shuffle && v.Args[1] == d.f.Module.Const32(abi.FirstLane) {
				return false
			}
			found = found || kind != NoSync
		}
		if l := nest.Innermost[block.Index]; l != nil && l.Header == block {
			test := block.Terminator()
			exit := slices.IndexFunc(test.Blocks, func(succ *spirv.Block) bool { return !nest.Contains(l, succ) })
			if test.Op != spirv.OpBranchConditional || exit < 0 || withCuts[l] && ssa.TripCount(l, exit, d.f.Module) < 0 {
				return false
			}
			if !withCuts[l] {
				d.skipped[test] = exit
			}
		}
	}
	return found
}

// flatten sends every thread through the region.
func (d *region) flatten() {
	f, from := d.f, d.branch.Block
	active := d.branch.Args[0]
	if d.side == 1 {
		f.BeforeExit(from, func(b *spirv.Builder) { active = b.Emit(spirv.OpLogicalNot, b.Bool, active) })
	}
	d.branch.Op, d.branch.Args, d.branch.Lits, d.branch.Blocks = spirv.OpBranch, nil, nil, []*spirv.Block{d.blocks[0]}
	d.rejoin(active)
	for _, block := range d.blocks {
		d.guard(block, active)
	}
}

// rejoin leads the region's exits through one block, which picks the values of the join's phis.
func (d *region) rejoin(active *spirv.Value) {
	b := d.f.At(d.f.AddBlock())
	leaves := map[*spirv.Block]bool{}
	for _, block := range d.blocks {
		for i, succ := range block.Succs() {
			if succ == d.join {
				block.Succs()[i], leaves[block] = b.Block, true
			}
		}
	}
	phis := d.join.Phis()
	for _, phi := range phis {
		taken := b.Emit(spirv.OpPhi, phi.Type)
		for i, pred := range phi.Blocks {
			if leaves[pred] {
				taken.AddIncoming(phi.Args[i], pred)
			}
		}
	}
	for n, phi := range phis {
		bypassing := phi.Args[slices.Index(phi.Blocks, d.bypass)]
		phi.AddIncoming(b.Emit(spirv.OpSelect, phi.Type, active, b.Block.Insts[n], bypassing), b.Block)
	}
	b.Branch(d.join)
}

// guard rewrites a block so that idle threads can run it.
func (d *region) guard(block *spirv.Block, active *spirv.Value) {
	rest, b := block.Insts, d.f.At(block)
	for block.Insts = nil; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(v *spirv.Value) bool { return IsSyncPoint(v) || v.Op.IsTerminator() || ssa.IsSpeculatable(v) })
		if n > 0 {
			emitGuarded(b, active, rest[:n])
		}
		v := rest[n]
		if kind := KindOf(v); kind == Shuffle || kind == Ballot {
			v.Args[0] = b.Emit(spirv.OpSelect, b.I32, active, v.Args[0], b.Null(b.I32))
		} else if exit, ok := d.skipped[v]; ok {
			v.Args[0] = b.Emit(spirv.OpSelect, b.Bool, active, v.Args[0], b.ConstBool(exit == 0))
		}
		v.Decor = slices.DeleteFunc(slices.Clone(v.Decor), func(decor spirv.Decoration) bool {
			return ssa.ForbidsWrap(decor) || decor.Kind == spirv.FPFastMathMode
		})
		b.Append(v)
		rest = rest[n+1:]
	}
	b.Block.InheritEdges(block)
}

// emitGuarded emits instructions under a branch. Each value becomes a phi, which is zero otherwise.
func emitGuarded(b *spirv.Builder, active *spirv.Value, run []*spirv.Value) {
	before, inside := b.Block, b.Func.At(b.Func.AddBlock())
	b.Block = b.Func.AddBlock()
	b.Func.At(before).If(active, inside.Block, b.Block)
	copies := map[*spirv.Value]*spirv.Value{}
	for _, v := range run {
		c := inside.Append(new(*v))
		for i, arg := range c.Args {
			c.Args[i] = cmp.Or(copies[arg], arg)
		}
		if copies[v] = c; v.Type != b.Void {
			*v = spirv.Value{Op: spirv.OpPhi, Type: v.Type}
			v.AddIncoming(c, inside.Block)
			b.Append(v).AddIncoming(b.Null(v.Type), before)
		}
	}
	inside.Branch(b.Block)
}

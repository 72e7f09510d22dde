package warp

import (
	"cmp"
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// maxNesting bounds how many branches round a cut are removed.
const maxNesting = 4

// predicateCuts tries to spare a kernel the state machine where its cuts lie under a plain if, as
// in `if (warp == 0) sum = warpSum(sum)` or after `if (i >= n) return`. The threads that would skip
// the branch go through it idle: they touch no memory, and give 0 to shuffles and votes, as absent
// lanes do. The kernel changes only if that makes it direct.
func predicateCuts(f *spirv.Function, known uniformity, isDirect func(*spirv.Function) bool) bool {
	for v := range f.Insts() {
		// A new barrier could stand between taking a lock and freeing it.
		if kind := kindOf(v); kind == markWait || kind == markLock {
			return false
		}
	}
	trial := f.Module.NewFunction(f.Name, f.Result)
	trial.Params = f.Params
	b := trial.At(trial.AddBlock())
	f.Order()
	expandCall(b, &spirv.Value{Func: f, Type: f.Result, Args: f.Params})
	b.Leave()
	tidy(trial)
	for range maxNesting {
		branches := findDetours(trial, known.analyse(trial))
		if len(branches) == 0 {
			break
		}
		for _, d := range branches {
			d.flatten()
		}
		if tidy(trial); isDirect(trial) {
			f.Blocks, f.Locals = trial.Blocks, trial.Locals
			return true
		}
	}
	return false
}

// detour is the body of an if with no else, which holds cuts and which only some threads take.
type detour struct {
	f      *spirv.Function
	branch *spirv.Value
	side   int // of branch
	blocks []*spirv.Block
	// The other threads reach join from bypass, having done nothing.
	bypass, join *spirv.Block
	// skipped holds the header of each loop that has no cuts, with the side by which it is left.
	skipped map[*spirv.Value]int
}

// findDetours returns the outermost ones.
func findDetours(f *spirv.Function, d *divergence) (detours []*detour) {
	nest := findLoops(f)
	withCuts := map[*loop]bool{}
	for v := range f.Insts() {
		for l := nest.innermost[v.Block.Index]; l != nil && !withCuts[l] && isCut(v); l = l.parent {
			withCuts[l] = true
		}
	}
	for _, block := range f.Blocks {
		branch := block.Terminator()
		if d.blocks[block.Index] || branch.Op != spirv.OpBranchConditional || !d.values[branch.Index] {
			continue
		}
		for side := range branch.Blocks {
			if found := newDetour(f, nest, branch, side); found != nil && found.isSafeForIdle(nest, withCuts) {
				detours = append(detours, found)
				break
			}
		}
	}
	return detours
}

func newDetour(f *spirv.Function, nest *loopNest, branch *spirv.Value, side int) *detour {
	entry := branch.Blocks[side]
	d := &detour{f: f, branch: branch, side: side, bypass: branch.Block, join: branch.Blocks[1-side], skipped: map[*spirv.Value]int{}}
	for len(d.join.Preds) == 1 && d.join.Insts[0].Op == spirv.OpBranch {
		d.bypass, d.join = d.join, d.join.Succs()[0]
	}
	if len(entry.Preds) > 1 || len(d.join.Preds) == 1 ||
		slices.ContainsFunc(d.join.Phis(), func(phi *spirv.Value) bool { return phi.Type.Members() > 0 }) {
		return nil
	}
	for work := []int{entry.Index}; len(work) > 0; work = append(work[1:], nest.tree.Children[work[0]]...) {
		block := f.Blocks[work[0]]
		strays := func(succ *spirv.Block) bool { return succ != d.join && !nest.tree.Dominates(entry.Index, succ.Index) }
		if len(block.Succs()) == 0 || slices.ContainsFunc(block.Succs(), strays) {
			return nil
		}
		d.blocks = append(d.blocks, block)
	}
	return d
}

// isSafeForIdle reports whether the detour has cuts, to none of which an idle thread makes a
// difference, and whether such a thread gets out of each of its loops.
func (d *detour) isSafeForIdle(nest *loopNest, withCuts map[*loop]bool) bool {
	found, returns := false, onlyReturns(d.join)
	for _, block := range d.blocks {
		for _, v := range block.Insts {
			kind := kindOf(v)
			// A barrier waits for the threads that skip it, unless they have returned.
			if kind == cutBarrier && !returns || kind == cutShuffle && v.Args[1] == d.f.Module.Const32(abi.FirstLane) {
				return false
			}
			found = found || kind != notCut
		}
		if l := nest.innermost[block.Index]; l != nil && l.header == block {
			test := block.Terminator()
			exit := slices.IndexFunc(test.Blocks, func(succ *spirv.Block) bool { return !nest.contains(l, succ) })
			if test.Op != spirv.OpBranchConditional || exit < 0 || withCuts[l] && !isCounted(l, exit, d.f.Module) {
				return false
			}
			if !withCuts[l] {
				d.skipped[test] = exit
			}
		}
	}
	return found
}

// flatten sends every thread through the detour.
func (d *detour) flatten() {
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

// rejoin leads the detour's exits through one block, which picks the values of the join's phis.
func (d *detour) rejoin(active *spirv.Value) {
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
func (d *detour) guard(block *spirv.Block, active *spirv.Value) {
	rest, b := block.Insts, d.f.At(block)
	for block.Insts = nil; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(v *spirv.Value) bool { return isCut(v) || v.Op.IsTerminator() || isHarmless(v) })
		if n > 0 {
			emitGuarded(b, active, rest[:n])
		}
		v := rest[n]
		if kind := kindOf(v); kind == cutShuffle || kind == cutBallot {
			v.Args[0] = b.Emit(spirv.OpSelect, b.I32, active, v.Args[0], b.Null(b.I32))
		} else if exit, ok := d.skipped[v]; ok {
			v.Args[0] = b.Emit(spirv.OpSelect, b.Bool, active, v.Args[0], b.ConstBool(exit == 0))
		}
		v.Decor = slices.DeleteFunc(slices.Clone(v.Decor), func(decor spirv.Decoration) bool {
			return forbidsWrap(decor) || decor.Kind == spirv.FPFastMathMode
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

// isHarmless reports whether an instruction has no effect, and a defined result for any operands.
func isHarmless(v *spirv.Value) bool {
	switch v.Op {
	case spirv.OpPhi, spirv.OpSelect, spirv.OpBitcast, spirv.OpUConvert, spirv.OpSConvert, spirv.OpCompositeExtract,
		spirv.OpIAdd, spirv.OpISub, spirv.OpIMul, spirv.OpFAdd, spirv.OpFSub, spirv.OpFMul,
		spirv.OpBitwiseAnd, spirv.OpBitwiseOr, spirv.OpBitwiseXor, spirv.OpNot, spirv.OpBitCount:
		return true
	case spirv.OpLoad:
		return !touchesMemory(v)
	case spirv.OpUDiv, spirv.OpSDiv, spirv.OpUMod, spirv.OpSRem:
		n, ok := v.Args[1].Int()
		return ok && n > 0
	case spirv.OpShiftLeftLogical, spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic:
		n, ok := v.Args[1].Uint()
		return ok && n < uint64(v.Type.Scalar().Bits)
	default:
		return v.Op >= spirv.OpLogicalEqual && v.Op <= spirv.OpFUnordGreaterThanEqual // logic and comparisons
	}
}

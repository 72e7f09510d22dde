package warp

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// This file is for a device that runs each warp on its own, and lets a warp's sync points ignore the lanes that have ended.
// Only the lanes of one warp then have to walk through a region together, and any kernel can be linearised.

// RetireName is the function with no body that ends a thread if its argument is true.
const RetireName = "__hipicd_retire"

// Assumptions makes uniformity analysis that of one warp, in a kernel that PlaceMeetings has seen.
func Assumptions(blocks abi.Blocks) ssa.Assumptions {
	return ssa.Assumptions{Races: mayRace, Common: func(v *spirv.Value) bool {
		kind := KindOf(v)
		return kind == Ballot || kind == Shuffle && !v.Args[1].InFunction() || blocks >= abi.FlatBlocks && ignoresLane(v)
	}}
}

// ignoresLane reports whether v is a function of threadIdx.x in which the lowest five bits make no difference.
func ignoresLane(v *spirv.Value) bool {
	if len(v.Args) != 2 {
		return false
	}
	n, isConstant := v.Args[1].Uint()
	if c, _ := ssa.CoordinateOf(v.Args[0]); !isConstant || c != (ssa.Coordinate{BuiltIn: spirv.LocalInvocationID}) {
		return false
	}
	switch v.Op {
	case spirv.OpUDiv, spirv.OpSDiv, spirv.OpBitwiseAnd, spirv.OpULessThan, spirv.OpSLessThan, spirv.OpUGreaterThanEqual, spirv.OpSGreaterThanEqual:
		return n%abi.WarpSize == 0
	case spirv.OpULessThanEqual, spirv.OpSLessThanEqual, spirv.OpUGreaterThan, spirv.OpSGreaterThan:
		return (n+1)%abi.WarpSize == 0
	case spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic:
		return n < 32 && 1<<n >= abi.WarpSize
	default:
		return false
	}
}

// RetireLanes turns each branch by which only some lanes come to a bare return into a call of RetireName, so that the others have
// not parted from anyone. The lanes meet first if the rest may depend on what those have written, unless abandons says that
// the branch gives up the launch.
func RetireLanes(f *spirv.Function, assumed ssa.Assumptions, abandons func(branch *spirv.Value) bool) {
	d, nest := ssa.FindDivergence(f, assumed), ssa.FindLoops(f)
	written, orders := Follows(nest, writesShared(f)), precedes(nest, func(v *spirv.Value) bool {
		return KindOf(v) == Converge || KindOf(v) == Barrier || KindOf(v) == Wait
	})
	exits := map[*spirv.Block]int{}
	for _, block := range f.Blocks {
		if branch := block.Terminator(); branch.Op == spirv.OpBranchConditional && d.Values[branch.Index] {
			if then := ssa.OnlyReturns(branch.Blocks[0]); then != ssa.OnlyReturns(branch.Blocks[1]) {
				exits[block] = slices.IndexFunc(branch.Blocks, ssa.OnlyReturns)
			}
		}
	}
	for _, block := range f.Blocks {
		exit, found := exits[block]
		if !found {
			continue
		}
		branch, b := block.Terminator(), f.At(block)
		block.Insts = block.Insts[:len(block.Insts)-1]
		if written(block) && orders(block) && !abandons(branch) {
			EmitSyncPoint(b, Converge)
		}
		leaves := branch.Args[0]
		if exit == 1 {
			leaves = b.Emit(spirv.OpLogicalNot, b.Bool, leaves)
		}
		b.Call(b.NewFunction(RetireName, b.Void), leaves)
		b.Branch(branch.Blocks[1-exit])
	}
	if headers := ssa.EndlessLoops(f); len(headers) > 0 {
		ssa.AddExits(f, headers, func(b *spirv.Builder) *spirv.Value { return b.ConstBool(false) })
	}
}

// writesShared returns a test for the instructions that may write what another thread can read.
func writesShared(f *spirv.Function) func(*spirv.Value) bool {
	p := ssa.TracePointers(f)
	return func(v *spirv.Value) bool {
		return ssa.TouchesMemory(v) && v.Op != spirv.OpLoad && !IsSyncPoint(v) && (v.Op != spirv.OpStore || !p.At(v.Args[0]).Root.IsLocal())
	}
}

// Follows returns a test whether a warp may have run an instruction of some kind by the end of a block.
func Follows(nest *ssa.LoopNest, matches func(*spirv.Value) bool) func(*spirv.Block) bool {
	first := slices.IndexFunc(nest.Order, func(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, matches) })
	return func(b *spirv.Block) bool {
		_, end := outermost(nest, b)
		return first >= 0 && first < end
	}
}

// precedes returns a test whether a warp may run an instruction of some kind after a block.
func precedes(nest *ssa.LoopNest, matches func(*spirv.Value) bool) func(*spirv.Block) bool {
	last := -1
	for i, b := range nest.Order {
		if slices.ContainsFunc(b.Insts, matches) {
			last = i
		}
	}
	return func(b *spirv.Block) bool {
		first, _ := outermost(nest, b)
		return last > first || last == first && nest.Innermost[b.Index] != nil
	}
}

// outermost returns the positions of the outermost loop that holds a block, or else of the block alone.
func outermost(nest *ssa.LoopNest, b *spirv.Block) (first, end int) {
	first, end = nest.Position(b), nest.Position(b)+1
	for l := nest.Innermost[b.Index]; l != nil; l = l.Parent {
		first, end = l.First, l.End
	}
	return first, end
}

// LinearizeWarps makes all the lanes of a warp that have not retired pass each sync point together. As on AMD's GPUs, a warp
// takes part in a barrier if any of its lanes comes to it.
func LinearizeWarps(f *spirv.Function, assumed ssa.Assumptions) {
	anyLane := func(b *spirv.Builder, condition *spirv.Value, _ bool) *spirv.Value {
		return b.Coerce(EmitSyncPoint(b, Ballot, b.Coerce(condition, b.I32)), b.Bool)
	}
	l := linearizer{f: f, isPoint: IsSyncPoint, vote: anyLane, meet: func(w *walker, block *spirv.Block) {
		if !Has([]*spirv.Block{block}, Barrier) {
			w.passSyncPoint(block)
			return
		}
		barrier, after := f.AddBlock(), f.AddBlock()
		w.If(anyLane(w.Builder, w.isAt(block), false), barrier, after)
		w.Block = barrier
		w.passSyncPoint(block)
		w.Branch(after)
		w.Block = after
	}}
	l.run(assumed)
}

package spirv

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

const (
	// maxUnrolled is how many instructions one loop may become.
	maxUnrolled = 2048
	// unrollAllowance is how many a kernel's loops may become together.
	unrollAllowance = 4 * maxUnrolled
	// maxUnrollDepth is how many levels of a nest are unrolled.
	maxUnrollDepth = 3
)

// unrollLoops turns short counted loops into straight code.
func unrollLoops(u *lowering) {
	if !u.target.KeepsLoops {
		return
	}
	for _, k := range u.Live() {
		if len(k.Func.Blocks) == 0 || k.StateMachine || hasUnstableExit(k.Func) {
			continue
		}
		for depth, left := 0, unrollAllowance; depth < maxUnrollDepth && unrollInnermost(k.Func, &left); depth++ {
			ssa.Mem2Reg(k.Func) // an array that the counters indexed can now be taken apart
		}
	}
}

// hasUnstableExit reports whether a kernel has barriers, and a loop that must stay simple but is left
// below its header. Unrolling could make that exit branch on a phi: see findSimpleLoops.
func hasUnstableExit(f *spirv.Function) bool {
	hasBarrier := func(b *spirv.Block) bool {
		return slices.ContainsFunc(b.Insts, func(v *spirv.Value) bool { return v.Op == spirv.OpControlBarrier })
	}
	if !slices.ContainsFunc(f.Blocks, hasBarrier) {
		return false
	}
	nest := ssa.FindLoops(f)
	return slices.ContainsFunc(nest.Loops, func(l *ssa.Loop) bool {
		mustStaySimple := slices.ContainsFunc(l.Members, func(b *spirv.Block) bool { return nest.Innermost[b.Index] != l || hasBarrier(b) })
		return mustStaySimple && leavesBelowHeader(nest, l)
	})
}

func leavesBelowHeader(nest *ssa.LoopNest, l *ssa.Loop) bool {
	return slices.ContainsFunc(nest.Order[l.First:l.End], func(b *spirv.Block) bool { return b != l.Header && exitSide(nest, l, b) >= 0 })
}

// exitSide returns the side on which a block leaves a loop, or -1.
func exitSide(nest *ssa.LoopNest, l *ssa.Loop, b *spirv.Block) int {
	return slices.IndexFunc(b.Succs(), func(succ *spirv.Block) bool { return !nest.Contains(l, succ) })
}

// unrollInnermost reports whether it unrolled any loop, and takes their sizes from left.
func unrollInnermost(f *spirv.Function, left *int) bool {
	type choice struct {
		loop             *ssa.Loop
		exit, iterations int
	}
	var chosen []choice // before any block is added, which the nest would not know
	nest := ssa.FindLoops(f)
	for _, l := range nest.Loops {
		size, exit := measurePlainLoop(nest, l)
		if exit < 0 {
			continue
		}
		if iterations := ssa.TripCount(l, exit, f.Module); iterations >= 0 && iterations*size <= min(maxUnrolled, *left) {
			*left -= iterations * size
			chosen = append(chosen, choice{l, exit, iterations})
		}
	}
	for _, c := range chosen {
		unroll(f, c.loop, c.exit, c.iterations)
	}
	return len(chosen) > 0
}

// measurePlainLoop returns a loop's size, and the side on which its header leaves it. That is -1 if
// it has another way out, an inner loop, a barrier or a call, which PoCL would inline at each
// iteration.
func measurePlainLoop(nest *ssa.LoopNest, l *ssa.Loop) (size, exit int) {
	heavy := func(v *spirv.Value) bool { return v.Op == spirv.OpFunctionCall || v.Op == spirv.OpControlBarrier }
	if l.Header.Terminator().Op != spirv.OpBranchConditional || slices.Contains(l.Latches, l.Header) {
		return 0, -1
	}
	for _, b := range l.Members {
		if nest.Innermost[b.Index] != l || slices.ContainsFunc(b.Insts, heavy) || b != l.Header && exitSide(nest, l, b) >= 0 {
			return 0, -1
		}
		size += len(b.Insts)
	}
	return size, exitSide(nest, l, l.Header)
}

// unroll puts a copy of the loop for each iteration ahead of its header, which then only leaves. Since
// the header is the only way out, code after the loop names no value of another of its blocks.
func unroll(f *spirv.Function, l *ssa.Loop, exit, iterations int) {
	header, latch := l.Header, l.Latches[0]
	before := header.Preds[1-slices.Index(header.Preds, latch)]
	branchOnlyTo := func(b *spirv.Block, side int) {
		test := b.Terminator()
		test.Op, test.Args, test.Lits, test.Blocks = spirv.OpBranch, nil, nil, test.Blocks[side:][:1]
	}
	for range iterations {
		values, blocks := copyBlocks(f, l.Members)
		first, last := blocks[header], blocks[latch]
		branchOnlyTo(first, 1-exit)
		redirect(before, header, first)
		redirect(last, first, header)
		for _, phi := range header.Phis() {
			in, round := slices.Index(phi.Blocks, before), slices.Index(phi.Blocks, latch)
			copied := values[phi]
			phi.Args[in], phi.Blocks[in] = copied.Args[round], last
			copied.Args, copied.Blocks = copied.Args[in:][:1], copied.Blocks[in:][:1]
		}
		before = last
	}
	branchOnlyTo(header, exit)
}

func redirect(b, from, to *spirv.Block) {
	for i, succ := range b.Succs() {
		if succ == from {
			b.Terminator().Blocks[i] = to
		}
	}
}

// copyBlocks adds copies of some blocks, which name one another where the originals do.
func copyBlocks(f *spirv.Function, originals []*spirv.Block) (map[*spirv.Value]*spirv.Value, map[*spirv.Block]*spirv.Block) {
	values, blocks := map[*spirv.Value]*spirv.Value{}, map[*spirv.Block]*spirv.Block{}
	for _, b := range originals {
		blocks[b] = f.AddBlock()
		for _, v := range b.Insts {
			values[v] = new(*v)
			f.At(blocks[b]).Append(values[v])
		}
	}
	for _, v := range values {
		v.Args, v.Blocks = renamed(v.Args, values), renamed(v.Blocks, blocks)
	}
	return values, blocks
}

func renamed[T comparable](list []T, names map[T]T) []T {
	list = slices.Clone(list)
	for i, old := range list {
		if name, found := names[old]; found {
			list[i] = name
		}
	}
	return list
}

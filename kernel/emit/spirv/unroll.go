package spirv

import (
	"slices"

	"hipicd/kernel/spirv"
)

const (
	// maxUnrolled is how many instructions one loop may become.
	maxUnrolled = 2048
	// unrollAllowance is how many a kernel's loops may become together.
	unrollAllowance = 4 * maxUnrolled
	// maxUnrollDepth is how many levels of a nest are unrolled.
	maxUnrollDepth = 3
)

// unrollLoops turns short counted loops into straight code. It runs after synchronise, so it
// changes no kernel's cuts or mapping.
func unrollLoops(u *unit) {
	if !u.target.KeepsLoops {
		return
	}
	for _, k := range u.live() {
		if len(k.fn.Blocks) == 0 || k.StateMachine || hasFragileExit(k.fn) {
			continue
		}
		for depth, left := 0, unrollAllowance; depth < maxUnrollDepth && unrollInnermost(k.fn, &left); depth++ {
			promoteAll(k.fn) // an array that the counters indexed can now be taken apart
		}
	}
}

// hasFragileExit reports whether a kernel has barriers, and a loop that must stay simple but is left
// below its header. Unrolling could make that exit branch on a phi: see findSimpleLoops.
func hasFragileExit(f *spirv.Function) bool {
	hasBarrier := func(b *spirv.Block) bool {
		return slices.ContainsFunc(b.Insts, func(v *spirv.Value) bool { return v.Op == spirv.OpControlBarrier })
	}
	if !slices.ContainsFunc(f.Blocks, hasBarrier) {
		return false
	}
	nest := findLoops(f)
	return slices.ContainsFunc(nest.loops, func(l *loop) bool {
		mustStaySimple := slices.ContainsFunc(l.members, func(b *spirv.Block) bool { return nest.innermost[b.Index] != l || hasBarrier(b) })
		return mustStaySimple && leavesBelowHeader(nest, l)
	})
}

func leavesBelowHeader(nest *loopNest, l *loop) bool {
	return slices.ContainsFunc(nest.order[l.first:l.end], func(b *spirv.Block) bool { return b != l.header && exitSide(nest, l, b) >= 0 })
}

// exitSide returns the side on which a block leaves a loop, or -1.
func exitSide(nest *loopNest, l *loop, b *spirv.Block) int {
	return slices.IndexFunc(b.Succs(), func(succ *spirv.Block) bool { return !nest.contains(l, succ) })
}

// unrollInnermost reports whether it unrolled any loop, and takes their sizes from left.
func unrollInnermost(f *spirv.Function, left *int) bool {
	type choice struct {
		loop        *loop
		exit, turns int
	}
	var chosen []choice // before any block is added, which the nest would not know
	nest := findLoops(f)
	for _, l := range nest.loops {
		size, exit := measurePlainLoop(nest, l)
		if exit < 0 {
			continue
		}
		if turns := countTurns(l, exit, f.Module); turns >= 0 && turns*size <= min(maxUnrolled, *left) {
			*left -= turns * size
			chosen = append(chosen, choice{l, exit, turns})
		}
	}
	for _, c := range chosen {
		unroll(f, c.loop, c.exit, c.turns)
	}
	return len(chosen) > 0
}

// measurePlainLoop returns a loop's size, and the side on which its header leaves it. That is -1
// if it has another way out, an inner loop, a barrier or a call, which PoCL would inline at each turn.
func measurePlainLoop(nest *loopNest, l *loop) (size, exit int) {
	heavy := func(v *spirv.Value) bool { return v.Op == spirv.OpFunctionCall || v.Op == spirv.OpControlBarrier }
	if l.header.Terminator().Op != spirv.OpBranchConditional || slices.Contains(l.latches, l.header) {
		return 0, -1
	}
	for _, b := range l.members {
		if nest.innermost[b.Index] != l || slices.ContainsFunc(b.Insts, heavy) || b != l.header && exitSide(nest, l, b) >= 0 {
			return 0, -1
		}
		size += len(b.Insts)
	}
	return size, exitSide(nest, l, l.header)
}

// unroll puts a copy of the loop for each turn ahead of its header, which then only leaves. Since
// the header is the only way out, code after the loop names no value of another of its blocks.
func unroll(f *spirv.Function, l *loop, exit, turns int) {
	header, latch := l.header, l.latches[0]
	before := header.Preds[1-slices.Index(header.Preds, latch)]
	branchOnlyTo := func(b *spirv.Block, side int) {
		test := b.Terminator()
		test.Op, test.Args, test.Lits, test.Blocks = spirv.OpBranch, nil, nil, test.Blocks[side:][:1]
	}
	for range turns {
		values, blocks := copyBlocks(f, l.members)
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

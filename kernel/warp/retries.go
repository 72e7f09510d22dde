package warp

import (
	"maps"
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// These bound the proof that a loop only retries.
const (
	maxAttempts = 3
	maxSteps    = 4096
)

// onlyRetries reports whether a loop is a lock-free update: it has one compare-and-swap, and ends within a few iterations
// if no other thread touches that word. Unlike a loop that takes a lock, it then waits for nobody.
func (a *analysis) onlyRetries(l *ssa.Loop) bool {
	r := retry{analysis: a, loop: l, steps: maxSteps}
	for _, b := range a.nest.Order[l.First:l.End] {
		for _, v := range b.Insts {
			if a.writtenBy(v) == 0 {
				continue
			}
			if r.swap != nil || v.Op != spirv.OpAtomicCompareExchange {
				return false
			}
			r.swap = v
		}
	}
	if r.swap == nil {
		return false
	}
	if r.address = stripCasts(r.swap.Args[0]); r.address.Block != nil && a.nest.Contains(l, r.address.Block) {
		return false
	}
	return r.ends(path{symbols: map[*spirv.Value]*spirv.Value{}, word: new(spirv.Value), attempts: 1}, l.Header.Insts[len(l.Header.Phis()):])
}

func stripCasts(pointer *spirv.Value) *spirv.Value {
	for pointer.Op == spirv.OpPtrCastToGeneric || pointer.Op == spirv.OpGenericCastToPtr {
		pointer = pointer.Args[0]
	}
	return pointer
}

// retry is symbolic execution of a loop by a thread that runs alone.
type retry struct {
	*analysis
	loop          *ssa.Loop
	swap, address *spirv.Value
	steps         int
}

// path is one way through the loop. A symbol is a constant, or any other value that stands for unknown bits.
type path struct {
	symbols  map[*spirv.Value]*spirv.Value
	word     *spirv.Value // the symbol that is in memory
	attempts int
}

func (p path) of(v *spirv.Value) *spirv.Value {
	if symbol, known := p.symbols[v]; known {
		return symbol
	}
	return v
}

func (p path) fork() path {
	p.symbols = maps.Clone(p.symbols)
	return p
}

// ends reports whether every way on from the rest of a block leaves the loop.
func (r *retry) ends(p path, rest []*spirv.Value) bool {
	for i, v := range rest[:len(rest)-1] {
		if r.steps--; r.steps < 0 {
			return false
		}
		if v != r.swap {
			p.symbols[v] = r.evaluate(p, v)
			continue
		}
		expected := p.of(v.Args[5])
		if expected != p.word {
			failed := p.fork()
			if failed.symbols[v] = p.word; !r.ends(failed, rest[i+1:]) {
				return false
			}
		}
		p.symbols[v], p.word = expected, new(spirv.Value)
	}
	branch := rest[len(rest)-1]
	targets := branch.Blocks
	if branch.Op == spirv.OpBranchConditional {
		if taken, known := p.of(branch.Args[0]).Uint(); known {
			targets = targets[1-taken : 2-taken]
		}
	}
	return !slices.ContainsFunc(targets, func(to *spirv.Block) bool { return !r.endsAfter(p, branch.Block, to) })
}

func (r *retry) endsAfter(before path, from, to *spirv.Block) bool {
	if !r.nest.Contains(r.loop, to) {
		return true
	}
	p := before.fork()
	if r.steps--; to == r.loop.Header {
		p.attempts++
	}
	for _, phi := range to.Phis() {
		p.symbols[phi] = before.of(phi.Args[slices.Index(phi.Blocks, from)])
	}
	return r.steps >= 0 && p.attempts <= maxAttempts && r.ends(p, to.Insts[len(to.Phis()):])
}

func (r *retry) evaluate(p path, v *spirv.Value) *spirv.Value {
	m := r.Func.Module
	applied := spirv.Value{Op: v.Op, Type: v.Type}
	for _, arg := range v.Args {
		applied.Args = append(applied.Args, p.of(arg))
	}
	switch {
	case v.Op == spirv.OpBitcast:
		return applied.Args[0]
	case (v.Op == spirv.OpLoad || v.Op == spirv.OpAtomicLoad) && stripCasts(v.Args[0]) == r.address && v.Type.Size == r.swap.Type.Size:
		return p.word
	case (v.Op == spirv.OpIEqual || v.Op == spirv.OpINotEqual) && v.Type == m.Bool && applied.Args[0] == applied.Args[1]:
		return m.ConstBool(v.Op == spirv.OpIEqual)
	case v.Op == spirv.OpSelect:
		if taken, known := applied.Args[0].Uint(); known {
			return applied.Args[2-taken]
		}
	}
	if bits, known := ssa.Evaluate(&applied); known {
		return m.Const(v.Type, bits)
	}
	return new(spirv.Value)
}

package warp

import (
	"iter"
	"math/big"
	"math/bits"
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// A warp in lockstep runs a kernel's blocks in the order of ssa.LoopNest, each with the lanes that have come to it. A lane that
// passes a meeting knows that the other lanes have done all that comes earlier in that order. So an access is *pending* for a
// lane if any lane may have made it since this one last met: it lies on the lane's own path, or in a block that the lane has
// bypassed. Before an access that conflicts with a pending one, there must be a meeting.

// maxCompared bounds the addresses that one access is compared with. Beyond that, lanes meet.
const maxCompared = 128

// PlaceMeetings makes the lanes of a warp meet between any two accesses to memory of which one writes, unless it proves that
// no two lanes touch the same bytes. It keeps the program's own meetings only where they order something, and marks the loops
// that may wait. It returns what its proofs need of a launch.
func PlaceMeetings(k *Kernel) Needs {
	splitCopies(k)
	dropBarrierFences(k.Func)
	p := placer{analysis: analyse(k), before: map[*spirv.Value]bool{}, loops: map[*ssa.Loop]*loopState{}}
	waits := p.findWaits()
	if p.written == 0 && len(waits) == 0 && !HasSyncPoints(k.Func) {
		return Needs{}
	}
	p.divergence = p.findDivergence()
	p.list(waits)
	p.place()
	k.Func.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if p.before[v] {
			EmitSyncPoint(b, Converge)
		}
		switch KindOf(v) {
		case Fence:
			emitFence(b, v)
			return nil
		case Converge:
			return nil
		default:
			return v
		}
	})
	for _, l := range p.nest.Loops {
		if waits[l] {
			k.Func.AfterPhis(l.Header, func(b *spirv.Builder) { EmitSyncPoint(b, Wait) })
		} else if p.loops[l].meets {
			k.Func.AfterPhis(l.Header, func(b *spirv.Builder) { EmitSyncPoint(b, Converge) })
		}
	}
	return p.needs
}

// A set has a bit for each access, in the order in which a warp makes them, and after those a bit for each loop. A loop's bit is
// pending from the start of an iteration until the first meeting in it.
type placer struct {
	*analysis
	divergence *ssa.Divergence
	all        []access
	first      []int // by position in the order of blocks: the first access there or later
	classes    []class
	arriving   []big.Int // by Block.Index: what is pending at its start
	loops      map[*ssa.Loop]*loopState
	before     map[*spirv.Value]bool // the instructions before which lanes meet
}

// class is the accesses that have one effect.
type class struct {
	effect
	members *big.Int
}

type loopState struct {
	bit     int
	meets   bool    // at the start of each iteration
	exposed []int   // the accesses that a lane can reach from there with no meeting
	tail    big.Int // what is pending at the end of an iteration
	exits   []*spirv.Block
}

func members(set *big.Int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range set.Bits() {
			for ; word != 0; word &= word - 1 {
				if !yield(i*bits.UintSize + bits.TrailingZeros(uint(word))) {
					return
				}
			}
		}
	}
}

// list numbers the accesses. A barrier, a fence, a program's own meeting and a wait count as ones that order all others.
func (p *placer) list(waits map[*ssa.Loop]bool) {
	for _, block := range p.nest.Order {
		p.first = append(p.first, len(p.all))
		if l := p.nest.Innermost[block.Index]; waits[l] && l.Header == block {
			p.all = append(p.all, access{effect: effect{acquires: true}})
		}
		for _, v := range block.Insts {
			if kind := KindOf(v); kind == Barrier || kind == Fence || kind == Converge {
				p.accesses[v] = []access{{effect: effect{acquires: true, releases: true}, inst: v}}
			}
			p.all = append(p.all, p.accesses[v]...)
		}
	}
	p.first = append(p.first, len(p.all))
	for i, a := range p.all {
		at := slices.IndexFunc(p.classes, func(c class) bool { return c.effect == a.effect })
		if at < 0 {
			at, p.classes = len(p.classes), append(p.classes, class{a.effect, new(big.Int)})
		}
		p.classes[at].members.SetBit(p.classes[at].members, i, 1)
	}
	for i, l := range p.nest.Loops {
		p.loops[l] = &loopState{bit: len(p.all) + i, meets: waits[l]}
	}
}

// between returns the accesses of the blocks from one position up to another.
func (p *placer) between(from, to int) *big.Int {
	one := big.NewInt(1)
	return new(big.Int).Sub(new(big.Int).Lsh(one, uint(p.first[to])), new(big.Int).Lsh(one, uint(p.first[from])))
}

func (p *placer) place() {
	p.arriving = make([]big.Int, len(p.Func.Blocks))
	for position, block := range p.nest.Order {
		pending, inner := &p.arriving[block.Index], p.nest.Innermost[block.Index]
		next := p.first[position]
		if inner != nil && inner.Header == block {
			if p.enter(inner, pending); p.loops[inner].meets {
				next++
			}
		}
		for _, v := range block.Insts {
			if KindOf(v) == Barrier {
				pending.SetInt64(0)
			}
			p.visit(v, next, pending)
			next += len(p.accesses[v])
		}
		for _, to := range block.Succs() {
			p.follow(position, to, pending)
		}
		for l := inner; l != nil && l.End == position+1; l = l.Parent {
			p.leave(l)
		}
		p.arriving[block.Index] = big.Int{}
	}
}

// enter has lanes meet once before a loop, if they would otherwise meet inside it for the sake of what came before.
func (p *placer) enter(l *ssa.Loop, pending *big.Int) {
	state := p.loops[l]
	if state.meets {
		pending.SetInt64(0)
		return
	}
	before := p.Func.Blocks[p.nest.Tree.Parent[l.Header.Index]]
	if len(before.Succs()) == 1 && !Has(p.nest.Order[l.First:l.End], Barrier) {
		for i := p.first[l.First]; i < p.first[l.End] && pending.Sign() != 0; i++ {
			if p.conflicts(pending, i, nil) {
				p.before[before.Terminator()] = true
				pending.SetInt64(0)
			}
		}
	}
	pending.SetBit(pending, state.bit, 1)
}

// visit takes an instruction and the number of its first access.
func (p *placer) visit(v *spirv.Value, first int, pending *big.Int) {
	end := first + len(p.accesses[v])
	for i := first; i < end && !p.before[v]; i++ {
		if p.conflicts(pending, i, nil) {
			p.before[v] = true
			pending.SetInt64(0)
		}
	}
	for i := first; i < end; i++ {
		for l := p.nest.Innermost[v.Block.Index]; l != nil; l = l.Parent {
			if state := p.loops[l]; pending.Bit(state.bit) == 1 {
				state.exposed = append(state.exposed, i)
			}
		}
		// A lane's own fence or barrier orders what it does next. Only the lanes that bypass it must meet.
		if !IsSyncPoint(v) {
			pending.SetBit(pending, i, 1)
		}
	}
}

// follow hands on what is pending along an edge, with what other lanes may do before the warp comes to its end.
func (p *placer) follow(position int, to *spirv.Block, own *big.Int) {
	from := p.nest.Order[position]
	target, reached := p.nest.Position(to), &p.arriving[to.Index]
	if l := p.nest.Innermost[to.Index]; l != nil && l.Header == to && p.nest.Contains(l, from) {
		target, reached = l.End, &p.loops[l].tail
	}
	start := position + 1
	for l := p.nest.Innermost[from.Index]; l != nil && !p.nest.Contains(l, to); l = l.Parent {
		if start = l.First; own.Bit(p.loops[l].bit) == 1 {
			p.loops[l].exits = append(p.loops[l].exits, to)
		}
	}
	if reached.Or(reached, own); p.divergence.Values[from.Terminator().Index] {
		reached.Or(reached, p.between(start, target))
	}
}

// leave compares the end of a loop's iteration with the start of the next.
func (p *placer) leave(l *ssa.Loop) {
	state := p.loops[l]
	tail := state.tail.And(&state.tail, p.between(l.First, l.End))
	state.meets = state.meets || slices.ContainsFunc(state.exposed, func(i int) bool { return p.conflicts(tail, i, l) })
	if state.meets {
		return
	}
	for _, to := range state.exits {
		reached := &p.arriving[to.Index]
		if outer := p.nest.Innermost[to.Index]; outer != nil && outer.Header == to && p.nest.Contains(outer, l.Header) {
			reached = &p.loops[outer].tail
		}
		reached.Or(reached, tail)
	}
}

// conflicts reports whether an access must wait for any that is pending. If round is not nil, those are from its earlier iterations.
func (p *placer) conflicts(pending *big.Int, i int, round *ssa.Loop) bool {
	later, compared := &p.all[i], 0
	var needs Needs
	var earlier big.Int
	for _, c := range p.classes {
		isOrdered := c.acquires || later.releases
		if !isOrdered && (!c.writes && !later.writes || c.update != update{} && c.update == later.update) || earlier.And(pending, c.members).Sign() == 0 {
			continue
		}
		// A volatile access keeps its order with another, or with an atomic, even at a different address, as data does with its flag.
		if isOrdered || c.volatile && (later.volatile || later.atomic) || c.atomic && later.volatile {
			return true
		}
		if p.areApart(c.objects, later.objects, &needs) {
			continue
		}
		for j := range members(&earlier) {
			if compared++; compared > maxCompared || !p.touchDifferentBytes(&p.all[j], later, round, &needs) {
				return true
			}
		}
	}
	p.needs.add(needs)
	return false
}

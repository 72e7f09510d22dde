package ssa

import (
	"cmp"
	"slices"

	"hipicd/kernel/spirv"
)

// MaxRounds bounds the passes that repeat until nothing changes. Each round sees through one more
// level of pointers, or of calls.
const MaxRounds = 8

// Mem2Reg keeps local variables in SSA values wherever all their accesses are known. It
// repeats, with sroa, because promoting a pointer can expose the variable that it points to.
func Mem2Reg(f *spirv.Function) {
	SimplifyCFG(f)
	for range MaxRounds {
		sroa(f)
		promoted := promoteSlots(f)
		if SimplifyCFG(f); splitChoices(f) {
			SimplifyCFG(f)
		} else if !promoted {
			break
		}
	}
	Dump(mem2regPass, f)
}

// slot is a range of a local variable that is only ever loaded and stored whole.
type slot struct {
	typ     *spirv.Type
	stores  []int        // the blocks that store to it
	exposed bool         // some block loads what another stored
	shown   bool         // to a debugger, so only its loads go
	current *spirv.Value // during renaming
}

// slotAccess is one use of a range of a local variable.
type slotAccess struct {
	local, offset, size int
	inst                *spirv.Value
}

// promoteSlots turns slots into SSA values, by the method of Cytron and others, and reports
// whether it found any. A slot that is read before it is written holds zero.
func promoteSlots(f *spirv.Function) bool {
	slots, slotOf := findSlots(f)
	if len(slots) == 0 {
		return false
	}
	graph := f.Successors()
	p := promoter{f: f, tree: spirv.Dominators(graph, 0), slotOf: slotOf, phis: make([][]slotPhi, len(f.Blocks))}
	p.placePhis(slots, p.tree.Frontiers(graph))
	p.rename()
	f.Resolve()
	return true
}

// findSlots returns the slots, and by Value.Index the slot that each load and store accesses.
func findSlots(f *spirv.Function) (slots, slotOf []*slot) {
	p := TracePointers(f)
	var accesses []slotAccess
	for v := range f.Insts() {
		for i, arg := range v.Args {
			if size, plain := accessSize(v, i); plain && arg.Type.IsPointer() {
				if at, ok := p.Promotable(arg); ok {
					accesses = append(accesses, slotAccess{at.Root.Index, at.Offset, size, v})
				}
			}
		}
	}
	slices.SortFunc(accesses, func(a, b slotAccess) int {
		return cmp.Or(a.local-b.local, a.offset-b.offset, a.inst.Index-b.inst.Index)
	})
	slotOf = make([]*slot, len(p.locations))
	for len(accesses) > 0 {
		// Take the run of accesses that overlap one another.
		first, n := accesses[0], 1
		for end := first.offset + first.size; n < len(accesses) && accesses[n].local == first.local && accesses[n].offset < end; n++ {
			end = max(end, accesses[n].offset+accesses[n].size)
		}
		shown := f.Locals[first.local-len(f.Params)].Var.Source != nil
		done := shown && !slices.ContainsFunc(accesses[:n], func(a slotAccess) bool { return a.inst.Op == spirv.OpLoad })
		if s := newSlot(f.Module, accesses[:n]); s != nil && !done {
			s.shown, slots = shown, append(slots, s)
			for _, a := range accesses[:n] {
				slotOf[a.inst.Index] = s
			}
		}
		accesses = accesses[n:]
	}
	return slots, slotOf
}

// newSlot returns nil unless the accesses are all loads and stores of the same bytes.
func newSlot(m *spirv.Module, accesses []slotAccess) *slot {
	s := &slot{}
	for _, a := range accesses {
		t, block := a.inst.Type, a.inst.Block.Index
		storedHere := len(s.stores) > 0 && s.stores[len(s.stores)-1] == block
		switch a.inst.Op {
		case spirv.OpLoad:
			s.exposed = s.exposed || !storedHere
		case spirv.OpStore:
			if t = a.inst.Args[1].Type; !storedHere {
				s.stores = append(s.stores, block)
			}
		default:
			return nil
		}
		if t.IsPointer() {
			t = m.BytePointer(t.Class)
		}
		if s.typ != nil && !spirv.Coercible(s.typ, t) || a.offset != accesses[0].offset || a.size != accesses[0].size || a.size == 0 {
			return nil
		}
		if s.typ == nil || t.IsPointer() && (!s.typ.IsPointer() || t.Class == spirv.Generic) {
			s.typ = t
		}
	}
	s.current = m.Null(s.typ)
	return s
}

type slotPhi struct {
	slot *slot
	phi  *spirv.Value
}

type promoter struct {
	f      *spirv.Function
	tree   *spirv.Tree
	slotOf []*slot
	phis   [][]slotPhi // by block
}

func (p *promoter) placePhis(slots []*slot, frontiers spirv.Graph) {
	placed := make([]*slot, len(p.f.Blocks))
	for _, s := range slots {
		for work := s.stores; s.exposed && len(work) > 0; work = work[1:] {
			for _, join := range frontiers[work[0]] {
				if placed[join] != s {
					placed[join] = s
					p.phis[join] = append(p.phis[join], slotPhi{s, &spirv.Value{Op: spirv.OpPhi, Type: s.typ}})
					work = append(work, join)
				}
			}
		}
	}
}

// rename walks the dominator tree, keeping the current value of each slot.
func (p *promoter) rename() {
	type visit struct{ block, undo int } // undo is -1 on the way down
	var log []slotPhi                    // earlier values, to restore on the way up
	set := func(s *slot, v *spirv.Value) {
		log, s.current = append(log, slotPhi{s, s.current}), v
	}
	for stack := []visit{{0, -1}}; len(stack) > 0; {
		top := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; top.undo >= 0 {
			for _, old := range slices.Backward(log[top.undo:]) {
				old.slot.current = old.phi
			}
			log = log[:top.undo]
			continue
		}
		stack = append(stack, visit{top.block, len(log)})
		p.renameBlock(p.f.Blocks[top.block], set)
		for _, child := range p.tree.Children[top.block] {
			stack = append(stack, visit{child, -1})
		}
	}
}

func (p *promoter) renameBlock(block *spirv.Block, set func(*slot, *spirv.Value)) {
	old := block.Insts
	block.Insts = make([]*spirv.Value, 0, len(old))
	b := p.f.At(block)
	for _, s := range p.phis[block.Index] {
		set(s.slot, b.Append(s.phi))
	}
	for _, v := range old {
		switch s := p.slotOf[v.Index]; {
		case s == nil:
			b.Append(v)
		case v.Op == spirv.OpLoad:
			v.ReplaceWith(b.Coerce(s.current, v.Type))
		default:
			if set(s, b.Coerce(v.Args[1].Current(), s.typ)); s.shown {
				b.Append(v)
			}
		}
	}
	for _, succ := range block.Succs() {
		for _, s := range p.phis[succ.Index] {
			if n := len(s.phi.Blocks); n == 0 || s.phi.Blocks[n-1] != block {
				s.phi.AddIncoming(s.slot.current, block)
			}
		}
	}
}

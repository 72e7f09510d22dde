package warp

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// maxRepeated bounds the instructions that are repeated for one address.
const maxRepeated = 24

// carryValues passes through variables all that flows from one stretch of a linearised region to another, or out of it.
func (l *linearizer) carryValues(regions []*region) {
	old := len(l.f.Locals)
	for _, r := range regions {
		for _, s := range r.stretches {
			for _, block := range s.blocks {
				l.repeatAddresses(block)
				demotePhis(l.f, block)
			}
		}
		demotePhis(l.f, r.join)
	}
	ssa.Spill(l.f, spirv.Access{}, func(def, use *spirv.Block) bool {
		return l.stretchOf[def.Index] != nil && l.stretchOf[def.Index] != l.stretchOf[use.Index]
	})
	l.findResets(l.f.Locals[old:])
}

// repeatAddresses computes again the addresses that come from other stretches. Through a variable, a device's compiler would
// no longer see what they point into, nor that neighbouring threads have neighbouring ones.
func (l *linearizer) repeatAddresses(block *spirv.Block) {
	old, b := block.Insts, l.f.At(block)
	block.Insts = nil
	copies, left := map[*spirv.Value]*spirv.Value{}, 0
	var repeat func(v *spirv.Value) *spirv.Value
	repeat = func(v *spirv.Value) *spirv.Value {
		if c, done := copies[v]; done {
			return c
		}
		if v.Block == nil || left == 0 || v.Op == spirv.OpPhi || !ssa.IsSpeculatable(v) && !ssa.DerivesPointer(v) {
			return v
		}
		if s := l.stretchOf[v.Block.Index]; s == nil || s == l.stretchOf[block.Index] {
			return v
		}
		left--
		c := new(*v)
		c.Args = slices.Clone(v.Args)
		for i, arg := range c.Args {
			c.Args[i] = repeat(arg)
		}
		copies[v] = b.Append(c)
		return c
	}
	for _, v := range old {
		for i, arg := range v.Args {
			if left = maxRepeated; arg.Type.IsPointer() && v.Op != spirv.OpPhi {
				v.Args[i] = repeat(arg)
			}
		}
		b.Append(v)
	}
}

// demotePhis makes each phi of a block a load from a variable, to which its predecessors store.
func demotePhis(f *spirv.Function, block *spirv.Block) {
	phis := slices.Clone(block.Phis())
	block.Insts = block.Insts[len(phis):]
	for _, phi := range phis {
		home := f.AddLocal(ssa.StoredAs(f.Module, phi.Type), 0)
		for i, from := range phi.Blocks {
			f.BeforeExit(from, func(b *spirv.Builder) { ssa.StoreVariable(b, home, home, phi.Args[i]) })
		}
		f.AfterPhis(block, func(b *spirv.Builder) {
			*phi = spirv.Value{Op: spirv.OpCopyObject, Type: phi.Type, Args: []*spirv.Value{ssa.LoadVariable(b, home, home, phi.Type)}}
			b.Append(phi)
		})
	}
}

// findResets finds where each variable's value is dead. Idle threads skip its stores, so it would seem to live round every loop.
func (l *linearizer) findResets(variables []*spirv.Value) {
	accesses := map[*spirv.Value][]*spirv.Value{}
	for v := range l.f.Insts() {
		if v.Op == spirv.OpLoad || v.Op == spirv.OpStore {
			accesses[v.Args[0]] = append(accesses[v.Args[0]], v)
		}
	}
	for _, variable := range variables {
		all := accesses[variable]
		s := l.stretchOf[all[0].Block.Index]
		storesOutside := func(v *spirv.Value) bool {
			at := l.stretchOf[v.Block.Index]
			return v.Op == spirv.OpStore && (at == nil || at.region != s.region)
		}
		if s == nil || slices.ContainsFunc(all, storesOutside) {
			continue
		}
		loop := l.loopOf(s.region, all[0].Block)
		for s.loops[loop] && slices.ContainsFunc(all, func(v *spirv.Value) bool { return !l.nest.Contains(loop, v.Block) }) {
			loop = loop.Parent
		}
		if !s.loops[loop] {
			loop = nil
		}
		s.resets[loop] = append(s.resets[loop], variable)
	}
}

package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// spillAcrossCuts restores SSA form: a value that no longer dominates a use reaches it through
// a local variable. It is volatile, or the device's compiler would make it a phi of the machine's
// loop, which every thread would copy in every round.
func spillAcrossCuts(f *spirv.Function) {
	tree := f.Dominators()
	spill(f, spirv.Access{Volatile: true}, func(def, use *spirv.Block) bool { return !tree.Dominates(def.Index, use.Index) })
}

// spill passes a value through a local variable wherever needed says so. The blocks must be in order.
func spill(f *spirv.Function, access spirv.Access, needed func(def, use *spirv.Block) bool) {
	homes := make([]*spirv.Value, f.Number())
	type reload struct {
		value *spirv.Value
		block *spirv.Block
	}
	reloads := map[reload]*spirv.Value{}
	arriving := make([][]*spirv.Value, len(f.Blocks)) // the loads that each block starts with
	for v := range f.Insts() {
		for i, arg := range v.Args {
			at := v.Block
			if v.Op == spirv.OpPhi {
				at = v.Blocks[i]
			}
			if arg.Block == nil || !needed(arg.Block, at) {
				continue
			}
			t := storedAs(f.Module, arg.Type)
			if homes[arg.Index] == nil {
				homes[arg.Index] = f.AddLocal(t, 0)
			}
			if key := (reload{arg, at}); reloads[key] == nil {
				b := f.At(&spirv.Block{})
				reloads[key] = b.Coerce(b.Load(t, homes[arg.Index], access), arg.Type)
				arriving[at.Index] = append(arriving[at.Index], b.Block.Insts...)
			}
			v.Args[i] = reloads[reload{arg, at}]
		}
	}
	for _, block := range f.Blocks {
		phis := block.Phis()
		rest := block.Insts[len(phis):]
		block.Insts = slices.Clone(phis)
		b := f.At(block)
		save := func(v *spirv.Value) {
			if home := homes[v.Index]; home != nil {
				b.Store(home, b.Coerce(v, home.Type.Elem), access)
			}
		}
		for _, v := range arriving[block.Index] {
			b.Append(v)
		}
		for _, phi := range phis {
			save(phi)
		}
		for _, v := range rest {
			save(b.Append(v))
		}
	}
}

func storedAs(m *spirv.Module, t *spirv.Type) *spirv.Type {
	if t == m.Bool {
		return m.I8
	}
	return t
}

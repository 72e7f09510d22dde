package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// Spill passes a value through a local variable wherever needed says so. The blocks must be in order.
func Spill(f *spirv.Function, access spirv.Access, needed func(def, use *spirv.Block) bool) {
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
			t := StoredAs(f.Module, arg.Type)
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

// StoredAs returns the type that holds a t in memory.
func StoredAs(m *spirv.Module, t *spirv.Type) *spirv.Type {
	if t == m.Bool {
		return m.I8
	}
	return t
}

// LoadVariable reads a t from the copy of a variable that lies at an address.
func LoadVariable(b *spirv.Builder, address, variable *spirv.Value, t *spirv.Type) *spirv.Value {
	return b.Coerce(b.Load(variable.Type.Elem, address, spirv.Access{}), t)
}

// StoreVariable writes to the copy of a variable that lies at an address.
func StoreVariable(b *spirv.Builder, address, variable, value *spirv.Value) {
	b.Store(address, b.Coerce(value, variable.Type.Elem), spirv.Access{})
}

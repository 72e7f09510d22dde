package cpu

import (
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// maxPunnedBytes is the size of the largest variable that is worth taking apart.
const maxPunnedBytes = 32

// promotePuns keeps in registers the small variables that are read in other sizes than they are written, as a half2 or a
// union is. It splits each access into pieces of the least size.
func promotePuns(f *spirv.Function) {
	f.Order()
	p, least := ssa.TracePointers(f), map[*spirv.Value]int{}
	accessOf := func(v *spirv.Value) (at ssa.Location, t *spirv.Type, ok bool) {
		if t = v.Type; v.Op == spirv.OpStore {
			t = v.Args[1].Type
		} else if v.Op != spirv.OpLoad {
			return at, t, false
		}
		at, ok = p.Promotable(v.Args[0])
		return at, t, ok && at.Root.Var.Source == nil && at.Root.Type.Elem.Size <= maxPunnedBytes && !v.Access().Volatile && (t.Op == spirv.OpTypeInt || t.Op == spirv.OpTypeFloat)
	}
	for v := range f.Insts() {
		if at, t, ok := accessOf(v); ok {
			sizes := least[at.Root] | t.Size | at.Offset
			least[at.Root] = sizes & -sizes
		}
	}
	if len(least) == 0 {
		return
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		at, t, ok := accessOf(v)
		if !ok || t.Size == least[at.Root] {
			return v
		}
		piece, whole, access := b.Int(8*least[at.Root]), b.Int(8*t.Size), spirv.Access{Align: 1}
		joined := b.Const(whole, 0)
		for offset := 0; offset < t.Size; offset += piece.Size {
			address, shift := b.Offset(v.Args[0], offset), b.Const(whole, uint64(8*offset))
			if v.Op == spirv.OpStore {
				b.Store(address, b.Coerce(b.Emit(spirv.OpShiftRightLogical, whole, b.Coerce(v.Args[1], whole), shift), piece), access)
			} else {
				part := b.Emit(spirv.OpShiftLeftLogical, whole, b.Coerce(b.Load(piece, address, access), whole), shift)
				joined = b.Emit(spirv.OpBitwiseOr, whole, joined, part)
			}
		}
		if v.Op == spirv.OpStore {
			return nil
		}
		return b.Coerce(joined, t)
	})
	ssa.Mem2Reg(f)
}

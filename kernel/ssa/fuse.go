package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// FuseMultiplyAdds makes an fma of each sum or difference of a product, where the module permits it for
// both instructions. As AMD's compiler does, it looks within a block, fuses a product that has other
// uses too, and of two products takes the one with fewer uses.
func FuseMultiplyAdds(f *spirv.Function) {
	uses := map[*spirv.Value]int{}
	for v := range f.Insts() {
		for _, arg := range v.Args {
			if arg.Op == spirv.OpFMul && arg.MayContract() {
				uses[arg]++
			}
		}
	}
	if len(uses) == 0 {
		return
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpFAdd && v.Op != spirv.OpFSub || !v.MayContract() || v.Type.Scalar().Brain {
			return v
		}
		fusable := func(t term) bool { return uses[t.value] > 0 && t.value.Block == v.Block }
		product, addend := termOf(v.Args[0], false), termOf(v.Args[1], v.Op == spirv.OpFSub)
		if fusable(addend) && (!fusable(product) || uses[addend.value] < uses[product.value]) {
			product, addend = addend, product
		}
		if !fusable(product) {
			return v
		}
		factor := term{product.value.Args[0], product.negated}
		fma := b.Emit(spirv.OpExtInst, v.Type, factor.emit(b), product.value.Args[1], addend.emit(b))
		fma.Lits = []uint32{spirv.OpenCLFma}
		return fma
	})
	DCE(f)
}

// term is an operand of a sum, with its sign apart.
type term struct {
	value   *spirv.Value
	negated bool
}

func termOf(v *spirv.Value, negated bool) term {
	if v = reassembled(v); v.Op == spirv.OpFNegate {
		return term{reassembled(v.Args[0]), !negated}
	}
	return term{v, negated}
}

// reassembled returns the vector that v puts together again lane by lane, as after sroa, or else v.
func reassembled(v *spirv.Value) *spirv.Value {
	whole, rest := v, v
	for lane := v.Type.Len - 1; lane >= 0; lane-- {
		takes := func(part *spirv.Value, op spirv.Op) bool {
			return part.Op == op && slices.Equal(part.Lits, []uint32{uint32(lane)})
		}
		if !takes(rest, spirv.OpCompositeInsert) || !takes(rest.Args[0], spirv.OpCompositeExtract) {
			return v
		}
		from := rest.Args[0].Args[0]
		if from.Type != v.Type || whole != v && from != whole {
			return v
		}
		whole, rest = from, rest.Args[1]
	}
	return whole
}

func (t term) emit(b *spirv.Builder) *spirv.Value {
	if t.negated {
		return b.Emit(spirv.OpFNegate, t.value.Type, t.value)
	}
	return t.value
}

package front

import "hipicd/kernel/spirv"

// hasOneLane reports whether t is a vector of one element, as in float1. Devices have no such type.
func hasOneLane(t *spirv.Type) bool { return t.Op == spirv.OpTypeVector && t.Len == 1 }

// scalarizeSingleLanes removes the instructions that name the lane of a vector of one element. The
// others mean the same when such vectors become scalars.
func scalarizeSingleLanes(f *spirv.Function) {
	single := map[*spirv.Value]bool{} // the instructions that take such vectors apart, before any operand is replaced
	for v := range f.Insts() {
		if v.Op >= spirv.OpVectorExtractDynamic && v.Op <= spirv.OpCompositeInsert && len(v.Args) > 0 && hasOneLane(v.Args[0].Type) {
			single[v] = true
		}
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch {
		case single[v] && (v.Op == spirv.OpCompositeExtract || v.Op == spirv.OpVectorExtractDynamic):
			return v.Args[0]
		case hasOneLane(v.Type) && (v.Op == spirv.OpCompositeInsert || v.Op == spirv.OpCompositeConstruct):
			return v.Args[0]
		case hasOneLane(v.Type) && v.Op == spirv.OpVectorInsertDynamic:
			return v.Args[1]
		case v.Op == spirv.OpVectorShuffle && (single[v] || hasOneLane(v.Type)):
			return shuffleByLanes(b, v, single[v])
		default:
			return v
		}
	})
}

func shuffleByLanes(b *spirv.Builder, v *spirv.Value, fromSingle bool) *spirv.Value {
	width := 1
	if !fromSingle {
		width = max(v.Args[0].Type.Len, 1)
	}
	lanes := make([]*spirv.Value, len(v.Lits))
	for i, choice := range v.Lits {
		switch n := int(choice); {
		case n >= 2*width:
			lanes[i] = b.Undef(v.Type.Elem)
		case fromSingle:
			lanes[i] = v.Args[n]
		default:
			lanes[i] = b.Extract(v.Args[n/width], n%width)
		}
	}
	if hasOneLane(v.Type) {
		return lanes[0]
	}
	return b.Construct(v.Type, lanes...)
}

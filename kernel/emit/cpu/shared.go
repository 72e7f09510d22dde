package cpu

import (
	"strings"

	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// vectorAlign keeps a vector access within as few cache lines as it can be.
const vectorAlign = 64

// sharedLayout places a kernel's shared variables in the memory of its block.
type sharedLayout struct {
	offsets  map[*spirv.Value]int
	declared int // the bytes of the source's own variables
	dynamic  int // the offset of dynamic shared memory
}

func isShared(v *spirv.Value) bool { return v.IsGlobal() && v.Type.Class == spirv.Workgroup }

func layOutShared(u *front.Unit, kernel *spirv.Function) sharedLayout {
	l := sharedLayout{offsets: map[*spirv.Value]int{}}
	var dynamic []*spirv.Value
	align := vectorAlign
	for _, f := range spirv.Reachable(kernel) {
		for v := range f.Insts() {
			for _, arg := range v.Args {
				if _, placed := l.offsets[arg]; placed || !isShared(arg) {
					continue
				}
				if arg == u.DynamicShared || arg.Var.Linkage == spirv.Import {
					dynamic, align = append(dynamic, arg), max(align, arg.Alignment())
					continue
				}
				size := arg.Type.Elem.Size
				l.offsets[arg] = spirv.AlignUp(l.dynamic, arg.Alignment())
				if size >= vectorAlign {
					l.offsets[arg] = spirv.AlignUp(l.offsets[arg], vectorAlign)
				}
				if l.dynamic = l.offsets[arg] + size; !strings.HasPrefix(arg.Var.Name, emit.ScratchPrefix) {
					l.declared += size
				}
			}
		}
	}
	l.dynamic = spirv.AlignUp(l.dynamic, align)
	for _, v := range dynamic {
		l.offsets[v] = l.dynamic
	}
	return l
}

// wrapSharedOffsets computes offsets into shared memory in 32 bits. On AMD's GPUs they wrap there, and programs count on it.
// Shared memory is small, so the offsets of the lanes that use them lie close together, and NoSignedWrap says so.
func wrapSharedOffsets(f *spirv.Function) {
	f.Order()
	p := ssa.TracePointers(f)
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op.IsAccessChain() && v.Args[1].InFunction() && v.Args[1].Type == b.I64 && isShared(p.At(v).Root) {
			v.Args[1] = b.Emit(spirv.OpSConvert, b.I64, lowWord(b, v.Args[1], maxLowWordDepth))
			v.Args[1].Decor = []spirv.Decoration{{Kind: spirv.NoSignedWrap}}
		}
		return v
	})
	ssa.DCE(f)
}

const maxLowWordDepth = 6

// lowWord returns the low half of a 64-bit integer, from before any extension if it can.
func lowWord(b *spirv.Builder, v *spirv.Value, depth int) *spirv.Value {
	if n, known := v.Uint(); known {
		return b.Const(b.I32, n)
	}
	switch {
	case (v.Op == spirv.OpUConvert || v.Op == spirv.OpSConvert) && v.Args[0].Type == b.I32:
		return v.Args[0]
	case (v.Op == spirv.OpIAdd || v.Op == spirv.OpISub || v.Op == spirv.OpIMul) && depth > 0:
		return b.Emit(v.Op, b.I32, lowWord(b, v.Args[0], depth-1), lowWord(b, v.Args[1], depth-1))
	default:
		return b.Emit(spirv.OpUConvert, b.I32, v)
	}
}

package spirv

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// maxWidened bounds the depth of the arithmetic that is repeated for one index.
const maxWidened = 6

// widenIndices computes an index that depends on the thread in 64 bits, as far as that provably gives
// the same value. A CPU's compiler then sees that neighbouring threads have neighbouring addresses,
// and loads them as one vector. Through 32 bits it must allow for a wrap, and gathers them one by one.
func widenIndices(u *lowering) {
	if !u.target.CPU {
		return
	}
	for _, f := range u.Reached() {
		exposeIndices(u.Unit, f)
		w := widener{byThread: findThreadTerms(f)}
		w.ranges = ssa.FindRanges(f, u.target.Grids)
		w.widenShared(f)
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if w.extendsThread(v) {
				return w.extend(b, v.Op, v.Args[0], maxWidened)
			}
			return v
		})
		ssa.DCE(f)
	}
}

type widener struct {
	ranges   ssa.Ranges
	byThread map[*spirv.Value]bool
}

// findThreadTerms orders the blocks, and returns the values that a thread's index reaches through
// linear arithmetic.
func findThreadTerms(f *spirv.Function) map[*spirv.Value]bool {
	f.Order()
	found := map[*spirv.Value]bool{}
	for v := range f.Insts() {
		if c, _ := ssa.CoordinateOf(v); c.BuiltIn == spirv.LocalInvocationID || isLinear(v) && (found[v.Args[0]] || found[v.Args[1]]) {
			found[v] = true
		}
	}
	return found
}

// exposeIndices inlines the calls that take such a value, whose callees know nothing of it.
func exposeIndices(u *front.Unit, f *spirv.Function) {
	for n, found := 0, true; n < ssa.MaxRounds && found; n++ {
		byThread := findThreadTerms(f)
		found = false
		ssa.Inline(f, func(call *spirv.Value) bool {
			wanted := u.InProgram[call.Func] && slices.ContainsFunc(call.Args, func(arg *spirv.Value) bool { return byThread[arg] }) &&
				u.MayInline(call.Func, front.MediumFunction)
			found = found || wanted
			return wanted
		})
		if found {
			ssa.Mem2Reg(f)
		}
	}
}

func isLinear(v *spirv.Value) bool {
	return v.Op == spirv.OpIAdd || v.Op == spirv.OpISub || v.Op == spirv.OpIMul ||
		v.Op == spirv.OpShiftLeftLogical && v.Args[1].Op == spirv.OpConstant
}

func emitExact(b *spirv.Builder, op spirv.Op, x, y *spirv.Value) *spirv.Value {
	v := b.Emit(op, b.I64, x, y)
	v.Decor = []spirv.Decoration{{Kind: spirv.NoSignedWrap}}
	return v
}

func (w widener) extendsThread(v *spirv.Value) bool {
	return (v.Op == spirv.OpSConvert || v.Op == spirv.OpUConvert) && v.Type.Bits == 64 && len(v.Decor) == 0 &&
		v.Args[0].Type.Bits == 32 && w.byThread[v.Args[0]]
}

// extend returns v in 64 bits. by is OpSConvert or OpUConvert.
func (w widener) extend(b *spirv.Builder, by spirv.Op, v *spirv.Value, depth int) *spirv.Value {
	_, small := w.ranges.Largest(v)
	unsigned := small || by == spirv.OpUConvert
	axis, global := ssa.IsGlobalIndex(v)
	switch c, whole := ssa.CoordinateOf(v); {
	case unsigned && c.BuiltIn != 0:
		return whole
	case unsigned && global:
		ids := b.BuiltInVector(spirv.GlobalInvocationID, "__spirv_BuiltInGlobalInvocationId")
		return b.Extract(b.Load(ids.Type.Elem, ids, spirv.Access{}), axis)
	case depth == 0 || !w.byThread[v] || !isLinear(v):
	case small || by == spirv.OpSConvert && ssa.IsDecorated(v, spirv.NoSignedWrap):
		return emitExact(b, v.Op, w.extend(b, by, v.Args[0], depth-1), w.extend(b, by, v.Args[1], depth-1))
	}
	return b.Emit(by, b.I64, v)
}

// widenShared widens s[t + d] in shared memory for any d. The sum is within an array and t is
// small, so d lies far from where its sign would flip, even if it is unsigned and the sum wraps.
func (w widener) widenShared(f *spirv.Function) {
	const far = 1 << 30
	p := ssa.TracePointers(f)
	isNear := func(v *spirv.Value) bool {
		largest, ok := w.ranges.Largest(v)
		return ok && largest < far
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpInBoundsPtrAccessChain || p.At(v).Root.Type.Class != spirv.Workgroup {
			return v
		}
		index, stride, ok := scaled(v.Args[1])
		if !ok {
			index, stride = v.Args[1], 1
		}
		if !w.extendsThread(index) {
			return v
		}
		if total := index.Args[0]; (total.Op == spirv.OpIAdd || total.Op == spirv.OpISub) && slices.ContainsFunc(total.Args, isNear) {
			x, y := b.Emit(spirv.OpSConvert, b.I64, total.Args[0]), b.Emit(spirv.OpSConvert, b.I64, total.Args[1])
			if v.Args[1] = emitExact(b, total.Op, x, y); stride > 1 {
				v.Args[1] = emitExact(b, spirv.OpIMul, v.Args[1], b.Const64(stride))
			}
		}
		return v
	})
}

package front

import (
	"slices"

	"hipicd/kernel/spirv"
)

// replaceGroups turns OpenCL's operations on sub-groups into those on warps, and its operations on
// work-groups into barriers. A device's sub-groups are no warps, and do not forgive divergence.
func replaceGroups(u *Unit, f *spirv.Function) {
	const reduce = 0
	ofBlock := func(v *spirv.Value) bool { return v.Args[0] == u.Const32(spirv.ScopeWorkgroup) }
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		call := func(name string, args ...*spirv.Value) *spirv.Value { return b.Call(u.Function(name), args...) }
		byWords := func(name string, value, from *spirv.Value) *spirv.Value {
			if t := value.Type; t.Size > 0 && t.Size <= 8 && t.Members() == 0 {
				return moveByWords(b, u.Function(name), value, from)
			}
			return v
		}
		switch op := v.Op; {
		case op == spirv.OpLoad && v.Args[0].IsGlobal() && v.Args[0].Var.BuiltIn == spirv.SubgroupLocalInvocationID:
			return b.Coerce(call("__ockl_lane_u32"), v.Type)
		case op == spirv.OpSubgroupShuffleINTEL || op == spirv.OpGroupNonUniformShuffle:
			return byWords("__hipicd_read_lane", v.Args[len(v.Args)-2], v.Args[len(v.Args)-1])
		case op == spirv.OpSubgroupShuffleXorINTEL || op == spirv.OpGroupNonUniformShuffleXor:
			return byWords("__hipicd_read_lane_xor", v.Args[len(v.Args)-2], v.Args[len(v.Args)-1])
		case op == spirv.OpGroupBroadcast && ofBlock(v) && v.Args[2].Type.Members() == 0:
			return byWords("__hipicd_read_thread", v.Args[1], v.Args[2])
		case op == spirv.OpGroupAll && ofBlock(v):
			return b.Coerce(call("__chip_group_all", v.Args[1]), v.Type)
		case op == spirv.OpGroupAny && ofBlock(v):
			return b.Coerce(call("__chip_group_any", v.Args[1]), v.Type)
		case op == spirv.OpGroupIAdd && ofBlock(v) && slices.Equal(v.Lits, []uint32{reduce}) && v.Type == u.I32:
			return call("__ockl_wgred_add_i32", v.Args[1])
		default:
			return v
		}
	})
}

// moveByWords passes a scalar through a function that exchanges 32 bits between threads.
func moveByWords(b *spirv.Builder, move *spirv.Function, value, from *spirv.Value) *spirv.Value {
	integer := b.Int(8 * value.Type.Size)
	bits := b.Coerce(value, integer)
	moved := b.Coerce(b.Call(move, bits, from), integer)
	if integer == b.I64 {
		high := b.Call(move, b.Emit(spirv.OpShiftRightLogical, integer, bits, b.Const64(32)), from)
		moved = b.Emit(spirv.OpBitwiseOr, integer, moved, b.Emit(spirv.OpShiftLeftLogical, integer, b.Coerce(high, integer), b.Const64(32)))
	}
	return b.Coerce(moved, value.Type)
}

package spirv

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

var subGroupOps = []spirv.Op{spirv.OpSubgroupShuffleINTEL, spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupBroadcast, spirv.OpGroupIAdd, spirv.OpGroupAny}

func laneOf(b *spirv.Builder, thread *spirv.Value) *spirv.Value {
	return b.Emit(spirv.OpBitwiseAnd, b.I32, thread, b.Const32(abi.WarpSize-1))
}

// emitShuffle gives 0 for a lane that a block's last warp lacks, whose value the device leaves undefined.
func emitShuffle(b *spirv.Builder, value, lane, thread, threads *spirv.Value) *spirv.Value {
	lane = laneOf(b, lane)
	from := b.Emit(spirv.OpBitwiseOr, b.I32, b.Emit(spirv.OpBitwiseAnd, b.I32, thread, b.Const32(-abi.WarpSize)), lane)
	received := b.Emit(spirv.OpSubgroupShuffleINTEL, b.I32, value, lane)
	return b.Emit(spirv.OpSelect, b.I32, b.Emit(spirv.OpULessThan, b.Bool, from, threads), received, b.Const32(0))
}

// emitBallot adds up the lanes' bits, since SPIR-V has a ballot only from version 1.3, which Intel's GPUs need not read.
func emitBallot(b *spirv.Builder, predicate, thread *spirv.Value) *spirv.Value {
	bit := b.Emit(spirv.OpShiftLeftLogical, b.I32, b.Coerce(b.Coerce(predicate, b.Bool), b.I32), laneOf(b, thread))
	sum := b.Emit(spirv.OpGroupIAdd, b.I32, b.Const32(spirv.ScopeSubgroup), bit)
	sum.Lits = []uint32{spirv.GroupReduce}
	return sum
}

// lineUpWarps makes each warp of a kernel that uses sub-groups one sub-group. Devices cut a block with rows into sub-groups in
// their own ways, so the device sees only blocks of one dimension: either the kernel counts on such launches, or the runtime
// passes the true shape as an argument, from which each thread works out its place.
func lineUpWarps(u *lowering) {
	r := reshaper{Unit: u.Unit, versions: map[*spirv.Function]*spirv.Function{}}
	for _, k := range u.Live() {
		switch {
		case !k.SubGroups:
		case emit.LikelyPromise(k, u.target.Promise).Blocks == abi.AnyBlocks:
			r.reshape(k.Func, k.AddArg(abi.ArgShape, abi.Span{}, u.I32))
		default:
			k.Blocks = max(k.Blocks, abi.FlatBlocks)
			dropRows(k.Func)
		}
	}
}

// dropRows simplifies the thread's place in a block of one dimension.
func dropRows(f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch c, _ := ssa.CoordinateOf(v); {
		case c.Axis > 0 && c.BuiltIn == spirv.LocalInvocationID:
			return b.Const(v.Type, 0)
		case c.Axis > 0 && c.BuiltIn == spirv.WorkgroupSize:
			return b.Const(v.Type, 1)
		default:
			return v
		}
	})
	ssa.SimplifyCFG(f)
}

type reshaper struct {
	*front.Unit
	// versions maps a function to its copy that takes the shape, or to itself if it has no use for that.
	versions map[*spirv.Function]*spirv.Function
}

var shapedBuiltIns = []spirv.BuiltIn{
	spirv.LocalInvocationID, spirv.WorkgroupSize, spirv.EnqueuedWorkgroupSize, spirv.GlobalInvocationID, spirv.GlobalSize,
}

func readsShape(v *spirv.Value) bool {
	return v.Op == spirv.OpLoad && v.Args[0].IsGlobal() && v.Args[0].Type.Class == spirv.Input && slices.Contains(shapedBuiltIns, v.Args[0].Var.BuiltIn)
}

func (r reshaper) versionOf(f *spirv.Function) *spirv.Function {
	if r.versions[f] != nil {
		return r.versions[f]
	}
	r.versions[f] = f
	for v := range f.Insts() {
		if readsShape(v) || v.Op == spirv.OpFunctionCall && r.versionOf(v.Func) != v.Func {
			c := r.Clone(f)
			c.NoInline, c.Outlined, r.versions[f] = f.NoInline, f.Outlined, c
			r.reshape(c, c.AddParam(r.I32))
			break
		}
	}
	return r.versions[f]
}

func (r reshaper) reshape(f *spirv.Function, shape *spirv.Value) {
	start := f.At(&spirv.Block{})
	vectors := unpackShape(start, shape)
	f.Rewrite(func(_ *spirv.Builder, v *spirv.Value) *spirv.Value {
		if readsShape(v) {
			return vectors[v.Args[0].Var.BuiltIn]
		}
		if v.Op == spirv.OpFunctionCall && r.versionOf(v.Func) != v.Func {
			v.Func, v.Args = r.versionOf(v.Func), append(v.Args, shape)
		}
		return v
	})
	f.Prepend(func(b *spirv.Builder) {
		for _, v := range start.Block.Insts {
			b.Append(v)
		}
	})
	ssa.SimplifyCFG(f)
}

// unpackShape returns what the built-in variables would hold in a block of the true shape.
func unpackShape(b *spirv.Builder, shape *spirv.Value) map[spirv.BuiltIn]*spirv.Value {
	read := func(which spirv.BuiltIn, name string, axis int) *spirv.Value {
		variable := b.BuiltInVector(which, "__spirv_BuiltIn"+name)
		return b.Extract(b.Load(variable.Type.Elem, variable, spirv.Access{}), axis)
	}
	op := func(op spirv.Op, x, y *spirv.Value) *spirv.Value { return b.Emit(op, x.Type, x, y) }
	// For numbers and divisors up to 2¹⁰, a product with a reciprocal of 20 bits gives the exact quotient.
	const reciprocalBits = 2 * abi.ShapeBits
	var id, size, globalID, globalSize [3]*spirv.Value
	rest := b.Coerce(read(spirv.LocalInvocationID, "LocalInvocationId", 0), b.I32)
	for axis := range 3 {
		less := op(spirv.OpBitwiseAnd, op(spirv.OpShiftRightLogical, shape, b.Const32(axis*abi.ShapeBits)), b.Const32(1<<abi.ShapeBits-1))
		length := op(spirv.OpIAdd, less, b.Const32(1))
		reciprocal := op(spirv.OpUDiv, op(spirv.OpIAdd, less, b.Const32(1<<reciprocalBits)), length)
		quotient := op(spirv.OpShiftRightLogical, op(spirv.OpIMul, rest, reciprocal), b.Const32(reciprocalBits))
		id[axis], size[axis] = b.Coerce(op(spirv.OpISub, rest, op(spirv.OpIMul, quotient, length)), b.I64), b.Coerce(length, b.I64)
		globalID[axis] = op(spirv.OpIAdd, op(spirv.OpIMul, read(spirv.WorkgroupID, "WorkgroupId", axis), size[axis]), id[axis])
		globalSize[axis] = op(spirv.OpIMul, read(spirv.NumWorkgroups, "NumWorkgroups", axis), size[axis])
		rest = quotient
	}
	vector := func(axes [3]*spirv.Value) *spirv.Value { return b.Construct(b.Vector(b.I64, 3), axes[:]...) }
	return map[spirv.BuiltIn]*spirv.Value{
		spirv.LocalInvocationID: vector(id), spirv.WorkgroupSize: vector(size), spirv.EnqueuedWorkgroupSize: vector(size),
		spirv.GlobalInvocationID: vector(globalID), spirv.GlobalSize: vector(globalSize),
	}
}

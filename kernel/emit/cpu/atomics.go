package cpu

import (
	"math"

	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
)

// emitAtomic has the lanes take turns, unless they can be served together.
func (e *emitter) emitAtomic(v *spirv.Value) {
	word := v.Type
	if v.Op == spirv.OpAtomicStore {
		word = v.Args[3].Type
	}
	if !e.probeAccess(v.Args[0], sizeOf(word), v.Op != spirv.OpAtomicLoad) {
		if e.used[v.Index] {
			e.defineAs(v, e.loadByLane(llvm.TypeOf(word), e.operand(v.Args[0])))
		}
		return
	}
	one := e.Atomic
	if isExclusive(v.Args[0]) {
		one = e.Exclusive
	}
	args := e.operands(llvm.AtomicOperands(v))
	oneAddress := !e.serial && args[0].Type.Lanes == 0
	if oneAddress && e.emitCombinedAtomic(v, args[0], one) {
		return
	}
	var results []llvm.Type
	if e.used[v.Index] {
		results = []llvm.Type{llvm.TypeOf(v.Type)}
	}
	inTurn := func() {
		for _, result := range e.eachLane(results, args, func(_ llvm.Value, args []llvm.Value) []llvm.Value {
			return []llvm.Value{one(v, args)}[:len(results)]
		}) {
			e.defineAs(v, result)
		}
	}
	if !oneAddress || isExclusive(v.Args[0]) || v.Op == spirv.OpAtomicStore {
		inTurn()
		return
	}
	// The lanes take their turns on a copy, which then replaces the original if that is still the same.
	address, bits := args[0], llvm.Int(8*word.Size)
	args[0], one = e.Bytes(v.Type.Size, v.Type.Size), e.Exclusive
	e.update(address, bits, func(old llvm.Value) llvm.Value {
		e.Store(args[0], old, 1)
		inTurn()
		return e.Load(bits, args[0], 1)
	})
}

// update replaces a word atomically by what change makes of it. That may be run more than once.
func (e *emitter) update(address llvm.Value, word llvm.Type, change func(old llvm.Value) llvm.Value) {
	e.Loop(e.Emit(word, "load atomic %v, %v monotonic, align %d", word, address, word.Size()), func(old llvm.Value) (seen, again llvm.Value) {
		pair := e.Emit(llvm.Struct(word, llvm.Bool), "cmpxchg %v, %v, %v seq_cst seq_cst", address, old, change(old))
		return e.Emit(word, "extractvalue %v, 0", pair), e.Not(e.Emit(llvm.Bool, "extractvalue %v, 1", pair))
	})
}

// reductions gives, for each atomic whose operands can be combined first, the intrinsic that does it and a neutral operand.
var reductions = map[spirv.Op]struct {
	name    string
	neutral int64
}{
	spirv.OpAtomicIAdd: {"add", 0}, spirv.OpAtomicISub: {"add", 0}, spirv.OpAtomicOr: {"or", 0}, spirv.OpAtomicXor: {"xor", 0},
	spirv.OpAtomicAnd: {"and", -1}, spirv.OpAtomicUMax: {"umax", 0}, spirv.OpAtomicUMin: {"umin", -1},
	spirv.OpAtomicSMax: {"smax", math.MinInt64}, spirv.OpAtomicSMin: {"smin", math.MaxInt64},
}

// emitCombinedAtomic does in one access what the lanes would do one straight after another at one address, if it can.
func (e *emitter) emitCombinedAtomic(v *spirv.Value, address llvm.Value, one func(*spirv.Value, []llvm.Value) llvm.Value) bool {
	t := llvm.TypeOf(v.Type)
	reduction, reduces := reductions[v.Op]
	switch {
	case v.Op == spirv.OpAtomicLoad:
		e.defineAs(v, e.Splat(one(v, []llvm.Value{address}), e.mask.Type.Lanes))
	case v.Op == spirv.OpAtomicIAdd && e.used[v.Index]:
		values := e.vector(v.Args[3])
		values = e.Select(e.mask, values, llvm.Zero(values.Type))
		sums := e.prefixSums(values)
		old := one(v, []llvm.Value{address, e.Extract(sums, llvm.Const(llvm.I32, int64(values.Type.Lanes-1)))})
		e.defineAs(v, e.Binary("add", e.Splat(old, values.Type.Lanes), e.Binary("sub", sums, values)))
	case e.used[v.Index]:
		return false
	case reduces:
		values := e.vector(v.Args[3])
		values = e.Select(e.mask, values, llvm.Const(values.Type, reduction.neutral>>(64-v.Type.Bits)))
		one(v, []llvm.Value{address, e.Intrinsic(t, "vector.reduce."+reduction.name, values)})
	case v.Op == spirv.OpAtomicFAddEXT:
		e.addFloats(address, e.vector(v.Args[3]), v.Type, isExclusive(v.Args[0]))
	default:
		return false
	}
	return true
}

func (e *emitter) prefixSums(v llvm.Value) llvm.Value {
	for distance := 1; distance < v.Type.Lanes; distance *= 2 {
		v = e.Binary("add", v, e.Shuffle(llvm.Zero(v.Type), v, v.Type.Lanes, func(lane int) int64 { return int64(v.Type.Lanes + lane - distance) }))
	}
	return v
}

// addFloats adds the lanes to memory in their order, since a sum that was made first would round differently.
func (e *emitter) addFloats(address, values llvm.Value, t *spirv.Type, exclusive bool) {
	word, float := llvm.Int(t.Bits), llvm.TypeOf(t)
	values = e.Select(e.mask, values, llvm.Real(values.Type, math.Copysign(0, -1)))
	add := func(old llvm.Value) llvm.Value {
		return e.Cast("bitcast", e.Intrinsic(float, "vector.reduce.fadd", e.Cast("bitcast", old, float), values), word)
	}
	if exclusive {
		e.Store(address, add(e.Load(word, address, 1)), 1)
	} else {
		e.update(address, word, add)
	}
}

// emitFence orders memory for other blocks and the host. A block runs on one thread, so it needs no fence of its own.
func (e *emitter) emitFence(scope *spirv.Value) {
	if n, known := scope.Int(); !known || n < spirv.ScopeWorkgroup {
		e.Emit(llvm.Void, "fence seq_cst")
	}
}

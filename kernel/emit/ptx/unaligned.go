package ptx

import (
	"slices"

	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// LLVM's SPIR-V back end drops the alignment of each copy and fill, so a struct would move a byte at a time.
// Its address is nearly always aligned, which a test at run time shows.

// maxInlineCopy is the most bytes that LLVM copies or fills without a loop, for which alignment makes no difference.
const maxInlineCopy = 127

// run is neighbouring loads, or stores, that state no alignment and lie at constant distances from one address.
type run struct {
	base     *spirv.Value
	accesses []*spirv.Value
	offsets  []int
}

// needsTest reports whether LLVM cannot infer a pointer's alignment. Outside the kernel's own function, most lead to private memory.
func (e *emitter) needsTest(pointer *spirv.Value) bool {
	root := e.pointers.At(pointer).Root
	return e.function == e.Func && !root.IsLocal() && root != e.ArgBlock && (root.Op != spirv.OpFunctionParameter || !root.Var.ByVal)
}

// findRuns returns the run of each access that is in one with more than single bytes.
func (e *emitter) findRuns() map[*spirv.Value]*run {
	runs := map[*spirv.Value]*run{}
	var r run
	end := func() {
		if whole := r; slices.ContainsFunc(r.accesses, func(v *spirv.Value) bool { return bytesOf(v) > 1 }) {
			for _, v := range r.accesses {
				runs[v] = &whole
			}
		}
		r = run{}
	}
	for v := range e.function.Insts() {
		if (v.Op == spirv.OpLoad || v.Op == spirv.OpStore) && v.Access() == (spirv.Access{Align: 1}) && e.needsTest(v.Args[0]) {
			base, offset := splitAddress(v.Args[0])
			if base != r.base || v.Op != r.accesses[0].Op {
				end()
			}
			r = run{base, append(r.accesses, v), append(r.offsets, offset)}
		} else if ssa.TouchesMemory(v) || v.Op.IsTerminator() {
			end()
		}
	}
	return runs
}

func bytesOf(access *spirv.Value) int {
	if access.Op == spirv.OpStore {
		return access.Args[1].Type.Size
	}
	return access.Type.Size
}

// splitAddress strips the constant offsets from a pointer.
func splitAddress(pointer *spirv.Value) (base *spirv.Value, offset int) {
	for pointer.Op.IsAccessChain() {
		bytes, known := pointer.Args[1].Int()
		if !known {
			break
		}
		pointer, offset = pointer.Args[0], offset+bytes
	}
	return pointer, offset
}

// emitInRun emits a whole run at its first load or at its last store, so that the accesses share a test and LLVM can join them.
func (e *emitter) emitInRun(v *spirv.Value, r *run) llvm.Value {
	if v.Op == spirv.OpLoad && v != r.accesses[0] || v.Op == spirv.OpStore && v != r.accesses[len(r.accesses)-1] {
		return e.values[v.Index]
	}
	first, span, widest, loaded := slices.Min(r.offsets), 0, 0, map[*spirv.Value]llvm.Variable{}
	for i, access := range r.accesses {
		span, widest = max(span, r.offsets[i]-first+bytesOf(access)), max(widest, bytesOf(access))
		if v.Op == spirv.OpLoad {
			loaded[access] = e.Variable(llvm.TypeOf(access.Type))
		}
	}
	start := e.Offset(e.operand(r.base), first)
	arm := 0
	e.byAlignment([]llvm.Value{start}, span, widest, func(align int) {
		arm++
		for i, access := range r.accesses {
			distance := r.offsets[i] - first
			address, own := e.Offset(start, distance), spirv.Access{Align: align}.At(distance).Align
			if v.Op == spirv.OpStore {
				e.Store(address, e.operand(access.Args[1]), own)
				continue
			}
			value := e.Load(loaded[access].Type, address, own)
			if arm == 2 { // LLVM would merge arms that look alike, and keep the least alignment
				value = e.Emit(value.Type, "freeze %v", value)
			}
			e.Set(loaded[access], value)
		}
	})
	for _, access := range r.accesses {
		if v.Op == spirv.OpLoad {
			e.values[access.Index] = e.Get(loaded[access])
		}
	}
	return e.values[v.Index]
}

// emitBulk emits a copy or a fill, whose first operands are so many pointers. Its third is the size.
func (e *emitter) emitBulk(name string, v *spirv.Value, pointers int, access spirv.Access) {
	args, tested := e.operands(v.Args), map[int]bool{}
	size, _ := v.Args[2].Int()
	var addresses []llvm.Value
	for i := range pointers {
		if tested[i] = access.Align <= 1 && size > 0 && size <= maxInlineCopy && e.needsTest(v.Args[i]); tested[i] {
			addresses = append(addresses, args[i])
		}
	}
	e.byAlignment(addresses, size, min(size&-size, wordBytes), func(align int) {
		operands := append(slices.Clone(args), llvm.Constant(e.function.Module.ConstBool(access.Volatile)))
		for i := range pointers {
			if operands[i] = aligned(args[i], max(access.Align, 1)); tested[i] {
				operands[i] = aligned(args[i], align)
			}
		}
		e.Intrinsic(llvm.Void, name, operands...)
	})
}

// byAlignment emits an access up to three times: for addresses that are aligned as an array's elements of its size would be,
// for those that are aligned to its widest scalar, and for any.
func (e *emitter) byAlignment(addresses []llvm.Value, size, scalar int, access func(align int)) {
	if len(addresses) == 0 {
		access(1)
		return
	}
	bits := llvm.Zero(llvm.I64)
	for _, address := range addresses {
		bits = e.Binary("or", bits, e.Cast("ptrtoint", address, llvm.I64))
	}
	var try func(alignments []int) llvm.Value
	try = func(alignments []int) llvm.Value {
		first := func() llvm.Value { access(alignments[0]); return llvm.Value{Type: llvm.Void} }
		if len(alignments) == 1 {
			return first()
		}
		isAligned := e.Compare("icmp eq", e.With("and", bits, int64(alignments[0]-1)), llvm.Zero(llvm.I64))
		return e.Either(isAligned, first, func() llvm.Value { return try(alignments[1:]) })
	}
	try(slices.Compact([]int{max(min(size&-size, widestAlignment), scalar), scalar, 1}))
}

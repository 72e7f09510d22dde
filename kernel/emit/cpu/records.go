package cpu

import (
	"slices"

	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// When each lane stores a whole struct into an array, no member's store is contiguous, but together they are.

// maxMembers bounds the shuffle that interleaves them.
const maxMembers = 8

// recordAt returns the stores, from the first instruction on, that fill each lane's stride with members of one size, in
// order and with only arithmetic between them. It is nil if there are none such.
func (e *emitter) recordAt(insts []*spirv.Value) (stores []*spirv.Value) {
	first := insts[0]
	if first.Op != spirv.OpStore || e.Stepping || e.Probe || e.checked != nil {
		return nil
	}
	address, size := e.at(first.Args[0], e.block), first.Args[1].Type.Size
	members := int(address.stride) / size
	if address.kind != strided || members < 2 || members > maxMembers || int(address.stride) != members*size {
		return nil
	}
	base, start := e.splitOffset(first.Args[0])
	for _, v := range insts {
		if v.Op != spirv.OpStore && !ssa.TouchesMemory(v) {
			continue
		}
		if v.Op != spirv.OpStore || v.Access().Volatile {
			return nil
		}
		t := v.Args[1].Type
		if own, offset := e.splitOffset(v.Args[0]); own != base || offset != start+len(stores)*size || t.Size != size ||
			t.Op != spirv.OpTypeInt && t.Op != spirv.OpTypeFloat {
			return nil
		}
		if stores = append(stores, v); len(stores) == members {
			return stores
		}
	}
	return nil
}

// splitOffset gives the constant part of an address, and the first value that is computed as the rest is.
func (e *emitter) splitOffset(pointer *spirv.Value) (base *spirv.Value, offset int) {
	for ; ssa.DerivesPointer(pointer); pointer = pointer.Args[0] {
		if pointer.Op.IsAccessChain() {
			n, known := pointer.Args[1].Int()
			if !known {
				break
			}
			offset += n
		}
	}
	if e.numbers == nil {
		e.numbers = ssa.NumberValues(e.function)
	}
	return e.numbers.Of(pointer), offset
}

// emitRecord makes the stores of a record, with one for each row if the warp is full.
func (e *emitter) emitRecord(stores []*spirv.Value) {
	pointer, lanes, n := stores[0].Args[0], e.shape.rowLanes(), len(stores)
	together := func() llvm.Value {
		word := llvm.Int(8 * stores[0].Args[1].Type.Size).Of(lanes)
		for row := range e.shape.rows() {
			members := slices.Repeat([]llvm.Value{llvm.Zero(word)}, maxMembers)
			for i, v := range stores {
				members[i] = e.Cast("bitcast", e.Slice(e.vector(v.Args[1]), row*lanes, lanes), word)
			}
			all := e.Concat(members)
			e.Store(e.base(pointer, row), e.Shuffle(all, llvm.Poison(all.Type), n*lanes, func(i int) int64 { return int64(i%n*lanes + i/n) }), 1)
		}
		return llvm.Value{Type: llvm.Void}
	}
	e.Either(e.Binary("and", e.exact(pointer), e.hasAllLanes()), together, func() llvm.Value {
		for _, v := range stores {
			e.newAccess(v, v.Args[1].Type).scatter(e.vector(v.Args[1]))
		}
		return llvm.Value{Type: llvm.Void}
	})
}

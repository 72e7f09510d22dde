package cpu

import (
	"fmt"

	"hipicd/kernel/emit"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// No access claims any alignment: x86 needs none, and LLVM would pick instructions that fault without it.

// maxSpacing is the greatest stride, in elements, at which a masked access of the whole span beats a gather.
const maxSpacing = 4

// access is a load or a store by the lanes of a warp.
type access struct {
	*emitter
	pointer *spirv.Value
	address layout
	element *spirv.Type
	// start gives the address of a row's first lane, and holds says whether the layout is right. Neither applies to a
	// varying address.
	start func(row int) llvm.Value
	holds func() llvm.Value
}

func (e *emitter) newAccess(v *spirv.Value, element *spirv.Type) access {
	pointer := v.Args[0]
	a := access{emitter: e, pointer: pointer, address: e.at(pointer, e.block), element: element}
	a.start, a.holds = func(row int) llvm.Value { return e.base(pointer, row) }, func() llvm.Value { return e.exact(pointer) }
	if a.address.kind == varying {
		a.hopeForRows()
	}
	if !e.serial && !isExclusive(pointer) && (a.address.kind == varying || a.address.stride != 0 && a.spacing() == 0) {
		e.scatters = true
	}
	return a
}

// isExclusive reports whether only the thread that runs the block can reach what a pointer points to.
func isExclusive(pointer *spirv.Value) bool {
	root := ssa.RootOf(pointer)
	return emit.IsShared(root) || root.IsLocal()
}

// keepOrder stops LLVM from moving or merging accesses across a volatile one. Masked accesses cannot be volatile themselves.
func (e *emitter) keepOrder(v *spirv.Value) {
	if v.Access().Volatile && !isExclusive(v.Args[0]) {
		e.Emit(llvm.Void, `call void asm sideeffect "", "~{memory}"()`)
	}
}

func (e *emitter) emitLoad(v *spirv.Value) {
	e.probeAccess(v.Args[0], sizeOf(v.Type), false)
	a := e.newAccess(v, v.Type)
	e.keepOrder(v)
	a.prefetch()
	e.define(v, a.loadBase, func() llvm.Value {
		if a.isWholeVector() {
			return e.Load(vectorType(a.element), e.base(a.pointer, 0), 1)
		}
		return a.choosePath(a.loadFullRow, a.loadRow, a.gather)
	})
	e.keepOrder(v)
}

func (e *emitter) emitStore(v *spirv.Value) {
	if !e.probeAccess(v.Args[0], sizeOf(v.Args[1].Type), true) {
		return
	}
	a, stored := e.newAccess(v, v.Args[1].Type), v.Args[1]
	e.keepOrder(v)
	defer e.keepOrder(v)
	if a.address.kind == uniform {
		a.storeLast(e.operand(stored))
		return
	}
	value := e.vector(stored)
	if a.isWholeVector() {
		address := e.base(a.pointer, 0)
		e.Store(address, e.Select(e.mask, value, e.Load(value.Type, address, 1)), 1)
		return
	}
	scatter := func() llvm.Value { return a.scatter(value) }
	if a.spacing() == 0 || a.spacing() > 1 && !a.hasMaskedAccess() {
		scatter()
		return
	}
	part := func(row int) llvm.Value { return a.Slice(value, row*a.shape.rowLanes(), a.shape.rowLanes()) }
	a.choosePath(func(row int) llvm.Value { return a.storeRow(row, part(row), llvm.True(a.shape.rowLanes())) },
		func(row int) llvm.Value { return a.storeRow(row, part(row), a.rowMask(row)) }, scatter)
}

// isWholeVector reports whether the lanes take one element each of an interleaved variable. No other warp has a part in
// that, so it needs no mask, and LLVM can keep it in registers.
func (a access) isWholeVector() bool {
	root := ssa.RootOf(a.pointer)
	return a.interleaved[root] > 0 && (a.pointer == root || a.pointer.Args[0] == root && a.at(a.pointer.Args[1], a.block).kind == uniform)
}

// spacing is the stride in elements, or 0 if the rows are not worth taking whole.
func (a access) spacing() int {
	size := int64(a.element.Size)
	if n := a.address.stride / size; a.address.stride%size == 0 && n >= -1 && n <= maxSpacing {
		return int(n)
	}
	return 0
}

// hasMaskedAccess reports whether the processor can mask such elements. LLVM would otherwise write a branch for each.
func (a access) hasMaskedAccess() bool {
	return a.level >= AVX512 || a.level >= AVX2 && a.element.Size >= 4
}

// choosePath makes an access row by row where the addresses allow it, and otherwise lane by lane. A warp that has all
// of its lanes takes a path without masks, since a masked access is slow to miss the cache and to read a recent store.
func (a access) choosePath(ofFullRow, ofRow func(row int) llvm.Value, scattered func() llvm.Value) llvm.Value {
	if a.address.kind == varying {
		return scattered()
	}
	byRows := func(ofRow func(int) llvm.Value) func() llvm.Value {
		return func() llvm.Value {
			rows := make([]llvm.Value, a.shape.rows())
			for row := range rows {
				rows[row] = ofRow(row)
			}
			if rows[0].Type == llvm.Void {
				return rows[0]
			}
			return a.Concat(rows)
		}
	}
	ifExact := func(path func() llvm.Value) llvm.Value {
		if a.address.guarded {
			return a.Either(a.holds(), path, scattered)
		}
		return path()
	}
	if a.isFull() {
		return ifExact(byRows(ofFullRow))
	}
	return a.Either(a.Binary("and", a.holds(), a.hasAllLanes()), byRows(ofFullRow), func() llvm.Value {
		if a.address.stride == 0 || a.spacing() != 0 && a.hasMaskedAccess() {
			return ifExact(byRows(ofRow))
		}
		return scattered()
	})
}

func (a access) rowMask(row int) llvm.Value {
	return a.Slice(a.mask, row*a.shape.rowLanes(), a.shape.rowLanes())
}

// loadBase reads the one element that a row shares. A row without lanes may have any address, so it reads the launch instead.
func (a access) loadBase(row int) llvm.Value {
	address := a.start(row)
	if a.address.kind != uniform && a.shape.rows() > 1 {
		address = a.Select(a.any(a.rowMask(row)), address, a.launch)
	}
	if a.isArgument(a.pointer) {
		return a.LoadInvariant(llvm.TypeOf(a.element), address, 1)
	}
	return a.Load(llvm.TypeOf(a.element), address, 1)
}

// span is the elements from a row's first to its last, and for each lane its place among them.
type span struct {
	start  llvm.Value
	length int
	place  func(lane int) int64
}

func (a access) spanOf(row int) span {
	lanes, spacing, base := a.shape.rowLanes(), a.spacing(), a.start(row)
	if spacing < 0 {
		return span{a.Offset(base, (1-lanes)*a.element.Size), lanes, func(lane int) int64 { return int64(lanes - 1 - lane) }}
	}
	return span{base, lanes * spacing, func(lane int) int64 { return int64(lane * spacing) }}
}

// scatterOver moves each lane of a row to its place in a span, and puts zeros between them.
func (a access) scatterOver(s span, v llvm.Value) llvm.Value {
	lanes := map[int64]int64{}
	for lane := range v.Type.Lanes {
		lanes[s.place(lane)] = int64(lane)
	}
	return a.Shuffle(v, llvm.Zero(v.Type), s.length, func(i int) int64 {
		if lane, taken := lanes[int64(i)]; taken {
			return lane
		}
		return int64(v.Type.Lanes)
	})
}

func (a access) loadRow(row int) llvm.Value {
	if a.address.stride == 0 {
		return a.Splat(a.loadBase(row), a.shape.rowLanes())
	}
	s := a.spanOf(row)
	all := a.masked("load", llvm.TypeOf(a.element).Of(s.length), s.start, a.scatterOver(s, a.rowMask(row)))
	return a.Shuffle(all, llvm.Poison(all.Type), a.shape.rowLanes(), s.place)
}

// loadFullRow reads no byte before its first lane's or after its last one's.
func (a access) loadFullRow(row int) llvm.Value {
	t, base, lanes, spacing := llvm.TypeOf(a.element), a.start(row), a.shape.rowLanes(), a.spacing()
	switch {
	case a.address.stride == 0:
		return a.Splat(a.Load(t, base, 1), lanes)
	case spacing == 0:
		all := llvm.Poison(t.Of(lanes))
		for lane := range lanes {
			all = a.Emit(all.Type, "insertelement %v, %v, i32 %d", all, a.Load(t, a.Offset(base, lane*int(a.address.stride)), 1), lane)
		}
		return all
	case spacing > 1:
		length, gap := lanes/2*spacing, spacing-1
		low, high := a.Load(t.Of(length), base, 1), a.Load(t.Of(length), a.Offset(base, (length-gap)*a.element.Size), 1)
		return a.Shuffle(low, high, lanes, func(lane int) int64 { return int64(lane*spacing + lane/(lanes/2)*gap) })
	}
	s := a.spanOf(row)
	all := a.Load(t.Of(lanes), s.start, 1)
	return a.Shuffle(all, llvm.Poison(all.Type), lanes, s.place)
}

func (a access) gather() llvm.Value {
	addresses := a.vector(a.pointer)
	if a.level >= AVX2 && a.element.Size >= 4 {
		return a.masked("gather", vectorType(a.element), addresses, a.mask)
	}
	return a.loadByLane(llvm.TypeOf(a.element), addresses)
}

func (e *emitter) loadByLane(t llvm.Type, addresses llvm.Value) llvm.Value {
	return e.eachLane([]llvm.Type{t}, []llvm.Value{addresses}, func(_ llvm.Value, args []llvm.Value) []llvm.Value {
		return []llvm.Value{e.Load(t, args[0], 1)}
	})[0]
}

// scatter stores lane by lane. Only AVX-512 has an instruction for it, which is no faster.
func (a access) scatter(value llvm.Value) llvm.Value {
	a.eachLane(nil, []llvm.Value{a.vector(a.pointer), value}, func(_ llvm.Value, args []llvm.Value) []llvm.Value {
		a.Store(args[0], args[1], 1)
		return nil
	})
	return llvm.Value{Type: llvm.Void}
}

// storeLast stores at an address that all lanes share. The last lane's value wins, as in a scatter.
func (a access) storeLast(value llvm.Value) {
	if value.Type.Lanes > 0 {
		value = a.Extract(value, a.lastLane(a.bits(a.mask)))
	}
	a.Store(a.base(a.pointer, 0), value, 1)
}

func (a access) storeRow(row int, value, mask llvm.Value) llvm.Value {
	s := a.spanOf(row)
	return a.Emit(llvm.Void, "call void @llvm.masked.store(%v, %s, %v)", a.scatterOver(s, value), unaligned(s.start), a.scatterOver(s, mask))
}

func unaligned(address llvm.Value) string {
	return fmt.Sprintf("%v align 1 %s", address.Type, address.Name)
}

func (a access) masked(op string, t llvm.Type, address, mask llvm.Value) llvm.Value {
	return a.Emit(t, "call %v @llvm.masked.%s(%s, %v, %v)", t, op, unaligned(address), mask, llvm.Zero(t))
}

// emitMemoryIntrinsic writes a copy or a fill that is too long for expandCopies.
func (e *emitter) emitMemoryIntrinsic(name string, v *spirv.Value) {
	if v.Args[1].Type.IsPointer() {
		e.probeAccess(v.Args[1], e.operand(v.Args[2]), false)
	}
	if !e.probeAccess(v.Args[0], e.operand(v.Args[2]), true) {
		return
	}
	e.eachLane(nil, e.operands(v.Args), func(_ llvm.Value, args []llvm.Value) []llvm.Value {
		e.Intrinsic(llvm.Void, name, append(args, llvm.Zero(llvm.Bool))...)
		return nil
	})
}

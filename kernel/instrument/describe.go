package instrument

import (
	"cmp"
	"strings"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// uses is what a function does with the values that it loads.
type uses struct {
	used     map[*spirv.Value]bool
	computed map[*spirv.Value]bool // with, as numbers
	// guesses are the loads that give a compare-and-swap its first expected value. Nothing depends on their being right.
	guesses map[*spirv.Value]bool
	// bitFields are the loads of words that are stored back with some bits replaced.
	bitFields map[*spirv.Value]bool
	// steering has the values that may decide what a thread does. The others only go into what it writes to global memory.
	steering map[*spirv.Value]bool
}

func findUses(f *spirv.Function) uses {
	u := uses{map[*spirv.Value]bool{}, map[*spirv.Value]bool{}, map[*spirv.Value]bool{}, map[*spirv.Value]bool{}, findSteering(f)}
	numbers := ssa.NumberValues(f)
	isFrom := func(load, pointer *spirv.Value) bool {
		return load.Op == spirv.OpLoad && numbers.Of(uncast(load.Args[0])) == numbers.Of(uncast(pointer))
	}
	for v := range f.Insts() {
		for _, arg := range v.Args {
			u.used[arg], u.computed[arg] = true, u.computed[arg] || computes(v)
		}
		switch {
		case v.Op == spirv.OpAtomicCompareExchange, v.Calls(narrowAtomicName):
			for source := range sourcesOf(v.Args[len(v.Args)-1], map[*spirv.Value]bool{}) {
				u.guesses[source] = u.guesses[source] || isFrom(source, v.Args[0])
			}
		case v.Op == spirv.OpStore:
			kept := v.Args[1]
			if kept.Op == spirv.OpBitwiseOr {
				kept = kept.Args[0]
			}
			if kept.Op == spirv.OpBitwiseAnd && !kept.Args[1].InFunction() && isFrom(kept.Args[0], v.Args[0]) {
				u.bitFields[kept.Args[0]] = true
			}
		}
	}
	return u
}

func findSteering(f *spirv.Function) map[*spirv.Value]bool {
	var work []*spirv.Value
	for v := range f.Insts() {
		switch {
		case (v.Op == spirv.OpStore || v.Op.IsAtomic() && v.Op != spirv.OpAtomicCompareExchange) && ssa.RootOf(v.Args[0]).Type.Class == spirv.CrossWorkgroup:
			work = append(work, v.Args[0])
		case v.HasEffect():
			work = append(work, v.Args...)
		}
	}
	steering := map[*spirv.Value]bool{}
	for ; len(work) > 0; work = work[1:] {
		if v := work[0]; !steering[v] {
			steering[v], work = true, append(work, v.Args...)
		}
	}
	return steering
}

func uncast(pointer *spirv.Value) *spirv.Value {
	for ssa.DerivesPointer(pointer) && !pointer.Op.IsAccessChain() {
		pointer = pointer.Args[0]
	}
	return pointer
}

func computes(v *spirv.Value) bool {
	return v.Op >= spirv.OpSNegate && v.Op <= spirv.OpFMod || v.Op >= spirv.OpIEqual && v.Op <= spirv.OpFUnordGreaterThanEqual ||
		v.Op >= spirv.OpConvertFToU && v.Op <= spirv.OpConvertUToF || v.Op == spirv.OpFConvert || v.Op == spirv.OpSConvert || v.Op == spirv.OpExtInst
}

// sourcesOf adds to found the values whose bits a value may have.
func sourcesOf(v *spirv.Value, found map[*spirv.Value]bool) map[*spirv.Value]bool {
	if found[v] {
		return found
	}
	found[v] = true
	switch v.Op {
	case spirv.OpPhi, spirv.OpSelect, spirv.OpBitcast, spirv.OpUConvert, spirv.OpSConvert, spirv.OpConvertPtrToU, spirv.OpConvertUToPtr:
		for _, arg := range v.Args {
			sourcesOf(arg, found)
		}
	}
	return found
}

const (
	intSize          = 4 // of what frexp and remquo write
	atomicPrefix     = "__hipicd_atomic_"
	narrowAtomicName = atomicPrefix + "narrow"
)

// describe gives a Size of 0 for an instruction that is no access of one scalar.
func (u uses) describe(v *spirv.Value) (s Site) {
	switch {
	case v.Op == spirv.OpLoad:
		s = Site{Reads: true, Size: v.Type.Size, Align: v.Access().Align, Atomic: u.guesses[v]}
		s.Volatile = v.Access().Volatile && (u.steering[v] || !u.used[v]) // otherwise it reads data, and is no signal
		s.Whole, s.Acquires, s.Observes, s.Updates = u.computed[v], s.Volatile, s.Volatile, u.bitFields[v] && !s.Volatile && !s.Atomic
	case v.Op == spirv.OpStore:
		s = Site{Writes: true, Size: v.Args[1].Type.Size, Align: v.Access().Align, Volatile: v.Access().Volatile}
	case v.Op == spirv.OpExtInst && v.HasEffect():
		if s = (Site{Writes: true, Size: intSize}); v.OpenCLName() == "modf" {
			s.Size = v.Type.Size
		}
	case v.Op.IsAtomic():
		s = u.describeAtomic(v, v.Op, v.Type.Size, v.Args[1], v.Args[2])
		if v.Op == spirv.OpAtomicStore {
			s.Size = v.Args[3].Type.Size
		}
		for _, d := range v.Decor {
			if d.Kind == spirv.Widened {
				s.Size = int(d.Operand)
			}
		}
	case v.Calls(narrowAtomicName):
		bits, _ := v.Args[1].Int()
		op, _ := v.Args[2].Int()
		s = u.describeAtomic(v, spirv.Op(op), bits/8, nil, nil)
		s.Acquires, s.Releases = s.Reads, true // its order is lost
	case v.Op == spirv.OpFunctionCall && v.Func.NoInline && strings.HasPrefix(v.Func.Name, atomicPrefix):
		var scope, semantics *spirv.Value
		if len(v.Args) == 4 {
			scope, semantics = v.Args[1], v.Args[2]
		}
		s = u.describeAtomic(v, spirv.OpAtomicIAdd, v.Type.Size, scope, semantics)
	}
	s.Align = cmp.Or(s.Align, s.Size)
	return s
}

// describeAtomic takes nil for the scope and the semantics of one that is relaxed, and for the whole device.
func (u uses) describeAtomic(v *spirv.Value, op spirv.Op, size int, scope, semantics *spirv.Value) Site {
	s := Site{Atomic: true, Size: size, Reads: op != spirv.OpAtomicStore, Writes: op != spirv.OpAtomicLoad, Observes: u.used[v]}
	s.Updates = s.Reads && s.Writes && op != spirv.OpAtomicExchange
	s.Whole = s.Updates && op != spirv.OpAtomicCompareExchange || u.computed[v]
	if scope != nil {
		acquires, releases := ordersOf(semantics)
		s.BlockScope, s.Acquires, s.Releases = isBlockScope(scope), s.Reads && acquires, s.Writes && releases
	}
	// Locks and tickets are commonly written without a fence after the update, and work.
	s.Acquires = s.Acquires || s.Writes && s.Observes
	return s
}

func ordersOf(semantics *spirv.Value) (acquires, releases bool) {
	order, known := semantics.Uint()
	both := !known || order&(spirv.AcquireRelease|spirv.SequentiallyConsistent) != 0
	return both || order&spirv.Acquire != 0, both || order&spirv.Release != 0
}

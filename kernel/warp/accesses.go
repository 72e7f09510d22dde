package warp

import (
	"slices"
	"strings"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// effect is what an access does, leaving its address aside.
type effect struct {
	objects                  objectSet
	writes, volatile, atomic bool
	// An access that acquires comes before all that the warp does later, and one that releases after all that it did earlier.
	acquires, releases bool
	// update names the operation of an atomic whose result is not used, if the order of two such makes no difference.
	update update
}

type update struct {
	op     spirv.Op
	callee *spirv.Function
	size   int
}

// access is one use of memory that is not private.
type access struct {
	effect
	inst    *spirv.Value
	pointer *spirv.Value
	size    int // 0 if it is not known
}

const (
	atomicPrefix     = "__hipicd_atomic_"
	narrowAtomicName = atomicPrefix + "narrow"
	printfPrefix     = "__ockl_printf_append_"
	freeName         = "__ockl_dm_dealloc"
)

// TrapName names the device library's function that fails a launch.
const TrapName = "__hipicd_trap"

// isAtomic includes the device library's atomics.
func isAtomic(v *spirv.Value) bool {
	return v.Op.IsAtomic() || v.Op == spirv.OpFunctionCall && strings.HasPrefix(v.Func.Name, atomicPrefix)
}

// uses returns what an instruction does through its pointers, without the objects. It takes a call to be of one of the device
// library's functions that stay out of line. Of those that it does not name, the program can tell only that they read their arguments.
func uses(v *spirv.Value, isUsed bool) []access {
	through := func(i int, size int, e effect) access { return access{e, v, v.Args[i], size} }
	switch {
	case v.Op == spirv.OpLoad:
		return []access{through(0, v.Type.Size, effect{volatile: v.Access().Volatile})}
	case v.Op == spirv.OpStore:
		return []access{through(0, v.Args[1].Type.Size, effect{writes: true, volatile: v.Access().Volatile})}
	case v.Op == spirv.OpCopyMemorySized:
		size, _ := v.Args[2].Int()
		volatile := v.Access().Volatile
		return []access{through(1, size, effect{volatile: volatile}), through(0, size, effect{writes: true, volatile: volatile})}
	case v.Calls(ssa.MemsetName):
		size, _ := v.Args[2].Int()
		return []access{through(0, size, effect{writes: true})}
	case v.Calls(narrowAtomicName): // its order is not known
		return []access{through(0, 0, effect{writes: true, acquires: true, releases: true})}
	case isAtomic(v):
		size := max(v.Type.Size, v.Args[len(v.Args)-1].Type.Size)
		return []access{through(0, size, atomicEffect(v, isUsed))}
	case v.Calls(freeName):
		return []access{{effect: effect{objects: anywhere, writes: true}, inst: v}}
	case v.Op != spirv.OpExtInst && v.Op != spirv.OpFunctionCall:
		return nil
	}
	all := reportsToHost(v)
	for i, arg := range v.Args {
		if arg.Type.IsPointer() {
			all = append(all, through(i, 0, effect{writes: v.Op == spirv.OpExtInst || !v.Func.NoInline}))
		}
	}
	return all
}

var failure = update{op: spirv.OpUnreachable}

// reportsToHost gives an order to the last step of a printf, and to a trap. It does not matter which of two assertions fails first.
func reportsToHost(v *spirv.Value) []access {
	isTrap := func(v *spirv.Value) bool { return v.Calls(TrapName) }
	prints := v.Op == spirv.OpFunctionCall && strings.HasPrefix(v.Func.Name, printfPrefix) && !v.Args[len(v.Args)-1].IsZero()
	if !prints && !isTrap(v) {
		return nil
	}
	e := effect{objects: output, writes: true}
	if slices.ContainsFunc(v.Block.Insts[slices.Index(v.Block.Insts, v):], isTrap) {
		e.update = failure
	}
	return []access{{effect: e, inst: v}}
}

var commutative = []spirv.Op{
	spirv.OpAtomicIAdd, spirv.OpAtomicSMin, spirv.OpAtomicUMin, spirv.OpAtomicSMax, spirv.OpAtomicUMax,
	spirv.OpAtomicAnd, spirv.OpAtomicOr, spirv.OpAtomicXor, spirv.OpAtomicFAddEXT, spirv.OpAtomicFMinEXT, spirv.OpAtomicFMaxEXT,
}

// atomicEffect counts sums of floats as commutative, since no order among lanes or warps is promised for them either.
func atomicEffect(v *spirv.Value, isUsed bool) effect {
	e, op := effect{writes: v.Op != spirv.OpAtomicLoad, atomic: true}, v.Op
	if op != spirv.OpFunctionCall {
		order, _ := v.Args[2].Uint()
		const both = spirv.AcquireRelease | spirv.SequentiallyConsistent
		e.acquires = op != spirv.OpAtomicStore && order&(spirv.Acquire|both) != 0
		e.releases = op != spirv.OpAtomicLoad && order&(spirv.Release|both) != 0
	}
	if op == spirv.OpAtomicISub {
		op = spirv.OpAtomicIAdd
	}
	if !isUsed && (slices.Contains(commutative, op) || op == spirv.OpFunctionCall && v.Type.Op == spirv.OpTypeFloat) {
		e.update = update{op, v.Func, v.Type.Size}
	}
	return e
}

// findAccesses returns each instruction's accesses to memory that is not private.
func findAccesses(o *objects) map[*spirv.Value][]access {
	used, found := usedValues(o.Func), map[*spirv.Value][]access{}
	for v := range o.Func.Insts() {
		for _, a := range uses(v, used[v]) {
			if a.pointer != nil {
				a.objects = o.of(a.pointer)
			}
			if a.objects != 0 {
				found[v] = append(found[v], a)
			}
		}
	}
	return found
}

func usedValues(f *spirv.Function) map[*spirv.Value]bool {
	used := map[*spirv.Value]bool{}
	for v := range f.Insts() {
		for _, arg := range v.Args {
			if isAtomic(arg) {
				used[arg] = true
			}
		}
	}
	return used
}

// Footprint is the memory that a function may touch, besides its own variables and constants.
type Footprint uint8

// The footprints, each larger than the one before.
const (
	TouchesNothing   Footprint = iota
	TouchesArguments           // only what its parameters point at
	TouchesAnything            // or it synchronises, or takes the address of shared memory
)

// Footprints holds those of the functions that stay out of line. Those of the device library that are marked NoInline have none.
type Footprints map[*spirv.Function]Footprint

// Find records and returns the footprint of a function whose callees' are known.
func (known Footprints) Find(f *spirv.Function) Footprint {
	f.Order()
	p, largest := ssa.TracePointers(f), TouchesNothing
	for v := range f.Insts() {
		largest = max(largest, known.Of(v, p))
	}
	known[f] = largest
	return largest
}

// Of returns the footprint of one instruction, as its function's callers see it.
func (known Footprints) Of(v *spirv.Value, p *ssa.Pointers) Footprint {
	isShared := func(arg *spirv.Value) bool { return arg.IsGlobal() && arg.Type.Class == spirv.Workgroup }
	callee, isKnown := known[v.Func]
	switch {
	case IsSyncPoint(v) || callee == TouchesAnything || slices.ContainsFunc(v.Args, isShared):
		return TouchesAnything
	case isKnown && callee == TouchesNothing:
		return TouchesNothing
	}
	largest := TouchesNothing
	for _, a := range uses(v, true) {
		switch {
		case a.pointer == nil:
			return TouchesAnything
		case isPrivateOrConstant(p.At(a.pointer).Root):
		case p.At(a.pointer).Root.Op == spirv.OpFunctionParameter:
			largest = TouchesArguments
		default:
			return TouchesAnything
		}
	}
	return largest
}

package warp

import (
	"iter"
	"math/bits"
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// object is memory that other lanes can reach: a shared variable, a global one, or what an argument points into.
type object struct {
	variable *spirv.Value // nil for an argument
	shared   bool
	argument int // the pointer's offset in the argument block, or abi.InData
}

// objectSet has a bit for each object that a pointer may point into. It is empty for private and constant memory.
type objectSet uint64

const (
	// anywhere stands for all global memory, and for the objects whose address has escaped.
	anywhere objectSet = 1 << iota
	// output stands for what a kernel prints. No pointer leads there, as if it were a shared variable.
	output
)

func (s objectSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint64(s); rest != 0 && yield(bits.TrailingZeros64(rest)); {
			rest &= rest - 1
		}
	}
}

// objects is points-to analysis for a kernel.
type objects struct {
	*Kernel
	pointers *ssa.Pointers
	list     []object // by bit; those for which there is none count as anywhere
	sets     map[*spirv.Value]objectSet
	shared   objectSet
	escaped  objectSet // a pointer of unknown origin may have been made from theirs
}

// findObjects takes a kernel whose blocks are in order.
func findObjects(k *Kernel) *objects {
	o := &objects{Kernel: k, pointers: ssa.TracePointers(k.Func), list: []object{{}, {shared: true}}, sets: map[*spirv.Value]objectSet{}}
	for changed := true; changed; {
		changed = false
		for v := range k.Func.Insts() {
			if !v.Type.IsPointer() {
				continue
			}
			set := o.sets[v]
			if from := sources(v); from != nil {
				for _, arg := range from {
					set |= o.of(arg)
				}
			} else {
				set = o.rootedAt(v)
			}
			if set != o.sets[v] {
				o.sets[v], changed = set, true
			}
		}
	}
	for v := range k.Func.Insts() {
		for i, arg := range v.Args {
			if arg.Type.IsPointer() && mayCapture(v, i) {
				o.escaped |= o.of(arg)
			}
		}
	}
	return o
}

// sources returns the pointers of which an instruction's result is one, moved or cast.
func sources(v *spirv.Value) []*spirv.Value {
	switch {
	case ssa.DerivesPointer(v):
		return v.Args[:1]
	case v.Op == spirv.OpPhi:
		return v.Args
	case v.Op == spirv.OpSelect && v.Type.IsPointer():
		return v.Args[1:]
	default:
		return nil
	}
}

// mayCapture reports whether an instruction may hand on the pointer that is its operand i, in a way that sources does not show.
func mayCapture(v *spirv.Value, i int) bool {
	isAddress := i == 0 && (v.Op == spirv.OpLoad || v.Op == spirv.OpStore || isAtomic(v) || v.Calls(ssa.MemsetName))
	return !isAddress && v.Op != spirv.OpCopyMemorySized && sources(v) == nil
}

// of returns the objects that a pointer may point into.
func (o *objects) of(pointer *spirv.Value) objectSet {
	if pointer.Block != nil {
		return o.sets[pointer]
	}
	return o.rootedAt(pointer)
}

func (o *objects) rootedAt(root *spirv.Value) objectSet {
	if offset, isArgument := o.argumentOffset(root); isArgument {
		return o.name(object{argument: offset})
	}
	_, holdsArguments := o.argumentsAt(root)
	switch {
	case holdsArguments || isPrivateOrConstant(root):
		return 0
	case root.Op != spirv.OpVariable:
		return anywhere
	default:
		return o.name(object{variable: o.identity(root), shared: root.Type.Class == spirv.Workgroup, argument: abi.InData})
	}
}

// identity returns one variable for all those that name dynamic shared memory, and any other variable itself.
func (o *objects) identity(variable *spirv.Value) *spirv.Value {
	if variable.Type.Class == spirv.Workgroup && variable.Var.Linkage == spirv.Import {
		return o.DynamicShared
	}
	return variable
}

// isPrivateOrConstant reports whether a pointer's root is one through which no other thread's write can be seen.
func isPrivateOrConstant(root *spirv.Value) bool {
	if root.Op != spirv.OpVariable {
		return root.Op == spirv.OpConstantNull || root.Op == spirv.OpUndef
	}
	class := root.Type.Class
	return class == spirv.Private || class == spirv.Input || class == spirv.UniformConstant || root.Var.Constant
}

func (o *objects) name(wanted object) objectSet {
	bit := slices.Index(o.list[1:], wanted) + 1
	if bit == 0 {
		if bit = len(o.list); bit == 64 {
			return anywhere
		}
		o.list = append(o.list, wanted)
	}
	if wanted.shared {
		o.shared |= 1 << bit
	}
	return 1 << bit
}

// argumentsAt reports whether a value is a parameter that points at bytes of the argument block, and at which.
func (o *objects) argumentsAt(v *spirv.Value) (offset int, ok bool) {
	if v.Op != spirv.OpFunctionParameter {
		return 0, false
	}
	arg := o.Args[v.Index]
	return arg.Span.Offset, v.Var.ByVal || arg.Kind == abi.ArgBlock
}

// argumentOffset reports whether a value is a copy of some bytes of the argument block, and of which.
func (o *objects) argumentOffset(v *spirv.Value) (offset int, ok bool) {
	if v.Op == spirv.OpConvertUToPtr && v.Args[0].Type.Size == v.Type.Size {
		v = v.Args[0]
	}
	switch v.Op {
	case spirv.OpFunctionParameter:
		arg := o.Args[v.Index]
		return arg.Span.Offset, arg.Kind == abi.ArgPointer || arg.Kind == abi.ArgValue && !v.Var.ByVal
	case spirv.OpLoad:
		at := o.pointers.At(v.Args[0])
		start, isArguments := o.argumentsAt(at.Root)
		return start + at.Offset, isArguments && at.Exact && at.Offset >= 0 && start+at.Offset+v.Type.Size <= o.BlockSize
	default:
		return 0, false
	}
}

// areApart reports whether two sets have no byte in common, and adds to needs what a launch must check for that.
func (o *objects) areApart(s, t objectSet, needs *Needs) bool {
	if s&t != 0 {
		return false
	}
	var pairs []abi.Pair
	for i := range s.all() {
		for j := range t.all() {
			x, y := o.list[min(i, j)], o.list[max(i, j)]
			switch {
			case min(i, j) == 0:
				if (s|t)&o.escaped&(1<<max(i, j)) != 0 || !y.shared && !o.isRestricted(y) {
					return false
				}
			case x.shared || y.shared || x.argument == y.argument || o.isRestricted(x) || o.isRestricted(y):
			case o.Promise.Apart:
				pairs = append(pairs, abi.Pair{min(x.argument, y.argument), max(x.argument, y.argument)})
			default:
				return false
			}
		}
	}
	needs.add(Needs{Apart: pairs})
	return true
}

func (o *objects) isRestricted(x object) bool { return slices.Contains(o.Restricted, x.argument) }

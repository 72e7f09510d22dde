package emit

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// ForwardArguments makes a kernel read a struct argument where it lies, if it never changes
// its copy. That saves each thread the copy, and shows that all read the same values.
func ForwardArguments(u *front.Unit) {
	for _, k := range u.Live() {
		// The wrapper makes one copy, and clang another.
		for n := 0; n < ssa.MaxRounds && len(k.Func.Blocks) > 0 && forwardCopies(k); n++ {
			ssa.DCE(k.Func)
		}
	}
}

func forwardCopies(k *front.Kernel) bool {
	f := k.Func
	f.Order()
	p := ssa.TracePointers(f)
	writes := make([]int, len(p.Escapes))
	for v := range f.Insts() {
		if v.Op != spirv.OpLoad && (!ssa.DerivesPointer(v) || v.Op == spirv.OpGenericCastToPtr) && len(v.Args) > 0 {
			if root := p.At(v.Args[0]).Root; root.IsLocal() {
				writes[root.Index]++
			}
		}
	}
	sources := map[*spirv.Value]ssa.Location{}
	f.Blocks[0].Insts = slices.DeleteFunc(f.Blocks[0].Insts, func(v *spirv.Value) bool {
		if v.Op != spirv.OpCopyMemorySized {
			return false
		}
		to, from := p.At(v.Args[0]), p.At(v.Args[1])
		isArgument := from.Root == k.ArgBlock || from.Root.Op == spirv.OpFunctionParameter && from.Root.Var.ByVal
		if !isArgument || !from.Exact || !to.Root.IsLocal() || !to.Exact || p.Escapes[to.Root.Index] || writes[to.Root.Index] != 1 ||
			to.Root.Var.Source != nil {
			return false
		}
		from.Offset -= to.Offset
		sources[to.Root] = from
		return true
	})
	if len(sources) == 0 {
		return false
	}
	for v := range f.Insts() {
		for _, arg := range v.Args {
			from, moved := sources[p.At(arg).Root]
			switch {
			case !moved:
			case v.Op.IsAccessChain() && v.Type.Class == spirv.Private:
				v.Type = f.Module.BytePointer(from.Root.Type.Class)
			case v.Op == spirv.OpLoad || v.Op == spirv.OpCopyMemorySized:
				v.SetAccess(spirv.Access{Align: 1})
			}
		}
	}
	f.Prepend(func(b *spirv.Builder) {
		for _, local := range f.Locals {
			if from, moved := sources[local]; moved {
				local.ReplaceWith(b.Offset(from.Root, from.Offset))
			}
		}
	})
	f.Resolve()
	return true
}

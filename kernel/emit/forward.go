package emit

import (
	"slices"

	"hipicd/kernel/spirv"
)

// forwardArguments makes a kernel read a struct argument where it lies, if it never changes
// its copy. That saves each thread the copy, and shows that all read the same values.
func forwardArguments(u *unit) {
	for _, k := range u.live() {
		// The wrapper makes one copy, and clang another.
		for n := 0; n < maxRounds && len(k.fn.Blocks) > 0 && forwardCopies(k); n++ {
			removeDeadCode(k.fn)
		}
	}
}

func forwardCopies(k *kernel) bool {
	f := k.fn
	f.Order()
	p := findPlaces(f)
	writes := make([]int, len(p.escapes))
	for v := range f.Insts() {
		if v.Op != spirv.OpLoad && (!derivesPointer(v) || v.Op == spirv.OpGenericCastToPtr) && len(v.Args) > 0 {
			if root := p.at(v.Args[0]).root; root.IsLocal() {
				writes[root.Index]++
			}
		}
	}
	sources := map[*spirv.Value]place{}
	f.Blocks[0].Insts = slices.DeleteFunc(f.Blocks[0].Insts, func(v *spirv.Value) bool {
		if v.Op != spirv.OpCopyMemorySized {
			return false
		}
		to, from := p.at(v.Args[0]), p.at(v.Args[1])
		isArgument := from.root == k.argBlock || from.root.Op == spirv.OpFunctionParameter && from.root.Var.ByVal
		if !isArgument || !from.exact || !to.root.IsLocal() || !to.exact || p.escapes[to.root.Index] || writes[to.root.Index] != 1 {
			return false
		}
		from.offset -= to.offset
		sources[to.root] = from
		return true
	})
	if len(sources) == 0 {
		return false
	}
	for v := range f.Insts() {
		for _, arg := range v.Args {
			from, moved := sources[p.at(arg).root]
			switch {
			case !moved:
			case v.Op.IsAccessChain() && v.Type.Class == spirv.Private:
				v.Type = f.Module.BytePointer(from.root.Type.Class)
			case v.Op == spirv.OpLoad || v.Op == spirv.OpCopyMemorySized:
				v.SetAccess(spirv.Access{Align: 1})
			}
		}
	}
	f.Prepend(func(b *spirv.Builder) {
		for _, local := range f.Locals {
			if from, moved := sources[local]; moved {
				local.ReplaceWith(b.Offset(from.root, from.offset))
			}
		}
	})
	f.Resolve()
	return true
}

package instrument

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// privacy knows what stays within a thread.
type privacy struct {
	// public has the parameters that may point to other than private memory.
	public map[*spirv.Value]bool
	// effective has the functions that may have an effect beyond their thread.
	effective map[*spirv.Function]bool
}

func findPrivacy(kernel *spirv.Function, functions []*spirv.Function) privacy {
	p := privacy{map[*spirv.Value]bool{}, map[*spirv.Function]bool{}}
	for _, param := range kernel.Params {
		p.public[param] = true
	}
	for known := -1; known != len(p.public)+len(p.effective); {
		known = len(p.public) + len(p.effective)
		for _, f := range functions {
			for v := range f.Insts() {
				if p.isSeenOutside(v) {
					p.effective[f] = true
				}
				for i, arg := range v.Args {
					if isCallOfInstrumented(v) && !p.isPrivate(arg) {
						p.public[v.Func.Params[i]] = true
					}
				}
			}
		}
	}
	return p
}

func (p privacy) isPrivate(pointer *spirv.Value) bool {
	root := ssa.RootOf(pointer)
	return root.IsLocal() || root.Op == spirv.OpFunctionParameter && !p.public[root]
}

// isSeenOutside reports whether an instruction may have an effect beyond its thread.
func (p privacy) isSeenOutside(v *spirv.Value) bool {
	switch {
	case v.Op == spirv.OpStore || isCopy(v):
		return !p.isPrivate(v.Args[0])
	case isCallOfInstrumented(v):
		return p.effective[v.Func]
	default:
		return ssa.TouchesMemory(v) && v.HasEffect() && !slices.ContainsFunc([]string{AccessName, CopyName, PrivateName, LocalName}, v.Calls)
	}
}

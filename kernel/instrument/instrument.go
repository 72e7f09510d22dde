package instrument

import (
	"path/filepath"
	"slices"
	"strings"

	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// Kernel is what a back end must know of an instrumented kernel.
type Kernel struct {
	Table
	variables map[*spirv.Value]int
	// checks gives the call of AccessName, CopyName or PrivateName that stands before an access.
	checks map[*spirv.Value]*spirv.Value
}

// NumberOf returns that of a shared variable.
func (k *Kernel) NumberOf(variable *spirv.Value) int { return k.variables[variable] }

// IsGuarded reports whether a check decides which lanes make an access.
func (k *Kernel) IsGuarded(access *spirv.Value) bool {
	return k.checks[access] != nil && !k.checks[access].Calls(PrivateName)
}

// instrumenter works on one kernel, with all that it calls.
type instrumenter struct {
	Checks
	*Kernel
	kernel  *spirv.Function
	imports map[string]*spirv.Function
}

// Run instruments a kernel. It leaves alone the functions that the device library keeps out of line, and checks their calls.
func Run(u *front.Unit, kernel *spirv.Function, checks Checks) *Kernel {
	in := &instrumenter{
		Checks: checks, kernel: kernel, imports: map[string]*spirv.Function{},
		Kernel: &Kernel{variables: map[*spirv.Value]int{}, checks: map[*spirv.Value]*spirv.Value{}},
	}
	functions := spirv.Reachable(kernel)
	in.numberShared(u, functions)
	functions = slices.DeleteFunc(functions, func(f *spirv.Function) bool { return !isInstrumented(f) })
	for _, f := range functions {
		in.checkAccesses(f)
		in.markOrder(f)
	}
	if checks.Uninitialised {
		in.followTaints(functions)
	}
	for _, f := range functions {
		f.Rewrite(func(_ *spirv.Builder, v *spirv.Value) *spirv.Value {
			if v.Calls(PrivateName) && v.Args[3].IsZero() && !in.SiteOf(v).Taints {
				return nil
			}
			return v
		})
		ssa.SimplifyCFG(f)
	}
	// A kernel can synchronise through volatile accesses only if it both gives and takes signals.
	if !slices.ContainsFunc(in.Sites, func(s Site) bool { return s.Writes && (s.Atomic || s.Volatile) }) ||
		!slices.ContainsFunc(in.Sites, func(s Site) bool { return s.Observes && (s.Atomic || s.Volatile) }) {
		for i := range in.Sites {
			in.Sites[i].Volatile = false
		}
	}
	return in.Kernel
}

func isInstrumented(f *spirv.Function) bool { return len(f.Blocks) > 0 && !f.NoInline }

func (in *instrumenter) numberShared(u *front.Unit, functions []*spirv.Function) {
	dynamic := 0
	for _, f := range functions {
		for v := range f.Insts() {
			for _, arg := range v.Args {
				switch {
				case !emit.IsShared(arg) || in.variables[arg] != 0:
				case !emit.IsDynamicShared(u, arg):
					in.addVariable(arg, Variable{Name: arg.Var.Name, Size: arg.Type.Elem.Size})
				case dynamic == 0:
					dynamic = in.addVariable(arg, Variable{Dynamic: true})
				default:
					in.variables[arg] = dynamic
				}
			}
		}
	}
	in.Shared = len(in.Variables)
}

func (in *instrumenter) addVariable(v *spirv.Value, described Variable) int {
	in.Variables = append(in.Variables, described)
	in.variables[v] = len(in.Variables)
	return len(in.Variables)
}

// addSite gives a site the builder's place in the source, and returns its number.
func (in *instrumenter) addSite(b *spirv.Builder, s Site) *spirv.Value {
	if at := b.Pos.InUserCode(); at != nil {
		s.File, s.Line = filepath.Clean(at.File), at.Line
	}
	in.Sites = append(in.Sites, s)
	return b.Const32(len(in.Sites) - 1)
}

// SiteOf returns the site that a call names.
func (t *Table) SiteOf(call *spirv.Value) *Site {
	n, _ := call.Args[0].Int()
	return &t.Sites[n]
}

func (in *instrumenter) call(b *spirv.Builder, name string, args ...*spirv.Value) *spirv.Value {
	if in.imports[name] == nil {
		result := b.Void
		if name == AccessName || name == PrivateName {
			result = b.I32
		}
		in.imports[name] = b.NewFunction(name, result)
	}
	return b.Call(in.imports[name], args...)
}

// markOrder tells the runtime of barriers, fences and masks.
func (in *instrumenter) markOrder(f *spirv.Function) {
	needless := fencesAtBarriers(f)
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		kind := warp.KindOf(v)
		if v.Op == spirv.OpFunctionCall && strings.HasPrefix(v.Func.Name, front.SyncMaskPrefix) {
			if in.Masks {
				in.call(b, MaskName, in.addSite(b, Site{Function: strings.TrimPrefix(v.Func.Name, front.SyncMaskPrefix)}), v.Args[0])
			}
			return nil
		}
		switch {
		case !in.Races || needless[v]:
		case kind == warp.Barrier:
			b.Append(v)
			in.call(b, barrierName)
			return nil
		case v.Calls(emit.GridBarrierName):
			in.call(b, gridArriveName)
			b.Append(v)
			in.call(b, gridDepartName)
			return nil
		case isFence(v) && !isWarpFence(v):
			in.call(b, FenceName, in.addSite(b, describeFence(v)))
		case kind != warp.NoSync && in.Lockstep:
			in.call(b, convergeName)
		}
		return v
	})
}

func isFence(v *spirv.Value) bool {
	return warp.KindOf(v) == warp.Fence || v.Op == spirv.OpMemoryBarrier
}

// isWarpFence reports whether the source gave a fence no wider scope than a warp's, as __syncwarp does.
func isWarpFence(v *spirv.Value) bool {
	if len(v.Args) < 3 {
		return false
	}
	n, known := v.Args[1].Int()
	return known && n > spirv.ScopeWorkgroup
}

// describeFence takes those of the device library, which name no order, to have both.
func describeFence(v *spirv.Value) Site {
	s := Site{BlockScope: isBlockScope(v.Args[0]), Acquires: true, Releases: true}
	if len(v.Args) > 1 {
		s.Acquires, s.Releases = ordersOf(v.Args[len(v.Args)-1])
	}
	return s
}

func isBlockScope(scope *spirv.Value) bool {
	n, known := scope.Int()
	return known && n >= spirv.ScopeWorkgroup
}

// fencesAtBarriers finds those that __syncthreads has on both sides of its barrier.
func fencesAtBarriers(f *spirv.Function) map[*spirv.Value]bool {
	found := map[*spirv.Value]bool{}
	for _, block := range f.Blocks {
		for i, v := range block.Insts {
			if warp.KindOf(v) != warp.Barrier {
				continue
			}
			for _, next := range block.Insts[max(i-1, 0) : i+2] {
				found[next] = isFence(next) && isBlockScope(next.Args[0])
			}
		}
	}
	return found
}

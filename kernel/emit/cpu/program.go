package cpu

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/instrument"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// program is a copy of one kernel and of the functions that it calls, which the kernel's passes may change.
type program struct {
	unit   *front.Unit
	kernel *spirv.Function
	source *front.Kernel
	// interleaved gives the size of an element for each local variable whose lanes have theirs side by side.
	interleaved map[*spirv.Value]int

	checks  instrument.Checks
	checked *instrument.Kernel // nil without checks
}

// Reached implements ssa.Program.
func (p *program) Reached() []*spirv.Function { return spirv.Reachable(p.kernel) }

// Err implements ssa.Program.
func (*program) Err() error { return nil }

func copyKernel(u *front.Unit, k *front.Kernel) *program {
	copies := map[*spirv.Function]*spirv.Function{}
	for _, f := range spirv.Reachable(k.Func) {
		if len(f.Blocks) > 0 {
			copies[f] = ssa.Clone(f)
			copies[f].NoInline = f.NoInline
		}
	}
	for _, f := range copies {
		for v := range f.Insts() {
			if callee := copies[v.Func]; callee != nil {
				v.Func = callee
			}
		}
	}
	return &program{unit: u, kernel: copies[k.Func], source: k, interleaved: map[*spirv.Value]int{}}
}

// isArgument reports whether a pointer is into a struct that the kernel takes by value, which nothing writes.
func (p *program) isArgument(pointer *spirv.Value) bool {
	i := slices.Index(p.kernel.Params, ssa.RootOf(pointer))
	return i >= 0 && p.source.Func.Params[i].Var.ByVal
}

// isSerial reports whether a function runs for one lane at a time. Those are the ones that the device library keeps out of
// line, for printf, malloc and loops of compare-and-swap, in which vectors would only get in one another's way.
func isSerial(f *spirv.Function) bool { return f.NoInline }

// The bounds on inlining, in instructions.
const (
	alwaysInlined = 48
	maxInlined    = 2 * front.MediumFunction // for each call but one
	maxGrowth     = 8 << 10
	// maxFunction bounds what a function grows to, since clang's time is quadratic in the size of each.
	maxFunction = 8 << 10
)

// inlineCalls inlines all that is affordable. A function that stays takes a vector for each parameter, and so loses
// what was known of its lanes.
func inlineCalls(p *program) {
	functions := p.Reached()
	calls, recursive := map[*spirv.Function]int{}, map[*spirv.Function]bool{}
	for _, f := range functions {
		for _, callee := range f.Callees() {
			calls[callee]++
		}
	}
	for _, cycle := range ssa.FindCycles(functions, (*spirv.Function).Callees) {
		for _, f := range cycle {
			recursive[f] = true
		}
	}
	budget := maxGrowth
	for _, f := range functions {
		if len(f.Blocks) == 0 {
			continue
		}
		room := maxFunction - f.Size()
		ssa.Inline(f, func(call *spirv.Value) bool {
			callee, size := call.Func, call.Func.Size()
			switch {
			case size == 0 || recursive[callee] || isSerial(callee):
				return false
			case size <= alwaysInlined:
			case size > room && size > maxInlined:
				return false
			case calls[callee] == 1:
			case size > min(maxInlined, budget):
				return false
			default:
				budget -= size
			}
			room -= size
			return true
		})
		ssa.Mem2Reg(f)
		ssa.MakeReducible(f)
	}
}

// restoreFloatAtomics undoes the front end's lowering of atomic sums, which this back end can do for a whole warp at once.
func restoreFloatAtomics(f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if front.IsAtomicSum(v) {
			return b.Emit(spirv.OpAtomicFAddEXT, v.Type, v.Args...)
		}
		return v
	})
}

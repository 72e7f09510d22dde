package front

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

const (
	// smallFunction is the size up to which a function is always inlined.
	smallFunction = 32
	// MediumFunction is the size up to which it is inlined to expose a local variable.
	MediumFunction = 256
	// hugeFunction is the size up to which it is inlined because it synchronises.
	hugeFunction = 1 << 17
	// inlineAllowance is how many instructions inlining may add, beyond one for each byte of the module.
	inlineAllowance = 1 << 20
)

// inlineCalls inlines the small functions, those that synchronise, and an entry point's kernel.
func inlineCalls(u *Unit, f *spirv.Function) {
	ssa.Inline(f, func(call *spirv.Value) bool {
		switch {
		case u.isKernel[call.Func]:
			return u.MayInline(call.Func, u.inlineLeft)
		case u.simplified[call.Func].synchronizes:
			return u.MayInline(call.Func, hugeFunction)
		default:
			return !call.Func.NoInline && u.MayInline(call.Func, smallFunction)
		}
	})
}

// inlineUsersOfLocals inlines the calls that keep a local variable in memory, where the
// uniformity analysis cannot see its value, and reports whether there were any.
func inlineUsersOfLocals(u *Unit, f *spirv.Function) bool {
	p, found := ssa.TracePointers(f), false
	ssa.Inline(f, func(call *spirv.Value) bool {
		wanted := !call.Func.NoInline &&
			slices.ContainsFunc(call.Args, func(arg *spirv.Value) bool { return p.At(arg).Root.IsLocal() }) &&
			u.MayInline(call.Func, MediumFunction)
		found = found || wanted
		return wanted
	})
	return found
}

// MayInline reports whether a function can be inlined and is within a size, and if so takes that
// from the budget for inlining.
func (u *Unit) MayInline(f *spirv.Function, size int) bool {
	s, done := u.simplified[f]
	if !done || u.recursive[f] || len(f.Blocks) == 0 || s.size > min(size, u.inlineLeft) {
		return false
	}
	u.inlineLeft -= s.size
	return true
}

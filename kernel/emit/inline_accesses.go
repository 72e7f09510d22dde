package emit

import (
	"fmt"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

const (
	// largeFunction is the size from which a function stays out of line where it touches only its caller's variables.
	largeFunction = 1 << 10
	// maxInlined is the most instructions that a function may have with its callees inlined.
	maxInlined = 1 << 19
	// Inlining may add growthAllowance instructions to a module, and maxGrowth times what it has.
	growthAllowance = 1 << 21
	maxGrowth       = 64
)

// InlineAccesses inlines into each kernel all that synchronises or may touch memory that is not private, so that the analysis of
// warps sees each access. There must be no recursion.
func InlineAccesses(u *front.Unit) {
	functions, footprints, sizes := u.Reached(), warp.Footprints{}, map[*spirv.Function]int{}
	left := growthAllowance
	for _, f := range functions {
		left += maxGrowth * f.Size()
	}
	for _, f := range functions {
		if len(f.Blocks) == 0 || f.NoInline {
			continue
		}
		f.Order()
		p, wanted, added := ssa.TracePointers(f), map[*spirv.Value]bool{}, 0
		for v := range f.Insts() {
			if footprints[v.Func] != warp.TouchesNothing && (sizes[v.Func] < largeFunction || footprints.Of(v, p) != warp.TouchesNothing) {
				wanted[v], added = true, added+sizes[v.Func]
			}
		}
		if added > min(maxInlined, left) {
			f.Reject(fmt.Sprintf("%s is too large, with its callees inlined, to prove where its lanes must meet", front.Demangle(f.Name)))
			continue
		}
		if left -= added; added > 0 {
			ssa.Inline(f, func(call *spirv.Value) bool { return wanted[call] })
			ssa.Mem2Reg(f)
		}
		footprints.Find(f)
		sizes[f] = f.Size()
	}
	// Calls kept the copies of arguments in memory.
	ForwardArguments(u)
}

package front

import "hipicd/kernel/spirv"

// summary is what callers know about a simplified function.
type summary struct {
	size int
	// synchronises says that it has cuts, and so must be inlined into its kernels.
	synchronises bool
}

// maxRounds bounds how many levels of pointers to local variables are seen through.
const maxRounds = 8

// simplifyFunctions turns clang's unoptimised code into SSA form that the later passes can
// analyse. Optimisation proper is the device compiler's job.
func simplifyFunctions(u *unit) {
	functions := u.reached()
	for _, cycle := range findCycles(functions, (*spirv.Function).Callees) {
		for _, f := range cycle {
			u.recursive[f] = true
		}
	}
	for _, f := range functions {
		u.simplify(f)
	}
}

// simplify simplifies a function whose callees have been simplified, recursion apart.
func (u *unit) simplify(f *spirv.Function) {
	if _, done := u.simplified[f]; done || len(f.Blocks) == 0 {
		return
	}
	inlineCalls(u, f)
	promoteAll(f)
	if u.inProgram[f] {
		markWaits(f)
	}
	for n := 0; n < maxRounds && hasCuts(f) && inlineUsersOfLocals(u, f); n++ {
		promoteAll(f)
	}
	if hasCuts(f) {
		dropPrivateMarks(f)
	}
	u.simplified[f] = summary{size: f.Size(), synchronises: hasCuts(f)}
}

func promoteAll(f *spirv.Function) {
	tidy(f)
	for range maxRounds {
		splitLocals(f)
		promoted := promoteLocals(f)
		if tidy(f); !promoted {
			break
		}
	}
}

func tidy(f *spirv.Function) {
	f.Order()
	fold(f)
	if f.Order(); hasTrivialPhi(f) {
		fold(f)
		f.Order()
	}
	mergeBlocks(f)
	removeDeadCode(f)
}

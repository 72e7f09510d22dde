// Package spirv rewrites the SPIR-V that clang makes for amdgcnspirv into SPIR-V for an
// ordinary device. Each pass has its own file, and this one gives their order.
//
// From normalise until retype, pointers are opaque, as in LLVM: a pointee type means
// something only on a variable, and an access chain has one index, which counts bytes. So a
// pass may use any pointer in place of another of the same storage class.
package front

import (
	"fmt"
	"runtime"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// modulePasses run in order, on a module that has been read and normalised.
var modulePasses = []func(*unit){
	adoptChipStar,
	wrapKernels,
	lowerIndirectCalls,
	prepareFunctions,
	lowerHalves,
	widenOddIntegers,
	simplifyFunctions,
	forwardArguments,
	askPrintfResults,
	removeRecursion,
	makeReducible,
	stopAfterTraps,
	synchronise,
	unrollLoops,
	placeVariables,
	rejectUnsupported,
	findHostNeeds,
	outlineHostcalls,
	widenIndices,
	joinAccesses,
	passHiddenArguments,
	retype,
}

// functionPasses run in order, once on each function that a kernel reaches, be it the
// program's or the device library's. The calls that they add are followed.
var functionPasses = []func(*unit, *spirv.Function){
	lowerMemoryIntrinsics,
	recoverAtomics,
	lowerAtomics,
	assumeNotPrivate,
	markLockstep,
	dropGridSync,
	useCycleCounter,
	lowerIntrinsics,
	keepSurfaceBits,
	saturateConversions,
	wrapShifts,
	lowerTraps,
	rejectBufferedPrintf,
	link,
}

// Lower rewrites a module for a device.
func Lower(code []byte, target Compiler) (p *abi.Program, err error) {
	// The passes trust the types of operands, which a malformed module can get wrong.
	// That ends in an index out of range, never in a fault.
	defer func() {
		if cause := recover(); cause != nil {
			failure, ok := cause.(runtime.Error)
			if !ok {
				panic(cause)
			}
			p, err = nil, fmt.Errorf("%w: ill-typed instructions (%w)", spirv.ErrMalformed, failure)
		}
	}()
	return lower(code, target, func(*unit, int) {})
}

// lower calls after with the index of each module pass that has run.
func lower(code []byte, target Compiler, after func(u *unit, pass int)) (*abi.Program, error) {
	u, err := newUnit(code, target)
	if err != nil {
		return nil, err
	}
	for i, pass := range modulePasses {
		if pass(u); u.err != nil {
			return nil, u.err
		}
		after(u, i)
	}
	return u.program()
}

func prepareFunctions(u *unit) { u.prepare(u.roots()...) }

// prepare runs the function passes on what roots reach, where they have not run yet.
func (u *unit) prepare(roots ...*spirv.Function) {
	for work := roots; len(work) > 0; work = work[1:] {
		f := work[0]
		if u.prepared[f] {
			continue
		}
		u.prepared[f] = true
		for _, pass := range functionPasses {
			if len(f.Blocks) > 0 {
				pass(u, f)
			}
		}
		work = append(work, f.Callees()...)
	}
}

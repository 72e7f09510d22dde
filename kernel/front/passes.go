// Package front is the compiler's front end. It reads the SPIR-V that clang makes for AMD's GPUs, or
// that chipStar makes, links the device library, and gives a graph in SSA form that knows no target.
// Each pass has its own file, and this one gives their order.
package front

import (
	"fmt"
	"runtime"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// readPass names the state before the first pass, for dumps.
const readPass = "read"

// Passes run in order, on a module that has just been read.
var Passes = []ssa.Pass[*Unit]{
	{Name: "adoptTranslator", Run: adoptTranslator},
	{Name: "restoreTraps", Run: restoreTraps},
	{Name: "adoptChipStar", Run: adoptChipStar},
	{Name: "answerTargetQueries", Run: answerTargetQueries},
	{Name: "wrapKernels", Run: wrapKernels},
	{Name: "lowerIndirectCalls", Run: lowerIndirectCalls},
	{Name: "prepareFunctions", Run: prepareFunctions},
	{Name: "markSyncMasks", Run: markSyncMasks},
	{Name: "widenOddIntegers", Run: widenOddIntegers},
	{Name: "splitWideIntegers", Run: splitWideIntegers},
	{Name: "simplifyFunctions", Run: simplifyFunctions},
	{Name: "rejectCutIntegers", Run: rejectCutIntegers},
	{Name: "askPrintfResults", Run: askPrintfResults},
}

// functionPasses run in order, as part of prepareFunctions, once on each function that a kernel
// reaches, be it the program's or the device library's. The calls that they add are followed.
var functionPasses = []struct {
	name string
	run  func(*Unit, *spirv.Function)
}{
	{"lowerMemoryIntrinsics", lowerMemoryIntrinsics},
	{"recoverAtomics", recoverAtomics},
	{"lowerAtomics", lowerAtomics},
	{"lowerWrappingAtomics", lowerWrappingAtomics},
	{"lowerAssembly", lowerAssembly},
	{"lowerAlloca", lowerAlloca},
	{"lowerLaneMoves", lowerLaneMoves},
	{"markBarriers", markBarriers},
	{"markGridSync", markGridSync},
	{"widenOverflowChecks", widenOverflowChecks},
	{"lowerIntrinsics", lowerIntrinsics},
	{"keepSurfaceBits", keepSurfaceBits},
	{"saturateConversions", saturateConversions},
	{"wrapShifts", wrapShifts},
	{"lowerTraps", lowerTraps},
	{"rejectBufferedPrintf", rejectBufferedPrintf},
	{"passPrintfCursor", passPrintfCursor},
	{"link", link},
}

// passOrder gives the reasons for the order of both lists. A test checks it.
var passOrder = []ssa.Rule{
	{First: "adoptTranslator", Then: "prepareFunctions", Why: "the function passes know intrinsics and fills only as LLVM's back end writes them"},
	{First: "restoreTraps", Then: "lowerTraps", Why: "it adds traps"},
	{First: "adoptChipStar", Then: "wrapKernels", Why: "it gives kernels the parameters of their source, and removes chipStar's own kernels"},
	{First: "wrapKernels", Then: "prepareFunctions", Why: "the entry points are the roots from which functions are reached"},
	{First: "lowerIndirectCalls", Then: "prepareFunctions", Why: "only direct calls are followed"},
	{First: "lowerMemoryIntrinsics", Then: "recoverAtomics", Why: "escape analysis knows copies and fills only in their lowered form"},
	{First: "recoverAtomics", Then: "lowerAtomics", Why: "the atomics that it finds may be narrow, or on floats"},
	{First: "recoverAtomics", Then: "simplifyFunctions", Why: "mem2reg removes the temporaries by which it knows atomics"},
	{First: "answerTargetQueries", Then: "simplifyFunctions", Why: "what only other processors run is dropped as dead code"},
	{First: "lowerLaneMoves", Then: "link", Why: "the library moves only words"},
	{First: "lowerAlloca", Then: "simplifyFunctions", Why: "memory is given back where its function returns, which inlining hides"},
	{First: "keepSurfaceBits", Then: "saturateConversions", Why: "the conversions that it removes would have become calls"},
	{First: "lowerIntrinsics", Then: "link", Why: "an intrinsic's name spells types that the library's function lacks"},
	{First: "markBarriers", Then: "simplifyFunctions", Why: "a function with sync points is inlined into its kernels"},
	{First: "markSyncMasks", Then: "simplifyFunctions", Why: "it finds functions that are then inlined"},
	{First: "passPrintfCursor", Then: "link", Why: "the library's functions take the argument that it adds"},
	{First: "link", Then: "widenOddIntegers", Why: "fitting a call to its callee adds conversions of odd integers"},
	{First: "widenOddIntegers", Then: "simplifyFunctions", Why: "mem2reg takes a store to write all of its type's size, and that of an i24 does not"},
	{First: "widenOverflowChecks", Then: "lowerIntrinsics", Why: "it adds calls of intrinsics"},
	{First: "widenOddIntegers", Then: "splitWideIntegers", Why: "it makes 128-bit integers of those beyond 64 bits"},
	{First: "splitWideIntegers", Then: "simplifyFunctions", Why: "it adds calls that should be inlined"},
	{First: "simplifyFunctions", Then: "rejectCutIntegers", Why: "dead code does no harm"},
	{First: "simplifyFunctions", Then: "askPrintfResults", Why: "only SSA form without dead code shows whether a result is used"},
}

// PassNames lists, in order, the names after which the front end can dump the graph.
func PassNames() []string {
	names := []string{readPass}
	for _, pass := range Passes {
		if pass.Name == "prepareFunctions" {
			for _, inner := range functionPasses {
				names = append(names, inner.name)
			}
		}
		names = append(names, pass.Name)
	}
	return names
}

// Build runs the whole front end. Its caller defers RecoverMalformed.
func Build(code []byte) (*Unit, error) {
	u, err := Read(code)
	if err != nil {
		return nil, err
	}
	return u, ssa.Run(u, Passes...)
}

// RecoverMalformed is deferred by whoever runs passes. They trust the types of operands, so
// malformed SPIR-V can cause an index panic, which is recovered here. It never causes a nil
// dereference, which could not be recovered in a process that has loaded an OpenCL runtime.
func RecoverMalformed(err *error) {
	if cause := recover(); cause != nil {
		failure, ok := cause.(runtime.Error)
		if !ok {
			panic(cause)
		}
		*err = fmt.Errorf("%w: ill-typed instructions (%w)", spirv.ErrMalformed, failure)
	}
}

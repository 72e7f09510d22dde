package cpu

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// clockName is the function with no body that reads the time-stamp counter.
const clockName = "llvm.readcyclecounter"

// lowering is a kernel, or a whole module, on its way through modulePasses.
type lowering struct {
	*front.Unit
	allocaBytes int
	variables   *emit.Layout // nil if the unit is the whole module
}

// modulePasses run in order, on what the front end gives. They decide all that the runtime is told of a kernel.
var modulePasses = []ssa.Pass[*lowering]{
	{Name: "lowerVectorAccesses", Run: onUnit(emit.LowerVectorAccesses)},
	{Name: "resolveDouble", Run: func(u *lowering) { emit.ResolveDouble(u.Unit, true) }},
	{Name: "resolveFloatMaths", Run: func(u *lowering) { emit.ResolveFloatMaths(u.Unit, true) }},
	{Name: "resolveReciprocalRoot", Run: func(u *lowering) { emit.ResolveReciprocalRoot(u.Unit, true) }},
	{Name: "resolveGrids", Run: func(u *lowering) { emit.ResolveGrids(u.Unit, MaxWaitingBlocks) }},
	{Name: "resolveClock", Run: func(u *lowering) { emit.ResolveClock(u.Unit, u.NewFunction(clockName, u.I64)) }},
	{Name: "fuseMultiplyAdds", Run: ssa.OnFunctions[*lowering](ssa.FuseMultiplyAdds)},
	{Name: "lowerHalves", Run: func(u *lowering) { emit.LowerHalves(u.Unit, false) }},
	{Name: "forwardArguments", Run: onUnit(emit.ForwardArguments)},
	{Name: "provideBlockWord", Run: onUnit(emit.ProvideBlockWord)},
	{Name: "describeLaunch", Run: onUnit(emit.DescribeLaunch)},
	{Name: "provideStack", Run: func(u *lowering) { emit.ProvideStack(u.Unit, u.allocaBytes) }},
	{Name: "resolveAddressSpaces", Run: onUnit(emit.ResolveAddressSpaces)},
	{Name: "makeReducible", Run: ssa.OnFunctions[*lowering](ssa.MakeReducible)},
	{Name: "stopAfterTraps", Run: onUnit(emit.StopAfterTraps)},
	{Name: "pinExitLoads", Run: onUnit(emit.PinExitLoads)},
	{Name: "placeVariables", Run: func(u *lowering) { u.variables.Place(u.Unit) }},
	{Name: "rejectUnsupported", Run: onUnit(rejectUnsupported)},
	{Name: "findHostNeeds", Run: onUnit(emit.FindHostNeeds)},
	{Name: "findReadOnly", Run: onUnit(emit.FindReadOnly)},
	{Name: "describeWaits", Run: onUnit(describeWaits)},
	{Name: "describeMemory", Run: onUnit(describeMemory)},
}

// kernelPasses run in order, on a copy of one kernel and of all that it calls.
var kernelPasses = []ssa.Pass[*program]{
	{Name: "inlineCalls", Run: inlineCalls},
	{Name: "restoreFloatAtomics", Run: ssa.OnFunctions[*program](restoreFloatAtomics)},
	{Name: "expandCopies", Run: ssa.OnFunctions[*program](expandCopies)},
	{Name: "scalarize", Run: ssa.OnFunctions[*program](emit.Scalarize)},
	{Name: "promotePuns", Run: ssa.OnFunctions[*program](promotePuns)},
	{Name: "hoistCoordinates", Run: ssa.OnFunctions[*program](hoistCoordinates)},
	{Name: "flattenBranches", Run: ssa.OnFunctions[*program](ssa.FlattenBranches)},
	{Name: "reuseLoads", Run: ssa.OnFunctions[*program](ssa.ReuseLoads)},
	{Name: "wrapSharedOffsets", Run: ssa.OnFunctions[*program](emit.WrapSharedOffsets)},
	{Name: "instrumentKernel", Run: instrumentKernel},
	{Name: "interleaveLocals", Run: interleaveLocals},
}

// passOrder gives the reasons for the order of both lists. A test checks it.
var passOrder = []ssa.Rule{
	{First: "fuseMultiplyAdds", Then: "lowerHalves", Why: "arithmetic that has been widened has lost the permission to fuse"},
	{First: "describeLaunch", Then: "resolveAddressSpaces", Why: "it adds uses of dynamic shared memory"},
	{First: "provideStack", Then: "resolveAddressSpaces", Why: "the stack is private memory"},
	{First: "resolveGrids", Then: "stopAfterTraps", Why: "it adds a trap"},
	{First: "provideStack", Then: "stopAfterTraps", Why: "an overflow is a trap"},
	{First: "makeReducible", Then: "pinExitLoads", Why: "loop analysis finds only natural loops"},
	{First: "pinExitLoads", Then: "placeVariables", Why: "it leaves constant variables alone, which only their declarations show"},
	{First: "stopAfterTraps", Then: "placeVariables", Why: "it uses the variable that stops kernels"},
	{First: "placeVariables", Then: "rejectUnsupported", Why: "it rejects functions"},
	{First: "inlineCalls", Then: "scalarize", Why: "functions no longer have their own types afterwards"},
	{First: "inlineCalls", Then: "wrapSharedOffsets", Why: "it must see the variable that a pointer comes from"},
	{First: "scalarize", Then: "promotePuns", Why: "it splits only integers and floats"},
	{First: "scalarize", Then: "hoistCoordinates", Why: "it makes the calls that read them"},
	{First: "hoistCoordinates", Then: "flattenBranches", Why: "an arm with a call is never flattened"},
	{First: "flattenBranches", Then: "reuseLoads", Why: "it makes blocks longer"},
	{First: "wrapSharedOffsets", Then: "instrumentKernel", Why: "each check stands right before its access, and must see the final address"},
	{First: "instrumentKernel", Then: "interleaveLocals", Why: "it needs the source's offsets into variables"},
	{First: "expandCopies", Then: "interleaveLocals", Why: "a copy needs a variable's bytes side by side"},
	{First: "scalarize", Then: "interleaveLocals", Why: "so does an access to a vector or a struct"},
}

// passNames lists every name after which the graph can be dumped.
func passNames() []string {
	return slices.Concat(front.PassNames(), ssa.Names(modulePasses), ssa.Names(kernelPasses), ssa.FunctionPassNames())
}

func onUnit(pass func(*front.Unit)) func(*lowering) {
	return func(u *lowering) { pass(u.Unit) }
}

// describeMemory counts each kernel's shared and private memory, and passes it the address of the program's variables, last.
func describeMemory(u *front.Unit) {
	for _, k := range u.Live() {
		shared := layOutShared(u, k.Func)
		k.StaticShared, k.ScratchShared = shared.declared, shared.dynamic-shared.declared
		k.PrivateBytes = privateBytes(u, k)
		for _, f := range spirv.Reachable(k.Func) {
			for v := range f.Insts() {
				k.UsesData = k.UsesData || slices.Contains(v.Args, u.DataBase)
			}
		}
		k.Entry = k.Name // no file is named after it, and the driver's messages are
		k.Args = append(k.Args, abi.Arg{Kind: abi.ArgData})
	}
}

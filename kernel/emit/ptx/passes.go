package ptx

import (
	"slices"

	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/ssa"
)

// maxParamBytes is the limit on a kernel's parameters before PTX 8.1.
const maxParamBytes = 4096

// passes run in order, on what the front end gives.
var passes = []ssa.Pass[*lowering]{
	{Name: "lowerVectorAccesses", Run: onUnit(emit.LowerVectorAccesses)},
	{Name: "resolveDouble", Run: func(u *lowering) { emit.ResolveDouble(u.Unit, true) }},
	{Name: "resolveFloatMaths", Run: func(u *lowering) { emit.ResolveFloatMaths(u.Unit, true) }},
	{Name: "resolveReciprocalRoot", Run: func(u *lowering) { emit.ResolveReciprocalRoot(u.Unit, true) }},
	{Name: "provideMaths", Run: onUnit(provideMaths)},
	{Name: "resolveGrids", Run: onUnit(resolveGrids)},
	{Name: "fuseMultiplyAdds", Run: ssa.OnFunctions[*lowering](ssa.FuseMultiplyAdds)},
	{Name: "lowerHalves", Run: func(u *lowering) { emit.LowerHalves(u.Unit, true) }},
	{Name: "packArguments", Run: func(u *lowering) { emit.PackArguments(u.Unit, maxParamBytes) }},
	{Name: "forwardArguments", Run: onUnit(emit.ForwardArguments)},
	{Name: "describeLaunch", Run: onUnit(emit.DescribeLaunch)},
	{Name: "provideStack", Run: func(u *lowering) { emit.ProvideStack(u.Unit, u.target.StackBytes) }},
	{Name: "keepRecursionInStep", Run: onUnit(emit.KeepRecursionInStep)},
	{Name: "removeRecursion", Run: func(u *lowering) { emit.RemoveRecursion(u.Unit, u.target.StackBytes) }},
	{Name: "makeReducible", Run: ssa.OnFunctions[*lowering](ssa.MakeReducible)},
	{Name: "openEndlessLoops", Run: ssa.OnFunctions[*lowering](ssa.OpenEndlessLoops)},
	{Name: "provideBlockWord", Run: onUnit(emit.ProvideBlockWord)},
	{Name: "inlineAccesses", Run: onUnit(emit.InlineAccesses)},
	{Name: "flattenBranches", Run: ssa.OnFunctions[*lowering](flattenBranches)},
	{Name: "stopAfterTraps", Run: onUnit(emit.StopAfterTraps)},
	{Name: "placeMeetings", Run: func(u *lowering) { emit.PlaceMeetings(u.Unit, u.target.Promise) }},
	{Name: "signalOnce", Run: onUnit(emit.SignalOnce)},
	{Name: "pinExitLoads", Run: onUnit(emit.PinExitLoads)},
	{Name: "findHostNeeds", Run: onUnit(emit.FindHostNeeds)},
	{Name: "measurePrivateMemory", Run: onUnit(emit.MeasurePrivateMemory)},
	{Name: "limitPrivateMemory", Run: func(u *lowering) { emit.LimitPrivateMemory(u.Unit, maxPrivateBytes) }},
	{Name: "lowerSyncPoints", Run: lowerSyncPoints},
	{Name: "placeVariables", Run: func(u *lowering) { u.variables.Place(u.Unit) }},
	{Name: "rejectUnsupported", Run: onUnit(rejectUnsupported)},
	{Name: "findReadOnly", Run: onUnit(emit.FindReadOnly)},
	{Name: "restoreFloatAtomics", Run: func(u *lowering) { emit.RestoreFloatAtomics(u.Unit, u.F32, u.F64) }},
	{Name: "wrapSharedOffsets", Run: ssa.OnFunctions[*lowering](emit.WrapSharedOffsets)},
	{Name: "widenCounters", Run: ssa.OnFunctions[*lowering](widenCounters)},
	{Name: "alignShared", Run: onUnit(emit.AlignShared)},
	{Name: "passHiddenArguments", Run: onUnit(emit.PassHiddenArguments)},
	{Name: "scalarize", Run: ssa.OnFunctions[*lowering](emit.Scalarize)},
	{Name: "writeKernels", Run: onUnit(writeKernels)},
}

// passOrder gives the reasons for that order, beyond those of emit.PassOrder. A test checks both.
var passOrder = []ssa.Rule{
	{First: "resolveFloatMaths", Then: "provideMaths", Why: "the library chooses its instructions by the answer"},
	{First: "provideMaths", Then: "lowerHalves", Why: "it adds conversions of bfloat16"},
	{First: "forwardArguments", Then: "lowerSyncPoints", Why: "a load from an argument is uniform, and one from a private copy is not"},
	{First: "flattenBranches", Then: "placeMeetings", Why: "the meetings hold for one order of the blocks"},
	{First: "placeMeetings", Then: "pinExitLoads", Why: "a loop that ends on a volatile load would count as waiting"},
	{First: "pinExitLoads", Then: "lowerSyncPoints", Why: "that turns exits of loops into calls"},
	{First: "wrapSharedOffsets", Then: "passHiddenArguments", Why: "it must see the variable that a pointer comes from"},
	{First: "wrapSharedOffsets", Then: "widenCounters", Why: "an offset into shared memory must wrap as a whole"},
	{First: "passHiddenArguments", Then: "scalarize", Why: "functions no longer have their own types afterwards"},
	{First: "scalarize", Then: "writeKernels", Why: "only scalars are translated"},
}

// passNames lists every name after which the graph can be dumped.
func passNames() []string {
	return slices.Concat(front.PassNames(), ssa.Names(passes), ssa.FunctionPassNames())
}

func onUnit(pass func(*front.Unit)) func(*lowering) {
	return func(u *lowering) { pass(u.Unit) }
}

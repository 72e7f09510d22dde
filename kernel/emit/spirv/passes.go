package spirv

import (
	"slices"

	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/ssa"
)

// passes run in order, on what the front end gives.
var passes = []ssa.Pass[*lowering]{
	{Name: "resolveDouble", Run: func(u *lowering) { emit.ResolveDouble(u.Unit, u.target.FP64) }},
	{Name: "resolveFloatMaths", Run: func(u *lowering) { emit.ResolveFloatMaths(u.Unit, false) }},
	{Name: "resolveReciprocalRoot", Run: func(u *lowering) { emit.ResolveReciprocalRoot(u.Unit, false) }},
	{Name: "resolveGrids", Run: resolveGrids},
	{Name: "resolveClock", Run: resolveClock},
	{Name: "fuseMultiplyAdds", Run: ssa.OnFunctions[*lowering](ssa.FuseMultiplyAdds)},
	{Name: "lowerHalves", Run: func(u *lowering) { emit.LowerHalves(u.Unit, u.target.FP16) }},
	{Name: "packArguments", Run: func(u *lowering) { emit.PackArguments(u.Unit, u.target.MaxArgBytes) }},
	{Name: "forwardArguments", Run: onUnit(emit.ForwardArguments)},
	{Name: "describeLaunch", Run: onUnit(emit.DescribeLaunch)},
	{Name: "provideStack", Run: func(u *lowering) { emit.ProvideStack(u.Unit, u.target.StackBytes) }},
	{Name: "resolveAddressSpaces", Run: onUnit(emit.ResolveAddressSpaces)},
	{Name: "keepRecursionInStep", Run: onUnit(emit.KeepRecursionInStep)},
	{Name: "removeRecursion", Run: func(u *lowering) { emit.RemoveRecursion(u.Unit, u.target.StackBytes) }},
	{Name: "makeReducible", Run: ssa.OnFunctions[*lowering](ssa.MakeReducible)},
	{Name: "openEndlessLoops", Run: ssa.OnFunctions[*lowering](ssa.OpenEndlessLoops)},
	{Name: "provideBlockWord", Run: onUnit(emit.ProvideBlockWord)},
	{Name: "inlineAccesses", Run: onUnit(emit.InlineAccesses)},
	{Name: "stopAfterTraps", Run: onUnit(emit.StopAfterTraps)},
	{Name: "placeMeetings", Run: func(u *lowering) { emit.PlaceMeetings(u.Unit, u.target.Promise) }},
	{Name: "signalOnce", Run: onUnit(emit.SignalOnce)},
	{Name: "findHostNeeds", Run: onUnit(emit.FindHostNeeds)},
	{Name: "alignLocals", Run: ssa.OnFunctions[*lowering](emit.AlignLocals)},
	{Name: "measurePrivateMemory", Run: onUnit(emit.MeasurePrivateMemory)},
	{Name: "limitPrivateMemory", Run: func(u *lowering) { emit.LimitPrivateMemory(u.Unit, u.target.MaxPrivateBytes) }},
	{Name: "moveToScratch", Run: moveToScratch},
	{Name: "lowerBarriers", Run: lowerBarriers},
	{Name: "spillMailboxes", Run: spillMailboxes},
	{Name: "pinExitLoads", Run: onUnit(emit.PinExitLoads)},
	{Name: "roundDivision", Run: roundDivision},
	{Name: "emulateDoubles", Run: emulateDoubles},
	{Name: "placeVariables", Run: onUnit(emit.PlaceVariables)},
	{Name: "rejectUnsupported", Run: rejectUnsupported},
	{Name: "findReadOnly", Run: onUnit(emit.FindReadOnly)},
	{Name: "restoreFloatAtomics", Run: restoreFloatAtomics},
	{Name: "outlineHostcalls", Run: outlineHostcalls},
	{Name: "lineUpWarps", Run: lineUpWarps},
	{Name: "widenIndices", Run: widenIndices},
	{Name: "vectorizeAccesses", Run: ssa.OnFunctions[*lowering](ssa.VectorizeAccesses)},
	{Name: "alignShared", Run: onUnit(emit.AlignShared)},
	{Name: "passHiddenArguments", Run: onUnit(emit.PassHiddenArguments)},
	{Name: "countSharedPadding", Run: countSharedPadding},
	{Name: "avoidLogicalNot", Run: ssa.OnFunctions[*lowering](avoidLogicalNot)},
	{Name: "passArraysInMemory", Run: ssa.OnFunctions[*lowering](passArraysInMemory)},
	{Name: "returnArraysInMemory", Run: ssa.OnFunctions[*lowering](returnArraysInMemory)},
	{Name: "hideDynamicShared", Run: hideDynamicShared},
	{Name: "retype", Run: retype},
	{Name: "unrollRotations", Run: ssa.OnFunctions[*lowering](unrollRotations)},
}

// passOrder gives the reasons for that order, beyond those of emit.PassOrder. A test checks both.
var passOrder = []ssa.Rule{
	{First: "resolveDouble", Then: "lowerBarriers", Why: "the result of a function with no body counts as divergent"},
	{First: "resolveClock", Then: "stopAfterTraps", Why: "a loop that reads the counting clock may be waiting"},
	{First: "lowerBarriers", Then: "pinExitLoads", Why: "a volatile load counts as divergent"},
	{First: "pinExitLoads", Then: "placeVariables", Why: "it leaves constant variables alone, which only their declarations show"},
	{First: "forwardArguments", Then: "lowerBarriers", Why: "a load from an argument is uniform, and one from a private copy is not"},
	{First: "describeLaunch", Then: "resolveAddressSpaces", Why: "it adds uses of dynamic shared memory"},
	{First: "provideStack", Then: "resolveAddressSpaces", Why: "the stack is private memory"},
	{First: "resolveAddressSpaces", Then: "removeRecursion", Why: "it inlines, and must see the variables of each call"},
	{First: "removeRecursion", Then: "stopAfterTraps", Why: "a stack overflow is a trap"},
	{First: "makeReducible", Then: "placeMeetings", Why: "loop analysis finds only natural loops"},
	{First: "placeMeetings", Then: "lowerBarriers", Why: "neither mapping knows fences, or which loads can race"},
	{First: "findHostNeeds", Then: "lowerBarriers", Why: "on a CPU, a kernel that calls the host is no vector, and has no sub-groups"},
	{First: "rejectUnsupported", Then: "lineUpWarps", Why: "it copies functions, which must have bodies"},
	{First: "outlineHostcalls", Then: "lineUpWarps", Why: "its copies of functions keep the mark"},
	{First: "lineUpWarps", Then: "widenIndices", Why: "the device's global index is wrong in a block that is given as one row"},
	{First: "stopAfterTraps", Then: "lowerBarriers", Why: "its early returns can make a barrier divergent"},
	{First: "removeRecursion", Then: "measurePrivateMemory", Why: "a recursion's stack is a variable, and the calls must have no cycle"},
	{First: "removeRecursion", Then: "alignLocals", Why: "a recursion's stack is as aligned as the variables in it"},
	{First: "alignLocals", Then: "measurePrivateMemory", Why: "it makes variables larger"},
	{First: "measurePrivateMemory", Then: "moveToScratch", Why: "what is moved still counts"},
	{First: "placeMeetings", Then: "moveToScratch", Why: "a kernel that synchronises needs a slot for each thread"},
	{First: "stopAfterTraps", Then: "moveToScratch", Why: "each return must give up the slot"},
	{First: "moveToScratch", Then: "lowerBarriers", Why: "a return that gives up a slot is no longer bare"},
	{First: "lowerHalves", Then: "emulateDoubles", Why: "it adds arithmetic in double"},
	{First: "lowerBarriers", Then: "emulateDoubles", Why: "analyses know more of an instruction than of a call"},
	{First: "roundDivision", Then: "emulateDoubles", Why: "the emulation needs only rough quotients, and keeps the calls that this adds out of line"},
	{First: "lowerBarriers", Then: "spillMailboxes", Why: "it makes the mailboxes, and barriers that need no sync points"},
	{First: "spillMailboxes", Then: "findReadOnly", Why: "it adds writes to global memory"},
	{First: "passHiddenArguments", Then: "countSharedPadding", Why: "it gives each kernel its own shared variables, and counts them"},
	{First: "lowerBarriers", Then: "avoidLogicalNot", Why: "it adds negations"},
	{First: "returnArraysInMemory", Then: "retype", Why: "it adds loads and stores"},
	{First: "passArraysInMemory", Then: "retype", Why: "it adds loads and stores"},
	{First: "emulateDoubles", Then: "placeVariables", Why: "the library's functions may have variables"},
	{First: "placeVariables", Then: "widenIndices", Why: "a program's Data must not depend on the promise about grids"},
	{First: "widenIndices", Then: "passHiddenArguments", Why: "it inlines, which changes what each function needs"},
	{First: "vectorizeAccesses", Then: "retype", Why: "it needs offsets in bytes"},
	{First: "passHiddenArguments", Then: "retype", Why: "pointers are no longer opaque after retype"},
	{First: "passHiddenArguments", Then: "hideDynamicShared", Why: "it adds the argument"},
	{First: "retype", Then: "unrollRotations", Why: "no pass keeps its marks"},
}

// passNames lists every name after which the graph can be dumped.
func passNames() []string {
	return slices.Concat(front.PassNames(), ssa.Names(passes), ssa.FunctionPassNames())
}

func moveToScratch(u *lowering) {
	if u.target.CPU {
		emit.MoveToScratch(u.Unit)
	}
}

func emulateDoubles(u *lowering) {
	if !u.target.FP64 {
		emit.EmulateDoubles(u.Unit)
	}
}

func onUnit(pass func(*front.Unit)) func(*lowering) {
	return func(u *lowering) { pass(u.Unit) }
}

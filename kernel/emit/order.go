package emit

import "hipicd/kernel/ssa"

// PassOrder gives the reasons for the order of the passes that the back ends for SPIR-V and PTX share. Their tests check it.
var PassOrder = []ssa.Rule{
	{First: "measurePrivateMemory", Then: "limitPrivateMemory", Why: "it gives the sizes"},
	{First: "resolveGrids", Then: "stopAfterTraps", Why: "it adds a trap"},
	{First: "fuseMultiplyAdds", Then: "lowerHalves", Why: "arithmetic that has been widened has lost the permission to fuse"},
	{First: "lowerHalves", Then: "removeRecursion", Why: "it inlines, and must not copy a recursion's stack into its callers"},
	{First: "packArguments", Then: "forwardArguments", Why: "it adds copies of structs"},
	{First: "packArguments", Then: "describeLaunch", Why: "it takes every argument for one of the source's"},
	{First: "provideStack", Then: "stopAfterTraps", Why: "an overflow is a trap"},
	{First: "keepRecursionInStep", Then: "removeRecursion", Why: "it works on calls"},
	{First: "removeRecursion", Then: "makeReducible", Why: "it makes loops with several entries"},
	{First: "makeReducible", Then: "openEndlessLoops", Why: "loop analysis finds only natural loops"},
	{First: "openEndlessLoops", Then: "placeMeetings", Why: "uniformity analysis needs post-dominators"},
	{First: "removeRecursion", Then: "inlineAccesses", Why: "the calls must have no cycle"},
	{First: "provideBlockWord", Then: "inlineAccesses", Why: "it adds uses of a shared variable"},
	{First: "inlineAccesses", Then: "placeMeetings", Why: "it sees only a kernel's own accesses"},
	{First: "placeMeetings", Then: "signalOnce", Why: "it tells which loads give all lanes one address"},
	{First: "stopAfterTraps", Then: "placeMeetings", Why: "its early returns make lanes bypass accesses"},
	{First: "stopAfterTraps", Then: "placeVariables", Why: "it uses the variable that stops kernels"},
	{First: "rejectUnsupported", Then: "restoreFloatAtomics", Why: "it refuses the instruction, which the front end leaves for halves"},
	{First: "placeVariables", Then: "rejectUnsupported", Why: "it rejects functions"},
	{First: "rejectUnsupported", Then: "findReadOnly", Why: "it takes a function with no body for one of the driver's"},
	{First: "placeVariables", Then: "passHiddenArguments", Why: "it adds the uses of the data's address"},
	{First: "alignShared", Then: "passHiddenArguments", Why: "it finds the alignment of dynamic shared memory, which needs room"},
}

package main

// gpuTests are the tests of the package tests that need only programs that are compiled ahead of time. Packing finds their cases.
var gpuTests = []string{
	// Lockstep and synchronisation.
	"TestLockstep", "TestLockstepRandomKernels", "TestSync/as_analysed", "TestSyncAtomicsAndClocks", "TestSyncRandomKernels/as_analysed",
	"TestSyncRandomKernelsInPlainMemory", "TestMemoryOrder/stock", "TestLaneMoves", "TestCUDAKeepsWarpsTogether",
	// The kernel language and its maths.
	"TestKernelLanguage", "TestBuiltins", "TestWideIntegers", "TestOptimisations", "TestWhatAProducerCouldLose",
	"TestWhatOnlyTheTranslatorCompiles", "TestFusing", "TestMathsFunctions", "TestMathsOfOpenCLOnCUDA", "TestMathsArithmetic", "TestTextures",
	"TestCUDAPrivateMemory",
	// Calls to the host.
	"TestDevicePrintf", "TestFailingKernels", "TestFailingKernelsAbortIfAsked", "TestDeviceHeapAndIndirectCalls", "TestRecursionGetsTheStackLimit",
	// Memory.
	"TestAllocation", "TestManyAllocations", "TestCopies", "TestVirtualMemory", "TestTwoProcessesShareMemoryAndEvents",
	// Streams and graphs.
	"TestRuntime", "TestStreams", "TestExitLeavesAWaitingStream", "TestAWaitSeesABriefValue", "TestExitRunsQueuedWork", "TestGraphs",
	"TestRandomProgramsMatchASequentialModel",
	// Launches and modules.
	"TestUnusualLaunches", "TestBurstsOfLaunches", "TestPropertiesHoldForKernels", "TestVariables", "TestModuleAPI",
	// The process around them.
	"TestForkAndSignals", "TestTheHostsFloatingPointEnvironmentIsItsOwn", "TestExit",
}

// moreRandomKernels are flags for the tests. A GPU is seldom at hand, so it gets more of them than the other runtimes do.
const moreRandomKernels = "-lockstep.kernels=8 -sync.kernels=16"

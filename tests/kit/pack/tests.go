package main

import "regexp"

// gpuTests are the tests of the package tests that need only programs that are compiled ahead of time. Packing finds their cases.
var gpuTests = []string{
	// Lockstep and synchronisation.
	"TestLockstep", "TestLockstepRandomKernels", "TestSync/as_analysed", "TestSyncAtomicsAndClocks", "TestSyncRandomKernels/as_analysed",
	"TestSyncRandomKernelsInPlainMemory", "TestMemoryOrder/stock", "TestLaneMoves", "TestCUDAKeepsWarpsTogether", "TestCUDAKeepsWarpsTogether",
	// The kernel language and its maths.
	"TestKernelLanguage", "TestBuiltins", "TestWideIntegers", "TestOptimisations", "TestWhatAProducerCouldLose",
	"TestWhatOnlyTheTranslatorCompiles", "TestFusing", "TestMathsFunctions", "TestMathsOfOpenCLOnCUDA", "TestMathsArithmetic", "TestTextures",
	"TestCUDAPrivateMemory",
	// Calls to the host.
	"TestDevicePrintf", "TestFailingKernels", "TestFailingKernelsAbortIfAsked", "TestDeviceHeapAndIndirectCalls", "TestRecursionGetsTheStackLimit",
	// Memory.
	"TestCUDAPrivateMemory", "TestAllocation", "TestManyAllocations", "TestCopies", "TestVirtualMemory", "TestTwoProcessesShareMemoryAndEvents",
	// Streams and graphs.
	"TestRuntime", "TestStreams", "TestExitLeavesAWaitingStream", "TestAWaitSeesABriefValue", "TestExitRunsQueuedWork", "TestGraphs",
	"TestRandomProgramsMatchASequentialModel",
	// Launches and modules.
	"TestUnusualLaunches", "TestBurstsOfLaunches", "TestPropertiesHoldForKernels", "TestVariables", "TestModuleAPI",
	// What the driver must mind in NVIDIA's.
	"TestCUDADriverAvoidsTheTraps", "TestCUDADriverNamesTheLimitThatALaunchExceeds", "TestCUDADriverReportsAFaultOnceAndForGood",
	// The process around them.
	"TestForkAndSignals", "TestTheHostsFloatingPointEnvironmentIsItsOwn", "TestExit", "TestCorrectProgramIsTracedAndValid",
}

// harmfulCases are never packed. They ask for more managed memory than the GPU has, which can hang it, or pin all of the host's.
var harmfulCases = regexp.MustCompile(`/(hostMemory|managedBeyondTheDevice)(/|$)`)

// soleCases measure the GPU's free memory or its clock, so nothing may run beside them.
var soleCases = regexp.MustCompile(`^(TestAllocation|TestVirtualMemory|TestTwoProcessesShareMemoryAndEvents)/|/(freeMemoryCountsOtherUsers|freeBesideAKernel|clockRate)(/|$)`)

// moreRandomKernels are flags for the tests. A GPU is seldom at hand, so it gets more of them than the other runtimes do.
const moreRandomKernels = "-lockstep.kernels=8 -sync.kernels=16"

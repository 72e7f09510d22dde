package harness

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// envSample, set to 1 as `make test` does, reduces the matrix of tests and runtimes to the sample.
const envSample = "HIPICD_TEST_SAMPLE"

// The names of the runtimes. The sample runs every test on the first.
const (
	pocl      = "pocl"
	intel     = "intel"
	levelZero = "level-zero"
	forwarded = "forwarded"
)

var otherRuntimes = []string{intel, levelZero, forwarded}

// sample says, by area, which tests or subtests also run on which other runtimes. Each area meets each runtime.
// Intel's runtime is the only one with another compiler than PoCL's, so it gets the most kernels.
//
// It applies only to the tests that repeat themselves for each runtime. One that picks its own runtimes,
// as TestTextures does, or that is about OpenCL itself, always runs.
var sample = map[string]map[string][]string{
	"allocation": {"TestAllocation": otherRuntimes},
	"copies":     {"TestCopies": otherRuntimes},
	"graphs":     {"TestGraphs/built": {intel, forwarded}, "TestGraphs/captured": {levelZero}},
	"host calls": {
		"TestDevicePrintf":                    {intel, levelZero},
		"TestFailingKernels":                  {intel, forwarded},
		"TestDeviceHeapAndIndirectCalls":      {intel},
		"TestDeviceHeapAndIndirectCalls/heap": {levelZero},
		"TestRecursionGetsTheStackLimit":      {levelZero},
	},
	"kernel language": {
		"TestKernelLanguage/optimised":                       otherRuntimes,
		"TestMathsArithmetic":                                {intel},
		"TestCommandCCCompilesHalvesWithEachReleasesHeaders": {intel},
		"TestOptimisations":                                  {intel},
		"TestBuiltins/translator":                            {intel},
		"TestLaneMoves/translator":                           {intel},
		"TestWideIntegers/translator":                        {intel},
	},
	"launches": {"TestUnusualLaunches": otherRuntimes, "TestBurstsOfLaunches": {intel, levelZero}},
	"layers":   {"TestCorrectProgramIsTracedAndValid": otherRuntimes, "TestValidateFindsEachMistake": {forwarded}},
	"modules": {
		"TestVariables":             otherRuntimes,
		"TestModuleAPI/bundle/load": otherRuntimes,
		"TestCacheServesLaterRuns":  {intel, levelZero},
		"TestChipStarProgramRuns":   {intel},
		"TestRTCKernelsRun":         {forwarded},
	},
	"process life": {
		"TestForkAndSignals":                               otherRuntimes,
		"TestEveryWayOfLoading/needed_by_a_plug-in":        {intel},
		"TestTheHostsFloatingPointEnvironmentIsItsOwn":     {intel},
		"TestExit/kernels_in_flight":                       {intel, levelZero},
		"TestExit/first_launch_in_a_destructor":            {intel},
		"TestGoAndDriversStartAtTheFirstCallThatNeedsThem": otherRuntimes,
		"TestPluginIsLoadedAndUnloaded":                    {forwarded},
	},
	"properties": {"TestPropertiesHoldForKernels": {intel}, "TestPropertiesHoldForKernels/largestBlock": {levelZero, forwarded}},
	"sharing":    {"TestVirtualMemory": otherRuntimes, "TestTwoProcessesShareMemoryAndEvents": {levelZero}},
	"streams": {
		"TestAWaitSeesABriefValue": {intel, levelZero},
		"TestStreams/values":       {intel, levelZero},
		"TestStreams/callbacks":    otherRuntimes,
		"TestRuntime/nullStream":   otherRuntimes,
		"TestRuntime/events":       otherRuntimes,
		"TestRuntime/errors":       {forwarded},
		"TestRuntime/handles":      {forwarded},
	},
	"synchronisation": {
		"TestSync/as_analysed":     {intel, forwarded},
		"TestSync/state_machines":  {intel},
		"TestSyncAtomicsAndClocks": {intel, levelZero},
	},
}

// chosen returns those of the runtimes on which a test is to run.
func chosen(t testing.TB, runtimes []Runtime) []Runtime {
	t.Helper()
	if os.Getenv(envSample) != "1" {
		return runtimes
	}
	return slices.DeleteFunc(runtimes, func(r Runtime) bool { return !inSample(t.Name(), r.Name) })
}

func inSample(test, runtime string) bool {
	for _, tests := range sample {
		for name, runtimes := range tests {
			if strings.HasPrefix(test+"/", name+"/") && slices.Contains(runtimes, runtime) {
				return true
			}
		}
	}
	return runtime == pocl
}
